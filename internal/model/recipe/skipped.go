package recipe

import "slices"

// SkippedLine is a line that says nothing, and stays in the file so that it can be brought back.
type SkippedLine struct {
	Line
	Place int // how many lines of Say stand above it
}

// AllLines gives the said and the skipped lines, in the file's order.
func (r *Recipe) AllLines() []Line {
	all := slices.Clone(r.Say)
	for _, skipped := range slices.Backward(r.Skipped) {
		all = slices.Insert(all, min(skipped.Place, len(r.Say)), skipped.Line)
	}
	return all
}

// SetLines takes lines as AllLines gives them.
func (r *Recipe) SetLines(all []Line) {
	r.Say, r.Skipped = nil, nil
	for _, line := range all {
		r.AddLine(line)
	}
}

// AddLine puts a line at the end, whether it is said or skipped.
func (r *Recipe) AddLine(line Line) {
	if line.Skip {
		r.Skipped = append(r.Skipped, SkippedLine{line, len(r.Say)})
	} else {
		r.Say = append(r.Say, line)
	}
}
