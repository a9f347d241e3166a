package store

import (
	"bytes"
	"errors"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/record"
)

func TestEveryFlippedBitOfABlobIsNoticed(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "Name,Price\nCopper,8\nTin,35\n")
	batch := must(f.Batches(t.Context(), "a", 0))[0]
	outcome := Outcome{"stamp", record.Result{Selected: true, Stored: []byte(`{"price":8}`)}}
	same(t, f.Put(t.Context(), Change{Batch: batch, Step: "s", Put: map[string]Outcome{must(f.Load(t.Context(), batch))[0].ID: outcome}}), nil)
	for _, at := range [][2]string{{"contents", "data"}, {"contents", "roster"}, {"sheets", "headers"}, {"results", "data"}} {
		table, column := at[0], at[1]
		errUndo := errors.New("undo")
		err := f.writeUnindexed(t.Context(), func(db tx) error {
			blob := must(list[[]byte](db, "SELECT "+column+" FROM "+table))[0]
			for bit := range 8 * len(blob) {
				damaged := bytes.Clone(blob)
				damaged[bit/8] ^= 1 << (bit % 8)
				same(t, db.exec("UPDATE "+table+" SET "+column+" = ?", damaged), nil)
				_, errDocuments := db.documents(batch)
				_, errOutcomes := db.outcomes(batch.id)
				if !errors.Is(errors.Join(errDocuments, errOutcomes), wire.ErrDamaged) {
					t.Errorf("bit %d of %s.%s goes unnoticed", bit, table, column)
				}
				if bit >= 8 && !errors.Is(db.verifyBatch(batch.id), wire.ErrDamaged) {
					t.Errorf("adding again would not notice bit %d of %s.%s", bit, table, column)
				}
			}
			return errUndo
		})
		same(t, errors.Is(err, errUndo), true)
	}
}

func TestAStoreOfFormat2OpensAndItsDocumentsAreChecked(t *testing.T) {
	const prices = "Name,Price\nCopper,8\nTin,35\n"
	f := newFixture(t)
	f.add("a.csv", prices)
	before := f.all("a")
	must(f.db.Exec(`UPDATE contents SET data = substr(data, 6), roster = substr(roster, 6);
		UPDATE sheets SET headers = substr(headers, 6); UPDATE files SET documents = substr(documents, 6); PRAGMA user_version = 2;
		DROP TABLE summaries; DROP TRIGGER batch_hidden; DROP INDEX batches_of_page;
		ALTER TABLE batches DROP page; ALTER TABLE batches DROP hidden; ALTER TABLE outputs DROP written`))
	same(t, must(Open(t.Context(), f.path)).Close(), nil)
	same(t, must(fetch(t.Context(), f.Store, f.format)), formatVersion)
	same(t, f.all("a"), before)

	for _, query := range []string{"SELECT roster FROM contents", "SELECT documents FROM files", "SELECT headers FROM sheets"} {
		var blob []byte
		same(t, f.db.QueryRow(query).Scan(&blob), nil)
		same(t, hasChecksum(blob), true)
	}

	var data []byte
	same(t, f.db.QueryRow("SELECT data FROM contents").Scan(&data), nil)
	must(f.db.Exec("UPDATE contents SET data = ?", bytes.Replace(data, []byte("35"), []byte("95"), 1)))
	_, err := f.Load(t.Context(), must(f.Batches(t.Context(), "a", 0))[0])
	fails(t, err, "wikitab datasets remove")
	_, err = f.Add(t.Context(), Addition{Dataset: "a", File: "a.csv"}, read("a.csv", prices))
	fails(t, err, "wikitab datasets remove")

	same(t, f.Remove(t.Context(), "a"), nil)
	f.add("a.csv", prices)
	same(t, f.all("a"), before)
}
