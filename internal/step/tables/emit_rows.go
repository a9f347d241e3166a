package tables

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/say"
)

// This file tells an emitter the rows that have been written.

// writtenRow is a row, or one of its entries, that has given triples.
type writtenRow struct {
	row, point int
	node       rdf.IRI
}

// noteRow is called for a row's entries, and then for the row, which counts only if it has none.
func (t *tableWriter) noteRow(row, point int, subject rdf.Term) {
	hasEntries := len(t.writtenRows) > 0 && t.writtenRows[len(t.writtenRows)-1].row == row
	if t.Wants.Rows && (point != say.NoPoint || !hasEntries) {
		t.writtenRows = append(t.writtenRows, writtenRow{row, point, rdf.IRI(subject.Value)})
	}
}

// rowColumn is a column of the emitted table, with the source of its cells: a plan, plans at points, or a field.
type rowColumn struct {
	emit.Column
	plan    *plan
	atPoint []*plan       // of a measure; nil at a point that lacks it
	excerpt *recipe.Field // takes a part of another column's cells
	rule    fit.Column    // of the excerpt
}

func (t *tableWriter) emitRows() {
	if !t.Wants.Rows {
		return
	}
	columns := t.rowColumns()
	table := &emit.Table{Source: t.Table, Number: t.tablesSeen, Node: rdf.IRI(t.node.Value)}
	if t.match != nil {
		table.Recipe = t.match.Name
	}
	for i := range columns {
		table.Columns = append(table.Columns, columns[i].Column)
	}
	table.Rows = func(yield func(*emit.Row) bool) {
		row := &emit.Row{Cells: make([]emit.Content, len(columns))}
		for _, written := range t.writtenRows {
			row.Index, row.Node, row.Point = written.row, written.node, ""
			if written.point != say.NoPoint {
				row.Point = t.entries[written.point].point
			}
			for i := range columns {
				t.readContent(&row.Cells[i], &columns[i], written)
			}
			if !yield(row) {
				return
			}
		}
	}
	t.Emitter.Table(t.document.Document, table)
}

// rowColumns puts the dimensions and the measures after the row's own columns, and the excerpts last.
func (t *tableWriter) rowColumns() (columns []rowColumn) {
	add := func(p *plan) {
		if p.leftOut == "" && p.role != measure {
			columns = append(columns, rowColumn{Column: t.describeColumn(p), plan: p})
		}
	}
	for i := range t.plans {
		add(&t.plans[i])
	}
	if len(t.entries) > 0 {
		for _, p := range t.entries[0].dimensions {
			add(p)
		}
	}
	return slices.Concat(columns, t.measureColumns(), t.excerptColumns())
}

func (t *tableWriter) describeColumn(p *plan) emit.Column {
	described := p.Describe()
	described.IsOfPoint = p.role == measure || p.role == dimension
	if p.field != nil && (!p.field.IsExcerpt() || p.field.IsDimension) && t.recipe.Means(p.field) {
		described.Field, described.Said = p.field.Name, t.recipe.PropertiesOf(p.field)
	}
	return described
}

func (t *tableWriter) measureColumns() (columns []rowColumn) {
	for point, e := range t.entries {
		for _, p := range e.plans {
			if p.leftOut != "" {
				continue
			}
			at := slices.IndexFunc(columns, func(c rowColumn) bool { return c.Header == p.Key && c.atPoint[point] == nil })
			if at < 0 {
				at = len(columns)
				columns = append(columns, rowColumn{Column: t.describeColumn(p), atPoint: make([]*plan, len(t.entries))})
			}
			columns[at].atPoint[point] = p
		}
	}
	if t.unpivotsByRecipe() {
		for i := range columns {
			columns[i].PageHeader = t.sharedHeader(columns[i].atPoint)
		}
	}
	return columns
}

// sharedHeader is what a measure's headers say without their points: "Sales (US$)" of "2011 Sales (US$)". It is "" if they differ.
func (t *tableWriter) sharedHeader(atPoint []*plan) (shared string) {
	for point, p := range atPoint {
		if p == nil {
			continue
		}
		rest := t.Columns[p.index].Key
		for _, cell := range t.Points.Rows[point].Cells {
			rest = strings.Replace(rest, cell.Text, "", 1)
		}
		rest = strings.Trim(strings.Join(strings.Fields(strings.ReplaceAll(rest, "()", "")), " "), " /,:")
		if rest == "" || shared != "" && rest != shared {
			return ""
		}
		shared = rest
	}
	return shared
}

func (t *tableWriter) excerptColumns() (columns []rowColumn) {
	if t.recipe == nil {
		return nil
	}
	for _, field := range t.match.Fields {
		isExcerpt := field.Parent != nil || field.IsExcerpt() && !field.IsDimension
		if !isExcerpt || !t.recipe.Binds(field) || !t.recipe.Means(field) {
			continue
		}
		c := rowColumn{Column: emit.Column{Header: field.Name, Label: field.Name, Field: field.Name, IsExcerpt: true}, excerpt: field}
		c.Said = t.recipe.PropertiesOf(field)
		t.Mapper.Apply(ruleOfValues(field), &c.rule, t.document.Chapter)
		columns = append(columns, c)
	}
	return columns
}

func (t *tableWriter) readContent(content *emit.Content, c *rowColumn, written writtenRow) {
	if c.excerpt != nil {
		t.readExcerpt(content, c, written)
		return
	}
	p, at := c.plan, written.row
	switch isOfPoint := p == nil || p.role == dimension; {
	case isOfPoint && written.point == say.NoPoint:
		p = nil
	case p == nil:
		p = c.atPoint[written.point]
	case isOfPoint:
		at = t.recipe.PlaceOf(written.row, written.point)
	}
	if p == nil {
		*content = emit.Content{}
		return
	}
	var linked map[*column.Value]string
	if p.linker != nil {
		linked = p.linker.titles
	} else if p.field != nil {
		linked = t.recipe.Linked(p.field)
	}
	p.ReadContent(content, &p.Cells[at], t.document.Document, linked)
	if p.role != dimension && p.index < len(t.Columns) {
		content.Written = t.Rows[at].Cells[p.index].Text
	}
}

func (t *tableWriter) readExcerpt(content *emit.Content, c *rowColumn, written writtenRow) {
	point := written.point
	if !t.unpivotsByRecipe() {
		point = say.NoPoint
	}
	typed, cell := t.recipe.CellOf(c.excerpt, written.row, point)
	if typed == nil || len(cell.Values) == 0 {
		*content = emit.Content{}
		return
	}
	c.rule.Column = typed
	c.rule.ReadContent(content, cell, t.document.Document, t.recipe.Linked(c.excerpt))
	content.SaysMore = false // the column that it is taken from has the rest
}

// emitStatement tells of one that a section's subject has made. The speaker tells of the recipes' own.
func (t *tableWriter) emitStatement(triple rdf.Triple) {
	if !t.Wants.Rows {
		return
	}
	row, isSubject := t.things.rowOf[triple.Subject.Value]
	if !isSubject {
		row = t.things.rowOf[triple.Object.Value]
	}
	t.Emitter.Statement(t.document.Document, emit.Statement{Triple: triple, Table: t.Table, Row: row})
}

// Contents types the cells of a table as it stands, with no rule and no recipe.
func Contents(d *node.Document, table *doc.Table) [][]emit.Content {
	typed := column.Read(d.Document, table)
	rows := make([][]emit.Content, len(table.Rows))
	for row := range rows {
		rows[row] = make([]emit.Content, len(table.Columns))
		for i := range table.Columns {
			plain := fit.Column{Column: &typed[i]}
			plain.ReadContent(&rows[row][i], &typed[i].Cells[row], d, nil)
			rows[row][i].Text = table.Rows[row].Cells[i].Text
		}
	}
	return rows
}
