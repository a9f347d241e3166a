package report

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Label is the header or heading that a dbp: property is named after.
type Label struct {
	LabelKey
	Text string
}

// LabelKey is what has one label.
type LabelKey struct {
	Property rdf.IRI
	Language string
}

// Labels are the labels of a run's properties. Which ones it keeps does not depend on the order in which they come,
// so a run that is resumed or spread over processes has the same.
type Labels map[LabelKey]string

// mostLabels keeps a run's memory flat. The shortest names are kept, as they are the most used.
const mostLabels = 50_000

func (l *Labels) add(label Label) {
	if *l == nil {
		*l = Labels{}
	}
	known, isKnown := (*l)[label.LabelKey]
	if !isKnown || isPlainer(label.Text, known) {
		(*l)[label.LabelKey] = label.Text
	}
	if len(*l) > 2*mostLabels {
		for _, key := range l.shortestFirst()[mostLabels:] {
			delete(*l, key)
		}
	}
}

// isPlainer prefers "Goals" to "Goals*" and to "GOALS".
func isPlainer(text, other string) bool {
	return len(text) < len(other) || len(text) == len(other) && text > other
}

func (l Labels) shortestFirst() []LabelKey {
	return slices.SortedFunc(maps.Keys(l), func(a, b LabelKey) int {
		if len(a.Property) != len(b.Property) {
			return len(a.Property) - len(b.Property)
		}
		return compareKeys(a, b)
	})
}

func compareKeys(a, b LabelKey) int {
	return cmp.Or(cmp.Compare(a.Property, b.Property), cmp.Compare(a.Language, b.Language))
}

// Sorted lists the labels by their properties.
func (l Labels) Sorted() []Label {
	keys := l.shortestFirst()[:min(len(l), mostLabels)]
	slices.SortFunc(keys, compareKeys)
	labels := make([]Label, len(keys))
	for i, key := range keys {
		labels[i] = Label{key, l[key]}
	}
	return labels
}

// MarshalJSON writes a list, since JSON's keys are text.
func (l Labels) MarshalJSON() ([]byte, error) { return json.Marshal(l.Sorted()) }

// UnmarshalJSON reads that list.
func (l *Labels) UnmarshalJSON(data []byte) error {
	var list []Label
	err := json.Unmarshal(data, &list)
	for _, label := range list {
		l.add(label)
	}
	return err
}
