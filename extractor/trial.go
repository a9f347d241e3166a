package extractor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/settings"
)

// trial says why a run has read less than its job does, or gives "". Such an output must not replace a whole one.
func (e *Extractor) trial(report *Report) string {
	limit := e.pages.Selection.Limit
	if e.readsOtherPages() {
		if e.pages.Selection.Single != "" || e.namesItsTargets() {
			return "other pages than those of its settings file"
		}
	} else if own := e.ownSelection().Limit; own > 0 && limit >= own {
		return ""
	}
	return report.LimitReached(limit)
}

// extent also names the limits that are the job's own. They make a trial only where a larger run has been published.
func (e *Extractor) extent(report *Report) outputs.Extent {
	documents := max(e.pages.Len(), report.Done())
	var limits []string
	if limit := e.pages.Selection.Limit; limit > 0 && documents >= limit {
		limits = append(limits, "a limit of "+strconv.Itoa(limit))
	}
	for _, batch := range e.pages.Batches() {
		if batch.Limit > 0 {
			limits = append(limits, fmt.Sprintf("the dataset %s limited to %d", batch.Dataset, batch.Limit))
		}
	}
	return outputs.Extent{Documents: documents, Limits: strings.Join(slices.Compact(limits), " and ")}
}

// readsOtherPages tells whether flags have overruled the settings file's selection.
func (e *Extractor) readsOtherPages() bool {
	own := e.ownSelection()
	if own.IsEmpty() {
		return false
	}
	if own.Topic != "" {
		topic, _, _ := e.config.Mapper.Adviser.Ontology.Topic(own.Topic) // spelled as the run's is
		own.Topic = cmp.Or(topic, own.Topic)
	}
	return !own.Same(e.pages.Selection)
}

// skippedSteps lists the steps of the settings file that the run leaves out.
func (e *Extractor) skippedSteps() string {
	if e.mapping.project == nil {
		return ""
	}
	return strings.Join(e.mapping.project.Skipped(e.mapping.Rules.Steps(), e.config.Steps).Names(), ", ")
}

// ownSelection is the settings file's, or else empty.
func (e *Extractor) ownSelection() settings.Selection {
	if e.mapping.project == nil {
		return settings.Selection{}
	}
	return e.mapping.project.File.Selection
}

// namesItsTargets tells whether any selection goes to the same graphs or sinks.
func (e *Extractor) namesItsTargets() bool {
	file := e.mapping.project.File
	namesGraph := slices.ContainsFunc(file.StepEntries, func(entry settings.StepEntry) bool { return entry.Graph != "" })
	return namesGraph || file.Name != "" || len(file.Sinks) > 0
}
