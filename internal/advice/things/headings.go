package things

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// OfHeader gives the class of what stands under a header, such as "Home city" or "Head coach". It is "" if the words do not tell.
func (j *Judge) OfHeader(heading string) rdf.IRI { return j.ofHeader()(heading) }

func (j *Judge) readHeader(heading string) rdf.IRI {
	w, c := j.words(), j.classes()
	last, _ := header.LastLevel(header.OneLine(header.WithoutFootnotes(heading)))
	words := strings.ToLower(withoutBrackets(last))
	if naming, named := w.namesHeaders.first(words); naming != nil && w.headerNouns[words] == nil {
		last = named
	}
	parts := w.conjuncts(strings.ReplaceAll(last, "/", " / "))
	class := c.common(parts, func(words []string) []rdf.IRI {
		found := w.headOf(words, w.headerNoun)
		if found == nil {
			return w.headOf(words, w.inPlural(w.headerNoun))
		}
		return found
	})
	if c.is(class, personClass) { // the "Composer" of one song is no dbo:MusicalArtist by that alone
		return personClass
	}
	return class
}

func (w *words) headerNoun(words []string) []rdf.IRI {
	if classes := w.headerNouns[strings.Join(words, " ")]; classes != nil {
		return classes
	}
	return w.noun(words)
}

// OfMembers gives the class of what a heading or a title lists in the plural, as "List of lighthouses in Velmar" does. It may be "".
func (j *Judge) OfMembers(heading string) rdf.IRI {
	w := j.words()
	if listing, listed := w.listTitles.first(heading); listing != nil {
		heading = listed
	}
	return j.classes().common(w.conjuncts(heading), func(words []string) []rdf.IRI { return w.headOf(words, w.inPlural(w.noun)) })
}

// ListedPlace gives the title of the place in "List of lighthouses in Velmar", by the lead's link or the list of countries, or "".
func (j *Judge) ListedPlace(d *doc.Document) string {
	listing, name := j.words().placeLists.first(d.Title)
	if listing == nil || slices.Contains(listing.classes, unknown) {
		return ""
	}
	if country := j.Country(name, ""); country != "" {
		return country
	}
	lead := d.About.Lead
	at := slices.IndexFunc(lead.Links, func(link passage.Link) bool { return isLinkTo(lead, link, name) })
	if at < 0 || !j.Seems(lead.Links[at].Title, placeClass) {
		return ""
	}
	return lead.Links[at].Title
}

// common gives the lowest class that holds for each part of "cities and towns", or "" if a part has none.
func (c *classes) common(parts [][]string, classesOf func(words []string) []rdf.IRI) rdf.IRI {
	var each []rdf.IRI
	for _, part := range parts {
		classes := classesOf(part)
		if classes == nil {
			return ""
		}
		each = append(each, classes[0])
	}
	return c.lowestAbove(each)
}

// Common gives the lowest class that each of some is, or lies below. It may be "".
func (j *Judge) Common(some []rdf.IRI) rdf.IRI { return j.classes().lowestAbove(some) }

func (c *classes) lowestAbove(some []rdf.IRI) rdf.IRI {
	var shared []rdf.IRI
	for i, class := range some {
		lineage := c.of(class).lineage
		if i == 0 {
			shared = slices.Clone(lineage)
		}
		shared = slices.DeleteFunc(shared, func(class rdf.IRI) bool { return !slices.Contains(lineage, class) })
	}
	if len(shared) == 0 || !strings.HasPrefix(string(shared[0]), string(rdf.DBO)) {
		return ""
	}
	return shared[0]
}
