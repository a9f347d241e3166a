package settings

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Rules is a snapshot of a settings file's decided rules. It never changes, and is safe for many goroutines.
type Rules struct {
	file        *File
	names       naming
	format      int
	steps       Steps
	ofDatasets  bool
	output      Output
	title       string // of the page, where table-extractor's names need it
	sections    map[string]*Entry
	shared      map[string]*Entry
	here        map[string]map[string]*Entry // by header, then by section
	shapes      map[string]ShapeEntry
	recipes     []Recipe
	corrections []Correction
	withLists   map[string]bool // the sections that list a part of an item
}

// Rules takes a snapshot of the file's rules.
func (f *File) Rules() *Rules {
	r := &Rules{
		file:        f.Top(),
		names:       f.names,
		sections:    map[string]*Entry{},
		shared:      map[string]*Entry{},
		here:        map[string]map[string]*Entry{},
		shapes:      map[string]ShapeEntry{},
		withLists:   map[string]bool{},
		recipes:     f.recipes,
		corrections: f.corrections,
		format:      f.OutputFormat,
		steps:       slices.Clone(f.Steps),
		ofDatasets:  len(f.Selection.Datasets) > 0,
		output:      Output{f.Name, f.Base, f.License, f.Style, map[Step]rdf.IRI{}},
	}
	for _, entry := range f.StepEntries {
		r.output.Graphs[entry.Name] = entry.Graph
	}
	for _, s := range f.sections {
		if !s.shape.Equal(Shape{}) {
			r.shapes[s.key] = ShapeEntry{s.name, s.shape.Shape, s.shape.classLine}
		}
	}
	for l := range f.ruleLines() {
		if header.IsListPart(l.key) {
			r.withLists[l.section.key] = true
		}
		if !l.rule.Decided() {
			continue
		}
		entry := l.entry()
		switch {
		case l.key == "":
			r.sections[l.section.key] = &entry
		case l.scope == Shared:
			r.shared[l.key] = &entry
		case r.here[l.key] == nil:
			r.here[l.key] = map[string]*Entry{l.section.key: &entry}
		default:
			r.here[l.key][l.section.key] = &entry
		}
	}
	return r
}

// File is the one that the rules are of, without its sections. It is only for reading.
func (r *Rules) File() *File { return r.file }

// Output is what a file says of all its triples. Any part may be empty.
type Output struct {
	Name          string
	Base, License IRI
	Style         Style
	Graphs        map[Step]IRI
}

// Output is empty for nil rules.
func (r *Rules) Output() Output {
	if r == nil {
		return Output{}
	}
	return r.output
}

// OnPage gives the rules as they hold on one page: table-extractor named a lead section after its page.
func (r *Rules) OnPage(title string) *Rules {
	if r.names == exact {
		return r
	}
	onPage := *r
	onPage.title = title
	return &onPage
}

func (r *Rules) sectionKey(section string) string {
	if section == header.Lead && r.title != "" {
		section = r.title
	}
	return r.names.section(section)
}

// Section gives the rule that links a page to the rows of a section, or to their things.
// One that was filled in was meant for rows.
func (r *Rules) Section(section string) Rule {
	rule := ruleOf(r.sections[r.sectionKey(section)])
	if rule.Origin != User && r.Shape(section).Subject != "" {
		return Rule{}
	}
	return rule
}

// Shape gives what the rows and columns of a section are.
func (r *Rules) Shape(section string) Shape {
	if len(r.shapes) == 0 {
		return Shape{}
	}
	return r.shapes[r.sectionKey(section)].Shape
}

// Shapes lists the sections that have a shape.
func (r *Rules) Shapes() []ShapeEntry {
	return slices.SortedFunc(maps.Values(r.shapes), func(a, b ShapeEntry) int { return cmp.Compare(a.Section, b.Section) })
}

// MapsLists tells whether any list may give a triple. If none can, a run need not read them.
func (r *Rules) MapsLists() bool {
	if ReadLists(r.recipes) {
		return true
	}
	for key := range r.withLists {
		if rule := ruleOf(r.sections[key]); rule.Decided() && !rule.Skip {
			return true
		}
	}
	for key, entry := range r.shared {
		if header.IsListPart(key) && entry.Rule.byUser() {
			return true
		}
	}
	return slices.ContainsFunc(r.Shapes(), func(s ShapeEntry) bool { return header.IsListPart(fold(s.Subject)) })
}

// Header gives the rule for a column: the section's own, else the shared one.
func (r *Rules) Header(section, header string) Rule {
	return ruleOf(r.find(section, header))
}

// HeaderEntry is Header with the rule's place in the file. It is zero where there is no rule.
func (r *Rules) HeaderEntry(section, header string) Entry {
	if entry := r.find(section, header); entry != nil {
		return *entry
	}
	return Entry{}
}

// Scope gives the scope of the rule that Header finds or, where there is none, the output format's.
func (r *Rules) Scope(section, header string) Scope {
	if entry := r.find(section, header); entry != nil {
		return entry.Scope
	}
	if shares(r.format, r.names.header(header)) {
		return Shared
	}
	return Here
}

func (r *Rules) find(section, header string) *Entry {
	for _, key := range r.names.headers(header) {
		if here := r.here[key]; len(here) > 0 {
			if entry := here[r.sectionKey(section)]; entry != nil {
				return entry
			}
		}
		if entry := r.shared[key]; entry != nil {
			return entry
		}
	}
	return nil
}

func ruleOf(entry *Entry) Rule {
	if entry == nil {
		return Rule{}
	}
	return entry.Rule
}

// All gives every decided rule, in the order of the file's lines.
func (r *Rules) All() iter.Seq[Entry] {
	var entries []Entry
	for _, group := range append(slices.Collect(maps.Values(r.here)), r.sections, r.shared) {
		for _, entry := range group {
			entries = append(entries, *entry)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Line, b.Line), comparePlaces(a, b)) })
	return slices.Values(entries)
}

func comparePlaces(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Section, b.Section), cmp.Compare(a.Header, b.Header), cmp.Compare(a.Scope, b.Scope))
}

// With gives the rules after the changes.
func (r *Rules) With(changes ...Change) *Rules {
	next := *r
	next.sections, next.shared, next.here = maps.Clone(r.sections), maps.Clone(r.shared), maps.Clone(r.here)
	next.shapes = maps.Clone(r.shapes)
	apply(draft{&next, map[string]bool{}}, changes)
	return &next
}

// draft is a snapshot while With changes it. It shares the inner maps with the earlier one until it writes to them.
type draft struct {
	*Rules
	copied map[string]bool // the headers whose map in here is its own
}

func (d draft) setShape(section string, shape Shape) {
	d.shapes[d.sectionKey(section)] = ShapeEntry{Section: section, Shape: shape}
}

func (d draft) setSection(section string, rule Rule) {
	put(d.sections, d.sectionKey(section), &Entry{Section: section, Rule: rule, Scope: Here})
}

func (d draft) setHere(section, name string, rule Rule) {
	key := d.sectionKey(section)
	if header.IsListPart(d.names.header(name)) && !d.withLists[key] {
		d.withLists = maps.Clone(d.withLists)
		d.withLists[key] = true
	}
	put(d.bySection(name), key, &Entry{Section: section, Header: name, Rule: rule, Scope: Here})
}

func (d draft) setShared(section, header string, rule Rule) {
	put(d.shared, d.names.header(header), &Entry{Section: section, Header: header, Rule: rule, Scope: Shared})
}

func (d draft) dropSuggestions(header string) {
	maps.DeleteFunc(d.bySection(header), func(_ string, entry *Entry) bool { return entry.Rule.Origin == Suggested })
}

// bySection gives the sections' own rules for a header, in a map that may be changed.
func (d draft) bySection(header string) map[string]*Entry {
	key := d.names.header(header)
	if !d.copied[key] {
		d.copied[key] = true
		d.here[key] = maps.Collect(maps.All(d.here[key]))
	}
	return d.here[key]
}

func put(entries map[string]*Entry, key string, entry *Entry) {
	if entry.Rule.Decided() {
		entries[key] = entry
	} else {
		delete(entries, key)
	}
}

// Undo gives the changes that lead from r.With(changes...) back to r, with every origin and scope.
func (r *Rules) Undo(changes ...Change) []Change {
	// Shared changes come first, since they drop rules that the others bring back.
	var shared, others []Change
	seen := map[string]bool{}
	for _, c := range changes {
		section, header := r.sectionKey(c.Section), r.names.header(c.Header)
		if c.Recipe != nil {
			others = append(others, Change{Recipe: &RecipeChange{c.Recipe.Name, r.Recipe(c.Recipe.Name)}})
			continue
		}
		if c.Correction != nil { // the last is undone first, since it may have replaced an earlier one
			others = slices.Insert(others, 0, Change{Correction: &CorrectionChange{Old: c.Correction.New, New: c.Correction.Old}})
			continue
		}
		if c.Shape != nil {
			others = append(others, Change{Section: c.Section, Shape: new(r.Shape(c.Section))})
			continue
		}
		if header == "" {
			others = append(others, Change{Section: c.Section, Rule: ruleOf(r.sections[section])})
			continue
		}
		if own := r.here[header][section]; own != nil || c.Scope == Here {
			others = append(others, Change{Section: c.Section, Header: c.Header, Rule: ruleOf(own), Scope: Here})
		}
		if c.Scope == Here || seen[header] {
			continue
		}
		seen[header] = true
		shared = append(shared, Change{Section: c.Section, Header: c.Header, Rule: ruleOf(r.shared[header]), Scope: Shared})
		for _, key := range slices.Sorted(maps.Keys(r.here[header])) {
			if entry := r.here[header][key]; entry.Rule.Origin == Suggested && key != section {
				others = append(others, Change{Section: entry.Section, Header: entry.Header, Rule: entry.Rule, Scope: Here})
			}
		}
	}
	return append(shared, others...)
}
