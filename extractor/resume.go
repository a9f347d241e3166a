package extractor

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// fingerprint is what must be the same for a run to go on from an earlier one.
func (e *Extractor) fingerprint() resumable.Recipe {
	var rules, remembered []string
	if e.mapping.Rules != nil {
		rules = digests(slices.Collect(e.mapping.Rules.All()))
		for _, entry := range e.mapping.Rules.Shapes() {
			entry.Line = 0
			rules = append(rules, digest.Of(entry))
		}
		slices.Sort(rules)
	} else if e.mapping.Dictionary != nil {
		remembered = digests(e.mapping.Dictionary.Entries())
	}
	recipes := make([]settings.Recipe, len(e.config.Recipes.Own))
	for i, own := range e.config.Recipes.Own {
		recipes[i] = own.Unplaced()
	}
	var corrections []settings.Correction
	for _, c := range e.mapping.corrections() {
		corrections = append(corrections, c.Unplaced())
	}
	terms := "" // the built-in ontology changes only with the program
	if own := e.config.Mapper.Adviser.Ontology; own != ontology.Default() {
		terms = own.Index()
	}
	return resumable.Recipe{
		"the corrections":      digest.Of(corrections),
		"the recipes":          digest.Of(recipes),
		"--only":               digest.Of(e.mapping.OnlyStatements),
		"the settings":         digest.Of(rules) + digest.Of(e.mapping.Rules.Output()) + digest.Of(e.pages.Style),
		"the remembered rules": digest.Of(remembered),
		"the steps":            digest.Of(e.config.Steps) + e.mapping.project.Version(),
		"--no-coref":           digest.Of(e.config.Facts),
		"the linking":          e.mapping.Linking.Version(),
		"the ontology":         digest.Of(terms),
	}
}

// digests leaves out where the rules stand, which a new comment changes. It never gives nil.
func digests(entries []settings.Entry) []string {
	all := make([]string, len(entries))
	for i, entry := range entries {
		entry.Line = 0
		all[i] = digest.Of(entry)
	}
	return all
}
