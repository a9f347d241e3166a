package servertest

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Own is a server that one test has to itself, and so may crash.
type Own struct {
	URL string
	Dir string // of its files
	SQL string // Virtuoso's address for isql

	script    string
	variables []string
	t         testing.TB
}

// packageDir is where the tests start, which they may leave.
var packageDir, _ = os.Getwd()

// StartOwn runs a script of scripts/servers on free ports, with more variables if any are given.
func StartOwn(t testing.TB, name string, variables ...string) *Own {
	t.Helper()
	dir, err := os.MkdirTemp("", "wikitab-server") // not the test's own, which another account could not reach
	if err != nil {
		t.Fatal(err)
	}
	findModule := exec.Command("go", "env", "GOMOD")
	findModule.Dir = packageDir
	goMod, err := findModule.Output()
	if err != nil {
		t.Fatal(err)
	}
	port, sqlPort := freePort(t), freePort(t)
	s := &Own{
		Dir: filepath.Join(dir, name), SQL: "127.0.0.1:" + sqlPort, t: t,
		script: filepath.Join(filepath.Dir(string(goMod)), "scripts", "servers", name+".sh"),
		variables: append(variables, "WIKITAB_SERVERS="+dir, "WIKITAB_SQL_PORT="+sqlPort,
			"WIKITAB_SPARQL_PORT="+port, "WIKITAB_MONGO_PORT="+port, "WIKITAB_SEARCH_PORT="+port),
	}
	t.Cleanup(func() {
		s.Crash() // quicker than a clean stop
		s.run("stop")
		_ = os.Remove(dir)
	})
	s.run("start")
	s.URL = s.run("url")
	return s
}

// Crash kills the server, and keeps its data.
func (s *Own) Crash() { s.run("crash") }

// Resume starts it again after a crash.
func (s *Own) Resume() { s.run("resume") }

func (s *Own) run(verb string) string {
	s.t.Helper()
	command := exec.Command(s.script, verb)
	command.Env = append(os.Environ(), s.variables...)
	said, err := command.CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s %s: %v\n%s", s.script, verb, err, said)
	}
	return strings.TrimSpace(string(said))
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}
