package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

// chapterFlag checks a chapter's code as it is read.
type chapterFlag struct{ *wiki.Chapter }

func (f chapterFlag) String() string { return string(*f.Chapter) }
func (f chapterFlag) Type() string   { return "CODE" }

func (f chapterFlag) Set(code string) (err error) {
	*f.Chapter, err = wiki.ParseChapter(code)
	return err
}

// addressFlag checks a server's address as it is read. An empty one, as from an unset variable, never means the public server.
type addressFlag struct{ text *string }

func (f addressFlag) String() string { return *f.text }
func (f addressFlag) Type() string   { return "URL" }

func (f addressFlag) Set(text string) error {
	*f.text = text
	_, err := web.ParseURL(text)
	return err
}

// selectionFlags say which pages are read, and from where.
type selectionFlags struct {
	explorer.Selection
	options explorer.Options
}

func (f *selectionFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.VarP(chapterFlag{&f.Chapter}, "chapter", "c",
		"the Wikipedia to read: en, it, pt, ... (default en, or that of a URL, saved page or dump)")
	flags.StringVarP(&f.Topic, "topic", "t", "", "the pages of a DBpedia `CLASS`")
	flags.StringVarP(&f.Where, "where", "w", "", "the pages that a SPARQL `CLAUSE` binds to ?s")
	flags.StringVarP(&f.Single, "single", "s", "", "one page, by its `NAME` or URL")
	flags.StringVar(&f.Category, "category", "", "the pages of a `CATEGORY`")
	flags.IntVar(&f.Depth, "depth", 0, "with --category, `N` levels of subcategories too")
	flags.StringVar(&f.Resources, "resources", "", "the pages that a `FILE` names, one a line")
	flags.StringArrayVar(&f.Pages, "pages", nil,
		"read the saved page, dump (Enterprise, ZIM, WARC) or folder at `PATH` in place of Wikipedia (may be repeated)")
	flags.IntVar(&f.Limit, "limit", 0, "at most `N` pages")
	f.registerServices(command)
	_ = command.RegisterFlagCompletionFunc("topic", completeClass)
}

// registerDatasets is for the commands that also read the store beside a settings file.
func (f *selectionFlags) registerDatasets(command *cobra.Command) {
	command.Flags().StringSliceVar(&f.Datasets, "dataset", nil, "the documents added to the dataset `NAME`, or all (may be repeated)")
}

func (f *selectionFlags) registerServices(command *cobra.Command) {
	flags := command.Flags()
	flags.Var(addressFlag{&f.options.Endpoint}, "endpoint", "the SPARQL endpoint's `URL`, in place of DBpedia's")
	flags.Var(addressFlag{&f.options.Wiki}, "wiki", "the wiki's base `URL`, in place of Wikipedia's")
	flags.StringVar(&f.options.Contact, "contact", "", "the e-mail `ADDRESS` or URL at which Wikimedia can reach you")
	flags.BoolVar(&f.options.Refresh, "refresh", false, "check cached pages and lists for changes")
}

func completeClass(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	terms, err := storedOntology()
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp // the command itself will say what is wrong
	}
	var names []string
	for _, class := range terms.Classes() {
		if strings.HasPrefix(strings.ToLower(class.Name), strings.ToLower(typed)) {
			names = append(names, class.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// picks tells whether a flag chooses among pages, as opposed to saying where they lie.
func (f *selectionFlags) picks() bool {
	return slices.ContainsFunc([]string{f.Topic, f.Where, f.Single, f.Category, f.Resources}, func(s string) bool { return s != "" })
}

func (f *selectionFlags) given() bool {
	return f.picks() || len(f.Pages)+len(f.Datasets)+len(f.Files) > 0
}

// check finds what is wrong with the selection in itself, which is a fault of the command line.
func (a *app) check(f *selectionFlags) error {
	if f.Topic != "" {
		terms, err := a.terms()
		if err != nil {
			return err
		}
		if f.Topic, _, err = terms.Topic(f.Topic); err != nil {
			return usageError{err}
		}
	}
	if _, err := f.Resolve(); err != nil {
		return usageError{err}
	}
	return nil
}

// fetchOptions completes the flags with the user's contact and cache.
func (a *app) fetchOptions(f *selectionFlags) (explorer.Options, error) {
	options := f.options
	options.Version, options.FindTopic = currentVersion(), a.findTopic
	options.Notify = a.notify
	options.Progress = func(found int) {
		a.status.show(func() string { return "Collecting: " + message.Count(found, "page") })
	}
	options.Indexing = a.status.indexing
	if dir, err := cacheDir(); err == nil {
		options.CacheDir = dir
	}
	if options.Contact != "" {
		if _, err := wiki.ParseContact(options.Contact); err != nil {
			return options, usageError{err}
		}
	}
	dir, err := settings.DefaultDir()
	if err != nil { // an account without a home remembers nothing
		return options, nil
	}
	rememberServers(dir, options.Wiki, options.Endpoint)
	config, err := settings.LoadConfig(dir)
	switch {
	case err != nil:
		return options, err
	case options.Contact == "":
		options.Contact = config.Contact
	case config.Contact == "": // it is asked for once
		config.Contact = options.Contact
		if config.Save(dir) == nil {
			a.say("The contact is remembered; `wikitab config contact` changes it.")
		}
	}
	return options, nil
}

// open collects the pages that the flags select.
func (a *app) open(command *cobra.Command, f *selectionFlags) (explorer.Pages, error) {
	if !f.given() {
		ways := "-t CLASS, -w CLAUSE, -s NAME, --category NAME, --resources FILE or --pages PATH"
		if command.Flags().Lookup("dataset") != nil {
			ways += "; or --dataset NAME for your own files"
		}
		if command.Flags().Lookup("lines") != nil {
			ways += "; or name files of text or HTML, WARC files, or - for standard input"
		}
		return explorer.Pages{}, usagef("say which pages to read: %s", ways)
	}
	if err := a.check(f); err != nil {
		return explorer.Pages{}, err
	}
	options, err := a.fetchOptions(f)
	if err != nil {
		return explorer.Pages{}, err
	}
	return a.closeLater(explorer.Open(command.Context(), f.Selection, options))
}

// inputs are the files that a selection reads, which no output may replace.
func (f *selectionFlags) inputs() []string { return append(f.Paths(), f.options.Store) }
