package main

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/model/tabular"
)

// listFormat is the --format of a command that prints a list: aligned text, or a JSON object a line.
type listFormat struct{ json bool }

func (f *listFormat) Type() string { return "text|json" }

func (f *listFormat) String() string {
	if f.json {
		return "json"
	}
	return "text"
}

func (f *listFormat) Set(name string) error {
	f.json = strings.EqualFold(name, "json")
	if !f.json && !strings.EqualFold(name, "text") {
		return errors.New("the format is text or json")
	}
	return nil
}

func (f *listFormat) register(command *cobra.Command) {
	command.Flags().Var(f, "format", "how to print")
	completeWith(command, "format", "text", "json")
}

func printList[Record any](out io.Writer, format listFormat, rows [][]string, records []Record) error {
	var text []byte
	if format.json {
		for _, record := range records {
			text = tabular.AppendJSON(text, record)
		}
	} else {
		text = tabular.AppendAligned(nil, rows, false)
	}
	_, err := out.Write(text)
	return err
}
