package diskmap

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// Place is where a file is kept from one run to the next. Such a file is sealed.
type Place struct {
	Path  string // "" keeps it for this process only
	Stamp string // says what the file was made from; one with another stamp is made anew
}

// Find opens the file at a place, if there is a sound one with that stamp. A large file is checked as it is read:
// damage then gives ErrDamaged and removes the file, so that the next run makes it anew.
func Find[Summary any](place Place) (*File[Summary], bool) {
	data, err := os.Open(place.Path)
	if err != nil {
		return nil, false
	}
	file, ok := readCached[Summary](data, place.Stamp)
	if !ok {
		_ = data.Close()
		return nil, false
	}
	return file, true
}

func readCached[Summary any](data *os.File, stamp string) (*File[Summary], bool) {
	info, err := data.Stat()
	if err != nil {
		return nil, false
	}
	seal, ok := readSeal(data, info.Size())
	if !ok {
		return nil, false
	}
	return readFooter[Summary](cachedFile{data, seal}, int64(seal.size), stamp)
}

// cachedFile reads a sealed file's body, and removes the file if that is damaged.
type cachedFile struct {
	file *os.File
	seal *seal
}

func (f cachedFile) ReadAt(buf []byte, offset int64) (int, error) {
	n, err := f.seal.ReadAt(buf, offset)
	if errors.Is(err, ErrDamaged) {
		_ = f.file.Close() // Windows cannot remove an open file
		_ = os.Remove(f.file.Name())
	}
	return n, err
}

// Make writes the file at a place. Where none can be created, a temporary one serves this process.
func Make[Summary any](place Place, fill Filler[Summary]) (*File[Summary], error) {
	out, err := atomicfile.Create(place.Path)
	if err != nil {
		file, _, err := Temporary(fill)
		return file, err
	}
	defer out.Discard()
	atomicfile.Sweep(filepath.Dir(place.Path))
	sealed := &sealer{out: out}
	if _, err := fill.write(sealed, place.Stamp); err != nil {
		return nil, err
	}
	if err := sealed.finish(Layout{}); err != nil {
		return nil, err
	}
	if err := out.Commit(); err != nil {
		return nil, err
	}
	file, ok := Find[Summary](place)
	if !ok {
		return nil, ErrDamaged
	}
	return file, nil
}
