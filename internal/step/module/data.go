package module

import (
	"bytes"
	"encoding/json"
	"math"

	starjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
)

// decode reads JSON, and keeps the order of its keys.
func decode(thread *starlark.Thread, data []byte) (starlark.Value, error) {
	return starjson.Module.Members["decode"].(*starlark.Builtin).CallInternal(thread, starlark.Tuple{starlark.String(data)}, nil)
}

// encode writes data as JSON. Starlark's own encoder writes some control characters as only Go reads them.
func encode(data starlark.Value) (json.RawMessage, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(native(data))
	return bytes.TrimSpace(out.Bytes()), err
}

// native gives data in the types of encoding/json, which JSONPath's filters take too.
func native(data starlark.Value) any {
	switch data := data.(type) {
	case starlark.String:
		return string(data)
	case starlark.Bool:
		return bool(data)
	case starlark.Int:
		if small, ok := data.Int64(); ok {
			return small
		}
		return json.Number(data.String())
	case starlark.Float:
		return float64(data)
	case *starlark.List:
		items := make([]any, data.Len())
		for i := range items {
			items[i] = native(data.Index(i))
		}
		return items
	case *starlark.Dict:
		members := make(map[string]any, data.Len())
		for key, member := range data.Entries() {
			members[string(key.(starlark.String))] = native(member)
		}
		return members
	}
	return nil
}

// put sets a key of a dict that is not frozen, which cannot fail.
func put(dict *starlark.Dict, key string, value starlark.Value) {
	_ = dict.SetKey(starlark.String(key), value)
}

// get gives nil for a key that a dict lacks, or if there is no dict.
func get(dict *starlark.Dict, key string) starlark.Value {
	if dict != nil {
		if value, found, _ := dict.Get(starlark.String(key)); found {
			return value
		}
	}
	return nil
}

func keysOf(dict *starlark.Dict) []string {
	var keys []string
	for key := range dict.Entries() {
		keys = append(keys, string(key.(starlark.String)))
	}
	return keys
}

func listOf(items []*segment) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = item
	}
	return starlark.NewList(values)
}

func listOfTexts(texts []string) *starlark.List {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return starlark.NewList(values)
}

// itemsOf gives the items of a list, tuple or set.
func itemsOf(v starlark.Value) (starlark.Iterable, bool) {
	switch v := v.(type) {
	case *starlark.List, starlark.Tuple, *starlark.Set:
		return v.(starlark.Iterable), true
	}
	return nil, false
}

func isFinite(number float64) bool { return !math.IsNaN(number) && !math.IsInf(number, 0) }
