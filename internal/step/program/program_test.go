package program

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
)

// TestMain is also the program, which does what each document's ID says.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "be-the-program" {
		m.Run()
		return
	}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		var request struct{ ID string }
		if err := json.Unmarshal(lines.Bytes(), &request); err != nil {
			panic(err)
		}
		switch request.ID {
		case "crash":
			panic("out of ink")
		case "hang":
			time.Sleep(time.Hour)
		case "twice":
			fmt.Println(`{"id":"twice"}` + "\n" + `{"id":"twice"}`)
		case "nameless":
			fmt.Println("{}")
		default:
			id, _ := json.Marshal(request.ID)
			fmt.Println(strings.Replace(strings.Replace(request.ID, "{", `{"id":`+string(id)+",", 1), ",}", "}", 1))
		}
	}
}

func work(t *testing.T, timeout time.Duration, ids ...string) string {
	t.Helper()
	program := &Program{Command: []string{os.Args[0], "be-the-program"}, Timeout: timeout, Fields: []field.Field{{Name: "n", Type: field.Number}}, Language: "de"}
	program.Start(1)
	defer program.Close()
	inputs := make([]step.Input, len(ids))
	for i, id := range ids {
		inputs[i].Record = record.Record{ID: id, Kind: record.JSON, Body: []byte(`{"text":"` + strings.Repeat("word ", 20_000) + `"}`)}
	}
	answers, err := program.Work(t.Context(), inputs)
	if err != nil {
		return "stopped: " + err.Error()
	}
	var said []string
	for _, a := range answers {
		said = append(said, fmt.Sprint(a.Selected && a.Err == nil, a.Values, a.Err))
	}
	return strings.Join(said, "\n")
}

func TestAProgramsAnswers(t *testing.T) {
	for _, c := range []struct {
		ids  []string
		want []string
	}{
		{[]string{"{}", "null", `{"error":"no luck"}`}, []string{"true [] <nil>\nfalse [] <nil>\nfalse [] no luck"}},
		{[]string{`{"fields":{"n":[1.234,null]}}`, `{"fields":{"n":"1,5"}}`}, []string{"true [{n 1.234 ", "true [{n 1.5 "}},
		{[]string{`{"fields":{"m":1}}`, `{"fields":{"n":"x"}}`}, []string{`the field "m" is not declared`, `the field n: "x" is not a number`}},
		{[]string{"crash", "{}", "crash", `{"error":"last"}`}, []string{"ended before it answered\npanic: out of ink", "\ntrue [] <nil>\n", "false [] last"}},
		{[]string{"{}", "Loading", `{"error":"last"}`}, []string{`printed "Loading"`, "false [] last"}},
		{[]string{"Loading", "{}"}, []string{"stopped: ", "messages belong on standard error"}},
		{[]string{"twice", "{}"}, []string{"true [] <nil>\nfalse [] ", `answered for the id "twice"`}},
		{[]string{"nameless"}, []string{"stopped: ", `must repeat the document's id, as in {"id": "nameless"}`}},
		{[]string{"crash", "crash", "crash", "{}"}, []string{"stopped: ", "out of ink"}},
	} {
		got := work(t, time.Minute, c.ids...)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("%q gives %s\nwant %s", c.ids, got, want)
			}
		}
	}
}

func TestAProgramThatHangsIsEnded(t *testing.T) {
	if got := work(t, 50*time.Millisecond, "hang", "{}", "{}"); !strings.Contains(got, "gave no answer in 50ms") {
		t.Error(got)
	}
}
