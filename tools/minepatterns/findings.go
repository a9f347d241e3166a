package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/step/facts"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// tally counts pages. An infobox lists only some values, so a page agrees if any of its objects is a label.
type tally struct {
	agreed, judged int
	example        string // a sentence that agrees
}

// tallies are by a pattern's ID, or by a property and a path.
type tallies map[string]tally

// note is for the tallies of one page.
func (t tallies) note(key string, agrees bool, sentence string) {
	if agrees {
		t[key] = tally{1, 1, sentence}
	} else if t[key].judged == 0 {
		t[key] = tally{judged: 1}
	}
}

func (t tallies) add(other tallies) {
	for key, more := range other {
		sum := t[key]
		t[key] = tally{sum.agreed + more.agreed, sum.judged + more.judged, cmp.Or(sum.example, more.example)}
	}
}

type findings struct{ patterns, paths tallies }

func newFindings() *findings { return &findings{tallies{}, tallies{}} }

func (f *findings) add(other *findings) {
	if other != nil {
		f.patterns.add(other.patterns)
		f.paths.add(other.paths)
	}
}

// examine judges the statements about a page's subject, and then the paths to the links that no statement has.
func examine(judge *things.Judge, d *doc.Document, known labels) *findings {
	f, stated := newFindings(), labels{}
	if len(known) == 0 {
		return f
	}
	found, _ := relations.Find(d, openie.Options{}) // a page past the limit has none
	for i, match := range facts.Vouch(judge, d, found) {
		if fact := &found[i]; match != nil && fact.Subject.Title == d.Title && known[match.Relation.Property] != nil {
			property, value := match.Relation.Property, valueOf(fact.Object)
			f.patterns.note(match.ID(), known[property][value], fact.Sentence)
			stated.add(property, value)
		}
	}
	var reader nlp.Reader
	reader.StartArticle(d.Title)
	for _, passage := range relations.Passages(d) {
		for _, sentence := range reader.Read(&passage) {
			f.notePaths(&sentence, known, stated)
		}
	}
	return f
}

// valueOf writes an object as labels are written.
func valueOf(object openie.Argument) string {
	for _, layout := range []string{"2 January 2006", "January 2 2006"} {
		day, err := time.Parse(layout, strings.Join(strings.Fields(strings.ReplaceAll(object.Core, ",", " ")), " "))
		if err == nil {
			return day.Format(time.DateOnly)
		}
	}
	return object.Title
}

func (f *findings) notePaths(s *nlp.Sentence, known, stated labels) {
	for i, token := range s.Tokens {
		title := s.Title(i)
		if title == "" || text.At(s.Tokens, token.Head).Link == token.Link {
			continue
		}
		for property, values := range known {
			if !stated[property][title] && !strings.HasSuffix(property, "Date") {
				f.paths.note(property+"\t"+pathTo(s.Tokens, i), values[title], s.Text())
			}
		}
	}
}

// pathTo gives the word that a token hangs on, with the token's preposition or else its label: "signed to", "married obj".
// A member of a list, and a region after its town, have the path of the first.
func pathTo(tokens []text.Token, i int) string {
	for text.OneOf(tokens[i].Label, text.Conj, text.Flat) || tokens[i].Label == text.Appos && tokens[tokens[i].Head].Tag.IsProper() {
		i = tokens[i].Head
	}
	head, link := text.At(tokens, tokens[i].Head), tokens[i].Label.String()
	if at := slices.IndexFunc(tokens, func(t text.Token) bool { return t.Head == i && t.Label == text.Case }); at >= 0 {
		link = tokens[at].Lower
	}
	if head.Tag.IsProper() {
		return "NAME " + link
	}
	return head.Lower + " " + link
}

// listPatterns gives the lines of phrasing/en.tsv.
func (f *findings) listPatterns() string {
	var out strings.Builder
	for _, id := range slices.Sorted(maps.Keys(f.patterns)) {
		fmt.Fprintf(&out, "%d\t%d\t%s\n", f.patterns[id].agreed, f.patterns[id].judged, id)
	}
	return out.String()
}

// listPaths puts those first that lead to a label most often and most surely.
func (f *findings) listPaths() string {
	const fewestPages = 2
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(f.paths)), func(key string) bool { return f.paths[key].agreed < fewestPages })
	promise := func(t tally) float64 { return float64(t.agreed*t.agreed) / float64(t.judged) }
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(promise(f.paths[b]), promise(f.paths[a])) })
	var out strings.Builder
	for _, key := range keys {
		fmt.Fprintf(&out, "%d\t%d\t%s\t%s\n", f.paths[key].agreed, f.paths[key].judged, key, f.paths[key].example)
	}
	return out.String()
}
