package store

import (
	"os"

	"github.com/wikitab/wikitab/internal/safefile"
)

// Temporary makes a file that lasts until drop is called.
func Temporary[Summary any](fill Filler[Summary]) (file *File[Summary], drop func(), err error) {
	data, err := safefile.Scratch()
	if err != nil {
		return nil, nil, err
	}
	drop = func() {
		_ = data.Close()
		_ = os.Remove(data.Name()) // only Windows still has it
	}
	if file, err = fill.write(safefile.ScratchWriter(data), ""); err != nil {
		drop()
		return nil, nil, err
	}
	file.data = data
	return file, drop, nil
}
