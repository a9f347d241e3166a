package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked says that another process kept a lock for as long as one would wait.
var ErrLocked = errors.New("another wikitab is writing it; try again when it has finished")

const lockRetry = 5 * time.Millisecond

// Lock keeps other processes out, by a file at path that is there only while the lock is held.
func Lock(path string, patience time.Duration) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(patience); ; time.Sleep(lockRetry) {
		lock := flock.New(path)
		locked, err := lock.TryLock()
		if err != nil {
			return nil, err
		}
		if locked && isCurrent(lock) {
			return func() { release(lock) }, nil
		}
		_ = lock.Unlock()
		if time.Now().After(deadline) {
			return nil, ErrLocked
		}
	}
}

// isCurrent is false for a file that its last holder removed after it was opened here.
func isCurrent(lock *flock.Flock) bool {
	held, errHeld := lock.Stat()
	named, errNamed := os.Stat(lock.Path())
	return errHeld == nil && errNamed == nil && os.SameFile(held, named)
}

func release(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil { // Windows removes a file only when nobody has it open
		_ = os.Remove(lock.Path())
	}
}

// lockPatience is how long a writer waits for another to save the same file.
const lockPatience = 30 * time.Second

// LockFor is the lock for reading, changing and replacing the file at path.
func LockFor(path string) (unlock func(), err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	dir, name := filepath.Split(path)
	unlock, err = Lock(Partial(dir, name+".lock"), lockPatience)
	return unlock, failure(path, err)
}
