package spark

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestADamagedJarIsNotUsed(t *testing.T) {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	class, err := w.CreateHeader(&zip.FileHeader{Name: "wikitab/Driver.class", Method: zip.Store})
	if err != nil {
		t.Fatal(err)
	}
	_, err = class.Write([]byte("sound"))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "driver.jar")
	for content, want := range map[string]bool{"sound": true, "round": false} {
		if err := os.WriteFile(path, bytes.Replace(jar.Bytes(), []byte("sound"), []byte(content), 1), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := isSoundJar(path); got != want {
			t.Errorf("%s gives %t", content, got)
		}
	}
}
