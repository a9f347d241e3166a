package glossary

import (
	"fmt"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	terms, err := Read("places.tsv", []byte("ny\tNew York\tNYC\r\nnyc\tNew York City\nyork\tYork\n\nsl\tst. louis\nsp\tSão Paulo\n"+
		"us\tUS\ntokyo\t東京\nga1\tGeorgia\nga2\tGeorgia\nci\tCôte d'Ivoire\ncpp\tC++\nst\tStraße\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		options    Options
		text, want string
	}{
		{Options{}, "new  york city, New York's NYC; Yorkshire", "nyc:new  york city|ny:New York|ny:NYC"},
		{Options{MaxWords: 2}, "New York City", "ny:New York"},
		{Options{}, "New\n\nYork", "york:York"},
		{Options{}, "St. Louis, CÔTE D’IVOIRE, C++ and C, STRASSE", "sl:St. Louis|ci:CÔTE D’IVOIRE|cpp:C++|st:STRASSE"},
		{Options{CaseSensitive: true}, "Tell us of the US.", "us:US"},
		{Options{}, "Sao Paulo, Sa\u0303o Paulo", "sp:Sa\u0303o Paulo"},
		{Options{IgnoreAccents: true}, "Sao Paulo", "sp:Sao Paulo"},
		{Options{}, "私は東京に Georgia", "tokyo:東京|ga1:Georgia|ga2:Georgia"},
		{Options{}, strings.Repeat("word ", 6552) + "New York City", "nyc:New York City"},
	} {
		var found []string
		for _, m := range New(terms, c.options).Find(c.text) {
			found = append(found, m.Term.ID+":"+c.text[m.Start:m.End])
		}
		if got := strings.Join(found, "|"); got != c.want {
			t.Errorf("%.60q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestRead(t *testing.T) {
	for _, c := range [][3]string{
		{"a.txt", " Holland \t\tNetherlands\n", "[{ [Holland Netherlands]}] <nil>"},
		{"a.json", `["tea", ""]`, "[{ [tea]}] <nil>"},
		{"a.tsv", "1\ttea\ncoffee", "[] line 2 needs an id, a tab and a label"},
		{"a.txt", "tea\ncaf\xe9", "[] line 2 is not text in UTF-8"},
		{"a.txt", "\n", "[] it has no terms"},
	} {
		if got := fmt.Sprint(Read(c[0], []byte(c[1]))); got != c[2] {
			t.Errorf("%q gives %s", c[1], got)
		}
	}
}

func BenchmarkLargeGlossary(b *testing.B) {
	terms := make([]Term, 100_000)
	for i := range terms {
		terms[i].Labels = []string{fmt.Sprintf("Port%d Town%d", i/3, i)}
	}
	b.Run("New", func(b *testing.B) {
		for b.Loop() {
			New(terms, Options{})
		}
	})
	b.Run("Find", func(b *testing.B) {
		g, text := New(terms, Options{}), strings.Repeat("The ship left Port1 Town4 in the spring, with a cargo of tea. ", 200)
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			if len(g.Find(text)) != 200 {
				b.Fatal("terms are missed")
			}
		}
	})
}
