package files

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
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
		if id := asID(members["doc_id"]); id != "" {
			return id
		}
	}
	return digest(body)
}

// asID gives a string that is not blank, or a number as it is written; else "".
func asID(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil && strings.TrimSpace(text) != "" {
		return text
	}
	var number json.Number
	_ = json.Unmarshal(value, &number) // any other value leaves it empty
	return number.String()
}

// FileField is the IDField of a document that is a whole file. Its value is the file's name, without folder and ending.
const FileField = "file"

// ownID gives a document's value of the field that the user has chosen to name documents by.
func ownID(r record.Record, field string) (string, error) {
	if r.Line == 0 && field != FileField {
		return "", fmt.Errorf("a page or a text has no field %q; --id %s names it after its file", field, FileField)
	}
	id, names := fieldOf(r, field)
	switch {
	case names != nil:
		return "", fmt.Errorf("line %d has no field %q, which names the dataset's documents (--id)%s",
			r.Line, field, message.Choices(field, names))
	case id == "":
		return "", fmt.Errorf("line %d has no text or number in %q, which --id needs in every document", r.Line, field)
	case len(id) > maxID:
		return "", fmt.Errorf("line %d: its %s is past the limit of 4 kB for an ID", r.Line, field)
	}
	return id, nil
}

// fieldOf gives a field's value or, if the document has no such field, the names of those that it has.
func fieldOf(r record.Record, field string) (value string, names []string) {
	switch {
	case r.Line == 0:
		name := filepath.Base(unpackedName(r.File))
		return strings.TrimSuffix(name, filepath.Ext(name)), nil
	case r.Kind == record.Row:
		if at := slices.Index(r.Table.Headers, field); at >= 0 {
			return r.Cells[at], nil
		}
		return "", r.Table.Headers
	}
	var members map[string]json.RawMessage
	_ = json.Unmarshal(r.Body, &members) // it was checked as it was read
	if member, found := members[field]; found {
		return asID(member), nil
	}
	return "", slices.Sorted(maps.Keys(members))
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
