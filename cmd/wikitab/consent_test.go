//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const careerRules = "sections:\n  Scores: {sectionProperty: careerStation, headers: {Goals: numberOfGoals}}\n"

// put writes a file with its folders.
func (u *user) put(name, text string) {
	u.t.Helper()
	if err := os.MkdirAll(filepath.Dir(u.path(name)), 0o777); err != nil {
		u.t.Fatal(err)
	}
	u.write(name, text)
}

func (u *user) symlink(target, name string) {
	u.t.Helper()
	if err := os.Symlink(target, u.path(name)); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) contactedNobody() {
	u.t.Helper()
	if requests := u.site.take(); len(requests) > 0 {
		u.t.Errorf("the site was asked for %q", requests)
	}
}

func TestSettingsContactOnlyAllowedServers(t *testing.T) {
	u := newUser(t)
	u.write("e.yaml", "topic: Band\nendpoint: "+u.site.URL+"/sparql\n"+careerRules)
	u.run(exitFailed, "extract", "--settings", "e.yaml").says("e.yaml: contact "+u.site.URL, "--allow-hosts")
	u.write("domain_settings.yaml", "single: Match 1\nwiki: "+u.site.URL+"\n"+careerRules)
	u.run(exitFailed, "extract").says("--allow-hosts")
	u.run(exitFailed, "extract", "-s", "Match 2").says("--allow-hosts")
	u.run(exitFailed, "extract", "--explain", "Match 2", "--allow-paths").says("--allow-hosts")
	u.contactedNobody()
	u.run(exitOK, "extract", "--allow-hosts")
	u.run(exitOK, "extract", "--refresh")
}

func TestWhatTheUserNamedNeedsNoConsent(t *testing.T) {
	u := newUser(t)
	u.write("names.txt", "Match 1\n")
	u.put("saved/match.html", scores(3))
	for _, selection := range [][]string{{"--resources", "names.txt"}, {"--category", "Players"}, {"--pages", "saved"}} {
		u.run(exitOK, append([]string{"explore", "--settings", "job/s.yaml", "--wiki", u.site.URL}, selection...)...)
		u.run(exitOK, "extract", "--settings", "job/s.yaml", "-o", "-")
	}
}

func TestSettingsReadNoPrivateFile(t *testing.T) {
	u := newUser(t)
	u.put("private/names.txt", "Match hunter2\n")
	u.put("private/match.html", scores(3))
	u.put("job/linked/readme.txt", "")
	u.symlink("../private/names.txt", "job/link.txt")
	u.symlink("../../private/match.html", "job/linked/match.html")
	u.symlink("../private", "job/glossaries")
	extract := []string{"extract", "--settings", "job/s.yaml", "--wiki", u.site.URL, "-o", "-"}
	for _, keys := range []string{
		"resources: ../private/names.txt",
		"resources: " + u.path("private/names.txt"),
		"resources: link.txt",
		"category: Players\nresource_list: ../private/names.txt",
		"pages: ../private",
		"pages: linked",
		"single: Match\nsteps: [modules]",
	} {
		u.write("job/s.yaml", keys+"\n"+careerRules)
		u.run(exitFailed, extract...).says("private", "--allow-paths")
		u.contactedNobody()
	}
	u.write("job/s.yaml", "pages: ../private\n"+careerRules)
	u.run(exitOK, append(extract, "--allow-paths")...)
	u.run(exitOK, extract...)

	u.write("job/s.yaml", "pages: ../pages\n"+careerRules) // Wikipedia's pages are public
	u.run(exitOK, extract...)
}

func TestSettingsMakeNoEndpointCallAnother(t *testing.T) {
	u := newUser(t)
	u.write("domain_settings.yaml", "where: '?s ?p ?o SERVICE <"+u.site.URL+"/other> {?s ?p ?o}'\n"+careerRules)
	u.run(exitFailed, "extract", "--endpoint", u.site.URL+"/sparql").says("call other services", "--allow-hosts")
	u.contactedNobody()
}

func TestConsentIsAskedOnceOnATerminal(t *testing.T) {
	u := newUser(t)
	u.write("domain_settings.yaml", "single: Match 1\nwiki: "+u.site.URL+"\n"+careerRules)
	for _, round := range []struct {
		keys string
		code int
	}{{"<enter>", exitFailed}, {"y<enter>", exitOK}} {
		u.contactedNobody()
		s := u.wizard("extract")
		s.press("", "contact "+u.site.URL, "[y/N]")
		s.leave(round.keys, round.code)
	}
	u.run(exitOK, "extract")
}

func TestWizardAsksForConsent(t *testing.T) {
	u := newUser(t)
	u.write("k.sh", "while read line; do echo null; done\n")
	steps := "steps: [tables, {name: k, exec: sh k.sh}]\n"
	u.write("domain_settings.yaml", "single: Match 1\nwiki: "+u.site.URL+"\n"+steps+careerRules)
	s := u.wizard("map")
	s.press("", "contact "+u.site.URL, "allow from now on")
	u.contactedNobody()
	s.press("<esc>", "press r")
	s.press("r", "allow from now on")
	s.toMap("y", "Scores")
	s.press("r", "[Review]")
	s.press("<enter>", "sh k.sh (a program", "allow from now on")
	s.press("<esc>", "press r")
	s.press("r", "allow from now on")
	s.press("y", "[Extract]", "dbr:Match_1")
	s.leave("q", exitOK)
	u.run(exitOK, "extract")
}

// nothingHolds looks through all that a run has left, the configuration too.
func (u *user) nothingHolds(texts ...string) {
	u.t.Helper()
	err := filepath.WalkDir(u.dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		for _, text := range texts {
			if strings.Contains(string(data), text) {
				u.t.Errorf("%s holds %q", path, text)
			}
		}
		return err
	})
	if err != nil {
		u.t.Fatal(err)
	}
}

func (p *process) neverSays(text string) *process {
	p.t.Helper()
	if said := p.stdout.String() + p.stderr.String(); strings.Contains(said, text) {
		p.t.Errorf("%q gave %q:\n%.2000s", p.Args[1:], text, said)
	}
	return p
}

func TestSecretsOfAddressesAreKeptNowhere(t *testing.T) {
	u := newUser(t)
	wiki := strings.Replace(u.site.URL, "//", "//ann:S3CRET@", 1)
	endpoint := wiki + "/wiki/Match?apikey=S3CRET&k=S3CRET"
	for _, address := range []string{"ann:S3CRET@host", "ftp://ann:S3CRET@host", "host/sparql?k=S3CRET"} {
		u.run(exitUsage, "explore", "-s", "A", "--wiki", address).says("not a web address").neverSays("S3CRET")
	}
	u.run(exitUsage, "explore", wiki).neverSays("S3CRET")
	u.run(exitFailed, "explore", "-t", "Band", "--endpoint", endpoint).neverSays("S3CRET")
	u.run(exitOK, "explore", "-s", "Match 1", "--wiki", wiki, "--endpoint", endpoint).neverSays("S3CRET")
	u.holds("domain_settings.yaml", "apikey=HIDDEN")
	u.run(exitOK, "extract", "--wiki", wiki, "--format", "nq").neverSays("S3CRET")
	u.run(exitFailed, "extract", "-t", "Band").says("saved without its key", "--endpoint")
	u.nothingHolds("S3CRET")
}

func TestAKeyInAPathIsKeptNowhere(t *testing.T) {
	u := newUser(t)
	gate := httptest.NewServer(http.StripPrefix("/S3CRET", u.site.Config.Handler))
	defer gate.Close()
	wiki := gate.URL + "/S3CRET"
	u.run(exitFailed, "explore", "-t", "Band", "--endpoint", wiki+"/wiki/Match").neverSays("S3CRET")
	u.run(exitOK, "explore", "-s", "Match 1", "--wiki", wiki, "--endpoint", wiki+"/sparql").
		says("the wiki is saved as", "the endpoint is saved as").neverSays("S3CRET")
	u.holds("domain_settings.yaml", gate.URL+"/HIDDEN/sparql")
	u.run(exitFailed, "extract").says("saved without its key", "--wiki")
	u.run(exitOK, "extract", "--auto", "-s", "Match 1", "--wiki", wiki, "-o", "out.nq").says("names the wiki as").neverSays("S3CRET")
	u.run(exitFailed, "publish", "out.nq", "--sparql", wiki+"/store").says("/HIDDEN/store").neverSays("S3CRET")
	u.nothingHolds("S3CRET")
}

func TestAnAddressThatTheUserWroteIsKept(t *testing.T) {
	u := newUser(t)
	paths := http.NewServeMux()
	for _, path := range []string{"/x7q2k9", "/z8p3m1"} {
		paths.Handle(path+"/", http.StripPrefix(path, u.site.Config.Handler))
	}
	gate := httptest.NewServer(paths)
	defer gate.Close()
	wiki := gate.URL + "/x7q2k9"
	u.put("domain_settings.yaml", "version: 1\nsingle: Match 1\nwiki: "+wiki+"/\nendpoint: "+wiki+"/sparql\n")
	u.run(exitOK, "explore", "-s", "Match 1", "--wiki", wiki, "--endpoint", wiki+"/sparql").neverSays("Hidden")
	u.holds("domain_settings.yaml", "wiki: "+wiki+"/\n")
	u.holds("domain_settings.yaml", wiki+"/sparql")
	u.run(exitOK, "explore", "-s", "Match 1", "--wiki", gate.URL+"/z8p3m1").says("the wiki is saved as")
	u.holds("domain_settings.yaml", "wiki: "+gate.URL+"/HIDDEN")
}

func TestOutputsHoldNoLocalPath(t *testing.T) {
	u := newUser(t)
	u.put("ann/a/notes.txt", "Larry Bird played for the Boston Celtics.\n")
	u.put("ann/b/notes.txt", "Michael Jordan played for the Chicago Bulls.\n")
	u.run(exitOK, "link", "index", "--pages", "pages", "-o", "x.index")
	files := []string{u.path("ann/a/notes.txt"), u.path("ann/b/notes.txt")}
	for _, command := range []string{
		"facts --format nt", "facts --format html", "facts --format tsv", "facts --lines --format json",
		"link --index x.index --format nt", "link --index x.index --format json",
	} {
		run := u.run(exitOK, append(strings.Fields(command+" -o -"), files...)...)
		if output := run.stdout.String(); strings.Contains(output, "ann/") || !strings.Contains(output, "notes.txt") {
			t.Errorf("%s:\n%.2000s", command, output)
		}
	}
	u.run(exitOK, "facts", "--format", "nt", "-o", "-", "ann/a/notes.txt").neverSays("ann/")

	names := map[string]bool{}
	table := u.run(exitOK, "facts", "--format", "tsv", "-o", "-", files[0], files[1]).stdout.String()
	for line := range strings.Lines(table) {
		name, _, _ := strings.Cut(line, "\t")
		names[name] = true
	}
	if len(names) != 3 { // with the header
		t.Errorf("two files have the names %v", names)
	}

	u.run(exitOK, "explore", "--settings", "job/s.yaml", "--pages", u.path("pages"))
	u.holds("job/s.yaml", `"../pages"`)
}
