package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/owl"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

func (a *app) ontologyUpdate() *cobra.Command {
	var endpoint string
	var reset bool
	command := &cobra.Command{
		Use:   "update [FILE | --endpoint URL | --reset]",
		Short: "Replace the built-in ontology with DBpedia's current one",
		Long: `Loads the ontology from DBpedia's endpoint, from another, or from a file in Turtle, N-Triples or RDF/XML,
which may be gzipped. It is stored in your configuration folder, and every command but the demo then uses it.`,
		Example: "  wikitab ontology update\n  wikitab ontology update dbo.nt.gz\n  wikitab ontology update --reset",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, files []string) error {
			if len(files) > 0 && (endpoint != "" || reset) || endpoint != "" && reset {
				return usagef("give only one of FILE, --endpoint and --reset")
			}
			dir, err := settings.DefaultDir()
			if err != nil {
				return err
			}
			if reset {
				return a.resetOntology(dir)
			}
			var triples []rdf.Triple
			if len(files) > 0 {
				triples, err = owl.ReadFile(files[0])
			} else {
				triples, err = a.fetchOntology(command.Context(), cmp.Or(endpoint, source.EnglishEndpoint))
			}
			if err == nil {
				err = a.storeOntology(dir, triples)
			}
			return err
		},
	}
	command.Flags().Var(addressFlag{&endpoint}, "endpoint", "the SPARQL endpoint's `URL`, in place of DBpedia's")
	command.Flags().BoolVar(&reset, "reset", false, "go back to the built-in ontology")
	return command
}

func (a *app) resetOntology(dir string) error {
	removed, err := ontology.Reset(dir)
	if removed {
		a.say("Removed " + ontology.StorePath(dir) + ".")
	}
	if err == nil {
		a.say("The built-in ontology is in use.")
	}
	return err
}

func (a *app) fetchOntology(ctx context.Context, endpoint string) ([]rdf.Triple, error) {
	address, err := web.ParseURL(endpoint)
	if err != nil {
		return nil, err
	}
	client := sparql.NewClient(address, &web.Client{UserAgent: wiki.UserAgent(currentVersion(), ""), Notify: a.notify})
	a.status.show(func() string { return "Listing the terms at " + client.Host() })
	defer a.status.clear()
	triples, err := owl.Fetch(ctx, client, func(done, total int) {
		a.status.show(func() string { return "Reading " + message.Number(done) + " of " + message.Count(total, "term") })
	})
	if err != nil {
		return nil, fmt.Errorf("cannot load the ontology: %w; the one in use stays, so try again later, or give a FILE", err)
	}
	return triples, nil
}

func (a *app) storeOntology(dir string, triples []rdf.Triple) error {
	before, err := a.terms()
	if err != nil { // an update is a way out of a damaged file
		before = ontology.Default()
	}
	after, err := ontology.Update(dir, triples)
	if err != nil {
		return err
	}
	classes, properties := ontology.Compare(before, after)
	report := describeDifference("Classes", len(after.Classes()), classes, "with other parents") +
		describeDifference("Properties", len(after.Properties()), properties, "with another domain, range or unit")
	if _, err := a.out.Write([]byte(report)); err != nil {
		return err
	}
	a.say("Stored in " + ontology.StorePath(dir) + "; `wikitab ontology update --reset` goes back to the built-in ontology.")
	return nil
}

func describeDifference(title string, total int, d ontology.Difference, changed string) string {
	const mostNamed = 6
	var lines string
	for _, part := range []struct {
		what  string
		names []string
	}{{"added", d.Added}, {"removed", d.Removed}, {changed, d.Changed}, {"with other labels or comments", d.Reworded}} {
		if len(part.names) == 0 {
			continue
		}
		named := strings.Join(part.names[:min(len(part.names), mostNamed)], ", ")
		if len(part.names) > mostNamed {
			named += ", ..."
		}
		lines += fmt.Sprintf("\n  %s %s: %s", message.Number(len(part.names)), part.what, named)
	}
	return title + ": " + message.Number(total) + cmp.Or(lines, ", unchanged") + "\n"
}
