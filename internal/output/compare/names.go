package compare

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// This file tells when two IRIs name one thing.

// mostHops is the longest chain of redirects that is followed. It also ends a loop.
const mostHops = 5

// decoded is the same for all ways to percent-encode an IRI.
func decoded(iri string) string {
	if !strings.Contains(iri, "%") {
		return iri
	}
	if plain, err := url.PathUnescape(iri); err == nil && utf8.ValidString(plain) {
		return plain
	}
	return iri
}

// spellings are the forms that an IRI may have at an endpoint. None can break out of a query.
func spellings(iri string) []rdf.IRI {
	forms := []rdf.IRI{rdf.Repair(iri)}
	if host, name, isResource := strings.Cut(iri, "/resource/"); isResource {
		namespace, title := host+"/resource/", decoded(name)
		usual := wiki.LocalName(title)
		// Old releases of DBpedia encode what is not ASCII, and older ones punctuation too.
		ascii := encode(usual, func(r rune) bool { return r >= utf8.RuneSelf })
		strict := encode(ascii, func(r rune) bool { return strings.ContainsRune("!$&'()+,;=@", r) })
		for _, form := range []string{usual, ascii, strict} {
			forms = append(forms, rdf.Repair(namespace+form))
		}
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

func encode(text string, isChosen func(rune) bool) string {
	var encoded []byte
	for _, r := range text {
		if isChosen(r) {
			encoded = rdf.AppendSegment(encoded, string(r), true)
		} else {
			encoded = utf8.AppendRune(encoded, r)
		}
	}
	return string(encoded)
}

// redirects are those of the other graph. After a failure to read them, err is set.
type redirects struct {
	table *diskmap.Table // nil if there are none
	err   error

	last, lastTarget string // a subject is asked for many times in a row
}

func indexRedirects(ctx context.Context, theirs *scratch) (found *redirects, drop func(), err error) {
	if theirs.Summary == 0 {
		return &redirects{}, func() {}, nil
	}
	file, drop, err := diskmap.Temporary(func(w *diskmap.Writer) (diskmap.Layout, error) {
		return diskmap.WriteTable(ctx, w, func(add func(key string, value []byte)) error {
			return eachStatement(ctx, theirs, redirectTag, func(s statement, _ []byte) error {
				add(decoded(s.subject), []byte(decoded(s.object.IRI)))
				return nil
			})
		})
	})
	if err != nil {
		return nil, nil, err
	}
	table, err := file.Table(file.Summary)
	if err != nil {
		drop()
		return nil, nil, err
	}
	return &redirects{table: table}, drop, nil
}

// chain is a resource's decoded name, and those that it leads to. A loop leads nowhere.
func (r *redirects) chain(iri string) []string {
	names := []string{decoded(iri)}
	for r.table != nil && len(names) <= mostHops {
		next, err := r.table.Get(names[len(names)-1])
		r.err = cmp.Or(r.err, err)
		if next == nil {
			break
		}
		if slices.Contains(names, string(next)) {
			return names[:1]
		}
		names = append(names, string(next))
	}
	return names
}

// target is the end of a resource's chain.
func (r *redirects) target(iri string) string {
	if iri != r.last {
		names := r.chain(iri)
		r.last, r.lastTarget = iri, names[len(names)-1]
	}
	return r.lastTarget
}
