package link

import (
	_ "embed" // for the weights
	"encoding/json"
	"sync"

	"github.com/wikitab/wikitab/internal/link/network"
)

// Model is the learned weights.
type Model struct {
	Prose network.Network // which sense a name has in a document
	Gate  network.Network // whether one place of the name is a mention of that sense
	Cells network.Network // which sense a cell has
}

//go:embed weights.json
var weights []byte

var learned = sync.OnceValue(func() *Model {
	var m Model
	if err := json.Unmarshal(weights, &m); err != nil {
		panic(err)
	}
	return &m
})
