// Package runlog names a run's files and writes its log.
package runlog

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// Run is where and when a run takes place, which names its files.
type Run struct {
	Dir       string // holds Extractions and Resource_lists; "" is the working folder
	Started   time.Time
	Selection selection.Selection
}

const stamp = "2006_01_02-15_04_05"

// Path is the name of a file in Extractions, such as STAMP_T_Ext_en_Topic.ttl.
func (r Run) Path(kind, extension string) string {
	name := fmt.Sprintf("%s_%s_%s_%s.%s", r.Started.Format(stamp), kind, r.Selection.Chapter, r.Selection.Name(), extension)
	return filepath.Join(r.Dir, "Extractions", name)
}

// ListPath is the name of the run's resource list, which ends in the selection's fingerprint.
func (r Run) ListPath(fingerprint string) string {
	name := fmt.Sprintf("%s_%s_%s.%s.txt", r.Started.Format(stamp), r.Selection.Name(), r.Selection.Chapter, fingerprint)
	return filepath.Join(r.Dir, "Resource_lists", name)
}

// Log is a run's log. It gets its name when it is closed. A nil Log keeps nothing.
type Log struct {
	file   *atomicfile.File
	writer *bufio.Writer
}

// Open starts the log of a stage, such as "explorer".
func (r Run) Open(stage string) (*Log, error) { return r.open(stage, atomicfile.Create) }

// Continue is Open for a run that may be resumed.
// It keeps the log that was left under a name, up to a mark, if that is intact.
func (r Run) Continue(stage, name string, mark atomicfile.Mark) (*Log, error) {
	return r.open(stage, func(path string) (*atomicfile.File, error) {
		file, err := atomicfile.Continue(path, name, mark)
		if errors.Is(err, atomicfile.ErrDamaged) {
			return atomicfile.Continue(path, name, atomicfile.Mark{})
		}
		return file, err
	})
}

// To is a log that goes to a stream, for another log to take in. Flush ends it.
func To(out io.Writer) *Log { return &Log{writer: bufio.NewWriter(out)} }

func (r Run) open(stage string, create func(path string) (*atomicfile.File, error)) (*Log, error) {
	path := r.Path("LOG_"+stage, "log")
	atomicfile.Sweep(filepath.Dir(path))
	file, err := create(path)
	if err != nil {
		return nil, err
	}
	log := &Log{file, bufio.NewWriter(file)}
	log.Line(fmt.Sprintf("wikitab %s: %s (%s), started %s", stage, r.Selection.Name(), r.Selection.Chapter, r.Started.Format(time.RFC3339)))
	return log, nil
}

// Flush gives the mark of the log so far.
func (l *Log) Flush() (atomicfile.Mark, error) {
	if l == nil {
		return atomicfile.Mark{}, nil
	}
	if err := l.writer.Flush(); err != nil || l.file == nil {
		return atomicfile.Mark{}, err
	}
	return l.file.Mark(), nil
}

// Sync puts what was flushed on the disk. It may run beside Line.
func (l *Log) Sync() error {
	if l == nil {
		return nil
	}
	return l.file.Sync()
}

// Leave closes the log without a name, for Continue.
func (l *Log) Leave() {
	if l != nil {
		l.file.Leave()
	}
}

// Line adds lines. A failure to write shows in Close.
func (l *Log) Line(lines ...string) {
	if l == nil {
		return
	}
	for _, line := range lines {
		_, _ = l.writer.WriteString(message.Printable(withoutFolders(web.HideSecrets(line))))
		_ = l.writer.WriteByte('\n')
	}
}

// Unread logs why a document gave no result.
func Unread[T any](l *Log, result runner.Result[T]) {
	if result.Err != nil {
		l.Line("FAILED " + result.Name + ": " + result.Err.Error())
	} else {
		l.Line(result.Name + ": passed over, as another copy of the page counts: " + result.Title)
	}
}

// Close ends the log with the run's error, if it had one, and returns the log's path.
func (l *Log) Close(runErr error) (string, error) {
	if l == nil {
		return "", nil
	}
	if runErr != nil {
		l.Line("STOPPED: " + runErr.Error())
	}
	if err := l.writer.Flush(); err != nil {
		l.file.Discard()
		return "", err
	}
	return l.file.CommitNew()
}

// leadingFolders finds the folders of an absolute path, and the first of them.
var leadingFolders = regexp.MustCompile(`(^|[\s"'(])((?:[A-Za-z]:)?[/\\][^\s/\\]+)[/\\](?:[^\s/\\]+[/\\])*`)

// withoutFolders shortens absolute paths to their last part, since logs are passed on with a job's folder.
func withoutFolders(line string) string {
	if !strings.ContainsRune(line, os.PathSeparator) {
		return line
	}
	return leadingFolders.ReplaceAllStringFunc(line, func(match string) string {
		parts := leadingFolders.FindStringSubmatch(match)
		if _, err := os.Stat(parts[2]); err != nil { // a page's text, such as a pronunciation
			return match
		}
		return parts[1] + ".../"
	})
}
