package publish

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
)

// Two jobs may arrive at one name of a graph, a collection, an index or a Neo4j dataset: by default, or through a copied
// settings file. So a project notes what it has published under a name, and a job replaces there only what it has put
// there itself. Only a name that is typed as a flag is not checked.

// unknownOwner stands for data that a project found in a target, and that is no job's of its own.
var unknownOwner = outputs.Owner{Origin: "unknown"}

// target is a place whose name is checked.
type target struct {
	name     string // unique within a sink's address
	noun     string // what it holds
	advice   string // how to choose another name
	owners   []outputs.Owner
	replaces bool
	isShared bool // different jobs may append to it
	content  func() (outputs.Content, error)
	// isRenewed, if set, tells whether the input is a new version of what the target holds.
	isRenewed func() bool
}

// recordTarget is the collection, index or dataset of a sink of records. An option may have chosen its name.
func (j *job) recordTarget(option, chosen string, t target) []target {
	if chosen != "" && j.isTyped(option) {
		return nil
	}
	t.advice = "--" + option
	t.replaces = j.Replaces()
	t.isShared = true
	t.owners = j.input.owners(true)
	if chosen != "" {
		t.owners = j.input.ownersOfChosenName()
	}
	return []target{t}
}

// isTyped tells whether the sink, or at least one option of it, comes from the command line.
func (j *job) isTyped(option string) bool {
	return j.Name == "" || j.IsFlag != nil && j.IsFlag(option)
}

// ownersOfChosenName are the input's settings files, which keep a name of theirs whatever they come to select.
func (in *Input) ownersOfChosenName() (owners []outputs.Owner) {
	for _, run := range in.runs {
		owners = append(owners, outputs.Owner{Settings: run.Settings, Origin: "any"})
	}
	return owners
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

func (j *job) claimKey(t target) string { return j.Identity() + " " + t.name }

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
	isUnknown := !slices.ContainsFunc(others, func(owner outputs.Owner) bool { return owner != unknownOwner })
	switch {
	case t.replaces && (len(others) == 0 || j.Force):
		return t.owners, nil
	case t.replaces && isUnknown && t.isRenewed != nil && t.isRenewed():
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
