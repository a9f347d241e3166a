package atomicfile

import (
	"hash/crc32"
	"io"
	"os"
)

// Mark is the size and checksum of a file's bytes, by which they can be checked later.
type Mark struct {
	Size int64
	Sum  uint32
}

func (m *Mark) add(data []byte) {
	m.Size += int64(len(data))
	m.Sum = crc32.Update(m.Sum, crc32.IEEETable, data)
}

// Mark is that of all that has been written.
func (f *File) Mark() Mark { return f.mark }

// MarkOf reads a whole file.
func MarkOf(path string) (Mark, error) {
	file, err := os.Open(path)
	if err != nil {
		return Mark{}, err
	}
	defer func() { _ = file.Close() }()
	return readMark(file)
}

func readMark(in io.Reader) (Mark, error) {
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, in)
	return Mark{size, sum.Sum32()}, err
}
