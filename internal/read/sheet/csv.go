package sheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/record"
)

// separatorLine is Excel's way to name the separator.
var separatorLine = lazy.Regexp(`(?i)\A"?sep=([ -~\t])"?[,;\t ]*\n`)

var markup = lazy.Regexp(`(?i)\A\s*<(\?xml|!doctype|html|table)\b`)

// splitter cuts text into rows. It is not encoding/csv, whose lazy mode lets one stray quote swallow the rows after it.
type splitter struct {
	in        *bufio.Reader // nil once it has ended
	rest      string        // holds a whole row, unless that is past the limit
	line      int
	separator byte
	width     int // of the last row
}

func textGrid(in io.Reader, options Options) (grid, error) {
	text, err := Decode(in, options.Encoding)
	if err != nil {
		return grid{}, err
	}
	s := &splitter{in: bufio.NewReader(text), line: 1}
	if err := s.fill(); err != nil {
		return grid{}, err
	}
	if err := CheckFormat([]byte(s.rest[:min(len(s.rest), 512)])); err != nil {
		return grid{}, err
	}
	if markup().MatchString(s.rest) {
		return grid{}, errors.New("this is XML or HTML; if it is a spreadsheet, save it as xlsx or csv")
	}
	if match := separatorLine().FindStringSubmatch(s.rest); match != nil {
		s.separator = match[1][0]
		s.rest = s.rest[len(match[0]):]
		s.line++
	} else {
		s.separator = guessSeparator(s.rest, options.Tabs)
	}
	g := grid{separator: s.separator, records: s.records}
	if s.separator == ';' {
		g.decimal = record.LikelyComma
	}
	return g, nil
}

// fill reads on when less than the longest row is left, and makes all line endings alike.
func (s *splitter) fill() error {
	if s.in == nil || len(s.rest) > maxRowSize {
		return nil
	}
	for s.in != nil && len(s.rest) <= maxRowSize+maxRowSize/2 {
		var more strings.Builder
		more.Grow(min(len(s.rest), maxRowSize) + 2)
		_, err := io.CopyN(&more, s.in, maxRowSize)
		for i := 0; i < 2 && err == nil && strings.HasSuffix(more.String(), "\r"); i++ {
			_, err = io.CopyN(&more, s.in, 1)
		}
		if errors.Is(err, io.EOF) {
			s.in = nil
		} else if err != nil {
			return err
		}
		text := more.String()
		for _, ending := range []string{"\r\r\n", "\r\n", "\r"} {
			text = strings.ReplaceAll(text, ending, "\n")
		}
		s.rest += text
	}
	return nil
}

func (s *splitter) records(yield func(gridRow, error) bool) {
	for {
		if err := s.fill(); err != nil {
			yield(gridRow{}, err)
			return
		}
		if s.rest == "" {
			return
		}
		if r, err := s.next(); !yield(r, err) || err != nil {
			return
		}
	}
}

func (s *splitter) next() (gridRow, error) {
	r, rest := gridRow{line: s.line, fields: make([]string, 0, s.width)}, s.rest
	r.literal = strings.HasPrefix(rest, `"`)
	beyond := 0 // a comment's stray quote does not reach the next line
	if strings.HasPrefix(rest, "# ") {
		_, after, _ := strings.Cut(rest, "\n")
		beyond = len(after)
	}
	comment := blockCommentLength(rest)
	if comment > 0 {
		r.fields = append(r.fields, "/* */")
		rest = rest[comment:]
	}
	for more := comment == 0; more; {
		field, length, open := nextField(rest[:len(rest)-beyond], s.separator)
		if open && beyond == 0 && s.in != nil {
			return r, fmt.Errorf("%w, or has a quote that is never closed", tooLong(r.line))
		}
		if len(r.fields) == maxColumns {
			return r, tooWide(r.line)
		}
		r.fields = append(r.fields, tidy(field))
		more = length < len(rest) && rest[length] == s.separator
		rest = rest[min(length+1, len(rest)):]
		r.spaced = r.spaced || more && s.separator != '\t' && strings.HasPrefix(rest, " ")
	}
	text := s.rest[:len(s.rest)-len(rest)]
	if len(text) > maxRowSize {
		return r, tooLong(r.line)
	}
	r.unterminated = !strings.HasSuffix(text, "\n")
	s.rest = rest
	s.line += strings.Count(text, "\n")
	s.width = len(r.fields)
	return r, CheckText(text, r.line)
}

// guessSeparator takes the one that splits the most lines, and splits them alike. A tie goes to the one that is rarer
// in text. Where tabs are expected, another must split every line alike.
func guessSeparator(text string, tabs bool) byte {
	text = withoutRemarks(text)
	best, bestScore := byte(','), 0
	if tabs {
		best = '\t'
	}
	for _, separator := range []byte("\t;,|") {
		var widths []int
		lines := 0
		for r, err := range (&splitter{rest: text, separator: separator}).records {
			if err != nil || lines == sampled {
				break
			}
			if isRemark(r.at(0)) && !r.literal && lines > 1 {
				continue
			}
			if len(r.fields) > 1 {
				widths = append(widths, len(r.fields))
			} else if r.filled() == 0 {
				continue
			}
			lines++
		}
		_, alike := commonest(widths)
		enough := 2*len(widths) >= lines || alike > 1 && 3*alike >= lines // titles and notes may outnumber a few rows
		if enough && len(widths)+alike > bestScore && (!tabs || separator == '\t' || alike == lines) {
			best, bestScore = separator, len(widths)+alike
		}
	}
	return best
}

// withoutRemarks drops the comments at the top, unless the text has nothing else.
func withoutRemarks(text string) string {
	for rest := text; rest != ""; {
		if !HasCommentMark(rest) && rest[0] != '\n' {
			return rest
		}
		_, rest, _ = strings.Cut(rest[max(blockCommentLength(rest)-1, 0):], "\n")
	}
	return text
}

// nextField gives the first field and the length of its text. It is quoted only if its closing quote ends it;
// otherwise the quote is a character, as in "Weird Al" Yankovic. It is open if the text ends with no such quote.
func nextField(text string, separator byte) (field string, length int, open bool) {
	plain := 0
	for plain < len(text) && text[plain] != separator && text[plain] != '\n' {
		plain++
	}
	start := plain - len(strings.TrimLeft(strings.TrimPrefix(text[:plain], "\uFEFF"), " "))
	if start < plain && text[start] == '=' {
		plain = max(plain, start+guardedLength(text[start:], separator))
	}
	if start == plain || text[start] != '"' {
		return text[:plain], plain, false
	}
	for at := start + 1; at < len(text); at++ {
		if text[at] != '"' {
			continue
		}
		if strings.HasPrefix(text[at:], `""`) {
			at++
			continue
		}
		end := at + 1
		for end < len(text) && text[end] == ' ' && separator != ' ' {
			end++
		}
		if end == len(text) || text[end] == separator || text[end] == '\n' {
			return strings.ReplaceAll(text[start+1:at], `""`, `"`), end, false
		}
		return text[:plain], plain, false
	}
	return text[:plain], plain, true
}
