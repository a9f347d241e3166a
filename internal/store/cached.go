package store

import (
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/safefile"
)

// Place is where a file is kept from one run to the next.
type Place struct {
	Path  string // "" keeps it for this process only
	Stamp string // says what the file was made from; one with another stamp is made anew
}

// Find opens the file at a place, if there is one with that stamp.
func Find[Summary any](place Place) (*File[Summary], bool) {
	data, err := os.Open(place.Path)
	if err != nil {
		return nil, false
	}
	file, ok := readFooter[Summary](data, place.Stamp)
	if !ok {
		_ = data.Close()
	}
	return file, ok
}

// Make writes the file at a place. Where none can be created, a temporary one serves this process.
func Make[Summary any](place Place, fill Filler[Summary]) (*File[Summary], error) {
	out, err := safefile.Create(place.Path)
	if err != nil {
		file, _, err := Temporary(fill)
		return file, err
	}
	defer out.Discard()
	safefile.Sweep(filepath.Dir(place.Path))
	file, err := fill.write(out, place.Stamp)
	if err != nil {
		return nil, err
	}
	if err := out.Commit(); err != nil {
		return nil, err
	}
	file.data, err = os.Open(place.Path)
	return file, err
}
