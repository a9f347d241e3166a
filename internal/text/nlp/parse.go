package nlp

import (
	_ "embed" // for the models

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/parser"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

var (
	//go:embed models/forward.bin
	forwardModel linear.Model
	//go:embed models/backward.bin
	backwardModel linear.Model
	//go:embed models/labels.bin
	labelModel linear.Model
)

var search = parser.Search{Width: 8, Slack: 450}

// Parse gives the tagged tokens of a sentence their Head and Label, and returns the share of them that are not Doubtful.
// A link that both directions of reading find is right nine times in ten, and any other only half the time.
func (r *Reader) Parse(sentence []text.Token) (certainty float32) {
	r.backward.Backward = true
	second := r.backward.Parse(backwardModel, search, sentence)
	sure := 0
	for i, head := range r.forward.Parse(forwardModel, search, sentence) {
		sentence[i].Head, sentence[i].Doubtful = head, head != second[i]
		if head == second[i] {
			sure++
		}
	}
	r.forward.Label(labelModel, sentence)
	return float32(sure) / float32(len(sentence))
}
