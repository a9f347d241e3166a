package resumable

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// checkpoint is how far a run had come when its files had these marks.
type checkpoint struct {
	Recipe      Recipe
	Output, Log atomicfile.Mark
	Tally       runner.SavedTally
	State       json.RawMessage
}

// Recipe is all that decides a run's output. Each part has a name that fits "… changed", and a Digest.
type Recipe map[string]string

func (r Recipe) changedFrom(old Recipe) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r)), func(part string) bool { return r[part] == old[part] })
}

// journal keeps a run's last checkpoint beside its output. One run at a time holds it.
type journal struct {
	name    string // of the hidden files
	path    string
	unlock  func()
	saving  chan error // not nil while a checkpoint is on its way to the disk
	started bool       // there is a checkpoint to go on from
	savedAt time.Time
}

// leastPause is the time between two checkpoints, and so about the most work that a stopped run loses to it.
const leastPause = 5 * time.Second

// openJournal gives nil for what is no plain file, in a folder that cannot be written, and while the same job runs elsewhere.
func openJournal(output, job string) *journal {
	if info, err := os.Stat(output); err == nil && !info.Mode().IsRegular() || os.IsPathSeparator(output[len(output)-1]) {
		return nil
	}
	dir, name := filepath.Dir(output), digest.Of(job)
	if os.MkdirAll(dir, 0o777) != nil {
		return nil
	}
	unlock, err := atomicfile.Lock(atomicfile.Partial(dir, name+".lock"), 0)
	if err != nil {
		return nil
	}
	return &journal{name: name, path: atomicfile.Partial(dir, name+".state"), unlock: unlock}
}

// seal starts a checkpoint on the disk with a line for its checksum, since a changed digit would still be JSON.
func seal(data []byte) []byte { return fmt.Appendf(nil, "%x\n%s", sha256.Sum256(data), data) }

func (j *journal) load() (saved checkpoint, found bool) {
	sealed, err := os.ReadFile(j.path)
	_, data, _ := bytes.Cut(sealed, []byte("\n"))
	if err != nil || !bytes.Equal(sealed, seal(data)) {
		return saved, false
	}
	err = json.Unmarshal(data, &saved)
	return saved, err == nil
}

// isDue spares a fast run most checkpoints, each of which takes as long as many pages.
func (j *journal) isDue() bool { return j != nil && time.Since(j.savedAt) >= leastPause }

// save writes a checkpoint in the background, after sync has put on the disk what it speaks of.
func (j *journal) save(point checkpoint, sync func() error) error {
	if err := j.wait(); err != nil {
		return err
	}
	done := make(chan error, 1)
	j.saving, j.savedAt = done, time.Now()
	go func() {
		data, err := json.Marshal(point)
		if err == nil {
			err = sync()
		}
		if err == nil {
			err = atomicfile.Write(j.path, seal(data))
		}
		done <- err
	}()
	return nil
}

func (j *journal) wait() (err error) {
	if j.saving != nil {
		err, j.saving = <-j.saving, nil
		j.started = j.started || err == nil
	}
	return err
}

func (j *journal) forget() {
	_ = j.wait() // the checkpoint is of no more use
	_ = os.Remove(j.path)
	j.started = false
}
