package paths

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"
)

// Public is a file's path as an output may have it. A path that starts outside the working folder would tell
// where the user keeps things, so a digest takes the place of its folder, and still keeps files of one name apart.
func Public(path string) string {
	if path == "" || filepath.IsLocal(path) && !strings.Contains(path, "://") {
		return path
	}
	sum := sha256.Sum256([]byte(filepath.Dir(path)))
	return fmt.Sprintf("%x/%s", sum[:4], filepath.Base(path))
}
