package report

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func TestLabelsDoNotDependOnOrderOrResuming(t *testing.T) {
	var all []Label
	for i := range 3 * mostLabels {
		key := LabelKey{rdf.IRI(strconv.Itoa(i % (2*mostLabels + 100))), "en"}
		all = append(all, Label{key, strconv.Itoa(i)})
	}
	var whole, share, resumed Totals
	whole.AddBatch(Batch{Labels: all})
	slices.Reverse(all)
	share.AddBatch(Batch{Labels: all[:len(all)/2]})
	saved, err := json.Marshal(share)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(saved, &resumed); err != nil {
		t.Fatal(err)
	}
	resumed.AddBatch(Batch{Labels: all[len(all)/2:]})
	if got := resumed.Labels.Sorted(); len(got) != mostLabels || !slices.Equal(got, whole.Labels.Sorted()) {
		t.Errorf("the %d labels differ from those of an unbroken run", len(got))
	}
}
