package linker

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	recognizer "github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// habits is how a document uses a name, over all its places. They tell more than one place, where the recognizer may err.
type habits struct {
	places                        int
	kinds                         [text.Miscellaneous + 1]int
	alone, adjectives, inside     int // of the places; inside is after a sentence's first word
	afterArticle, asPlace, asBody int
}

func (h *habits) note(s *spot, tokens []text.Token, e extent) {
	h.places++
	h.kinds[s.kind]++
	h.alone += count.If(s.alone && s.whole)
	h.adjectives += count.If(tokens[e.end-1].Tag.IsAdjective())
	h.inside += count.If(e.start > 0)
	h.afterArticle += count.If(s.after == afterArticle)
	h.asPlace += count.If(s.scene.asPlace)
	h.asBody += count.If(s.scene.asBody != 0)
}

// noteWords counts a sentence's years, and keeps its words in small letters.
func (r *Reading) noteWords(tokens []text.Token) {
	for i := range tokens {
		t := &tokens[i]
		if year := yearIn(t.Text); year != "" {
			r.years[year]++
			if r.mainYear == "" || r.years[year] > r.years[r.mainYear] {
				r.mainYear = year
			}
		} else if t.Text == t.Lower {
			r.smallWords[t.Word] = true
		}
	}
}

// describeHabits appends how a sense fits all of a name's places, and the document's years.
func (r *Reading) describeHabits(features []float32, t *term, c candidate) []float32 {
	h := &t.habits
	share := func(places int) float32 { return ratio(places, h.places) }
	for _, places := range h.kinds {
		features = append(features, share(places))
	}
	kind := recognizer.KindOfTitle(c.sense.title)
	hasKind, isDated := flag(kind != text.NoEntity), flag(c.year != "")
	full, isNamed := r.terms[nameKey+keyOf(shortForms(c.sense.title)[0])]
	return append(features, share(h.alone), share(h.adjectives), share(h.inside), share(h.afterArticle), level(h.places),
		flag(r.smallWords[t.lastWord] && !strings.Contains(t.key, " ")),
		hasKind, hasKind*share(h.kinds[kind]),
		flag(c.isPlace)*share(h.asPlace), flag(c.body != 0)*share(h.asPlace),
		flag(c.isPlace)*share(h.asBody), flag(c.body != 0)*share(h.asBody),
		flag(isNamed && full != nil && full != t),
		isDated*flag(c.year == r.mainYear), isDated*ratio(r.years[c.year], r.years[r.mainYear]),
		ratio(r.years[r.mainYear], r.sentences+r.years[r.mainYear]))
}
