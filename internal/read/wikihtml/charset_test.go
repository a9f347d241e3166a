package wikihtml

import "testing"

func TestToUTF8(t *testing.T) {
	for name, test := range map[string]struct{ html, contentType, want string }{
		"unmarked file":        {"<p>\xE9", "", "<p>\xE9"},
		"unmarked served page": {"<p>\xE9", "text/html", "<p>é"},
		"marked file":          {"<meta CHARSET=latin1>\xE9", "", "<meta CHARSET=latin1>é"},
		"wrongly marked file":  {"<meta charset=latin1>é", "", "<meta charset=latin1>é"},
		"UTF-16LE":             {"\xFF\xFE\xE9\x00", "", "\uFEFFé"},
		"UTF-16BE":             {"\xFE\xFF\x00\xE9", "", "\uFEFFé"},
	} {
		got, err := ToUTF8([]byte(test.html), test.contentType)
		if err != nil || string(got) != test.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, test.want)
		}
	}
}
