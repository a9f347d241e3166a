package sparql

import (
	"cmp"
	"crypto/md5"
	"encoding/binary"
	"slices"
)

// ranked is an item's place in a list, and the start of its IRI's MD5 hash, by which sortedQuery orders too.
type ranked struct {
	hash  uint64
	index int
}

func rank(items []string, iriOf func(string) string) []ranked {
	ranks := make([]ranked, len(items))
	for i, item := range items {
		sum := md5.Sum([]byte(iriOf(item)))
		ranks[i] = ranked{binary.BigEndian.Uint64(sum[:]), i}
	}
	slices.SortFunc(ranks, func(a, b ranked) int { return cmp.Compare(a.hash, b.hash) })
	return ranks
}

func pick(items []string, ranks []ranked) []string {
	picked := make([]string, len(ranks))
	for i, r := range ranks {
		picked[i] = items[r.index]
	}
	return picked
}

func inSampleOrder(iris []string) []string {
	return pick(iris, rank(iris, func(iri string) string { return iri }))
}

// Sample keeps those n of the items whose IRIs a Listing would give first. They stay in their order.
func Sample(items []string, n int, iriOf func(string) string) []string {
	drawn := rank(items, iriOf)[:n]
	slices.SortFunc(drawn, func(a, b ranked) int { return cmp.Compare(a.index, b.index) })
	return pick(items, drawn)
}
