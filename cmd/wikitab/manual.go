//go:build manual

package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// The release script builds this once, so the program itself carries no Markdown converter.
func init() {
	extraCommands = append(extraCommands, &cobra.Command{
		Use: "manual FOLDER", Hidden: true, Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			root.DisableAutoGenTag = true
			keepLayout(root)
			return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "wikitab " + currentVersion(), Manual: "wikitab"}, args[0])
		},
	})
}

// keepLayout keeps the converter from reading help as Markdown.
func keepLayout(command *cobra.Command) {
	if command.Long != "" {
		command.Long = "```\n" + command.Long + "\n```"
	}
	for _, child := range command.Commands() {
		keepLayout(child)
	}
}
