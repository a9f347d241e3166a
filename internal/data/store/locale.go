package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/value"
)

// FollowLocale has the index read numbers and dates as a settings file says, which need not exist.
// A large file takes longer to parse than a search takes, so read is called only if the file has changed.
func (s *Store) FollowLocale(ctx context.Context, settingsPath string, read func() (search.Locale, error)) error {
	stamp := stampOf(settingsPath)
	known, err := fetch(ctx, s, func(t tx) (int64, error) { return t.number("SELECT stamp = ? FROM locale", stamp) })
	if err != nil || known == 1 {
		return err
	}
	locale, err := read()
	if err != nil {
		return err
	}
	return s.write(ctx, func(t tx) error {
		return t.exec("UPDATE locale SET stamp = ?, language = ?, mark = ?, dates = ?",
			stamp, locale.Language, locale.Style.Mark, locale.Style.Order)
	})
}

func (t tx) locale() (locale search.Locale, err error) {
	err = t.row("SELECT language, mark, dates FROM locale").Scan(&locale.Language, &locale.Style.Mark, &locale.Style.Order)
	return locale, err
}

// evidence gives the tallies of a whole sheet. They are kept until its rows or the locale change.
func (t tx) evidence(sheet int64, columns int, locale search.Locale) (tallies []value.Tally, _ error) {
	var stored []byte
	err := t.row("SELECT tallies FROM evidence WHERE sheet = ?", sheet).Scan(&stored)
	if errors.Is(err, sql.ErrNoRows) {
		return t.tallySheet(sheet, columns, locale)
	}
	if err == nil && (json.Unmarshal(stored, &tallies) != nil || len(tallies) != columns) {
		err = wire.ErrDamaged
	}
	return tallies, err
}

func (t tx) tallySheet(sheet int64, columns int, locale search.Locale) ([]value.Tally, error) {
	batches, err := t.batches("sheet = ?", sheet)
	if err != nil {
		return nil, err
	}
	tallies := make([]value.Tally, columns)
	reader := search.SheetReader{Locale: locale}
	for _, batch := range batches {
		rows, err := t.documents(batch)
		if err == nil && len(rows) > 0 {
			err = reader.Tally(tallies, rows)
		}
		if err != nil {
			return nil, err
		}
	}
	stored, err := json.Marshal(tallies)
	if err != nil {
		return nil, err
	}
	return tallies, t.exec("INSERT INTO evidence VALUES (?, ?)", sheet, stored)
}
