package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
)

// A file is known by its path, so one that is renamed, copied or deleted would leave its old documents behind.

// findOriginal looks for a file that has some of a new one's documents, or else its name in another folder.
func (a *adder) findOriginal() error {
	if !a.FindOriginal || a.counts.New == 0 {
		return nil
	}
	var file int64
	var name string
	err := a.row(`SELECT id, path FROM files
		WHERE dataset = ?1 AND id != ?2 AND (SELECT documents IS NULL FROM files WHERE id = ?2)
		AND (id = (SELECT file FROM batches WHERE id = ?3) OR ?3 = 0 AND substr('/' || path, -length(?4)) = ?4)
		ORDER BY id DESC`, a.dataset, a.file, a.shared, "/"+path.Base(a.File)).Scan(&file, &name)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	lacking := keySet{}
	if err := a.addUnseen(lacking, file); err != nil || len(lacking) == 0 {
		return err
	}
	isEdit, err := a.isEdit(lacking)
	if isEdit {
		a.counts.Original = name
	}
	return err
}

// Folder is a folder whose files have just been added, with More.
type Folder struct {
	Dataset, Name string
	Policy        Policy
	Still         int                    // how many of its documents were there before
	HasFaults     bool                   // so a file that is gone may have become one that was not read
	IsGone        func(file string) bool // is asked of each of the dataset's files
}

// RemoveGone removes the documents that only a folder's former files have, and counts them. Index must follow.
func (s *Store) RemoveGone(ctx context.Context, folder Folder) (removed int, err error) {
	err = s.writeUnindexed(ctx, func(t tx) error {
		files, err := list[string](t, `SELECT path FROM files JOIN datasets d ON d.id = dataset
			WHERE name = ? AND documents IS NOT NULL`, folder.Dataset)
		files = slices.DeleteFunc(files, func(file string) bool { return !folder.IsGone(file) })
		if err != nil || len(files) == 0 {
			return err
		}
		a := newAdder(Addition{Dataset: folder.Dataset, File: files[0], MaxDocuments: math.MaxInt})
		a.tx = t
		if err := a.start(s.lastAdded.Swap(nil)); err != nil {
			return err
		}
		err = a.removeFiles(folder, files)
		removed = a.counts.Removed
		return err
	})
	if err != nil {
		return 0, err
	}
	if removed > 0 {
		s.mustErase.Store(true)
	}
	return removed, nil
}

func (a *adder) removeFiles(folder Folder, files []string) error {
	lacking := keySet{}
	for _, name := range files {
		file, err := a.number("SELECT id FROM files WHERE dataset = ? AND path = ?", a.dataset, name)
		if err != nil {
			return err
		}
		if err := a.addUnseen(lacking, file); err != nil {
			return err
		}
		if err := a.exec("UPDATE files SET documents = NULL WHERE id = ?", file); err != nil {
			return err
		}
	}
	if err := a.spareOthers(lacking); err != nil {
		return err
	}
	if err := folder.checkLoss(len(lacking), files[0]); err != nil {
		return err
	}
	for key := range lacking {
		a.drop(a.stored[key])
	}
	a.counts.Removed = len(lacking)
	if err := a.applyEdits(); err != nil {
		return err
	}
	return a.exec("DELETE FROM files WHERE documents IS NULL AND id NOT IN (SELECT file FROM batches WHERE file)")
}

// checkLoss holds a folder to the rules for a file that lacks documents.
func (f Folder) checkLoss(lacking int, example string) error {
	lacks := fmt.Sprintf("%s lacks %s of files that are gone, such as %s",
		f.Name, message.Count(lacking, "document"), example)
	isSmallChange := lacking <= f.Still || lacking <= fewDocuments && f.Still > 0
	switch {
	case lacking > 0 && f.HasFaults:
		return fmt.Errorf("%s, and was not read whole, so they stay; mend it, or give --keep", lacks)
	case f.Policy != Remove && !isSmallChange:
		return fmt.Errorf("%s. That is most of what it had, so they stay; give --replace to remove them, or --keep", lacks)
	}
	return nil
}
