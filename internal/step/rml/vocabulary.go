package rml

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// dialect is the language of a triples map. They share most terms, and differ in how they take data.
type dialect uint8

const (
	older  dialect = iota // rr:, rml: and ql:
	core                  // RML-Core
	xr2rml                // which reads MongoDB
)

// splitTerm gives the local name of a term in one of the languages' namespaces, and "" for any other IRI.
func splitTerm(iri rdf.IRI) (string, dialect) {
	for _, known := range []struct {
		namespace string
		dialect   dialect
	}{
		{"http://www.w3.org/ns/r2rml#", older}, {"http://semweb.mmlab.be/ns/rml#", older}, {"http://semweb.mmlab.be/ns/ql#", older},
		{"http://w3id.org/rml/", core}, {"http://i3s.unice.fr/xr2rml#", xr2rml},
	} {
		if name, ok := strings.CutPrefix(string(iri), known.namespace); ok {
			return name, known.dialect
		}
	}
	return "", older
}

// role is what a node is in a mapping, with the properties that it may have.
type role struct{ name, properties string }

const expressions = "constant reference column template"

var (
	triplesMapRole = role{"a triples map", "logicalSource subjectMap subject predicateObjectMap baseIRI"}
	sourceRole     = role{"a logical source", "source query iterator referenceFormulation pushDown uniqueRef null"}
	fileRole       = role{"a source", "path root null encoding compression"}
	pushDownRole   = role{"a push-down", "reference as"}
	subjectRole    = role{"a subject map", expressions + " termType class graph graphMap inverseExpression"}
	pairRole       = role{"a predicate-object map", "predicate predicateMap object objectMap graph graphMap"}
	predicateRole  = role{"a predicate map", expressions + " termType inverseExpression"}
	objectRole     = role{"an object map", expressions + " termType language languageMap datatype datatypeMap " +
		"nestedTermMap inverseExpression"}
	memberRole    = role{"a nested term map", "termType language datatype"}
	graphRole     = role{"a graph map", expressions + " termType inverseExpression"}
	datatypeRole  = role{"a datatype map", expressions + " termType"}
	languageRole  = role{"a language map", expressions + " termType"}
	joinRole      = role{"an object map with a parent", "parentTriplesMap joinCondition termType"}
	conditionRole = role{"a join condition", "child childMap parent parentMap"}
	joinSideRole  = role{"a side of a join", expressions}
)

func (r role) allows(property string) bool { return has(r.properties, property) }

func has(words, word string) bool { return slices.Contains(strings.Fields(words), word) }

// properties are all that some role has.
func properties() (all []string) {
	roles := []role{triplesMapRole, sourceRole, fileRole, pushDownRole, subjectRole, pairRole, objectRole, joinRole, conditionRole}
	for _, r := range roles {
		all = append(all, strings.Fields(r.properties)...)
	}
	return all
}

// classNames are the languages' classes and individuals.
const classNames = `TriplesMap LogicalSource AbstractLogicalSource BaseSource Source RelativePathSource FilePath
	TermMap ExpressionMap SubjectMap PredicateObjectMap PredicateMap ObjectMap RefObjectMap GraphMap LanguageMap DatatypeMap
	NestedTermMap ChildMap ParentMap Join JoinCondition IRI URI UnsafeIRI UnsafeURI BlankNode Literal RdfList RdfBag RdfSeq RdfAlt
	CSV JSONPath MappingDirectory CurrentWorkingDirectory defaultGraph UTF-8 UTF-16 none gzip`
