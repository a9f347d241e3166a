package explorer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Survey is what the tables and lists of a selection's pages hold. Cells are those of data rows and items that say something.
type Survey struct {
	Tally
	PagesWithTables, Tables, Rows, Cells int
	PagesWithLists, Lists, Items         int
	Facts, Relations                     int            // all facts, and the relations that are listed
	Documents                            []string       // the names of the first pages that have tables, lists or facts, in order
	Sections                             []*Section     // biggest first, once the survey has ended
	Recipes                              map[string]int // how many tables each built-in or written recipe takes, by its name
	Proposals                            []*Proposal    // biggest first, once the survey has ended
	Groups                               []*Group       // biggest first, once the survey has ended; only if the pages are Revisited

	groups    map[string]*Group // while pages arrive
	proposals proposalPool
	sections  map[string]*Section
	prose     *Section // while pages arrive
	census    census
	headers   int      // those of all sections, and the sections
	inquiry   *inquiry // while pages arrive, if an endpoint is in use
	inquired  string   // what came of it, for the log
}

const mostDocuments = 2000

// Example is a page on which something was found.
type Example struct {
	Document string // its name in the list of pages
	Title    string
}

// Take surveys the pages for some steps; nil means tables and lists.
// If it is cancelled or fails, the survey still holds the pages that came before.
// If an endpoint is in use, it is asked meanwhile how the pages are joined to their tables' links; see Header.Joined.
func Take(ctx context.Context, pages Pages, steps settings.Steps, progress func(*Survey)) (*Survey, error) {
	return take(ctx, pages, steps, nil, func(survey *Survey, _ runner.Result[pageSummary]) {
		if progress != nil {
			progress(survey)
		}
	})
}

// take notes which proposals are for tables that the own recipes take already.
func take(ctx context.Context, pages Pages, steps settings.Steps, own []settings.Recipe,
	observe func(*Survey, runner.Result[pageSummary])) (*Survey, error) {
	if len(steps) == 0 {
		steps = registry.Explored()
	}
	if err := checkSteps(steps, pages.Selection); err != nil {
		return &Survey{}, err
	}
	survey := &Survey{sections: map[string]*Section{}, Recipes: map[string]int{}, inquiry: startInquiry(ctx, pages)}
	if pages.Revisited {
		survey.groups = map[string]*Group{}
	}
	reader := &summarizer{
		maps: registry.Maps(steps), least: ontology.Strong, inquiry: survey.inquiry,
		builtIn: &say.Book{Terms: ontology.Default(), BuiltIn: recipes.BuiltIn, Infers: true},
		own:     &say.Book{Terms: ontology.Default(), Own: unskipped(own)},
		english: things.New(ontology.Default(), "en"),
	}
	if pages.Revisited || survey.inquiry != nil { // the wizard shows weaker claims, and an endpoint may confirm them
		reader.least = ontology.Weak
	}
	pages.ReadLists, pages.ReadAbout, pages.ReadProse = true, true, reader.maps.Relations
	err := runner.RunBatches(ctx, pages, &survey.Tally, reader.summarize, func(result runner.Result[pageSummary]) error {
		if result.OK() {
			example := Example{result.Name, result.Title}
			survey.add(example, result.Value)
			isExample := survey.addRelations(example, result.Value.relations)
			if pages.Revisited && (isExample || survey.refersTo(result.Name, result.Value)) {
				result.Keep()
			}
			survey.inquiry.advance(survey)
		}
		if survey.headers > maxHeaders {
			return errHeaders
		}
		observe(survey, result)
		return nil
	})
	survey.inquired = survey.inquiry.finish(survey, err == nil)
	survey.finish()
	return survey, cmp.Or(err, ctx.Err())
}

func checkSteps(steps settings.Steps, selection Selection) error {
	if registry.Maps(steps).Relations {
		return relations.CheckChapter(selection.Chapter)
	}
	return nil
}

func (s *Survey) add(example Example, found pageSummary) {
	s.Facts += found.facts
	if len(found.tables)+found.facts > 0 && len(s.Documents) < mostDocuments {
		s.Documents = append(s.Documents, example.Document)
	}
	s.census.add(found.counts)
	tables, lists := &s.census.tables, &s.census.lists
	s.PagesWithTables, s.Tables, s.Rows = tables.pages, tables.count, tables.entries
	s.PagesWithLists, s.Lists, s.Items = lists.pages, lists.count, lists.entries
	for _, table := range found.tables {
		if len(table.headers) == 0 {
			continue
		}
		if table.recipe != "" {
			s.Recipes[table.recipe]++
		}
		proposal := s.addProposal(table)
		if s.groups != nil {
			s.addToGroup(example.Document, table, proposal)
		}
		key := header.Fold(table.section)
		section := s.sections[key]
		if section == nil {
			section = &Section{Name: table.section, Example: example, headers: map[string]*Header{}}
			s.sections[key] = section
			s.Sections = append(s.Sections, section)
			s.headers++
		}
		known := len(section.Headers)
		s.Cells += section.add(example, table)
		s.headers += len(section.Headers) - known
		for i, targets := range table.links {
			s.inquiry.collect(section.headers[header.Fold(table.headers[i].Name)], example.Title, targets)
		}
	}
}

// refersTo tells whether the page that was just added is among the Documents, or has become a header's example.
func (s *Survey) refersTo(document string, found pageSummary) bool {
	for _, table := range found.tables {
		for _, heading := range table.headers {
			if s.sections[header.Fold(table.section)].headers[header.Fold(heading.Name)].Example.Document == document {
				return true
			}
		}
	}
	return len(s.Documents) > 0 && s.Documents[len(s.Documents)-1] == document
}

// finish puts the biggest first. Headers of equal size stay in the order of their table.
func (s *Survey) finish() {
	s.listRelations()
	s.findFamilies()
	s.sortProposals()
	slices.SortStableFunc(s.Sections, func(a, b *Section) int { return cmp.Compare(b.Cells, a.Cells) })
	for _, section := range s.Sections {
		slices.SortStableFunc(section.Headers, func(a, b *Header) int { return cmp.Compare(b.Cells, a.Cells) })
		section.headers = nil
	}
	s.sections, s.groups, s.inquiry, s.proposals = nil, nil, nil, proposalPool{}
}

func (s *Survey) String() string {
	var found []string
	if s.OfDocuments && (s.Cells > 0 || s.Facts == 0) {
		found = append(found, message.Count(s.Tables, "table")+", "+message.Count(s.Rows, "row")+", "+message.Count(s.Cells, "cell"))
	} else if s.Cells > 0 || s.Facts == 0 {
		found = append(found, fmt.Sprintf("%s on %s, %s; %s on %s; %s in %s",
			message.Count(s.Tables, "table"), message.Count(s.PagesWithTables, "page"),
			message.Count(s.Rows, "row"), message.Count(s.Lists, "list"), message.Count(s.PagesWithLists, "page"),
			message.Count(s.Cells, "cell"), message.Count(len(s.Sections), "section")))
	}
	if s.Facts > 0 {
		found = append(found, message.Count(s.Facts, "fact")+", with "+message.Count(s.Relations, "relation")+" to map")
	}
	return s.Tally.String() + ": " + strings.Join(found, "; ")
}

// Stats is a snapshot of the statistics so far. It shares nothing with the survey, and its cost does not grow with the pages read.
func (s *Survey) Stats() *Stats { return s.census.stats(s.Tally, s.Total) }
