package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/storetest"
)

const playoffRules = "sections:\n  Playoffs: {sectionProperty: careerStation, headers: {GP: numberOfMatches}}\n"

func (u *user) tripleStore() (store *storetest.Store, address string) {
	store = storetest.New()
	server := httptest.NewServer(store)
	u.t.Cleanup(server.Close)
	return store, server.URL + "/data"
}

// jobWithSink is a settings file for the sample pages.
func jobWithSink(address, options string) string {
	return fmt.Sprintf("pages: pages\nsinks:\n  s: {sparql: %q, %s}\n", address, options) + playoffRules
}

func TestPublishTakesOnlyItsOwnJobsOutput(t *testing.T) {
	u := newUser(t)
	store, address := u.tripleStore()
	u.write("players.yaml", jobWithSink(address, "mode: replace"))
	u.write("Staff.html", scores(2))
	u.run(exitOK, "extract", "--auto", "--pages", "Staff.html", "-o", "private.ttl")
	u.run(exitFailed, "publish", "--settings", "players.yaml").says("players.yaml has no output", "private.ttl is another job's")
	u.run(exitOK, "extract", "--settings", "players.yaml", "-o", "out.nq")
	u.run(exitOK, "extract", "--auto", "--pages", "Staff.html", "-o", "private.ttl")
	u.run(exitOK, "publish", "--settings", "players.yaml").says("Publishing out.nq")

	u.run(exitOK, "extract", "--auto", "--pages", "Staff.html", "-o", "out.nq")
	u.run(exitFailed, "publish", "--settings", "players.yaml").says("out.nq", "has changed")
	u.run(exitOK, "extract", "--auto", "--pages", "pages", "-o", "all.ttl")
	u.run(exitFailed, "publish", "--sparql", address).says("several jobs")
	if store.Holds("Staff") || !store.Holds("Larry_Bird") {
		t.Error("the store has the wrong job's triples")
	}
}

func TestTwoProjectsDoNotShareAGraph(t *testing.T) {
	players := newUser(t)
	films := newLoneUser(t)
	store, address := players.tripleStore()
	replace := []string{"publish", "--sparql", address, "--mode", "replace"}
	players.write("pages/First.html", scores(2))
	for _, u := range []*user{players, films} {
		u.run(exitOK, "extract", "--auto", "--pages", "pages")
	}
	players.run(exitOK, replace...)
	films.run(exitFailed, replace...).says("<urn:wikitab:en:pages>", "`name:`", "--force")
	films.run(exitFailed, "publish", "--sparql", address).says("<urn:wikitab:en:pages>")
	films.run(exitOK, append(replace, "--graph", "urn:x:films")...)
	if !store.Holds("First") {
		t.Error("the first project's triples are lost")
	}

	players.write("pages/Later.html", scores(2))
	players.run(exitOK, "extract", "--auto", "--pages", "pages")
	players.run(exitOK, replace...)
	films.run(exitOK, append(replace, "--force")...)
	films.run(exitOK, replace...)
	players.run(exitFailed, replace...)
}

func TestPublishLeavesOutARunOnAnotherSelection(t *testing.T) {
	u := newUser(t)
	store, address := u.tripleStore()
	u.write("domain_settings.yaml", jobWithSink(address, ""))
	u.write("staff.csv", "Name,Salary\nAnn,91000\n")
	u.run(exitOK, "add", "staff.csv")
	u.run(exitOK, "extract", "--dataset", "staff", "-o", "private.trig")
	u.run(exitFailed, "publish").says("its own selection", "private.trig")
	u.run(exitOK, "extract", "-o", "out.nq")
	u.run(exitOK, "extract", "--dataset", "staff", "-o", "private.trig")
	u.run(exitOK, "publish").says("Publishing out.nq")
	if store.Holds("91000") {
		t.Error("the store has the other selection's triples")
	}
}

func TestNameFromASettingsFileIsOwned(t *testing.T) {
	for _, c := range []struct{ top, options, format string }{
		{"name: players\n", "mode: replace", "nq"},
		{"", `mode: replace, graph: "urn:x:g"`, "nt"},
	} {
		first, checkout, colleague := newLoneUser(t), newLoneUser(t), newLoneUser(t)
		store, address := first.tripleStore()
		settings := c.top + jobWithSink(address, c.options)
		for _, u := range []*user{first, checkout} {
			u.write("domain_settings.yaml", settings)
			u.run(exitOK, "extract", "--format", c.format)
			u.run(exitOK, "publish")
		}
		colleague.write("domain_settings.yaml", strings.Replace(settings, "pages: pages", "pages: pages/Larry_Bird.html", 1))
		colleague.run(exitOK, "extract", "--format", c.format)
		colleague.run(exitFailed, "publish").says("not known to have published")
		colleague.run(exitOK, "publish", "--mode", "append")
		if !store.Holds("Michael_Jordan") {
			t.Error("the first project's triples are lost")
		}
	}
}

func TestTrialReplacesNothing(t *testing.T) {
	u := newUser(t)
	store, address := u.tripleStore()
	u.write("domain_settings.yaml", "steps: [tables, lists]\n"+jobWithSink(address, `mode: replace, graph: "urn:x:g"`))
	u.run(exitOK, "extract", "--format", "nt", "--limit", "100")
	u.run(exitOK, "publish")
	for _, c := range [][2]string{{"--steps tables", "the steps lists"}, {"-s Larry_Bird", "other pages"}, {"--limit 3", "--limit 3"}} {
		u.run(exitOK, strings.Fields("extract --format nt "+c[0]+" --force -o trial.nt")...)
		u.run(exitFailed, "publish", "trial.nt").says("incomplete", c[1], "--force")
	}
	if !store.Holds("Michael_Jordan") {
		t.Error("a trial has replaced the graph")
	}
	u.run(exitOK, "publish", "--force")

	u.run(exitOK, "facts", "--pages", "pages", "--limit", "1", "-o", "facts.json")
	u.run(exitFailed, "publish", "facts.json", "--neo4j-csv", "csv", "--mode", "replace").says("--limit 1")
}

func TestNewLimitReplacesNothing(t *testing.T) {
	u := newUser(t)
	_, address := u.tripleStore()
	u.write("dq.csv", "Name,Price\nTin,3\nZinc,2\nLead,1\n")
	u.run(exitOK, "add", "dq.csv")
	u.write("domain_settings.yaml", "pages: pages\n"+playoffRules)
	for _, c := range []struct{ whole, limit, extract, flags string }{
		{"--pages pages", "explore --pages pages --limit 3", "extract", ""},
		{"--dataset dq", "datasets limit dq 1", "extract --auto --dataset dq", "--graph urn:x:g"},
	} {
		replace := strings.Fields("publish out.nt --mode replace --sparql " + address + " " + c.flags)
		u.run(exitOK, strings.Fields("extract --auto --force -o out.nt "+c.whole)...)
		u.run(exitOK, replace...)
		u.run(exitOK, strings.Fields(c.limit)...)
		extract := strings.Fields(c.extract + " -o out.nt")
		u.run(exitOK, extract...)
		u.run(exitFailed, replace...).says("incomplete", "limit")
		u.run(exitOK, append(replace, "--force")...)
		u.run(exitOK, extract...)
		u.run(exitOK, replace...)
	}
}

func TestSettingsFilesSinkNeedsConsent(t *testing.T) {
	u := newUser(t)
	var logins atomic.Int32
	store := storetest.New()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		logins.Add(1)
		store.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	publish := func(code int, args ...string) *process {
		p := u.command(append([]string{"publish"}, args...)...)
		p.Env = append(p.Env, "WIKITAB_SPARQL_PASSWORD=MINE", "WIKITAB_SPARQL_TOKEN=MINE")
		return p.start().exits(code)
	}
	u.write("domain_settings.yaml", jobWithSink(server.URL+"/data", "user: bob"))
	u.run(exitOK, "extract", "--format", "nt")
	publish(exitFailed).says("WIKITAB_SPARQL_PASSWORD", "--allow-hosts")
	u.write("token.yaml", jobWithSink(server.URL+"/data", ""))
	publish(exitFailed, "--settings", "token.yaml").says("WIKITAB_SPARQL_TOKEN", "--allow-hosts")
	u.write("far.yaml", jobWithSink("https://store.example/data", ""))
	u.run(exitFailed, "publish", "--settings", "far.yaml").says("publish to https://store.example/data")
	u.write("folder.yaml", "sinks: {s: {neo4j-csv: ../elsewhere}}")
	u.run(exitFailed, "publish", "--settings", "folder.yaml").says("--allow-paths")
	if logins.Load() > 0 {
		t.Error("a secret was sent unasked")
	}
	publish(exitOK, "--allow-hosts")
	publish(exitOK)
}
