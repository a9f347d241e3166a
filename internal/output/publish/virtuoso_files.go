package publish

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/klauspost/compress/gzip"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

//go:embed virtuoso_load.isql
var loadScript string

type loadFile struct{ Name, Graph string }

type loadGraph struct {
	Name, Loaded  string
	Least         int
	Clear         string   // of the staging graph; "" when appending
	Before, After []string // updates around the loading
	Prune         string   // repeated until the graph is as large as the loaded one; "" if it is not swapped
	Claim         string   // the key under which the server notes whose graph it is; "" if the user has named the graph
}

// toVirtuosoFiles names each file after its content and writes the script last,
// so that a failed run leaves the earlier script with all its files.
func (j *job) toVirtuosoFiles(ctx context.Context) (string, error) {
	plan, err := j.planGraphs(ctx)
	if err != nil {
		return "", err
	}
	var files []loadFile
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	err = j.eachBatch(ctx, plan.sorted, plan.sorted.Summary, "Writing", func(name rdf.IRI, triples []byte) error {
		packed.Reset()
		packer.Reset(&packed)
		_, _ = packer.Write(triples) // a buffer takes all
		_ = packer.Close()
		file := loadFile{"wikitab-" + digest(string(name), packed.String()) + ".nt.gz", string(j.loadedGraph(name))}
		files = append(files, file)
		return atomicfile.Write(filepath.Join(j.Address, file.Name), packed.Bytes())
	})
	if err != nil {
		return "", err
	}
	script := filepath.Join(j.Address, "wikitab-load.isql")
	if err := j.writeLoadScript(script, files, plan); err != nil {
		return "", err
	}
	folder, err := filepath.Abs(j.Address)
	if err != nil {
		return "", err
	}
	command := message.Command("isql-vt", "HOST:PORT", "USER", "PASSWORD", script, "-u", "DIR="+folder)
	summary := fmt.Sprintf("%s, as %s; load them with: %s", plan, message.Count(len(files), "file"), command)
	return summary, removeOtherLoadFiles(folder, files)
}

func (j *job) loadedGraph(name rdf.IRI) rdf.IRI {
	if j.Replaces() {
		return staging(name)
	}
	return name
}

func (j *job) planLoad(g graph, plan *graphPlan) loadGraph {
	load := loadGraph{Name: string(g.Name), Loaded: string(j.loadedGraph(g.Name)), Least: g.least()}
	if j.hasDefaultName(g.Name) {
		load.Claim = "wikitab-owner-" + digest(load.Name)
	}
	removals := plan.description.removals(g.Name, j.Replaces())
	if !j.Replaces() {
		load.Before = removals
		return load
	}
	load.Clear = clearUpdate(staging(g.Name))
	load.Before = []string{load.Clear}
	add := fmt.Sprintf("%sADD <%s> TO <%s>", commitEachRow, load.Loaded, g.Name)
	switch {
	case !hasGraph(plan.swapped, g.Name):
		load.After = append(removals, add)
	case g.Triples == 0:
		load.Prune = clearUpdate(g.Name)
	default:
		load.After, load.Prune = []string{add}, pruneUpdate(g.Name, mostPruned)
	}
	return load
}

func clearUpdate(name rdf.IRI) string {
	return fmt.Sprintf("%sCLEAR SILENT GRAPH <%s>", commitEachRow, name)
}

func (j *job) writeLoadScript(path string, files []loadFile, plan *graphPlan) error {
	project, err := filepath.Abs(j.input.project)
	if err != nil {
		return err
	}
	// wikitab does not meet the server, so the script checks whose the graphs are.
	// A job that grows keeps its first origin.
	first := j.input.owners(false)[0]
	load := struct {
		Files  []loadFile
		Graphs []loadGraph
		Owner  string
		Force  bool
	}{Files: files, Owner: digest(project, first.Settings, first.Origin), Force: j.Force}
	for _, g := range slices.Concat(plan.swapped, plan.added) {
		load.Graphs = append(load.Graphs, j.planLoad(g, plan))
	}
	var text bytes.Buffer
	script := template.Must(template.New("").Funcs(template.FuncMap{"sql": sqlString}).Parse(loadScript))
	if err := script.Execute(&text, load); err != nil {
		return err
	}
	return atomicfile.Write(path, text.Bytes())
}

// sqlString escapes whatever SQL, or isql's macros and line splitting, would act on.
func sqlString(text string) string {
	quoted := []byte{'\''}
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || strings.IndexByte(`'"\$;`, b) >= 0 {
			quoted = fmt.Appendf(quoted, `\%03o`, b)
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(append(quoted, '\''))
}

func removeOtherLoadFiles(folder string, kept []loadFile) error {
	entries, err := os.ReadDir(folder)
	own := regexp.MustCompile(`^wikitab-[0-9a-f]{32}\.nt\.gz$`)
	for _, entry := range entries {
		if own.MatchString(entry.Name()) && !slices.ContainsFunc(kept, func(f loadFile) bool { return f.Name == entry.Name() }) {
			if err := os.Remove(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	return err
}
