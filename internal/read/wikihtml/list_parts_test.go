package wikihtml

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/model/doc"
)

var wikiLink = regexp.MustCompile(`\[\[(?:([^]|]*)\|)?([^]]*)\]\]`)

// linked turns [[Target|text]] into a link.
func linked(markup string) string {
	return wikiLink.ReplaceAllStringFunc(markup, func(link string) string {
		parts := wikiLink.FindStringSubmatch(link)
		if parts[1] == "" {
			parts[1] = parts[2]
		}
		return `<a href="/wiki/` + strings.ReplaceAll(parts[1], " ", "_") + `">` + parts[2] + `</a>`
	})
}

// showItems gives a line for each row, with the filled parts. A link shows as its target.
func showItems(table *doc.Table) string {
	var lines []string
	for _, row := range table.Rows {
		var parts []string
		for i, cell := range row.Cells {
			text := cell.Text
			if len(cell.Links) > 0 {
				text = ""
			}
			for _, link := range cell.Links {
				text += "<" + link.Title + ">"
			}
			if text != "" {
				parts = append(parts, strings.Trim(table.Columns[i].Key, "()")+"="+strings.ReplaceAll(text, "\n", "+"))
			}
		}
		lines = append(lines, strings.Join(parts, " | "))
	}
	return strings.Join(lines, "\n")
}

func checkItems(t *testing.T, markup, want string) {
	t.Helper()
	var got []string
	for _, list := range withLists(t, []byte(h2("Works")+linked(markup))).Lists {
		got = append(got, showItems(list.Table))
	}
	if got := strings.Join(got, "\n\n"); got != want {
		t.Errorf("%s\n got %s\nwant %s", markup, got, want)
	}
}

func TestPartsOfItem(t *testing.T) {
	for _, c := range [][2]string{
		// Heads
		{`On the Heron (1990)`, `item=On the Heron | year=1990`},
		{`<i>[[Salt]]</i> and <i>[[Tide]]</i>, two films`, `item=<Salt><Tide> | text=two films`},
		{`Honorary degree of Leeds (Law) (2016)`, `item=Honorary degree of Leeds | year=2016 | text=Law`},
		{`Oldest: [[Al Roe]] (39 years, 3 days)`, `item=<Al Roe> | text=Oldest: Al Roe (39 years, 3 days)`},
		{`[[Al Roe]] 1–0`, `item=<Al Roe> | text=1–0`},
		{`[[Grand Cross]] of the Heron – for kings`, `item=Grand Cross of the Heron | text=for kings`},
		{`1995 – Won – [[Heron Prize]]`, `item=<Heron Prize> | year=1995 | text=Won`},
		{`Grand Cross of the Order of the Heron of the North (1966)`, `item=Grand Cross of the Order of the Heron of the North | year=1966`},
		{`Best doubles player: 1966;`, `item=Best doubles player | year=1966`},
		{`1985 Heron Open`, `item=1985 Heron Open`},
		{`Tides. Heron Press, 1996.`, `item=Tides | year=1996 | text=Heron Press`},
		{`2015: book of poems "Salt"`, `item=Salt | year=2015 | text=book of poems`},
		{`Al Roe, born in Leeds, was a poet`, `item=Al Roe | text=Al Roe, born in Leeds, was a poet`},
		{`Al "Ace" Roe, back`, `item=Al "Ace" Roe | text=back`},
		{`"Big" Al Roe`, `text="Big" Al Roe`},
		{`HMS <i>Heron</i> (1990)`, `item=HMS Heron | year=1990`},
		{`2× [[Heron Prize]]`, `item=<Heron Prize> | text=2×`},
		{`[[Al Roe]], Leeds; [[Ida Marsh]], York`, `item=<Al Roe> | text=Al Roe, Leeds; Ida Marsh, York`},
		{`[[Heron Prize]]: second;`, `item=<Heron Prize> | text=second`},
		{`Digital Single "Salt"`, `item=Salt | text=Digital Single`},
		{`Tides of the north. Heron Press, Leeds, 2000.`, `item=Tides of the north | year=2000 | text=Heron Press, Leeds`},
		{`[[Ida Marsh]]`, `item=<Ida Marsh>`},
		{`Sir [[Al Roe]], painter`, `item=<Al Roe> | text=Sir Al Roe, painter`},
		{`[[Al Roe]] and [[Ida Marsh]] – pairs`, `item=<Al Roe><Ida Marsh> | text=pairs`},
		{`[[Al Roe]] as Captain Tide`, `item=<Al Roe> | text=as Captain Tide`},
		{`Jane Roe – [[bass]], vocals`, `item=Jane Roe | text=bass, vocals`},
		{`Director: [[Ida Marsh]]`, `item=<Ida Marsh> | text=Director`},
		{`"[[Salt (song)|Salt]]" (Roe, Marsh) – 3:45`, `item=<Salt (song)> | text=(Roe, Marsh) – 3:45`},
		{`<i>[[Salt]]: The Return</i>`, `item=Salt: The Return`},
		{`[[HMS Heron|HMS <i>Heron</i>]]`, `item=<HMS Heron>`},
		{`<a href="/wiki/Peru"><img width="20" alt="Peru"></a> [[Ida Marsh]]<sup class="reference">[1]</sup>`, `item=<Ida Marsh>`},
		{`《盐》（1990年）`, `item=盐 | year=1990`},
		// Prose
		{`Two towns had a mixed people: [[Leeds]] and [[York]].`, `text=Two towns had a mixed people: Leeds and York.`},
		{`Heron.com – a film`, `text=Heron.com – a film`},
		{`Al Roe 27 Runs, 3 Wickets`, `text=Al Roe 27 Runs, 3 Wickets`},
		{`[[Heron]] (UK) released a single.`, `text=Heron (UK) released a single.`},
		{`Caps updated: 30 October 2013`, `text=Caps updated: 30 October 2013`},
		{`Reviewed <i>Salt</i>, in May`, `text=Reviewed Salt, in May`},
		{`Peru 2-0 Chile`, `text=Peru 2-0 Chile`},
		{`[[Al Roe]] of Leeds, Ida Marsh of York`, `text=Al Roe of Leeds, Ida Marsh of York`},
		{`[[Salt]], a mineral, is white.`, `item=<Salt> | text=Salt, a mineral, is white.`},
		{`[[Ida Marsh]] won the prize (1990) twice.`, `text=Ida Marsh won the prize (1990) twice.`},
		{`[[As of 2015]], she lives in [[Peru]].`, `text=As of 2015, she lives in Peru.`},
		{`However, nobody came.`, `text=However, nobody came.`},
		{`<i>This list is still far from being complete.</i>`, `text=This list is still far from being complete.`},
		// Years
		{`Shio (塩 <i>Salt</i>) - May 25, 2004`, `item=Shio | year=2004 | text=(塩 Salt) - May 25, 2004`},
		{`2012 - 82.86`, `year=2012 | text=82.86`},
		{`[[Al Roe]] (<i>4 March 1945</i>)`, `item=<Al Roe> | year=1945 | text=4 March 1945`},
		{`1978 – [[Heron Club]]`, `item=<Heron Club> | year=1978`},
		{`1978–[[Heron Club]]`, `item=<Heron Club> | year=1978`},
		{`2003 – Karavaan`, `item=Karavaan | year=2003`},
		{`won in straight sets (1978)`, `year=1978 | text=won in straight sets (1978)`},
		{`<i>[[1989 (album)|1989]]</i> (2014)`, `item=<1989 (album)> | year=2014`},
		{`<i>Salt 1914</i>`, `item=Salt 1914`},
		{`<i>Salt (1990)</i>`, `item=Salt | year=1990`},
		{`[[1945 in film|1945]]: <i>Salt</i>, a comedy`, `item=Salt | year=1945 | text=a comedy`},
		{`1945 – The war ends.`, `year=1945 | text=The war ends.`},
		{`1945–50: [[Heron Club]]`, `item=<Heron Club> | year=1945–50`},
		{`1945 – present: [[Heron Club]]`, `item=<Heron Club> | year=1945 – present`},
		{`1945, 1950: [[Heron Prize]]`, `item=<Heron Prize> | text=1945, 1950`},
		{`4 March 1945 – [[Al Roe]]`, `item=<Al Roe> | year=1945 | text=4 March 1945`},
		{`2000 [[soldier]]s came`, `text=2000 soldiers came`},
		{`<i>Salt</i>, Heron Press, 1945`, `item=Salt | year=1945 | text=Heron Press`},
		{`<i>Salt</i> (Heron Press, 1945)`, `item=Salt | year=1945 | text=Heron Press`},
		{`<i>Salt</i> (1945), reissued 1960`, `item=Salt | year=1945 | text=reissued 1960`},
		{`<i>Salt</i> (Heron HR 1945)`, `item=Salt | text=Heron HR 1945`},
		{`<i>Salt</i>, p. 1945`, `item=Salt | text=p. 1945`},
		{`[[Heron Prize]]: 1945, 1950`, `item=<Heron Prize> | text=1945, 1950`},
		{`[[Heron Prize]] (1945), (1950)`, `item=<Heron Prize> | text=(1945), (1950)`},
		{`[[Al Roe]] (1903–1950), poet`, `item=<Al Roe> | text=(1903–1950), poet`},
		{`[[Al Roe]] (1903 – )`, `item=<Al Roe> | text=1903 –`},
		{`[[Al Roe]] (born March 4, 1945)`, `item=<Al Roe> | text=born March 4, 1945`},
		{`[[Al Roe]], author of <i>Salt</i> (1945)`, `item=<Al Roe> | text=author of Salt (1945)`},
		// Citations
		{`Ines Quill, On the tides, 1990`, `year=1990 | text=Ines Quill, On the tides, 1990`},
		{`<cite>[[Al Roe|Roe, Al]] (1990). "Tides". <i>[[Nature]]</i>. 12: 1945.</cite>`, `item=Tides | year=1990 | text=Roe, Al (1990). "Tides". Nature. 12: 1945.`},
		{`Roe, Al (1990). On the tides. <i>Nature</i> 12, 3–9.`, `text=Roe, Al (1990). On the tides. Nature 12, 3–9.`},
		{`[[Al Roe]], <i>Salt</i> (1990)`, `item=Salt | year=1990 | text=Al Roe`},
		{`<i>Salt</i> (1990) ISBN 0-306-40615-2, 978-0-306-40615-7`, `item=Salt | year=1990 | isbn=0-306-40615-2+978-0-306-40615-7`},
		{`<i>Salt</i>. ISBN 0-306-1990-3`, `item=Salt | text=ISBN 0-306-1990-3`},
	} {
		checkItems(t, bullets(c[0]), c[1])
	}
}

func TestItalicsAfterADashAreATitleOnlyAmongWorks(t *testing.T) {
	line := bullets("Al Roe – <i>Captain</i>")
	checkItems(t, line+h2("Crew")+line, "item=Captain | text=Al Roe\n\nitem=Al Roe | text=Captain")
}

func TestNumberedItems(t *testing.T) {
	checkItems(t, bullets("2011 Heron Open", "2012 No contest", "33 [[Al Roe]] RB", "7 Ida Marsh"),
		"item=Heron Open | year=2011\nyear=2012 | text=No contest\nitem=<Al Roe> | text=33 Al Roe RB\nitem=Ida Marsh | text=7")
}

func TestRemarkInItalicsIsNoTitle(t *testing.T) {
	checkItems(t, h2("Coaches")+bullets("<i>Records are through 2014</i>"), "text=Records are through 2014")
}

func TestListPastTheLimitOfText(t *testing.T) {
	// Each row repeats its parent.
	data := []byte(bullets(strings.Repeat("a ", 1<<19) + bullets(slices.Repeat([]string{"b"}, 200)...)))
	if err := ReadLists(&doc.Document{}, data); !errors.Is(err, doc.ErrText) {
		t.Errorf("got %v", err)
	}
}

func TestParents(t *testing.T) {
	for _, c := range [][2]string{
		{bullets("[[Heron Prize]] (twice)" + bullets("1990")), "item=<Heron Prize> | text=twice\nyear=1990 | parent=<Heron Prize>"},
		{bullets("[[1990]]" + bullets("<i>Salt</i>", "<i>Tide</i> (1991–92)")), "year=1990\nitem=Salt | year=1990 | parent=1990\nitem=Tide | parent=1990 | text=1991–92"},
		{"<dl><dt>Strings</dt></dl>" + bullets("Al Roe") + "<p><b>Brass:</b></p>" + bullets("Ida Marsh"), "item=Al Roe | parent=Strings\nitem=Ida Marsh | parent=Brass"},
		{"<p><b>Brass</b></p>" + bullets("Al Roe") + "<p>Others left.</p>" + bullets("Ida Marsh"), "item=Al Roe | parent=Brass\n\nitem=Ida Marsh"},
		{"<dl><dt>Ebb</dt><dd>a fall</dd><dt>Flood</dt><dd>a rise</dd></dl>" + bullets("Al Roe"), "parent=Ebb | text=a fall\nparent=Flood | text=a rise\nitem=Al Roe"},
		{"<table><tr><td><b>Men</b>" + bullets("Al Roe") + "</td><td>" + bullets("Ed Roe") + "</td></tr></table>", "item=Al Roe | parent=Men\nitem=Ed Roe | parent=Men"},
		{bullets("<i>Salt</i><dl><dd>a second line</dd></dl>"), "item=Salt | text=a second line"},
	} {
		checkItems(t, c[0], c[1])
	}
}

// Whatever an item is made of, cutting it neither fails nor loses a word.
func TestPartsKeepEveryWord(t *testing.T) {
	pieces := strings.Split(`<i>|</i>|<b>|</b>|"|“|”|(|)|（|）|, |. |: | – |-| |<br>|1945|4 March |Roe|Dr |the|and|盐|[[Salt]]|[[1950]]|<sup>2</sup>|<sup>[1]</sup>|<cite>|ISBN 0306406152`, "|")
	rapid.Check(t, func(t *rapid.T) {
		markup := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 10).Draw(t, "pieces"), "")
		for _, list := range withLists(t, []byte(h2("Works")+bullets(linked(markup)))).Lists {
			kept := ""
			for _, cell := range list.Table.Rows[0].Cells {
				kept += cell.Text + " "
			}
			for _, word := range []string{"1945", "1950", "March", "Roe", "Salt", "盐", "0306406152"} {
				if strings.Contains(list.Texts[0], word) && !strings.Contains(kept, word) {
					t.Fatalf("%q gives %q", markup, kept)
				}
			}
		}
	})
}
