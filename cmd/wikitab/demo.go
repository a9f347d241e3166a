package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/demo"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/settings"
	"github.com/wikitab/wikitab/tui"
)

const demoDir = "wikitab-demo"

var (
	demoIndex    = filepath.Join(demoDir, "samples.index")
	demoQuestion = filepath.Join(demoDir, "question.rq")
	questionLine = "Question: " + demoQuestion + " asks the statements in SPARQL which director cast Grace Kelly most often."
)

func (a *app) demo() *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Run the whole job on sample pages, offline",
		Long: `Opens the wizard on a few built-in pages or, without a terminal, makes their statements,
and then explores, extracts and links them by ready-made rules.
Everything goes under ./` + demoDir + "; your settings and remembered rules are left alone.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.interactive() {
				return a.demoWizard(command.Context())
			}
			if err := a.stateSample(command.Context()); err != nil {
				return err
			}
			var editable []string
			for _, chapter := range demo.Chapters() {
				sample, err := demo.Unpack(demoDir, chapter)
				if err != nil {
					return err
				}
				if err := a.runSample(command.Context(), sample); err != nil {
					return err
				}
				editable = append(editable, sample.Settings)
			}
			if err := a.linkSample(command.Context()); err != nil {
				return err
			}
			a.say("The Output files hold the triples and the links. To try rules of your own, edit "+editable[0]+" and run the demo again.",
				`Next, a real page: wikitab extract --auto -s "Grace Kelly" --only statements -o -`)
			return nil
		},
	}
}

// demoWizard has a settings file of its own, since the ready-made rules would leave nothing to map.
func (a *app) demoWizard(ctx context.Context) error {
	sample, err := demo.Unpack(demoDir, wiki.English)
	if err != nil {
		return err
	}
	if _, err := indexSample(ctx, sample); err != nil {
		return err
	}
	if err := demo.WriteQuestion(demoQuestion); err != nil {
		return err
	}
	return a.runWizard(ctx, tui.Config{
		Dir: demoDir, Settings: filepath.Join(demoDir, settings.DefaultName), Explore: &sample.Selection, Index: demoIndex,
		Options: explorer.Options{Version: currentVersion()}, FirstRecipe: "credits", Afterword: questionLine,
	})
}

// stateSample writes what the English pages say of things with no mapping at all, and a question to ask of it.
func (a *app) stateSample(ctx context.Context) error {
	sample, err := demo.Unpack(demoDir, wiki.English)
	if err != nil {
		return err
	}
	pages, err := explorer.Open(ctx, sample.Selection, explorer.Options{})
	if err != nil {
		return err
	}
	if err := demo.WriteQuestion(demoQuestion); err != nil {
		return err
	}
	a.say("Statements from the samples' tables, such as dbr:Rear_Window dbo:starring dbr:Grace_Kelly:")
	e := extractor.New(pages, extractor.Mapping{OnlyStatements: true})
	if err := a.runExtract(ctx, e, demoJob("statements.ttl", extractor.Turtle)); err != nil {
		return err
	}
	a.say(questionLine, "")
	return nil
}

// demoJob writes a file of the demo's folder. If that is there, it may have been edited, so Extractions gets a new one.
func demoJob(name string, format extractor.Format) extractor.Job {
	job := extractor.Job{Dir: demoDir, Output: filepath.Join(demoDir, name), Format: format}
	if exists(job.Output) {
		job.Output = ""
	}
	return job
}

func (a *app) runSample(ctx context.Context, sample demo.Sample) error {
	if err := sample.WriteRules(); err != nil {
		return err
	}
	pages, err := explorer.Open(ctx, sample.Selection, explorer.Options{})
	if err != nil {
		return err
	}
	done, err := a.runExplore(ctx, pages, explorer.Job{Dir: demoDir, Settings: sample.Settings})
	if err != nil {
		return err
	}
	if done.File == nil {
		return a.finish(done.Tally)
	}
	explored := func() (extractor.Pages, error) { return pages, nil }
	e, err := extractor.FromFile(ctx, done.File, extractor.Options{Pages: explored})
	if err != nil {
		return err
	}
	defer e.Close()
	defer a.say("")
	return a.runExtract(ctx, e, extractor.Job{Dir: demoDir})
}

func indexSample(ctx context.Context, sample demo.Sample) (explorer.Pages, error) {
	pages, err := explorer.Open(ctx, sample.Selection, explorer.Options{})
	if err != nil || exists(demoIndex) { // the user may have built a larger one there
		return pages, err
	}
	_, err = linker.Build(ctx, demoIndex, linker.Sources{Pages: &runner.Corpus{Pages: pages}, Chapter: sample.Selection.Chapter})
	return pages, err
}

// linkSample links the names in the English pages, by an index of those pages.
func (a *app) linkSample(ctx context.Context) error {
	sample, err := demo.Unpack(demoDir, wiki.English)
	if err != nil {
		return err
	}
	pages, err := indexSample(ctx, sample)
	if err != nil {
		return err
	}
	linking, err := extractor.OpenLinking(demoIndex)
	if err != nil {
		return err
	}
	defer linking.Close()
	a.say("Index:    " + demoIndex + ", of the names that the samples link. To try it: wikitab link --index " + demoIndex + " FILE")
	defer a.say("")
	job := demoJob("links.tsv", extractor.TSV)
	return a.runExtract(ctx, extractor.New(pages, extractor.Mapping{Steps: extractor.Steps{extractor.Link}, Linking: linking}), job)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
