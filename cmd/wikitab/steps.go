package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/settings"
)

// stepsFlag checks the names of steps as they are read.
type stepsFlag struct{ *settings.Steps }

func (f stepsFlag) String() string { return strings.Join(f.Names(), ",") }
func (f stepsFlag) Type() string   { return "STEPS" }

func (f stepsFlag) Set(names string) error {
	steps, err := settings.ParseSteps(strings.Split(names, ","))
	*f.Steps = append(*f.Steps, steps...)
	return err
}

func registerSteps(command *cobra.Command, steps *settings.Steps, otherwise string) {
	all := settings.AllSteps().Names()
	command.Flags().Var(stepsFlag{steps}, "steps", "the `STEPS` to run: "+strings.Join(all, ", ")+" (default "+otherwise+")")
	completeWith(command, "steps", all...)
}
