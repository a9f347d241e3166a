package settings

import (
	"slices"
	"strings"
	"testing"
)

const withCorrections = `version: 1
chapter: en
output_format: 2
corrections:                    # checked in May
  # The yearbook has 8.
  - page: Ada Quill             # her page
    section: League
    row: {Year: "1991–92", Goals: "7"}
    # both cells
    set: {Goals: "8", Crowd: "1,200"}  # see p. 4
    link: {Team: Owls F.C.}

  - page: Ada Quill
    row: {(item): Draft}
    drop: true
sections:
`

func TestCorrectionsAreSavedAsTheyWereRead(t *testing.T) {
	file, err := Parse("job.yaml", []byte(withCorrections))
	if err != nil {
		t.Fatal(err)
	}
	old := file.Corrections()[0]
	if old.At != 6 || old.Set[1] != (CorrectionCell{Header: "Crowd", Text: "1,200"}) || !file.Corrections()[1].Drop {
		t.Errorf("got %+v", file.Corrections())
	}
	changed := old
	changed.Section = "Cup"
	added := Correction{Page: "Bo", Row: old.Row, Drop: true}
	changes := []Change{{Correction: &CorrectionChange{Old: &old, New: &changed}}, {Correction: &CorrectionChange{New: &added}}}
	undo := file.Rules().Undo(changes...)
	file.Apply(changes...)
	want := strings.Replace(withCorrections, "League", "Cup", 1)
	want = strings.Replace(want, "sections:", "  - page: Bo\n    row: {Year: \"1991–92\", Goals: \"7\"}\n    drop: true\nsections:", 1)
	if text, err := file.render(); err != nil || string(text) != want {
		t.Errorf("changed: %v\n%s", err, text)
	}
	file.Apply(undo...)
	if text, err := file.render(); err != nil || string(text) != withCorrections {
		t.Errorf("undone: %v\n%s", err, text)
	}
}

func TestFaultsOfCorrections(t *testing.T) {
	const start = "\n  - page: P\n    row: {A: b}\n"
	for text, want := range map[string]string{
		" {page: P}":                                      "job.yaml:1: corrections is a list",
		"\n  - row: {A: b}\n    drop: true":               "job.yaml:2: a correction needs its page",
		"\n  - page: P\n    drop: true":                   "job.yaml:2: a correction needs some cells",
		"\n  - page: P\n    row: 3":                       "job.yaml:3: row takes cells by their headers",
		start:                                             "job.yaml:2: a correction needs one of",
		start + "    set: {Votes: 1,200}":                 `job.yaml:4: "200" has no text; put quotes`,
		start + "    sett: {A: c}":                        "job.yaml:4: unknown key \"sett\" in a correction; did you mean set?",
		start + "    set: {A: c, a: d}":                   `job.yaml:2: the header "a" is given twice`,
		start + "    link: {A: '[[C]]'}":                  `job.yaml:2: "[[C]]" is no article's title`,
		start + "    drop: {A: b}":                        "job.yaml:4: drop takes one value",
		start + "    set: {A: c}\n    drop: true":         "job.yaml:2: a row that is dropped",
		start + "    drop: yes" + start + "    drop: yes": "job.yaml:5: this correction is already on line 2",
	} {
		if _, err := Parse("job.yaml", []byte("corrections:"+text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func FuzzCorrectionsSurviveSaving(f *testing.F) {
	f.Add(withCorrections)
	f.Add("corrections:\n- drop: yes # why\n  row:\n    \"a: b\": '007'\n    Note: |\n      x # y\n  page: 1984\n")
	f.Add(`{corrections: [{page: P, row: {"No.": .50}, link: {A: ""}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse("job.yaml", []byte(text))
		if err != nil || len(file.Corrections()) == 0 {
			return
		}
		saved, err := file.render()
		if err != nil {
			t.Fatal(err)
		}
		again, err := Parse("job.yaml", saved)
		same := func(a, b Correction) bool { return a.Equal(b) && a.At == b.At }
		if err != nil || !slices.EqualFunc(file.Corrections(), again.Corrections(), same) {
			t.Fatalf("%v\n%s", err, saved)
		}
	})
}
