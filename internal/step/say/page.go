package say

import (
	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

const (
	country    = rdf.DBO + "Country"
	person     = rdf.DBO + "Person"
	sportsTeam = rdf.DBO + "SportsTeam"
)

// Page is a document as recipes see it. It is for one goroutine.
type Page struct {
	*edition
	judge    *things.Judge // the edition's, for this page
	document *doc.Document
	topic    *things.Topic // nil until it is asked for
	season   things.Topic  // the page itself, if it is a season of its topic
}

// Page opens a document, which should come with its About.
func (b *Book) Page(d *doc.Document) *Page {
	edition := b.in(d.Chapter.Language())
	return &Page{edition: edition, judge: edition.judge.ForPage(d.Size.Cells), document: d}
}

// Choose gives the match of the recipe that takes a table, or nil.
func (p *Page) Choose(table *doc.Table) *recipe.Match {
	match := p.own.Choose(table, p)
	if match == nil {
		return p.chooseBuiltIn(table)
	}
	return match
}

// chooseBuiltIn takes only an article's tables: a user's own file has no links to things, and keeps its shape.
func (p *Page) chooseBuiltIn(table *doc.Table) *recipe.Match {
	if !p.document.IsArticle() {
		return nil
	}
	return p.builtIn.Choose(table, p)
}

// Propose says what a table probably means, as far as that is at least so sure. It gives nil if the book infers nothing.
// If a recipe takes the table, it speaks only of the other columns.
func (p *Page) Propose(table *doc.Table, typed []column.Column, match *recipe.Match, least ontology.Strength) *infer.Proposal {
	if p.inferrer == nil {
		return nil
	}
	known := infer.Table{Table: table, Typed: typed, Match: match, Document: p.document, Topic: p.knownTopic}
	return p.inferrer.Propose(known, p.judge, least)
}

// Title is the page's.
func (p *Page) Title() string { return p.document.Title }

// Topic is the title of what the page is about, or "" if that is unknown.
func (p *Page) Topic() string { return p.knownTopic().Title }

func (p *Page) knownTopic() things.Topic {
	if p.topic == nil {
		p.topic = new(p.judge.Topic(p.document))
		if team := p.judge.Season(p.document); team != "" {
			p.season, p.topic = *p.topic, &things.Topic{Title: team, Classes: []rdf.IRI{sportsTeam}}
		}
	}
	return *p.topic
}

// Shows tells whether a value is known to be of a dbo: class. Of the topic, the whole page is evidence.
func (p *Page) Shows(text, title string, class rdf.IRI) bool {
	switch {
	case title != "" && title == p.Topic() && p.judge.Is(p.knownTopic(), class):
		return true
	case title != "" && title == p.season.Title && p.judge.Is(p.season, class):
		return true
	case class == country:
		return p.country(text, title) != ""
	}
	return title != "" && p.judge.Shows(title, class)
}

// country gives the title of the one that a value names, or "". Two letters will do outside Wikipedia, where only
// a user's recipe can ask.
func (p *Page) country(text, title string) string {
	found := p.judge.Country(text, title)
	if found == "" && title == "" && !p.document.IsArticle() {
		return p.judge.CountryOfShortCode(text)
	}
	return found
}

// Seems tells whether a title looks like that of a thing of a dbo: class.
func (p *Page) Seems(title string, class rdf.IRI) bool { return p.judge.Seems(title, class) }
