package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileThatChanged(t *testing.T) {
	const objects, prices = "{\"doc_id\":1}\n{\"doc_id\":2}\n{\"doc_id\":3}\n", "Name,Price\nCopper,8\nTin,35\nZinc,2\n"
	long := numbered(100)
	dearer, other := strings.ReplaceAll(long, "\n", "0\n"), strings.ReplaceAll(long, "item", "thing")
	for name, c := range map[string]struct {
		file, before, after string
		policy              Policy
		want                int // documents afterwards
		refusal             string
	}{
		"a corrected cell":   {"a.csv", prices, strings.Replace(prices, "8", "9", 1), RemoveIfEdited, 3, ""},
		"a corrected page":   {"a.html", "<p>old</p>", "<p>new</p>", RemoveIfEdited, 1, ""},
		"all prices changed": {"a.csv", long, dearer, RemoveIfEdited, 100, ""},
		"a deleted last row": {"a.csv", prices, "Name,Price\nCopper,8\nTin,35", Remove, 2, ""},
		"a deleted row":      {"a.csv", prices, "Name,Price\nCopper,8\nZinc,2\n", RemoveIfEdited, 2, ""},
		"a new last row":     {"a.csv", prices, "Name,Price\nCopper,8\nTin,35\nLead,1\n", RemoveIfEdited, 3, ""},
		"a cut at a line":    {"a.csv", long, numbered(99), RemoveIfEdited, 100, "ends 1 document earlier"},
		"an edit and a cut":  {"a.csv", prices, "Name,Price\nCopper,9\nTin,36\n", RemoveIfEdited, 3, "may be cut short"},
		"a cut among twins":  {"a.csv", prices + "Zinc,2\n", prices, RemoveIfEdited, 4, "--replace"},
		"cut objects":        {"a.jl", objects, objects[:26], RemoveIfEdited, 3, "may be cut short"},
		"a cut upload":       {"a.csv", long, numbered(90), RemoveIfSameRows, 100, ""},
		"another file":       {"a.csv", long, other, RemoveIfEdited, 100, "--replace"},
		"another small file": {"a.csv", prices, "Other,Col\nX,1\n", RemoveIfEdited, 3, "--replace"},
		"other objects":      {"a.jl", objects, `{"town":"Ulm"}`, RemoveIfEdited, 3, "--replace"},
		"new rows only":      {"a.csv", prices, "Name,Price\nLead,1\nIron,4\nGold,9\nSalt,5\n", RemoveIfEdited, 4, ""},
		"fewer new rows":     {"a.csv", prices, "Name,Price\nLead,1\n", RemoveIfEdited, 3, "may be cut short"},
		"most rows gone":     {"a.csv", long, numbered(5), RemoveIfEdited, 100, "--replace"},
		"only the header":    {"a.csv", prices, "Name,Price\n", RemoveIfEdited, 3, "--replace"},
		"asked to remove":    {"a.csv", long, numbered(5), Remove, 5, ""},
		"asked to keep":      {"a.csv", long, other, Keep, 200, ""},
		"an edited upload":   {"a.csv", long, dearer, RemoveIfSameRows, 100, ""},
		"another upload":     {"a.csv", long, other, RemoveIfSameRows, 200, ""},
		"uploaded objects":   {"a.jl", objects, "{\"doc_id\":2}\n{\"doc_id\":3}", RemoveIfSameRows, 3, ""},
		"a cut object":       {"a.jl", objects, objects[:20], Remove, 3, "1 line that cannot be read"},
		"a cut cell":         {"a.csv", prices, "Name,Price\nCopper,8\nTin,3", Remove, 3, "cut short"},
		"a cut quote":        {"a.csv", "a,b\n1,\"x, y\"\n2,z\n", "a,b\n1,\"x", Remove, 2, "cut short"},
		"a cut page":         {"a.html", "<p>one</p><p>two</p>", "<p>one</p><p>t", Remove, 1, "cut short"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.add(c.file, c.before)
			before := f.all("a")
			to := Addition{Dataset: "a", File: c.file, Policy: c.policy, OnBadLine: func(error) {}}
			_, err := f.Add(t.Context(), to, read(c.file, c.after))
			if c.refusal == "" {
				same(t, err, nil)
			} else {
				fails(t, err, c.refusal)
				same(t, f.all("a"), before)
			}
			same(t, len(f.all("a")), c.want)
		})
	}
}

func TestRemovedWordsLeaveNoTrace(t *testing.T) {
	f := newFixture(t)
	traces := func() (found int) {
		for _, path := range must(filepath.Glob(filepath.Join(filepath.Dir(filepath.Dir(f.path)), "*", "*"))) {
			found += bytes.Count(bytes.ToLower(must(os.ReadFile(path))), []byte("qzsecret"))
		}
		return found
	}
	for i := range 5 {
		f.add(fmt.Sprintf("other%d.csv", i), numbered(300+i))
	}
	for _, c := range []struct{ file, before, after string }{
		{"cell.csv", numbered(50) + "Qzsecret,1\n", numbered(51)},
		{"header.csv", "name,Qzsecret\nAda,1\n", "name,size\nAda,1\n"},
		{"object.jl", `{"doc_id":1,"a":"Qzsecret"}`, `{"doc_id":1,"a":"public"}`},
		{"page.html", "<p>Qzsecret</p>", "<p>public</p>"},
		{"removed.csv", "name,size\nQzsecret,1\n", ""},
	} {
		f.add(c.file, c.before)
		same(t, traces() > 0, true)
		if c.after == "" {
			same(t, f.Remove(t.Context(), NameFor(c.file)), nil)
		} else {
			f.add(c.file, c.after)
		}
		if found := traces(); found > 0 {
			t.Errorf("%s has left %d traces", c.file, found)
		}
	}
}

func TestADatasetHasALimit(t *testing.T) {
	f := newFixture(t)
	add := func(name, text string) error {
		_, err := f.Add(t.Context(), Addition{Dataset: "a", File: name, MaxDocuments: 5}, read(name, text))
		return err
	}
	fails(t, add("a.csv", numbered(6)), "limit of 5 documents")
	same(t, add("a.csv", numbered(5)), nil)
	same(t, add("a.csv", strings.Replace(numbered(5), ",1", ",9", 1)), nil)
	fails(t, add("b.csv", "x\ny\n"), "limit of 5 documents")
	same(t, len(f.all("a")), 5)
}

func TestSheetsThatAreNotReadStay(t *testing.T) {
	f := newFixture(t)
	const one, two = "<table><tr><td>a<td>b<tr><td>1<td>2</table>", "<table><tr><td>c<td>d<tr><td>3<td>4</table>"
	f.add("a.xls", one+two)
	to := Addition{Dataset: "a", File: "a.xls", Unread: UnreadSheets{"table 2": true}}
	same(t, must(f.Add(t.Context(), to, read("a.xls", one))), Added{Known: 1})
	to = Addition{Dataset: "a", File: "a.xls", Policy: Remove}
	same(t, must(f.Add(t.Context(), to, read("a.xls", one))), Added{Known: 1, Removed: 1})
}
