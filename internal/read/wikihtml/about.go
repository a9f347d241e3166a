package wikihtml

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// These limits keep the scan cheap on any page.
const (
	longestLead     = 64 << 10 // bytes of markup
	longestLabel    = 400      // bytes of markup
	mostLabels      = 40
	mostCategories  = 500
	mostParagraphs  = 12 // that are tried for the lead
	fewestLeadBytes = 20 // of text
)

// ReadAbout fills in About, from the data that the page was parsed from. It keeps no reference to data.
// It parses one paragraph, and only scans the rest.
func ReadAbout(p *doc.Document, data []byte) {
	if !p.IsArticle() {
		return
	}
	r := aboutReader{tags: tags{data: data}, page: p}
	r.readHead()
	content := r.data[r.end:]
	r.readLead()
	r.about.Namesakes = namesakes(p, content)
	if r.about.Categories == nil {
		r.about.Categories = linkedCategories(content, r.hasSkin)
	}
	p.About = r.about
}

// isOfOtherDollarPlace tells whether the lead names a place with a dollar of its own, as "a district in Canada" does.
func isOfOtherDollarPlace(p *doc.Document, data []byte) bool {
	r := aboutReader{tags: tags{data: data}, page: p}
	r.readHead()
	r.readLead()
	isNamed := func(place string) bool { return strings.Contains(r.about.Lead.Text, place) }
	return slices.ContainsFunc(lang.OtherDollarPlaces.Any().All, isNamed)
}

type aboutReader struct {
	tags
	page    *doc.Document
	about   doc.About
	hasSkin bool
}

// readHead takes the categories of the configuration script, and moves to the start of the article.
func (r *aboutReader) readHead() {
	for r.next() {
		switch atomOf(r.name()) {
		case atom.Script:
			if !r.closing && r.about.Categories == nil {
				wiki.ConfigValue(r.rawText(), `"wgCategories"`, &r.about.Categories)
			}
		case atom.Body:
			r.skipSkin()
			return
		case atom.Div, atom.Table, atom.P, atom.Section, atom.H2:
			r.end = r.start
			return
		}
	}
}

func (r *aboutReader) skipSkin() {
	at := bytes.Index(r.data[r.end:], []byte(`id="mw-content-text"`))
	if at >= 0 {
		r.end, r.hasSkin = tagEnd(r.data, r.end+at), true
	}
}

// readLead reads up to the first paragraph, which the description and the infobox stand before.
func (r *aboutReader) readLead() {
	for tried := 0; tried < mostParagraphs && r.about.Lead.Text == "" && r.next(); {
		if r.closing {
			continue
		}
		switch atomOf(r.name()) {
		case atom.H2, atom.H3:
			return
		case atom.Style, atom.Script:
			r.rawText()
		case atom.Table, atom.Div, atom.Figure, atom.Blockquote:
			r.readBox()
		case atom.P:
			r.about.Lead = r.paragraph()
			tried++
		}
	}
}

// readBox moves past an element that holds no prose. It stays inside a div that only wraps the text.
func (r *aboutReader) readBox() {
	opening := r.tags
	class := r.attr("class")
	isInfobox := strings.Contains(class, "infobox") || hasClass(class, "sinottico") || hasClass(class, "taxobox")
	if r.is("div") && !isInfobox && isWrapperClass(class) && r.attr("id") != "toc" {
		return
	}
	inside := r.skipElement()
	switch {
	case hasClass(class, "shortdescription") && r.about.Description == "":
		r.about.Description = textWithoutTags(inside)
	case isInfobox && r.about.Infobox == "":
		r.about.Infobox = strings.TrimSpace(class + " " + templateName(opening))
		r.about.InfoboxLabels = headerTexts(inside)
	}
}

// isWrapperClass tells MediaWiki's own containers from the notices and boxes of templates, whose classes differ from wiki to wiki.
func isWrapperClass(class string) bool {
	return class == "" || strings.HasPrefix(class, "mw-") || strings.HasPrefix(class, "mf-section") || hasClass(class, "mw-parser-output")
}

// skipElement moves past the end of the element that has just opened, and gives its content.
// It looks only for the element's name, which is several times as quick as stepping through the tags.
func (t *tags) skipElement() []byte {
	start := t.end
	for at, depth := start, 1; ; {
		found := bytes.Index(t.data[at:], t.name())
		if found < 0 {
			t.end = len(t.data)
			return t.data[start:]
		}
		before := t.data[start : at+found]
		at += found + len(t.name())
		switch {
		case at < len(t.data) && !endsName[t.data[at]]:
		case bytes.HasSuffix(before, []byte("<")):
			depth++
		case bytes.HasSuffix(before, []byte("</")):
			depth--
		}
		if depth == 0 {
			t.end = tagEnd(t.data, at)
			return before[:len(before)-len("</")]
		}
	}
}

// templateName is the name of the template that made an element, which Parsoid and some wikis state.
func templateName(element tags) string {
	for key, value := range element.attrs {
		switch string(element.bytes(key)) {
		case "data-name":
			return plainText(element.bytes(value))
		case "data-mw":
			var name string
			wiki.ConfigValue(element.bytes(value), `"wt"`, &name)
			name, _, _ = strings.Cut(name, "<") // a comment may follow it
			return strings.TrimSpace(name)
		}
	}
	return ""
}

func headerTexts(markup []byte) []string {
	var texts []string
	for len(texts) < mostLabels {
		_, cell, found := bytes.Cut(markup, []byte("<th"))
		if !found {
			break
		}
		cell, markup, _ = bytes.Cut(cell[tagEnd(cell, 0):], []byte("</th>"))
		if len(cell) > 0 && len(cell) <= longestLabel {
			texts = append(texts, textWithoutTags(cell))
		}
	}
	return texts
}

func textWithoutTags(markup []byte) string {
	if bytes.IndexByte(markup, '<') < 0 {
		return plainText(markup)
	}
	var text []byte
	t := tags{data: markup}
	from := 0
	for ; t.next(); from = t.end {
		text = append(text, markup[from:t.start]...)
		if t.is("br") {
			text = append(text, ' ')
		}
	}
	return plainText(append(text, markup[from:]...))
}

// paragraph reads the p element that has just opened. It gives nothing for one that is empty or has only coordinates.
func (r *aboutReader) paragraph() passage.Passage {
	markup := r.data[r.start:min(r.start+longestLead, len(r.data))]
	end := bytes.Index(markup, []byte("</p>"))
	if end < 0 {
		return passage.Passage{}
	}
	markup = markup[:end+len("</p>")]
	r.end = r.start + len(markup)

	parser := tidyParsers.Get().(*tidyParser)
	defer parser.release()
	root := parser.parse(markup)
	if root == nil {
		root, _ = parseAny(markup) // a paragraph that cannot be parsed is no lead
	}
	if root == nil {
		return passage.Passage{}
	}
	reader := textReader{page: r.page, arena: new(doc.Arena), inProse: true}
	for _, found := range reader.readPassages(root, false, false) {
		if len(found.Text) >= fewestLeadBytes {
			return found
		}
	}
	return passage.Passage{}
}

// namesakes looks in all of the lead, with its infobox and its hatnotes.
func namesakes(p *doc.Document, content []byte) (titles []string) {
	if !strings.Contains(p.Title, " ") {
		return nil
	}
	lead, _, _ := bytes.Cut(content[:min(len(content), longestLead)], []byte("<h2"))
	for {
		at := bytes.Index(lead, []byte("<a "))
		link := tags{data: lead, end: at}
		if at < 0 || !link.next() {
			return titles
		}
		lead = lead[link.end:]
		if !mayLinkToPartOf(p.Title, link) {
			continue
		}
		title := anchorAt(p, link).Title
		if title != "" && title != p.Title && strings.Contains(p.Title, passage.Unqualified(title)) && !slices.Contains(titles, title) {
			titles = append(titles, strings.Clone(title))
		}
	}
}

// mayLinkToPartOf spares decoding most addresses, by the ASCII letters that their last part starts with.
func mayLinkToPartOf(title string, link tags) bool {
	for key, value := range link.attrs {
		if string(link.bytes(key)) != "href" {
			continue
		}
		address := link.bytes(value)
		name := address[bytes.LastIndexByte(address, '/')+1:]
		end := 0
		for end < len(name) && isLetter(name[end]) {
			end++
		}
		return strings.Contains(title, string(name[:end]))
	}
	return false
}

// linkedCategories finds the categories in the skin's box, or else in Parsoid's link elements.
func linkedCategories(content []byte, hasSkin bool) []string {
	var names []string
	add := func(link tags) {
		address, _, _ := strings.Cut(link.attr("href"), "#")
		_, path := wiki.SplitHost(address)
		_, name, found := strings.Cut(wiki.DecodeTitle(path), ":")
		if found && len(names) < mostCategories {
			names = append(names, strings.Clone(name))
		}
	}
	if hasSkin {
		_, box, _ := bytes.Cut(content, []byte(`"mw-normal-catlinks"`))
		box, _, _ = bytes.Cut(box, []byte("</div>"))
		_, box, _ = bytes.Cut(box, []byte("</a>")) // the first link is the box's label
		for link := (tags{data: box}); link.next(); {
			if link.is("a") && !link.closing {
				add(link)
			}
		}
	}
	if names != nil {
		return names
	}
	for {
		at := bytes.Index(content, []byte(`PageProp/Category"`))
		if at < 0 {
			return names
		}
		link := tags{data: content, end: max(bytes.LastIndexByte(content[:at], '<'), 0)}
		if link.next() && link.is("link") {
			add(link)
		}
		content = content[max(at+1, link.end):]
	}
}
