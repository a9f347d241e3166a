package diskmap

import (
	"os"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// Temporary makes a file that lasts until drop is called.
func Temporary[Summary any](fill Filler[Summary]) (file *File[Summary], drop func(), err error) {
	data, err := atomicfile.Scratch()
	if err != nil {
		return nil, nil, err
	}
	drop = func() { dropScratch(data) }
	if file, err = fill.write(atomicfile.ScratchWriter(data), ""); err != nil {
		drop()
		return nil, nil, err
	}
	file.data = data
	return file, drop, nil
}

func dropScratch(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name()) // only Windows still has it
}
