package say

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// doubts is what the last cell of a column says against its values. A cell may have thousands, which all ask.
type doubts struct {
	cell      *column.Cell
	hasRemark bool

	source *doc.Cell
	lines  []string // of the source, that have such words
}

// isUnrealized tells whether the words beside a date or a number say that it did not come about, or has not yet.
func (t *Table) isUnrealized(of *values, v *column.Value, r record) bool {
	if v.Parsed.Kind == value.Text || v.Type == column.Resource || of.isFixed {
		return false
	}
	_, cell := r.cellOf(of)
	if t.unrealized().HasText(v.Note) || t.hasDoubtingRemark(&of.doubts, cell) {
		return true
	}
	if of.Root().Pattern == "" {
		return false
	}
	// A pattern leaves the note behind, in the line that the value comes from.
	const mostLines = 20 // with more, the whole cell is of plans
	_, whole := r.cellOf(&t.values[of.Root().Index])
	lines := t.doubtingLines(&of.doubts, whole.Source)
	return len(lines) > mostLines || slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, v.Core) })
}

func (t *Table) hasDoubtingRemark(known *doubts, cell *column.Cell) bool {
	if known.cell != cell {
		isDoubt := func(v column.Value) bool { return v.Parsed.Kind == value.Text && t.unrealized().HasText(v.Whole) }
		known.cell = cell
		known.hasRemark = slices.ContainsFunc(cell.Values, isDoubt) ||
			slices.ContainsFunc(cell.Extras, func(extra column.Extra) bool { return isDoubt(extra.Value) })
	}
	return known.hasRemark
}

// doubtingLines gives none of a nil source.
func (t *Table) doubtingLines(known *doubts, source *doc.Cell) []string {
	if source == nil {
		return nil
	}
	if known.source != source {
		known.source, known.lines = source, nil
		for line := range strings.Lines(source.Text) {
			if t.unrealized().HasText(line) {
				known.lines = append(known.lines, line)
			}
		}
	}
	return known.lines
}
