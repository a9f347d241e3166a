package tui

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// bulkDialog lists the best suggestions for review. Strong ones come ticked; none that would clash is listed.
type bulkDialog struct {
	*mapScreen
	offers []*offer
	cursor list
	ready  bool
}

type offer struct {
	line   *line
	choice choice
	cells  int // in all the lines that it reaches
	gain   int
	filled bool // it is in the settings file already, but nobody has looked at it
	ticked bool
}

func (d *bulkDialog) typing() bool { return false }

func (d *bulkDialog) footer() []key.Binding {
	return []key.Binding{as(keys.confirm, "apply the ticked"), as(keys.mark, "tick"), shown("a", "tick all or none"), keys.back, keys.help}
}

// start ranks the biggest undecided lines in the background.
func (d *bulkDialog) start() tea.Cmd {
	const most = 400
	var offers []*offer
	shared := map[*headerGroup]*offer{}
	for _, shown := range d.shown {
		for _, l := range shown.lines {
			filled := l.emits() && l.rule.Origin == settings.Suggested && l.clash == nil
			if !filled && !l.isOpen() {
				continue
			}
			o := shared[l.group]
			if o == nil || l.scope == settings.Here {
				o = &offer{line: l, filled: filled}
				offers = append(offers, o)
				if l.scope == settings.Shared {
					shared[l.group] = o
				}
			}
			o.cells += l.cells()
		}
	}
	board := d.board
	return background(d.scope, d.wizard, func() ([][]choice, error) {
		slices.SortStableFunc(offers, func(a, b *offer) int { return cmp.Compare(b.cells, a.cells) })
		offers = offers[:min(len(offers), most)]
		ranked := make([][]choice, len(offers))
		for i, o := range offers {
			ranked[i] = board.rank(o.line)
		}
		return ranked, nil
	}, func(ranked [][]choice, _ error) tea.Cmd {
		for i, o := range offers {
			o.line.choices = ranked[i]
			d.offer(o)
		}
		slices.SortStableFunc(d.offers, func(a, b *offer) int { return cmp.Compare(b.choice.Strength, a.choice.Strength) })
		d.ready = true
		return nil
	})
}

func (d *bulkDialog) offer(o *offer) {
	o.choice = o.line.choices[0]
	if o.filled {
		o.choice.Rule, o.choice.property = o.line.rule, o.line.property
		o.choice.Strength, o.choice.own = ontology.Strong, false
		o.choice.Rule.Origin = settings.User
	}
	if o.choice.own || o.line.rival(o.choice.property) != nil || slices.ContainsFunc(d.offers, o.clashesWith) {
		return
	}
	o.ticked, o.gain = o.choice.Strength == ontology.Strong, o.line.gain()
	d.offers = append(d.offers, o)
}

// clashesWith tells whether two offers would give one property to two columns of a table.
func (o *offer) clashesWith(other *offer) bool {
	if o.choice.property != other.choice.property || o.line.header == nil {
		return false
	}
	return slices.ContainsFunc(o.line.reach(), func(l *line) bool {
		return slices.ContainsFunc(l.section.layouts, func(layout []*line) bool {
			return slices.Contains(layout, l) && slices.ContainsFunc(layout, func(beside *line) bool {
				return beside == other.line || other.line.scope == settings.Shared && beside.group == other.line.group
			})
		})
	})
}

func (d *bulkDialog) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case len(d.offers) == 0 || d.cursor.move(press, len(d.offers)):
	case key.Matches(press, keys.mark):
		d.offers[d.cursor.index].ticked = !d.offers[d.cursor.index].ticked
		d.cursor.moveTo(d.cursor.index+1, len(d.offers))
	case press.Text == "a":
		all := slices.ContainsFunc(d.offers, func(o *offer) bool { return !o.ticked })
		for _, o := range d.offers {
			o.ticked = all
		}
	case key.Matches(press, keys.enter):
		d.refuse("y applies them, so that one enter too many cannot.")
	case key.Matches(press, keys.confirm):
		return d.apply()
	}
	return nil
}

// apply accepts what is ticked. Unticking what was filled in takes it out.
func (d *bulkDialog) apply() tea.Cmd {
	var changes []settings.Change
	accepted := 0
	for _, o := range d.offers {
		if o.ticked {
			changes = append(changes, o.line.change(o.choice.Rule))
			accepted++
		} else if o.filled {
			changes = append(changes, o.line.change(settings.Rule{}))
		}
	}
	if len(changes) == 0 {
		d.refuse("Nothing is ticked; space ticks a suggestion.")
		return nil
	}
	d.dialog = nil
	cmd := d.commit("Accepted "+message.Count(accepted, "suggestion"), d.current(), changes)
	if !d.current().isOpen() {
		d.advance()
	}
	return tea.Batch(cmd, d.refresh())
}

func (d *bulkDialog) view(width, height int) []string {
	t := d.theme
	ticked, cells, gain := 0, 0, 0
	for _, o := range d.offers {
		if o.ticked {
			ticked++
			cells += o.cells
			gain += o.gain
		}
	}
	aside := message.Number(ticked) + " of " + message.Number(len(d.offers)) + " ticked, for " + message.Count(cells, "cell")
	if gain > 0 {
		aside += "; adds " + message.Percent(gain, d.board.cells)
	}
	return t.frame(width, height,
		band{panes: []pane{{title: "Accept in bulk", aside: aside, focused: true, draw: d.drawOffers}}},
		band{height: 2, panes: []pane{{draw: func(int, int) []string {
			if len(d.offers) == 0 {
				return nil
			}
			o := d.offers[d.cursor.index]
			if o.filled {
				const hint = "Filled in already. Leave it ticked to confirm it; untick it to reopen it."
				return inset(paint(t.plain, hint), paint(t.dim, d.reachOf(o.line)))
			}
			return inset(paint(t.plain, o.choice.Reason), paint(t.dim, "In "+o.line.section.Name+": "+d.reachOf(o.line)))
		}}}})
}

func (d *bulkDialog) drawOffers(width, height int) []string {
	t := d.theme
	if !d.ready {
		return inset(paint(t.dim, "Looking for suggestions…"))
	} else if len(d.offers) == 0 {
		return t.hint("No open line has a good suggestion. On the Map, N gives all of a section's lines their own names.", width)
	}
	var rows []string
	from, to := d.cursor.window(len(d.offers), height)
	for i, o := range d.offers[from:to] {
		tick, samples := cell{text: "[ ]", width: 3, style: t.dim}, "(section)"
		if o.ticked {
			tick.text, tick.style = "[✓]", t.good
		}
		if o.line.header != nil {
			samples = joinSamples(o.line)
		}
		rows = append(rows, t.row(cursorIf(from+i == d.cursor.index, true), width, tick, cell{text: o.line.name(), width: min(width/6, 24)},
			cell{text: o.choice.property, width: min(width/4, 26), style: t.term}, t.strength(o.choice),
			cell{text: message.Number(o.cells), width: d.numberWidth() + 1, style: t.dim, right: true},
			cell{text: " " + samples, style: t.dim}))
	}
	return rows
}
