package publish

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// OutputOfSettings is the newest RDF that a settings file has given, in the working folder or in its own.
// The file must still select some of the same documents, since exploring others writes a new job to the same path.
// A run for which flags chose other documents does not count: those may be private.
func OutputOfSettings(path string, chosen selection.Selection) (string, error) {
	var own, others []outputs.Run
	for _, dir := range []string{"", filepath.Dir(path)} {
		runs, err := rdfRuns(dir)
		if err != nil {
			return "", err
		}
		settings, origins := outputs.Portable(dir, path), chosen.Origins(dir)
		for _, run := range runs {
			isSameJob := run.Settings == settings && (slices.Equal(run.Selects, origins) || overlap(run.Selects, origins))
			if isSameJob && !run.IsOverruled {
				own = append(own, run)
			} else {
				others = append(others, run)
			}
		}
		if len(own) > 0 && len(origins) == 0 {
			return newestOfOneJob(own)
		}
		if len(own) > 0 {
			return intactPath(own[0])
		}
	}
	return "", fmt.Errorf("%s has no output of `wikitab extract` on its own selection; run that first, or name a file%s",
		path, hint(others))
}

// OutputOfAuto is the newest RDF of a folder's one job without a settings file.
func OutputOfAuto(dir string) (string, error) {
	all, err := rdfRuns(dir)
	if err != nil {
		return "", err
	}
	runs := slices.DeleteFunc(slices.Clone(all), func(run outputs.Run) bool { return run.Settings != "" })
	if len(runs) == 0 {
		return "", fmt.Errorf("this folder has no output of `wikitab extract` without a settings file; "+
			"run that first, give --settings, or name a file%s", hint(all))
	}
	return newestOfOneJob(runs)
}

// newestOfOneJob chooses among runs whose documents were all chosen by flags.
func newestOfOneJob(runs []outputs.Run) (string, error) {
	for _, other := range runs[1:] {
		if !overlap(other.Origins, runs[0].Origins) && other.IsIntact() {
			return "", fmt.Errorf("this folder has the outputs of several jobs; name a file, such as %s or %s",
				runs[0].Path, other.Path)
		}
	}
	return intactPath(runs[0])
}

func rdfRuns(dir string) ([]outputs.Run, error) {
	runs, err := outputs.Runs(dir)
	return slices.DeleteFunc(runs, func(run outputs.Run) bool { return !run.IsRDF }), err
}

func intactPath(run outputs.Run) (string, error) {
	if !run.IsIntact() {
		return "", fmt.Errorf("%s, this job's newest output, is gone or has changed; extract again, or name a file",
			run.Path)
	}
	return run.Path, nil
}

func hint(others []outputs.Run) string {
	if len(others) == 0 {
		return ""
	}
	return " (" + others[0].Path + " is another job's)"
}

// runOf finds the run that wrote a file, and its project: the working folder, or one that holds the file or its
// Extractions. A file that no run is known to have written is a job of its own, in the working folder.
func runOf(workDir, path string) (run outputs.Run, project string, err error) {
	folder := filepath.Dir(path)
	for _, dir := range []string{workDir, folder, filepath.Join(folder, "..")} {
		runs, err := outputs.Runs(dir)
		if err != nil && dir == workDir { // the other folders may be someone else's
			return run, "", err
		}
		for _, run := range runs {
			if run.Wrote(dir, path) {
				return run, dir, nil
			}
		}
	}
	return outputs.Run{Origins: []string{"file " + outputs.Portable(workDir, path)}}, workDir, nil
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(item T) bool { return slices.Contains(b, item) })
}
