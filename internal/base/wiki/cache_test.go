package wiki

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectPage(t *testing.T, site *fakeWiki, client *Client, requests int) {
	t.Helper()
	site.requests = nil
	html, err := client.Page(t.Context(), "A", make([]byte, 0, 1024))
	if string(html) != pagetest.Article("\n"+client.Host()+"/wiki/A") || err != nil || len(site.requests) != requests {
		t.Fatalf("got %q, %v after %d requests, want the page after %d", html, err, len(site.requests), requests)
	}
}

func age(t *testing.T, client *Client, kind kind, title string, days time.Duration) {
	t.Helper()
	key := client.pageKey(title)
	if kind == missingEntry {
		key = missingKey(key)
	}
	must(t, os.Chtimes(client.cache.path(kind, key), time.Time{}, time.Now().Add(-days*24*time.Hour)))
}

func TestOldPagesAreRevalidated(t *testing.T) {
	site, dir := &fakeWiki{handler: echoPath}, t.TempDir()
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: dir})
	expectPage(t, site, client, 1)
	age(t, client, pageEntry, "A", 6)
	expectPage(t, site, client, 0)
	age(t, client, pageEntry, "A", 8)
	expectPage(t, site, client, 1)
	if tag := site.requests[0].Header.Get("If-None-Match"); tag != `W/"1"` {
		t.Errorf("If-None-Match: %s", tag)
	}
	expectPage(t, site, client, 0)
	expectPage(t, site, site.client(t, Config{BaseURL: localWiki, CacheDir: dir, Refresh: true}), 1)
	expectPage(t, site, site.client(t, Config{BaseURL: localWiki + ":81", CacheDir: dir}), 1)
}

func TestMissingPagesAreRememberedForADay(t *testing.T) {
	site := &fakeWiki{handler: echoPath}
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: t.TempDir()})
	for days, requests := range []int{1, 1, 2} {
		if _, err := client.Page(t.Context(), "Missing", nil); !errors.Is(err, ErrMissing) || len(site.requests) != requests {
			t.Errorf("%v after %d requests, want %d", err, len(site.requests), requests)
		}
		age(t, client, missingEntry, "Missing", time.Duration(days*2))
	}
}

func TestDamageNeverGivesAWrongPage(t *testing.T) {
	site := &fakeWiki{handler: echoPath}
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: t.TempDir()})
	expectPage(t, site, client, 1)
	key := client.pageKey("A")
	path := client.cache.path(pageEntry, key)
	whole, err := os.ReadFile(path)
	must(t, err)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, whole[:i]} {
			must(t, os.WriteFile(path, damaged, 0o666))
			if _, body, ok := client.cache.load(pageEntry, key, nil); ok && string(body) != pagetest.Article("\nlocalhost/wiki/A") {
				t.Fatalf("damage at byte %d gave %q", i, body)
			}
		}
	}
	expectPage(t, site, client, 1)
	expectPage(t, site, client, 0)
}

func TestUnwritableCacheOnlyWarns(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o666))
	site, notices := &fakeWiki{handler: echoPath}, 0
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: file, Notify: func(string) { notices++ }})
	expectPage(t, site, client, 1)
	expectPage(t, site, client, 1)
	if notices != 1 {
		t.Errorf("%d notices", notices)
	}
}

func TestClearCacheLeavesOtherFiles(t *testing.T) {
	site, dir := &fakeWiki{handler: echoPath}, t.TempDir()
	client := site.client(t, Config{BaseURL: localWiki, CacheDir: dir})
	expectPage(t, site, client, 1)
	client.cache.SaveListing("list", []byte("x"))
	shard := filepath.Dir(client.cache.path(pageEntry, client.pageKey("A")))
	others := []string{filepath.Join(dir, "thesis.txt"), filepath.Join(shard, "my.page")}
	for _, path := range others {
		must(t, os.WriteFile(path, []byte("mine"), 0o666))
	}

	size, err := CacheSize(dir)
	must(t, err)
	if removed, err := ClearCache(dir); err != nil || removed != size || size.Pages != 1 || size.Bytes == 0 {
		t.Errorf("held %v, removed %v, %v", size, removed, err)
	}
	for _, empty := range []string{dir, filepath.Join(dir, "absent")} {
		if size, err := CacheSize(empty); size != (CacheUsage{}) || err != nil {
			t.Errorf("%s holds %v, %v", empty, size, err)
		}
	}
	for _, path := range others {
		_, err := os.Stat(path)
		must(t, err)
	}
}
