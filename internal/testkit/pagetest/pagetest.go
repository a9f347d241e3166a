// Package pagetest writes tables and pages for tests in a short form.
package pagetest

import (
	"io"
	"net/http"
	"regexp"
	"strings"
)

var (
	link = regexp.MustCompile(`\[\[([^\]~]+)(?:~([^\]]+))?\]\]`)
	span = regexp.MustCompile(`^(?:>(\d+) )?(?:v(\d+) )?`)
)

// Table is a wikitable of rows whose cells are parted by "|". A row or cell that starts with "!" is a header;
// ">2 " spans columns and "v2 " rows; [[Target~label]] is a link.
func Table(rows ...string) string {
	var html strings.Builder
	html.WriteString(`<table class="wikitable">`)
	for _, row := range rows {
		html.WriteString("<tr>")
		row, allHeaders := strings.CutPrefix(row, "! ")
		for cell := range strings.SplitSeq(row, "|") {
			cell, header := strings.CutPrefix(strings.TrimLeft(cell, " "), "!")
			tag := "td"
			if header || allHeaders {
				tag = "th"
			}
			spans := span.FindStringSubmatch(cell)
			html.WriteString("<" + tag + ` colspan="` + spans[1] + `" rowspan="` + spans[2] + `">`)
			html.WriteString(link.ReplaceAllStringFunc(cell[len(spans[0]):], anchor) + "</" + tag + ">")
		}
		html.WriteString("</tr>")
	}
	return html.String() + "</table>"
}

func anchor(wikitext string) string {
	parts := link.FindStringSubmatch(wikitext)
	if parts[2] == "" {
		parts[2] = parts[1]
	}
	return `<a href="/wiki/` + strings.ReplaceAll(parts[1], " ", "_") + `">` + parts[2] + "</a>"
}

// Article is the least that a wiki's reply has around its content.
func Article(content string) string {
	return `<html><body><div class="mw-parser-output">` + content + "</div></body></html>"
}

// NotFound answers as MediaWiki does for a page that it lacks.
func NotFound(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusNotFound)
	_, _ = io.WriteString(w, `<html><body><div class="noarticletext">There is no text here.</div></body></html>`)
}
