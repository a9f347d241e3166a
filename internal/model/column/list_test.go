package column

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

func TestPartsOfListKeepTheirTypes(t *testing.T) {
	data := []byte(`<h2>Works</h2><ul>
		<li><i><a href="/wiki/1989_(album)">1989</a></i> (2014) – 12</li>
		<li>1990–91: <i>1984</i>, 20 (live)</li>
		<li><i>Salt (Remix)</i> ISBN 0306406152, ISBN 9780306406157</li></ul>`)
	p, err := wikihtml.Parse(data, "Ines Quill", "en")
	if err == nil {
		err = wikihtml.ReadLists(p, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range Read(p, p.Lists[0].Table) {
		for _, v := range c.Values() {
			got = append(got, fmt.Sprint(c.Key, " ", map[Type]string{Text: "text", Resource: "link", Year: "year"}[v.Type], " ", v.Core, v.Note))
		}
	}
	const want = `(item) link 1989; (item) text 1984; (item) text Salt (Remix); (year) year 2014; (year) text 1990–91; ` +
		`(isbn) text 0306406152; (isbn) text 9780306406157; (text) text 12; (text) text 20 (live)`
	if got := strings.Join(got, "; "); got != want {
		t.Errorf("got %s", got)
	}
}
