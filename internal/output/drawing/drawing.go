// Package drawing writes a graph as one web page that needs no network: a head, a part for each document, and a tail.
package drawing

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the page's files
	"encoding/json"
	"html"
	"io"
	"strings"
)

var (
	//go:embed page.html
	frame string
	//go:embed page.css
	style string
	//go:embed graph.js
	graphScript string
	//go:embed layout.js
	layoutScript string
	//go:embed canvas.js
	canvasScript string
	//go:embed panel.js
	panelScript string
	//go:embed library.js.gz
	library []byte // see scripts/drawing-library.sh
)

// Head starts the page.
func Head(title string) []byte {
	return []byte(strings.NewReplacer("{{title}}", html.EscapeString(title), "{{style}}", style).Replace(frame))
}

// Tail ends the page with the scripts, which read the parts before them.
func Tail() []byte {
	tail := bytes.NewBufferString("<script>\n")
	unpacked, err := gzip.NewReader(bytes.NewReader(library))
	if err == nil {
		_, err = io.Copy(tail, unpacked)
	}
	if err != nil {
		panic(err) // it is built in
	}
	scripts := graphScript + layoutScript + canvasScript + panelScript
	tail.WriteString("</script>\n<script>\n'use strict';\n" + scripts + "</script>\n</body>\n</html>\n")
	return tail.Bytes()
}

// Starts tells whether a file's first bytes are those of a drawing.
func Starts(data []byte) bool {
	mark, _, _ := strings.Cut(frame, "<title>")
	return bytes.HasPrefix(data, []byte(mark))
}

// Kind says how a node is drawn.
type Kind string

// The kinds of node.
const (
	Page     Kind = "page"
	Resource Kind = "resource"
	Name     Kind = "name" // without a link
	Row      Kind = "row"
	Value    Kind = "value"
)

// Node is an end of edges. Those with the same ID are one, in all parts; without an ID it is one of its own.
type Node struct {
	ID    string `json:"id,omitempty"`
	Label string `json:"label"`
	Kind  Kind   `json:"kind"`
}

// Edge is a triple or a fact. Its numbers are indexes in its part.
type Edge struct {
	From       int    `json:"from"`
	To         int    `json:"to"`
	Label      string `json:"label"`
	Evidence   int    `json:"evidence"`
	Stance     string `json:"stance,omitempty"` // unless it is plain
	Confidence string `json:"confidence,omitempty"`
	Property   string `json:"property,omitempty"` // of a fact whose relation is mapped
}

// Evidence is the sentence or the row behind edges.
type Evidence struct {
	Sentence string      `json:"sentence,omitempty"`
	Cells    [][2]string `json:"cells,omitempty"` // each after its header
	Section  string      `json:"section,omitempty"`
	URL      string      `json:"url,omitempty"`
}

// Part is one document's share of the graph.
type Part struct {
	Name     string     `json:"name"`
	Nodes    []Node     `json:"nodes"`
	Edges    []Edge     `json:"edges"`
	Evidence []Evidence `json:"evidence"`

	known map[nodeKey]int
}

// nodeKey is an ID, or else a phrase with its evidence.
type nodeKey struct {
	id, phrase string
	evidence   int
}

// AddNode gives a node's index.
func (p *Part) AddNode(node Node) int { return p.add(nodeKey{id: node.ID}, node) }

// AddPhrase gives the index of a node that only the edges of one sentence share.
func (p *Part) AddPhrase(text string, evidence int) int {
	return p.add(nodeKey{phrase: text, evidence: evidence}, Node{Label: text, Kind: Value})
}

func (p *Part) add(key nodeKey, node Node) int {
	if at, ok := p.known[key]; ok && key != (nodeKey{}) {
		return at
	}
	if p.known == nil {
		p.known = map[nodeKey]int{}
	}
	p.known[key], p.Nodes = len(p.Nodes), append(p.Nodes, node)
	return len(p.Nodes) - 1
}

// AddEvidence gives its index. A sentence that was the last to be added is not added again.
func (p *Part) AddEvidence(evidence Evidence) int {
	if last := len(p.Evidence) - 1; last >= 0 && evidence.Sentence != "" && p.Evidence[last].Sentence == evidence.Sentence &&
		p.Evidence[last].Section == evidence.Section {
		return last
	}
	p.Evidence = append(p.Evidence, evidence)
	return len(p.Evidence) - 1
}

// Append adds the part to a page, unless it has no edge.
func (p *Part) Append(page []byte) []byte {
	if len(p.Edges) == 0 {
		return page
	}
	data, err := json.Marshal(p) // it escapes <, so no text can end the element
	if err != nil {
		panic(err) // a part holds only text and integers
	}
	return append(append(append(page, `<script type="application/json">`...), data...), "</script>\n"...)
}
