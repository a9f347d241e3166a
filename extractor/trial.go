package extractor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/settings"
)

// trial says why a run has read less than its job does, or gives "". Such an output must not replace a whole one.
func (e *Extractor) trial(report *Report) string {
	limit := e.pages.Selection.Limit
	if e.readsOtherPages() {
		if e.pages.Selection.Single != "" || e.project.namesItsTargets() {
			return "other pages than those of its settings file"
		}
	} else if own := e.project.selection().Limit; own > 0 && limit >= own {
		return ""
	}
	if limit > 0 && report.Done() >= limit {
		return "--limit " + strconv.Itoa(limit)
	}
	return ""
}

// readsOtherPages tells whether flags have overruled the settings file's selection.
func (e *Extractor) readsOtherPages() bool {
	own := e.project.selection()
	if own.IsEmpty() {
		return false
	}
	if own.Topic != "" {
		topic, _, _ := e.adviser.Ontology.Topic(own.Topic) // spelled as the run's is
		own.Topic = cmp.Or(topic, own.Topic)
	}
	return !own.Same(e.pages.Selection)
}

// skippedSteps lists the steps of the settings file that the run leaves out.
func (e *Extractor) skippedSteps() string {
	if e.project == nil {
		return ""
	}
	modules, _ := filepath.Glob(filepath.Join(e.project.dir(), "modules", "em_*.star"))
	skipped := slices.DeleteFunc(slices.Clone(e.rules.Steps()), func(step Step) bool {
		return e.steps.Has(step) || step == settings.Modules && len(modules) == 0
	})
	return strings.Join(skipped.Names(), ", ")
}

// selection is the settings file's. A nil project has an empty one.
func (p *project) selection() selection.Selection {
	if p == nil {
		return selection.Selection{}
	}
	return p.file.Selection
}

// namesItsTargets tells whether any selection goes to the same graphs or sinks.
func (p *project) namesItsTargets() bool {
	namesGraph := slices.ContainsFunc(p.file.StepEntries, func(e settings.StepEntry) bool { return e.Graph != "" })
	return namesGraph || p.file.Name != "" || len(p.file.Sinks) > 0
}
