package treebank

import (
	"os"
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Document is sentences in their order.
type Document [][]text.Token

// ReadNames reads a file with a word and its IOB label on each line, from a column on, counted from 0.
func ReadNames(path string, column int) ([]Document, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	documents := []Document{nil}
	var sentence []text.Token
	for line := range strings.Lines(string(data) + "\n\n") {
		fields := strings.Fields(line)
		switch {
		case strings.HasPrefix(line, "-DOCSTART-") || strings.HasPrefix(line, "# newdoc"):
			documents = append(documents, nil)
		case len(fields) == 0 && len(sentence) > 0:
			last := &documents[len(documents)-1]
			*last = append(*last, sentence)
			sentence = nil
		case len(fields) >= column+2 && (column == 0 || fields[0] != "#"):
			t := text.NewToken(fields[column], 0)
			place, kind, _ := strings.Cut(fields[column+1], "-")
			t.Entity = kindNamed(kind)
			t.Begins = t.Entity != text.NoEntity && (place == "B" || len(sentence) == 0 || sentence[len(sentence)-1].Entity != t.Entity)
			sentence = append(sentence, t)
		}
	}
	return documents, nil
}

// kindNamed maps the types of CoNLL, CrossNER and GUM to CoNLL's.
func kindNamed(name string) text.Entity {
	switch name {
	case "", "time":
		return text.NoEntity
	case "PER", "person", "musicalartist", "politician", "researcher", "scientist", "writer":
		return text.Person
	case "ORG", "organisation", "organization", "band", "politicalparty", "university":
		return text.Organization
	case "LOC", "location", "country", "place":
		return text.Location
	}
	return text.Miscellaneous
}
