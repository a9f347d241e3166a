package linker

import (
	"context"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// readDumps hands on the dumps' evidence once it knows all their redirects, which last until drop is called.
func (b *builder) readDumps(ctx context.Context, take func(evidence)) (drop func(), err error) {
	var spool *diskmap.File[struct{}]
	dropSpool := func() {}
	defer func() { dropSpool() }()
	hasRedirects := false
	redirects, drop, err := diskmap.Temporary(func(table *diskmap.Writer) (diskmap.Layout, error) {
		return diskmap.WriteTable(ctx, table, func(add func(string, []byte)) error {
			file, drop, err := diskmap.Temporary(func(w *diskmap.Writer) (struct{}, error) {
				return struct{}{}, b.eachTriple(ctx, func(t rdf.Triple) {
					b.readTriple(t, func(e evidence) { w.Add(e.encode()) }, func(from, to string) {
						hasRedirects = true
						add(from, []byte(to))
					})
				})
			})
			if err == nil {
				spool, dropSpool = file, drop
			}
			return err
		})
	})
	if err != nil {
		return func() {}, err
	}
	if hasRedirects {
		if b.redirects, err = redirects.Table(redirects.Summary); err != nil {
			return drop, err
		}
	}
	for record, err := range spool.Records() {
		if err != nil {
			return drop, err
		}
		take(decodeEvidence(record))
		if ctx.Err() != nil {
			break
		}
	}
	return drop, ctx.Err()
}

func (b *builder) readTriple(t rdf.Triple, take func(evidence), redirect func(from, to string)) {
	if _, isOurs := b.article(t.Object); t.Predicate == rdf.OWL+"sameAs" && isOurs {
		t.Subject, t.Object = t.Object, t.Subject
	}
	title, ok := b.article(t.Subject)
	if !ok {
		return
	}
	target, toArticle := b.article(t.Object)
	switch t.Predicate {
	case rdf.RDFS + "label":
		if b.speaks(t.Object) {
			take(evidence{title: title, name: keyOf(t.Object.Value), forms: asAlias})
		}
	case rdf.DBO + "abstract", rdf.RDFS + "comment":
		if b.speaks(t.Object) {
			take(b.abstractEvidence(title, t.Object.Value))
		}
	case rdf.DBO + "wikiPageRedirects":
		if toArticle && target != title {
			redirect(title, target)
			take(evidence{title: title, name: keyOf(title), forms: asAlias})
		}
	case rdf.DBO + "wikiPageDisambiguates":
		if toArticle {
			take(evidence{title: title, barred: true})
			take(evidence{title: target, name: keyOf(passage.Unqualified(title)), forms: asLoose})
		}
	case rdf.OWL + "sameAs":
		if scheme, id := identifier(t.Object.Value); id != "" {
			e := evidence{title: title}
			e.ids[scheme] = id
			take(e)
		}
	}
}

// abstractEvidence also counts the abstract's words.
func (b *builder) abstractEvidence(title, abstract string) evidence {
	words := wordsOf(abstract)
	b.frequencies.add(words)
	return evidence{title: title, traits: described, words: words}
}

// article is false for categories, for DBpedia's intermediate nodes and for other chapters' resources.
func (b *builder) article(term rdf.Term) (string, bool) {
	if term.Kind != rdf.Resource || strings.Contains(term.Value, "__") {
		return "", false
	}
	title, ok := b.Chapter.TitleOf(term.Value)
	return title, ok && title != "" && !b.Chapter.InNamespace(title) && !strings.Contains(title, "\x00")
}

func (b *builder) speaks(term rdf.Term) bool {
	language, _, _ := strings.Cut(term.Language, "-")
	own, _, _ := strings.Cut(b.Chapter.Language(), "-")
	return term.Kind == rdf.Literal && (language == "" || strings.EqualFold(language, own))
}

// identifier gives "" for an IRI of neither scheme.
func identifier(iri string) (Scheme, string) {
	_, address, _ := strings.Cut(iri, "://")
	address = strings.TrimPrefix(address, "www.")
	for _, prefix := range []string{"rdf.freebase.com/ns/m.", "rdf.freebase.com/ns/m/"} {
		if id, ok := strings.CutPrefix(address, prefix); ok && id != "" && strings.Trim(id, "0123456789abcdefghijklmnopqrstuvwxyz_") == "" {
			return Freebase, "/m/" + id
		}
	}
	for _, prefix := range []string{"wikidata.org/entity/", "wikidata.dbpedia.org/resource/"} {
		if id, ok := strings.CutPrefix(address, prefix); ok && isItem(id) {
			return Wikidata, id
		}
	}
	return 0, ""
}

func isItem(id string) bool {
	return len(id) > 1 && id[0] == 'Q' && strings.Trim(id[1:], "0123456789") == ""
}
