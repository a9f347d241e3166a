package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/text/linker/linkscore"
)

func (a *app) linkScore() *cobra.Command {
	return &cobra.Command{
		Use:   "score GOLD.tsv OURS.tsv",
		Short: "Compare links with known ones: precision, recall and F1",
		Long: `Each file has lines of document id, surface form and entity, with tabs between them; - is standard input.
A link is correct if the gold file has the same three. A link that is repeated counts once.`,
		Example: "  wikitab link score gold.tsv links.tsv",
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) != 2 || paths[0] == source.Stdin && paths[1] == source.Stdin {
				return usagef("name two files: the known links, then those to score")
			}
			gold, goldErr := linkscore.Read(paths[0], source.Lines(command.Context(), paths[0], os.Stdin))
			ours, oursErr := linkscore.Read(paths[1], source.Lines(command.Context(), paths[1], os.Stdin))
			if err := errors.Join(goldErr, oursErr); err != nil {
				return err
			}
			if len(gold) == 0 {
				return fmt.Errorf("%s has no links to score against", paths[0])
			}
			score := linkscore.Compare(gold, ours)
			_, err := fmt.Fprintf(a.out, "gold       %d\npredicted  %d\ncorrect    %d\nprecision  %.4f\nrecall     %.4f\nf1         %.4f\n",
				score.Gold, score.Predicted, score.Correct, score.Precision(), score.Recall(), score.F1())
			if score.Hint != "" {
				a.say(score.Hint)
			}
			return err
		},
	}
}
