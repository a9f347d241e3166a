//go:build manual

package main

import (
	"cmp"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

// The release script builds this once, so the program itself carries no Markdown converter.
func init() {
	extraCommands = append(extraCommands, &cobra.Command{
		Use: "manual FOLDER", Hidden: true, Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			root.DisableAutoGenTag = true
			keepLayout(root)
			header := &doc.GenManHeader{Section: "1", Source: "wikitab " + currentVersion(), Manual: "wikitab"}
			return doc.GenManTree(root, header, args[0])
		},
	})
}

// keepLayout keeps the converter from reading help as Markdown, and shows the flags as --help does.
func keepLayout(command *cobra.Command) {
	for _, child := range command.Commands() {
		keepLayout(child)
	}
	command.InitDefaultHelpFlag()
	options := command.LocalFlags().FlagUsagesWrapped(72)
	command.Long = "```\n" + cmp.Or(command.Long, command.Short) + "\n```\n\n# OPTIONS\n```\n" + options + "```"
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
}
