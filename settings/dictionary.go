package settings

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
	sum      fileSum
	anywhere func() map[address]*record // is made when a rule is first looked up
}

// fileSum is the digest of a dictionary's file, or zero if there is none.
type fileSum [sha256.Size]byte

// OpenDictionary reads a chapter's dictionary. One that does not exist is empty, and nothing is created for it.
func OpenDictionary(configDir string, chapter Chapter) (*Dictionary, error) {
	chapter, err := wiki.ParseChapter(string(cmp.Or(chapter, wiki.English)))
	if err != nil {
		return nil, err
	}
	d := &Dictionary{path: filepath.Join(configDir, dictionaryFolder, string(chapter)+".yaml"), chapter: chapter}
	d.hold(nil, fileSum{})
	if _, err := d.refresh(); err != nil {
		return nil, err
	}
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

// refresh gives the dictionary as it is on disk now. It parses only a file that has changed, since a second copy of a
// large one takes much memory.
func (d *Dictionary) refresh() (*dictionaryState, error) {
	data, err := readFile(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		return d.hold(records{}, fileSum{}), nil
	}
	if err != nil {
		return nil, withSizeAdvice(err, smallerDictionary)
	}
	known, sum := d.state.Load(), sha256.Sum256(data)
	if sum == known.sum {
		return known, nil
	}
	text, err := decode(d.path, data)
	if err != nil {
		return nil, err
	}
	rs, err := recordsOf(d.path, text, d.chapter, known.records)
	if err != nil {
		return nil, withSizeAdvice(err, smallerDictionary)
	}
	return d.hold(rs, sum), nil
}

func (d *Dictionary) hold(rs records, sum fileSum) *dictionaryState {
	state := &dictionaryState{rs, sum, sync.OnceValue(rs.byAddress)}
	d.state.Store(state)
	return state
}

// byAddress has, for each address, the record of whichever class sorts first.
func (rs records) byAddress() map[address]*record {
	first := map[address]*record{}
	for key, r := range rs {
		if other := first[key.address]; other == nil || compareRecords(r, other) < 0 {
			first[key.address] = r
		}
	}
	return first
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
		if r, ok := state.anywhere()[at]; ok {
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
	rs := d.state.Load().records
	entries := slices.Grow([]Entry(nil), len(rs))
	for _, r := range rs.sorted() {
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
	before, err := d.refresh()
	if err != nil {
		return 0, 0, err
	}
	after := before.edited(edit)
	if maps.Equal(before.records, after) {
		return 0, 0, nil
	}
	unlock, err := atomicfile.LockFor(d.path)
	if err != nil {
		return 0, 0, err
	}
	defer unlock()
	now, err := d.refresh()
	if err != nil {
		return 0, 0, err
	}
	if now != before {
		after = now.edited(edit)
	}
	if maps.Equal(now.records, after) {
		return 0, 0, nil
	}
	learned, forgotten = difference(now.records, after)
	if err := d.write(after); err != nil {
		return 0, 0, err
	}
	return learned, forgotten, nil
}

func (s *dictionaryState) edited(edit func(records)) records {
	after := maps.Clone(s.records)
	edit(after)
	return after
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

// write needs the dictionary's lock.
func (d *Dictionary) write(rs records) error {
	data := rs.render(d.chapter)
	for piece := range pieces(string(data)) {
		if len(data) > maxSize || checkSize(d.path, piece) != nil {
			return fault(d.path, 0, "the dictionary would pass its limit of size; make room with `wikitab rules forget`")
		}
	}
	if err := atomicfile.Write(d.path, data); err != nil {
		return err
	}
	d.hold(rs, sha256.Sum256(data))
	return nil
}
