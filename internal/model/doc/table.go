package doc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Table is a clean table: named columns, rows of data, and the rows that are something else.
type Table struct {
	Section      Section
	Title        string
	TitleLink    string // the article that the title links to, if one link covers nearly all of it
	TitleMention string // that of its only link, even among other words
	Columns      []Column
	Rows         []Row
	Other        []OtherRow
	Points       *Table // of an unpivoted table: one column, with a row for each point
	Form         Form
	OfSheet      Sheet // of the form SheetForm

	Reshaped     Reshaping // "" if the page lays it out as it is
	Untransposed *Table    // of a transposed table: as the page lays it out

	IsLegend  bool         // it is a legend of other tables
	Corrected []Correction // where the user has made it differ from the page, in the order of the rows
}

// Correction is a cell that the user has replaced, or a row that the user has dropped.
type Correction struct {
	Row, Column int   // in the corrected table
	Was, Now    *Cell // of a dropped row: all its texts, and nil
}

// DroppedRow is the Row of a Correction that has dropped one.
const DroppedRow = -1

// Reshaping is how a table was split or turned when it was read.
type Reshaping string

// The reshapings.
const (
	Split      Reshaping = "split"      // it is one of several that the page has in one grid
	Stacked    Reshaping = "stacked"    // its rows stood side by side
	Transposed Reshaping = "transposed" // its headers ran down the side
	Unwrapped  Reshaping = "unwrapped"  // its columns were wrapped over several lines
)

// Form is what a table was made of.
type Form uint8

// The forms.
const (
	GridForm  Form = iota // a table of HTML
	ListForm              // a list, with an item a row and a part of the item a column
	SheetForm             // some rows of a spreadsheet
)

// IsList tells whether the table was made of a list.
func (t *Table) IsList() bool { return t.Form == ListForm }

// IsSheet tells whether the table is rows of a spreadsheet.
func (t *Table) IsSheet() bool { return t.Form == SheetForm }

// Column is a column's name.
type Column struct {
	Header string   // its header rows, joined with " / "
	Key    string   // the name that rules know it by: unique in its table, and never blank
	Hints  []string // what its header's abbreviations and links stand for, and what the page's legends say of it

	// FormerKey is the key that the column had before it was named by its neighbours or its table was reshaped;
	// else "". A rule for that key still holds, unless Key has one.
	FormerKey string

	Lowest *Cell           // of its header cells
	Holds  lang.ColumnName // what the table's layout shows it to be, where the page has no name for it

	// Measure is the name that rules know an unpivoted column by, and "" for any other. Point is its row in Table.Points.
	Measure string
	Point   int
}

// Cell is a part of the header as a value, with its link if it is the lowest header cell.
func (c Column) Cell(part string) *Cell {
	if c.Lowest != nil && header.OneLine(c.Lowest.Text) == part {
		return &Cell{Text: part, Links: c.Lowest.Links, Mark: c.Lowest.Mark}
	}
	return &Cell{Text: part}
}

// Row is a row of data. A cell that spans is the same *Cell in each of its places, and none is nil.
type Row struct {
	Cells []*Cell
	Group *Cell // the divider above the row, or nil
	Note  *Cell // the line under the row that describes it, or nil
	Mark  *Cell // what its colours, bold type and signs mean, one a line; or nil

	// Renames has what the divider above calls the upper headers, by their texts, where it calls them something else.
	Renames map[string]*Cell
}

// OtherRow is a row that is no data.
type OtherRow struct {
	Kind  Kind
	Cells []string
}

// String gives the row's texts, each once.
func (r OtherRow) String() string {
	texts := slices.DeleteFunc(slices.Compact(slices.Clone(r.Cells)), func(text string) bool { return text == "" })
	return strings.Join(texts, " | ")
}

// Beside is a column that a table has besides its own, made of rows that belong to other rows.
type Beside struct {
	Key  string
	Cell func(Row) *Cell // may give nil
}

// The columns beside a table.
var (
	Groups = Beside{header.Group, func(row Row) *Cell { return row.Group }}
	Notes  = Beside{header.Note, func(row Row) *Cell { return row.Note }}
	Marks  = Beside{header.Mark, func(row Row) *Cell { return row.Mark }}
)

// Has tells whether any row has a cell in a column beside the table.
func (t *Table) Has(column Beside) bool {
	return slices.ContainsFunc(t.Rows, func(row Row) bool { return column.Cell(row) != nil })
}

// NoCell is every empty cell.
var NoCell = &Cell{}

// Kind is the reason why a row is no data.
type Kind string

// The kinds of row that are no data.
const (
	Total          Kind = "total"
	Divider        Kind = "divider"
	Note           Kind = "note"
	RepeatedHeader Kind = "repeated header"
	Turnout        Kind = "turnout"
	Navigation     Kind = "navigation"
	Legend         Kind = "legend"
	Remark         Kind = "note on the row above"
	TitleRow       Kind = "title"
)

// IsHeading tells whether the row only says what the table's title or headers say.
func (k Kind) IsHeading() bool { return k == TitleRow || k == RepeatedHeader }

// IsKept tells whether the row's text reaches the graph all the same: as a group, a note or a record of its own.
func (k Kind) IsKept() bool { return k == Divider || k == Remark || k == Turnout }

// AssignKeys gives each column a name that no other column of the table has.
func AssignKeys(columns []Column) {
	used := make(map[string]int, len(columns))
	for i := range columns {
		name := message.Shorten(columns[i].Header, MaxKey)
		if name == "" {
			name = "column" + strconv.Itoa(i+1)
		}
		folded := header.Fold(name)
		columns[i].Key = name
		for key := folded; ; {
			if used[key] == 0 {
				used[key] = 1
				break
			}
			used[folded]++
			columns[i].Key = name + " (" + strconv.Itoa(used[folded]) + ")"
			key = header.Fold(columns[i].Key)
		}
	}
}
