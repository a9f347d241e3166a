package ontology

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Prefixes are those that wikitab declares in what it writes.
func Prefixes(chapter Chapter) []Prefix {
	return append([]rdf.Prefix{
		{Name: "dbr", Namespace: rdf.IRI(chapter.Resources())},
		{Name: "dbo", Namespace: rdf.DBO},
		{Name: "dbp", Namespace: rdf.IRI(chapter.Properties())},
	}, sharedPrefixes...)
}

// rulePrefixes are those that a rule may use.
func rulePrefixes(chapter wiki.Chapter) []rdf.Prefix {
	return append(Prefixes(chapter), ruleOnlyPrefixes...)
}

// Resolved is the property that a name in a rule stands for.
type Resolved struct {
	IRI      IRI
	Property *Property // nil if the ontology does not have it
	Inverse  bool      // written with ^, it points from the value to the subject; Property has domain and range swapped
	Guessed  bool      // a bare name that the ontology lacks, and so a dbp: property
	Unknown  bool      // in the dbo: namespace, but none of its properties: the IRI must not be written
	// Near searches the names of properties that may have been meant. It is nil unless Guessed or Unknown.
	Near func() []string
}

// Resolve reads the name of a property as a user writes it. A bare name is the dbo: property of that name,
// or else a dbp: property. Prefixed names and full IRIs are taken as written. A ^ before any of them is the inverse.
func (o *Ontology) Resolve(name string, chapter Chapter) (Resolved, error) {
	forward, isInverse := strings.CutPrefix(strings.TrimSpace(name), "^")
	resolved, err := o.resolveForward(strings.TrimSpace(forward), chapter)
	if err != nil || !isInverse {
		return resolved, err
	}
	inverse := Property{IRI: resolved.IRI, Name: name, Object: true}
	if known := resolved.Property; known != nil {
		if !known.Object {
			return Resolved{}, fmt.Errorf("%s has no inverse: it takes a literal, which cannot be a subject", forward)
		}
		inverse.Domain, inverse.Range = known.Range, known.Domain
	}
	resolved.Property, resolved.Inverse = &inverse, true
	return resolved, nil
}

// pathOperators are those of SPARQL, and other signs by which people say "not" or "backwards".
const pathOperators = "^!|/*+?~<>"

func (o *Ontology) resolveForward(name string, chapter wiki.Chapter) (Resolved, error) {
	if strings.Contains(name, "^") {
		return Resolved{}, fmt.Errorf("%q is no property; for the inverse, write one ^ before the name", name)
	}
	if !strings.Contains(name, ":") && !strings.HasPrefix(name, "<") {
		return o.resolveBare(name, chapter)
	}
	iri, err := expand(name, chapter)
	if err != nil {
		return Resolved{}, err
	}
	resolved := Resolved{IRI: iri, Property: o.propertyByIRI[iri]}
	if local := bareName(string(iri)); local != string(iri) && resolved.Property == nil {
		resolved.Unknown, resolved.Near = true, o.nearProperties(local)
	}
	return resolved, nil
}

// ResolveClass reads the name of a class as a user writes it. Outside DBpedia's namespace, any IRI is taken as written.
func (o *Ontology) ResolveClass(name string, chapter Chapter) (IRI, error) {
	class, err := o.Class(name)
	switch {
	case err == nil:
		return class.IRI, nil
	case strings.Contains(bareName(name), ":"):
		return expand(strings.TrimSpace(name), chapter)
	}
	return "", err
}

// ResolveResource reads a prefixed name, such as dbr:Norway, or a full IRI.
func ResolveResource(name string, chapter Chapter) (IRI, error) {
	if title, ok := strings.CutPrefix(name, "dbr:"); ok && title != "" {
		return rdf.IRI(wiki.Under(chapter.Resources(), wiki.DecodeTitle(title))), nil
	}
	return expand(name, chapter)
}

func (o *Ontology) resolveBare(name string, chapter wiki.Chapter) (Resolved, error) {
	local := name
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }) {
		local = header.Camel(name)
	}
	if local == "" {
		return Resolved{}, fmt.Errorf("%q cannot name a property: it has no letter or digit", name)
	}
	for _, candidate := range []string{name, local} {
		property, ok := o.Property(rdf.DBO + rdf.IRI(candidate))
		if ok && candidate != name && strings.ContainsAny(name, pathOperators) {
			return Resolved{}, fmt.Errorf("%q is no property; write %s, or ^%[2]s for its inverse", name, property.Name)
		} else if ok {
			return Resolved{IRI: property.IRI, Property: property}, nil
		}
	}
	return Resolved{IRI: rdf.IRI(chapter.Properties() + local), Guessed: true, Near: o.nearProperties(local)}, nil
}

// expand turns a prefixed name or a full IRI into a valid IRI.
func expand(name string, chapter wiki.Chapter) (rdf.IRI, error) {
	prefix, local, _ := strings.Cut(name, ":")
	if strings.HasPrefix(name, "<") || strings.HasPrefix(local, "//") || prefix == "urn" {
		full := strings.TrimSuffix(strings.TrimPrefix(name, "<"), ">")
		return rdf.IRI(full), rdf.ValidIRI(full)
	}
	var names []string
	for _, known := range rulePrefixes(chapter) {
		if known.Name != prefix {
			names = append(names, known.Name)
			continue
		}
		if local == "" {
			return "", fmt.Errorf("%q is only a prefix; add a name", name)
		}
		iri := known.Namespace + rdf.IRI(local)
		return iri, rdf.ValidIRI(string(iri))
	}
	return "", fmt.Errorf("%q has an unknown prefix; write the full IRI, or use one of %s", name, strings.Join(names, ", "))
}

// nearProperties puts off a search through all properties, which only a warning needs.
// It lists the names that may have been meant: first the same name in another vocabulary, then slips.
func (o *Ontology) nearProperties(name string) func() []string {
	return func() []string { return o.findNear(name) }
}

func (o *Ontology) findNear(name string) []string {
	var namesakes []string
	names := make([]string, 0, len(o.properties))
	for _, property := range o.properties {
		if short := ShortName(property.IRI); short != property.Name && strings.EqualFold(short, name) {
			namesakes = append(namesakes, property.Name)
		} else {
			names = append(names, property.Name)
		}
	}
	return append(namesakes, message.Closest(name, names)...)
}
