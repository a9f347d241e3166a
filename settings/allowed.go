package settings

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/safefile"
)

// permit is a file in the user's own folder, where nobody who hands over a settings file can put one.
// It is for one command in one folder.
func (f *File) permit(configDir string, command []string) (path, text string) {
	text = fmt.Sprintf("version: %d\nfolder: %s\nexec: %s\n", version, scalar(absolute(filepath.Dir(f.path))), scalar(label.Command(command...)))
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", absolute(filepath.Dir(f.path)), command))
	return filepath.Join(configDir, "allowed", fmt.Sprintf("%x.yaml", sum[:16])), text
}

// IsAllowed tells whether the user has let this file run a command.
func (f *File) IsAllowed(configDir string, command []string) bool {
	path, _ := f.permit(configDir, command)
	_, err := os.Stat(path)
	return configDir != "" && err == nil
}

// Allow remembers that the user lets this file run a command.
func (f *File) Allow(configDir string, command []string) error {
	path, text := f.permit(configDir, command)
	return safefile.Write(path, []byte(text))
}
