package extractor

import (
	"errors"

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
	if !run.IsRDF || e.mapping.OnlyStatements { // a search has no use for it
		return outputs.RecordRun(job.Dir, run)
	}
	selection := string(e.config.Job.Output) + " " + e.pages.Selection.Name()
	output := outputs.Output{Selection: selection, Path: report.Output, NoTables: report.Written == 0}
	return errors.Join(outputs.RecordRun(job.Dir, run), outputs.Record(job.Dir, output))
}
