package explorer

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/ontology"
)

// This file asks the endpoint how the links of two columns are joined, so that it can confirm or veto an inferred relation.

// askedPairing has, in its round, a link for each pair of titles, and then one for each pair the other way.
type askedPairing struct {
	infer.Pairing
	of *Proposal
}

// askAboutPairings queues a few queries about the biggest proposals.
func (q *inquiry) askAboutPairings(survey *Survey) {
	survey.sortProposals()
	var all []askedPairing
	for _, proposal := range survey.Proposals {
		for _, pairing := range proposal.Pairs {
			all = append(all, askedPairing{pairing, proposal})
		}
	}
	for pairings := range slices.Chunk(all[:min(len(all), pairingsAsked)], pairingsPerQuery) {
		r := &round{pairings: pairings}
		for _, pairing := range pairings {
			for _, titles := range pairing.Titles {
				r.links = append(r.links, source.Link{From: titles[0], To: titles[1]})
			}
			for _, titles := range pairing.Titles {
				r.links = append(r.links, source.Link{From: titles[1], To: titles[0]})
			}
		}
		q.rounds = append(q.rounds, r)
		q.queue <- r
	}
}

// weighProposals returns a sentence for the log, or "" if nothing was asked.
func (q *inquiry) weighProposals() string {
	asked, answered, decided := 0, 0, 0
	for _, r := range q.rounds {
		asked += len(r.pairings)
		if r.joins == nil {
			continue
		}
		answered += len(r.pairings)
		joins := knownProperties(r.joins)
		for _, pairing := range r.pairings {
			size := len(pairing.Titles)
			if pairing.of.Weigh(pairing.Pairing, joins[:size], joins[size:2*size]) {
				decided++
			}
			joins = joins[2*size:]
		}
	}
	pairs := message.Count(asked, "pair") + " of columns"
	switch {
	case asked == 0:
		return ""
	case answered == asked:
		return fmt.Sprintf("The endpoint was asked about %s, and has a relation for %d.", pairs, decided)
	}
	return fmt.Sprintf("No evidence from the endpoint for %d of %s: %v.", asked-answered, pairs, q.err)
}

// knownProperties leaves out those that the ontology lacks, as an endpoint with an older one has them.
func knownProperties(joins [][]rdf.IRI) (known [][]rdf.IRI) {
	isUnknown := func(property rdf.IRI) bool {
		resolved, err := ontology.Default().Resolve(string(property), wiki.English)
		return err != nil || resolved.Property == nil
	}
	for _, properties := range joins {
		known = append(known, slices.DeleteFunc(slices.Clone(properties), isUnknown))
	}
	return known
}
