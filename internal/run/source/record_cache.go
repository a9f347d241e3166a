package source

import (
	"os"
	"sync"

	"github.com/klauspost/compress/snappy"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// recordCache keeps copies of records in a temporary file, by their documents' names.
// It only saves time: a record that it fails to keep is read from its archive again.
type recordCache struct {
	mutex  sync.Mutex
	file   *os.File
	end    int64
	places map[string][2]int64
}

func (s *recordCache) put(name string, record []byte) {
	packed := snappy.Encode(nil, record)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.file == nil {
		file, err := atomicfile.Scratch()
		if err != nil {
			return
		}
		s.file, s.places = file, map[string][2]int64{}
	}
	if _, err := s.file.WriteAt(packed, s.end); err == nil {
		s.places[name] = [2]int64{s.end, int64(len(packed))}
		s.end += int64(len(packed))
	}
}

func (s *recordCache) get(name string, buf []byte) ([]byte, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	place, ok := s.places[name]
	if !ok {
		return nil, false
	}
	packed := make([]byte, place[1])
	if _, err := s.file.ReadAt(packed, place[0]); err != nil {
		return nil, false
	}
	record, err := snappy.Decode(buf[:cap(buf)], packed)
	return record, err == nil
}
