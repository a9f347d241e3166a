package relations

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/openie"
)

func TestADetailIsOfItsOwnFact(t *testing.T) {
	for sentence, want := range map[string]string{
		"In September 2006, Ram married Shiri, his girlfriend for 10 years, and he lives in Tel Aviv.": "Shiri|in September 2006",
		"The second marriage was on July 15, 1965 to Edgar Rosenberg.":                                 "July 15, 1965|to Edgar Rosenberg",
	} {
		d := &doc.Document{Language: "en", Prose: []doc.Paragraph{{Passage: passage.Passage{Text: sentence}}}}
		found, err := Find(d, openie.Options{NoCoref: true})
		var got []string
		for i := range found {
			object, detail := found[i].ObjectAndDetail()
			got = append(got, object+"|"+detail)
		}
		if err != nil || !slices.Contains(got, want) {
			t.Errorf("%s gives %q and %v, want %q", sentence, got, err, want)
		}
	}
}
