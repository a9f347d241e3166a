package tui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/wikitab/wikitab/settings"
)

// saver writes decisions to the settings file, off the wizard's goroutine.
// An edit made to the file meanwhile is read in, and the decisions go on top of it.
type saver struct {
	queueLock sync.Mutex // never held during I/O
	queue     []settings.Change

	fileLock sync.Mutex
	file     *settings.File
	unsaved  []settings.Change
	taken    int
	reread   bool        // the file was read anew, and the wizard does not know yet
	seen     fs.FileInfo // the file as it was after the last look at it
}

// synced is the outcome of a sync.
type synced struct {
	taken int             // how many changes are on disk, in all
	rules *settings.Rules // after those changes, if the file had been edited
}

func (s *saver) add(changes []settings.Change) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	s.queue = append(s.queue, changes...)
}

func (s *saver) drain() []settings.Change {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	changes := s.queue
	s.queue = nil
	return changes
}

// sync is flush for the wizard, which it tells what has become of the file.
func (s *saver) sync() (synced, error) {
	s.fileLock.Lock()
	defer s.fileLock.Unlock()
	if err := s.write(); err != nil {
		return synced{}, err
	}
	result := synced{taken: s.taken}
	if s.reread {
		result.rules, s.reread = s.file.Rules(), false
	}
	return result, nil
}

// flush brings the file and the decisions together. After an error nothing is lost, and it can be called again.
func (s *saver) flush() error {
	s.fileLock.Lock()
	defer s.fileLock.Unlock()
	return s.write()
}

func (s *saver) write() error {
	changes := s.drain()
	s.file.Apply(changes...)
	s.unsaved = append(s.unsaved, changes...)
	s.taken += len(changes)

	now, _ := os.Stat(s.file.Path())
	edited := now == nil || s.seen == nil || !now.ModTime().Equal(s.seen.ModTime()) || now.Size() != s.seen.Size()
	if !edited && len(s.unsaved) > 0 {
		err := s.file.Save()
		edited = errors.Is(err, settings.ErrChanged)
		if err != nil && !edited {
			return err
		}
	}
	if edited {
		if err := s.reload(); err != nil {
			return err
		}
		s.reread = true
	}
	s.seen = now
	if len(s.unsaved) > 0 || now == nil {
		s.seen, _ = os.Stat(s.file.Path())
	}
	s.unsaved = nil
	return nil
}

func (s *saver) reload() error {
	file, err := settings.Load(s.file.Path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		file = s.file.At(s.file.Path())
	case err != nil:
		return err
	case !file.Selection.Same(s.file.Selection):
		return errors.New(s.file.Path() + " is now for other pages")
	case len(s.unsaved) == 0:
		s.file = file
		return nil
	}
	file.Apply(s.unsaved...)
	if err := file.Save(); err != nil {
		return err
	}
	s.file = file
	return nil
}

// close saves for the last time. If that fails, the decisions go to another file, which the error names.
func (s *saver) close() error {
	s.fileLock.Lock()
	defer s.fileLock.Unlock()
	err := s.write()
	if len(s.unsaved) == 0 {
		return err
	}
	path := s.file.Path()
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + time.Now().Format(".rescued_2006_01_02-15_04_05.yaml")
	for _, dir := range []string{filepath.Dir(path), os.TempDir()} {
		if rescue := s.file.At(filepath.Join(dir, name)); rescue.Save() == nil {
			s.unsaved = nil
			return fmt.Errorf("%w\nYour decisions are in %s", err, rescue.Path())
		}
	}
	return fmt.Errorf("the last decisions could not be saved anywhere: %w", err)
}
