package publish

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
)

// Two jobs may arrive at one default name: of a graph, a collection, an index or a Neo4j dataset. So a project notes
// what it has published under such a name, and a job replaces there only what it has put there itself.

// unknownOwner stands for data that a project found in a target, and that is no job's of its own.
var unknownOwner = outputs.Owner{Origin: "unknown"}

// target is a place with a default name.
type target struct {
	name     string // unique within a sink's address
	noun     string // what it holds
	advice   string // how to choose another name
	owners   []outputs.Owner
	replaces bool
	isShared bool // different jobs may append to it
	content  func() (outputs.Content, error)
}

// defaultTarget is the collection, index or dataset of a sink of records, unless the user has named one.
func (j *job) defaultTarget(chosen string, t target) []target {
	if chosen != "" {
		return nil
	}
	t.owners, t.replaces, t.isShared = j.input.owners(true), j.Replaces(), true
	return []target{t}
}

// owners are those of the input. Without byStep, all commands on an origin count as one job.
func (in *Input) owners(byStep bool) []outputs.Owner {
	var owners []outputs.Owner
	for _, run := range in.runs {
		steps := run.Steps
		if !byStep || run.Settings != "" || len(steps) == 0 {
			steps = []string{""}
		}
		for _, origin := range run.Origins {
			for _, step := range steps {
				owners = append(owners, outputs.Owner{Settings: run.Settings, Step: step, Origin: origin})
			}
		}
	}
	return owners
}

// asOwner calls write if the input may go to all targets, and notes what they then hold.
func (j *job) asOwner(targets []target, write func() error) error {
	claims := make([]outputs.Claim, len(targets))
	for i, t := range targets {
		owners, err := j.claim(t)
		if err != nil {
			return err
		}
		claims[i].Owners = owners
	}
	for i, t := range targets { // so that the job can repeat a write that is killed
		_ = outputs.SaveClaim(j.input.project, j.claimKey(t), claims[i]) // a failure is told below
	}
	err := write()
	for i, t := range targets {
		if content, err := t.content(); err == nil {
			claims[i].Left = &content
		}
		unsaved := outputs.SaveClaim(j.input.project, j.claimKey(t), claims[i])
		if unsaved != nil {
			j.notify("Cannot note that " + t.name + " is this job's, so the next run needs --force: " + unsaved.Error())
		}
	}
	return err
}

func (j *job) claimKey(t target) string { return j.Place() + " " + t.name }

// claim gives the owners that a target has once the input is in it, or refuses.
func (j *job) claim(t target) ([]outputs.Owner, error) {
	held, err := t.content()
	if err != nil || held.Count == 0 {
		return t.owners, err
	}
	claim, err := outputs.LoadClaim(j.input.project, j.claimKey(t))
	if err != nil {
		return nil, err
	}
	sharesOrigin := overlap(originsOf(claim.Owners), originsOf(t.owners))
	present := claim.Owners
	if len(present) == 0 || claim.Left != nil && *claim.Left != held {
		present = append(present, unknownOwner)
	}
	others := slices.DeleteFunc(present, func(owner outputs.Owner) bool { return slices.Contains(t.owners, owner) })
	switch {
	case t.replaces && (len(others) == 0 || j.Force):
		return t.owners, nil
	case !t.replaces && (t.isShared || j.Force || sharesOrigin):
		return slices.Concat(t.owners, others), nil
	}
	return nil, fmt.Errorf("%s holds %s, and this job is not known to have published all of them; nothing was sent. "+
		"If they are another job's, give this one a name of its own, with %s. "+
		"To take the name over, as after an upgrade of wikitab, run `wikitab publish --force` once",
		t.name, message.Count(held.Count, t.noun), t.advice)
}

func originsOf(owners []outputs.Owner) (origins []string) {
	for _, owner := range owners {
		origins = append(origins, owner.Origin)
	}
	return origins
}
