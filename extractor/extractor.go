// Package extractor turns the tables, lists and prose of pages into RDF, by the rules of a settings file or automatically.
package extractor

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Pages is what explorer.Open returns.
type Pages = runner.Pages

// Mapping says which property each section and column gets.
type Mapping struct {
	// Rules are a settings file's. Without them the mapping is automatic:
	// remembered rules and strong suggestions, and the rest under dbp:.
	Rules      *settings.Rules
	Dictionary *settings.Dictionary // of remembered rules, for the automatic mapping; may be nil
	Ontology   *ontology.Ontology   // nil means DBpedia's
	// Steps are the rules' unless they are given; without rules, tables.
	Steps   Steps
	NoCoref bool // in facts, pronouns and short names stay as they are written
	Linking Linking

	project *project // nil unless it comes from Open
}

// Extractor applies a mapping to the pages of one selection. Goroutines may share it.
type Extractor struct {
	pages              Pages
	rules              *settings.Rules
	steps              Steps
	finding            openie.Options
	linking            Linking
	project            *project
	chain              *step.Chain
	base               rdf.IRI // of documents
	collection, output rdf.IRI // of all jobs; of this one
	dictionary         *settings.Dictionary
	adviser            advice.Adviser
	resolved           sync.Map // of resolveKey to resolution, as names repeat on every page
}

// New makes an extractor for pages.
func New(pages Pages, mapping Mapping) *Extractor {
	steps := mapping.steps()
	pages.ReadLists, pages.ReadProse, pages.AllText = steps.Has(Lists), steps.Has(Facts) || steps.Has(Link), steps.Only(Link)
	if steps.Only(Facts) {
		pages.Check = relations.CheckPage
	}
	said := mapping.Rules.Output()
	if said.Style != (value.Style{}) {
		pages.Said = said.Style
	}
	collection := collectionNode(pages.Selection.Chapter, said.Base)
	e := &Extractor{
		project: mapping.project, chain: &step.Chain{}, base: baseOf(said.Base), collection: collection, output: under(collection, cmp.Or(said.Name, jobName(pages))),
		pages: pages, rules: mapping.Rules, dictionary: mapping.Dictionary, steps: steps, finding: openie.Options{NoCoref: mapping.NoCoref},
		adviser: advice.For(pages.Selection, mapping.Ontology, mapping.Dictionary), linking: mapping.Linking,
	}
	if e.project != nil {
		e.joinChain()
	}
	return e
}

func (e *Extractor) check() error {
	if err := e.checkIndex(); err != nil {
		return err
	}
	if e.uses(Facts) {
		return relations.CheckChapter(e.pages.Selection.Chapter)
	}
	return nil
}

type resolveKey struct {
	name    string
	chapter wiki.Chapter
}

type resolution struct {
	ontology.Resolved
	takesNamed bool
	err        error
}

func (e *Extractor) resolve(name string, chapter wiki.Chapter) (resolution, error) {
	key := resolveKey{name, chapter}
	known, ok := e.resolved.Load(key)
	if !ok {
		resolved, err := e.adviser.Ontology.Resolve(name, chapter)
		known, _ = e.resolved.LoadOrStore(key, resolution{resolved, e.adviser.Ontology.TakesNamed(resolved.Property), err})
	}
	return known.(resolution), known.(resolution).err
}

// Adopt checks a settings file before its extraction, and copies the user's decisions into the dictionary, which may be nil.
// Each fault and warning comes with its line. A nil ontology is DBpedia's.
func Adopt(file *settings.File, terms *ontology.Ontology, dictionary *settings.Dictionary) (warnings []string, err error) {
	if terms == nil {
		terms = ontology.Default()
	}
	var faults []error
	told := map[string]bool{}
	for entry := range file.Rules().All() {
		place := fmt.Sprintf("%s:%d: ", file.Path(), entry.Line)
		warning, err := CheckRule(entry.Rule, entry.Header == "", terms, file.Selection.Chapter)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s%w", place, err))
		} else if warning != "" && !told[warning] {
			told[warning] = true
			warnings = append(warnings, place+warning)
		}
	}
	for _, shape := range file.Rules().Shapes() {
		if _, err := terms.ResolveClass(shape.Class, file.Selection.Chapter); shape.Class != "" && err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", file.Path(), shape.Line, err))
		}
	}
	if len(faults) == 0 && dictionary != nil {
		if _, _, err := dictionary.Learn(file); err != nil {
			warnings = append(warnings, "Your rules were not remembered for later jobs: "+err.Error())
		} else if kept := dictionary.Conflicts(file); len(kept) > 0 {
			warnings = append(warnings, conflictWarning(file, kept))
		}
	}
	return warnings, errors.Join(faults...)
}

func conflictWarning(file *settings.File, kept []settings.Entry) string {
	first := kept[0]
	return fmt.Sprintf("This run follows %s, but later jobs keep %s that another job has taught, such as %s: %s. "+
		"To remember this file's: %s",
		file.Path(), message.Count(len(kept), "different rule"), cmp.Or(first.Header, first.Section), first.Rule,
		message.Command("wikitab", "rules", "import", file.Path()))
}

// CheckRule says why a rule cannot be used, or else what is surprising about it, if anything.
func CheckRule(rule settings.Rule, ofSection bool, terms *ontology.Ontology, chapter wiki.Chapter) (warning string, err error) {
	if rule.Link && ofSection {
		return "", errors.New("link is for a header, not for a section")
	}
	if rule.Unit != "" {
		if _, err := value.ParseUnit(rule.Unit); err != nil {
			return "", err
		}
	}
	if rule.Property == "" {
		return "", nil
	}
	resolved, err := terms.Resolve(rule.Property, chapter)
	switch {
	case err != nil:
		return "", err
	case resolved.Guessed:
		warning = fmt.Sprintf("%s is not in the ontology, so it is dbp:%s", rule.Property, strings.TrimPrefix(string(resolved.IRI), chapter.Properties()))
	case resolved.Unknown:
		warning = rule.Property + " is no property of the ontology that wikitab has; it is written as it stands"
	case ofSection && !linksRows(resolved):
		return fmt.Sprintf("%s takes a literal and cannot link to rows, so dbp:%s does",
			ontology.Qualified(resolved.IRI), sectionName(ontology.ShortName(resolved.IRI))), nil
	}
	if len(resolved.Near) > 0 {
		warning += " (did you mean " + strings.Join(resolved.Near, ", ") + "?)"
	}
	return warning, nil
}

func linksRows(r ontology.Resolved) bool { return r.Property == nil || r.Property.Object }

func sectionName(section string) string {
	if name := header.OwnName(section); name != "" {
		return name
	}
	return "section"
}

func ownProperty(chapter wiki.Chapter, name string) rdf.IRI {
	return rdf.IRI(chapter.Properties() + name)
}
