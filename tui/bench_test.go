package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

// BenchmarkKeyToFrame types into a large survey, while saving, counting and previews run as they do for a user.
func BenchmarkKeyToFrame(b *testing.B) {
	b.Run("Kinds", func(b *testing.B) {
		keyToFrame(b, "↓↓⇥↓↓ ↑ iu⇥↓aro⏎↓⏎nam⏎uc↓⏎/;↓⎋⎋f↓⏎↓⏎uv⎋x↓↓u↻u/coun⏎↓↓⇥G ⇥")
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
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		for len(replies) > 0 { // a key waits behind these
			_, cmd := w.Update(<-replies)
			launch(cmd)
		}
		_, cmd := w.Update(keyOf(script[i%len(script)]))
		w.View()
		times = append(times, time.Since(start))
		launch(cmd)
		time.Sleep(10 * time.Millisecond) // faster than any key repeats
	}
	if w.step != from && w.step != reviewStep {
		b.Fatal("the script has left its screen")
	}
	slices.Sort(times)
	for name, share := range map[string]int{"median": 50, "p99": 99, "worst": 100} {
		b.ReportMetric(times[(len(times)-1)*share/100].Seconds()*1000, name+"-ms")
	}
	b.ReportMetric(0, "ns/op")
}
