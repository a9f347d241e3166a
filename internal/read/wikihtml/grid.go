package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// slot is a cell in its place on the grid.
type slot struct {
	reading
	row, col   int
	rows, cols int
	header     bool // a th
	shaded     bool
	node       *html.Node
	kept       *doc.Cell // its Cell in memory that outlasts the grid, if it shows anything
}

func (s *slot) filled() bool { return s != nil && s.Text != "" }

// shows tells whether the cell has text or a picture.
func (s *slot) shows() bool { return s.filled() || s != nil && s.Pictures != "" }

// strong tells whether the cell stands out as headers and totals do.
func (s *slot) strong() bool { return s.header || s.bold }

// gridRow is a tr.
type gridRow struct {
	index   int
	own     []slot  // the cells that start in it
	slots   []*slot // what each column shows; nil for a gap
	footer  bool    // it stays at the bottom when the table is sorted
	summary bool    // it describes the row above
}

// grid is a table as a browser lays it out.
type grid struct {
	caption caption
	rows    []*gridRow
	width   int
	placed  int // cells
	area    int // the places that they claim, before idle columns are dropped
	memory  *gridMemory
	arena   *doc.Arena // for what outlasts the grid
	marker  marker
	size    *doc.Size // of the page so far

	isLabelled bool // it has no header row, and its first column is set as one
}

// layOut follows the HTML table model, and then drops the rows and columns that take no room.
func layOut(table *html.Node, text *textReader, size *doc.Size, memory *gridMemory) (*grid, error) {
	g := &grid{memory: memory, arena: text.arena, size: size}
	var head, body, foot []*html.Node
	for child := range table.ChildNodes() {
		switch {
		case child.DataAtom == atom.Caption && g.caption.text == "":
			g.caption = headingOf(text.read(child))
		case child.DataAtom == atom.Thead && head == nil:
			head = append(head, child)
		case child.DataAtom == atom.Tfoot && foot == nil:
			foot = append(foot, child)
		case child.DataAtom == atom.Tbody || child.DataAtom == atom.Thead || child.DataAtom == atom.Tfoot:
			body = append(body, child)
		}
	}
	for _, group := range slices.Concat(head, body, foot) {
		if err := g.place(group, text); err != nil {
			return nil, err
		}
	}
	g.dropIdleColumns()
	g.namePictureHeaders()
	g.keepCells()
	return g, g.fill()
}

// place gives the cells of a row group their rows and columns. No span reaches past the group.
func (g *grid) place(group *html.Node, text *textReader) error {
	// A page saved from a browser hides the rows of a collapsed table.
	collapsed := strings.Contains(attr(group.Parent, "class"), "collapsed")
	var trs []*html.Node
	for tr := range group.ChildNodes() {
		if tr.DataAtom == atom.Tr && (collapsed || !lookOf(tr).hidden) {
			trs = append(trs, tr)
		}
	}
	end := len(g.rows) + len(trs)
	var busyUntil []int
	for _, tr := range trs {
		rowLook, cells := lookOf(tr), countElements(tr)
		if len(g.rows) > doc.MaxCells || cells > doc.MaxCells {
			return doc.ErrCells
		}
		row := &g.memory.rows.Take(1)[0]
		*row = gridRow{
			index:   len(g.rows),
			own:     g.memory.slots.Take(cells)[:0],
			footer:  group.DataAtom == atom.Tfoot || hasClass(rowLook.class, "sortbottom"),
			summary: hasClass(rowLook.class, "expand-child"),
		}
		col := 0
		for td := tr.FirstChild; td != nil; td = td.NextSibling {
			look := lookOf(td)
			if td.DataAtom != atom.Td && td.DataAtom != atom.Th || look.hidden {
				continue
			}
			for col < len(busyUntil) && busyUntil[col] > row.index {
				col++
			}
			row.own = row.own[:len(row.own)+1]
			s := &row.own[len(row.own)-1]
			s.row, s.col = row.index, col
			s.node = td
			s.header = td.DataAtom == atom.Th
			s.shaded = look.shaded || rowLook.shaded
			s.rows, s.cols = spans(td, end-row.index)
			g.area += s.rows * s.cols
			g.placed++
			if g.area > maxArea || g.placed > doc.MaxCells {
				return doc.ErrCells
			}
			for ; col < s.col+s.cols; col++ {
				if col == len(busyUntil) {
					busyUntil = append(busyUntil, 0)
				}
				busyUntil[col] = max(busyUntil[col], s.row+s.rows)
			}
			s.reading = text.read(td)
			s.bold = s.bold || look.bold || rowLook.bold
			if look.struck || rowLook.struck {
				s.Struck = s.Text
			}
			row.summary = row.summary || hasClass(look.class, "description")
		}
		g.rows = append(g.rows, row)
		g.width = max(g.width, col)
	}
	return nil
}

func countElements(n *html.Node) int {
	count := 0
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode {
			count++
		}
	}
	return count
}

func spans(td *html.Node, rowsLeft int) (rows, cols int) {
	const mostRows, mostCols = 65534, 1000 // as in the HTML standard
	rows = leadingNumber(attr(td, "rowspan"), mostRows)
	if rows == 0 {
		rows = rowsLeft
	}
	return min(rows, rowsLeft), max(leadingNumber(attr(td, "colspan"), mostCols), 1)
}

// leadingNumber reads a span as browsers do: its leading digits count, and without any it is 1.
func leadingNumber(text string, most int) int {
	if text == "" {
		return 1
	}
	text = strings.TrimPrefix(strings.TrimLeft(text, " \t\r\n\f"), "+")
	number, digits := 0, 0
	for ; digits < len(text) && text[digits] >= '0' && text[digits] <= '9'; digits++ {
		number = min(number*10+int(text[digits]-'0'), most)
	}
	if digits == 0 {
		return 1
	}
	return number
}

// dropIdleColumns removes the columns in which no cell starts, such as those of a colspan="99".
func (g *grid) dropIdleColumns() {
	before := make([]int, g.width+1) // how many columns that stay lie before each
	for _, row := range g.rows {
		for i := range row.own {
			before[row.own[i].col+1] = 1
		}
	}
	for col := range g.width {
		before[col+1] += before[col]
	}
	for _, row := range g.rows {
		for i := range row.own {
			s := &row.own[i]
			s.col, s.cols = before[s.col], before[s.col+s.cols]-before[s.col]
		}
	}
	g.width = before[g.width]
}

func (g *grid) keepCells() {
	for _, row := range g.rows {
		for i := range row.own {
			if s := &row.own[i]; s.shows() {
				s.kept = g.arena.Cell(&s.Cell)
			}
		}
	}
}

// fill expands the spans. Where two cells overlap, the earlier one keeps the place.
func (g *grid) fill() error {
	cells := len(g.rows) * g.width
	if err := g.measure(cells); err != nil {
		return err
	}
	slots := g.memory.places.Take(cells)
	for i, row := range g.rows {
		row.slots = slots[i*g.width : (i+1)*g.width]
	}
	for _, row := range g.rows {
		for i := range row.own {
			s := &row.own[i]
			for _, covered := range g.rows[s.row : s.row+s.rows] {
				for col := s.col; col < s.col+s.cols; col++ {
					if covered.slots[col] == nil {
						covered.slots[col] = s
					}
				}
			}
		}
	}
	g.rows = slices.DeleteFunc(g.rows, (*gridRow).showsNothing)
	return nil
}

// measure adds the grid to the page's size. It comes before any work that grows with the spans.
func (g *grid) measure(cells int) error {
	g.size.Cells += cells
	for _, row := range g.rows {
		for i := range row.own {
			s := &row.own[i]
			g.size.AddContent(&s.Cell, s.rows*s.cols)
			g.size.Cells += max(len(s.hints)-1, 0) * s.cols
		}
	}
	return g.size.Check()
}

// showsNothing tells whether the row has no text of its own, or only a header that spans downward.
func (r *gridRow) showsNothing() bool {
	if len(r.own) == 1 && r.own[0].header && r.own[0].rows > 1 && r.own[0].cols < len(r.slots) {
		return true
	}
	for i := range r.own {
		if r.own[i].filled() {
			return false
		}
	}
	return true
}
