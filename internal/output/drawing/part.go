package drawing

// This file has the data that graph.js reads.

// part is one batch's share of the graph.
type part struct {
	Nodes    []graphNode `json:"nodes,omitempty"`
	Edges    []edge      `json:"edges,omitempty"`
	Passages []passage   `json:"passages,omitempty"`
	Tables   []table     `json:"tables,omitempty"`
	Rows     []row       `json:"rows,omitempty"`
	Cells    []cell      `json:"cells,omitempty"` // each once, since a cell may span many rows
}

// ref is a place in one of a part's lists, from 1. Zero is none.
type ref int

func add[T any](list *[]T, item T) ref {
	*list = append(*list, item)
	return ref(len(*list))
}

// kind says how a node is drawn.
type kind string

const (
	thingKind  kind = "" // a resource, as most are
	pageKind   kind = "page"
	classKind  kind = "class"
	nameKind   kind = "name"   // without a link
	recordKind kind = "record" // what an own step describes
	valueKind  kind = "value"
)

// graphNode is an end of edges. Those with the same ID are one, in all parts; without an ID it is one of its own.
type graphNode struct {
	ID    string `json:"id,omitempty"`
	Label string `json:"label"`
	Kind  kind   `json:"kind,omitempty"`
}

// edge is a statement, a fact or a mention. It comes from a row or from a passage.
type edge struct {
	From     ref    `json:"from"`
	To       ref    `json:"to,omitempty"`       // a fact may have no object
	Property string `json:"property,omitempty"` // as dbo:starring
	Row      ref    `json:"row,omitempty"`
	Passage  ref    `json:"passage,omitempty"`

	Relation   string `json:"relation,omitempty"` // the words of a fact
	Detail     string `json:"detail,omitempty"`
	Stance     string `json:"stance,omitempty"` // unless it is plain
	Confidence string `json:"confidence,omitempty"`
}

// place is where a table or a passage stands.
type place struct {
	Page    ref    `json:"page"`
	Section string `json:"section,omitempty"`
	URL     string `json:"url,omitempty"`
}

// passage is a sentence or a paragraph. Without a text it is a whole document, which an own step has read.
type passage struct {
	place
	Text string `json:"text,omitempty"`
}

type table struct {
	place
	Title     string   `json:"title,omitempty"`
	Recipe    string   `json:"recipe,omitempty"`
	Columns   []column `json:"columns,omitempty"`
	OfPoints  []column `json:"ofPoints,omitempty"`  // the unpivoted ones
	Main      ref      `json:"main,omitempty"`      // the column that names the rows
	Continues bool     `json:"continues,omitempty"` // it has more rows of the spreadsheet of the part before
}

type column struct {
	Header   string `json:"header"`
	Property string `json:"property,omitempty"`
}

// row has a cell for each of its table's columns and, at each point, for each of the unpivoted ones.
type row struct {
	Table  ref     `json:"table"`
	Name   string  `json:"name"` // of what it is about
	Cells  []ref   `json:"cells,omitempty"`
	Points [][]ref `json:"points,omitempty"`
}

// cell has the page's words, and those of its values that are links or are typed.
type cell struct {
	Text   string  `json:"text"`
	Values []value `json:"values,omitempty"`
}

type value struct {
	Text      string `json:"text,omitempty"` // unless it is all of the cell's
	Node      ref    `json:"node,omitempty"`
	IsOblique bool   `json:"isOblique,omitempty"` // the node is not what the words name
	Lexical   string `json:"lexical,omitempty"`
	Unit      string `json:"unit,omitempty"`
}
