package publish

import (
	"reflect"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wire"
)

// The fields are filled by reflection, so that a new one cannot be forgotten.
func TestPackingKeepsEveryField(t *testing.T) {
	want := record{Header{ID: "id", Name: "é", URL: "url", Revision: 1 << 40, Part: 2}, make([]entity, 2)}
	fields := reflect.ValueOf(&want.Entities[0]).Elem()
	for i := range fields.NumField() {
		text := strings.Repeat("é\x00", 10*i+1)
		samples := map[reflect.Kind]any{reflect.String: text, reflect.Pointer: new(-0.1 * float64(i)), reflect.Slice: []string{text, ""}}
		fields.Field(i).Set(reflect.ValueOf(samples[fields.Field(i).Kind()]))
	}
	in := wire.Own(packRecord(want.Header, 2, want.Entities[1].pack(want.Entities[0].pack(nil))))
	if got := unpackRecord(in); !reflect.DeepEqual(got, want) || in.More() || in.Err() != nil {
		t.Errorf("got %+v; more is left: %t; error: %v", got, in.More(), in.Err())
	}
}
