package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/demo"
)

// program is the built wikitab, which all tests of this package run.
var program string

const testVersion = "1.2.3"

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "wikitab-program")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	program = filepath.Join(dir, "wikitab")
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-X main.version="+testVersion, "-o", program, ".")
	if said, err := build.CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, said)
	}
	m.Run()
}

// environment gives a user a home under dir. Its proxy is the site, so no request can leave this machine.
func environment(dir string, site *site) []string {
	home := filepath.Join(dir, "home")
	return []string{
		"PATH=" + filepath.Dir(program) + string(os.PathListSeparator) + os.Getenv("PATH"),
		"HOME=" + home, "XDG_CONFIG_HOME=" + filepath.Join(home, "config"), "XDG_CACHE_HOME=" + filepath.Join(home, "cache"),
		"HTTP_PROXY=" + site.URL, "HTTPS_PROXY=" + site.URL,
	}
}

// samples are the demo's English pages.
func samples() fs.FS {
	pages, err := fs.Sub(demo.Pages(), "en")
	if err != nil {
		panic(err)
	}
	return pages
}

// user has a working folder with the sample pages in "pages", a home, and a site.
type user struct {
	t    *testing.T
	dir  string
	site *site
}

func newUser(t *testing.T) *user {
	t.Parallel()
	return newLoneUser(t)
}

// newLoneUser is for a test that does not run beside others.
func newLoneUser(t *testing.T) *user {
	u := &user{t: t, dir: t.TempDir(), site: newSite(t.Errorf)}
	t.Cleanup(u.site.Close)
	if err := os.CopyFS(u.path("pages"), samples()); err != nil {
		t.Fatal(err)
	}
	return u
}

func (u *user) path(name string) string { return filepath.Join(u.dir, name) }

func (u *user) write(name, text string) {
	u.t.Helper()
	if err := os.WriteFile(u.path(name), []byte(text), 0o666); err != nil {
		u.t.Fatal(err)
	}
}

// files lists those that match a pattern, without the hidden ones.
func (u *user) files(pattern string) []string {
	u.t.Helper()
	paths, err := visible(u.path(pattern))
	if err != nil {
		u.t.Fatal(err)
	}
	return paths
}

func visible(pattern string) ([]string, error) {
	paths, err := filepath.Glob(pattern)
	var shown []string
	for _, path := range paths {
		if !strings.HasPrefix(filepath.Base(path), ".") {
			shown = append(shown, path)
		}
	}
	return shown, err
}

// read gives the content of the one file that matches a pattern.
func (u *user) read(pattern string) string {
	u.t.Helper()
	paths := u.files(pattern)
	if len(paths) != 1 {
		u.t.Fatalf("%s matches %q, not one file", pattern, paths)
	}
	data, err := os.ReadFile(paths[0])
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

// process is one run of the program.
type process struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr bytes.Buffer
}

func (u *user) command(args ...string) *process { return u.commandOf(program, args...) }

func (u *user) commandOf(name string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(u.t.Context(), name, args...), t: u.t}
	p.Dir, p.Env, p.Stdout, p.Stderr = u.dir, environment(u.dir, u.site), &p.stdout, &p.stderr
	return p
}

func (u *user) run(code int, args ...string) *process {
	u.t.Helper()
	return u.command(args...).start().exits(code)
}

func (p *process) start() *process {
	p.t.Helper()
	if err := p.Start(); err != nil {
		p.t.Fatal(err)
	}
	return p
}

// exits waits for the end. The code of a killed process is -1.
func (p *process) exits(code int) *process {
	p.t.Helper()
	if err := p.Wait(); p.ProcessState.ExitCode() != code {
		p.t.Fatalf("%q: %v, want exit code %d\n%s", p.Args[1:], err, code, &p.stderr)
	}
	return p
}

func (p *process) says(phrases ...string) *process {
	p.t.Helper()
	contains(p.t, p.stderr.String(), phrases...)
	return p
}

func contains(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("no %q in:\n%.3000s", phrase, text)
		}
	}
}

// scores is a page with a table of the given number of rows.
func scores(rows int) string {
	var page strings.Builder
	page.WriteString(`<html><body><h2>Scores</h2><table class="wikitable"><tr><th>Player</th><th>Goals</th></tr>`)
	for i := range rows {
		fmt.Fprintf(&page, `<tr><td><a href="/wiki/Player_%d">Player %[1]d</a></td><td>%d</td></tr>`, i, i%7)
	}
	return page.String() + "</table></body></html>"
}
