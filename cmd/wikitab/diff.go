package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/output/diff"
)

func (a *app) diff() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show the rows and statements that have changed between two outputs",
		Long: `Compares two RDF outputs by their rows, whatever their numbers, and by the statements
that no changed row explains. Revisions and the description of the run are no change.`,
		Example: `  wikitab diff march.ttl april.ttl
  wikitab diff march.nq.gz april.nq.gz --format json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usagef("name two files of RDF, the old output and the new one")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			report, err := a.newListing(format)
			if err != nil {
				return err
			}
			var summary diff.Summary
			job := diff.Job{Old: args[0], New: args[1], Progress: a.showReading, Notify: a.notify}
			err = job.Run(command.Context(), func(change diff.Change) error {
				summary.Add(change)
				return addLine(report, change)
			})
			if err != nil {
				return err
			}
			return report.finish(summary.Lines())
		},
	}
	registerListing(command, &format, "change")
	return command
}

func (a *app) showReading(path string, triples int) {
	a.status.show(func() string {
		return message.Printable("Reading "+filepath.Base(path)) + ": " + message.Count(triples, "triple")
	})
}

// listing is standard output for a command that gives either a line of JSON for each result, or a summary.
type listing struct {
	status *status
	out    *bufio.Writer
	json   *json.Encoder // nil for the summary
}

func registerListing(command *cobra.Command, format *string, result string) {
	command.Flags().StringVar(format, "format", "text", "`text|json`: a summary, or a line for each "+result)
	completeWith(command, "format", "text", "json")
}

func (a *app) newListing(format string) (*listing, error) {
	l := &listing{status: a.status, out: bufio.NewWriter(a.out)}
	switch strings.ToLower(format) {
	case "text":
	case "json":
		l.json = json.NewEncoder(l.out)
		l.json.SetEscapeHTML(false)
	default:
		return nil, usagef("the format is text or json, not %q", format)
	}
	return l, nil
}

func addLine[Result any](l *listing, result Result) error {
	if l.json == nil {
		return nil
	}
	l.status.clear()
	return l.json.Encode(result)
}

func (l *listing) finish(summary []string) (err error) {
	l.status.clear()
	if l.json == nil {
		_, err = io.WriteString(l.out, strings.Join(summary, "\n")+"\n")
	}
	return cmp.Or(err, l.out.Flush())
}
