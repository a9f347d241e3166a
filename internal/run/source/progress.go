package source

import (
	"fmt"
	"sync"

	"github.com/dustin/go-humanize"
)

// slowPass is the size of archives, in bytes, from which their first pass is worth a notice.
const slowPass = 50 << 20

// passProgress adds up how far the first passes over some archives are.
type passProgress struct {
	mutex       sync.Mutex
	done, total float64 // in bytes
	report      func(share float64)
}

func newPassProgress(archives []*input, options Options) *passProgress {
	p := &passProgress{total: float64(sizeOf(archives)), report: options.Indexing}
	if p.total >= slowPass {
		options.Notify(fmt.Sprintf("A first pass over %s finds the pages and redirects. Later commands will not repeat it.",
			humanize.Bytes(uint64(p.total))))
	}
	return p
}

func sizeOf(archives []*input) (size int64) {
	for _, in := range archives {
		size += in.archive.Size
	}
	return size
}

func (p *passProgress) of(in *input) func(share float64) {
	const step = 0.001
	var reported float64
	return func(share float64) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.report != nil && share-reported >= step {
			p.done += (share - reported) * float64(in.archive.Size)
			reported = share
			p.report(p.done / p.total)
		}
	}
}
