package rank

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"AnniNazionale": "anni nazionale", "Città_natale2": "citta natale", "Gründer16b": "grunder", "pop. dens.": "pop dens", "人口": "人口", "2011": "",
	} {
		if got := strings.Join(Read(text).Words, " "); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	heading := ReadHeading("League / Apps (all)", []string{"Appearances"})
	var others []string
	for _, other := range heading.Others {
		others = append(others, other.Key)
	}
	if heading.Main.Key != "leagueapps" || !slices.Equal(others, []string{"leagueappsall", "apps", "appearances"}) {
		t.Errorf("%+v", heading)
	}
}

func TestCompoundsArePartedIntoKnownWords(t *testing.T) {
	index := &labelIndex{words: map[string]bool{"grundung": true, "jahr": true, "team": true}}
	for word, want := range map[string]string{"grundungsjahr": "grundungs jahr", "steam": "steam", "jahr": "jahr"} {
		if got := strings.Join(index.parted(Read(word)).Words, " "); got != want {
			t.Errorf("%s is %q", word, got)
		}
	}
}

func TestModelRoundTrip(t *testing.T) {
	all := map[string][]Entry{
		Keys.Place(""): {{1, 0, 0, 1}}, Keys.Place("año"): {{Total, 0, Tables, 70000}, {300, 200, 40, 2}}, Stems.Place("año"): {{2, 0, 0, 5}},
	}
	model := &Model{Properties: []string{"", "team"}, Classes: []string{""}, Sources: []string{"a", "b"}, Counts: PackCounts(all)}
	model.Nets[1].Out[3] = -0.5
	again := Unpack(string(model.Pack()))
	if !reflect.DeepEqual(model, again) {
		t.Error("the model changed")
	}
	for place, want := range all {
		if got := slices.Collect(again.Counts.Of(Shelf(place[0]), place[1:])); !slices.Equal(got, want) {
			t.Errorf("%q has %v", place, got)
		}
	}
	for _, key := range []string{"a", "zzz"} {
		if got := slices.Collect(again.Counts.Of(Values, key)); got != nil {
			t.Errorf("%q has %v", key, got)
		}
	}
}

// A change to the features or the net shifts the counts, and then the model must be learned again.
func TestEmbeddedModelIsForTheseFeatures(t *testing.T) {
	counts := Learned().Counts
	if records := counts.number(0); 4*(records+2) > len(counts) || 4*(records+2)+counts.number(records+1) != len(counts) {
		t.Fatal("run go generate")
	}
	if !bytes.Equal(Learned().Pack(), []byte(embedded)) {
		t.Error("the model does not read back")
	}
}
