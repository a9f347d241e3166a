package rml

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// termMap makes the terms of a record. With no constant, reference, template or join, it makes a new blank node.
type termMap struct {
	owner    *triplesMap
	id, line int

	constant  *rdf.Term
	reference *reference
	template  []part
	join      *join

	kind               rdf.Kind
	encoding           encoding
	repairs            bool // what may not stand in an IRI is percent-encoded, and is no fault
	datatype, language *termMap
	gathers            rdf.IRI // the class of the list or container that holds its terms, if one does
}

// termMap reads a map in [ ], or the constant that a short form such as rr:object gives.
func (l *loader) termMap(n node, r role, t *triplesMap) *termMap {
	l.termMaps++
	m := &termMap{owner: t, id: l.termMaps, line: n.line}
	if !strings.HasSuffix(n.property, "Map") {
		l.setConstant(m, n, r, node{})
		return m
	}
	if parent, ok := l.optional(n, "parentTriplesMap"); ok && r == objectRole {
		l.expect(n, joinRole)
		m.join = l.join(n, parent, t)
		if termType, ok := l.optional(n, "termType"); ok {
			m.gathers = gathering(termType)
		}
		return m
	}
	l.expect(n, r)
	if l.err != nil {
		return m
	}
	described := n
	termType, _ := l.optional(n, "termType")
	m.gathers = gathering(termType)
	if m.gathers != "" && r != objectRole {
		l.fail(termType, "%s cannot make a %s", r.name, termType.word())
	}
	if nested, ok := l.optional(n, "nestedTermMap"); ok || m.gathers != "" {
		l.expect(nested, memberRole)
		termType, _ = l.optional(nested, "termType")
		if ok {
			described = nested
		}
	}
	l.describeLiteral(m, described)
	expression, given := l.optional(n, expressions)
	if given {
		m.line = expression.line
	}
	switch {
	case expression.property == "constant":
		l.setConstant(m, expression, r, termType)
		return m
	case expression.property == "template":
		m.template = l.template(expression, t.source)
	case given:
		m.reference = l.reference(expression, l.text(expression), t.source)
	case termType.word() != "BlankNode":
		l.required(n, r, "constant reference template")
	}
	if m.datatype != nil || m.language != nil || r == objectRole && m.reference != nil || r == languageRole || r == joinSideRole {
		m.kind = rdf.Literal
	}
	l.setKind(m, r, termType)
	return m
}

func gathering(termType node) rdf.IRI {
	if class, ok := strings.CutPrefix(termType.word(), "Rdf"); ok {
		return rdf.RDF + rdf.IRI(class)
	}
	return ""
}

func (l *loader) describeLiteral(m *termMap, n node) {
	switch object, ok := l.optional(n, "language languageMap datatype datatypeMap"); {
	case !ok:
	case strings.HasPrefix(object.property, "language"):
		m.language = l.termMap(object, languageRole, m.owner)
	default:
		m.datatype = l.termMap(object, datatypeRole, m.owner)
	}
}

// setKind applies the term type, if there is one, and checks that the map may make such terms.
func (l *loader) setKind(m *termMap, r role, termType node) {
	switch word := termType.word(); word {
	case "IRI", "URI", "UnsafeIRI", "UnsafeURI":
		m.kind, m.repairs = rdf.Resource, strings.HasPrefix(word, "Unsafe")
	case "BlankNode":
		m.kind = rdf.Blank
	case "Literal":
		m.kind = rdf.Literal
	default:
		if termType.property != "" {
			l.fail(termType, "the termType must be IRI, BlankNode or Literal, in RML's namespace")
		}
		termType.line = m.line
	}
	m.repairs = m.repairs || m.template != nil && l.mapping.settings.RawValues
	if m.kind == rdf.Resource && !m.repairs {
		m.encoding = forIRI
		if termType.word() == "URI" {
			m.encoding = forURI
		}
	}
	isText := r == languageRole || r == joinSideRole
	switch {
	case m.kind != rdf.Literal && (m.datatype != nil || m.language != nil):
		l.fail(termType, "only a literal has a language or a datatype")
	case r == objectRole, r == joinSideRole, r == subjectRole && m.kind == rdf.Blank:
	case isText != (m.kind == rdf.Literal) || m.kind == rdf.Blank:
		l.fail(termType, "%s cannot make %s", r.name, kindName(m.kind))
	}
}

func kindName(kind rdf.Kind) string {
	return [...]string{rdf.Resource: "an IRI", rdf.Literal: "a literal", rdf.Blank: "a blank node"}[kind]
}

func (l *loader) setConstant(m *termMap, n node, r role, termType node) {
	// Before RML-Core, mappings give IRIs in quotes too.
	isLoose := m.owner.source.dialect != core && n.Kind == rdf.Literal
	m.kind = n.Kind
	if n.Kind == rdf.Blank || isLoose && r != objectRole && r != languageRole && r != joinSideRole {
		m.kind = rdf.Resource
	}
	l.setKind(m, r, termType)
	term := n.Term
	switch {
	case m.kind == rdf.Resource && (n.Kind != rdf.Literal || isLoose):
		term = l.iri(n).Term()
	case m.kind != n.Kind || n.Kind == rdf.Blank:
		l.fail(n, "the constant is %s, but the termType asks for %s", kindName(n.Kind), kindName(m.kind))
	case r == languageRole && !rdf.ValidLanguage(n.Value):
		l.fail(n, "%w", badLanguage(n.Value))
	case !rdf.WellTyped(n.Value, n.Datatype):
		l.fail(n, "%w", illTyped(n.Value, n.Datatype))
	}
	m.constant = &term
}
