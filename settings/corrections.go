package settings

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/model/correct"
)

type (
	// Correction sets cells or links of one row of a page, or drops that row. docs/corrections.md describes it.
	Correction = correct.Correction
	// CorrectionCell is a text under a header.
	CorrectionCell = correct.Cell
)

// CorrectionChange puts one correction in the place of another. Without Old it adds one, and without New it removes one.
type CorrectionChange struct{ Old, New *Correction }

// correctionKeys are in the order in which they are written.
var correctionKeys = []string{"page", "section", "row", "set", "link", "drop"}

// correctionComments are the user's comments in one correction, by the key that they stand at.
type correctionComments map[string]comments

func commentKey(c Correction) string { return digest.Of(c.Unplaced()) }

// Corrections are only for reading.
func (f *File) Corrections() []Correction { return f.corrections }

// Corrections gives none of nil rules. They are only for reading.
func (r *Rules) Corrections() []Correction {
	if r == nil {
		return nil
	}
	return r.corrections
}

// withCorrection never changes the slice that it is given, which snapshots share.
func withCorrection(all []Correction, change CorrectionChange) []Correction {
	all = slices.Clone(all)
	at := -1
	if change.Old != nil {
		at = slices.IndexFunc(all, change.Old.Equal)
	}
	isNew := change.New != nil && !slices.ContainsFunc(all, change.New.Equal)
	switch {
	case isNew && at >= 0:
		all[at] = *change.New
	case isNew:
		return append(all, *change.New)
	case at >= 0 && (change.New == nil || !change.New.Equal(all[at])):
		return slices.Delete(all, at, at+1)
	}
	return all
}

func (f *File) setCorrection(change CorrectionChange) {
	f.corrections = withCorrection(f.corrections, change)
	if change.Old != nil && change.New != nil {
		f.correctionComments[commentKey(*change.New)] = f.correctionComments[commentKey(*change.Old)]
	}
}

func (d draft) setCorrection(change CorrectionChange) {
	d.corrections = withCorrection(d.corrections, change)
}

func (p *parser) corrections(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode && (isNull(node) || node.Value == "") {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return p.fault(node, "corrections is a list; start each with a line like `- page: Michael Jordan`")
	}
	lines := map[string]int{}
	for _, item := range node.Content {
		c, around, err := p.correction(item)
		if err != nil {
			return err
		}
		key := commentKey(c)
		if lines[key] != 0 {
			return p.fault(item, "this correction is already on line %d; keep one of them", lines[key])
		}
		lines[key] = c.At
		p.file.corrections = append(p.file.corrections, c)
		p.file.correctionComments[key] = around
	}
	return nil
}

func (p *parser) correction(item *yaml.Node) (Correction, correctionComments, error) {
	c := Correction{Path: p.path, At: item.Line}
	around := correctionComments{"page": p.comments.take(item.Line, item.Line-1)} // which is written first
	err := p.fields(item, "a correction", correctionKeys, func(name string, key, value *yaml.Node) (err error) {
		at := around[name]
		at.add(p.comments.take(key.Line, lastLine(value)))
		around[name] = at
		switch name {
		case "page":
			c.Page, err = p.text(name, value)
		case "section":
			c.Section, err = p.text(name, value)
		case "row":
			c.Row, err = p.cells(name, value)
		case "set":
			c.Set, err = p.cells(name, value)
		case "link":
			c.Link, err = p.cells(name, value)
		case "drop":
			if _, err = p.text(name, value); err == nil {
				c.Drop, err = p.truth(name, value)
			}
		}
		return err
	})
	if err != nil {
		return c, nil, err
	}
	if err := c.Check(); err != nil {
		return c, nil, p.fault(item, "%v", err)
	}
	return c, around, nil
}

func (p *parser) cells(name string, node *yaml.Node) (cells []CorrectionCell, err error) {
	if node.Kind != yaml.MappingNode {
		return nil, p.fault(node, "%s takes cells by their headers, as in `%s: {Team: Chicago}`", name, name)
	}
	err = p.pairs(node, name, func(key, value *yaml.Node) error {
		if isNull(value) { // as the 200 of {Votes: 1,200} is
			return p.fault(key, `%q has no text; put quotes round a text with a comma, as in "1,200", and write "" for none`, key.Value)
		}
		text, err := p.text("the cell "+scalar(key.Value), value)
		cells = append(cells, CorrectionCell{Header: key.Value, Text: text})
		return err
	})
	return cells, err
}

func (f *File) renderCorrections(w *writer, around comments) error {
	if len(f.corrections) == 0 {
		w.optional(0, "corrections", "", around)
		return nil
	}
	w.entry(0, "corrections", "", around, "")
	written := slices.Clone(f.corrections) // snapshots share the old ones
	for i, c := range written {
		if err := c.Check(); err != nil {
			return fault(f.path, 0, "cannot write a correction of %s: %v", c.Page, err)
		}
		written[i].Path, written[i].At = f.path, w.correction(c, f.correctionComments[commentKey(c)])
	}
	f.corrections = written
	return nil
}

// correction returns its first line.
func (w *writer) correction(c Correction, around correctionComments) int {
	values := map[string]string{"row": flowCells(c.Row), "set": flowCells(c.Set), "link": flowCells(c.Link)}
	if c.Section != "" {
		values["section"] = scalar(c.Section)
	}
	if c.Drop {
		values["drop"] = "true"
	}
	w.comments(2, around["page"].above)
	line := w.lines + 1
	w.lineWithComment(2, "- page: "+scalar(c.Page), around["page"].beside)
	for _, key := range correctionKeys[1:] {
		w.optional(4, key, values[key], around[key])
	}
	return line
}

func flowCells(cells []CorrectionCell) string {
	if len(cells) == 0 {
		return ""
	}
	pairs := make([]string, len(cells))
	for i, cell := range cells {
		key := flowScalar(cell.Header)
		if len(key) > longestKey {
			key = "? " + key
		}
		pairs[i] = key + ": " + flowScalar(cell.Text)
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
