package settings

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// AnyClass is the class of rules from table-extractor's mapping_rules.py, which fill in for every class.
const AnyClass = "*"

const dictionaryFolder = "rules"

// Match says how well a remembered rule fits.
type Match int

// The answers of a dictionary.
const (
	NoMatch    Match = iota
	ThisClass        // to be filled in; the rule's origin is Remembered
	OtherClass       // only a suggestion; the rule's origin is Suggested
)

// Dictionary is the rules that are remembered for one chapter. It is safe for many goroutines, and several
// processes may change it at once.
type Dictionary struct {
	path    string
	chapter wiki.Chapter
	state   atomic.Pointer[dictionaryState]
}

type dictionaryState struct {
	records  records
	anywhere map[address]*record // of whichever class sorts first
}

// OpenDictionary reads a chapter's dictionary. One that does not exist is empty, and nothing is created for it.
func OpenDictionary(configDir string, chapter Chapter) (*Dictionary, error) {
	chapter, err := wiki.ParseChapter(string(cmp.Or(chapter, wiki.English)))
	if err != nil {
		return nil, err
	}
	d := &Dictionary{path: filepath.Join(configDir, dictionaryFolder, string(chapter)+".yaml"), chapter: chapter}
	rs, err := readRecords(d.path, chapter, nil)
	if err != nil {
		return nil, err
	}
	d.hold(rs)
	return d, nil
}

// Chapters lists the chapters that have a dictionary, in order.
func Chapters(configDir string) ([]Chapter, error) {
	files, err := os.ReadDir(filepath.Join(configDir, dictionaryFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var chapters []wiki.Chapter
	for _, file := range files {
		code, ok := strings.CutSuffix(file.Name(), ".yaml")
		if chapter, err := wiki.ParseChapter(code); ok && err == nil {
			chapters = append(chapters, chapter)
		}
	}
	return chapters, nil
}

func (d *Dictionary) hold(rs records) {
	state := &dictionaryState{rs, make(map[address]*record, len(rs))}
	for _, r := range rs.sorted() {
		if at := r.key().address; state.anywhere[at] == nil {
			state.anywhere[at] = r
		}
	}
	d.state.Store(state)
}

// Path is where the dictionary is kept.
func (d *Dictionary) Path() string { return d.path }

// Section gives the remembered property of a section. The class is empty for a selection without one.
func (d *Dictionary) Section(class, section string) (Rule, Match) {
	return d.find(class, section, "")
}

// Header gives the remembered rule for a header: the section's own, else the shared one.
func (d *Dictionary) Header(class, section, header string) (Rule, Match) {
	if header == "" {
		return Rule{}, NoMatch
	}
	return d.find(class, section, header)
}

func (d *Dictionary) find(class, section, header string) (Rule, Match) {
	state := d.state.Load()
	if len(state.records) == 0 {
		return Rule{}, NoMatch
	}
	places := addresses(section, header)
	for _, key := range fillingKeys(class, places) {
		if r, ok := state.records[key]; ok && r.fillsIn() {
			return r.rule, ThisClass
		}
	}
	for _, at := range places {
		if r, ok := state.anywhere[at]; ok {
			rule := r.rule
			rule.Origin = Suggested
			return rule, OtherClass
		}
	}
	return Rule{}, NoMatch
}

// addresses lists where a rule for this place may be kept, best first: the user's own names before imported ones.
func addresses(section, header string) []address {
	var all []address
	for _, names := range []naming{exact, lossy} {
		for _, key := range names.headers(header) {
			all = append(all, address{names, names.section(section), key})
			if key != "" {
				all = append(all, address{names, "", key})
			}
		}
	}
	return all
}

// fillingKeys lists the records that would fill a place in for a class, best first.
func fillingKeys(class string, places []address) []recordKey {
	keys := make([]recordKey, 0, 2*len(places))
	for _, class := range []string{strings.ToLower(class), AnyClass} {
		for _, at := range places {
			keys = append(keys, recordKey{at, class})
		}
	}
	return keys
}

// Entries lists the rules by class, section and header. A shared rule has no section.
func (d *Dictionary) Entries() []Entry {
	var entries []Entry
	for _, r := range d.state.Load().records.sorted() {
		entries = append(entries, r.entry())
	}
	return entries
}

// Filter picks rules by each field that is not empty.
type Filter struct {
	Class, Section, Header string
	All                    bool // lets a filter with no field pick everything
}

func (f Filter) picks(key recordKey) bool {
	return (f.Class == "" || strings.ToLower(f.Class) == key.class) &&
		(f.Section == "" || key.names.section(f.Section) == key.section) &&
		(f.Header == "" || key.names.header(f.Header) == key.header)
}

// Forget drops the rules that the filter picks, and counts them.
func (d *Dictionary) Forget(filter Filter) (int, error) {
	if filter == (Filter{}) {
		return 0, errors.New("say which rules to forget: a class, a section, a header, or all")
	}
	_, forgotten, err := d.update(func(rs records) {
		maps.DeleteFunc(rs, func(key recordKey, _ *record) bool { return filter.picks(key) })
	})
	return forgotten, err
}

// update edits the dictionary as it is on disk now, and counts the rules that are new or changed, and those gone.
func (d *Dictionary) update(edit func(records)) (learned, forgotten int, err error) {
	// The first try takes no lock, so that a run with nothing to say leaves no trace.
	before, after, err := d.edited(edit)
	if err == nil && !maps.Equal(before, after) {
		before, after, err = d.rewrite(edit)
	}
	if err != nil {
		return 0, 0, err
	}
	d.hold(after)
	learned, forgotten = difference(before, after)
	return learned, forgotten, nil
}

func (d *Dictionary) edited(edit func(records)) (before, after records, err error) {
	if before, err = readRecords(d.path, d.chapter, d.state.Load().records); err != nil {
		return nil, nil, err
	}
	after = maps.Clone(before)
	edit(after)
	return before, after, nil
}

func difference(before, after records) (learned, forgotten int) {
	for key, r := range after {
		if before.at(key).rule != r.rule {
			learned++
		}
	}
	for key := range before {
		if _, kept := after[key]; !kept {
			forgotten++
		}
	}
	return learned, forgotten
}

// rewrite reads, edits and writes the dictionary under its lock.
func (d *Dictionary) rewrite(edit func(records)) (before, after records, err error) {
	unlock, err := atomicfile.LockFor(d.path)
	if err != nil {
		return nil, nil, err
	}
	defer unlock()
	before, after, err = d.edited(edit)
	if err != nil || maps.Equal(before, after) {
		return before, after, err
	}
	data := after.render(d.chapter)
	for piece := range pieces(string(data)) {
		if len(data) > maxSize || checkSize(d.path, piece) != nil {
			return nil, nil, fault(d.path, 0, "the dictionary would pass its limit of size; make room with `wikitab rules forget`")
		}
	}
	return before, after, atomicfile.Write(d.path, data)
}
