package module

import (
	"fmt"
	"regexp"

	"go.starlark.net/starlark"
)

func (l *loader) regexExtractor(c call) (*extractor, error) {
	var pattern string
	var group starlark.Value = starlark.MakeInt(0)
	caseSensitive, e := true, &extractor{name: "regex"}
	if err := c.unpack("pattern", &pattern, "group?", &group, "case_sensitive?", &caseSensitive, "name?", &e.name); err != nil {
		return nil, err
	}
	if !caseSensitive {
		pattern = "(?i)" + pattern
	}
	re, err := l.module.patterns.get(pattern, regexp.Compile)
	if err != nil {
		return nil, fmt.Errorf("%w; patterns are RE2, which has no look-around or back-references", err)
	}
	wanted := -1
	if name, ok := group.(starlark.String); ok {
		wanted = re.SubexpIndex(string(name))
	} else if number, err := starlark.AsInt32(group); err == nil {
		wanted = number
	}
	if wanted < 0 || wanted > re.NumSubexp() {
		return nil, fmt.Errorf("the pattern has no group %s", show(group))
	}
	e.inText = func(_ *run, text string) (found []match, _ error) {
		for _, at := range re.FindAllStringSubmatchIndex(text, maxFound+1) {
			if start, end := at[2*wanted], at[2*wanted+1]; start < end {
				found = append(found, match{start: start, end: end, value: text[start:end], groups: groupsOf(re, text, at)})
			}
		}
		return found, nil
	}
	return e, nil
}

// groupsOf gives a match's groups by number and by name. One that took no part is None.
func groupsOf(re *regexp.Regexp, text string, at []int) *starlark.Dict {
	groups := starlark.NewDict(re.NumSubexp() + 1)
	for i, name := range re.SubexpNames() {
		var group starlark.Value = starlark.None
		if at[2*i] >= 0 {
			group = starlark.String(text[at[2*i]:at[2*i+1]])
		}
		_ = groups.SetKey(starlark.MakeInt(i), group) // an int is always a key
		if name != "" {
			put(groups, name, group)
		}
	}
	return groups
}
