package extractor

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/output/tidy"
)

type (
	// Counts are the sizes of a run. Cells are those of data rows that say something.
	Counts = report.Counts
	// Totals are those counts, each step's, and what was left out.
	Totals = report.Totals
)

// Report is what became of a run.
type Report struct {
	Tally
	Totals
	Warnings []string
	Output   string // the file written, if any
	Log      string
	// UnmatchedRules are the rules for headers that no table had, as "Section > Header".
	UnmatchedRules []string
	// Corrected says what became of the corrections. The first few that failed are among the Warnings too.
	Corrected CorrectionCounts
	// Losses tell of the rules and recipes that match less than in the job's earlier runs. So do the Warnings, of the first few.
	Losses []string

	whenEmpty      string // why the one step of the run has found nothing; else ""
	makesTriples   bool
	ownRecipes     []string // the names of the user's
	onlyStatements bool
	printsTables   bool
	isFolder       bool
	csv            tidy.Summary
}

// IsEmpty tells whether the run has written nothing of substance.
func (r *Report) IsEmpty() bool {
	if r.printsTables {
		return r.Tables == 0
	}
	return r.Counts.IsEmpty()
}

// Summary says in a few lines what the run did, and what it left out and why.
func (r *Report) Summary() []string {
	return r.summary(mostSummarized)
}

// mostSummarized is how many recipes and rules a summary lists. The log has them all.
const mostSummarized = 5

// summary lists up to so many recipes, and as many rules.
func (r *Report) summary(most int) []string {
	const mostPlaces = 3
	if r.printsTables {
		return []string{r.String() + ": " + message.Count(r.Tables, "table")}
	}
	if r.whenEmpty != "" && r.Pages == 0 {
		return []string{r.String()}
	}
	lines := []string{r.String() + ": " + r.Counts.String()}
	lines = append(lines, r.csvLines()...)
	lines = append(lines, r.Corrected.lines(most > mostSummarized)...)
	lines = append(lines, r.recipeLines(most)...)
	for _, reason := range report.Reasons() {
		if r.ByReason[reason] == 0 || r.onlyStatements { // which leaves out all cells
			continue
		}
		lines = append(lines, message.Count(r.ByReason[reason], "cell")+" "+string(reason)+":")
		places := r.Biggest(reason)
		for _, place := range places[:min(len(places), mostPlaces)] {
			lines = append(lines, fmt.Sprintf("  %s (%s)", message.Shorten(place.Place(), 70), message.Number(place.Cells)))
		}
		if len(places) > mostPlaces {
			lines = append(lines, "  and "+message.Number(len(places)-mostPlaces)+" more, in the log")
		}
	}
	lines = append(lines, r.unmatchedLines(most)...)
	if setAside := r.DescribeSetAside(); setAside != "" {
		lines = append(lines, setAside)
	}
	for _, c := range r.Steps {
		if c.Idle > 0 && c.Idle >= c.Selected {
			lines = append(lines, "The mapping of "+c.Name+" made no triple: its references find no value in the results. "+
				"`wikitab extract --explain ID` shows one.")
		}
	}
	if r.Foreign > 0 {
		lines = append(lines, message.Count(r.Foreign, "page")+" not linked, being in another language than the index")
	}
	lines = append(lines, r.lossLines()...)
	if r.IsEmpty() {
		lines = append(lines, cmp.Or(r.whenEmpty, "No triples: "+r.whyNothing()))
	}
	return lines
}

func (r *Report) whyNothing() string {
	own := slices.DeleteFunc(slices.Clone(r.Steps), func(c report.Step) bool { return !c.IsOwn })
	switch {
	case r.Failed() > r.Unread:
		return "the steps failed on the documents that they selected."
	case slices.ContainsFunc(own, func(c report.Step) bool { return c.Selected > 0 }):
		return "the steps selected documents, but neither a field nor a mapping got a value. " +
			"`wikitab extract --explain ID` shows what they did with one."
	case len(own) > 0:
		return "no step selected a document. `wikitab extract --explain ID` shows why for one; `wikitab search` shows IDs."
	case r.Unmapped > 0:
		return "no header is mapped, and no module ran. Map the columns with `wikitab explore --dataset NAME` or the wizard."
	case r.Prose+r.Searched > 0 && r.Tables+r.Lists == 0:
		return "the prose gave nothing, and no data table was read."
	case r.OfDocuments && r.Cells == 0:
		return "the documents have no table, and no module ran. " +
			"Modules are modules/em_NAME.star, and run with a settings file, without --auto or --steps."
	case r.Pages == 0:
		return "no page could be read."
	case r.Tables+r.Lists == 0:
		return "no page has a data table (infoboxes, navboxes and layout tables do not count). `--steps tables,lists` reads lists too."
	case r.Cells == 0:
		return "the tables have no data rows."
	case r.onlyStatements:
		return "no recipe made a statement, and --only statements leaves out the rest. `wikitab recipes try FILE` shows what one does."
	case r.ByReason[report.NoSectionProperty] == r.Cells && len(r.ownRecipes) > 0:
		return "no recipe took a table. `wikitab tables` shows the sections and headers that the pages have."
	case r.ByReason[report.NoSectionProperty] == r.Cells:
		return "no section of these pages has a sectionProperty. Fill one in, or try `wikitab extract --auto`."
	}
	return "no header has a property in a section that has a sectionProperty. Fill some in, or try `wikitab extract --auto`."
}

// warn puts the first few of a run's findings before the warnings about its settings, and leaves the rest to the log.
func (r *Report) warn(findings []string, noun string) {
	shown := slices.Clone(findings[:min(len(findings), mostSummarized)])
	if rest := len(findings) - len(shown); rest > 0 {
		shown = append(shown, "The log has "+message.Count(rest, "more "+noun)+".")
	}
	r.Warnings = slices.Concat(shown, r.Warnings)
}

// StepLines gives a line to each step.
func (r *Report) StepLines() (lines []string) {
	width := 0
	for _, c := range r.Steps {
		width = max(width, utf8.RuneCountInString(c.Name))
	}
	for _, c := range r.Steps {
		read, failed := message.Number(c.Read+r.Unread), message.Number(c.Failed+r.Unread)
		line := fmt.Sprintf("  %-*s %s read, %s selected, %s failed", width+1, c.Name+":", read, message.Number(c.Selected), failed)
		if r.makesTriples {
			line += ", " + message.Count(c.AllTriples(), "triple")
		}
		if c.Reused > 0 {
			line += " (" + message.Count(c.Reused, "result") + " kept from before)"
		}
		lines = append(lines, line)
	}
	return lines
}
