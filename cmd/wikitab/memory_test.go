package main

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// spanned is a small page whose table has about so many cells.
func spanned(cells int) string {
	return `<table class="wikitable"><tr>` + strings.Repeat("<th>Goals", 100) + "<tr><td>1" +
		strings.Repeat("<td rowspan=0>2", 99) + strings.Repeat("<tr><td>3", cells/100-2) + "</table>"
}

func TestLargePagesFitInAGigabyteOnManyCores(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux limits a process's data")
	}
	u := newUser(t)
	for i := range 5 {
		u.write(fmt.Sprintf("pages/Within%d.html", i), spanned(590_000))
	}
	u.write("pages/Past.html", spanned(1_900_000))
	p := u.commandOf("sh", "-c", `ulimit -d 976562 && exec "$0" extract --auto --pages pages -o /dev/null`, program)
	p.Env = append(p.Env, "GOMAXPROCS=32")
	p.start().exits(exitPartial).says("1 failed", "Past.html", "600,000 cells")
}

func TestPageWithTooMuchOutputFailsAlone(t *testing.T) {
	u := newUser(t)
	u.write("pages/Huge.html", "<h2>"+strings.Repeat("Ж", 200)+"</h2>"+spanned(500_000))
	u.run(exitPartial, "extract", "--auto", "--pages", "pages", "-o", "out.ttl").says("1 failed", "Huge.html", "200 MB")
	contains(t, u.read("out.ttl"), "dbr:Grace_Kelly")
}
