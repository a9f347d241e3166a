// Package recipes holds the built-in recipes, as files in the language that users write.
package recipes

import (
	"bytes"
	"embed"
	"encoding/gob"
	"io/fs"
	"sync"

	"github.com/wikitab/wikitab/settings"
)

//go:embed *.yaml
var embedded embed.FS

// Files gives the files of recipes, by their names. A fault in one is the build's, and fails the tests.
var Files = sync.OnceValue(func() (files []*settings.File) {
	names, _ := fs.Glob(embedded, "*.yaml") // the pattern is valid
	for _, name := range names {
		data, _ := embedded.ReadFile(name)
		file, err := settings.Parse(name, data)
		if err != nil {
			panic(err)
		}
		files = append(files, file)
	}
	return files
})

//go:generate go test -run Parsed -update

// parsed is the files' recipes as a gob. Reading and checking their YAML takes as long as ten pages.
//
//go:embed parsed.gob
var parsed []byte

// BuiltIn gives all their recipes. Callers share them, and must not change them.
var BuiltIn = sync.OnceValue(func() (all []settings.Recipe) {
	if err := gob.NewDecoder(bytes.NewReader(parsed)).Decode(&all); err != nil {
		panic(err)
	}
	return all
})

// FileOf finds the file that has a built-in recipe, or gives nil.
func FileOf(name string) *settings.File {
	for _, file := range Files() {
		for _, r := range file.Recipes() {
			if r.Name == name {
				return file
			}
		}
	}
	return nil
}
