package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// metals gives a header and rows, each with its line break.
func metals() []string {
	lines := []string{"Name,Place,Price\n"}
	for i, name := range strings.Fields("Copper Tin Zinc Lead Iron Gold Silver Nickel Cobalt Chrome") {
		lines = append(lines, fmt.Sprintf("%s,%s,%d\n", name, []string{"Ulm", `"Graz, Styria"`}[i%2], 100+37*i))
	}
	return lines
}

func replaceEach(lines []string, old, with string) []string {
	for i := range lines[1:] {
		lines[i+1] = strings.Replace(lines[i+1], old, with, 1)
	}
	return lines
}

func withRowNumbers(lines []string) []string {
	lines[0] = "No," + lines[0]
	for i := range lines[1:] {
		lines[i+1] = fmt.Sprintf("%d,%s", i+1, lines[i+1])
	}
	return lines
}

func TestAnEditedFileIsAddedWholeAndRefusedAtEveryCut(t *testing.T) {
	extra := []string{"Salt,Linz,1\n", "Sand,Linz,2\n", "Clay,Linz,3\n"}
	sorted := metals()
	slices.Sort(sorted[1:])
	for name, c := range map[string]struct{ before, after []string }{
		"inserted at the top":   {metals(), slices.Insert(metals(), 1, extra...)},
		"inserted near the end": {metals(), slices.Insert(metals(), 9, extra...)},
		"removed":               {metals(), slices.Delete(metals(), 2, 4)},
		"moved":                 {metals(), slices.Insert(metals()[:10], 1, metals()[10])},
		"sorted":                {metals(), sorted},
		"changed and inserted":  {metals(), slices.Insert(replaceEach(metals(), ",", ",x"), 1, extra...)},
		"changed and removed":   {metals(), slices.Delete(replaceEach(metals(), "Ulm", "Bonn"), 2, 4)},
		"renumbered":            {withRowNumbers(metals()), withRowNumbers(slices.Insert(metals(), 1, extra...))},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			after := strings.ReplaceAll(strings.Join(c.after, ""), `x"`, `"x`)
			f.add("a.csv", strings.Join(c.before, ""))
			// A first row alone shows no order.
			for end := len(c.after[0]) + len(c.after[1]) + 1; end < len(after)-1; end++ {
				to := Addition{Dataset: "a", File: "a.csv", OnBadLine: func(error) {}}
				if _, err := f.Add(t.Context(), to, read("a.csv", after[:end])); err == nil {
					t.Fatalf("this was added:\n%s", after[:end])
				}
			}
			f.add("a.csv", strings.TrimSuffix(after, "\n"))
			same(t, len(f.all("a")), len(c.after)-1)
		})
	}
}

func TestTheEndOfAnEditedFile(t *testing.T) {
	const (
		prices  = "Name,Price\nCopper,8\nTin,35\nZinc,21\n"
		notes   = "Name,Note\nTin,soft\nZinc,\"grey\nand hard\"\n"
		objects = "{\"n\":1}\n{\"n\":2}\n{\"n\":3}\n{\"n\":4}\n"
		table   = "<table><tr><td>a<td>b<tr><td>1<td>2<tr><td>3<td>4</table>"
	)
	second, third := strings.Replace(table, ">a<", ">c<", 1), strings.Replace(table, ">a<", ">d<", 1)
	for name, c := range map[string]struct {
		file, before, after string
		policy              Policy
		isRefused           bool
	}{
		"a shifted cut cell":      {"a.csv", prices, "Name,Price\nLead,1\nCopper,8\nTin,35\nZinc,2", Remove, true},
		"a cut in a new column":   {"a.csv", prices, "Name,In,Price\nCopper,a,8\nTin,b,35\nZinc,c,2", Remove, true},
		"a cut in a cell's lines": {"a.csv", notes, "Name,Note\nTin,soft\nZinc,\"grey\nand", Remove, true},
		"a short cut upload":      {"a.csv", numbered(100), numbered(12) + "item 12,1", RemoveIfSameRows, true},
		"objects":                 {"a.jl", objects, "{\"n\":0}\n{\"n\":1}\n{\"n\":2}\n{\"n\":9}\n", RemoveIfEdited, true},
		"a lost HTML table":       {"a.xls", table + second + third, table + second, RemoveIfEdited, true},
		"a lost second table":     {"a.xls", table + second, table, RemoveIfEdited, true},
		"a middle HTML table":     {"a.xls", table + second + third, table + third, RemoveIfEdited, false},
		"a changed last object":   {"a.jl", objects, strings.Replace(objects, "4", "5", 1), RemoveIfEdited, false},
		"changed and appended":    {"a.csv", prices, "Name,Price\nCopper,8\nTin,36\nZinc,22\nLead,35", RemoveIfEdited, false},
		"sorted and changed":      {"a.csv", prices, "Name,Price\nZinc,21\nTin,36\nCopper,8\n", RemoveIfEdited, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.add(c.file, c.before)
			_, err := f.Add(t.Context(), Addition{Dataset: "a", File: c.file, Policy: c.policy}, read(c.file, c.after))
			if c.isRefused {
				same(t, errors.Is(err, ErrUnsafe), true)
			} else {
				same(t, err, nil)
			}
		})
	}
}

func TestKeptVersionsAreNoLostEnd(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "Name,Price\nCopper,8\nTin,35\nZinc,2\n")
	const edited = "Name,Price\nCopper,8\nTin,36\nZinc,3\n"
	must(f.Add(t.Context(), Addition{Dataset: "a", File: "a.csv", Policy: Keep}, read("a.csv", edited)))
	same(t, f.add("a.csv", strings.Replace(edited, "Zinc,3", "Zinc,4", 1)), Added{New: 1, Known: 2, Removed: 3})
}
