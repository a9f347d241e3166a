package report

// Correction is what became of one of the user's corrections on its page.
type Correction struct {
	Index   int    // among the job's
	Problem string // why it does not apply, worded to follow "the correction"; "" if it does
}

// Corrections are the problems of those whose pages were read, by their indexes.
type Corrections map[int]string

// add lets one copy of a page be enough for a correction, where a crawl has several.
func (c *Corrections) add(index int, problem string) {
	if *c == nil {
		*c = Corrections{}
	}
	if _, isKnown := (*c)[index]; !isKnown || problem == "" {
		(*c)[index] = problem
	}
}
