package linker

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// online is the wiki that an index without a file asks.
type online struct {
	client *wiki.Client
	asking sync.Mutex // one document at a time, so that the next finds their common names in the cache
}

// Online gives an index that has no file and knows no name. Its method For sends a document's names to the wiki.
func Online(chapter wiki.Chapter, client *wiki.Client) *Index {
	return &Index{chapter: chapter, online: &online{client: client}, rarity: new(rarity)}
}

// For gives the index by which to link a document. That is x, unless x is online: then it is built in memory from what
// the wiki says of the document's names, and is like one from dumps.
func (x *Index) For(ctx context.Context, d Document) (*Index, error) {
	if x.online == nil {
		return x, nil
	}
	b := &builder{Sources: Sources{Chapter: x.chapter}}
	names := namesIn(d)
	x.online.asking.Lock()
	err := b.readWiki(ctx, x.online.client, names)
	x.online.asking.Unlock()
	if err != nil || len(b.answers) == 0 {
		return x, err
	}
	built := &Index{records: map[string][]byte{}}
	err = b.fill(ctx, func(key string, value []byte) { built.records[key] = bytes.Clone(value) })
	if err != nil {
		return x, err
	}
	return built, built.readAbout()
}

// namesIn gives the names that the recognizer finds, and the runs of proper nouns, which may be longer or shorter.
func namesIn(d Document) []string {
	analyser := analysers.Get().(*nlp.Reader)
	defer analysers.Put(analyser)
	analyser.StartDocument()
	names := map[string]bool{}
	for i := range d.Passages {
		for sentence := range analyser.ReadAllNames(&d.Passages[i]) {
			for _, span := range slices.Concat(runs(sentence, isRecognized, beginsName), runs(sentence, isProperNoun, nil)) {
				name := d.Passages[i].Text[span.Start:span.End]
				if keyOf(name) != "" {
					names[name] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func isRecognized(t *text.Token) bool { return t.Entity != text.NoEntity }
func beginsName(t *text.Token) bool   { return t.Begins }
func isProperNoun(t *text.Token) bool { return t.Tag.IsProper() && isWord(t) }

// runs gives the stretches of tokens that belong, outside the editors' links. begins, which may be nil, parts a stretch.
func runs(tokens []text.Token, belongs, begins func(*text.Token) bool) (spans []passage.Span) {
	isOpen := false
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.Link > 0 || !belongs(t):
			isOpen = false
		case isOpen && (begins == nil || !begins(t)):
			spans[len(spans)-1].End = t.End
		default:
			spans = append(spans, t.Span)
			isOpen = true
		}
	}
	return spans
}
