package web

import (
	"io"
	"time"
)

// minProgress is how many bytes of a body must arrive within each Policy.Stall.
const minProgress = 1 << 10

// stallWatch restarts a timer whenever enough of a body has arrived, so a trickle lets it fire.
type stallWatch struct {
	body    io.Reader
	timer   *time.Timer
	period  time.Duration
	arrived int // since the timer was started
}

func (w *stallWatch) Read(p []byte) (int, error) {
	n, err := w.body.Read(p)
	w.arrived += n
	if w.arrived >= minProgress {
		w.arrived = 0
		w.timer.Reset(w.period)
	}
	return n, err
}
