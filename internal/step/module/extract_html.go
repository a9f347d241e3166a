package module

import (
	"encoding/json"
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/webpage"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// strategies are the content extractor's, as ETK names them.
func strategies() starlark.Value {
	return &starlarkstruct.Module{Name: "Strategy", Members: starlark.StringDict{
		"ALL_TEXT":             starlark.String("all"),
		"MAIN_CONTENT_RELAXED": starlark.String("relaxed"),
		"MAIN_CONTENT_STRICT":  starlark.String("strict"),
	}}
}

func (l *loader) contentExtractor(c call) (*extractor, error) {
	strategy, e := "all", &extractor{name: "html_content"}
	if err := c.unpack("strategy?", &strategy, "name?", &e.name); err != nil {
		return nil, err
	}
	if strategy != "all" && strategy != "relaxed" && strategy != "strict" {
		return nil, fmt.Errorf("the strategy is %q, and must be all, relaxed or strict", strategy)
	}
	e.inTree = func(s *segment, root *html.Node) (_ []*segment, err error) {
		var text string
		language := l.module.env.Language
		switch strategy {
		case "all":
			text = webpage.Text(root, language)
		case "relaxed":
			text = webpage.RelaxedText(root, language)
		default:
			text, err = webpage.StrictText(root, language)
		}
		content := s.derive(e.name, starlark.String(text), text)
		content.sole = true
		return []*segment{content}, err
	}
	return e, nil
}

func metadataExtractor(c call) (*extractor, error) {
	e := &extractor{name: "html_metadata"}
	options := []any{"name?", &e.name}
	wanted := map[string]*bool{}
	for _, key := range []string{"title", "meta", "microdata", "json_ld", "rdfa"} { // ETK's switches
		wanted[key] = new(true)
		options = append(options, "extract_"+key+"?", wanted[key])
	}
	e.inTree = func(s *segment, root *html.Node) ([]*segment, error) {
		metadata, err := webpage.ReadMetadata(root, s.doc.address())
		if err != nil {
			return nil, err
		}
		data, err := json.Marshal(metadata)
		if err != nil {
			return nil, err
		}
		value, err := decode(s.doc.run.thread, data)
		if err != nil {
			return nil, err
		}
		for key, is := range wanted {
			if dict, ok := value.(*starlark.Dict); ok && !*is {
				if _, _, err := dict.Delete(starlark.String(key)); err != nil {
					return nil, err
				}
			}
		}
		value.Freeze()
		found := s.derive(e.name, value, "")
		found.sole = true
		return []*segment{found}, nil
	}
	return e, c.unpack(options...)
}

func hyperlinkExtractor(c call) (*extractor, error) {
	e := &extractor{name: "hyperlink"}
	e.inTree = func(s *segment, root *html.Node) (found []*segment, _ error) {
		for _, link := range webpage.Hyperlinks(root, s.doc.address()) {
			found = append(found, s.derive(e.name, starlark.String(link.URL), link.Text))
		}
		return found, nil
	}
	return e, c.unpack("name?", &e.name)
}

func (l *loader) tableExtractor(c call) (*extractor, error) {
	e := &extractor{name: "table"}
	e.inTree = func(s *segment, root *html.Node) (found []*segment, _ error) {
		tables, err := wikihtml.TablesIn(root, l.module.env.Language)
		for _, table := range tables {
			if err := s.doc.run.work(4 * len(table.Rows) * len(table.Columns)); err != nil {
				return nil, err
			}
			found = append(found, s.derive(e.name, tableValue(table), table.Title))
		}
		return found, err
	}
	return e, c.unpack("name?", &e.name)
}

func tableValue(table *doc.Table) starlark.Value {
	var headers []string
	for _, column := range table.Columns {
		headers = append(headers, column.Key)
	}
	var rows, others []starlark.Value
	for _, row := range table.Rows {
		cells := starlark.NewDict(len(headers))
		for i, cell := range row.Cells {
			put(cells, headers[i], starlark.String(cell.Spoken().Text))
		}
		for _, beside := range []doc.Beside{doc.Groups, doc.Notes} {
			if cell := beside.Cell(row); cell != nil {
				put(cells, beside.Key, starlark.String(cell.Spoken().Text))
			}
		}
		rows = append(rows, cells)
	}
	for _, row := range table.Other {
		others = append(others, listOfTexts(row.Cells))
	}
	value := starlark.NewDict(5)
	put(value, "title", starlark.String(table.Title))
	put(value, "section", listOfTexts(table.Section.Path))
	put(value, "headers", listOfTexts(headers))
	put(value, "rows", starlark.NewList(rows))
	put(value, "other_rows", starlark.NewList(others))
	value.Freeze()
	return value
}
