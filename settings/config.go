package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// Config is what holds for all of a user's jobs.
type Config struct {
	Contact string // an e-mail address or URL at which Wikimedia can reach the user
}

// DefaultDir is the folder of the user's configuration and dictionaries.
func DefaultDir() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("cannot find the folder for your configuration: %w", err)
	}
	return filepath.Join(dir, "wikitab"), nil
}

// ConfigPath is the configuration's file in dir.
func ConfigPath(dir string) string { return filepath.Join(dir, "config.yaml") }

// LoadConfig reads the configuration in dir. One that does not exist is empty.
func LoadConfig(dir string) (Config, error) {
	var config Config
	p := nodeReader{ConfigPath(dir)}
	root, err := loadYAML(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return config, nil
	}
	if err != nil {
		return config, err
	}
	err = p.fields(root, "the configuration", []string{"version", "contact"}, func(name string, _, value *yaml.Node) (err error) {
		if name == "contact" {
			config.Contact, err = p.text(name, value)
		}
		return err
	})
	return config, err
}

// Save writes the configuration into dir, whole or not at all.
func (c Config) Save(dir string) error {
	return atomicfile.Write(ConfigPath(dir), fmt.Appendf(nil, "version: %d\ncontact: %s\n", version, scalar(c.Contact)))
}
