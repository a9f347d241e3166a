package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml"
	"github.com/wikitab/wikitab/internal/step/rml/find"
)

const mongoPassword = "WIKITAB_MONGO_PASSWORD"

type rmlFlags struct {
	output       outputFlags
	base, mongo  string
	set, sources []string
	rawValues    bool
	skipInvalid  bool
}

func (a *app) rml() *cobra.Command {
	var flags rmlFlags
	command := &cobra.Command{
		Use:   "rml MAPPING.ttl",
		Short: "Turn CSV, JSON or MongoDB collections into RDF by an RML mapping",
		Long: `Applies a mapping in RML, RML-Core or xR2RML. Its sources are relative to its own file.
A mapping that has graph maps gives N-Quads, unless you ask for another format.
MongoDB's password comes from ` + mongoPassword + `.`,
		Example: `  wikitab rml people.rml.ttl -o people.nt.gz
  wikitab rml terms.ttl --set collection=terms --source terms=export.jsonl
  wikitab rml terms.ttl --set collection=terms --mongo mongodb://localhost/papers`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.runRML(command.Context(), args[0], &flags) },
	}
	flags.output.register(command, "-", extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG)
	command.Flags().StringVar(&flags.base, "base", "", "the `IRI` for relative ones, where the mapping has no base")
	command.Flags().StringArrayVar(&flags.set, "set", nil, "fill a {{placeholder}}, as `NAME=VALUE`; may be repeated")
	command.Flags().StringArrayVar(&flags.sources, "source", nil,
		"read a source or collection from a file, as `NAME=FILE`; may be repeated")
	command.Flags().StringVar(&flags.mongo, "mongo", "", "read collections from the database at this `URI`")
	command.Flags().BoolVar(&flags.rawValues, "raw-values", false,
		"do not percent-encode reserved characters, such as /, in a template's values")
	command.Flags().BoolVar(&flags.skipInvalid, "skip-invalid", false,
		"leave out and count the values that do not fit their datatype, or make no IRI or language tag")
	return command
}

func (f *rmlFlags) settings() (settings rml.Settings, err error) {
	settings = rml.Settings{Base: rdf.IRI(f.base), RawValues: f.rawValues, SkipInvalid: f.skipInvalid}
	settings.Mongo = find.Server{URI: f.mongo, Password: os.Getenv(mongoPassword)}
	if err := rdf.ValidIRI(f.base); err != nil && f.base != "" {
		return settings, usagef("--base: %w", err)
	}
	if err := settings.Mongo.Check(); err != nil && f.mongo != "" {
		return settings, usagef("--mongo: %w; a password goes in %s", err, mongoPassword)
	}
	if settings.Set, err = namedValues("--set", f.set); err == nil {
		settings.Files, err = namedValues("--source", f.sources)
	}
	return settings, err
}

func namedValues(flag string, given []string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range given {
		name, value, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return nil, usagef("%s %q needs the form NAME=VALUE", flag, pair)
		}
		values[name] = value
	}
	return values, nil
}

func (a *app) runRML(ctx context.Context, file string, flags *rmlFlags) error {
	settings, err := flags.settings()
	if err != nil {
		return err
	}
	mapping, err := rml.Load(file, settings)
	if err != nil {
		return err
	}
	inputs := []string{file}
	for _, source := range mapping.Sources() {
		inputs = append(inputs, source.File)
	}
	flags.output.path = cmp.Or(flags.output.path, "-")
	flags.output.unmarked = true
	job, err := flags.output.job(a.out, inputs)
	if err != nil {
		return err
	}
	format := rdf.Format(job.Format)
	if mapping.HasGraphs() && flags.output.leavesFormatOpen() {
		format = rdf.NQuads
	}
	if mapping.HasGraphs() && !format.HasGraphs() {
		a.say("Warning: " + format.String() + " has no named graphs, so the mapping's are merged. To keep them, use nq or trig.")
	}
	gc.ForGrowingHeap()
	var report rml.Report
	err = job.WriteFile(func(out io.Writer) (empty bool, err error) {
		report, err = mapping.Write(ctx, out, format)
		return report.Triples == 0, err
	})
	if err == nil || isKept(err) {
		a.reportRML(report, job.Output)
	}
	if _, isOfValue := errors.AsType[rml.InvalidValueError](err); isOfValue {
		return fmt.Errorf("%w\n--skip-invalid leaves such values out, and counts them", err)
	}
	return err
}

func (a *app) reportRML(report rml.Report, output string) {
	for _, warning := range report.Warnings {
		a.say("Warning: " + warning)
	}
	if report.Skipped > 0 {
		a.say("Left out " + message.Count(report.Skipped, "invalid value") + " in all.")
	}
	if report.MayRepeat {
		a.say("Warning: past " + message.Number(rml.Remembered) + " triples, one may repeat an earlier one. A store keeps it once.")
	}
	if report.Triples == 0 {
		a.say(append([]string{"No triples:"}, report.WhyEmpty...)...)
	} else if output != "" {
		triples, records := message.Count(report.Triples, "triple"), message.Count(report.Records, "record")
		a.say(fmt.Sprintf("Wrote %s from %s to %s.", triples, records, output))
	}
}
