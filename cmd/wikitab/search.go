package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

func (a *app) search() *cobra.Command {
	var storePath storeFlag
	var format listFormat
	var limit int
	command := &cobra.Command{
		Use:   "search [WORDS] [FIELD=VALUE]...",
		Short: "Search added documents, their fields and extracted rows",
		Long: `Finds what has all the words and passes all the filters, whatever the case and accents.
An argument with spaces is a phrase, and a closing * makes a prefix. With no terms, everything is a hit.`,
		Example: `  wikitab search flood "new york" evacuat*
  wikitab search country=France price=10..20 date=2016..
  wikitab search 'price>=10' dataset=shop --format json`,
		RunE: func(command *cobra.Command, terms []string) error {
			if limit < 0 {
				return usagef("--limit is the number of hits to show, from 0")
			}
			query := store.ParseQuery(terms)
			query.Limit = limit
			found, err := a.find(command.Context(), storePath, query)
			if _, isQuery := errors.AsType[store.QueryError](err); isQuery {
				return usageError{err}
			} else if err != nil {
				return err
			}
			if found.Total == 0 {
				a.say("No hits. " + found.Why)
			}
			if format.json {
				_, err = a.out.Write(hitsAsJSON(query, found))
			} else {
				_, err = a.out.Write(hitsAsText(query, found, a.status.live && isTerminal(a.out.file) && os.Getenv("NO_COLOR") == ""))
			}
			return err
		},
	}
	command.Flags().IntVar(&limit, "limit", 10, "show the best `N` hits")
	format.register(command)
	storePath.register(command)
	return command
}

// latestOutputs looks in the working folder, and then beside the settings file.
func (f *storeFlag) latestOutputs() ([]outputs.Output, error) {
	latest, err := outputs.Latest("")
	if err == nil && len(latest) == 0 {
		return outputs.Latest(filepath.Dir(f.settings))
	}
	return latest, err
}

func (a *app) find(ctx context.Context, flag storeFlag, query store.Query) (store.Found, error) {
	latest, err := flag.latestOutputs()
	if err != nil {
		return store.Found{}, err
	}
	open := store.Open
	if len(latest) > 0 { // their index needs a store
		open = store.Create
	}
	storePath, err := open(ctx, flag.path())
	if errors.Is(err, store.ErrNoStore) {
		return store.Found{}, fmt.Errorf("%w. Extracted rows are searched once `wikitab extract` has written them to a file of RDF", err)
	} else if err != nil {
		return store.Found{}, err
	}
	defer func() { _ = storePath.Close() }()
	if err := storePath.IndexOutputs(ctx, latest, func(message string) { a.say(message) }); err != nil {
		return store.Found{}, err
	}
	return storePath.Search(ctx, query)
}

const passageSize, valueSize, mostShownValues, mostFacetValues = 240, 100, 12, 6

func hitsAsJSON(query store.Query, found store.Found) []byte {
	type hit struct {
		store.Entry
		Passage string `json:"passage,omitempty"`
	}
	answer := struct {
		Total  int           `json:"total"`
		Hits   []hit         `json:"hits"`
		Facets []store.Facet `json:"facets"`
		Why    string        `json:"why,omitempty"`
	}{found.Total, []hit{}, append([]store.Facet{}, found.Facets...), found.Why}
	for _, e := range found.Hits {
		answer.Hits = append(answer.Hits, hit{e, query.Passage(e.Text, passageSize)})
	}
	return tabular.AppendJSON(nil, answer)
}

func hitsAsText(query store.Query, found store.Found, styled bool) (text []byte) {
	if found.Total == 0 {
		return nil
	}
	before, after := "«", "»"
	if styled {
		before, after = "\x1b[1;7m", "\x1b[m"
	}
	marked := func(text string, size int) string {
		var line strings.Builder
		for _, piece := range query.Mark(query.Passage(text, size)) {
			if piece.Marked {
				line.WriteString(before + message.Printable(piece.Text) + after)
			} else {
				line.WriteString(message.Printable(piece.Text))
			}
		}
		return line.String()
	}
	for i, e := range found.Hits {
		text = fmt.Appendf(text, "%d. %s\n", i+1, marked(e.Heading(), valueSize))
		values, more := query.Shown(e, mostShownValues)
		var cells []string
		for _, v := range values {
			cells = append(cells, message.Printable(v.Field)+": "+marked(v.Text, valueSize))
		}
		if more > 0 {
			cells = append(cells, message.Number(more)+" more")
		}
		source := []string{e.Source(), e.URL}
		if e.Dataset != "" {
			source = append(source, e.Dataset+"/"+cmp.Or(e.Parent, e.ID))
		}
		source = slices.DeleteFunc(source, func(part string) bool { return part == "" })
		for _, line := range []string{strings.Join(cells, " | "), marked(e.Text, passageSize), message.Printable(strings.Join(source, " · "))} {
			if line != "" {
				text = fmt.Appendf(text, "   %s\n", line)
			}
		}
		text = append(text, '\n')
	}
	text = append(text, message.Count(found.Total, "hit")...)
	if len(found.Hits) < found.Total {
		text = fmt.Appendf(text, ", %s shown; --limit shows more", message.Number(len(found.Hits)))
	}
	text = append(text, '\n')
	for _, facet := range found.Facets {
		var counts []string
		for _, v := range facet.Values[:min(len(facet.Values), mostFacetValues)] {
			counts = append(counts, message.Shorten(v.Value, 40)+" ("+message.Number(v.Count)+")")
		}
		if more := len(facet.Values) - len(counts); more > 0 {
			counts = append(counts, message.Number(more)+" more")
		}
		text = fmt.Appendf(text, "  %s\n", message.Printable(facet.Field+": "+strings.Join(counts, ", ")))
	}
	return text
}
