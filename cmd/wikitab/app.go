package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// version is set by the linker for a release.
var version string

// extraCommands are those of a special build.
var extraCommands []*cobra.Command

// app is what all commands share.
type app struct {
	out     *output
	status  *status
	opened  []explorer.Pages                   // are closed when the command ends
	started bool                               // the command line was understood
	terms   func() (*ontology.Ontology, error) // DBpedia's, loaded when first needed
}

// output is standard output, which remembers that writing to it failed.
type output struct {
	file *os.File
	err  error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.file.Write(data)
	o.err = cmp.Or(o.err, err)
	return n, err
}

func newApp(out, messages *os.File) *app {
	return &app{out: &output{file: out}, status: newStatus(messages), terms: sync.OnceValues(storedOntology)}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// say writes messages, which are never results, to standard error.
func (a *app) say(lines ...string) { a.status.print(lines...) }

func (a *app) notify(line string) { a.say(line) }

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && strings.HasPrefix(info.Main.Version, "v") {
		return strings.TrimPrefix(info.Main.Version, "v")
	} else if version == "" {
		return "0.0.0-dev"
	}
	return version
}

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "wikitab",
		Short: "Turn Wikipedia's tables into RDF for DBpedia",
		Long: `wikitab collects Wikipedia pages, finds the sections and headers of their tables,
helps you map them to DBpedia's ontology, and writes Turtle.
On a terminal, with no command, it opens the wizard, which does the whole job.`,
		Example: `  wikitab                                          the wizard
  wikitab demo                                     the whole job on sample pages, offline
  wikitab explore -t BasketballPlayer --limit 100  survey a class; writes domain_settings.yaml
  wikitab extract                                  apply the settings file; writes Turtle
  wikitab extract --auto -s "Kobe Bryant" -o -     one page, no settings file`,
		Version:          currentVersion(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { a.started = true },
	}
	a.makeWizard(root)
	root.SetOut(a.out)
	root.SetFlagErrorFunc(plainFlagError)
	root.SetVersionTemplate("wikitab {{.Version}}\n")
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Tables, the wizard's job:", []*cobra.Command{
			a.demo(), a.mapCommand(), a.explore(), a.extract(), a.recipes(), a.tables(), a.stats(),
		}},
		{"Prose and web archives:", []*cobra.Command{a.facts(), a.link()}},
		{"Your own files:", []*cobra.Command{a.add(), a.datasets(), a.search(), a.serve(), a.rml()}},
		{"The graph:", []*cobra.Command{a.compare(), a.diff(), a.publish()}},
		{"Upkeep:", []*cobra.Command{a.ontology(), a.rules(), a.config(), a.cache()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			command.Flags().SortFlags = false
			root.AddCommand(command)
		}
	}
	root.AddCommand(extraCommands...)
	root.AddCommand(a.sparkWorker())
	tightenBuiltIns(root)
	return root
}

// plainFlagError keeps Go's own words out of the message for a number that is none.
func plainFlagError(_ *cobra.Command, err error) error {
	invalid, isValue := errors.AsType[*pflag.InvalidValueError](err)
	if isValue && invalid.GetFlag().Value.Type() == "URL" { // pflag would repeat the value, which may hold a password
		return usagef("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if _, isNumber := errors.AsType[*strconv.NumError](err); isValue && isNumber && invalid.GetFlag().Value.Type() != "bool" {
		return usagef("--%s takes a whole number, not %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return err
}

// tightenBuiltIns makes an unknown help topic or shell a usage error. Cobra prints its help and succeeds,
// which `wikitab completion bsh > file` would save as the script.
func tightenBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "completion":
			command.RunE = showHelp
		case "help":
			command.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		}
	}
}

func showHelp(command *cobra.Command, _ []string) error { return command.Help() }

// parent makes a command that only holds others.
func parent(name, short string, children ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: showHelp}
	command.AddCommand(children...)
	return command
}

func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "wikitab"), err
}

// openDictionary gives nil on an account without a home, which has no remembered rules.
func openDictionary(chapter wiki.Chapter) (*settings.Dictionary, error) {
	if dir, err := settings.DefaultDir(); err == nil {
		return settings.OpenDictionary(dir, chapter)
	}
	return nil, nil
}

// finish names the documents that failed, and gives the error for the exit code.
func (a *app) finish(tally runner.Tally) error {
	const mostNamed = 10
	told := map[string]bool{} // tracebacks, each of which is shown once
	for i, failure := range tally.Failures {
		if i == mostNamed {
			a.say("Failed: " + message.Number(tally.Failed()-i) + " more")
			break
		}
		first, rest, _ := strings.Cut(failure.String(), "\n")
		a.say("Failed: " + first)
		if rest != "" && !told[rest] {
			told[rest] = true
			a.say(strings.Split("  "+strings.ReplaceAll(rest, "\n", "\n  "), "\n")...)
		}
	}
	if len(tally.Failures) > 0 {
		return errPartial
	}
	return nil
}

// completeWith offers fixed values for a flag.
func completeWith(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
