package main

import (
	"crypto/md5"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// manualReader types a page's commands. Its folder has the demo's pages in "saved", and a copy of "examples".
type manualReader struct {
	*user
	home     string // the folder that it started in, which holds its home after a cd
	endpoint string
	commands int // how many it has run

	stdout, stderr string // of the last block that ran any
}

func newManualReader(t *testing.T) *manualReader {
	u := newUser(t)
	endpoint := httptest.NewServer(http.HandlerFunc(listSampleClass))
	t.Cleanup(endpoint.Close)
	if err := os.Rename(u.path("pages"), u.path("saved")); err != nil {
		t.Fatal(err)
	}
	examples, err := fs.Sub(repository, "examples")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(u.path("examples"), examples); err != nil {
		t.Fatal(err)
	}
	return &manualReader{user: u, home: u.dir, endpoint: endpoint.URL + "/sparql"}
}

func (r *manualReader) save(name, text string) {
	if err := os.MkdirAll(filepath.Dir(r.path(name)), 0o777); err != nil {
		r.t.Fatal(err)
	}
	r.write(name, text)
}

// output is the last file that matches a pattern or, without one, what the last commands printed.
func (r *manualReader) output(pattern string) string {
	if pattern == "" && prefixLine.MatchString(r.stdout) {
		return r.stdout + "# " + strings.ReplaceAll(r.stderr, "\n", "\n# ") // messages as comments, so that it stays Turtle
	}
	if pattern == "" {
		return r.stdout + r.stderr
	}
	paths := r.files(pattern)
	if len(paths) == 0 {
		r.t.Fatalf("no file matches %s", pattern)
	}
	text, err := os.ReadFile(paths[len(paths)-1])
	if err != nil {
		r.t.Fatal(err)
	}
	return string(text)
}

// triplesOf reads Turtle, and TriG too.
func triplesOf(text string) ([]string, error) { return readLines(text, rdf.TriG) }

// runLines follows the lines that start with wikitab or cd, and passes over those of other programs.
func (r *manualReader) runLines(text string, fails bool) {
	var stdout, stderr string
	before := r.commands
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " # ")
		if folder, isMove := strings.CutPrefix(line, "cd "); isMove {
			r.dir = r.path(strings.TrimSpace(folder))
		}
		if !strings.HasPrefix(line, "wikitab ") {
			continue
		}
		p := r.runLine(line, fails)
		stdout += strings.ReplaceAll(p.stdout.String(), r.site.URL, "https://en.wikipedia.org")
		stderr += p.stderr.String()
	}
	if r.commands > before {
		r.stdout, r.stderr = stdout, stderr
	}
}

// runLine runs a line up to its first pipe, and follows a ">".
func (r *manualReader) runLine(line string, fails bool) *process {
	words, err := shellwords.Parse(line)
	if err != nil {
		r.t.Fatalf("%s: %v", line, err)
	}
	if slices.Contains(words, "--allow-programs") {
		needPython(r.t)
	}
	p := r.command(r.onLoopback(words[1:])...)
	p.Env = environment(r.home, r.site)
	if err := p.Run(); (err != nil) != fails {
		r.t.Fatalf("%s: ended with %v\n%s", line, err, &p.stderr)
	}
	r.commands++
	if target := redirection.FindStringSubmatch(line); target != nil {
		r.save(target[1], p.stdout.String())
	}
	return p
}

var (
	redirection    = regexp.MustCompile(` > ([\w./-]+) *$`)
	selectionFlag  = regexp.MustCompile(`^(-[stw]|--(single|topic|where|category|resources))$`)
	classFlag      = regexp.MustCompile(`^(-[tw]|--(topic|where))$`)
	afterKeyFilter = regexp.MustCompile(`\?wikitabKey > "(\w*)"`)
)

// onLoopback puts the local servers in the place of Wikipedia and DBpedia.
func (r *manualReader) onLoopback(args []string) []string {
	if slices.ContainsFunc(args, classFlag.MatchString) {
		args = append(args, "--endpoint", r.endpoint)
	}
	if slices.ContainsFunc(args, selectionFlag.MatchString) && !slices.Contains(args, "--pages") {
		args = append(args, "--wiki", r.site.URL)
	}
	return args
}

var sampleClasses = map[string][]string{
	"Actor": {"Grace_Kelly"}, "BasketballPlayer": {"Larry_Bird", "Michael_Jordan"}, "Writer": {"George_Orwell"},
}

// listSampleClass is an endpoint that counts and lists the class that a query names. Any other query has no answers.
func listSampleClass(w http.ResponseWriter, r *http.Request) {
	type binding map[string]map[string]string
	query := r.FormValue("query")
	members := []binding{}
	for class, names := range sampleClasses {
		if !strings.Contains(query, "/"+class+">") && !strings.Contains(query, "dbo:"+class) {
			continue
		}
		for _, name := range names {
			iri := "http://dbpedia.org/resource/" + name
			key := fmt.Sprintf("%x", md5.Sum([]byte(iri)))
			members = append(members, binding{"s": {"type": "uri", "value": iri}, "wikitabKey": {"type": "literal", "value": key}})
		}
	}
	key := func(b binding) string { return b["wikitabKey"]["value"] }
	slices.SortFunc(members, func(a, b binding) int { return strings.Compare(key(a), key(b)) })
	switch after := afterKeyFilter.FindStringSubmatch(query); {
	case strings.Contains(query, "?wikitabCount"):
		members = []binding{{"wikitabCount": {"type": "literal", "value": strconv.Itoa(len(members))}}}
	case after != nil:
		members = slices.DeleteFunc(members, func(b binding) bool { return key(b) <= after[1] })
	case strings.Contains(query, "OFFSET") && !strings.Contains(query, "OFFSET 0"):
		members = []binding{}
	}
	w.Header().Set("Content-Type", "application/sparql-results+json")
	_ = json.NewEncoder(w).Encode(map[string]any{"results": map[string]any{"bindings": members}})
}
