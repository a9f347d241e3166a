package recipes_test

import (
	"bytes"
	"encoding/gob"
	"os"
	"reflect"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/settings"
)

func TestParsedRecipesAreThoseOfTheFiles(t *testing.T) {
	var written []settings.Recipe
	for _, file := range recipes.Files() {
		written = append(written, file.Recipes()...)
	}
	if *update {
		var encoded bytes.Buffer
		if err := gob.NewEncoder(&encoded).Encode(written); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile("parsed.gob", encoded.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if !reflect.DeepEqual(written, recipes.BuiltIn()) {
		t.Error("parsed.gob is out of date; run go generate ./internal/advice/recipes")
	}
}
