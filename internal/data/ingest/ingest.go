// Package ingest adds users' files to the store: one by Add or AddPath, as the server and the wizard do, or many by a Job.
package ingest

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

// File says how to read a file, and where its records go.
type File struct {
	Name    string // for messages; its ending tells the format
	To      store.Addition
	Options files.Options
	// Check, if set, sees each record or error that is read, and gives the error that counts in its place.
	Check func(record.Record, error) error

	keys *keyPlaces // of the job that the file is a part of; nil if it is added alone
}

// Add reads content into the store. Without an IDField in its options, it takes the dataset's, so that no name changes unasked.
func Add(ctx context.Context, db *store.Store, content io.Reader, file File) (added store.Added, err error) {
	options := file.Options
	if options.IDField == "" {
		options.IDField, err = db.IDField(ctx, file.To.Dataset)
		if err != nil {
			return added, err
		}
	}
	file.To.Unread, file.To.IDField = store.UnreadSheets{}, options.IDField
	keys := cmp.Or(file.keys, &keyPlaces{})
	defer func() { keys.endFile(err == nil) }()
	options.OnSheet = func(layout sheet.Layout) {
		if layout.IsLeftOut() {
			file.To.Unread[layout.Sheet] = true
		}
		if file.Options.OnSheet != nil {
			file.Options.OnSheet(layout)
		}
	}
	return db.Add(ctx, file.To, func(yield func(record.Record, error) bool) {
		for read, err := range files.Read(file.Name, content, options) {
			if err == nil && options.IDField != "" {
				err = keys.note(file.To.Dataset, options.IDField, read)
			}
			if file.Check != nil {
				err = file.Check(read, err)
			}
			if !yield(read, err) {
				return
			}
		}
	})
}

// AddPath adds the file whose path is file.Name.
func AddPath(ctx context.Context, db *store.Store, file File) (store.Added, error) {
	content, err := os.Open(file.Name)
	if err != nil {
		return store.Added{}, err
	}
	defer func() { _ = content.Close() }()
	file.To.File = db.NameOf(file.Name)
	if info, err := content.Stat(); err != nil || !info.Mode().IsRegular() || strings.HasPrefix(file.Name, "/dev/") {
		return addStream(ctx, db, content, file)
	}
	return Add(ctx, db, content, file)
}

// addStream removes nothing unless it is told to, since all that is piped in has the same name.
func addStream(ctx context.Context, db *store.Store, content io.Reader, file File) (store.Added, error) {
	if file.To.Policy != store.Remove {
		file.To.Policy = store.Keep
	}
	return Add(ctx, db, content, file)
}
