package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/settings"
)

// This file lists the lines of the current kind, and unticks, ticks and inverts them.

// shownLine stands for all lines of one text, which a recipe may have under different conditions.
// An unticked one is skipped in the recipe, or is only claimed.
type shownLine struct {
	settings.RecipeLine                       // the first of them
	cases               []settings.RecipeLine // all of them
	isTicked            bool
	isNew               bool   // it has not been in the recipe
	claim               *claim // that says the same; may be nil
}

func sameText(line settings.RecipeLine) func(settings.RecipeLine) bool {
	return func(other settings.RecipeLine) bool {
		return other.Subject == line.Subject && other.Property == line.Property && other.Object == line.Object
	}
}

func casesOf(r *settings.Recipe, line settings.RecipeLine) []settings.RecipeLine {
	return casesAmong(r.Say, line)
}

func casesAmong(lines []settings.RecipeLine, line settings.RecipeLine) (cases []settings.RecipeLine) {
	isCase := sameText(line)
	for _, other := range lines {
		if isCase(other) {
			cases = append(cases, other)
		}
	}
	return cases
}

// isConditional is false if one of its cases always holds.
func (l shownLine) isConditional() bool {
	return len(l.cases) > 0 && !slices.ContainsFunc(l.cases, func(c settings.RecipeLine) bool { return c.IsEmpty() && c.Newest == "" })
}

// lines leaves out those of a built-in recipe that say nothing of these pages, as most of its lines do.
func (k *kindsScreen) lines() (shown []shownLine) {
	r := cmp.Or(k.recipeOf(k.current()), &settings.Recipe{})
	isBuiltIn := recipes.FileOf(r.Name) != nil
	all := r.AllLines()
	for i, line := range all {
		cases := casesOf(r, line)
		isFirst, isTicked := slices.IndexFunc(all, sameText(line)) == i, len(cases) > 0
		if !isTicked {
			cases = casesAmong(all, line)
		}
		if isFirst && (!isBuiltIn || !isTicked || k.edited[r.Name+line.String()] || k.work.hasSpoken(r.Name, line)) {
			shown = append(shown, shownLine{RecipeLine: cases[0], cases: cases, isTicked: isTicked})
		}
	}
	return k.current().withClaims(shown, r)
}

func (k *kindsScreen) lineAtCursor(lines []shownLine) (line shownLine, ok bool) {
	if len(lines) == 0 {
		return line, false
	}
	k.lineList.moveTo(k.lineList.index, len(lines))
	return lines[k.lineList.index], true
}

func (k *kindsScreen) withLine(change func(shownLine) tea.Cmd) tea.Cmd {
	line, ok := k.lineAtCursor(k.lines())
	if !ok {
		k.refuse("This kind has no statement yet; a adds one.")
		return nil
	}
	k.onLines = true
	return change(line)
}

func (k *kindsScreen) toggleLine(line shownLine) tea.Cmd {
	r, isCase := k.draft(), sameText(line.RecipeLine)
	if line.isNew {
		return k.tickClaim(r, line.claim)
	}
	k.edited[r.Name+line.String()] = true
	var all []settings.RecipeLine
	for _, other := range r.AllLines() {
		if isCase(other) {
			other.Skip = line.isTicked
		}
		// A line that was dropped and then added anew is kept once.
		isSame := func(known settings.RecipeLine) bool {
			return isCase(known) && known.Equal(other.Guard) && known.Newest == other.Newest
		}
		if !isCase(other) || !slices.ContainsFunc(all, isSame) {
			all = append(all, other)
		}
	}
	r.SetLines(all)
	if line.isTicked {
		return k.commit("Dropped `"+line.String()+"`", r)
	}
	return k.commit("Brought back `"+line.String()+"`", r)
}

func (k *kindsScreen) invertLine(line shownLine) tea.Cmd {
	if !line.isTicked || line.GivesClass() {
		k.refuse("Only a ticked statement between two things can be inverted.")
		return nil
	}
	r, isCase := k.draft(), sameText(line.RecipeLine)
	for i := range r.Say {
		if isCase(r.Say[i]) {
			r.Say[i] = r.Say[i].Inverted()
		}
	}
	k.edited[r.Name+line.Inverted().String()] = true
	return k.commit("Inverted, to `"+line.Inverted().String()+"`", r)
}

// commitNewLine saves a recipe that has gained a line, and puts the cursor on that.
func (k *kindsScreen) commitNewLine(what string, r settings.Recipe, line settings.RecipeLine) tea.Cmd {
	k.edited[r.Name+line.String()] = true
	cmd := k.commit(what, r)
	if cmd != nil {
		if !k.notice.bad && len(k.sorting.kinds) > 1 {
			k.say("%s. A repeats it in similar kinds.", what)
		}
		k.work.onCounted = func() {
			if k.work.countOfLine(r.Name, line) == 0 && k.dialog == nil && !k.notice.bad {
				k.refuse("`" + line.String() + "` says nothing of these pages. u undoes it.")
			}
		}
		k.onLines = true // so that the examples are of the new line
		k.lineList.index = max(slices.IndexFunc(k.lines(), func(shown shownLine) bool { return sameText(line)(shown.RecipeLine) }), 0)
	}
	return cmd
}
