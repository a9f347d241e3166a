package rdf

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

const xmlNamespace IRI = "http://www.w3.org/XML/1998/namespace"

// entityDeclaration takes short internal entities, with which ontology editors abbreviate namespaces. Nothing external is read.
const entityDeclaration = `<!ENTITY\s+([^\s%]+)\s+(?:"([^"]{0,300})"|'([^']{0,300})')`

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

func iriOf(name xml.Name) IRI { return IRI(name.Space + name.Local) }

func (e *element) attribute(iri IRI) (string, bool) {
	for _, attribute := range e.Attributes {
		if iriOf(attribute.Name) == iri {
			return attribute.Value, true
		}
	}
	return "", false
}

// xmlScope is what an element inherits.
type xmlScope struct{ base, language string }

func (s xmlScope) enter(e *element) xmlScope {
	if base, ok := e.attribute(xmlNamespace + "base"); ok {
		s.base = s.resource(base).Value
	}
	if language, ok := e.attribute(xmlNamespace + "lang"); ok {
		s.language = language
	}
	return s
}

func (s xmlScope) resource(reference string) Term {
	if schemeLength(reference) == 0 {
		reference = resolve(s.base, reference)
	}
	return IRI(reference).Term()
}

type xmlReader struct {
	triples []Triple
	held    held
	err     error
	blanks  int
}

// ReadXML gives the triples of RDF/XML as ontology editors write it. It does not reify statements or number rdf:li,
// and of an XML literal it keeps only the outer text. UTF-16 must have been decoded.
func ReadXML(in io.Reader, base IRI) ([]Triple, error) {
	root, err := decodeXML(in)
	if err != nil {
		return nil, err
	}
	if iriOf(root.XMLName) != RDF+"RDF" {
		return nil, fmt.Errorf("this XML starts with <%s>, not <rdf:RDF>; save it as RDF/XML or Turtle", root.XMLName.Local)
	}
	var r xmlReader
	scope := xmlScope{base: string(base)}.enter(root)
	for i := range root.Children {
		r.node(&root.Children[i], scope)
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.triples, nil
}

func decodeXML(in io.Reader) (*element, error) {
	var meter entityMeter
	decoder := xml.NewDecoder(buffer.Watch(in, meter.count))
	decoder.Entity = map[string]string{}
	decoder.CharsetReader = func(name string, in io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(name), "utf-16") {
			return in, nil
		}
		return charset.NewReaderLabel(name, in)
	}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("this XML has no element")
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.Directive:
			for _, match := range regexp.MustCompile(entityDeclaration).FindAllStringSubmatch(string(token), -1) {
				decoder.Entity[match[1]] = match[2] + match[3]
				meter.longest = max(meter.longest, len(match[2]+match[3]))
			}
		case xml.StartElement:
			var root element
			return &root, decoder.DecodeElement(&root, &token)
		}
	}
}

func (r *xmlReader) add(subject Term, predicate IRI, object Term) {
	triple := Triple{subject, predicate, object}
	if r.err = r.held.add(triple); r.err == nil {
		r.triples = append(r.triples, triple)
	}
}

// blank gives a label that no rdf:nodeID can have, since those do not start with a digit.
func (r *xmlReader) blank() Term {
	r.blanks++
	return Term{Kind: Blank, Value: strconv.Itoa(r.blanks)}
}

// named is the term that an element names by an attribute, or by rdf:nodeID.
func named(e *element, by IRI, scope xmlScope) (Term, bool) {
	if reference, ok := e.attribute(by); ok {
		return scope.resource(reference), true
	}
	id, ok := e.attribute(RDF + "nodeID")
	return Term{Kind: Blank, Value: id}, ok
}

// node reads an element that describes a resource, and returns that.
func (r *xmlReader) node(e *element, scope xmlScope) Term {
	scope = scope.enter(e)
	subject, isNamed := named(e, RDF+"about", scope)
	if id, ok := e.attribute(RDF + "ID"); ok {
		subject = scope.resource("#" + id)
	} else if !isNamed {
		subject = r.blank()
	}
	if class := iriOf(e.XMLName); class != RDF+"Description" {
		r.add(subject, RDF+"type", class.Term())
	}
	r.describe(subject, e, scope)
	return subject
}

// describe reads an element's attributes and children as the properties of a subject.
func (r *xmlReader) describe(subject Term, e *element, scope xmlScope) {
	for _, attribute := range e.Attributes {
		switch space := IRI(attribute.Name.Space); {
		case iriOf(attribute.Name) == RDF+"type":
			r.add(subject, RDF+"type", scope.resource(attribute.Value))
		case space != "" && space != "xmlns" && space != xmlNamespace && space != RDF:
			r.add(subject, iriOf(attribute.Name), Text(attribute.Value, scope.language))
		}
	}
	for i := range e.Children {
		child := &e.Children[i]
		r.add(subject, iriOf(child.XMLName), r.object(child, scope.enter(child)))
	}
}

// object reads the value of a property element.
func (r *xmlReader) object(e *element, scope xmlScope) Term {
	parseType, _ := e.attribute(RDF + "parseType")
	switch object, isNamed := named(e, RDF+"resource", scope); {
	case parseType == "Collection":
		return r.collection(e.Children, scope)
	case parseType == "Resource":
		object = r.blank()
		r.describe(object, e, scope)
		return object
	case isNamed:
		r.describe(object, e, scope)
		return object
	case parseType == "" && len(e.Children) > 0:
		return r.node(&e.Children[0], scope)
	}
	if datatype, ok := e.attribute(RDF + "datatype"); ok {
		return Typed(e.Text, IRI(scope.resource(datatype).Value))
	}
	return Text(e.Text, scope.language)
}

func (r *xmlReader) collection(members []element, scope xmlScope) Term {
	list := (RDF + "nil").Term()
	for i := len(members) - 1; i >= 0; i-- {
		cell := r.blank()
		r.add(cell, RDF+"first", r.node(&members[i], scope))
		r.add(cell, RDF+"rest", list)
		list = cell
	}
	return list
}
