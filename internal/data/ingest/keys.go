package ingest

import (
	"fmt"
	"hash/maphash"

	"github.com/wikitab/wikitab/internal/model/record"
)

// keyPlaces finds a key that names two documents of one job. The store would keep only the later one.
type keyPlaces struct {
	places map[uint64]keyPlace // by a hash of the dataset and the key
	files  []string            // that have ended; "" for one that was not added
	open   string              // the file that is being read
}

type keyPlace struct{ file, line int32 }

var keySeed = maphash.MakeSeed()

func (k *keyPlaces) note(dataset, field string, read record.Record) error {
	if k.places == nil {
		k.places = map[uint64]keyPlace{}
	}
	k.open = read.File
	key := maphash.Comparable(keySeed, [2]string{dataset, read.ID})
	if place, isRepeated := k.places[key]; isRepeated {
		first := record.Record{File: k.open, Line: int(place.line)}
		if int(place.file) < len(k.files) {
			first.File = k.files[place.file]
		}
		if first.File != "" {
			return fmt.Errorf("the %s %.100q names two documents%s and%s, so nothing of %s was added; --id needs a key that is unique",
				field, read.ID, first.Place(), read.Place(), read.File)
		}
	}
	k.places[key] = keyPlace{int32(len(k.files)), int32(read.Line)}
	return nil
}

func (k *keyPlaces) endFile(wasAdded bool) {
	if !wasAdded {
		k.open = ""
	}
	k.files = append(k.files, k.open)
}
