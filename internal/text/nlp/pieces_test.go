package nlp

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/passage"
)

func TestTokensOfALongPassageKeepTheirPlaces(t *testing.T) {
	const sentence, times = "Ida Marsh left the town. ", 3000
	p := passage.Passage{Text: strings.Repeat(sentence, times)}
	for i := range times {
		start := i * len(sentence)
		p.Links = append(p.Links, passage.Link{Span: passage.Span{Start: start, End: start + len("Ida Marsh")}, Title: "Ida"})
	}
	count := 0
	for tokens := range new(Reader).ReadAllNames(&p) {
		count++
		if first := tokens[0]; p.Text[first.Start:first.End] != "Ida" || first.Link != count {
			t.Fatalf("sentence %d starts with %+v", count, first)
		}
	}
	if count != times {
		t.Errorf("got %d sentences", count)
	}
}
