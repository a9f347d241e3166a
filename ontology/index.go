package ontology

import (
	_ "embed" // for the index
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

//go:generate go run ../tools/genontology dbo.tsv

// The index has a term a line, in fields parted by tabs. It is plain text, so that loading it copies next to nothing.
//
//	class  IRI  parents  Wikidata id  (empty)  comment  labels...
//	object IRI  domain   range        unit     comment  labels...
//	value  IRI  domain   range        unit     comment  labels...
//
//go:embed dbo.tsv
var embeddedIndex string

var embedded = sync.OnceValue(func() *Ontology { return withCommon(parseIndex(embeddedIndex)) })

// Default is the DBpedia ontology that is built into the program.
func Default() *Ontology { return embedded() }

// withCommon makes an ontology of DBpedia's terms and the common properties.
func withCommon(classes []*Class, properties []*Property) *Ontology {
	return newOntology(classes, append(properties, commonProperties()...))
}

// Index is the ontology in the form in which Default's is embedded.
func (o *Ontology) Index() string {
	var index strings.Builder
	write := func(fields ...string) { index.WriteString(strings.Join(fields, "\t") + "\n") }
	for _, c := range o.classes {
		parents := make([]string, len(c.Parents))
		for i, parent := range c.Parents {
			parents[i] = shorten(parent)
		}
		write("class", shorten(c.IRI), strings.Join(parents, " "), c.Wikidata, "", c.Comment, string(c.labels))
	}
	for _, p := range o.properties {
		kind := "value"
		if p.Object {
			kind = "object"
		}
		write(kind, shorten(p.IRI), shorten(p.Domain), shorten(p.Range), p.Unit, p.Comment, string(p.labels))
	}
	return index.String()
}

// parseIndex passes over lines of any other kind, such as the credit at the top.
func parseIndex(index string) (classes []*Class, properties []*Property) {
	for line := range strings.Lines(index) {
		var fields [6]string
		rest := strings.TrimRight(line, "\r\n")
		for i := range fields {
			fields[i], rest, _ = strings.Cut(rest, "\t")
		}
		switch kind, iri := fields[0], lengthen(fields[1]); kind {
		case "class":
			class := &Class{IRI: iri, Name: ruleName(iri), Wikidata: fields[3], Comment: fields[5], labels: labels(rest)}
			for parent := range strings.FieldsSeq(fields[2]) {
				class.Parents = append(class.Parents, lengthen(parent))
			}
			classes = append(classes, class)
		case "object", "value":
			properties = append(properties, &Property{
				IRI: iri, Name: ruleName(iri), Domain: lengthen(fields[2]), Range: lengthen(fields[3]),
				Object: kind == "object", Unit: fields[4], Comment: fields[5], labels: labels(rest),
			})
		}
	}
	return classes, properties
}

// shorten writes DBpedia's namespace, which most IRIs are in, as a colon.
func shorten(iri rdf.IRI) string {
	if name, ok := strings.CutPrefix(string(iri), string(rdf.DBO)); ok {
		return ":" + name
	}
	return string(iri)
}

func lengthen(field string) rdf.IRI {
	if name, ok := strings.CutPrefix(field, ":"); ok {
		return rdf.DBO + rdf.IRI(name)
	}
	return rdf.IRI(field)
}
