package publish

import (
	"reflect"
	"strings"
	"testing"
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
	text := packed(want.Entities[1].pack(want.Entities[0].pack(packCount(want.pack(nil), 2))))
	if got := text.record(); !reflect.DeepEqual(got, want) || text != "" {
		t.Errorf("got %+v, and %q is left", got, text)
	}
}
