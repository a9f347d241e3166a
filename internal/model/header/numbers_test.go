package header

import "testing"

func TestOwnNameKeepsNumbersApart(t *testing.T) {
	for text, want := range map[string]string{
		"1-35": "1_35", "Age 15 – 64": "age15_64", "2004/05": "2004_05", "1-2-3": "1_2_3",
		"Model 01+": "model01Plus", "65+ years": "65PlusYears",
		"Model 01": "model01", "Top-10": "top10", "2+2": "22", "2010 +/-": "2010PlusMinus", "1,000 m": "1000M",
	} {
		if got := OwnName(text); got != want {
			t.Errorf("OwnName(%q) = %q, want %q", text, got, want)
		}
	}
}
