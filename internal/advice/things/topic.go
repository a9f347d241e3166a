package things

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// Topic is what a page is about.
type Topic struct {
	Title   string    // of its article; "" if unknown
	Classes []rdf.IRI // the best attested first; no two are disjoint
}

// Topic finds what a page is about: the X of "X filmography", by the lead's link, and otherwise the page itself.
// Without the document's About, only the title counts.
func (j *Judge) Topic(d *doc.Document) Topic {
	if !d.IsArticle() {
		return Topic{}
	}
	w := j.words()
	shown := w.judgeTitle(d.Title)
	// A list may be in parts, as "List of X episodes (seasons 1–5)" is. An album may be called "X Discography".
	listing, name := w.topicTitles.first(passage.Unqualified(d.Title))
	switch {
	case listing != nil && (shown.classes == nil || shown.namesNoThing()):
		return j.listedTopic(d, name, listing.classes)
	case shown.namesNoThing():
		return Topic{Title: d.Title, Classes: j.classes().join(nil, shown.classes)} // join leaves out noThing
	}
	return Topic{Title: d.Title, Classes: j.pageClasses(d, shown)}
}

// Season gives the title of the team whose season a page is, by a link in its lead or else in a table, or "".
func (j *Judge) Season(d *doc.Document) string {
	season, name := j.words().teamSeasons.first(d.Title)
	if season == nil || !j.Is(j.Topic(d), teamSeasonClass) {
		return ""
	}
	// A college's team is "Velmar Owls football", and its seasons are "1998 Velmar Owls football team".
	isInTitle := func(title string) bool {
		return strings.HasPrefix(title, name) && strings.Contains(d.Title, " "+title+" ")
	}
	for _, link := range d.About.Lead.Links {
		if (isInTitle(link.Title) || isLinkTo(d.About.Lead, link, name)) && !j.Excludes(link.Title, teamClass) {
			return link.Title
		}
	}
	for title := range titlesInTables(d) {
		if isInTitle(title) && !j.Excludes(title, teamClass) {
			return title
		}
	}
	return ""
}

func titlesInTables(d *doc.Document) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, table := range d.Tables {
			for _, row := range table.Rows {
				for _, cell := range row.Cells {
					if slices.ContainsFunc(cell.Links, func(link doc.Link) bool { return !yield(link.Title) }) {
						return
					}
				}
			}
		}
	}
}

// pageClasses joins the evidence, from the firmest to the weakest.
func (j *Judge) pageClasses(d *doc.Document, title verdict) []rdf.IRI {
	w, c := j.words(), j.classes()
	var known []rdf.IRI
	if title.isSure {
		known = c.join(known, title.classes)
	}
	known = j.joinPhrase(known, w.definition(d.About.Lead.Text, d.Title))
	known = j.joinPhrase(known, d.About.Description)
	known = j.joinInfobox(known, d.About)
	known = j.joinCategories(known, d.About.Categories)
	known = c.join(known, title.classes)
	if c.anyIs(known, seasonClass) && j.isOfTeam(d) {
		known = c.join(known, []rdf.IRI{teamSeasonClass})
	}
	return known
}

// isOfTeam tells a team's season from a league's.
func (j *Judge) isOfTeam(d *doc.Document) bool {
	w := j.words()
	season, team := w.teamSeasons.first(d.Title)
	if season == nil {
		return false
	}
	lead := d.About.Lead.Text
	opening, _ := w.teamLeads.first(strings.ToLower(lead[:min(len(lead), teamLeadBytes)]))
	hasTeamLabel := slices.ContainsFunc(w.teamLabels, func(label string) bool { return hasLabel(d.About, label) })
	return opening != nil || hasTeamLabel || j.Shows(team, teamClass)
}

// teamLeadBytes is about the first sentence of a season's page.
const teamLeadBytes = 160

func hasLabel(about doc.About, wanted string) bool {
	return slices.ContainsFunc(about.InfoboxLabels, func(label string) bool { return strings.EqualFold(label, wanted) })
}

func (j *Judge) joinInfobox(known []rdf.IRI, about doc.About) []rdf.IRI {
	w, c := j.words(), j.classes()
	named, _ := w.infoboxes.find(" " + strings.ToLower(about.Infobox) + " ")
	known = c.join(known, named)
	hasAll := func(labels string) bool {
		for wanted := range strings.SplitSeq(labels, " + ") {
			if !hasLabel(about, wanted) {
				return false
			}
		}
		return true
	}
	for _, line := range w.infoboxLabels {
		if slices.ContainsFunc(line.Words, hasAll) {
			known = c.join(known, classesOf(line.Key))
		}
	}
	return known
}

// joinCategories takes the patterns first, since "1950 births" is firmer than any plural.
func (j *Judge) joinCategories(known []rdf.IRI, categories []string) []rdf.IRI {
	w, c := j.words(), j.classes()
	var unmatched []string
	for _, category := range categories {
		category = strings.ToLower(category)
		classes, _ := w.categories.find(category)
		known = c.join(known, classes)
		if classes == nil {
			unmatched = append(unmatched, category)
		}
	}
	for _, category := range unmatched {
		known = c.join(known, w.membersOf(category))
	}
	return known
}

// listedTopic is the topic of a page that lists the works or awards of something with this name.
func (j *Judge) listedTopic(d *doc.Document, name string, implied []rdf.IRI) Topic {
	w, c := j.words(), j.classes()
	lead := d.About.Lead
	var topic Topic
	if link := j.linkToTopic(d, name, implied); link.Title != "" {
		topic.Title = link.Title
		shown := w.judgeTitle(link.Title)
		if shown.isSure {
			topic.Classes = c.join(nil, shown.classes)
		}
		if j.Shows(name, teamClass) { // no film that is called "Velmar FC" has a list of its own
			topic.Classes = c.join(topic.Classes, []rdf.IRI{teamClass})
		}
		if link.End > 0 {
			topic.Classes = j.joinPhrase(topic.Classes, w.definitionAfter(lead.Text[link.End:]))
			topic.Classes = j.joinPhrase(topic.Classes, w.appositionBefore(lead.Text[:link.Start]))
		}
	}
	for _, category := range d.About.Categories {
		classes, _ := w.topicCategories.find(strings.ToLower(category))
		topic.Classes = c.join(topic.Classes, classes)
	}
	topic.Classes = c.join(topic.Classes, implied)
	return topic
}

// linkToTopic is the first paragraph's link to a name, or else one from the rest of the lead.
// Its span is where that paragraph has the name, if it does.
func (j *Judge) linkToTopic(d *doc.Document, name string, implied []rdf.IRI) passage.Link {
	lead := d.About.Lead
	for _, link := range lead.Links {
		if link.Title != d.Title && isLinkTo(lead, link, name) && !j.Excludes(link.Title, "") {
			return link
		}
	}
	link := passage.Link{Title: j.onlyNamesake(d, name, implied)}
	if at := strings.Index(lead.Text, name); at >= 0 {
		link.Span = passage.Span{Start: at, End: at + len(name)}
	}
	return link
}

// onlyNamesake gives the one article of exactly that name which can be the topic. Of several it gives none.
func (j *Judge) onlyNamesake(d *doc.Document, name string, implied []rdf.IRI) string {
	isOther := func(title string) bool {
		switch {
		case title != name && passage.Unqualified(title) != name || j.Excludes(title, ""):
			return true
		case len(implied) == 0: // a band's first album often has its name
			return j.Shows(title, rdf.DBO+"Work")
		}
		return slices.ContainsFunc(implied, func(class rdf.IRI) bool { return j.Excludes(title, class) })
	}
	titles := slices.DeleteFunc(slices.Clone(d.About.Namesakes), isOther)
	if len(titles) != 1 {
		return ""
	}
	return titles[0]
}

func isLinkTo(lead passage.Passage, link passage.Link, name string) bool {
	return isSameName(link.Title, name) || isSameName(lead.Text[link.Start:link.End], name) ||
		isSameName(passage.Unqualified(link.Title), name)
}

// isSameName ignores case, spaces and punctuation: "Velmar FC" is "Velmar F.C.".
func isSameName(a, b string) bool {
	letters := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}
	bare := strings.Map(letters, a)
	return a == b || bare != "" && bare == strings.Map(letters, b)
}
