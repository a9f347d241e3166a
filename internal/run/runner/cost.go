package runner

import (
	"bytes"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// The budgets of a run, in bytes. With the largest page that the limits allow, they fit in 1 GB.
const (
	inputBudget = 64 << 20  // for documents as their source has them
	workBudget  = 192 << 20 // for parsing, working and the results that wait
)

// What the parts of a page take in memory, roughly, in bytes.
const (
	perMarkupByte = 2
	perTag        = 200
	perCell       = 700
	perColumn     = 2000
	perTableByte  = 4
	perProseByte  = 50

	workPerResult = 3 // a result takes about a third of what making it took
)

func parsingCost(data []byte) int {
	return perMarkupByte*len(data) + perTag*bytes.Count(data, []byte("<"))
}

func sizeCost(size doc.Size) int {
	return perCell*size.Cells + perColumn*size.Columns + perTableByte*size.Text
}

// workCost is what parsed documents take to work on.
func workCost(batch doc.Batch) (cost int) {
	for _, d := range batch {
		cost += sizeCost(d.Size)
		for i := range d.Prose {
			cost += perProseByte * len(d.Prose[i].Text)
		}
		if d.Origin == doc.Rows {
			cost += perCell * len(d.Tables[0].Rows) * len(d.Tables[0].Columns)
		}
	}
	return cost
}
