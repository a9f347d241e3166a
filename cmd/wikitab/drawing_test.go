//go:build unix

package main

import (
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/browser"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// graphPage is the HTML output in a browser.
type graphPage struct {
	*browser.Browser
	t *testing.T
	u *user
}

const phoneWidth, deskWidth = 390, 1280

func newGraphPage(t *testing.T) graphPage { return graphPage{browser.Start(t), t, newUser(t)} }

func (p graphPage) write(args ...string) { p.u.run(0, append(args, "-o", "graph.html")...) }

func (p graphPage) open(width int) {
	p.Resize(width, 800)
	p.Open("about:blank")
	p.Open("file://" + p.u.path("graph.html"))
}

// draw opens what --auto makes of some pages.
func (p graphPage) draw(pages string) {
	p.write("extract", "--auto", "--pages", pages)
	p.open(deskWidth)
}

// press clicks the first button of some kind that has a text.
func (p graphPage) press(selector, text string) {
	p.t.Helper()
	p.Click(fmt.Sprintf("[...document.querySelectorAll(%s)].find(e => (e.ariaLabel ?? e.innerText).includes(%s))", browser.Quote(selector), browser.Quote(text)))
}

// find searches by keyboard, and gives the results.
func (p graphPage) find(words string) string {
	p.Eval("document.activeElement.blur()", nil)
	p.Press("/")
	p.Type(words)
	p.Press("ArrowDown")
	return p.Text("#panel")
}

// edges reads the drawn edges as sentences.
func (p graphPage) edges(selector string) (edges []string) {
	p.Eval("[...document.querySelectorAll("+browser.Quote(selector)+")].map(e => e.ariaLabel)", &edges)
	return edges
}

func (p graphPage) is(condition string) (holds bool) {
	p.Eval("Boolean("+condition+")", &holds)
	return holds
}

func (p graphPage) focusIs(selector string) bool {
	return p.is("document.activeElement.matches(" + browser.Quote(selector) + ")")
}

func (p graphPage) wantFocus(selector string) {
	p.t.Helper()
	if !p.focusIs(selector) {
		p.t.Fatalf("the keyboard is not on %s, but on %s", selector, p.Text(":focus"))
	}
}

func (p graphPage) tabTo(selector string) {
	p.t.Helper()
	for i := 0; i < 200 && !p.focusIs(selector); i++ {
		p.Press("Tab")
	}
	p.wantFocus(selector)
}

// unreadable lists what is wrong with the page as it is rendered.
const unreadable = `(() => {
	const faults = [], root = document.documentElement;
	if (root.scrollWidth > root.clientWidth || visualViewport.scale !== 1) faults.push('the page is wider than the window');
	for (const e of document.querySelectorAll('body :not(script)')) {
		if (!e.offsetWidth || ![...e.childNodes].some(child => child.nodeType === Node.TEXT_NODE)) continue;
		const scale = Math.min(1, (e.getBoundingClientRect().width + 1) / e.offsetWidth);
		if (parseFloat(getComputedStyle(e).fontSize) * scale < 11) faults.push('small: ' + e.textContent);
	}
	const labels = [...document.querySelectorAll('.drawing button')].map(e => ({ e, box: e.getBoundingClientRect(), text: e.firstChild.textContent }));
	const room = document.querySelector('main').getBoundingClientRect();
	for (const [i, { e, box, text }] of labels.entries()) {
		if (box.left < room.left || box.right > room.right || e.scrollWidth > e.clientWidth + 1) faults.push('cut off: ' + text);
		if (box.width < 40 && box.height > 45) faults.push('squeezed: ' + text);
		for (const other of labels.slice(0, i)) {
			const b = other.box;
			if (box.left < b.right && b.left < box.right && box.top < b.bottom && b.top < box.bottom) faults.push(text + ' covers ' + other.text);
			const whole = e => e.node?.label ?? e.edge.label;
			if (text === other.text && whole(e) !== whole(other.e)) faults.push('cut alike: ' + text);
		}
	}
	if (labels.length === 0 && !document.querySelector('main td')) faults.push('nothing is shown');
	return faults;
})()`

// wantReadable checks the page at both widths, when it opens and after each of ten clicks.
func (p graphPage) wantReadable(name string) {
	p.t.Helper()
	const targets = "document.querySelectorAll('main .node:not(.centre), main .edge, main .link, #next:enabled')"
	for _, width := range []int{phoneWidth, deskWidth} {
		p.open(width)
		random := rand.New(rand.NewPCG(1, uint64(width)))
		for clicks := 0; clicks <= 10; clicks++ {
			var faults []string
			p.Eval(unreadable, &faults)
			if len(faults) > 0 {
				p.t.Errorf("%s, %d px wide, after %d clicks: %q", name, width, clicks, faults)
			}
			if width == phoneWidth && p.is("document.querySelector('.close')") {
				p.press(".close", "")
			}
			p.Click(fmt.Sprintf("%[1]s[%[2]d %% %[1]s.length]", targets, random.IntN(1000)))
		}
	}
}

const filmography, filmCount = "Otto Quill filmography.html", 60

func (u *user) saveFilmography() {
	const longName = "The Very Long and Winding Story of a Ferry that Crossed the Sound in the Winter of the Great Frost, Part"
	const lead = `<p><a href="/wiki/Otto_Quill">Otto Quill</a> is a Norlandic actor.</p>`
	rows := []string{"! Year|Title|Role|Director", "1990|[[Salt (1990 film)~Brine]]|Mate|[[Ann Reed]]"}
	for i := 1; i < filmCount; i++ {
		title := []string{"Film", longName}[i%2]
		rows = append(rows, fmt.Sprintf("%d|[[%s %d]]|Role %d|[[Director %d]]", 1990+i/2, title, i, i, i%7))
	}
	u.write(filmography, pagetest.Article(lead+"<h2>Film</h2>"+pagetest.Table(rows...)))
}

func TestGraphPageDrawsStatementsAndOpensTheirRows(t *testing.T) {
	p := newGraphPage(t)
	p.u.saveFilmography()
	p.draw(filmography)
	contains(t, strings.Join(p.edges(".edge"), "\n"), "Salt (1990 film) starring Otto Quill", "Salt (1990 film) director Ann Reed")
	p.press(".edge", "director Ann Reed")
	contains(t, p.Text("#panel"), "dbo:director", "Role\tMate", "Title\tBrine", "→ Salt (1990 film)", "Otto Quill filmography › Film")
	contains(t, p.Text("#panel .marked"), "Brine")

	starring := p.edges(".stems .edge")
	for p.is("document.querySelector('#next:enabled')") {
		p.press("#next", "")
		starring = append(starring, p.edges(".stems .edge")...)
	}
	starring = slices.DeleteFunc(starring, func(edge string) bool { return !strings.HasSuffix(edge, " starring Otto Quill") })
	slices.Sort(starring)
	if len(starring) != filmCount || len(slices.Compact(starring)) != filmCount {
		t.Errorf("the sheets do not draw each film once: %q", starring)
	}
	p.wantReadable("a filmography")
}

func TestGraphPageOfTablesWithoutStatements(t *testing.T) {
	const markup = `</script><!--<script><img src=x onerror=alert(1)>`
	p := newGraphPage(t)
	p.u.savePage("Fair", pagetest.Table("! Held|Crowd|Remark",
		"10 March 2018|75,000|"+html.EscapeString(markup), "2 March 2010|175,000|wet", "5 May 2019|75,000,000|dry"))
	p.draw("saved")
	contains(t, p.Text("main"), "Held", "Crowd", "10 March 2018\t75,000")
	for _, words := range []string{"10 March 2018", "75,000", "75000", "2018-03-10", "“10 march”", "ONERROR"} {
		contains(t, p.find(words), "1 result", "Fair › Results")
	}
	p.Press("Enter")
	contains(t, p.Text("#panel"), "Remark\t"+markup, "= 2018-03-10")
	if p.is("document.images.length") {
		t.Error("a cell has become markup")
	}
	contains(t, p.find("(no such"), "Nothing matches")

	p.u.savePage("Fair", pagetest.Table("! Stall|Colour", "[[Lark Stall]]|red", "[[Wren Stall]]|blue"))
	p.draw("saved")
	sameFrame(t, p.edges(".edge.lead"), "Fair Stall Lark Stall", "Fair Stall Wren Stall")
	sameFrame(t, p.edges(".edge:not(.lead)"))
	p.press(".edge", "Wren")
	contains(t, p.Text("#panel"), "It is no statement", "Colour\tblue")
}

func TestGraphPageAndSearchCallARowAlike(t *testing.T) {
	p := newGraphPage(t)
	p.u.savePage("Cup", pagetest.Table("! Date|Home team|Score|Away team|Referee",
		"4 May 1924|[[Gulls]]|2–1|[[Foxes]]|[[Ida Marsh]]", "5 May 1924|[[Gulls]]|0–1|[[Owls]]|[[Pell Dorn]]"))
	p.draw("saved")
	contains(t, p.find("marsh 1924"), "Gulls – Foxes\n")
	p.u.run(exitOK, "extract", "--auto", "--pages", "saved")
	contains(t, p.u.finds("1", "marsh"), "1. Gulls – Foxes\n")
}

func TestGraphPageOfProse(t *testing.T) {
	p := newGraphPage(t)
	p.u.write("notes.txt", "Marie Curie was born in Warsaw. Max Planck was not born in Berlin.")
	p.write("facts", "notes.txt")
	p.open(phoneWidth)
	p.press(".edge:not(.lead)", "Warsaw")
	contains(t, p.Text("#panel blockquote"), "Marie Curie was born in Warsaw.")
	p.press(".close", "")
	p.press(".edge.doubt", "Berlin")
	contains(t, p.Text("#panel"), "does not state it as a plain fact", "From notes.txt")
	p.wantReadable("notes")
}

func TestGraphPageByKeyboardAlone(t *testing.T) {
	p := newGraphPage(t)
	p.u.saveFilmography()
	p.draw(filmography)
	for _, width := range []int{phoneWidth, deskWidth} {
		p.open(width)
		p.tabTo(".edge")
		p.Press("Enter")
		p.wantFocus("#panel h2")
		contains(t, p.Text("#panel"), "Role\tMate")
		p.Press("Escape")
		p.wantFocus(".edge")
		p.Press("ArrowRight", "Enter")
		p.wantFocus(".centre")
		contains(t, p.Text(".centre"), "Salt (1990 film)")

		contains(t, p.find("director 3"), "Director 3", "Role 10")
		p.tabTo("section:nth-of-type(2) .entry")
		p.Press("ArrowDown")
		chosen := p.Text(":focus")
		p.Press("Enter")
		contains(t, p.Text("#panel"), "STATEMENTS OF THIS ROW")
		p.tabTo("#panel .more")
		p.Press("Enter")
		p.wantFocus("tbody.chosen .opener")
		p.Press("Escape")
		if got := p.Text(":focus"); got != chosen {
			t.Errorf("back among the results, the keyboard is on %q and not on %q", got, chosen)
		}

		p.tabTo("#restart")
		p.Press("Enter")
		p.tabTo("#next")
		first := p.edges(".edge")[0]
		p.Press("Enter")
		p.wantFocus("#next")
		if slices.Contains(p.edges(".edge"), first) {
			t.Errorf("the next sheet still has %q", first)
		}

		p.tabTo(".stems + .node")
		p.Press("Enter")
		p.tabTo("#relation")
		p.Press("ArrowDown")
		p.wantFocus("#relation")
		if !p.is("new Set([...document.querySelectorAll('.stems .label')].map(e => e.textContent)).size === 1") {
			t.Errorf("the menu has not chosen one relation: %q", p.edges(".stems .edge"))
		}
	}
}

func TestGraphPageLeadsBackToTheResults(t *testing.T) {
	p := newGraphPage(t)
	p.u.saveFilmography()
	p.draw(filmography)
	results := p.find("brine")
	p.press(".entry", "Brine")
	contains(t, strings.Join(p.edges(".edge.chosen"), "\n"), "Salt (1990 film) director Ann Reed")
	p.press("main .node", "Ann Reed")
	p.Eval("new Promise(done => { addEventListener('popstate', () => done()); history.back(); })", nil)
	contains(t, p.Text("#panel"), "Role\tMate")
	p.press("#to-results", "")
	if got := p.Text("#panel"); got != results {
		t.Errorf("the results were\n%s\nand are\n%s", results, got)
	}
}

func TestGraphPagesOfTheExamples(t *testing.T) {
	for _, c := range []struct{ example, words, want string }{
		{"cities", "44,950", "Velmar"},            // unpivoted
		{"news", "12 January 2018", "ferry"},      // of a module, with no row
		{"spreadsheet", "1,250", "Crates: 1,250"}, // of a module, with a row
	} {
		t.Run(c.example, func(t *testing.T) {
			p := newGraphPage(t)
			p.u.takeExample(c.example)
			p.u.followReadme()
			p.write("extract")
			p.wantReadable(c.example)
			contains(t, p.find(c.words), c.want)
		})
	}
}

func TestGraphPagesOfTheCorpusAreReadable(t *testing.T) {
	pages := corpusAt(t, "pages/en")
	p := newGraphPage(t)
	for _, title := range []string{"Paul_Giamatti", "List_of_highest_mountains_on_Earth", "Nalanda_(Lok_Sabha_constituency)", "Firefox"} {
		p.write("extract", "--auto", "--steps", "tables,lists", "--pages", pages+"/"+title+".html")
		p.wantReadable(title)
	}
	p.write("facts", pages+"/Taylor_Swift.html")
	p.wantReadable("a biography")
	p.write("extract", "--auto", "--pages", pages, "--limit", "300")
	p.wantReadable("300 pages")
}
