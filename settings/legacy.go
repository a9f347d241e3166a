package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// The signs by which table-extractor names things.
const (
	sectionPrefix = "SECTION_"
	sectionJoint  = "_tte_" // between sections that it merged
	rulesPrefix   = "MAPPING_RULES_"
)

// settings reads the file as a domain_settings.py.
func (p *pythonFile) settings() (*File, error) {
	f := blank(p.path, lossy)
	if err := p.readSelection(f); err != nil {
		return nil, err
	}
	for _, dict := range p.dicts {
		joined, ok := strings.CutPrefix(dict.name, sectionPrefix)
		if !ok {
			return nil, fault(p.path, dict.line, "%s is not a section; start its name with %s, or remove it", dict.name, sectionPrefix)
		}
		for _, name := range legacySections(joined) {
			s := f.section(name)
			for _, item := range dict.items {
				f.addLegacy(s, item)
			}
		}
	}
	return f, nil
}

// addLegacy never finds a conflict: names that table-extractor told apart by case are one here, and the last wins.
func (f *File) addLegacy(s *section, item pythonItem) {
	rule := legacyRule(item.value)
	if !rule.Decided() || strings.TrimSpace(item.key) == "" {
		return
	}
	l := &s.own
	if item.key != "sectionProperty" {
		holder := f.shared[f.names.header(item.key)]
		if holder != nil && holder.rule == rule {
			return
		}
		l = f.ruleLine(s, item.key)
		if f.OutputFormat == 2 && holder == nil {
			f.setScope(l, Shared)
		}
	}
	l.rule, l.line = rule, item.line
}

func (p *pythonFile) readSelection(f *File) error {
	domain, found := p.variables["DOMAIN_EXPLORED"]
	if !found {
		return fault(p.path, 0, "there is no DOMAIN_EXPLORED, so this is not a domain_settings.py; "+
			"a mapping_rules.py is read by `wikitab rules import`")
	}
	chapter := p.variables["CHAPTER"]
	var err error
	if f.Selection.Chapter, err = wiki.ParseChapter(chapter.value); err != nil {
		return fault(p.path, chapter.line, "CHAPTER: %v", err)
	}
	switch kind := cmp.Or(p.variables["RESEACH_TYPE"], p.variables["RESEARCH_TYPE"]); kind.value {
	case "s":
		f.Selection.Single = domain.value
	case "t":
		f.Selection.Topic = domain.value
	case "w":
		f.Selection.Where = domain.value
	default:
		return fault(p.path, kind.line, `RESEACH_TYPE must be "s" (single), "t" (topic) or "w" (where)`)
	}
	switch format := p.variables["OUTPUT_FORMAT_VALUE"]; format.value {
	case "1":
		f.OutputFormat = 1
	case "2", "":
	default:
		return fault(p.path, format.line, `OUTPUT_FORMAT_VALUE must be "1" or "2"`)
	}
	f.ResourceList = findResourceList(filepath.Dir(p.path), p.variables["RESOURCE_FILE"].value)
	return nil
}

// findResourceList looks where table-extractor kept its lists, then beside the file. It gives "" for a lost one.
func findResourceList(dir, name string) string {
	for _, folder := range []string{"../Resource_lists", "Resource_lists", "."} {
		path := filepath.Join(dir, folder, filepath.Base(name))
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}

func legacySections(joined string) []string {
	var names []string
	for name := range strings.SplitSeq(joined, sectionJoint) {
		// A name in another script has lost every letter, so its section is unknown.
		if name = strings.TrimSpace(strings.ReplaceAll(name, "_", " ")); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func legacyRule(value string) Rule {
	return Rule{Property: strings.Join(strings.Fields(value), "")}
}

// mappingRules reads the file as a mapping_rules.py. It gives nil if the file is not one.
func (p *pythonFile) mappingRules() (map[wiki.Chapter][]record, error) {
	var records map[wiki.Chapter][]record
	for _, dict := range p.dicts {
		code, ok := strings.CutPrefix(dict.name, rulesPrefix)
		if !ok {
			continue
		}
		chapter, err := wiki.ParseChapter(strings.ReplaceAll(code, "_", "-"))
		if err != nil {
			return nil, fault(p.path, dict.line, "%v", err)
		}
		if records == nil {
			records = map[wiki.Chapter][]record{}
		}
		records[chapter] = append(records[chapter], dict.records()...)
	}
	return records, nil
}

// records reads keys of three shapes: SECTION_<section>, <section>_<header> and <header>.
func (d pythonDict) records() []record {
	known := map[string]bool{}
	for _, item := range d.items {
		if joined, ok := strings.CutPrefix(item.key, sectionPrefix); ok {
			known[lossy.section(joined)] = true
		}
	}
	var records []record
	for _, item := range d.items {
		rule := legacyRule(item.value)
		if !rule.Decided() || strings.TrimSpace(item.key) == "" {
			continue
		}
		joined, own := strings.CutPrefix(item.key, sectionPrefix)
		header := ""
		if !own {
			joined, header = splitLegacyKey(item.key, known)
		}
		sections := legacySections(joined)
		if joined == "" && !own {
			sections = []string{""}
		}
		for _, section := range sections {
			records = append(records, newRecord(AnyClass, section, header, rule, lossy))
		}
	}
	return records
}

// splitLegacyKey cuts after the longest known section, else at the last underscore: headers seldom have one.
func splitLegacyKey(key string, known map[string]bool) (section, header string) {
	const longestSection = 1000
	for i := min(len(key)-2, longestSection); i > 0; i-- {
		if key[i] == '_' && known[lossy.section(key[:i])] {
			return key[:i], key[i+1:]
		}
	}
	if i := strings.LastIndexByte(key, '_'); i > 0 && i < len(key)-1 {
		return key[:i], key[i+1:]
	}
	return "", key
}
