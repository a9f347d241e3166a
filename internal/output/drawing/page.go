// Package drawing writes a graph as one web page that needs no network: a head, a part for each batch, and a tail.
// A part is data, and the scripts of the tail join the parts and draw them.
package drawing

import (
	"bytes"
	"embed"
	"html"
	"strings"
)

var (
	//go:embed page.html
	frame string
	//go:embed page.css
	style string
	//go:embed *.js
	scripts embed.FS
)

// scriptOrder has each script after those whose constants it needs.
var scriptOrder = []string{
	"graph.js", "leads.js", "search.js", "elements.js", "branches.js", "drawing.js", "tables.js", "panel.js", "visit.js", "keys.js",
}

// Head starts the page.
func Head(title string) []byte {
	return []byte(strings.NewReplacer("{{title}}", html.EscapeString(title), "{{style}}", style).Replace(frame))
}

// Tail ends the page with the scripts, which read the parts before them.
func Tail() []byte {
	tail := []byte("<script>\n'use strict';\n")
	for _, name := range scriptOrder {
		script, err := scripts.ReadFile(name)
		if err != nil {
			panic(err) // it is built in
		}
		tail = append(tail, script...)
	}
	return append(tail, "</script>\n</body>\n</html>\n"...)
}

// Starts tells whether a file's first bytes are those of a drawing.
func Starts(data []byte) bool {
	mark, _, _ := strings.Cut(frame, "<title>")
	return bytes.HasPrefix(data, []byte(mark))
}
