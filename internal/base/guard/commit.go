package guard

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Gaps say what an output lacks. The zero value is a whole one.
type Gaps struct {
	Empty  bool
	Failed int    // documents that could not be read
	Trial  string // why the run has left documents or steps out, as "--limit 2"
	Has    int    // documents that did give something; it counts only beside a failure
}

func (g Gaps) none() bool { return !g.Empty && g.Failed == 0 && g.Trial == "" }

// KeptError says that an earlier output stays, because the new one has gaps.
type KeptError struct {
	Path   string
	Gaps   Gaps
	Beside string // where the new one is; "" if it is empty
	// Obstacle is the refusal to replace a file in a folder, if that is the cause.
	Obstacle error
}

func (e *KeptError) Error() string {
	if e.Obstacle != nil {
		return fmt.Sprintf("%s stays as it was and the result is in %s, since %v", e.Path, e.Beside, e.Obstacle)
	}
	if e.Gaps.Empty {
		return fmt.Sprintf("the result is empty, so %s stays as it was; --force replaces it", e.Path)
	}
	cause := "some of the input could not be read"
	if e.Gaps.Failed == 0 {
		cause = "the run is a trial, with " + e.Gaps.Trial
	}
	return fmt.Sprintf("%s, so %s stays as it was and the result is in %s; --force replaces it", cause, e.Path, e.Beside)
}

// Commit gives a finished file its name, and returns that name. If that would put an incomplete output in place of
// a better one, the file gets a name beside it, unless it is empty, and the error is a *KeptError.
func (o Output) Commit(file *atomicfile.File, gaps Gaps) (string, error) {
	defer file.Discard()
	if o.Force || gaps.none() || !holdsData(o.Path) || o.losesNothing(file, gaps) {
		return o.Path, file.Commit()
	}
	kept := &KeptError{Path: o.Path, Gaps: gaps}
	if gaps.Empty {
		return "", kept
	}
	var err error
	kept.Beside, err = file.CommitBeside(".partial")
	if err != nil {
		return "", err
	}
	return kept.Beside, kept
}

// leastShare is how many of an incomplete output's documents another must have to replace it. A failure counts once,
// whether it is one page or the rest of an archive.
const leastShare = 0.9

func (o Output) losesNothing(file *atomicfile.File, gaps Gaps) bool {
	mark, err := atomicfile.MarkOf(o.Path)
	if err != nil {
		return false
	}
	if mark == file.Mark() {
		return true
	}
	old, _, err := gapsOf(o.Path)
	isAsLarge := !o.IsSummary && file.Mark().Size >= mark.Size
	// RDF says whether it is a trial; of other outputs the notes do.
	return err == nil && gaps.mayReplace(old, isAsLarge || outputs.IsTrial(o.Dir, o.Path))
}

// mayReplace compares an incomplete output with an earlier one. One trial must be able to follow another.
func (g Gaps) mayReplace(old Gaps, suitsTrial bool) bool {
	switch {
	case old.Empty:
		return true
	case g.Empty:
		return false
	case g.Failed > 0:
		asLarge := float64(g.Has) >= leastShare*float64(old.Has)
		return asLarge && (old.Failed >= g.Failed || old.Trial != "")
	}
	return old.Trial != "" || suitsTrial
}

// IsOwnRDF tells whether a file of RDF ends in the description of a run of wikitab's, or has no triple to lose.
func IsOwnRDF(path string) bool {
	gaps, described, err := gapsOf(path)
	return err == nil && (described || gaps.Empty)
}

var (
	descriptionMark = regexp.MustCompile(`label>? "wikitab step `)
	failedMark      = regexp.MustCompile(`<` + string(rdf.FailedDocuments) + `> "(\d+)"`)
	entitiesMark    = regexp.MustCompile(`void(?::|#)entities>? "(\d+)"`)
	trialMark       = regexp.MustCompile(`<(?:` + string(rdf.Trial+"|"+rdf.SkippedSteps) + `)> "([^"]+)"`)
)

// gapsOf reads what an output says of itself, and tells whether it has such a description.
func gapsOf(path string) (gaps Gaps, described bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return gaps, false, err
	}
	defer func() { _ = file.Close() }()
	gaps.Empty = true
	lines := bufio.NewReader(compress.OpenFile(file))
	for {
		line, _, err := lines.ReadLine() // a long line comes in parts
		if errors.Is(err, io.EOF) {
			return gaps, described, nil
		} else if err != nil {
			return gaps, false, err
		}
		gaps.Empty = gaps.Empty && (len(line) == 0 || bytes.HasPrefix(line, []byte("@prefix ")))
		if !bytes.Contains(line, []byte("void")) && !bytes.Contains(line, []byte("wikitab")) {
			continue // which spares most lines the patterns
		}
		described = described || descriptionMark.Match(line)
		if trial := trialMark.FindSubmatch(line); trial != nil {
			gaps.Trial = string(trial[1])
		}
		if entities := entitiesMark.FindSubmatch(line); entities != nil {
			count, _ := strconv.Atoi(string(entities[1]))
			gaps.Has = max(gaps.Has, count)
		}
		if failed := failedMark.FindSubmatch(line); failed != nil {
			gaps.Failed, _ = strconv.Atoi(string(failed[1]))
		}
	}
}
