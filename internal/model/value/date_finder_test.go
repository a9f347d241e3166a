package value

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func findDates(t testing.TB, language string, options DateOptions, text string) string {
	t.Helper()
	finder, err := LocaleOf(language).DateFinder(options)
	if err != nil {
		t.Fatal(err)
	}
	var dates []string
	for _, date := range finder.Find(text) {
		dates = append(dates, date.Lexical)
	}
	return strings.Join(dates, " ")
}

func TestDatesInText(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "On March 3, 2018, and the 4th of July 1999 (or Sept. 2001).", "2018-03-03 1999-07-04 2001-09"},
		{"en", "from 2018-03-10T02:07:11+01:00 to 25/12/2001 at 6:55 p.m.", "2018-03-10T02:07:11+01:00 2001-12-25T18:55:00"},
		{"en", "3 May 2018 09:00-11:00", "2018-05-03T09:00:00"},
		{"en", "03/08/06 or 03/08/2006, 9 days ago, in 1999", ""},
		{"en", "Prices in 2018 may rise. It ended in March. 2019 was calm.", ""},
		{"en", "See page 5, March 2018. It rose to 12. March 2019 was calm.", "2018-03 2019-03"},
		{"en", "version 1.25.12.2018 of ab2018-03-10, 2018-02-30", ""},
		{"es", "el lunes, 4 de julio de 2016, 9:01", "2016-07-04T09:01:00"},
		{"de", "am 3. März 2018 um 14:30 Uhr", "2018-03-03T14:30:00"},
		{"ru", "4 марта 2018 года", "2018-03-04"},
		{"ja", "東京で2018年3月3日に、2019年7月から", "2018-03-03 2019-07"},
	} {
		if got := findDates(t, c[0], DateOptions{}, c[1]); got != c[2] {
			t.Errorf("%q gives %q, want %q", c[1], got, c[2])
		}
	}
}

func TestDateOptions(t *testing.T) {
	format := func(formats ...string) DateOptions { return DateOptions{Formats: formats} }
	for _, c := range []struct {
		options    DateOptions
		text, want string
	}{
		{DateOptions{Order: "dmy"}, "03/08/06, 3.8.2006", "2006-08-03 2006-08-03"},
		{DateOptions{Order: "mdy"}, "03/08/69", "1969-03-08"},
		{DateOptions{Order: "ymd"}, "03-08-06", "2003-08-06"},
		{DateOptions{Base: "2018-03-31"}, "Yesterday, a month ago, 2 years ago, 3 hours ago", "2018-03-30 2018-02 2016"},
		{DateOptions{Base: "2018-01-01", Formats: []string{"%a"}}, "Sun or Thursday", "2017-12-31 2018-01-04"},
		{format("%d/%m/%y"), "03/08/2006 31/02/06 1/03/08/06 March 3, 2018", ""},
		{format("%d%m%y"), "1112 110112 1101123", "2012-01-11"},
		{format("%Y", "%Y %j"), "2016 366; 2017", "2016-12-31 2017"},
		{format("%FT%TZ"), "2018-03-10T02:07:11.250Z", "2018-03-10T02:07:11.25Z"},
		{format("%b %d %Y %I%p %Z"), "mar 3  2018 12am CST", "2018-03-03T00:00:00"},
	} {
		if got := findDates(t, "en", c.options, c.text); got != c.want {
			t.Errorf("%q with %v gives %q, want %q", c.text, c.options, got, c.want)
		}
	}
	for _, bad := range []DateOptions{format("%Q"), format("%Y%"), format("dd/mm"), format("%d %b"), format("%d/%M/%Y"), format("%F %I"), {Order: "dym"}, {Base: "2018"}} {
		if _, err := LocaleOf("en").DateFinder(bad); err == nil {
			t.Errorf("%v is accepted", bad)
		}
	}
}

func TestAnyDayIsFoundAndAnyFindIsADate(t *testing.T) {
	finder, err := LocaleOf("en").DateFinder(DateOptions{Order: "dmy", Base: "2018-01-01T10:00:00"})
	if err != nil {
		t.Fatal(err)
	}
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
	}
	pieces := rapid.SampledFrom([]string{"2018", "0000", "03", "31", "9", "May", "-", "/", ".", ":", " ", "T", "Z", "+", "pm", " years ago", "年", "\xff"})
	rapid.Check(t, func(t *rapid.T) {
		day := time.Date(1000, 1, rapid.IntRange(1, 500_000).Draw(t, "day"), 0, 0, 0, 0, time.UTC)
		written := day.Format(rapid.SampledFrom([]string{"January 2, 2006", "2 Jan 2006", "02/01/2006", time.DateOnly}).Draw(t, "layout"))
		text := "On " + written + "; " + strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "rest"), "")
		found := finder.Find(text)
		if len(found) == 0 || found[0] != (FoundDate{3, 3 + len(written), day.Format(time.DateOnly)}) {
			t.Fatalf("%q gives %v", text, found)
		}
		for _, date := range found {
			if _, ok := parseXSD(date.Lexical); !ok {
				t.Fatalf("%q gives %v", text, date)
			}
		}
	})
}

// The file's "today" is 1 January 2018, a Monday, which is given as the base date. It pads a month or a year to its
// first day, and mostly leaves out the time. It names no languages, so a line counts if one of three reads it.
func TestCorpusDates(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "documents", "date_ground_truth.txt"))
	if err != nil {
		t.Fatal(err)
	}
	today := strings.NewReplacer("@today", "2018-01-01", "@year", "2018", "@nearest[1]", "2018-01-02")
	count := 0
	for line := range strings.Lines(string(data)) {
		parts := strings.Split(strings.TrimSpace(line), "|")
		if len(parts) != 3 || line[0] == '#' {
			continue
		}
		count++
		options := DateOptions{Base: "2018-01-01T00:00:00"}
		if parts[2] != "" {
			options.Formats = parts[2:]
		}
		got := ""
		for _, language := range []string{"en", "es", "da"} {
			if got = findDates(t, language, options, parts[0]); got != "" {
				break
			}
		}
		if want := today.Replace(parts[1]); !strings.HasPrefix(got+"-01-01", want) || strings.Contains(got, " ") {
			t.Errorf("%q by %q gives %q, want %q", parts[0], parts[2], got, want)
		}
	}
	if count != 80 {
		t.Errorf("the file has %d dates", count)
	}
}
