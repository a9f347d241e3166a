package main

import (
	"cmp"
	"io"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/run/resumable"
)

func (a *app) stats() *cobra.Command {
	var selection selectionFlags
	var job explorer.StatsJob
	var format, path string
	var force bool
	command := &cobra.Command{
		Use:   "stats {SELECTION | LANG t|l TOPIC}",
		Short: "Count the pages' tables and lists, to choose a domain",
		Long: `Shows how many pages have tables and lists, how many, and the commonest sections
and headers. Lists are the article's own: no references or navigation.

The short form is table-extractor's. It shows only tables (t) or lists (l).
TOPIC is a class, a where clause that binds ?s, or one of the keywords
dir (directors), act (actors), soccer (soccer players), writer and all.`,
		Example: `  wikitab stats -t BasketballPlayer --sample 200
  wikitab stats --pages saved/ -o stats.json
  wikitab stats en l writer --sample 500 --seed 1
  wikitab stats it t '?s a dbo:Election' --limit 100`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 0 && len(args) != 3 {
				return usagef("give a selection, as in -t Writer, or three words, as in `en l writer`; put a where clause in single quotes")
			}
			return nil
		},
		ValidArgsFunction: completeShortForm,
		RunE: func(command *cobra.Command, args []string) (err error) {
			renderers := map[string]statsRenderer{"text": statsText, "csv": statsCSV, "json": statsJSON}
			ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(atomicfile.Uncompressed(path)), "."))
			if renderers[ending] != nil && !command.Flags().Changed("format") {
				format = ending
			}
			render, ok := renderers[strings.ToLower(format)]
			switch changed := command.Flags().Changed; {
			case !ok:
				return usagef("the format is text, csv or json, not %q", format)
			case changed("sample") && job.Sample < 1:
				return usagef("--sample takes a number of pages, such as 200")
			case changed("seed") && job.Sample == 0:
				return usagef("--seed goes with --sample")
			case !changed("seed"):
				job.Seed = rand.Uint64N(1_000_000) // short enough to type again
			}
			kinds := []structureKind{tableKind, listKind}
			if len(args) > 0 {
				if kinds, err = selection.readShortForm(args[0], args[1], args[2]); err != nil {
					return err
				}
			}
			output := guard.Output{Path: path, Inputs: selection.inputs(), Force: force, IsEarlier: isStats, IsSummary: true}
			isToFile := path != "" && path != "-"
			if isToFile {
				if err := output.Check(); err != nil {
					return err
				}
			}
			stats, err := a.runStats(command, &selection, job)
			if stats == nil {
				return err
			}
			switch {
			case stats.Pages == 0:
			case err == nil && isToFile:
				err = a.writeStats(output, render(statsReport{stats, kinds, job.Seed}), stats)
			// What came before an interruption is still worth seeing, but a program must not take it for the whole.
			case err == nil || strings.EqualFold(format, "text"):
				_, writeErr := a.out.Write(render(statsReport{stats, kinds, job.Seed}))
				err = cmp.Or(err, writeErr)
			}
			if stats.Log != "" {
				a.say("Log: " + stats.Log)
			}
			if err != nil && !isKept(err) {
				return err
			}
			return cmp.Or(err, a.finish(stats.Tally))
		},
	}
	selection.register(command)
	command.Flags().IntVar(&job.Sample, "sample", 0, "read `N` pages chosen at random, and estimate the whole")
	command.Flags().Uint64Var(&job.Seed, "seed", 0, "with --sample, the `NUMBER` that decides the choice (default a new one)")
	command.Flags().StringVar(&format, "format", "text", "`text|csv|json`")
	completeWith(command, "format", "text", "csv", "json")
	command.Flags().StringVarP(&path, "output", "o", "", "the `FILE` to write; .csv and .json choose the format (default standard output)")
	registerForce(command, &force)
	return command
}

// statsStart is how statistics start in each format.
var statsStart = lazy.Regexp(`^(\{"selection":|of,figure,name,value,margin\n|.* \([\w-]+\)\nRead \d)`)

func isStats(_ string, start []byte) bool { return statsStart().Match(start) }

func (a *app) writeStats(output guard.Output, text []byte, stats *explorer.Stats) error {
	gaps := guard.Gaps{Failed: stats.Failed() - stats.Missing(), Has: stats.Pages, Trial: stats.LimitReached(stats.Selection.Limit)}
	if stats.Sampled() {
		gaps.Trial = "--sample " + strconv.Itoa(stats.Total)
	}
	err := resumable.WriteFile(output, func(out io.Writer) (guard.Gaps, error) {
		_, err := out.Write(text)
		return gaps, err
	})
	if err != nil {
		return err
	}
	_ = outputs.RecordRun("", outputs.Run{Path: output.Path, Trial: gaps.Trial}) // or the next trial goes beside it
	a.say("Output: " + output.Path)
	return nil
}

func (a *app) runStats(command *cobra.Command, f *selectionFlags, job explorer.StatsJob) (*explorer.Stats, error) {
	if err := a.check(f); err != nil {
		return nil, err
	}
	options, err := a.fetchOptions(f)
	if err != nil {
		return nil, err
	}
	job.Progress = func(stats *explorer.Stats) { a.status.progress(stats.Tally) }
	defer a.status.clear()
	return explorer.Statistics(command.Context(), f.Selection, options, job)
}

// statsKeywords are table-extractor's topics. A resource with a page id is one that has a page.
var statsKeywords = map[string]explorer.Selection{
	"dir":    {Where: "?film dbo:director ?s . ?s dbo:wikiPageID ?id"},
	"act":    {Topic: "Actor"},
	"soccer": {Topic: "SoccerPlayer"},
	"writer": {Topic: "Writer"},
	"all": {Where: "?s dbo:wikiPageID ?id FILTER NOT EXISTS { ?s dbo:wikiPageRedirects ?target } " +
		"FILTER NOT EXISTS { ?s a skos:Concept }"},
}

// readShortForm fills the selection in from LANG t|l TOPIC, and gives what to show.
func (f *selectionFlags) readShortForm(language, letter, topic string) ([]structureKind, error) {
	if f.picks() || f.Chapter != "" {
		return nil, usagef("LANG and TOPIC already say which pages to read; leave out -c, -t, -w, -s, --category and --resources")
	}
	if err := (chapterFlag{&f.Chapter}).Set(language); err != nil {
		return nil, usageError{err}
	}
	kind, ok := map[string]structureKind{"t": tableKind, "l": listKind}[strings.ToLower(letter)]
	if !ok {
		return nil, usagef("the second word is t for tables or l for lists, not %q", letter)
	}
	switch keyword, ok := statsKeywords[strings.ToLower(topic)]; {
	case topic == "":
		return nil, usagef("TOPIC is empty")
	case strings.EqualFold(topic, "all") && len(f.Pages) > 0: // all that are saved, which takes no endpoint
	case ok:
		f.Topic, f.Where = keyword.Topic, keyword.Where
	case strings.ContainsAny(topic, "?$"):
		f.Where = topic
	default:
		f.Topic = topic
	}
	return []structureKind{kind}, nil
}

func completeShortForm(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var words []string
	switch len(args) {
	case 1:
		words = []string{"t\ttables", "l\tlists"}
	case 2:
		words, _ = completeClass(command, args, typed)
		words = append(slices.Sorted(maps.Keys(statsKeywords)), words...)
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
