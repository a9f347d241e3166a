package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// TestScripts runs testdata/script. Each script starts with the sample pages in "pages" and a site at $WIKI.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			site := newSite(t.Errorf)
			env.Defer(site.Close)
			env.Values["site"] = site
			env.Vars = append(append(env.Vars, environment(env.WorkDir, site)...), "WIKI="+site.URL)
			return os.CopyFS(filepath.Join(env.WorkDir, "pages"), samples())
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": takes(2, exits), "files": takes(2, countFiles), "edit": takes(3, edit),
			"triples": takes(1, printTriples), "requests": takes(1, countRequests),
		},
	})
}

// takes makes a command of a function that needs some arguments and cannot be negated.
func takes(least int, do func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < least {
			ts.Fatalf("this command takes %d arguments, and no !", least)
		}
		do(ts, args)
	}
}

// exits CODE PROGRAM ARGS... is exec that wants an exit code.
func exits(ts *testscript.TestScript, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	wantNumber(ts, "exit code", code, args[0])
}

// files N PATTERN wants so many visible files, and sets $FILE to the last.
func countFiles(ts *testscript.TestScript, args []string) {
	paths, err := visible(ts.MkAbs(args[1]))
	ts.Check(err)
	wantNumber(ts, "files", len(paths), args[0])
	if len(paths) > 0 {
		ts.Setenv("FILE", paths[len(paths)-1])
	}
}

// edit FILE OLD NEW replaces the first OLD.
func edit(ts *testscript.TestScript, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o666))
}

// triples FILE [N] prints the file's statements, and wants so many.
func printTriples(ts *testscript.TestScript, args []string) {
	format, _ := rdf.FormatOf(args[0])
	lines, err := statements(ts.ReadFile(args[0]), format)
	ts.Check(err)
	if len(args) > 1 {
		wantNumber(ts, "triples", len(lines), args[1])
	}
	_, err = ts.Stdout().Write([]byte(strings.Join(lines, "\n") + "\n"))
	ts.Check(err)
}

// requests N wants so many since it last looked.
func countRequests(ts *testscript.TestScript, args []string) {
	wantNumber(ts, "requests", len(ts.Value("site").(*site).take()), args[0])
}

func wantNumber(ts *testscript.TestScript, what string, got int, want string) {
	if strconv.Itoa(got) != want {
		ts.Fatalf("%s: got %d, want %s", what, got, want)
	}
}
