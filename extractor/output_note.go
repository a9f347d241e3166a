package extractor

import (
	"errors"

	"github.com/wikitab/wikitab/internal/base/outputs"
)

// noteOutput tells searching and publishing of a finished file, and of the job whose it is.
func (e *Extractor) noteOutput(job Job, report *Report) error {
	run := outputs.Run{
		Path:    report.Output,
		IsRDF:   job.Format.isRDF(),
		Trial:   e.trial(report),
		Origins: e.pages.Selection.Origins(job.Dir),
		Steps:   e.steps.Names(),
		IsNamed: e.rules.Output().Name != "",
	}
	if e.project != nil {
		run.Settings, run.Selects = e.project.file.Path(), e.project.selection().Origins(job.Dir)
	}
	if !run.IsRDF {
		return outputs.RecordRun(job.Dir, run)
	}
	selection := string(e.output) + " " + e.pages.Selection.Name()
	output := outputs.Output{Selection: selection, Path: report.Output, NoTables: report.Written == 0}
	return errors.Join(outputs.RecordRun(job.Dir, run), outputs.Record(job.Dir, output))
}
