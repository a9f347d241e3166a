package linker

import (
	_ "embed" // for the weights
	"encoding/json"
	"sync"

	"github.com/wikitab/wikitab/internal/text/linker/network"
)

// Model is the learned weights.
type Model struct {
	Prose    []network.Network // which sense a name has in a document; one for each round
	Gate     network.Network   // whether one place of the name is a mention of that sense
	Least    float32           // the score that the gate must give a mention
	Salience network.Network   // whether an entity is a main one
	Cells    network.Network   // which sense a cell has
}

//go:embed weights.json
var weights []byte

// Models are weights for the two kinds of index.
type Models struct {
	Pages Model
	Dumps Model // for one that has no link counts
}

var learned = sync.OnceValue(func() *Models {
	var m Models
	if err := json.Unmarshal(weights, &m); err != nil {
		panic(err)
	}
	return &m
})

// Model gives the built-in weights that suit the index.
func (x *Index) Model() *Model {
	if x.hasLinks {
		return &learned().Pages
	}
	return &learned().Dumps
}
