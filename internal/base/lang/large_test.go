package lang

import (
	"maps"
	"strings"
	"testing"
)

// large are the 25 largest Wikipedias that people have written.
const large = "ar ca cs de en es fa fi fr hu id it ja ko nb nl pl pt ru sr sv tr uk vi zh"

func TestLargeLanguagesHaveTheMainLists(t *testing.T) {
	const main = "time-headers count-headers code-headers serial-headers name-headers totals legends placeholders " +
		"until-now other-eras age-words turnouts bold-words shoot-outs match-headers link-labels team-headers " +
		"time-headings place-headings apparatus-headings works-headings unit before-era round-codes counted-nouns " +
		"true false school-headers doubtful-scales blank-pictures sentence-starts idle-asides round-words rank-headers " +
		"duration-headers timing-headers gap-headers percent-headers id-headers chart-headers hemispheres column-names"
	for code := range strings.FieldsSeq(large) {
		if len(maps.Collect(Synonyms(code))) == 0 {
			t.Errorf("%s.txt has no synonyms", code)
		}
		for name := range strings.FieldsSeq(main) {
			if len(ownLines(code, name)) == 0 {
				t.Errorf("%s.txt lacks %s", code, name)
			}
		}
	}
}

func TestColumnNamesAreComplete(t *testing.T) {
	for code := range strings.FieldsSeq(large) {
		if got := len(columnNames.In(code).All); got != int(ResultName) {
			t.Errorf("%s.txt has %d different column-names, want %d", code, got, ResultName)
		}
	}
	if got := YearName.In("de") + " " + YearName.In("xx"); got != "jahr year" {
		t.Errorf("got %q", got)
	}
}
