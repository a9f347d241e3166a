package treebank

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Annotated is a document of GUM, with every phrase that refers to something.
type Annotated struct {
	Title     string // of its article, if it is from Wikipedia
	Headline  string
	Sentences Document
	Mentions  [][]Mention // by sentence; one that holds another comes before it
}

// Mention is a phrase, in tokens of its sentence.
type Mention struct {
	Start, End, Head int
	Chain            string // the same for all the mentions of one thing
	Kind             text.Entity
	Identity         string // its article's title, escaped; "" if it has none
	Salient          bool   // a summary of the document has it
}

// ReadGUM reads a CoNLL-U file that has GUM's Entity annotations.
func ReadGUM(path string) ([]Annotated, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	brackets := regexp.MustCompile(`\((\d+)-([a-z]+)[^()]*(\))?|(\d+)\)`)
	var documents []Annotated
	for _, source := range strings.Split(string(data), "# newdoc id")[1:] {
		var d Annotated
		if _, rest, found := strings.Cut(source, "# meta::title = "); found {
			d.Headline, _, _ = strings.Cut(rest, "\n")
		}
		if strings.Contains(source, "# meta::genre = bio") {
			d.Title = d.Headline
		}
		for block := range strings.SplitSeq(source, "\n\n") {
			sentence, err := readTree(block)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			if len(sentence) > 0 {
				d.Sentences = append(d.Sentences, sentence)
				d.Mentions = append(d.Mentions, readMentions(block, sentence, brackets))
			}
		}
		documents = append(documents, d)
	}
	return documents, nil
}

func readMentions(block string, sentence []text.Token, brackets *regexp.Regexp) (mentions []Mention) {
	token := 0
	for line := range strings.Lines(block) {
		fields := wordFields(line)
		if fields == nil {
			continue
		}
		_, value, _ := strings.Cut("|"+fields[9], "|Entity=")
		value, _, _ = strings.Cut(value, "|")
		for _, match := range brackets.FindAllStringSubmatch(value, -1) {
			closed := match[4]
			if match[1] != "" {
				m := Mention{Start: token, Chain: match[1], Kind: kindNamed(match[2])}
				if parts := strings.SplitN(strings.TrimSuffix(match[0], ")"), "-", 8); len(parts) == 8 {
					m.Identity, m.Salient = parts[7], strings.Contains(parts[3], "s")
				}
				mentions = append(mentions, m)
				if match[3] != "" {
					closed = match[1]
				}
			}
			for i := len(mentions) - 1; i >= 0; i-- {
				if m := &mentions[i]; m.Chain == closed && m.End == 0 {
					m.End, m.Head = token+1, headOf(sentence, m.Start, token+1)
					break
				}
			}
		}
		token++
	}
	return mentions
}

func headOf(sentence []text.Token, start, end int) int {
	for i := start; i < end; i++ {
		if t := &sentence[i]; (t.Head < start || t.Head >= end) && t.Label != text.Punct {
			return i
		}
	}
	return start
}
