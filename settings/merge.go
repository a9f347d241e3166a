package settings

import (
	"cmp"
	"slices"
)

// Found is a section that an exploration came across.
type Found struct {
	Section string
	Comment string // its size and an example page
	Rule    Rule   // the pre-fill: Suggested, Remembered or zero
	Hint    string // the pre-fill's reason, or other candidates
	Headers []FoundHeader
}

// FoundHeader is a header of a Found section.
type FoundHeader struct {
	Header  string // a blank one cannot be mapped, and is left out
	Comment string // samples
	Rule    Rule   // the pre-fill: Suggested, Remembered or zero
	Hint    string // the pre-fill's reason, or other candidates
}

// occurrence is a found header in its section of the file.
type occurrence struct {
	*FoundHeader
	section *section
	key     string
}

// Merge takes in an exploration, given biggest first and with every header under every section that has it.
// It refreshes our comments and pre-fills, and adds what is new after what is there. The user's decisions, order
// and comments stay, and so does whatever was not found this time. It returns the filled values that have changed.
func (f *File) Merge(found []Found) []Refill {
	before := f.Rules()
	var occurrences []occurrence
	byHeader := map[string][]occurrence{}
	seen := map[place]bool{}
	for _, one := range found {
		s := f.section(one.Section)
		if !seen[place{section: s}] {
			seen[place{section: s}] = true
			s.about = noteText(one.Comment)
			s.own.refresh(&FoundHeader{Rule: one.Rule, Hint: one.Hint}, one.Rule)
		}
		for i := range one.Headers {
			at := occurrence{&one.Headers[i], s, f.names.header(one.Headers[i].Header)}
			if !seen[place{s, at.key}] && at.key != "" {
				seen[place{s, at.key}] = true
				occurrences = append(occurrences, at)
				byHeader[at.key] = append(byHeader[at.key], at)
			}
		}
	}
	f.list(occurrences, byHeader)
	f.listedAs = f.OutputFormat
	return refills(found, before, f.Rules())
}

// Refill is a pre-filled value that an exploration has changed or taken out.
type Refill struct {
	Section, Header string // no header means the section's property
	Old, New        Rule
}

func (r Refill) String() string {
	now := "empty"
	if r.New.Decided() {
		now = r.New.String()
	}
	return r.Section + " > " + cmp.Or(r.Header, "sectionProperty") + ": was " + r.Old.String() + ", is now " + now
}

func refills(found []Found, before, after *Rules) []Refill {
	var changed []Refill
	compare := func(r Refill) {
		if r.Old.Decided() && !r.Old.means(r.New) {
			changed = append(changed, r)
		}
	}
	for _, one := range found {
		section := one.Section
		compare(Refill{section, "", before.Section(section), after.Section(section)})
		for _, h := range one.Headers {
			compare(Refill{section, h.Header, before.Header(section, h.Header), after.Header(section, h.Header)})
		}
	}
	return changed
}

// refresh renews our comment and, unless the user has had their say, the pre-fill.
func (l *ruleLine) refresh(found *FoundHeader, fill Rule) {
	if !l.settled() {
		if fill.Origin == User {
			fill.Origin = Suggested
		}
		l.note.mark = mark{}
		l.set(fill)
	}
	l.note.about, l.note.hint = noteText(found.Comment), noteText(found.Hint)
	if l.rule.byUser() || found.Rule.Decided() && (l.settled() || !fill.Decided()) {
		l.note.hint = "" // advice that is no longer needed, or the reason for a pre-fill that is not there
	}
}

func (f *File) listHere(at occurrence) {
	l := f.ruleLine(at.section, at.Header)
	if !l.settled() {
		f.setScope(l, Here)
	}
	l.refresh(at.FoundHeader, f.localFill(at, l))
}

// localFill is the pre-fill for one section. No new one overrides what the user has said of the header everywhere.
func (f *File) localFill(at occurrence, l *ruleLine) Rule {
	if holder := f.shared[at.key]; holder != nil && holder.settled() && (l == nil || l.rule != at.Rule) {
		return Rule{}
	}
	return at.Rule
}

// sharing is where format 2 lists a header, and what it fills in.
type sharing struct {
	home *section // nil if the shared rule has no line in a section that was found
	fill Rule
}

// list gives a shared header one line, and any other a line in each section.
func (f *File) list(occurrences []occurrence, byHeader map[string][]occurrence) {
	plans := make(map[string]sharing, len(byHeader))
	for key, all := range byHeader {
		if shares(f.OutputFormat, key) {
			plans[key] = f.plan(key, all)
		}
	}
	spare := map[*ruleLine]bool{}
	for _, at := range occurrences {
		plan, shared := plans[at.key]
		if !shared {
			f.listHere(at)
			continue
		}
		if at.section == plan.home {
			l := f.ruleLine(at.section, at.Header)
			f.setScope(l, Shared)
			l.refresh(at.FoundHeader, plan.fill)
			continue
		}
		// Only a remembered exception is worth a second line.
		l := f.byPlace[place{at.section, at.key}]
		fill := f.localFill(at, l)
		if fill.Origin != Remembered || fill.means(plan.fill) {
			fill = Rule{}
		}
		if l == nil && !fill.Decided() {
			continue
		}
		l = f.ruleLine(at.section, at.Header)
		l.refresh(at.FoundHeader, fill)
		if f.listedAs == 1 && !l.rule.Decided() && !l.emptied() && l.comments.none() {
			spare[l] = true
		}
	}
	f.remove(spare)
}

// plan chooses the line for a header's shared rule. One that is not among the occurrences is refreshed at once.
func (f *File) plan(key string, all []occurrence) sharing {
	holder := f.shared[key]
	held := slices.IndexFunc(all, func(at occurrence) bool { return holder != nil && at.section == holder.section })
	if holder != nil && holder.settled() {
		if held < 0 {
			return sharing{fill: holder.rule}
		}
		return sharing{holder.section, holder.rule}
	}
	open := slices.DeleteFunc(slices.Clone(all), func(at occurrence) bool {
		l := f.byPlace[place{at.section, key}]
		return l != nil && l.settled()
	})
	if len(open) == 0 {
		return sharing{}
	}
	best := typical(open)
	if held >= 0 && (all[held].Rule.Origin != Remembered || all[held].Rule == best.Rule) {
		best = all[held]
	}
	fill := best.Rule
	if slices.ContainsFunc(f.byHeader[key], func(l *ruleLine) bool { return l.emptied() && l.note.mark.names(fill) }) {
		fill = Rule{} // shared, it would come back where the user has taken it out
	}
	if holder != nil && held < 0 {
		holder.refresh(best.FoundHeader, fill)
		return sharing{fill: fill}
	}
	return sharing{best.section, fill}
}

// typical picks the occurrence whose pre-fill can stand for all. A rule that is remembered for only some of the
// sections is theirs alone.
func typical(all []occurrence) occurrence {
	counts := map[Rule]int{}
	for _, at := range all {
		if at.Rule.Origin != Remembered {
			return at
		}
		counts[at.Rule]++
	}
	return slices.MaxFunc(all, func(a, b occurrence) int { return counts[a.Rule] - counts[b.Rule] })
}
