package publish

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
)

// A limit in a settings file or on a dataset may be the job's own, or left over from a trial. What was published before
// tells which, so a project notes how much each target was given, under any name.

func (in *Input) extent() (sum outputs.Extent) {
	for _, run := range in.runs {
		sum.Documents += run.Documents
		sum.Limits = cmp.Or(sum.Limits, run.Limits)
	}
	return sum
}

func (j *job) extentKey() string {
	graph := j.Graph
	if graph == "" && j.Kind.NeedsRDF() {
		graph = j.input.files[0].about.dataset()
	}
	return strings.Join([]string{"extent", j.Identity(), graph, j.Database, j.Collection, j.Index, j.Dataset}, " ")
}

// checkExtent refuses to replace a larger run's data with that of a run under a new limit.
func (j *job) checkExtent() error {
	now := j.input.extent()
	if !j.Replaces() || now.Limits == "" || j.AllowPartial || j.Force {
		return nil
	}
	before, err := outputs.LoadClaim(j.input.project, j.extentKey())
	if err != nil || before.Limits == now.Limits || before.Documents <= now.Documents {
		return err
	}
	return fmt.Errorf("the input is incomplete: its run had %s and read %s, and a replace would lose the rest of the %s "+
		"published before; lift the limit, append, or insist with `wikitab publish --allow-partial` or --force",
		now.Limits, message.Count(now.Documents, "document"), message.Number(before.Documents))
}

func (j *job) noteExtent() {
	now := j.input.extent()
	before, _ := outputs.LoadClaim(j.input.project, j.extentKey()) // a damaged note is replaced
	if now.Documents == 0 || !j.Replaces() && before.Documents > now.Documents {
		return
	}
	_ = outputs.SaveClaim(j.input.project, j.extentKey(), outputs.Claim{Extent: now}) // in a read-only folder, no run is noted either
}
