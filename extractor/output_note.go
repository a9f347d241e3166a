package extractor

import (
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/base/outputs"
)

// noteOutput tells searching and publishing of a finished file, and of the job whose it is.
func (e *Extractor) noteOutput(job Job, report *Report) error {
	run := outputs.Run{
		Path:        report.MainFile(),
		IsRDF:       job.Format.isRDF(),
		Trial:       e.trial(report),
		Extent:      e.extent(report),
		IsOverruled: e.readsOtherPages() || e.mapping.OnlyStatements,
		Origins:     e.pages.Selection.Origins(job.Dir),
		Steps:       e.config.Steps.Names(),
		IsNamed:     e.mapping.Rules.Output().Name != "",
	}
	if e.mapping.project != nil {
		run.Settings, run.Selects = e.mapping.project.File.Path(), e.ownSelection().Origins(job.Dir)
	}
	if !run.IsRDF || e.mapping.OnlyStatements {
		run.IsUnsearched = len(e.pages.Selection.Datasets) == 0 // whose documents are searched in the store
		return outputs.RecordRun(job.Dir, run)
	}
	selection := string(e.config.Job.Output) + " " + e.pages.Selection.Name()
	if steps := e.config.Steps; steps.Has(Facts) && !steps.Has(Tables) && !steps.Has(Lists) {
		selection += " facts" // which are searched beside the selection's rows
	}
	output := outputs.Output{Selection: selection, Path: report.Output, Job: e.jobNote(job)}
	output.Job.HasSheetStatements = report.Statements > 0 && len(output.Job.Datasets) > 0
	output.HasNoFindings = report.Written+report.Facts == 0 && !output.Job.HasSheetStatements
	return errors.Join(outputs.RecordRun(job.Dir, run), outputs.Record(job.Dir, output))
}

// jobNote lets the first search read the pages again, so that the run need not keep their rows for it.
func (e *Extractor) jobNote(job Job) *outputs.Job {
	chosen := e.pages.Selection
	note := &outputs.Job{
		Chapter: string(chosen.Chapter), Topic: chosen.Topic, Limit: chosen.Limit,
		Pages: chosen.Pages, Files: chosen.Files, Datasets: chosen.Datasets,
		Wiki: e.pages.Wiki, Steps: e.config.Steps.Names(), IsAuto: e.mapping.Rules == nil, Vocabularies: job.Vocabularies,
	}
	if chosen.ByTitle() {
		note.Titles = e.pages.Titles()
	}
	if e.mapping.Rules != nil {
		note.Settings = e.mapping.Rules.File().Path()
	} else if len(e.mapping.Corrections) > 0 {
		note.Settings = e.mapping.Corrections[0].Path
	}
	for _, recipe := range e.mapping.Recipes {
		if recipe.Path != "" && !slices.Contains(note.Recipes, recipe.Path) {
			note.Recipes = append(note.Recipes, recipe.Path)
		}
	}
	if index := e.mapping.Linking.Index; index != nil {
		note.Index = index.Path()
	}
	return note
}
