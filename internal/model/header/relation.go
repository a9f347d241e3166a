package header

import "strings"

// Slot says what kind of object a relation has, so that "was born in" is mapped apart for places and for dates.
type Slot string

// The slots.
const (
	PlaceSlot        Slot = "<place>"
	DateSlot         Slot = "<date>"
	PersonSlot       Slot = "<person>"
	OrganizationSlot Slot = "<organization>"
	NumberSlot       Slot = "<number>"
	ThingSlot        Slot = "<thing>"
)

// Relation is the key that rules know a relation by: "was born in <place>".
func Relation(words string, slot Slot) string { return strings.ToLower(words) + " " + string(slot) }

// SplitRelation is the reverse of Relation. Any other key is given back whole, without a slot.
func SplitRelation(key string) (words string, slot Slot) {
	if strings.HasSuffix(key, ">") {
		for _, slot := range []Slot{PlaceSlot, DateSlot, PersonSlot, OrganizationSlot, NumberSlot, ThingSlot} {
			if words, ok := strings.CutSuffix(key, string(slot)); ok {
				return strings.TrimSpace(words), slot
			}
		}
	}
	return key, ""
}

// IsRelation tells a relation's key from a header.
func IsRelation(key string) bool {
	_, slot := SplitRelation(key)
	return slot != ""
}
