package tidy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
)

// The files whose names do not come from pages or recipes.
const (
	IndexFile      = "index.csv"
	statementsFile = "statements.csv"
	OtherCellsFile = "other-cells.csv"
	metadataFile   = "csv-metadata.json" // where a reader of CSVW looks
)

// FixedFiles lists the files that every run writes.
func FixedFiles() []string { return []string{IndexFile, statementsFile, metadataFile} }

// Stem makes the start of a file's name of any text. It is valid on Windows, macOS and Linux, and means nothing to a shell.
// Its digest keeps apart texts that differ only in case, in signs or past its length.
func Stem(text string) string {
	const mostBytes, digestLength = 80, 8
	words := cut(strings.Join(header.Words(text), "-"), mostBytes)
	return strings.TrimLeft(strings.TrimRight(words, "-")+"-"+digest.Of(text)[:digestLength], "-")
}

// cut ends at a whole character.
func cut(text string, mostBytes int) string {
	if len(text) <= mostBytes {
		return text
	}
	for !utf8.RuneStart(text[mostBytes]) {
		mostBytes--
	}
	return text[:mostBytes]
}

var (
	plainName  = lazy.Regexp(`^[a-z0-9][a-z0-9_-]{0,79}$`)
	deviceName = lazy.Regexp(`^(con|prn|aux|nul|com\d|lpt\d)$`) // Windows opens no file by these
)

// kindColumns is how many columns tell a kind. Like tables mostly start alike, and differ in the columns after those.
const kindColumns = 3

// fileOf depends on nothing but the table, so it is the same in every run.
func fileOf(table *emit.Table, names []string) string {
	switch {
	case table.Recipe != "":
		return fileOfRecipe(table.Recipe)
	case table.Source.IsList():
		return Stem("list "+header.Snake(table.Source.Section.Key())) + ".csv"
	}
	var first []string
	for i, c := range table.Columns {
		if len(first) < kindColumns && !header.IsMadeUp(c.Header) {
			first = append(first, names[i])
		}
	}
	if len(first) == 0 {
		first = slices.Clone(names)
	}
	slices.Sort(first)
	return Stem("table "+strings.Join(first, " ")) + ".csv"
}

func fileOfRecipe(name string) string {
	file := name + ".csv"
	if !plainName().MatchString(name) || deviceName().MatchString(name) || file == OtherCellsFile || slices.Contains(FixedFiles(), file) {
		return Stem(name) + ".csv"
	}
	return file
}

// usedNames gives out the names of one file's columns.
type usedNames map[string]bool

func newUsedNames() usedNames {
	used := usedNames{}
	for _, c := range slices.Concat(leadingColumns, trailingColumns) {
		used[c.Titles] = true
	}
	return used
}

// claim numbers a name that is taken.
func (u usedNames) claim(wanted string) string {
	name := wanted
	for number := 2; u[name]; number++ {
		name = wanted + "_" + strconv.Itoa(number)
	}
	u[name] = true
	return name
}

// columnNames lets the recipe's names choose first, so that they mean the same in all its tables.
func columnNames(columns []emit.Column) []string {
	const mostBytes = 100
	names, used := make([]string, len(columns)), newUsedNames()
	for i, c := range columns {
		if c.Field != "" {
			names[i] = used.claim(cmp.Or(header.Snake(c.Field), "column"))
		}
	}
	for i, c := range columns {
		if c.Field != "" {
			continue
		}
		name := header.Snake(c.Label)
		if name == "" || used[name] {
			name = cmp.Or(header.Snake(c.Header), "column"+strconv.Itoa(i+1))
		}
		names[i] = used.claim(cut(name, mostBytes))
	}
	return names
}
