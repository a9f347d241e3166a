package report

import (
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Reason is why cells gave no triple, or not the one that the user may expect.
type Reason string

// The reasons.
const (
	NoSectionProperty Reason = "left out, as the section has no sectionProperty"
	NoRule            Reason = "left out, as the header has no property"
	Skipped           Reason = "skipped by a rule"
	Unconverted       Reason = "kept under dbp:, as the value does not fit the property's range or unit"
	NoUnit            Reason = "kept under dbp:, as the number has no unit; give the rule a `unit:`"
	NoSubject         Reason = "kept on a node for their row, as its subject cell is not one link that no other row has"
	NoSubjectColumn   Reason = "in tables where `subject` names no column"
	NotUnpivoted      Reason = "in tables where `unpivot` picks no column"
	Unlinked          Reason = "kept as text, as the index is not sure what they name"
	Ambiguous         Reason = "kept as text, as they can be read in two ways; " +
		"say which with `decimal: point|comma` or `dates: day-first|month-first` in the settings file (with --auto, name it by --settings)"
	NotOfRow Reason = "kept under dbp:, as the suggested property is for a thing and not for its row; " +
		"give the section a `subject`"
	Unfit      Reason = "of fields kept under the field's own name, as the value does not fit the property's range"
	Unmappable Reason = "left out by a step's mapping, as it can make no term of the value"
	Remembered Reason = "mapped by a rule that you made earlier (see `wikitab rules list`)"
)

// Reasons lists them in the order in which a summary gives them.
func Reasons() []Reason {
	return []Reason{
		NoSectionProperty, NoRule, Skipped, Unconverted, NoUnit, Ambiguous, Unfit, Unmappable, Unlinked,
		NotOfRow, NoSubject, NoSubjectColumn, NotUnpivoted, Remembered,
	}
}

// Omission is a place and the reason that holds there. An empty Header means the whole section.
type Omission struct {
	Reason          Reason
	Section, Header string
}

// Place names the section and header.
func (o Omission) Place() string {
	if o.Header == "" {
		return o.Section
	}
	return o.Section + " > " + o.Header
}

// LeftOut counts the cells of an omission.
type LeftOut struct {
	Omission
	Cells   int
	Example string
}

// OtherRow is a total, divider or note, which gives no row of the graph.
type OtherRow struct {
	Section string
	doc.OtherRow
}
