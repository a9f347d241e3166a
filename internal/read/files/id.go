package files

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/record"
)

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

// objectID takes a valid object that is compact.
func objectID(body []byte) string {
	var members map[string]json.RawMessage // a struct would take DOC_ID too
	if bytes.Contains(body, []byte(`"doc_id":`)) && json.Unmarshal(body, &members) == nil {
		own := members["doc_id"]
		var text string
		var number json.Number
		if json.Unmarshal(own, &text) == nil && strings.TrimSpace(text) != "" {
			return text
		}
		if json.Unmarshal(own, &number) == nil && number != "" {
			return number.String()
		}
	}
	return digest(body)
}

// rowIDs digests the cells that have text, each with its header. The order of the columns does not matter.
type rowIDs struct {
	table   *record.Table
	order   []int
	content []byte
}

func (ids *rowIDs) of(table *record.Table, cells []string) string {
	if table != ids.table {
		ids.table, ids.order = table, ids.order[:0]
		for col := range table.Headers {
			ids.order = append(ids.order, col)
		}
		slices.SortFunc(ids.order, func(a, b int) int { return strings.Compare(table.Headers[a], table.Headers[b]) })
	}
	ids.content = ids.content[:0]
	for _, col := range ids.order {
		if cells[col] != "" { // no cell holds a zero byte
			ids.content = append(append(ids.content, table.Headers[col]...), 0)
			ids.content = append(append(ids.content, cells[col]...), 0)
		}
	}
	return digest(ids.content)
}
