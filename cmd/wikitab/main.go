// Wikitab turns the tables of Wikipedia's pages into RDF for DBpedia.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/gc"
	"github.com/wikitab/wikitab/internal/base/guard"
)

// The exit codes.
const (
	exitOK          = 0
	exitFailed      = 1
	exitUsage       = 2
	exitPartial     = 3
	exitInterrupted = 130
)

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errPartial ends a run in which some documents failed. They have been named by then.
var errPartial = errors.New("some documents failed")

// isKept tells whether a run came to its end, and only left an earlier output in place.
func isKept(err error) bool {
	_, ok := errors.AsType[*guard.KeptError](err)
	return ok
}

// interruption speaks of downloads only for a command that takes its pages from a wiki.
func interruption(command *cobra.Command) string {
	if flags := command.Flags(); flags.Lookup("wiki") == nil || flags.Changed("pages") || flags.Changed("dataset") || readsFiles(command) {
		return "Interrupted."
	}
	return "Interrupted. Any downloaded pages are kept for the next run."
}

func main() { os.Exit(run()) }

func run() int {
	gc.Start()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	// A reader that has gone, like head, should end the run by an error, so that it tidies up.
	signal.Ignore(syscall.SIGPIPE)

	app := newApp(os.Stdout, os.Stderr)
	command, err := app.root().ExecuteContextC(ctx)
	app.closeInputs()
	app.status.clear()
	err = cmp.Or(err, app.out.err) // the help does not report a failed write
	_, isUsage := errors.AsType[usageError](err)
	_, isRefusal := errors.AsType[*guard.Refusal](err)
	switch {
	case err == nil, errors.Is(app.out.err, syscall.EPIPE):
		return exitOK
	case errors.Is(err, errPartial):
		return exitPartial
	case errors.Is(err, context.Canceled):
		app.say(interruption(command))
		return exitInterrupted
	}
	app.say(strings.Split("wikitab: "+strings.TrimSpace(err.Error()), "\n")...)
	if kept, ok := errors.AsType[*guard.KeptError](err); ok && kept.Beside != "" {
		return exitPartial
	}
	if isUsage || isRefusal || !app.started && app.out.err == nil {
		app.say("See `" + command.CommandPath() + " --help`.")
		return exitUsage
	}
	return exitFailed
}
