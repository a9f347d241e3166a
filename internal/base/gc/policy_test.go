package gc

import (
	"runtime"
	"testing"
	"time"
)

func TestAllowanceReachesTheFloorAndIsNeverBelowThatOfALongRun(t *testing.T) {
	const floor = 80 << 20
	for live, want := range map[uint64]int{0: 300, 25 << 20: 220, 40 << 20: 100, floor: longRunPercent, 1 << 30: longRunPercent} {
		if got := (policy{longRunPercent, floor}).allowance(live); got != want {
			t.Errorf("%d bytes in use: got %d%%, want %d%%", live, got, want)
		}
	}
}

func TestAllowanceFollowsTheMemoryInUse(t *testing.T) {
	defer setPercent(setPercent(longRunPercent))
	defer setFloor(0)
	setFloor(64 << 20)
	if got := readMetric("/gc/gogc:percent"); got <= defaultPercent {
		t.Fatalf("with little in use: got %d%%", got)
	}
	inUse := make([]byte, 64<<20)
	deadline := time.Now().Add(time.Minute)
	for readMetric("/gc/gogc:percent") != longRunPercent {
		if time.Now().After(deadline) {
			t.Fatal("the allowance did not fall")
		}
		runtime.GC()
	}
	runtime.KeepAlive(inUse)
}
