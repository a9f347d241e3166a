package provenance

import (
	"net/url"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/node"
)

const (
	resourcePath = "dbpedia.org/resource/"
	articlePath  = "/wiki/"
)

// Source is where the content of a table, a fact or a paragraph stands.
type Source struct {
	Address string // of a section in a page's revision, or a document's IRI
	URL     string // the address without its query and fragment
	Title   string // of the article at that address
	Section string // the fragment, decoded
	File    string // or the ID of a web archive's record
}

func sourceOf(n *Node) Source {
	source := Source{Address: n.Object(rdf.PROV + "wasDerivedFrom").Value}
	if file := n.Object(rdf.DCTerms + "source"); file.Kind == rdf.Literal {
		source.File = file.Value
	}
	address, fragment, _ := strings.Cut(source.Address, "#")
	source.URL, _, _ = strings.Cut(address, "?")
	_, title, _ := strings.Cut(source.URL, articlePath)
	source.Title = wiki.DecodeTitle(title)
	source.Section = wiki.DecodeTitle(fragment)
	return source
}

// pageOf gives the text, document or article that a node with this source was named after, or else the node itself.
func (s Source) pageOf(iri string) string {
	if name, isOfText := strings.CutPrefix(iri, node.TextNames); isOfText {
		afterDigest := strings.TrimLeft(name, "0123456789abcdef")
		return strings.TrimSuffix(iri, afterDigest)
	}
	if s.Address != "" && strings.HasPrefix(iri, s.Address) {
		return s.Address
	}
	// The address may be a mirror's, with a path of its own, so it is the node that tells the chapter.
	chapter, name, isResource := strings.Cut(iri, resourcePath)
	path, _ := url.PathUnescape(s.URL)
	for at := strings.Index(path, articlePath); isResource && at >= 0; at = strings.Index(path, articlePath) {
		path = path[at+len(articlePath)-len("/"):]
		if title := wiki.LocalName(path[len("/"):]); strings.HasPrefix(name, title) {
			return chapter + resourcePath + title
		}
	}
	return iri
}

// Title gives the title that a DBpedia resource stands for.
func Title(iri string) (string, bool) {
	_, name, isResource := strings.Cut(iri, resourcePath)
	if !isResource {
		return "", false
	}
	return wiki.DecodeTitle(name), true
}
