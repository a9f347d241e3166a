package program

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
)

//go:embed code_endings.txt
var codeEndings string

// deepestCode bounds the search below a program's folder, which may be a whole home.
const deepestCode = 5

// Code is what a command may run: the files that it names, and those beside them.
type Code struct {
	command []string
	named   []string // for each word, the file that it names, or ""
	digests []string // of those files
	nearby  []nearbyFile
}

// nearbyFile is a file in or below the folder of a program.
type nearbyFile struct {
	root, path string // path starts at root
	isCode     bool
}

func (f nearbyFile) fullPath() string { return filepath.Join(f.root, f.path) }

// FindCode looks at a command that is to start in dir.
func FindCode(dir string, command []string) *Code {
	c := &Code{command: command}
	roots := []string{dir}
	for _, word := range command {
		path := namedPath(dir, word)
		digest, err := FileDigest(path)
		if err != nil { // most words name no file
			path = ""
		}
		c.named, c.digests = append(c.named, path), append(c.digests, digest)
		isCovered := slices.ContainsFunc(roots, func(root string) bool { return consent.IsInside(root, path) })
		if hasCodeEnding(path) && !isCovered {
			roots = append(roots, filepath.Dir(consent.Resolve(path)))
		}
	}
	for _, root := range roots {
		c.addFolder(root, ".", 0)
	}
	return c
}

// namedPath also reads the value of an option such as --model=en.bin.
func namedPath(dir, word string) string {
	if _, value, ok := strings.Cut(word, "="); ok && strings.HasPrefix(word, "-") {
		word = value
	}
	if filepath.IsAbs(word) {
		return word
	}
	return filepath.Join(dir, word)
}

func hasCodeEnding(path string) bool { return isCodeEnding[strings.ToLower(filepath.Ext(path))] }

var isCodeEnding = wordSet(codeEndings)

func wordSet(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

// addFolder follows links, since an interpreter does. What cannot be listed cannot be run either.
func (c *Code) addFolder(root, folder string, depth int) {
	entries, _ := os.ReadDir(filepath.Join(root, folder))
	for _, entry := range entries {
		file := nearbyFile{root: root, path: filepath.Join(folder, entry.Name()), isCode: hasCodeEnding(entry.Name())}
		mode := entry.Type()
		hasNoEnding := filepath.Ext(entry.Name()) == ""
		if mode&fs.ModeSymlink != 0 || hasNoEnding {
			info, err := os.Stat(file.fullPath())
			if err != nil {
				continue
			}
			mode = info.Mode()
		}
		switch {
		case mode.IsRegular():
			file.isCode = file.isCode || hasNoEnding && mode&0o111 != 0
			c.nearby = append(c.nearby, file)
		case mode.IsDir() && depth < deepestCode && !c.skips(entry.Name()):
			c.addFolder(root, file.path, depth+1)
		}
	}
}

// skips passes over hidden folders such as .git, but not over the .venv that a command starts from.
func (c *Code) skips(folder string) bool {
	names := func(word string) bool { return strings.Contains(word, folder+"/") }
	return strings.HasPrefix(folder, ".") && !slices.ContainsFunc(c.command, names)
}

// Fingerprint is what the user's consent covers: the content of the named files, and which other code they may load.
// Those files count by identity, so the user's own edit in place keeps it, and a file that is unpacked there does not.
func (c *Code) Fingerprint() string {
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q\n", c.digests)
	for _, file := range c.loadable() {
		if slices.Contains(c.named, file.fullPath()) {
			continue
		}
		identity := fileIdentity(file.fullPath())
		if identity == "" {
			identity, _ = FileDigest(file.fullPath()) // one that cannot be read cannot run
		}
		_, _ = fmt.Fprintf(sum, "%q %s\n", file.path, identity)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// Stamp changes with the command, the files that it names, and those that they seem to import or read.
func (c *Code) Stamp() string {
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q %q\n", c.command, c.digests)
	for _, file := range c.imports() {
		digest, _ := FileDigest(file.fullPath()) // the program reports one that it cannot read
		_, _ = fmt.Fprintf(sum, "%q %s\n", file.path, digest)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// LocalFiles lists the files that the command names by a relative path.
func (c *Code) LocalFiles() (paths []string) {
	for i, path := range c.named {
		if path != "" && !filepath.IsAbs(namedPath("", c.command[i])) {
			paths = append(paths, path)
		}
	}
	return paths
}

// FileDigest is the SHA-256 of a plain file.
func FileDigest(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), cmp.Or(err, file.Close())
}
