package wikihtml

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
)

// unwrapped reads a series that is wrapped over several rows of years as one wide table. It gives nil for any other.
func (g *grid) unwrapped(titles, rows []*gridRow) *doc.Table {
	_, startsWithYear := reshape.YearOf(rows[0].own[0].Text)
	labelled := !startsWithYear
	const fewestYears = 3
	years := rows[0].years(labelled)
	if len(years) < fewestYears {
		return nil
	}
	end := len(rows)
	for end > 1 && g.isBanner(rows[end-1].shape()) { // the source
		end--
	}
	height := 1 + slices.IndexFunc(rows[1:end], func(row *gridRow) bool { return row.years(labelled) != nil })
	if height < 2 || end%height != 0 || !labelled && height > 2 {
		return nil
	}
	for i := height; i < end; i++ {
		if labelled && rows[i].label() != rows[i%height].label() {
			return nil
		}
		if i%height == 0 {
			more := rows[i].years(labelled)
			if more == nil {
				return nil
			}
			years = append(years, more...)
		}
	}
	if !isTimeline(years) {
		return nil
	}
	var lines []*doc.Table
	for line := range slices.Chunk(rows[:end], height) {
		p := g.newPart(titles, line[:1])
		for _, row := range line[1:] {
			p.rows = append(p.rows, bodyRow{gridRow: row})
		}
		table := g.table(p)
		if len(table.Rows) != height-1 || len(table.Columns) == 0 {
			return nil
		}
		lines = append(lines, table)
		titles = nil
	}
	joined := reshape.Join(lines, labelled)
	addOther(joined, doc.Note, rows[end:]...)
	return joined
}

// label is the text in the row's first column.
func (r *gridRow) label() string {
	if !r.slots[0].filled() {
		return ""
	}
	return r.slots[0].Text
}

// years lists the years of a row that has nothing else, besides a label. It gives nil for any other row.
func (r *gridRow) years(labelled bool) (years []int) {
	for i := range r.own {
		s := &r.own[i]
		if !s.filled() || labelled && s.col == 0 {
			continue
		}
		year, ok := reshape.YearOf(s.Text)
		if !ok {
			return nil
		}
		years = append(years, year)
	}
	return years
}

// isTimeline tells whether years run one way, in steps that a table would take.
func isTimeline(years []int) bool {
	const longestStep = 200
	rises := years[0] < years[len(years)-1]
	for i := 1; i < len(years); i++ {
		step := years[i] - years[i-1]
		if !rises {
			step = -step
		}
		if step <= 0 || step > longestStep {
			return false
		}
	}
	return true
}
