package source

import "strconv"

// Flags is the selection as the command line gives it.
func (s Selection) Flags() []string {
	var flags []string
	add := func(flag, value string) {
		if value != "" {
			flags = append(flags, flag, value)
		}
	}
	add("-c", string(s.Chapter))
	add("-t", s.Topic)
	add("-w", s.Where)
	add("-s", s.Single)
	add("--category", s.Category)
	add("--resources", s.Resources)
	for _, path := range s.Pages {
		add("--pages", path)
	}
	for _, name := range s.Datasets {
		add("--dataset", name)
	}
	if s.Depth > 0 {
		add("--depth", strconv.Itoa(s.Depth))
	}
	if s.Limit > 0 {
		add("--limit", strconv.Itoa(s.Limit))
	}
	return flags
}
