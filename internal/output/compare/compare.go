// Package compare sorts an output's statements into those that another graph has, lacks or contradicts.
// It joins the two on disk, so either may be larger than memory.
package compare

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/output/saved"
	"github.com/wikitab/wikitab/ontology"
)

// Verdict is what the other graph makes of a statement.
type Verdict string

// The verdicts.
const (
	New      Verdict = "new"
	Known    Verdict = "known"
	Conflict Verdict = "conflict"
)

// Result is one statement with its verdict.
type Result struct {
	Verdict  Verdict       `json:"verdict"`
	Subject  string        `json:"subject"`
	Property rdf.IRI       `json:"property"`
	Object   saved.Value   `json:"object"`
	Theirs   []saved.Value `json:"theirs,omitempty"` // the value that agrees, or those that do not
	// TheirEntry is the unpivoted year or the like for which the source row has their value. Such a conflict is an update.
	TheirEntry string   `json:"theirs_entry,omitempty"`
	Sources    []Source `json:"sources,omitempty"` // empty until FindSources

	rows    *scratch
	offsets []int64
}

// Source is a row that a statement is from.
type Source struct {
	saved.Place
	saved.Row
}

// Triple is the statement.
func (r *Result) Triple() rdf.Triple {
	return rdf.Triple{Subject: saved.Value{IRI: r.Subject}.Term(), Predicate: r.Property, Object: r.Object.Term()}
}

// Job names an output, and the graph to compare it with.
type Job struct {
	File     string
	With     []string // files, or one endpoint
	Ontology *ontology.Ontology
	Fetch    wiki.Config // how an endpoint is asked, and where its replies wait for an interrupted job

	Progress saved.Progress
	Asked    func(done, total int) // hears how many statements the endpoint has been asked about; may be nil
}

// IsEndpoint tells an address from a file's name.
func IsEndpoint(with string) bool {
	scheme, _, isAddress := strings.Cut(strings.ToLower(with), "://")
	return isAddress && (scheme == "http" || scheme == "https")
}

// Check finds the faults that show without reading anything.
func (job Job) Check() error {
	if _, err := job.endpoint(); err != nil {
		return err
	}
	for _, path := range job.Files() {
		if err := saved.Check(path); err != nil {
			return err
		}
	}
	return nil
}

// Files are those that the job reads.
func (job Job) Files() []string {
	return append([]string{job.File}, slices.DeleteFunc(slices.Clone(job.With), IsEndpoint)...)
}

// endpoint is nil if the other graph is in files.
func (job Job) endpoint() (*url.URL, error) {
	if !slices.ContainsFunc(job.With, IsEndpoint) {
		return nil, nil
	}
	if len(job.With) > 1 {
		return nil, errors.New("compare with one endpoint, or with files, but not with both or several endpoints")
	}
	return web.ParseURL(job.With[0])
}

// Run hands over each distinct statement once, by subject and property.
func (job Job) Run(ctx context.Context, use func(*Result) error) error {
	if err := job.Check(); err != nil {
		return err
	}
	terms := newVocabulary(job.Ontology)
	ours, dropOurs, err := diskmap.Temporary(func(w *diskmap.Writer) (int, error) { return job.readOurs(ctx, terms, w) })
	if err != nil {
		return err
	}
	defer dropOurs()
	if ours.Summary == 0 {
		return nil
	}
	theirs, dropTheirs, err := diskmap.Temporary(func(w *diskmap.Writer) (int, error) {
		graph := &graphWriter{terms: terms, out: w}
		err := job.readTheirs(ctx, ours, graph)
		return graph.redirects, err
	})
	if err != nil {
		return err
	}
	defer dropTheirs()
	redirects, dropRedirects, err := indexRedirects(ctx, theirs)
	if err != nil {
		return err
	}
	defer dropRedirects()
	j := &joiner{terms: terms, redirects: redirects, ours: ours, theirs: theirs, use: use}
	return diskmap.Group(ctx, func(add diskmap.Add) error { return j.fill(ctx, add) }, j.add, j.end)
}

func (job Job) readTheirs(ctx context.Context, ours *scratch, graph *graphWriter) error {
	address, err := job.endpoint()
	if err != nil {
		return err
	}
	if address != nil {
		if err := job.ask(ctx, address, ours, graph); err != nil {
			return fmt.Errorf("cannot compare with the endpoint: %w", err)
		}
		return nil
	}
	for _, path := range job.With {
		err := saved.ReadQuads(ctx, path, job.Progress, func(quad rdf.Quad) error { return graph.add(quad.Triple) })
		if err != nil {
			return err
		}
	}
	return nil
}
