package spark

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/run/source"
)

var (
	withScheme   = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+:/`)
	withPassword = regexp.MustCompile(`^[^/]+://[^/@]*:[^@]*@`)
)

// uriOf takes a path without a scheme for one of this machine's, as every command does, whatever Hadoop's default is.
func uriOf(name string) (string, error) {
	if withPassword.MatchString(name) {
		return "", errors.New("a password in a file's address would reach every worker's log; put it in Hadoop's configuration")
	} else if withScheme.MatchString(name) {
		return name, nil
	}
	whole, err := filepath.Abs(name)
	return "file:/" + strings.TrimPrefix(filepath.ToSlash(whole), "/"), err
}

// input is a file that the user has named.
type input struct {
	File   file
	Name   string // as a local run would have it, since it shows in messages and names a crawl's records
	Folder string // that the user has named and that holds it, so that it need not be an archive; else ""
}

func (in input) isInFolder() bool { return in.Folder != "" }

// expand gives a file, or the matches of a glob.
func (c *Cluster) expand(name string) (inputs []input, err error) {
	uri, err := uriOf(name)
	if err != nil {
		return nil, err
	}
	found, err := c.conn.find("stat", uri)
	if len(found) > 0 {
		return []input{{File: found[0], Name: name}}, nil
	}
	wild := strings.IndexAny(name, "*?[{")
	if err == nil && wild >= 0 {
		found, err = c.conn.find("glob", uri)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	} else if len(found) == 0 {
		return nil, fmt.Errorf("cannot read %s: there is no such file", name)
	}
	folder := name[:strings.LastIndexByte(name[:wild], '/')+1]
	for _, f := range found {
		parts := strings.Split(f.URI, "/")
		matched := parts[max(len(parts)-1-strings.Count(name[len(folder):], "/"), 0):]
		inputs = append(inputs, input{File: f, Name: folder + strings.Join(matched, "/")})
	}
	return inputs, nil
}

func (c *Cluster) expandAll(ctx context.Context, names []string) (inputs []input, err error) {
	if err := c.start(ctx); err != nil {
		return nil, err
	}
	for _, name := range names {
		more, err := c.expand(name)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, more...)
	}
	return inputs, nil
}

// findFiles also takes the files in folders, and each file once.
func (c *Cluster) findFiles(ctx context.Context, names []string) (inputs []input, err error) {
	waiting, err := c.expandAll(ctx, names)
	for seen := map[string]bool{}; len(waiting) > 0 && err == nil; {
		in := waiting[0]
		waiting = waiting[1:]
		switch {
		case seen[in.File.URI]:
		case in.File.Size < 0:
			var children []input
			children, err = c.children(in)
			waiting = slices.Concat(children, waiting)
		default:
			inputs = append(inputs, in)
		}
		seen[in.File.URI] = true
	}
	return inputs, err
}

func (c *Cluster) findArchives(ctx context.Context, names []string) ([]input, error) {
	inputs, err := c.findFiles(ctx, names)
	for _, in := range inputs {
		if wiki.IsPageFile(in.Name) {
			return nil, fmt.Errorf("%w, and %s is a saved page; name it without --pages", source.ErrNotRemote, in.Name)
		}
	}
	return inputs, err
}

// findTexts takes of a folder's files those that a local run would.
func (c *Cluster) findTexts(ctx context.Context, names []string) (inputs []input, passedOver []string, err error) {
	found, err := c.findFiles(ctx, names)
	for _, in := range found {
		if in.isInFolder() && !source.IsInput(in.Name) {
			passedOver = append(passedOver, in.Name)
		} else {
			inputs = append(inputs, in)
		}
	}
	if err == nil && len(inputs) == 0 {
		err = fmt.Errorf("%w: %s holds no text, page or archive", source.ErrEmpty, names[0])
	}
	return inputs, passedOver, err
}

// Files gives at least one, or else an error.
func (c *Cluster) Files(ctx context.Context, names []string) (files []source.RemoteFile, passedOver []string, err error) {
	inputs, passedOver, err := c.findTexts(ctx, names)
	for _, in := range inputs {
		open := func() *io.SectionReader { return c.conn.open(in.File) }
		files = append(files, source.RemoteFile{Name: in.Name, Folder: in.Folder, Open: open})
	}
	return files, passedOver, err
}

func (c *Cluster) children(folder input) (inputs []input, err error) {
	found, err := c.conn.find("list", folder.File.URI)
	for _, f := range found {
		if name := path.Base(f.URI); !strings.HasPrefix(name, ".") {
			inputs = append(inputs, input{f, strings.TrimSuffix(folder.Name, "/") + "/" + name, cmp.Or(folder.Folder, folder.Name)})
		}
	}
	return inputs, err
}

// Chapter is that of the first archive that names one, or "". Whatever is wrong shows in Index.
func (c *Cluster) Chapter(ctx context.Context, names []string) wiki.Chapter {
	if len(names) == 0 {
		return ""
	}
	inputs, _ := c.findArchives(ctx, names)
	for _, in := range inputs {
		if found, err := c.conn.openArchive(in); err == nil {
			if chapter := found.Chapter(ctx); chapter != "" {
				return chapter
			}
		}
	}
	return ""
}

func (c *conn) openArchive(in input) (*archive.Archive, error) {
	return archive.OpenAt(c.open(in.File), in.File.Size, in.Name, in.isInFolder())
}

// Index is the first round: a task for each archive.
func (c *Cluster) Index(ctx context.Context, names []string) (archives []source.Indexed, err error) {
	inputs, err := c.findArchives(ctx, names)
	if err != nil || len(inputs) == 0 {
		return nil, err
	}
	var tasks []task
	for _, in := range inputs {
		tasks = append(tasks, task{Kind: indexTask, Input: in})
	}
	c.Notify("A first pass over " + message.Count(len(tasks), "file") + " finds the pages and redirects.")
	done := 0
	results, err := c.run(tasks, func(int) {
		done++
		c.Indexing(float64(done) / float64(len(tasks)))
	})
	if err != nil {
		return nil, err
	}
	for i, r := range results {
		indexed := source.Indexed{Name: inputs[i].Name, IsZIM: r.IsZIM}
		switch {
		case r.Refusal != "":
			return nil, errors.New(r.Refusal)
		case r.Broken != "":
			indexed.Broken = errors.New(r.Broken)
		case r.Index.URI == "":
			continue
		default:
			if indexed.Archive, err = c.fetchIndex(r.Index, i); err != nil {
				return nil, fmt.Errorf("cannot index %s: %w", indexed.Name, err)
			}
		}
		archives = append(archives, indexed)
		c.archives = append(c.archives, r.Archive)
	}
	return archives, nil
}

func (c *Cluster) fetchIndex(index file, number int) (*archive.Archive, error) {
	place := diskmap.Place{Path: filepath.Join(c.dir, "index"+strconv.Itoa(number))}
	err := writeLocal(place.Path, func(out io.Writer) error {
		_, err := io.Copy(out, c.conn.open(index))
		return err
	})
	if err != nil {
		return nil, err
	}
	return archive.OfIndex(place)
}
