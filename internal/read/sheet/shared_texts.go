package sheet

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

const (
	textsInMemory = 8 << 20
	maxTexts      = 20_000_000
	maxTextsSize  = 2 << 30
)

// sharedTexts is the list of strings that a workbook's cells refer to. It grows with the rows, so only its start is
// kept in memory. That has the strings that are used most, as the list is in order of first use.
type sharedTexts struct {
	files  *scratch
	ends   []uint32
	size   int64
	start  strings.Builder
	file   *os.File // the rest
	writer *bufio.Writer
}

func (s *sharedTexts) add(text string) (err error) {
	text = tidy(text)
	s.size += int64(len(text))
	if s.size > maxTextsSize || len(s.ends) == maxTexts {
		return fmt.Errorf("the workbook is past the limit of %d million texts or %d GB of them", maxTexts/1_000_000, maxTextsSize>>30)
	}
	s.ends = append(s.ends, uint32(s.size))
	if s.size <= textsInMemory {
		s.start.WriteString(text)
		return nil
	}
	if s.file == nil {
		if s.file, err = s.files.create(); err != nil {
			return err
		}
		s.writer = bufio.NewWriterSize(atomicfile.ScratchWriter(s.file), 64<<10)
	}
	_, err = s.writer.WriteString(text)
	return err
}

func (s *sharedTexts) get(index int) (string, error) {
	if index < 0 || index >= len(s.ends) {
		return "", damaged(errors.New("a cell's text is missing"))
	}
	from, to := uint32(0), s.ends[index]
	if index > 0 {
		from = s.ends[index-1]
	}
	if to <= textsInMemory {
		return s.start.String()[from:to], nil
	}
	if err := s.writer.Flush(); err != nil {
		return "", err
	}
	text := make([]byte, to-from)
	_, err := s.file.ReadAt(text, int64(from)-int64(s.start.Len()))
	return string(text), err
}
