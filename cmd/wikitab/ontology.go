package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/ontology"
)

func (a *app) ontology() *cobra.Command {
	return parent("ontology", "Search DBpedia's ontology, get suggestions from it, or update it",
		a.ontologySearch(), a.ontologySuggest(), a.ontologyUpdate())
}

type termRecord struct {
	IRI    string `json:"iri"`
	Kind   string `json:"kind"`
	Label  string `json:"label"`
	Domain string `json:"domain,omitempty"`
	Range  string `json:"range,omitempty"`
}

func (a *app) ontologySearch() *cobra.Command {
	chapter := wiki.English
	var limit int
	var format listFormat
	var vocabularies []string
	command := &cobra.Command{
		Use:   "search WORDS",
		Short: "Find properties and classes by name or label",
		Example: `  wikitab ontology search goals
  wikitab ontology search -c de Geburtsdatum`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, words []string) error {
			terms, err := a.termsWith(vocabularies)
			if err != nil {
				return err
			}
			query, language := strings.Join(words, " "), chapter.Language()
			var records []termRecord
			rows := [][]string{{"TERM", "KIND", "DOMAIN", "RANGE", "LABEL"}}
			for _, match := range terms.Search(query, language, max(limit, 0)) {
				record := termRecord{IRI: string(match.IRI()), Kind: "class", Label: match.Label(language)}
				row := []string{ontology.Qualified(match.IRI()), "class", "", "", record.Label}
				if p := match.Property; p != nil {
					record.Kind, record.Domain, record.Range = "property", string(p.Domain), string(p.Range)
					domain, takes := cmp.Or(ontology.ShortName(p.Domain), "any"), cmp.Or(ontology.ShortName(p.Range), "any")
					row = []string{row[0], record.Kind, domain, takes, record.Label}
				}
				records = append(records, record)
				rows = append(rows, row)
			}
			if len(records) == 0 {
				a.say("No term matches " + query + ". A rule may still use the name: it becomes a dbp: property.")
				return nil
			}
			return printList(a.out, format, rows, records)
		},
	}
	command.Flags().VarP(chapterFlag{&chapter}, "chapter", "c", "search labels in this language too")
	command.Flags().IntVar(&limit, "limit", 20, "at most `N` terms; 0 for all")
	format.register(command)
	registerVocabularies(command, &vocabularies)
	return command
}
