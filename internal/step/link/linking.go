package link

import (
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// Linking says how the link step, and the columns that ask for it, link names. The zero value has no index.
type Linking struct {
	Index    *linker.Index
	IDs      *linker.Scheme // whose ids stand for DBpedia's IRIs in the link step, where the index has them; may be nil
	Salient  int            // how many of each page's main entities are ranked
	Unlinked bool           // TSV and JSON also list the names that have no link, with the entity NIL
	// Abstracts gives those that the index lacks, and may be nil. Its error ends the run.
	Abstracts func(titles []string) (map[string]string, error)
}

// Open opens the index at a path, or none if that is "".
func Open(path string) (linking Linking, err error) {
	if path != "" {
		linking.Index, err = linker.Open(path)
	}
	return linking, err
}

// Close ends the use of the index.
func (l Linking) Close() {
	if l.Index != nil {
		_ = l.Index.Close() // it was only read
	}
}

// Version changes when its links may.
func (l Linking) Version() string {
	if l.Index == nil {
		return ""
	}
	parts := []string{fmt.Sprint(l.Index.Stamp(), l.Salient, l.Abstracts != nil), digest.Of(l.IDs)}
	if l.Unlinked {
		parts = append(parts, "unlinked")
	}
	return digest.Of(parts)
}

// CheckChapter refuses an index whose titles are those of another Wikipedia.
func (l Linking) CheckChapter(chapter wiki.Chapter) error {
	if l.Index != nil && l.Index.Chapter() != chapter {
		return fmt.Errorf("the index is of the chapter %s, and these pages are of %s; build one with `wikitab link index -c %[2]s`",
			l.Index.Chapter(), chapter)
	}
	return nil
}

// id is "" unless another scheme is asked for, and the index has the title's id in it.
func (l Linking) id(title string) string {
	if l.IDs == nil {
		return ""
	}
	return l.Index.ID(title, *l.IDs)
}

// name is an entity as TSV and JSON have it.
func (l Linking) name(title string) string {
	if title == "" {
		return "NIL"
	}
	if id := l.id(title); id != "" {
		return id
	}
	return string(l.Resource(title))
}

// iri is an entity as RDF has it.
func (l Linking) iri(title string) rdf.IRI {
	switch id := l.id(title); {
	case id == "":
		return l.Resource(title)
	case *l.IDs == linker.Freebase:
		return rdf.IRI("http://rdf.freebase.com/ns/" + strings.ReplaceAll(strings.TrimPrefix(id, "/"), "/", "."))
	default:
		return rdf.IRI("http://www.wikidata.org/entity/" + id)
	}
}

// Resource is DBpedia's name of one of the index's titles.
func (l Linking) Resource(title string) rdf.IRI { return node.Resource(l.Index.Chapter(), title) }
