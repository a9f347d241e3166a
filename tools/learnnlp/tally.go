package main

import "fmt"

// tally counts answers.
type tally struct{ right, given, wanted float64 }

func (t tally) String() string {
	f1 := 2 * t.right / (t.given + t.wanted)
	return fmt.Sprintf("F1 %.3f, precision %.3f, recall %.3f, of %.0f", f1, t.right/t.given, t.right/t.wanted, t.wanted)
}

func (t *tally) add(given, wanted bool) {
	if given {
		t.given++
	}
	if wanted {
		t.wanted++
	}
	if given && wanted {
		t.right++
	}
}
