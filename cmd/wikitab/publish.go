package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/model/sink"
	"github.com/wikitab/wikitab/internal/output/publish"
	"github.com/wikitab/wikitab/settings"
)

type publishFlags struct {
	set          *pflag.FlagSet
	names        []string
	settings     string
	fromMongo    string
	allowPartial bool
	force        bool

	file *settings.File // once it is loaded
}

func (a *app) publish() *cobra.Command {
	var flags publishFlags
	command := &cobra.Command{
		Use:   "publish [FILE...]",
		Short: "Send RDF or facts to a SPARQL store, MongoDB, Neo4j or a search engine",
		Long: `Publishes files of RDF, or the JSON lines of wikitab facts; with no file, the newest output
of the settings file, or if there is none, of this folder's extract --auto.
Name the sinks by flag, or under sinks: in the settings file. Publishing is safe to repeat.
A password comes from WIKITAB_SPARQL_PASSWORD, WIKITAB_MONGO_PASSWORD and so on.`,
		Example: `  wikitab publish                                  the settings file's newest output, to its sinks
  wikitab publish --sparql http://localhost:8890/sparql --user dba --mode replace
  wikitab publish facts.json --mongo mongodb://localhost/wiki
  wikitab publish --from-mongo mongodb://localhost/wiki --neo4j http://localhost:7474 --user neo4j
  wikitab publish out.nq.gz --opensearch http://localhost:9200 --search-index players`,
		RunE: func(command *cobra.Command, files []string) error {
			return a.runPublish(command.Context(), &flags, a.gate(command), files)
		},
	}
	flags.set = command.Flags()
	help := map[sink.Kind]string{
		sink.SPARQL:        "the `URL` of a store's Graph Store service",
		sink.VirtuosoFiles: "a `DIR` for Virtuoso's bulk-load files and their script",
		sink.Mongo:         "the `URI` of a MongoDB database",
		sink.Neo4j:         "the `URL` of Neo4j's HTTP service",
		sink.Neo4jCSV:      "a `DIR` for the files of neo4j-admin import, which are not for a spreadsheet",
		sink.Elasticsearch: "the `URL` of Elasticsearch",
		sink.OpenSearch:    "the `URL` of OpenSearch",
	}
	for _, kind := range sink.Kinds {
		flags.set.String(string(kind), "", help[kind])
	}
	for _, option := range sink.Options {
		flags.set.String(option.Name, "", option.Help)
	}
	completeWith(command, "mode", sink.Append, sink.Replace)
	flags.set.BoolVar(&flags.allowPartial, "allow-partial", false, "replace even with a trial or a partly failed run")
	flags.set.BoolVar(&flags.force, "force", false,
		"as --allow-partial, and take over a name that another job has used")
	flags.set.StringSliceVar(&flags.names, "sink", nil, "the `NAME` of a sink in the settings file (default all, if no flag names a sink)")
	flags.set.StringVar(&flags.settings, "settings", settings.DefaultName, "the settings `FILE`")
	flags.set.StringVar(&flags.fromMongo, "from-mongo", "", "read the records from the MongoDB at this `URI`, in place of files")
	flags.set.String("from-collection", "", "the `NAME` of the collection to read (default wikitab)")
	flags.set.String("from-user", "", "the `NAME` to log in with for reading")
	registerConsent(command, consent.Hosts, consent.Paths)
	return command
}

func (a *app) runPublish(ctx context.Context, flags *publishFlags, gate consent.Gate, files []string) error {
	sinks, err := flags.sinks()
	if err != nil {
		return err
	}
	if err := flags.checkConsent(gate, sinks); err != nil {
		return err
	}
	input, err := a.openForPublishing(ctx, flags, files)
	if err != nil {
		return err
	}
	defer input.Close()
	for _, s := range sinks {
		if err := input.Suits(s); err != nil {
			return fmt.Errorf("%s: %w", s.Title(), err)
		}
	}
	var failures []error
	for _, s := range sinks {
		a.say(s.Plan())
		summary, err := input.To(ctx, s)
		if errors.Is(err, context.Canceled) {
			return err
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.Title(), err))
		} else {
			a.say(s.Title() + ": " + summary)
		}
	}
	return errors.Join(failures...)
}

func (a *app) openForPublishing(ctx context.Context, flags *publishFlags, files []string) (*publish.Input, error) {
	options := publish.Options{
		UserAgent:    "wikitab/" + currentVersion(),
		AllowPartial: flags.allowPartial,
		Force:        flags.force,
		IsFlag:       flags.set.Changed,
		Notify:       a.notify,
		Progress: func(p publish.Progress) {
			a.status.show(func() string { return bar(p.Share()) + " " + p.String() })
		},
	}
	switch {
	case flags.fromMongo != "" && len(files) > 0:
		return nil, usagef("files do not go with --from-mongo")
	case flags.fromMongo != "":
		source, err := sink.New("", sink.Mongo, flags.fromMongo)
		sources := []sink.Sink{source}
		if err := cmp.Or(err, flags.apply("from-", sources)); err != nil {
			return nil, usageError{err}
		}
		return publish.OpenMongo(ctx, sources[0], options)
	case flags.set.Changed("from-collection") || flags.set.Changed("from-user"):
		return nil, usagef("--from-collection and --from-user go with --from-mongo")
	case len(files) == 0:
		newest, err := flags.jobOutput()
		if err != nil {
			return nil, err
		}
		a.say("Publishing " + newest)
		files = []string{newest}
	}
	return publish.Open(ctx, files, options)
}

// jobOutput is the newest output of the settings file, or without one, of the folder's automatic job.
func (f *publishFlags) jobOutput() (string, error) {
	file, err := f.load()
	if err != nil {
		return "", err
	}
	if file == nil {
		return publish.OutputOfAuto("")
	}
	return publish.OutputOfSettings(file.Path(), file.Selection)
}

// load reads the settings file once. It gives nil if the usual one does not exist.
func (f *publishFlags) load() (file *settings.File, err error) {
	if f.file == nil {
		f.file, err = settings.Load(f.settings)
	}
	if errors.Is(err, fs.ErrNotExist) && !f.set.Changed("settings") {
		return nil, nil
	}
	return f.file, err
}

// sinks are those of the flags and those chosen from the settings file. An option's flag holds for all that have the option.
func (f *publishFlags) sinks() (sinks []sink.Sink, err error) {
	for _, kind := range sink.Kinds {
		if flag := f.set.Lookup(string(kind)); flag.Changed {
			s, err := sink.New("", kind, flag.Value.String())
			if err != nil {
				return nil, usagef("--%w", err)
			}
			sinks = append(sinks, s)
		}
	}
	if len(sinks) == 0 || len(f.names) > 0 {
		saved, err := f.savedSinks()
		if err != nil {
			return nil, err
		}
		sinks = append(sinks, saved...)
	}
	if err := f.apply("", sinks); err != nil {
		return nil, usageError{err}
	}
	return sinks, nil
}

func (f *publishFlags) savedSinks() ([]sink.Sink, error) {
	file, err := f.load()
	if err != nil {
		return nil, err
	}
	if file == nil || len(file.Sinks) == 0 {
		return nil, usagef("name a sink, as with --sparql URL or --mongo URI, or under sinks: in %s", f.settings)
	}
	var known []string
	for _, s := range file.Sinks {
		known = append(known, s.Name)
	}
	for _, name := range f.names {
		if !slices.Contains(known, name) {
			return nil, usagef("%s has no sink %q, only %s", f.settings, name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(file.Sinks, func(s sink.Sink) bool { return len(f.names) > 0 && !slices.Contains(f.names, s.Name) }), nil
}

// apply sets the options whose flags, after a prefix, were given.
func (f *publishFlags) apply(prefix string, sinks []sink.Sink) error {
	for _, option := range sink.Options {
		flag := f.set.Lookup(prefix + option.Name)
		if flag == nil || !flag.Changed {
			continue
		}
		used := false
		for i := range sinks {
			if slices.Contains(option.Kinds, sinks[i].Kind) {
				if err := option.Set(&sinks[i], flag.Value.String()); err != nil {
					return fmt.Errorf("--%s%w", prefix, err)
				}
				used = true
			}
		}
		if !used {
			return fmt.Errorf("--%s goes with --%s, which is not among the sinks", flag.Name, option.Kinds[0])
		}
	}
	return nil
}
