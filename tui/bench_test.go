//go:build linux

package tui

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

// BenchmarkKeyToFrame types into a large survey, while saving, counting and previews run as they do for a user.
func BenchmarkKeyToFrame(b *testing.B) {
	b.Run("Kinds", func(b *testing.B) {
		keyToFrame(b, "↓↓⇥↓↓ ↑ iu⇥↓aro⏎↓⏎nam⏎uc↓⏎/;↓⎋⎋f↓⏎↓⏎uv⎋x↓↓u↻u/coun⏎↓↓⇥G ⇥/artist's singles⏎U⏎⏎⏎⏎⏎A⎋u/⏎")
	})
	b.Run("Map", func(b *testing.B) {
		keyToFrame(b, "⏎⏎↓n↓↓xsn.u↻]]⏎⏎ ↓ npnumber of go↓⏎/year⏎↓n⎋t↓⏎v⎋N⇥↓↓↓↓⇥]2⌫A⎋r⎋]")
	})
}

func keyToFrame(b *testing.B, keys string) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		b.Skip("WIKITAB_CORPUS is not set")
	}
	w, first := begun(b, b.TempDir(), filepath.Join(corpus, "wtq", "pages"), 2, true)
	defer func() { _ = w.close() }()
	w.width, w.height = 120, 36
	replies := make(chan tea.Msg, 1024)
	var launch func(tea.Cmd)
	launch = func(cmd tea.Cmd) {
		if cmd == nil {
			return
		}
		go func() {
			msg := cmd()
			if batch, ok := msg.(tea.BatchMsg); ok {
				for _, part := range batch {
					launch(part)
				}
			} else {
				replies <- msg
			}
		}()
	}
	launch(first)
	if strings.HasSuffix(b.Name(), "Map") {
		launch(w.show(mapStep, w.session.mapping))
	}
	script, from := []rune(keys), w.step
	runtime.LockOSThread() // so that its CPU time is the keys'
	defer runtime.UnlockOSThread()
	var clock, cpu []time.Duration
	slowest := make([]time.Duration, len(script))
	for i := 0; b.Loop(); i++ {
		start, cpuAtStart := time.Now(), threadTime()
		for len(replies) > 0 { // a key waits behind these
			_, cmd := w.Update(<-replies)
			launch(cmd)
		}
		_, cmd := w.Update(keyOf(script[i%len(script)]))
		w.View()
		clock, cpu = append(clock, time.Since(start)), append(cpu, threadTime()-cpuAtStart)
		slowest[i%len(script)] = max(slowest[i%len(script)], cpu[i])
		launch(cmd)
		time.Sleep(10 * time.Millisecond) // faster than any key repeats
	}
	if w.step != from && w.step != reviewStep {
		b.Fatal("the script has left its screen")
	}
	for at, took := range slowest {
		if took > 5*time.Millisecond {
			b.Logf("%v of CPU for the last key of %s", took, string(script[max(at-8, 0):at+1]))
		}
	}
	for unit, times := range map[string][]time.Duration{"-ms": clock, "-cpu-ms": cpu} {
		slices.Sort(times)
		for name, share := range map[string]int{"median": 50, "p99": 99, "worst": 100} {
			b.ReportMetric(times[(len(times)-1)*share/100].Seconds()*1000, name+unit)
		}
	}
	inTime, _ := slices.BinarySearch(clock, 16*time.Millisecond)
	b.ReportMetric(float64(len(clock)-inTime), "keys-over-16-ms")
	b.ReportMetric(0, "ns/op")
}

// threadTime leaves out what other programs and the background take of the processor.
func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // this clock always exists
	return time.Duration(now.Nano())
}
