package resumable

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/guard"
)

// Split makes a folder of files of all that a run has written, which it may read more than once.
// So a run to many files has one stream, and can go on from a checkpoint as any other.
type Split func(ctx context.Context, written *io.SectionReader, folder *guard.Folder) error

// streamName is where that stream seems to go. It never gets the name.
const streamName = ".wikitab-stream"

// split comes before the checkpoint is forgotten, so that a failure here does not cost the run.
func (w *writer) split(ctx context.Context) (err error) {
	output := w.Output
	if output.Path == "" {
		named := w.run.Path(w.Kind, w.Extension)
		output.Path = guard.FreeName(strings.TrimSuffix(named, filepath.Ext(named)) + "_" + w.Extension)
	}
	folder, err := output.OpenFolder()
	if err != nil {
		return err
	}
	err = w.Split(ctx, w.file.Written(), folder)
	if err == nil {
		err = folder.Finish()
	}
	if err != nil {
		folder.Discard()
		return err
	}
	w.folder = folder
	return nil
}
