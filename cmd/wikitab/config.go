package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) config() *cobra.Command {
	return parent("config", "Show or set your contact for Wikimedia", &cobra.Command{
		Use:   "contact [ADDRESS]",
		Short: "Show or set the e-mail address, URL or user page at which Wikimedia can reach you",
		Long: `Wikimedia asks every program that downloads pages to name the person who runs it.
The contact goes into the User-Agent header. Without one, a run makes at most 10 requests. An empty ADDRESS removes it.`,
		Example: "  wikitab config contact me@example.org\n  wikitab config contact User:Name",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir, err := settings.DefaultDir()
			if err != nil {
				return err
			}
			config, err := settings.LoadConfig(dir)
			switch {
			case err != nil:
				return err
			case len(args) == 0 && config.Contact == "":
				a.say("No contact is set. Set one with `wikitab config contact ADDRESS`.")
				return nil
			case len(args) == 0:
				if _, err := wiki.ParseContact(config.Contact); err != nil {
					a.say("This contact is not used: " + err.Error() + ".")
				}
				_, err := fmt.Fprintln(a.out, config.Contact)
				return err
			}
			config.Contact = args[0]
			if config.Contact != "" {
				config.Contact, err = wiki.ParseContact(config.Contact)
				if err != nil {
					return usageError{err}
				}
			}
			if err := config.Save(dir); err != nil {
				return err
			}
			a.say("Saved in " + settings.ConfigPath(dir))
			return nil
		},
	})
}
