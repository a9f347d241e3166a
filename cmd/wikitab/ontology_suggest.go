package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

type columnRecord struct {
	Column      int                `json:"column"`
	Header      string             `json:"header"`
	Suggestions []suggestionRecord `json:"suggestions"`
}

type suggestionRecord struct {
	Property rdf.IRI `json:"property"`
	Strength string  `json:"strength"`
	Reason   string  `json:"reason"`

	good bool // it is at least fair
}

func (a *app) ontologySuggest() *cobra.Command {
	selection := settings.Selection{Chapter: wiki.English}
	var vocabularies []string
	var format listFormat
	var options files.Options
	command := &cobra.Command{
		Use:   "suggest FILE",
		Short: "Suggest a property for each column of a spreadsheet",
		Long: `Reads a csv, tsv, xls or xlsx file, or standard input for -, and suggests properties from its headers, its values and
your remembered rules. Text shows the best few that are at least fair; JSON has all, best first.`,
		Example: `  wikitab ontology suggest --class Film films.csv
  wikitab ontology suggest -c it --format json - < comuni.csv`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			terms, err := a.termsWith(vocabularies)
			if err != nil {
				return err
			}
			if selection.Topic != "" {
				class, err := terms.Class(selection.Topic)
				if err != nil {
					return usageError{err}
				}
				selection.Topic = class.Name
			}
			dictionary, err := openDictionary(selection.Chapter)
			if err != nil {
				return err
			}
			table, err := readSheet(args[0], options)
			if err != nil {
				return err
			}
			if table.Sheet != "" && options.Sheet == "" {
				a.say(fmt.Sprintf("Read the sheet %q; --sheet names another.", table.Sheet))
			}
			if table.Skipped > 0 {
				skipped := message.Count(table.Skipped, "line")
				a.say(fmt.Sprintf("Took line %d for the header, and passed over %s above it.", table.HeaderLine, skipped))
			}
			records := suggestColumns(table, selection, advice.For(selection, terms, dictionary))
			return printList(a.out, format, suggestionRows(records, selection.Chapter), records)
		},
	}
	command.Flags().StringVar(&selection.Topic, "class", "", "the `CLASS` of the things that the rows describe")
	command.Flags().VarP(chapterFlag{&selection.Chapter}, "chapter", "c", "the language of the headers and values")
	command.Flags().StringVar(&options.Sheet, "sheet", "", "the `NAME` of a workbook's sheet, in place of the first")
	registerSheetLayout(command, &options)
	format.register(command)
	registerVocabularies(command, &vocabularies)
	_ = command.RegisterFlagCompletionFunc("class", completeClass)
	return command
}

func readSheet(path string, options files.Options) (*sheet.Sheet, error) {
	in, name := os.Stdin, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in, name = file, path
	}
	return files.ReadSheet(name, in, options)
}

func suggestColumns(table *sheet.Sheet, selection settings.Selection, adviser advice.Adviser) []columnRecord {
	records := make([]columnRecord, len(table.Columns))
	for i, column := range advice.Describe(table.Table, selection.Chapter.Language(), selection.Topic) {
		suggestions := []suggestionRecord{}
		for _, c := range adviser.HeaderCandidates(column) {
			// A remembered rule that was edited by hand may name nothing.
			if resolved, err := adviser.Ontology.Resolve(c.Rule.Property, selection.Chapter); err == nil {
				good := c.Strength >= ontology.Fair
				suggestions = append(suggestions, suggestionRecord{resolved.IRI, c.Strength.String(), c.Reason, good})
			}
		}
		records[i] = columnRecord{i, table.Columns[i].Header, suggestions}
	}
	return records
}

// suggestionRows has a line for each column, with the runners-up at its end.
func suggestionRows(records []columnRecord, chapter wiki.Chapter) [][]string {
	const mostShown = 3
	rows := [][]string{{"COLUMN", "HEADER", "PROPERTY", "STRENGTH", "REASON"}}
	for _, record := range records {
		row := []string{strconv.Itoa(record.Column), message.Shorten(cmp.Or(record.Header, "(blank)"), 40), "no good match", "", ""}
		for i, s := range record.Suggestions[:min(len(record.Suggestions), mostShown)] {
			switch name := ontology.Prefixed(s.Property, chapter); {
			case !s.good:
			case i == 0:
				row[2], row[3], row[4] = name, s.Strength, s.Reason
			default:
				row[4] += "; or " + name
			}
		}
		rows = append(rows, row)
	}
	return rows
}
