package main

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

func (a *app) cache() *cobra.Command {
	action := func(name, short, verb string, do func(dir string) (wiki.CacheUsage, error)) *cobra.Command {
		return &cobra.Command{
			Use: name, Short: short, Args: cobra.NoArgs,
			RunE: func(*cobra.Command, []string) error {
				dir, err := cacheDir()
				if err != nil {
					return err
				}
				usage, err := do(dir)
				if err != nil {
					return err
				}
				size := humanize.Bytes(uint64(usage.Bytes))
				_, err = fmt.Fprintf(a.out, "%s%s, %s, in %s\n", verb, message.Count(usage.Pages, "page"), size, dir)
				return err
			},
		}
	}
	return parent("cache", "Show or clear the cache of downloaded pages",
		action("size", "Show how much the cache holds", "", wiki.CacheSize),
		action("clear", "Remove all cached pages, lists and archives' indexes", "Removed ", wiki.ClearCache))
}
