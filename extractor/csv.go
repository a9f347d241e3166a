package extractor

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/output/tidy"
	"github.com/wikitab/wikitab/settings"
)

var errCSVStream = errors.New("CSV is a folder of files, which no stream can take; name a folder as the output")

// splitCSV makes the files of what the run has written.
func (r *run) splitCSV(ctx context.Context, spool *io.SectionReader, folder *guard.Folder) (err error) {
	r.report.csv, err = tidy.Write(ctx, spool, folder)
	return err
}

// csvWarnings names the steps that give neither rows nor statements.
func (e *Extractor) csvWarnings() (warnings []string) {
	for _, step := range e.config.Steps {
		if step != settings.Tables && step != settings.Lists {
			warnings = append(warnings, "CSV holds only tables, lists and their statements, and nothing of the step "+string(step)+".")
		}
	}
	return warnings
}

// MainFile is the output or, of a folder of CSV, its index. It is "" if nothing was written.
func (r *Report) MainFile() string {
	if r.Output == "" || !r.isFolder {
		return r.Output
	}
	return filepath.Join(r.Output, tidy.IndexFile)
}

func (r *Report) csvLines() (lines []string) {
	if r.csv.Files > 0 {
		rows, files := message.Count(r.csv.Rows, "row"), message.Count(r.csv.Files, "file")
		lines = append(lines, "CSV: "+rows+" in "+files+", which "+tidy.IndexFile+" lists")
	}
	if r.csv.OtherCells > 0 {
		lines = append(lines, message.Count(r.csv.OtherCells, "cell")+" of rare columns and kinds, in "+tidy.OtherCellsFile)
	}
	return lines
}
