package archive

import (
	"context"
	"iter"
	"sort"
	"sync"

	"github.com/klauspost/compress/snappy"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/diskmap"
)

// IndexVersion changes whenever an archive would get another index than before.
const IndexVersion = "4"

// index lists an archive's entries in the order of reading.
type index = diskmap.File[summary]

type summary struct {
	Documents int
	Points    []savedPoint // by offset
}

// savedPoint is an compress.Point whose window is a record of the index.
type savedPoint struct {
	Offset, Packed, Record int64
	Bit                    uint8
}

// FindIndex tells whether an earlier run has left the archive's index, and takes it.
func (a *Archive) FindIndex(place diskmap.Place) (found bool) {
	a.index, found = diskmap.Find[summary](place)
	return found
}

// Indexed tells whether the archive has its index.
func (a *Archive) Indexed() bool { return a.index != nil }

// MakeIndex reads the whole archive. Progress hears the share that is done, on any goroutine.
func (a *Archive) MakeIndex(ctx context.Context, place diskmap.Place, progress func(share float64)) (err error) {
	a.index, err = diskmap.Make(place, func(w *diskmap.Writer) (summary, error) {
		var all summary
		var mutex sync.Mutex
		err := a.format.scan(ctx, scanHooks{
			progress: progress,
			entry: func(entry Entry) error {
				mutex.Lock()
				defer mutex.Unlock()
				w.Add(entry.Encode())
				if entry.IsDocument() {
					all.Documents++
				}
				return w.Err()
			},
			point: func(point compress.Point) {
				mutex.Lock()
				defer mutex.Unlock()
				all.addPoint(w, point)
			},
		})
		return all, err
	})
	return err
}

func (s *summary) addPoint(w *diskmap.Writer, point compress.Point) {
	record := append([]byte{byte(restartPoint)}, snappy.Encode(nil, point.Window)...)
	s.Points = append(s.Points, savedPoint{point.Offset, point.Packed, w.Add(record), point.Bit})
}

// pointBefore is the index of the last point at or before an offset, or -1.
func (s *summary) pointBefore(offset int64) int {
	return sort.Search(len(s.Points), func(i int) bool { return s.Points[i].Offset > offset }) - 1
}

func (p savedPoint) load(from *index) (compress.Point, error) {
	record, err := from.At(p.Record)
	if err != nil || len(record) == 0 {
		return compress.Point{}, diskmap.ErrDamaged
	}
	window, err := snappy.Decode(nil, record[1:])
	if err != nil {
		return compress.Point{}, diskmap.ErrDamaged
	}
	return compress.Point{Offset: p.Offset, Packed: p.Packed, Bit: p.Bit, Window: window}, nil
}

// Documents counts the entries of the index that are documents.
func (a *Archive) Documents() int { return a.index.Summary.Documents }

// Entries yields those of the index, in the order of reading.
func (a *Archive) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for record, err := range a.index.Records() {
			if err != nil {
				yield(Entry{}, err)
				return
			}
			if (len(record) == 0 || Kind(record[0]) != restartPoint) && !yield(Decode(record)) {
				return
			}
		}
	}
}
