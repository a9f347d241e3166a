//go:build unix

package main

import (
	"context"
	"fmt"
	"html"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// visit searches, picks an edge and expands a node, and then writes down what the page has shown.
const visit = `<script>
const seen = [], look = () => seen.push(document.getElementById('counts').textContent, panel.innerText);
const find = text => { searchBox.value = text; searchBox.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' })); look(); };
look();
cy.nodes('.row')[0].emit('tap');
look();
find('born ulm');
find('ONERROR');
seen.push('images: ' + document.images.length, 'unseen: ' + cy.elements().filter(e => !e.visible()).length);
document.body.textContent = seen.join('\n');
</script>`

func TestDrawingInABrowser(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	const markup = `</script><!--<script><img src=x onerror=alert(1)>`
	rows := []string{"! Season|Club|Remark"}
	for i := range 99 {
		rows = append(rows, fmt.Sprintf("%d|[[Club %d]]|fine", 1900+i, i))
	}
	u := newUser(t)
	u.write("Ulm.html", strings.Replace(biography, "</div>", pagetest.Table(append(rows, "1999|[[Larks]]|"+html.EscapeString(markup))...)+"</div>", 1))
	u.run(0, "extract", "--auto", "--steps", "tables,facts", "--pages", "Ulm.html", "-o", "graph.html")
	u.write("visit.html", u.read("graph.html")+visit)

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + u.path("visit.html"),
	}
	if os.Geteuid() == 0 { // it does not start otherwise
		args = append(args, "--no-sandbox")
	}
	out, err := exec.CommandContext(ctx, chromium, args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(string(out), "<body>")
	if strings.Contains(body, "<script") {
		t.Fatal("the page's scripts did not run to their end")
	}
	for _, want := range []string{
		"30 of ", "33 of ", "Albert Einstein was born in Ulm.", "Remark\t" + markup, "From Ulm", "images: 0", "unseen: 0",
	} {
		if !strings.Contains(html.UnescapeString(body), want) {
			t.Errorf("the page did not show %q:\n%s", want, body)
		}
	}
}
