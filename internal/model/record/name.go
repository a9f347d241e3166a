package record

import "strconv"

// Name is the dataset and the ID. A Wikipedia page has no dataset.
func (r *Record) Name() string {
	if r.Dataset == "" {
		return r.ID
	}
	return r.Dataset + "/" + r.ID
}

// Place is where it was added from, in brackets after a space, or "".
func (r *Record) Place() string {
	switch {
	case r.File == "":
		return ""
	case r.Line == 0:
		return " (" + r.File + ")"
	}
	return " (" + r.File + ":" + strconv.Itoa(r.Line) + ")"
}
