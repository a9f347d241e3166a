//go:build linux

// Package search compares the store's own index with plain FTS5 and an ordinary table, on the same SQLite driver.
// `bench/run search` runs each benchmark in a process of its own, so that peak-MB is that benchmark's.
package search

import (
	"bytes"
	"database/sql"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/read/files"
)

const rows = 200_000

// queries has each search in the store's terms, and as a MATCH and a condition in SQL.
var queries = []struct{ name, terms, match, where string }{
	{"rare word", "A0012345", "A0012345", "true"},
	{"word in a tenth", "france", "france", "true"},
	{"word in all", "order", "order", "true"},
	{"phrase", `"order for"`, `"order for"`, "true"},
	{"prefix", "ka*", "ka*", "true"},
	{"word and ranges", "order price=100..200 date=2016..", "order", "price BETWEEN 100 AND 200 AND date >= '2016'"},
	{"value and range", "country=France price=..50", "", "country = 'France' AND price <= 50"},
	{"everything", "", "", "true"},
}

// orders is a CSV file like that of bench/store.py.
func orders() []byte {
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(choices []string) string { return choices[random.IntN(len(choices))] }
	words := make([]string, 20_000)
	for i := range words {
		for range 3 {
			words[i] += pick(strings.Split("bdfgklmnprstvz", "")) + pick(strings.Split("aeiou", ""))
		}
	}
	countries := strings.Fields("France Japan Brazil Kenya Canada India Norway Chile Egypt Poland")
	text := []byte("code,name,country,city,price,date,status,note\n")
	for i := range rows {
		text = fmt.Appendf(text, "A%07d,%s %s,%s,%s,", i, pick(words), pick(words), pick(countries), pick(words[:500]))
		day := time.Date(2010, 1, 1+random.IntN(15*365), 0, 0, 0, 0, time.UTC)
		text = fmt.Appendf(text, "%.2f,%s,", 1+999*random.Float64(), day.Format(time.DateOnly))
		text = fmt.Appendf(text, "%s,order for", pick([]string{"open", "paid", "sent"}))
		for range 5 {
			text = fmt.Appendf(text, " %s", pick(words))
		}
		text = append(text, '\n')
	}
	return text
}

func must[Result any](result Result, err error) Result {
	check(err)
	return result
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func usage() (cpu time.Duration, peakMB float64) {
	var used syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano()), float64(used.Maxrss) / 1000
}

// measure reports CPU time, which other programs on the machine disturb less than they do the clock.
func measure(b *testing.B, name string, times int, work func()) {
	before, _ := usage()
	for range times {
		work()
	}
	after, peak := usage()
	milliseconds := (after - before).Seconds() * 1000 / float64(times)
	fmt.Printf("%-16s %-34s %8.1f CPU-ms %5.0f peak-MB\n", b.Name(), name, milliseconds, peak)
}

func reportSize(b *testing.B, path string) {
	fmt.Printf("%-16s %-34s %8.1f MB\n", b.Name(), "file", float64(must(os.Stat(path)).Size())/1e6)
}

func BenchmarkStore(b *testing.B) {
	path := filepath.Join(b.TempDir(), "wikitab.db")
	text := orders()
	measure(b, "add", 1, func() {
		s := must(store.Create(b.Context(), path))
		records := files.Read("orders.csv", bytes.NewReader(text), files.Options{})
		must(s.Add(b.Context(), store.Addition{Dataset: "orders", File: "orders.csv"}, records))
		check(s.Close())
	})
	reportSize(b, path)
	s := must(store.Open(b.Context(), path))
	for _, q := range queries {
		query := store.ParseQuery(store.Split(q.terms))
		query.Limit = 10
		total := must(s.Search(b.Context(), query)).Total
		measure(b, fmt.Sprintf("%s (%d)", q.name, total), 5, func() { must(s.Search(b.Context(), query)) })
	}
	check(s.Close())
}

// The peer has the easier job: it knows the columns, their types and the facets beforehand, and makes no IDs.
const peerSchema = `PRAGMA page_size = 8192; PRAGMA journal_mode = wal;
	CREATE TABLE orders (code, name, country, city, price REAL, date, status, note);
	CREATE VIRTUAL TABLE words USING fts5 (code, name, country, city, price, date, status, note, content = orders)`

func BenchmarkFTS5(b *testing.B) {
	path := filepath.Join(b.TempDir(), "peer.db")
	db := must(sql.Open("sqlite", path))
	db.SetMaxOpenConns(1)
	text := orders()
	measure(b, "add: rows and their indexes", 1, func() {
		must(db.Exec(peerSchema))
		tx := must(db.Begin())
		insert := must(tx.Prepare("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?)"))
		reader := csv.NewReader(bytes.NewReader(text))
		must(reader.Read()) // the headers
		for range rows {
			c := must(reader.Read())
			must(insert.Exec(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]))
		}
		for _, column := range []string{"country", "status", "price", "date"} {
			must(tx.Exec(fmt.Sprintf("CREATE INDEX by_%s ON orders (%[1]s)", column)))
		}
		check(tx.Commit())
	})
	measure(b, "add: words", 1, func() {
		must(db.Exec("INSERT INTO words (words) VALUES ('rebuild'); PRAGMA wal_checkpoint(truncate)"))
	})
	reportSize(b, path)
	for _, q := range queries {
		hits, order := "FROM orders WHERE "+q.where, "orders.rowid"
		if q.match != "" {
			hits = "FROM words('" + q.match + "') w CROSS JOIN orders ON orders.rowid = w.rowid WHERE " + qualified(q.where)
			order = "rank"
		}
		var total int
		check(db.QueryRow("SELECT count(*) " + hits).Scan(&total))
		measure(b, fmt.Sprintf("%s (%d)", q.name, total), 3, func() {
			drain(db, "SELECT orders.* "+hits+" ORDER BY "+order+" LIMIT 10")
			drain(db, "SELECT orders.country, orders.status, count(*) "+hits+" GROUP BY 1, 2") // the total and both facets
		})
		if q.match != "" && q.where == "true" {
			// What FTS5 would cost in place of the store's word lists alone, with facets and filters kept as they are.
			measure(b, "  only its hits", 3, func() { drain(db, "SELECT group_concat(rowid) FROM words('"+q.match+"')") })
			best := "SELECT rowid FROM words('" + q.match + "') ORDER BY rank LIMIT 10"
			measure(b, "  only its ten best", 3, func() { drain(db, best) })
		}
	}
	check(db.Close())
}

func qualified(condition string) string {
	return strings.NewReplacer("price", "orders.price", "date", "orders.date").Replace(condition)
}

func drain(db *sql.DB, query string) {
	result := must(db.Query(query))
	for result.Next() { // SQLite works only as far as it is read
	}
	check(result.Close())
	check(result.Err())
}
