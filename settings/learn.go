package settings

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Learn copies the user's own decisions into the dictionary, under the file's class, and forgets the remembered
// rules that the user has emptied. It leaves a rule that another job has taught: see Conflicts.
// It counts the rules that are new or changed, and those forgotten.
func (d *Dictionary) Learn(f *File) (learned, forgotten int, err error) {
	if chapter := cmp.Or(f.Selection.Chapter, wiki.English); chapter != d.chapter {
		return 0, 0, fmt.Errorf("%s is for chapter %s, but the dictionary is for %s", f.path, chapter, d.chapter)
	}
	if f.countDecided() > maxLearned {
		return 0, 0, fmt.Errorf("%s has more rules than the limit of %s for a dictionary", f.path, message.Number(maxLearned))
	}
	return d.update(func(rs records) {
		for l := range f.ruleLines() {
			if l.note.mark.origin == Remembered && l.settled() {
				f.withdraw(l, rs)
			}
		}
		rs.add(slices.DeleteFunc(f.decisions(), rs.contradicts))
	})
}

// contradicts tells whether another job has taught a different rule for the same class and place.
func (rs records) contradicts(r record) bool {
	old, known := rs[r.key()]
	return known && old.rule != r.rule && old.job != r.job
}

// Conflicts lists the remembered rules that fill in for the file's class, and that the file decides otherwise.
func (d *Dictionary) Conflicts(f *File) []Entry {
	var kept []Entry
	rs := d.state.Load().records
	for _, r := range f.decisions() {
		if old := rs.at(r.key()); rs.contradicts(r) && old.fillsIn() {
			kept = append(kept, old.entry())
		}
	}
	return kept
}

// job stands for the file in a dictionary, without giving its path away.
func (f *File) job() string {
	const size = 5
	sum := sha256.Sum256([]byte(paths.Absolute(f.path)))
	return "j" + hex.EncodeToString(sum[:size])
}

// withdraw forgets what filled a line in, now that the user has emptied or changed it. Only a rule with the value
// in the line's mark goes, so that an old file cannot undo what a newer one has taught.
func (f *File) withdraw(l *ruleLine, rs records) {
	holder := f.shared[l.key]
	replaced := l.rule.Decided() || holder != nil && holder.rule.byUser()
	for _, key := range fillingKeys(f.Selection.Topic, addresses(l.section.name, l.name)) {
		// Beside a rule that replaces it here, a wider rule is still of use elsewhere.
		wider := key.section == "" || key.class == AnyClass
		if r, ok := rs[key]; ok && r.fillsIn() && l.note.mark.names(r.rule) && (!replaced || !wider) {
			delete(rs, key)
		}
	}
}

func (f *File) countDecided() (decided int) {
	for l := range f.ruleLines() {
		decided += count.If(l.rule.byUser())
	}
	return decided
}

func (f *File) decisions() []record {
	var list []record
	job := f.job()
	for l := range f.ruleLines() {
		// With a subject, the section's property leads to a thing. Remembered, it would lead to a row.
		if !l.rule.byUser() || l.key == "" && l.section.shape.Subject != "" {
			continue
		}
		section := l.section.name
		if l.scope == Shared {
			section = ""
		}
		if r := newRecord(f.Selection.Topic, section, l.name, l.rule, f.names); r.rule.Decided() {
			r.job = job
			list = append(list, r)
		}
	}
	return list
}

// Import adds a file's rules to the dictionaries, and counts them by chapter. It reads table-extractor's
// domain_settings.py and mapping_rules.py, a settings file (the user's own decisions) and another dictionary.
// It forgets nothing, though it replaces a rule for the same class and place.
func Import(configDir, path string) (map[Chapter]int, error) {
	found, err := readImport(path)
	if err != nil {
		return nil, withSizeAdvice(err, smallerImport)
	}
	counts := map[wiki.Chapter]int{}
	for _, chapter := range slices.Sorted(maps.Keys(found)) {
		distinct := countDistinct(found[chapter])
		d, err := OpenDictionary(configDir, chapter)
		if err != nil {
			return counts, err
		}
		if _, _, err := d.update(func(rs records) { rs.add(found[chapter]) }); err != nil {
			return counts, err
		}
		counts[chapter] = distinct
	}
	return counts, nil
}

func countDistinct(list []record) int {
	keys := map[recordKey]struct{}{}
	for _, r := range list {
		keys[r.key()] = struct{}{}
	}
	return len(keys)
}

func readImport(path string) (map[wiki.Chapter][]record, error) {
	if isPython(path) {
		data, err := readFile(path)
		if err != nil {
			return nil, err
		}
		source, err := parsePython(path, data)
		if err != nil {
			return nil, err
		}
		if found, err := source.mappingRules(); found != nil || err != nil {
			return found, err
		}
		return decisionsOf(source.settings())
	}
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(text, "\nrules:"+ruleStart) { // else it may be too large to be parsed whole
		root, err := parseYAML(path, text)
		if err != nil {
			return nil, err
		}
		if !isDictionary(root) {
			return decisionsOf(parseSettings(path, text, root))
		}
	}
	var list []record
	chapter, err := parseDictionary(path, text, func(more []record) {
		if len(list) <= maxImported {
			list = append(list, more...)
		}
	})
	if len(list) > maxImported {
		return nil, fault(path, 0, "the file is over the limit of %s rules for one import; split it", message.Number(maxImported))
	}
	return map[wiki.Chapter][]record{chapter: list}, err
}

func decisionsOf(f *File, err error) (map[wiki.Chapter][]record, error) {
	if err != nil {
		return nil, err
	}
	list := f.decisions()
	for i := range list {
		list[i].fill = !list[i].fillsIn()
	}
	return map[wiki.Chapter][]record{f.Selection.Chapter: list}, nil
}
