package settings

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// dictionaryVersion 2 has a rule's job and fill. A dictionary of version 1 is read as one without them.
const dictionaryVersion = 2

func isDictionary(root *yaml.Node) bool { return valueOf(root, "rules") != nil }

// record is one line of a dictionary. Without a section it is a shared rule; without a header, a section's own.
type record struct {
	class, section, header string
	rule                   Rule
	names                  naming
	job                    string // stands for the settings file that taught the rule; "" if that is unknown
	fill                   bool   // the user has imported it, so it fills in even without a class
}

// fillsIn is false for a rule that is only a suggestion: without a class, nothing says that two jobs are alike.
func (r record) fillsIn() bool { return r.class != "" || r.fill || r.names == lossy }

// address is what a record is looked up by, apart from its class.
type address struct {
	names           naming
	section, header string
}

type recordKey struct {
	address
	class string
}

// records are never changed in place, so that the versions of a large dictionary can share them.
type records map[recordKey]*record

// at gives an empty record for a key that has none.
func (rs records) at(key recordKey) record {
	if r := rs[key]; r != nil {
		return *r
	}
	return record{}
}

func newRecord(class, section, header string, rule Rule, names naming) record {
	return record{class: class, section: section, header: header, rule: asRemembered(rule), names: names}
}

func asRemembered(rule Rule) Rule {
	rule.Origin, rule.Link = Remembered, false // linking needs a job's index, and a later job has not asked for it
	return rule
}

func (r record) key() recordKey {
	key := recordKey{address{names: r.names, header: r.names.header(r.header)}, strings.ToLower(r.class)}
	if r.section != "" {
		key.section = r.names.section(r.section)
	}
	return key
}

func (r record) entry() Entry {
	entry := Entry{Class: r.class, Section: r.section, Header: r.header, Rule: r.rule}
	if r.section != "" {
		entry.Scope = Here
	}
	return entry
}

// add leaves a record that says the same as it is spelled, and with the job that taught it first.
func (rs records) add(more []record) {
	for _, r := range more {
		key := r.key()
		old := rs.at(key)
		if old.rule == r.rule {
			job, fill := cmp.Or(old.job, r.job), old.fill || r.fill
			r = old
			r.job, r.fill = job, fill
		}
		if r != old {
			rs[key] = &r
		}
	}
}

func (rs records) sorted() []*record {
	return slices.SortedFunc(maps.Values(rs), compareRecords)
}

func compareRecords(a, b *record) int {
	return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.section, b.section), cmp.Compare(a.header, b.header),
		cmp.Compare(a.names, b.names))
}

// render stops once the text is past the limit of size.
func (rs records) render(chapter wiki.Chapter) []byte {
	var w writer
	w.line(0, "# The rules that wikitab remembers. See them with `wikitab rules list`; drop them with `wikitab rules forget`.")
	w.line(0, fmt.Sprintf("version: %d", dictionaryVersion))
	w.line(0, "chapter: "+scalar(string(chapter)))
	w.line(0, "rules:")
	for _, r := range rs.sorted() {
		var fields []string
		for _, field := range [][2]string{{"class", r.class}, {"section", r.section}, {"header", r.header}} {
			if field[1] != "" {
				fields = append(fields, field[0]+": "+flowScalar(field[1]))
			}
		}
		fields = append(fields, r.rule.fields()...)
		if r.names == lossy {
			fields = append(fields, "imported: true")
		}
		if r.fill {
			fields = append(fields, "fill: true")
		}
		if r.job != "" {
			fields = append(fields, "job: "+flowScalar(r.job))
		}
		w.line(2, "- {"+strings.Join(fields, ", ")+"}")
		if w.Len() > maxSize {
			break
		}
	}
	return w.Bytes()
}

// recordsOf parses a chapter's dictionary, and shares the known records that it still has.
func recordsOf(path, text string, chapter wiki.Chapter, known records) (records, error) {
	rs := records{}
	stated, err := parseDictionary(path, text, func(list []record) {
		for _, r := range list {
			if key := r.key(); rs[key] == nil && known.at(key) == r {
				rs[key] = known[key]
			}
		}
		rs.add(list)
	})
	if err == nil && stated != chapter {
		err = fault(path, 0, "these are the rules of chapter %s, not %s; rename the file", stated, chapter)
	}
	return rs, err
}

// ruleStart starts each rule of a dictionary as wikitab writes it.
const ruleStart = "\n  - {"

// pieces cuts a dictionary's rules into small dictionaries, each with the number of lines that it leaves out after
// the top. The YAML of a large one, parsed whole, would take gigabytes.
func pieces(text string) iter.Seq2[string, int] {
	const pieceSize = 256 << 10
	return func(yield func(string, int) bool) {
		first := strings.Index(text, ruleStart)
		if first < 0 || len(text) < pieceSize {
			yield(text, 0)
			return
		}
		top, rest, skipped := text[:first], text[first:], 0
		for rest != "" {
			end := len(rest)
			if next := strings.Index(rest[min(pieceSize, end):], ruleStart); next >= 0 {
				end = pieceSize + next
			}
			if !yield(top+rest[:end], skipped) {
				return
			}
			skipped += strings.Count(rest[:end], "\n")
			rest = rest[end:]
		}
	}
}

func parseDictionary(path, text string, add func([]record)) (chapter wiki.Chapter, err error) {
	for piece, skipped := range pieces(text) {
		var more []record
		root, err := parseYAML(path, piece)
		if err == nil {
			chapter, more, err = parseRecords(path, root)
		}
		if inFile, ok := errors.AsType[*Error](err); ok && inFile.Line > 0 {
			inFile.Line += skipped
		}
		if err != nil {
			return "", err
		}
		add(more)
	}
	return chapter, nil
}

func parseRecords(path string, root *yaml.Node) (chapter wiki.Chapter, list []record, err error) {
	p := nodeReader{path}
	err = p.fields(root, "a dictionary", []string{"version", "chapter", "rules"}, func(name string, _, value *yaml.Node) error {
		if name == "chapter" {
			chapter, _ = wiki.ParseChapter(value.Value)
		}
		if name != "rules" || isNull(value) {
			return nil
		}
		if value.Kind != yaml.SequenceNode {
			return p.fault(value, "rules is a list, with `- ` before each rule")
		}
		for _, item := range value.Content {
			r, err := parseRecord(p, item)
			if err != nil {
				return err
			}
			list = append(list, r)
		}
		return nil
	})
	if err == nil && (chapter == "" || !isDictionary(root)) {
		err = fault(path, root.Line, "a dictionary needs a chapter and rules; restore the file, or delete it to start afresh")
	}
	return chapter, list, err
}

func parseRecord(p nodeReader, node *yaml.Node) (record, error) {
	var r record
	keys := []string{"class", "section", "header", "imported", "fill", "job"}
	rule, err := p.longForm(node, keys, func(name string, value *yaml.Node) (err error) {
		switch name {
		case "class":
			r.class = value.Value
		case "section":
			r.section = value.Value
		case "header":
			r.header = value.Value
		case "job":
			r.job = value.Value
		case "fill":
			r.fill, err = p.truth(name, value)
		default:
			var imported bool
			imported, err = p.truth(name, value)
			if imported {
				r.names = lossy
			}
		}
		return err
	})
	if err == nil && (!rule.Decided() || r.section == "" && r.header == "") {
		err = p.fault(node, "a rule needs a section or a header, and a property; mend or remove it")
	}
	r.rule = asRemembered(rule)
	return r, err
}
