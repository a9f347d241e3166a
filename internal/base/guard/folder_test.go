package guard

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type contents = map[string]string

func commitFolder(t *testing.T, output Output, gaps Gaps, files contents) (string, error) {
	t.Helper()
	folder, err := output.OpenFolder()
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := folder.Append(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return folder.Commit(gaps)
}

func putFile(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func folderHolds(t *testing.T, dir string, want contents) {
	t.Helper()
	got := contents{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() != manifestName {
			data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			got[entry.Name()] = string(data)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("%s holds %.100q, want %.100q", dir, got, want)
	}
}

func earlierFolder(t *testing.T) Output {
	t.Helper()
	output := Output{Path: filepath.Join(t.TempDir(), "out")}
	if _, err := commitFolder(t, output, Gaps{Has: 10}, contents{"a.csv": "old a", "b.csv": "old b", "c.csv": "old c"}); err != nil {
		t.Fatal(err)
	}
	return output
}

func TestASecondRunRemovesOnlyItsOwnUnchangedFiles(t *testing.T) {
	output := earlierFolder(t)
	putFile(t, output.Path, "mine.csv", "mine")
	putFile(t, output.Path, "c.csv", "edited")
	long := strings.Repeat("x", mostBuffered+1)
	if _, err := commitFolder(t, output, Gaps{}, contents{"a.csv": "new a", "d.csv": long}); err != nil {
		t.Fatal(err)
	}
	folderHolds(t, output.Path, contents{"a.csv": "new a", "c.csv": "edited", "d.csv": long, "mine.csv": "mine"})
}

func TestAFolderIsKeptFromWorseResults(t *testing.T) {
	for name, gaps := range map[string]Gaps{"empty": {Empty: true}, "failed": {Failed: 1, Has: 9}, "trial": {Trial: "--limit 1"}} {
		output := earlierFolder(t)
		beside, err := commitFolder(t, output, gaps, contents{"a.csv": "new"})
		if _, isKept := errors.AsType[*KeptError](err); !isKept || (beside == "") != gaps.Empty {
			t.Fatalf("%s: got %q, %v", name, beside, err)
		}
		folderHolds(t, output.Path, contents{"a.csv": "old a", "b.csv": "old b", "c.csv": "old c"})
		if !gaps.Empty {
			folderHolds(t, output.Path+".partial", contents{"a.csv": "new"})
		}
	}
}

func TestOnlyForceReplacesAUsersFileAndNothingAnInput(t *testing.T) {
	output := earlierFolder(t)
	putFile(t, output.Path, "a.csv", "edited")
	if output.CheckFolder("a.csv") == nil || output.CheckFolder("b.csv", "new.csv") != nil {
		t.Error("only the edited file is to be refused")
	}
	beside, _ := commitFolder(t, output, Gaps{}, contents{"a.csv": "new"})
	folderHolds(t, beside, contents{"a.csv": "new"})
	folderHolds(t, output.Path, contents{"a.csv": "edited", "b.csv": "old b", "c.csv": "old c"})

	output.Force, output.Inputs = true, []string{filepath.Join(output.Path, "b.csv")}
	if _, err := commitFolder(t, output, Gaps{}, contents{"b.csv": "new"}); err == nil {
		t.Error("an input was replaced")
	}
	if _, err := commitFolder(t, output, Gaps{}, contents{"a.csv": "new"}); err != nil {
		t.Fatal(err)
	}
	folderHolds(t, output.Path, contents{"a.csv": "new", "b.csv": "old b"})
}

func TestAManifestCannotNameFilesElsewhere(t *testing.T) {
	output := earlierFolder(t)
	parent := filepath.Dir(output.Path)
	putFile(t, parent, "b.csv", "old b")
	listed := readManifest(output.Path)
	listed.Files["../b.csv"] = listed.Files["b.csv"]
	if err := listed.write(output.Path); err != nil {
		t.Fatal(err)
	}
	if _, err := commitFolder(t, output, Gaps{}, contents{"a.csv": "new"}); err != nil {
		t.Fatal(err)
	}
	folderHolds(t, parent, contents{"b.csv": "old b", "out": ""})
}

func TestAnotherCommandsFilesStayEvenIfTheyCameAfterTheCheck(t *testing.T) {
	output := earlierFolder(t)
	output.Command = "other"
	beside, _ := commitFolder(t, output, Gaps{}, contents{"d.csv": "new"})
	folderHolds(t, beside, contents{"d.csv": "new"})
	folderHolds(t, output.Path, contents{"a.csv": "old a", "b.csv": "old b", "c.csv": "old c"})
}
