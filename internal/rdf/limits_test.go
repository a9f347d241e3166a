package rdf

import (
	"errors"
	"strings"
	"testing"
)

func TestHeldTriplesAreBounded(t *testing.T) {
	var size held
	triple := Triple{Subject: IRI(strings.Repeat("a", 1000)).Term()} // which counts once
	for range maxHeldTriples {
		if err := size.add(triple); err != nil {
			t.Fatal(err)
		}
	}
	if err := size.add(triple); !errors.Is(err, errHeld) {
		t.Errorf("got %v", err)
	}
}
