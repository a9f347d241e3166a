// Package layout holds the tests that keep the tree as docs/architecture.md describes it.
package layout

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/wikitab/wikitab/"

// mayImport lists, for each group, the other groups that its packages may import.
var mayImport = map[string][]string{
	"base":   {},
	"model":  {"base"},
	"read":   {"base", "model"},
	"text":   {"base", "model"},
	"rules":  {"base", "model"},
	"data":   {"base", "model", "read", "text"},
	"run":    {"base", "model", "read", "data"},
	"output": {"base", "model", "rules"},
	"step":   {"base", "model", "read", "text", "data", "rules"},
	"jobs":   {"base", "model", "read", "text", "data", "rules", "run", "output", "step"},
	"front":  {"base", "model", "read", "text", "data", "rules", "run", "output", "step", "jobs"},
}

// groupOfFolder names the groups that are not one folder of internal/.
var groupOfFolder = map[string]string{
	"ontology": "rules", "settings": "rules", "advice": "rules",
	"explorer": "jobs", "extractor": "jobs", "reread": "jobs",
	"cmd": "front", "tui": "front", "spark": "front", "demo": "front", "tools": "front", "bench": "front",
}

func groupOf(pkg string) string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(pkg, "internal/"), "/")
	if group, ok := groupOfFolder[folder]; ok {
		return group
	}
	return folder
}

// imports gives what each package of the module imports outside its tests.
func imports(t *testing.T) map[string][]string {
	all, tree := map[string][]string{}, os.DirFS("../..")
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			all[path.Dir(name)] = append(all[path.Dir(name)], strings.Trim(spec.Path.Value, `"`))
		}
		return nil
	})
	if err != nil || len(all["extractor"]) == 0 {
		t.Fatalf("the module's files were not found: %v", err)
	}
	return all
}

func TestPackagesImportOnlyWhatTheirGroupMay(t *testing.T) {
	for pkg, imported := range imports(t) {
		group := groupOf(pkg)
		allowed, known := mayImport[group]
		if group == "testkit" {
			continue
		} else if !known {
			t.Errorf("%s is in no group", pkg)
		}
		for _, full := range slices.Compact(slices.Sorted(slices.Values(imported))) {
			other, isOurs := strings.CutPrefix(full, module)
			isToolsHelper := groupOf(other) == "testkit" && strings.HasPrefix(pkg, "tools/")
			if isOurs && groupOf(other) != group && !slices.Contains(allowed, groupOf(other)) && !isToolsHelper {
				t.Errorf("%s (%s) imports %s (%s)", pkg, group, other, groupOf(other))
			}
		}
	}
}

// With the import rule, this keeps SQLite out of the settings. The model imports no parser itself.
func TestHeavyLibrariesStayInTheirGroups(t *testing.T) {
	homes := map[string][]string{
		"modernc.org/sqlite":             {"data", "testkit", "front"},
		"golang.org/x/net/html":          {"base", "read", "step", "testkit", "front"},
		"github.com/PuerkitoBio/goquery": {"read", "step", "testkit", "front"},
	}
	for pkg, imported := range imports(t) {
		for _, library := range imported {
			if groups, isHeavy := homes[library]; isHeavy && !slices.Contains(groups, groupOf(pkg)) {
				t.Errorf("%s imports %s", pkg, library)
			}
		}
	}
}
