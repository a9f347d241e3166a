package extractor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/settings"
)

// Reason is why cells gave no triple, or not the one that the user may expect.
type Reason string

// The reasons, in the order in which a summary gives them.
const (
	NoSectionProperty Reason = "left out, as the section has no sectionProperty"
	NoRule            Reason = "left out, as the header has no property"
	Skipped           Reason = "skipped by a rule"
	Unconverted       Reason = "kept under dbp:, as the value does not fit the property's range or unit"
	NoSubject         Reason = "kept on a node for their row, as its subject cell is not one link that no other row has"
	NoSubjectColumn   Reason = "in tables where `subject` names no column"
	NotUnpivoted      Reason = "in tables where `unpivot` picks no column"
	Unlinked          Reason = "kept as text, as the index is not sure what they name"
	Ambiguous         Reason = "kept as text, as they can be read in two ways; say which with `decimal: point|comma` or `dates: day-first|month-first` in the settings file"
	Unfit             Reason = "of fields kept under the field's own name, as the value does not fit the property's range"
	Unmappable        Reason = "left out by a step's mapping, as it can make no term of the value"
	Remembered        Reason = "mapped by a rule that you made earlier (see `wikitab rules list`)"
)

// Omission is a place and the reason that holds there. An empty Header means the whole section.
type Omission struct {
	Reason          Reason
	Section, Header string
}

// Place names the section and header.
func (o Omission) Place() string {
	if o.Header == "" {
		return o.Section
	}
	return o.Section + " > " + o.Header
}

// LeftOut counts the cells of an omission.
type LeftOut struct {
	Omission
	Cells   int
	Example string
}

// OtherRow is a total, divider or note, which gives no row of the graph.
type OtherRow struct {
	Section string
	doc.OtherRow
}

// Counts are the sizes of a page or a run. Cells are those of data rows that say something.
type Counts struct {
	Tables, Rows, Lists, Items, Cells, Mapped, Triples int

	Written  int // pages' tables and lists that gave triples
	Unmapped int // rows of spreadsheets of which no header has a rule

	Prose              int // pages whose prose was read
	Facts, MappedFacts int

	Searched, Foreign          int // pages in which names were looked for, and those in another language than the index
	Mentions                   int // names that are linked
	LinkedCells, UnlinkedCells int // of plain text, in the columns that ask for links
}

func (c Counts) String() string {
	var read []string
	if c.Tables > 0 || c.Lists+c.texts()+c.Unmapped+c.Triples == 0 {
		read = append(read, message.Count(c.Tables, "table"), message.Count(c.Rows, "row"))
	}
	if c.Lists > 0 {
		read = append(read, message.Count(c.Lists, "list"), message.Count(c.Items, "item"))
	}
	if len(read) > 0 {
		read = append(read, message.Count(c.Cells, "cell")+" ("+message.Percent(c.Mapped, c.Cells)+" mapped)")
	}
	if c.MappedFacts > 0 {
		read = append(read, message.Count(c.Facts, "fact")+" ("+message.Number(c.MappedFacts)+" mapped)")
	} else if c.Prose > 0 {
		read = append(read, message.Count(c.Facts, "fact"))
	}
	if plain := c.LinkedCells + c.UnlinkedCells; plain > 0 {
		read = append(read, message.Number(c.LinkedCells)+" of "+message.Count(plain, "plain cell")+" linked")
	}
	if c.Searched+c.Foreign > 0 {
		read = append(read, message.Count(c.Mentions, "linked name"))
	}
	if c.Triples > 0 || c.texts() == 0 {
		read = append(read, message.Count(c.Triples, "triple"))
	}
	return strings.Join(read, ", ")
}

func (c Counts) texts() int    { return c.Prose + c.Searched + c.Foreign }
func (c Counts) isEmpty() bool { return c.Triples+c.Facts+c.Mentions == 0 }

// PageReport is what became of one page's tables.
type PageReport struct {
	Counts
	LeftOut   []LeftOut
	OtherRows []OtherRow

	Steps    []StepCounts // in the order of their triples
	Failures []runner.Failure

	fatal   error    // ends the run
	refusal error    // fails the page
	pieces  [][]byte // the output, if it is too large for one buffer
	done    step.Done
}

func (r *PageReport) leaveOut(omission Omission, cells int, example string) {
	if cells > 0 {
		r.LeftOut = append(r.LeftOut, LeftOut{omission, cells, example})
	}
}

func (r *PageReport) logLines(title string) []string {
	lines := []string{title + ": " + r.String()}
	if r.Foreign > 0 {
		lines = append(lines, "  not linked, being in another language than the index")
	}
	for _, out := range r.LeftOut {
		line := "  " + out.Place() + ": " + message.Count(out.Cells, "cell") + " " + string(out.Reason)
		if out.Example != "" {
			line += " (" + out.Example + ")"
		}
		lines = append(lines, line)
	}
	for _, failure := range r.Failures {
		lines = append(lines, strings.Split("  failed: "+failure.String(), "\n")...)
	}
	for _, row := range r.OtherRows {
		lines = append(lines, "  "+row.Section+": not a data row ("+string(row.Kind)+"): "+message.Shorten(row.String(), 200))
	}
	return lines
}

// Report is what became of a run.
type Report struct {
	runner.Tally
	Counts
	Steps     []StepCounts
	OtherRows int
	Warnings  []string
	Output    string // the file written, if any
	Log       string

	onlyFacts, onlyLinks, makesTriples bool
	unread                             int
	byReason                           map[Reason]int
	byPlace                            map[Omission]LeftOut
}

func (c *Counts) add(more Counts) {
	c.Tables, c.Rows, c.Cells = c.Tables+more.Tables, c.Rows+more.Rows, c.Cells+more.Cells
	c.Prose, c.Facts, c.MappedFacts = c.Prose+more.Prose, c.Facts+more.Facts, c.MappedFacts+more.MappedFacts
	c.Searched, c.Foreign, c.Mentions = c.Searched+more.Searched, c.Foreign+more.Foreign, c.Mentions+more.Mentions
	c.LinkedCells, c.UnlinkedCells = c.LinkedCells+more.LinkedCells, c.UnlinkedCells+more.UnlinkedCells
	c.Lists, c.Items = c.Lists+more.Lists, c.Items+more.Items
	c.Mapped, c.Triples = c.Mapped+more.Mapped, c.Triples+more.Triples
	c.Written, c.Unmapped = c.Written+more.Written, c.Unmapped+more.Unmapped
}

func (r *Report) add(page PageReport) {
	r.Counts.add(page.Counts)
	r.Steps, r.OtherRows = addSteps(r.Steps, page.Steps), r.OtherRows+len(page.OtherRows)
	for _, failure := range page.Failures {
		r.FailOne(failure)
	}
	if r.byReason == nil {
		r.byReason, r.byPlace = map[Reason]int{}, map[Omission]LeftOut{}
	}
	for _, out := range page.LeftOut {
		r.byReason[out.Reason] += out.Cells
		r.addPlace(out)
	}
}

func (r *Report) addPlace(out LeftOut) {
	// The log has every place. The summary needs only the biggest, so its memory stays flat.
	const mostPlaces = 20_000
	if first, known := r.byPlace[out.Omission]; known || len(r.byPlace) < mostPlaces {
		r.byPlace[out.Omission] = LeftOut{out.Omission, first.Cells + out.Cells, cmp.Or(first.Example, out.Example)}
	}
}

// Biggest lists the places where a reason holds, by their cells.
func (r *Report) Biggest(reason Reason) []LeftOut {
	places := slices.DeleteFunc(slices.Collect(maps.Values(r.byPlace)), func(out LeftOut) bool { return out.Reason != reason })
	slices.SortFunc(places, func(a, b LeftOut) int {
		return cmp.Or(b.Cells-a.Cells, cmp.Compare(a.Section, b.Section), cmp.Compare(a.Header, b.Header))
	})
	return places
}

// Summary says in a few lines what the run did, and what it left out and why.
func (r *Report) Summary() []string {
	const mostPlaces = 3
	if (r.onlyFacts || r.onlyLinks) && r.Pages == 0 {
		return []string{r.Tally.String()}
	}
	lines := []string{r.Tally.String() + ": " + r.Counts.String()}
	for _, reason := range []Reason{NoSectionProperty, NoRule, Skipped, Unconverted, Ambiguous, Unfit, Unmappable, Unlinked, NoSubject, NoSubjectColumn, NotUnpivoted, Remembered} {
		if r.byReason[reason] == 0 {
			continue
		}
		lines = append(lines, message.Count(r.byReason[reason], "cell")+" "+string(reason)+":")
		places := r.Biggest(reason)
		for _, place := range places[:min(len(places), mostPlaces)] {
			lines = append(lines, fmt.Sprintf("  %s (%s)", message.Shorten(place.Place(), 70), message.Number(place.Cells)))
		}
		if len(places) > mostPlaces {
			lines = append(lines, "  and "+message.Number(len(places)-mostPlaces)+" more, in the log")
		}
	}
	if r.OtherRows > 0 {
		lines = append(lines, message.Count(r.OtherRows, "row")+" set aside as totals, dividers or notes; the log lists them")
	}
	for _, c := range r.Steps {
		if c.Idle > 0 && c.Idle >= c.Selected {
			lines = append(lines, fmt.Sprintf("The mapping of %s made no triple: its references find no value in the results. `wikitab extract --explain ID` shows one.", c.Step))
		}
	}
	if r.Foreign > 0 {
		lines = append(lines, message.Count(r.Foreign, "page")+" not linked, being in another language than the index")
	}
	if r.isEmpty() && r.onlyLinks {
		lines = append(lines, "No links: there is no text in the index's language, or the index knows none of its names.")
	} else if r.isEmpty() && r.onlyFacts {
		lines = append(lines, "No facts: there is no prose, or no sentence of it gives one (tables, lists and captions are no prose).")
	} else if r.isEmpty() {
		lines = append(lines, "No triples: "+r.whyNothing())
	}
	return lines
}

func (r *Report) whyNothing() string {
	own := slices.DeleteFunc(slices.Clone(r.Steps), func(c StepCounts) bool { return settings.PageSteps().Has(c.Step) })
	switch {
	case r.Failed() > r.unread:
		return "the steps failed on the documents that they selected."
	case slices.ContainsFunc(own, func(c StepCounts) bool { return c.Selected > 0 }):
		return "the steps selected documents, but neither a field nor a mapping got a value. `wikitab extract --explain ID` shows what they did with one."
	case len(own) > 0:
		return "no step selected a document. `wikitab extract --explain ID` shows why for one; `wikitab search` shows IDs."
	case r.Unmapped > 0:
		return "no header is mapped, and no module ran. Map the columns with `wikitab explore --dataset NAME` or the wizard."
	case r.OfDocuments && r.Cells == 0:
		return "the documents have no table, and no module ran. Modules are modules/em_NAME.star, and run with a settings file, without --auto or --steps."
	case r.Pages == 0:
		return "no page could be read."
	case r.Tables+r.Lists == 0:
		return "no page has a data table (infoboxes, navboxes and layout tables do not count). `--steps tables,lists` reads lists too."
	case r.Cells == 0:
		return "the tables have no data rows."
	case r.byReason[NoSectionProperty] == r.Cells:
		return "no section of these pages has a sectionProperty. Fill one in, or try `wikitab extract --auto`."
	}
	return "no header has a property in a section that has a sectionProperty. Fill some in, or try `wikitab extract --auto`."
}
