package value

import "testing"

func TestARelativeDateNeedsABase(t *testing.T) {
	finder, err := LocaleOf("en").DateFinder(DateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if found := finder.Find("today, tomorrow, the day after tomorrow and 0 minutes ago"); found != nil {
		t.Errorf("got %v", found)
	}
}
