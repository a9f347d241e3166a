package diskmap

import "testing"

func TestGroupEndsEachKey(t *testing.T) {
	got := ""
	err := Group(t.Context(), func(add Add) error {
		for _, pair := range [][2]string{{"ab", "1"}, {"a", "z"}, {"", "0"}, {"a", "\x00"}} {
			add(pair[0], []byte(pair[1]))
		}
		return nil
	}, func(key string, value []byte) error {
		got += key + "=" + string(value) + " "
		return nil
	}, func() error {
		got += "| "
		return nil
	})
	if want := "=0 | a=\x00 a=z | ab=1 | "; err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}
