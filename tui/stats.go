package tui

import (
	"fmt"
	"math"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
)

// statsView draws statistics: the totals of both kinds, and bars for tables or for lists.
type statsView struct {
	theme *theme
	lists bool
}

func (v *statsView) toggle(msg tea.KeyPressMsg) bool {
	switches := key.Matches(msg, keys.next, keys.previous, keys.left, keys.right)
	v.lists = v.lists != switches
	return switches
}

func (v *statsView) draw(width, height int, title string, stats *explorer.Stats, status []string) []string {
	t := v.theme
	var top []string
	for _, line := range status {
		if line != "" {
			top = append(top, " "+line)
		}
	}
	top = append(top, v.totals(width-2, "table", "row", stats, stats.Tables, !v.lists)...)
	top = append(top, v.totals(width-2, "list", "item", stats, stats.Lists, v.lists)...)
	top = top[:min(len(top), max(height-5, 1))]
	kind, shown := "Tables", stats.Tables
	if v.lists {
		kind, shown = "Lists", stats.Lists
	}
	panes := []pane{
		{title: kind + " a page", aside: "pages", width: max(width/4, 22), draw: t.bars(shown.Histogram)},
		{title: "Commonest sections", aside: "pages", width: (width - max(width/4, 22)) / 2, draw: t.bars(shown.Sections)},
		{title: "Commonest headers", aside: "pages", draw: t.bars(shown.Headers)},
	}
	if width < 50 {
		panes = panes[1:2]
	} else if v.lists || width < 80 {
		panes = panes[:2]
	}
	return t.frame(width, height,
		band{height: len(top), panes: []pane{{title: title, focused: true, draw: func(int, int) []string { return top }}}},
		band{panes: panes})
}

func (v *statsView) totals(width int, noun, entry string, stats *explorer.Stats, found explorer.Structures, chosen bool) []string {
	t := v.theme
	size := cell{text: message.Count(found.Count, noun), width: 15, style: t.accent}
	extent := fmt.Sprintf("on %s (%s), with %s",
		message.Count(found.Pages, "page"), message.Percent(found.Pages, stats.Pages), message.Count(found.Entries, entry))
	lines := []string{t.row(cursorIf(chosen, false), width, size, cell{text: extent})}
	if e := found.Estimate; e != nil {
		between := func(middle, margin, least, most int) string {
			return message.Number(max(middle-margin, least)) + " to " + message.Number(min(middle+margin, most))
		}
		estimate := fmt.Sprintf("95%% sure of all %s pages: %s %ss, on %s of them", message.Number(stats.Population),
			between(e.Count, e.CountMargin, found.Count, math.MaxInt), noun, between(e.Pages, e.PagesMargin, found.Pages, stats.Population))
		lines = append(lines, t.row(away, width, cell{text: estimate, style: t.dim}))
	}
	return lines
}

func (t *theme) bars(bars []explorer.Bar) func(width, height int) []string {
	return func(width, height int) []string {
		if len(bars) == 0 {
			return inset(paint(t.dim, "none"))
		}
		bars = bars[:min(len(bars), height)]
		most, longest := 1, 1
		for _, bar := range bars {
			most, longest = max(most, bar.Count), max(longest, len(bar.Name))
		}
		digits := len(message.Number(most))
		name := min(longest, (width-digits-4)*2/3)
		room := max(width-name-digits-4, 1)
		var lines []string
		for _, bar := range bars {
			blocks := strings.Repeat("■", (room*bar.Count+most-1)/most)
			count := fmt.Sprintf(" %*s ", digits, message.Number(bar.Count))
			lines = append(lines, " "+toWidth(paint(t.plain, bar.Name), name)+paint(t.dim, count)+paint(t.accent, blocks))
		}
		return lines
	}
}

// statsDialog shows the statistics of the explored pages over the Map screen.
type statsDialog struct {
	statsView
	stats *explorer.Stats
}

func (d *statsDialog) start() tea.Cmd { return nil }
func (d *statsDialog) typing() bool   { return false }

func (d *statsDialog) footer() []key.Binding {
	return []key.Binding{as(keys.next, "tables or lists"), keys.back, keys.quit}
}

func (d *statsDialog) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	d.toggle(press)
	return nil
}

func (d *statsDialog) view(width, height int) []string {
	return d.draw(width, height, "Statistics of "+d.stats.Tally.String(), d.stats, d.theme.failures(d.stats.Failures, 2))
}
