package extractor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/link"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Opening is what a settings file needs beside itself.
type Opening struct {
	Ontology      *ontology.Ontology   // with the file's vocabularies; nil means DBpedia's
	Dictionary    *settings.Dictionary // learns the user's decisions; may be nil
	RecipeFiles   []string             // whose recipes come before the file's
	Steps         []string             // in place of the file's
	Consent       settings.Consent     // to the file's programs, and to links that lead out of its folder
	ConfigDir     string               // short for that of Consent
	AllowPrograms bool                 // short for settings.AllowPrograms in Consent
	NoStore       bool                 // no result is kept, and none reused
}

// StepsError is a fault in Opening.Steps.
type StepsError = registry.StepsError

// ErrNotAllowed says that a settings file asks for something that the user has not allowed.
var ErrNotAllowed = settings.ErrNotAllowed

// Open checks a settings file, and prepares all that it names: its index, modules, programs and mappings.
// The mapping must be closed.
func Open(ctx context.Context, file *settings.File, opening Opening) (m Mapping, warnings []string, err error) {
	m = Mapping{Rules: file.Rules(), Ontology: opening.Ontology}
	if warnings, err = Adopt(file, m.Ontology, opening.Dictionary); err != nil {
		return m, nil, err
	}
	more, err := m.openRecipes(file, opening.RecipeFiles)
	if err != nil {
		return m, nil, err
	}
	warnings = append(warnings, more...)
	if m.Linking, err = OpenLinking(file.Index); err != nil {
		return m, nil, err
	}
	if err := m.openProject(ctx, file, opening); err != nil {
		m.Close()
		return m, warnings, err
	}
	return m, append(warnings, m.project.Warnings...), nil
}

// openRecipes puts the given files' recipes first, then the settings file's own, and then those of the files that it names.
func (m *Mapping) openRecipes(file *settings.File, paths []string) (warnings []string, err error) {
	chapter := file.Selection.Chapter
	given, warnings, err := OpenRecipes(paths, m.Ontology, chapter)
	if err != nil {
		return nil, err
	}
	for i := range given {
		given[i].Preferred = true
	}
	named, more, err := OpenRecipes(file.RecipeFiles, m.Ontology, chapter)
	m.Recipes = settings.MergeRecipes(given, file.Recipes(), named)
	return append(warnings, more...), err
}

// OpenRecipes reads and checks files of recipes. Each fault and warning comes with its line. A nil ontology is DBpedia's.
func OpenRecipes(paths []string, terms *ontology.Ontology, chapter settings.Chapter) (_ []settings.Recipe, warnings []string, _ error) {
	loaded, err := settings.LoadRecipes(paths...)
	if err != nil || len(loaded) == 0 {
		return nil, nil, err
	}
	if terms == nil {
		terms = ontology.Default()
	}
	warnings, err = say.Check(loaded, terms, chapter)
	return loaded, warnings, err
}

func (m *Mapping) openProject(ctx context.Context, file *settings.File, opening Opening) (err error) {
	if m.Ontology == nil {
		m.Ontology = ontology.Default()
	}
	gate := opening.Consent
	gate.ConfigDir = cmp.Or(gate.ConfigDir, opening.ConfigDir)
	if opening.AllowPrograms {
		gate.Allowed = append(slices.Clone(gate.Allowed), settings.AllowPrograms)
	}
	m.project, err = registry.Open(ctx, file, registry.Options{
		Ontology: m.Ontology, Linking: m.Linking, Listed: m.steps(), Asked: opening.Steps, Consent: gate, NoStore: opening.NoStore,
	})
	if err == nil {
		m.Steps = m.project.Chosen
	}
	return err
}

// Close ends the programs, and the use of the index and the store.
func (m Mapping) Close() {
	m.Linking.Close()
	m.project.Close()
}

// StepFiles lists the files and folders that the user's own steps read. Some may not exist.
func (m Mapping) StepFiles() []string {
	if m.project == nil {
		return nil
	}
	return m.project.Files
}

// OpenLinking opens the index at a path, or none if that is "".
func OpenLinking(path string) (Linking, error) { return link.Open(path) }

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
		warning, err := fit.CheckRule(entry.Rule, entry.Header == "", terms, file.Selection.Chapter)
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
	more, err := say.Check(file.Recipes(), terms, file.Selection.Chapter)
	warnings = append(warnings, more...)
	if err != nil {
		faults = append(faults, err)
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
