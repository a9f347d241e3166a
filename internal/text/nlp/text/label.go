package text

import (
	"slices"
	"strings"
)

// Label is a relation of Universal Dependencies, version 2.
type Label uint8

// The labels.
const (
	Dep Label = iota
	Nsubj
	NsubjPass
	Csubj
	Obj
	Iobj
	Ccomp
	Xcomp
	Obl
	OblAgent
	OblUnmarked
	Advcl
	Advmod
	Aux
	AuxPass
	Cop
	Mark
	Expl
	Nmod
	NmodPoss
	NmodDesc
	NmodUnmarked
	Appos
	Nummod
	Acl
	AclRelcl
	Amod
	Det
	Case
	Conj
	Cc
	CcPreconj
	Compound
	CompoundPrt
	Flat
	Fixed
	Parataxis
	List
	Discourse
	Vocative
	Goeswith
	Reparandum
	Orphan
	Dislocated
	Punct
	RootLabel
)

var labelNames = strings.Fields(`dep nsubj nsubj:pass csubj obj iobj ccomp xcomp obl obl:agent obl:unmarked advcl advmod
	aux aux:pass cop mark expl nmod nmod:poss nmod:desc nmod:unmarked appos nummod acl acl:relcl amod det case conj cc
	cc:preconj compound compound:prt flat fixed parataxis list discourse vocative goeswith reparandum orphan dislocated punct
	root`)

func (l Label) String() string { return labelNames[l] }

// LabelNamed is the reverse of String. A subtype that it does not know gives its type, and any other name Dep.
func LabelNamed(name string) Label {
	kind, _, _ := strings.Cut(name, ":")
	if at := slices.Index(labelNames, name); at >= 0 {
		return Label(at)
	}
	return Label(max(slices.Index(labelNames, kind), 0))
}

// IsSubject is true of nominal and clausal subjects.
func (l Label) IsSubject() bool { return l >= Nsubj && l <= Csubj }
