package phrasing

import (
	_ "embed" // for the counts
	"fmt"
	"strconv"
	"strings"
)

//go:generate go run ../../../tools/minepatterns -o en.tsv

// agreements has a line for each measured pattern: on how many pages it agrees with the labels, of how many, and its ID.
//
//go:embed en.tsv
var agreements string

const (
	unmeasured  = 0.9 // the confidence of a pattern that no label has judged
	priorWeight = 10  // so many pages count as much as that does
)

// ID tells a pattern from the others of its file. It changes with the pattern's line.
func (p *Pattern) ID() string {
	return p.Relation.Property + " of " + strings.Join(p.Relation.Subjects.Names, "|") + ": " + p.Text
}

// weigh gives the patterns their confidence. One that was changed since it was measured counts as unmeasured.
func (s *Set) weigh(counts string) error {
	confidences := map[string]float32{}
	for line := range strings.Lines(counts) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			return fmt.Errorf("%q is not two counts and a pattern", line)
		}
		agreed, err := strconv.Atoi(fields[0])
		if err != nil {
			return err
		}
		judged, err := strconv.Atoi(fields[1])
		if err != nil {
			return err
		}
		confidences[fields[2]] = (float32(agreed) + unmeasured*priorWeight) / float32(judged+priorWeight)
	}
	for _, relation := range s.Relations {
		for _, pattern := range relation.Patterns {
			if confidence, isMeasured := confidences[pattern.ID()]; isMeasured {
				pattern.Confidence = confidence
			}
		}
	}
	return nil
}
