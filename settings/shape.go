package settings

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/reshape"
)

// Shape says what the rows and columns of a section's tables are, where they are more than rows and properties.
type Shape struct {
	Subject string      // the header of the column that links to what each row describes
	Class   string      // of those things; optional
	Unpivot UnpivotRule // the columns that are points of one dimension
}

// Equal tells whether two shapes say the same.
func (s Shape) Equal(other Shape) bool {
	return s.Subject == other.Subject && s.Class == other.Class && slices.Equal(s.Unpivot, other.Unpivot)
}

// IsSubject tells whether a header is that of the subject column.
func (s Shape) IsSubject(header string) bool {
	return s.Subject != "" && fold(s.Subject) == fold(header)
}

// Apply reshapes a table. The subject is never unpivoted, and nor is a column whose header is skipped.
func (s Shape) Apply(table *Table, isSkipped func(key string) bool) *Table {
	return reshape.Unpivot(table, s.Unpivot, func(key string) bool { return s.IsSubject(key) || isSkipped(key) })
}

// ShapeEntry is a section's shape with its place.
type ShapeEntry struct {
	Section string
	Shape
	Line int // of its class
}

var shapeKeys = [...]string{"subject", "class", "unpivot"}

// shapeLines is a shape as a section of the file has it.
type shapeLines struct {
	Shape
	comments  [len(shapeKeys)]comments
	classLine int
}

func (p *parser) shape(s *shapeLines, name string, key, value *yaml.Node) (err error) {
	s.comments[slices.Index(shapeKeys[:], name)].add(p.comments.take(key.Line, lastLine(value)))
	switch name {
	case "subject":
		s.Subject, err = p.text(name, value)
	case "class":
		s.Class, err = p.text(name, value)
		s.classLine = key.Line
	default:
		s.Unpivot, err = p.texts(name, value)
	}
	return err
}

func (w *writer) shape(s *shapeLines) {
	for i, texts := range [...][]string{{s.Subject}, {s.Class}, s.Unpivot} {
		line := w.optional(4, shapeKeys[i], oneOrList(texts), s.comments[i])
		if shapeKeys[i] == "class" {
			s.classLine = line
		}
	}
}

// oneOrList writes a single text as itself, and several as a list. It leaves out empty ones, and gives "" for none.
func oneOrList(texts []string) string {
	return exactList(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }))
}

// exactList is oneOrList that keeps empty texts.
func exactList(texts []string) string {
	var written []string
	for _, text := range texts {
		written = append(written, flowScalar(text))
	}
	if len(written) > 1 {
		return "[" + strings.Join(written, ", ") + "]"
	}
	return strings.Join(written, "")
}
