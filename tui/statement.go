package tui

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// This file adds a statement in three picks. The property comes last, so that both ends can rank it.

// end is a picked subject or object.
type end struct {
	label  string
	term   string        // as a line has it, unless it is a column
	column *columnChoice // else nil
	advice.End
}

const mostProperties = 60

// braces finds the name in a header's braces, and the points that they are held to, if any.
var braces = regexp.MustCompile(`\{([\pL\pN_]+)(=[^{}]+)?\}`)

func (k *kindsScreen) addLine() tea.Cmd {
	r := k.draft()
	ends := k.ends(r)
	return k.pickEnd("1/3  What is the statement about?", ends, true, func(subject end) tea.Cmd {
		others := slices.DeleteFunc(slices.Clone(ends), func(other end) bool { return other.label == subject.label })
		others = append(others, end{label: "(a class)", term: recipe.IsA})
		return k.pickEnd("2/3  "+subject.label+" is related to what?", others, false, func(object end) tea.Cmd {
			if object.term == recipe.IsA {
				return k.pickClass(r, subject)
			}
			q := question{subject: subject, object: object, ownName: object.ownName(r)}
			return k.pickProperty("3/3", q, func(property string) tea.Cmd { return k.commitLine(r, subject, property, object) })
		})
	})
}

// ends lists all that a line may join, with what is known of each.
func (k *kindsScreen) ends(r settings.Recipe) []end {
	var ends, last []end
	for _, choice := range k.columnChoices(r) {
		isTerm := slices.Contains([]string{recipe.PageHeader, recipe.SectionHeader, recipe.CaptionHeader}, choice.label)
		if len(choice.values) == 0 || isTerm {
			continue
		}
		found := end{label: choice.label, column: choice, End: k.describeColumn(r, choice)}
		if choice.isOfSeries {
			last = append(last, found)
		} else {
			ends = append(ends, found)
		}
	}
	terms := []string{recipe.TopicTerm, recipe.RowTerm, recipe.PageTerm, recipe.SectionTerm, recipe.CaptionTerm, recipe.GroupTerm}
	for _, term := range terms {
		if !slices.Contains(r.ColumnNames(), term) {
			ends = append(ends, k.termEnd(r, term))
		}
	}
	return append(ends, last...)
}

func (k *kindsScreen) declared(r settings.Recipe, term string) (classes []rdf.IRI) {
	for _, line := range r.Say {
		if line.Subject == term && line.GivesClass() {
			class, _ := k.terms.ResolveClass(line.Object, k.board.chapter)
			classes = append(classes, class)
		}
	}
	return classes[:min(len(classes), 1)]
}

func (k *kindsScreen) describeColumn(r settings.Recipe, choice *columnChoice) advice.End {
	name := choice.measureName()
	table := new(*choice.sample.Table) // a list's items are read otherwise than a table's cells
	table.Columns, table.Rows = []doc.Column{{Header: name, Key: name}}, nil
	for i := range choice.values {
		table.Rows = append(table.Rows, doc.Row{Cells: choice.values[i : i+1]})
	}
	typed := &column.Read(choice.sample.Document, table)[0]
	var titles []string
	for _, v := range typed.Values() {
		if v.Type == column.Resource {
			titles = append(titles, v.Title)
		}
	}
	const linkedShare = 4 // one value in so many
	found := advice.End{
		IsResource: linkedShare*len(titles) > len(typed.Values()), Classes: k.declared(r, choice.column.Name),
		Column: &ontology.Column{
			Section: choice.sample.Table.Section.Key(), Header: name, Values: ontology.ProfileOf(typed),
			OfArticle: choice.sample.Document.Origin == doc.Article,
		},
	}
	if class := k.judge.ClassOfMost(titles); len(found.Classes) == 0 && class != "" {
		found.Classes = []rdf.IRI{class}
	}
	return found
}

var termMeanings = map[string]string{
	recipe.TopicTerm:   "what the page is about, as the actor of a filmography",
	recipe.RowTerm:     "the row's own node, for what holds only there",
	recipe.PageTerm:    "the page's own resource",
	recipe.SectionTerm: "the heading above the table",
	recipe.CaptionTerm: "the table's title",
	recipe.GroupTerm:   "the divider above the row",
	recipe.IsA:         "say what kind of thing it is",
}

// pickEnd offers first what can be a resource, if that is wanted. Typed text that matches nothing is a constant.
func (k *kindsScreen) pickEnd(title string, ends []end, wantsResource bool, then func(end) tea.Cmd) tea.Cmd {
	var resources, others []option
	for _, e := range ends {
		o := option{label: e.label, detail: termMeanings[e.term], pick: func() tea.Cmd { return then(e) }}
		if e.column != nil {
			o.detail = e.column.detail()
		}
		if e.IsResource || !wantsResource {
			resources = append(resources, o)
		} else {
			others = append(others, o)
		}
	}
	search := matching(slices.Concat(resources, others))
	return k.open(newPicker(k.wizard, title, "type to search, or a constant such as dbr:Norway", func(query string) []option {
		constant := end{term: query, End: advice.End{IsResource: recipe.KindOf(query) == recipe.ResourceTerm}}
		switch {
		case query == "" || wantsResource && !constant.IsResource:
			return search(query)
		case constant.IsResource:
			constant.term = strings.ReplaceAll(query, " ", "_")
		case recipe.KindOf(query) != recipe.NumberTerm:
			constant.term = strconv.Quote(recipe.Unquoted(query))
		}
		constant.label = constant.term
		return append(search(query), option{constant.term, "the same for every row", func() tea.Cmd { return then(constant) }})
	}))
}

func (k *kindsScreen) pickProperty(step string, q question, then func(property string) tea.Cmd) tea.Cmd {
	subject, object := q.subject, q.object
	offer := func(name, detail string) option {
		return option{k.board.display(name), detail, func() tea.Cmd { return then(name) }}
	}
	properties := slices.DeleteFunc(k.board.adviser.Between(subject.End, object.End, mostProperties), func(p *ontology.Property) bool {
		fitsClasses := subject.canBe(p.Domain, k.judge) && object.canBe(p.Range, k.judge)
		return !fitsClasses || object.isLiteral() || object.isText() && !p.TakesText()
	})
	var ranked []option
	for _, property := range properties {
		ranked = append(ranked, offer(property.Name, describeProperty(property)))
	}
	const usualOwnPlace = 2
	ownPlace := min(len(ranked), usualOwnPlace)
	if subject.isPlainRow() || object.isPlainRow() || len(properties) > 0 && k.isOnlyUsual(properties[0], subject, object) {
		ownPlace = 0
	}
	if q.ownName != "" {
		ranked = slices.Insert(ranked, ownPlace, offer("dbp:"+q.ownName, "a name of its own, outside the ontology"))
	}
	title := step + "  " + subject.label + "  → how? →  " + object.label
	return k.open(newPicker(k.wizard, title, "words, a name such as foaf:name, or an IRI", func(query string) []option {
		if query == "" {
			return ranked
		}
		var options []option
		found, _ := k.searchProperties(query, false)
		for _, f := range found {
			options = append(options, offer(f.name, cmp.Or(describeProperty(f.term), "as you typed it")))
		}
		return options
	}))
}

// isOnlyUsual is true if nothing about a column speaks for a property. Links have a class to go by, and other values only their header.
func (k *kindsScreen) isOnlyUsual(property *ontology.Property, subject, object end) bool {
	if object.Column == nil || object.IsResource && object.Column.Header != "" {
		return false
	}
	column := *object.Column
	column.Lang, column.Listing = k.board.chapter.Language(), true
	if len(subject.Classes) > 0 {
		column.Class = ontology.ShortName(subject.Classes[0])
	}
	isForIt := func(s ontology.Suggestion) bool { return s.Property == property && s.Strength > ontology.Weak }
	return column.Header == "" || !slices.ContainsFunc(k.terms.Suggest(column), isForIt)
}

// isText is true of a column that has mostly words without links.
func (e end) isText() bool {
	return e.Column != nil && !e.IsResource && 2*e.Column.Values.Texts > e.Column.Values.Total()
}

// isLiteral is true of a typed text or number, which tells nothing of its property.
func (e end) isLiteral() bool {
	kind := recipe.KindOf(e.term)
	return kind == recipe.TextTerm || kind == recipe.NumberTerm
}

// isPlainRow is true of the row's node until a line gives it a class.
func (e end) isPlainRow() bool { return e.term == recipe.RowTerm && len(e.Classes) == 0 }

// canBe keeps a property's domain or range from making a row a person or a place.
func (e end) canBe(class rdf.IRI, judge *things.Judge) bool {
	switch {
	case e.term != recipe.RowTerm || class == "":
		return true
	case e.isPlainRow():
		return class == rdf.DBO+"CareerStation"
	}
	return judge.Is(things.Topic{Classes: e.Classes}, class)
}

// ownName is the local name of a dbp: property that leads to the end. A constant has none.
func (e end) ownName(r settings.Recipe) string {
	switch {
	case e.column != nil && e.column.column.Name == "":
		return e.column.newColumn(new(r.Clone()), false).Name
	case e.column != nil:
		return e.column.column.Name
	case e.term == recipe.RowTerm:
		return header.Camel(strings.ReplaceAll(r.Name, "-", " "))
	case recipe.KindOf(e.term) == recipe.NameTerm:
		return e.term
	}
	return ""
}

// describeProperty gives "" for nil.
func describeProperty(p *ontology.Property) string {
	if p == nil {
		return ""
	}
	return cmp.Or(ontology.ShortName(p.Domain), "anything") + " → " + cmp.Or(p.Unit, ontology.ShortName(p.Range), "anything")
}

func (k *kindsScreen) pickClass(r settings.Recipe, subject end) tea.Cmd {
	offer := func(name, detail string) option {
		return option{name, detail, func() tea.Cmd { return k.commitLine(r, subject, recipe.IsA, end{term: name}) }}
	}
	var options []option
	for _, class := range k.terms.Classes() {
		var above []string
		for _, ancestor := range k.terms.Ancestors(class) {
			above = append(above, ancestor.Name)
		}
		at := len(options)
		if slices.Contains(subject.Classes, class.IRI) {
			at = 0
		}
		options = slices.Insert(options, at, offer(class.Name, strings.Join(above, " ‹ ")))
	}
	search := matching(options)
	title := "3/3  " + subject.label + " is a …"
	return k.open(newPicker(k.wizard, title, "a class, or a name such as schema:Role", func(query string) []option {
		if strings.Contains(query, ":") {
			return append([]option{offer(query, "as you typed it")}, search(query)...)
		}
		return search(query)
	}))
}

func (k *kindsScreen) commitLine(r settings.Recipe, subject end, property string, object end) tea.Cmd {
	r = r.Clone()
	isInUse := len(r.Columns) > 0
	name := func(e end) string {
		if e.column == nil {
			return e.term
		}
		return e.column.addTo(&r, isInUse).Name
	}
	line := settings.RecipeLine{Subject: name(subject), Property: property, Object: name(object)}
	if len(r.Columns) == 0 { // a recipe knows its tables by their columns
		choices := k.columnChoices(r)
		for _, choice := range choices[:min(len(choices), 1)] {
			choice.addTo(&r, false)
		}
	}
	if slices.ContainsFunc(casesOf(&r, line), settings.RecipeLine.IsEmpty) {
		k.refuse("The recipe says `" + line.String() + "` already.")
		return nil
	}
	r.Say = append(r.Say, line)
	return k.commitNewLine("Added `"+line.String()+"`", r, line)
}
