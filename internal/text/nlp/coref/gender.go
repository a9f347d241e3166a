package coref

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// sure is the guess from which a name rules out the other gender.
const sure = 9 * unit / 4

// describeGender gives the features by which a name is a woman's and not a man's.
func describeGender(f *linear.Features, name string) []uint32 {
	given, _, isFull := strings.Cut(name, " ")
	word := [...]text.Token{text.NewToken(given, 0)}
	nlp.Describe(word[:])
	t, full := &word[0], linear.Flag(isFull)
	f.Reset()
	f.Add(t.Word, 0)
	f.Add(t.Word, 1) // twice, so that a name that was seen outweighs its look
	f.Add(t.Cluster, 0)
	f.Add(t.Cluster, full)
	f.Add(uint32(given[len(given)-1]), full)
	f.Add(t.Last2, full)
	f.Add(t.Last3, full)
	f.Add(t.Last4, 0)
	return f.All()
}

func (r *Resolver) guessGender(name string) int32 {
	if name = strings.TrimSpace(name); name == "" {
		return 0
	}
	guess := score(r.genders, describeGender(&r.features, name))
	if !strings.Contains(name, " ") { // most surnames are men's, but any may be a woman's
		return max(guess, 1-sure)
	}
	return guess
}

// prevailingGender is that of most of a page's pronouns, or unknown. The first few count for more, as a lead keeps to its subject.
func prevailingGender(passages []passage.Passage) gender {
	const enough, first = 60, 4
	var counts [female + 1]int
	seen := 0
	for i := 0; i < len(passages) && seen < enough; i++ {
		for word := range strings.SplitSeq(passages[i].Text, " ") {
			if word == "" || len(word) > len("his") || word[0]|' ' != 'h' && word[0]|' ' != 's' {
				continue
			}
			if g := pronounOf(strings.ToLower(word)).gender; g != unknown {
				counts[g] += 1 + 2*max(first-seen, 0)
				seen++
			}
		}
	}
	switch {
	case counts[male] > 2*counts[female]:
		return male
	case counts[female] > 2*counts[male]:
		return female
	}
	return unknown
}

// Genders gathers people's names, each with the pronouns that were used for it.
type Genders map[string]int // those for a woman, less those for a man

// Add notes that a pronoun stood for a name.
func (g Genders) Add(name, pronoun string) {
	if name, _ = bareName(name); name == "" {
		return
	}
	switch pronounOf(strings.ToLower(pronoun)).gender {
	case male:
		g[name]--
	case female:
		g[name]++
	}
}

// Skim notes each full name that is the only person's before a pronoun, in the sentences of a passage as ReadNames gives them.
func (g Genders) Skim(p *passage.Passage, sentences [][]text.Token) {
	var name passage.Span
	people := 0
	for _, s := range sentences {
		own := 0
		for i := range s {
			switch t := &s[i]; {
			case t.Entity == text.Person && t.Begins:
				name = t.Span
				people++
				own++
			case t.Entity == text.Person:
				name.End = t.End
			case pronounOf(t.Lower).family == heOrShe:
				if full := p.Text[name.Start:name.End]; people == 1 && strings.Contains(full, " ") {
					g.Add(full, t.Lower)
				}
				people += 2 // what follows may be about whoever the pronoun was
				own += 2
			}
		}
		people = own
	}
}
