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
// An unticked one was dropped from the recipe, or is only claimed.
type shownLine struct {
	settings.RecipeLine                       // the first of them
	cases               []settings.RecipeLine // all of them
	isTicked            bool
	isNew               bool   // it has not been in the recipe
	claim               *claim // that says the same; may be nil
}

// droppedLine remembers a line's places on the screen and in its recipe.
type droppedLine struct {
	cases          []settings.RecipeLine
	shownAt, sayAt int
}

func sameText(line settings.RecipeLine) func(settings.RecipeLine) bool {
	return func(other settings.RecipeLine) bool {
		return other.Subject == line.Subject && other.Property == line.Property && other.Object == line.Object
	}
}

func casesOf(r *settings.Recipe, line settings.RecipeLine) []settings.RecipeLine {
	isCase := sameText(line)
	return slices.DeleteFunc(slices.Clone(r.Say), func(other settings.RecipeLine) bool { return !isCase(other) })
}

// isConditional is false if one of its cases always holds.
func (l shownLine) isConditional() bool {
	return len(l.cases) > 0 && !slices.ContainsFunc(l.cases, func(c settings.RecipeLine) bool { return c.IsEmpty() && c.Newest == "" })
}

// lines leaves out those of a built-in recipe that say nothing of these pages, as most of its lines do.
func (k *kindsScreen) lines() (shown []shownLine) {
	r := cmp.Or(k.recipeOf(k.current()), &settings.Recipe{})
	isBuiltIn := recipes.FileOf(r.Name) != nil
	for i, line := range r.Say {
		isFirst := slices.IndexFunc(r.Say, sameText(line)) == i
		if isFirst && (!isBuiltIn || k.edited[r.Name+line.String()] || k.work.hasSpoken(r.Name, line)) {
			shown = append(shown, shownLine{RecipeLine: line, cases: casesOf(r, line), isTicked: true})
		}
	}
	for _, dropped := range slices.Backward(k.dropped[r.Name]) {
		if !slices.ContainsFunc(r.Say, sameText(dropped.cases[0])) { // or an undo has brought it back
			shown = slices.Insert(shown, min(dropped.shownAt, len(shown)), shownLine{RecipeLine: dropped.cases[0], cases: dropped.cases})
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
	isLine := func(dropped droppedLine) bool { return isCase(dropped.cases[0]) }
	if !line.isTicked {
		dropped := k.dropped[r.Name][slices.IndexFunc(k.dropped[r.Name], isLine)]
		r.Say = slices.Insert(r.Say, min(dropped.sayAt, len(r.Say)), dropped.cases...)
		return k.commit("Brought back `"+line.String()+"`", r)
	}
	dropped := droppedLine{casesOf(&r, line.RecipeLine), k.ticksAbove(), slices.IndexFunc(r.Say, isCase)}
	k.dropped[r.Name] = append(slices.DeleteFunc(k.dropped[r.Name], isLine), dropped)
	r.Say = slices.DeleteFunc(r.Say, isCase)
	return k.commit("Dropped `"+line.String()+"`", r)
}

// ticksAbove counts the ticked lines above the cursor.
func (k *kindsScreen) ticksAbove() int {
	return len(slices.DeleteFunc(k.lines()[:k.lineList.index], func(line shownLine) bool { return !line.isTicked }))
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
