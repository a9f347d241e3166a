package wikihtml

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// OfText makes a page of text without markup, in UTF-8 and with \n between its lines. It has only prose, in its chapter's language.
func OfText(data []byte, known doc.Identity) (*doc.Document, error) {
	if len(data) > maxProse {
		return nil, errProse
	}
	var prose paragraphs
	chapter := cmp.Or(known.Chapter, wiki.English)
	p := &doc.Document{Origin: doc.Text, File: known.File, Capture: known.Capture, Chapter: chapter, Language: chapter.Language()}
	var block []string
	for line := range strings.SplitSeq(norm.NFC.String(ansi.Strip(string(data)))+"\n", "\n") {
		var r textReader
		r.write(line)
		if len(r.text) > 0 {
			block = append(block, string(r.text))
			continue
		}
		for _, paragraph := range unwrap(block) {
			prose.add(doc.Paragraph{Passage: passage.Passage{Text: paragraph}})
		}
		block = block[:0]
	}
	if prose.err != nil {
		return nil, prose.err
	}
	p.Prose = prose.found
	return p, nil
}

// unwrap joins the lines that were broken only for their length. A heading or a list's item stays apart.
func unwrap(lines []string) (paragraphs []string) {
	width := 0
	for _, line := range lines {
		width = max(width, len(line))
	}
	const narrow = 60
	if width < narrow && !slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsAny(line[len(line)-1:], ".!?") }) {
		width = math.MaxInt16 // short lines that end no sentence are a list
	}
	var paragraph strings.Builder
	for i, line := range lines {
		if i == 0 || startsItem(line) {
			line = withoutBullet(line)
		}
		paragraph.WriteString(line)
		if i == len(lines)-1 || startsItem(lines[i+1]) || endsEarly(line, lines[i+1], width) {
			paragraphs = append(paragraphs, paragraph.String())
			paragraph.Reset()
		} else if !strings.HasSuffix(line, "-") || strings.HasSuffix(line, " -") {
			paragraph.WriteByte(' ')
		}
	}
	return paragraphs
}

// endsEarly tells whether a line had ample room for the next word, which could start a sentence.
func endsEarly(line, next string, width int) bool {
	word, _, _ := strings.Cut(next, " ")
	first, _ := utf8.DecodeRuneInString(word)
	return !unicode.IsLower(first) && 3*(len(line)+len(word)) < 2*width
}

func startsItem(line string) bool { return withoutBullet(line) != line }

func withoutBullet(line string) string {
	if mark, rest, _ := strings.Cut(line, " "); rest != "" && (mark == "*" || mark == "-" || mark == "•") {
		return rest
	}
	return line
}
