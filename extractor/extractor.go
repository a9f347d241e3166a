// Package extractor turns the tables, lists and prose of pages into RDF, by the rules of a settings file or automatically.
package extractor

import (
	"cmp"
	"context"
	"slices"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/correct"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/output/formats"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/link"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

type (
	// Pages is what explorer.Open returns.
	Pages = runner.Pages
	// Linking says how the link step, and the columns that ask for it, link names. The zero value has no index.
	Linking = link.Linking
	// Step is one kind of thing on a page that gives triples.
	Step = settings.Step
	// Steps is a choice of them.
	Steps = settings.Steps
	// Tally says how far a run is.
	Tally = runner.Tally
	// Triple is one statement of RDF.
	Triple = rdf.Triple
	// Encoder writes triples down.
	Encoder = rdf.Encoder
	// Documents are parsed pages, as the wizard keeps them for its previews.
	Documents = doc.Batch
	// Emitter hears what the steps make of documents.
	Emitter = emit.Emitter
)

// The built-in steps.
const (
	Tables = settings.Tables
	Lists  = settings.Lists
	Facts  = settings.Facts
	Link   = settings.Link
)

// Mapping says which property each section and column gets.
type Mapping struct {
	// Rules are a settings file's. Without them the mapping is automatic:
	// remembered rules and strong suggestions, and the rest under dbp:.
	Rules *settings.Rules
	// Recipes come before those of the Rules, and in the automatic mapping before the built-in ones.
	Recipes    []settings.Recipe
	Dictionary *settings.Dictionary // of remembered rules, for the automatic mapping; may be nil
	Ontology   *ontology.Ontology   // nil means DBpedia's
	// Steps are the rules' unless they are given; without rules, tables.
	Steps      Steps
	NoSteps    bool // none runs, as the formats that print tables need none
	NoCoref    bool // in facts, pronouns and short names stay as they are written
	NoPatterns bool // facts give no statements, unless a rule maps their relation
	Linking    Linking
	// Corrections are those of the Rules unless they are given. They also apply in the automatic mapping.
	Corrections []settings.Correction
	// OnlyStatements leaves out every triple that is not about a resource: rows, tables and the description.
	OnlyStatements bool

	Warnings []string // about the settings file; they come first in each run's report and log

	project *registry.Project // nil unless it comes from Open
}

func (m Mapping) steps() Steps {
	if len(m.Steps) > 0 || m.NoSteps {
		return m.Steps
	}
	steps, areNamed := registry.Default(), false
	if m.Rules != nil {
		steps, areNamed = m.Rules.Steps(), len(m.Rules.File().Steps) > 0
	}
	if !areNamed && !steps.Has(Lists) && settings.ReadLists(m.Recipes) {
		steps = append(steps, Lists)
	}
	return steps
}

// book has the built-in recipes only for the automatic mapping, so that a settings file gains no statements unasked.
func (m Mapping) book(terms *ontology.Ontology) *say.Book {
	book := &say.Book{Terms: terms, Own: settings.MergeRecipes(m.Recipes, m.Rules.Recipes())}
	if m.Rules == nil {
		book.BuiltIn, book.Infers = recipes.BuiltIn, true
	}
	return book
}

// hasRecipesOf is true if two mappings would make the same book. Snapshots of rules share their recipes until one is changed.
func (m Mapping) hasRecipesOf(other Mapping) bool {
	isShared := func(a, b []settings.Recipe) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
	isAlike := m.Ontology == other.Ontology && (m.Rules == nil) == (other.Rules == nil)
	return isAlike && isShared(m.Recipes, other.Recipes) && isShared(m.Rules.Recipes(), other.Rules.Recipes())
}

// Extractor applies a mapping to the pages of one selection. Goroutines may share it.
type Extractor struct {
	pages    Pages
	mapping  Mapping
	config   *registry.Config
	pipeline *step.Pipeline
}

// New makes an extractor for pages.
func New(pages Pages, mapping Mapping) *Extractor { return (*Extractor)(nil).Anew(pages, mapping) }

// Anew is New for a program that tries one mapping after another: if only rules have changed, it does not compile e's recipes again.
// e may be nil.
func (e *Extractor) Anew(pages Pages, mapping Mapping) *Extractor {
	output := mapping.Rules.Output()
	job := node.NewJob(pages.Selection.Chapter, output.Base, cmp.Or(output.Name, jobName(pages)))
	job.Wiki = pages.Wiki
	if pages.Source != nil {
		job.Redirect = pages.Target
	}
	adviser := advice.For(pages.Selection, mapping.Ontology, mapping.Dictionary)
	var book *say.Book
	if e != nil && e.mapping.hasRecipesOf(mapping) {
		book = e.config.Recipes
	} else {
		book = mapping.book(adviser.Ontology)
	}
	config := &registry.Config{
		Steps:   mapping.steps(),
		Mapper:  &fit.Mapper{Rules: mapping.Rules, Adviser: adviser},
		Recipes: book,
		Linking: mapping.Linking,
		Facts:   openie.Options{NoCoref: mapping.NoCoref, NoPatterns: mapping.NoPatterns},
		Project: mapping.project,
		Job:     job,

		OnlyStatements: mapping.OnlyStatements,
	}
	pipeline := config.Pipeline()
	pipeline.Corrections = correct.NewSet(mapping.corrections())
	pipeline.StoredBatch = func(name string) store.Batch {
		batches := pages.Batches()
		return batches[slices.IndexFunc(batches, func(b *dataset.Batch) bool { return b.Name == name })].Batch
	}
	if len(pages.Selection.Files) > 0 { // the store knows results by a dataset's batch or an article's title
		pipeline.Store = nil
	}
	needs := pipeline.Needs()
	pages.OnlyProse = needs.Prose && !slices.ContainsFunc(pipeline.Entries, func(e step.Entry) bool { return !e.ReadsOnlyProse() })
	pages.ReadLists, pages.ReadProse, pages.AllText = needs.Lists, needs.Prose, needs.AllText
	pages.ReadAbout = needs.About
	pages.KeepSource, pages.Check = needs.Source, needs.Check
	pages.Style = cmp.Or(output.Style, pages.Style)
	return &Extractor{pages: pages, mapping: mapping, config: config, pipeline: pipeline}
}

// lacksProject tells whether the rules name own steps or RML mappings, and do not come from Open.
func (m Mapping) lacksProject() bool {
	if m.project != nil || m.Rules == nil {
		return false
	}
	hasEntries := len(m.Steps) == 0 && len(m.Rules.File().StepEntries) > 0
	return hasEntries || slices.ContainsFunc(m.steps(), registry.IsOwn)
}

// ready checks the job. If it lacks its project, it opens that for one run, which done ends.
func (e *Extractor) ready(ctx context.Context) (opened *Extractor, done func(), err error) {
	mapping := e.mapping
	if _, err := say.Check(e.config.Recipes.Own, e.config.Recipes.Terms, e.pages.Selection.Chapter); err != nil {
		return nil, nil, err
	}
	if !mapping.lacksProject() {
		return e, func() {}, e.config.Check()
	}
	if err := mapping.openProject(ctx, mapping.Rules.File(), Opening{}); err != nil {
		return nil, nil, err
	}
	mapping.Warnings = slices.Concat(mapping.Warnings, mapping.project.Warnings)
	opened = New(e.pages, mapping)
	if err := opened.config.Check(); err != nil {
		mapping.project.Close()
		return nil, nil, err
	}
	return opened, mapping.project.Close, nil
}

// Encoder writes triples as a run does, in one of the formats of RDF.
func (e *Extractor) Encoder(format Format) *Encoder {
	prefixes := slices.Concat(ontology.Prefixes(e.pages.Selection.Chapter), []rdf.Prefix{formats.VoIDPrefix}, e.config.Prefixes())
	if len(e.mapping.corrections()) > 0 {
		prefixes = append(prefixes, rdf.Prefix{Name: "correction", Namespace: rdf.Correction})
	}
	return rdf.NewEncoder(rdf.Format(format), prefixes, e.config.Graph(settings.Provenance))
}

// Triples gives all that the steps make of some documents, and tells the emitter of it. Own steps run only by Open or Load.
func (e *Extractor) Triples(ctx context.Context, documents Documents, emitter Emitter) (triples []Triple) {
	out := e.pipeline.Run(ctx, documents, emitter, nil)
	for _, made := range out.Steps {
		triples = append(triples, made.Statements.Triples...)
	}
	return append(triples, out.Triples...)
}
