package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
)

// NoLimit is the limit of a dataset whose documents are all processed.
const NoLimit = -1

// ErrNotFound is in the error for a dataset or a document that the store lacks.
var ErrNotFound = errors.New("not in the store")

// Dataset is a named collection of documents.
type Dataset struct {
	Name      string
	Documents int
	Rows      int // how many of the documents are a spreadsheet's
	Limit     int // on the documents to process, or NoLimit
	Files     []string
}

// Processed is how many documents the limit lets through.
func (d Dataset) Processed() int {
	if d.Limit == NoLimit {
		return d.Documents
	}
	return min(d.Limit, d.Documents)
}

// All stands for all datasets where one is asked for, so none has that name.
const All = "all"

const longestName = 64

var (
	goodName   = lazy.Regexp(`^[\pL\pN]([\pL\pM\pN_.-]*[\pL\pM\pN_])?$`)
	notForName = lazy.Regexp(`[^\pL\pM\pN_-]+`)
)

// CheckName says what is wrong with a dataset's name, which becomes a part of IRIs and a key in the settings file.
func CheckName(name string) error {
	if !goodName().MatchString(name) || len([]rune(name)) > longestName {
		return fmt.Errorf("%q cannot name a dataset: use up to %d letters and digits, with _ - . between them", name, longestName)
	}
	if strings.EqualFold(name, All) {
		return fmt.Errorf("%q cannot name a dataset, as it stands for all of them; take another name, such as %s", name, NameFrom(name))
	}
	return nil
}

// NameFor is the dataset that a file's name suggests; "" if it suggests none.
func NameFor(path string) string {
	stem, _, _ := strings.Cut(strings.TrimLeft(filepath.Base(path), "."), ".")
	return NameFrom(stem)
}

// NameFrom makes a dataset's name of any text; "" if it has no letter or digit.
func NameFrom(text string) string {
	letters := []rune(notForName().ReplaceAllString(text, "_"))
	name := strings.Trim(string(letters[:min(len(letters), longestName)]), "_-")
	if strings.EqualFold(name, All) {
		return name + "_data"
	}
	return name
}

// Datasets lists them by name.
func (s *Store) Datasets(ctx context.Context) ([]Dataset, error) {
	return fetch(ctx, s, func(t tx) ([]Dataset, error) {
		var d Dataset
		datasets, err := collect(t, &d, []any{&d.Name, &d.Limit, &d.Documents, &d.Rows}, `
			SELECT name, coalesce(most, ?), coalesce(sum(size), 0), coalesce(sum(size) FILTER (WHERE sheet), 0)
			FROM datasets d LEFT JOIN batches b ON b.dataset = d.id AND b.file GROUP BY name ORDER BY name`, NoLimit)
		for i := 0; i < len(datasets) && err == nil; i++ {
			datasets[i].Files, err = list[string](t, `SELECT path FROM files f JOIN datasets d ON d.id = dataset
				WHERE name = ? ORDER BY f.id`, datasets[i].Name)
		}
		return datasets, err
	})
}

// dataset finds a dataset's number, or says which datasets there are.
func (t tx) dataset(name string) (int64, error) {
	id, err := t.number("SELECT id FROM datasets WHERE name = ?", name)
	if id != 0 || err != nil {
		return id, err
	}
	names, err := list[string](t, "SELECT name FROM datasets ORDER BY name")
	if err != nil {
		return 0, err
	}
	return 0, fmt.Errorf("the dataset %q is %w%s", name, ErrNotFound, message.Choices(name, names))
}

// SetLimit sets how many of a dataset's documents are processed. It may be 0, or NoLimit.
func (s *Store) SetLimit(ctx context.Context, name string, limit int) error {
	return s.change(ctx, name, func(t tx, id int64) error {
		return t.exec("UPDATE datasets SET most = ? WHERE id = ?", sql.Null[int64]{V: int64(limit), Valid: limit >= 0}, id)
	})
}

// Remove deletes a dataset with its documents and their results, and leaves no trace of them in the file.
func (s *Store) Remove(ctx context.Context, name string) error {
	err := s.change(ctx, name, func(t tx, id int64) error {
		if err := t.forgetOutputs(id); err != nil {
			return err
		}
		return t.exec("DELETE FROM datasets WHERE id = ?", id)
	})
	if err != nil {
		return err
	}
	return s.erase(ctx, true)
}

func (s *Store) change(ctx context.Context, name string, do func(t tx, dataset int64) error) error {
	return s.write(ctx, func(t tx) error {
		id, err := t.dataset(name)
		if err != nil {
			return err
		}
		return do(t, id)
	})
}

// SomeFiles names the dataset's first files, and counts the rest.
func (d Dataset) SomeFiles() string {
	const named = 3
	if len(d.Files) > named {
		return strings.Join(d.Files[:named], ", ") + " and " + message.Number(len(d.Files)-named) + " more"
	}
	return strings.Join(d.Files, ", ")
}
