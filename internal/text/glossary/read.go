package glossary

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// Read reads the terms of a file, by its name's ending. A .json file is a list of labels.
// Any other has a term a line, with tabs between its labels; in a .tsv file the line starts with the term's id.
func Read(name string, data []byte) ([]Term, error) {
	ending := strings.ToLower(path.Ext(name))
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if err := checkSize(data, ending == ".json"); err != nil {
		return nil, err
	}
	var lines []string
	if ending != ".json" {
		lines = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n")
	} else if err := json.Unmarshal(data, &lines); err != nil {
		return nil, fmt.Errorf("it must be a JSON list of strings: %w", err)
	}
	terms := make([]Term, 0, len(lines))
	for i, line := range lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return nil, fmt.Errorf("line %d is not text in UTF-8", i+1)
		}
		if strings.TrimSpace(line) == "" {
			continue
		}
		term := Term{Labels: strings.Split(line, "\t")}
		for j, label := range term.Labels {
			term.Labels[j] = strings.TrimSpace(label)
		}
		if ending == ".tsv" {
			term.ID, term.Labels = term.Labels[0], term.Labels[1:]
		}
		term.Labels = slices.DeleteFunc(term.Labels, func(label string) bool { return label == "" })
		if len(term.Labels) == 0 {
			return nil, fmt.Errorf("line %d needs an id, a tab and a label", i+1)
		}
		terms = append(terms, term)
	}
	if len(terms) == 0 {
		return nil, errors.New("it has no terms")
	}
	if err := checkLabels(terms); err != nil {
		return nil, err
	}
	return terms, nil
}
