package spark

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/extractor"
)

func (c *Cluster) csvDir() string { return filepath.Join(c.dir, "csv") }

// splitCSV makes the files on this machine, since their columns depend on all parts. Together those are a local run's spool.
func (c *Cluster) splitCSV(ctx context.Context, sum *extractor.Sum, results []result, tail []byte) error {
	spool, err := os.Create(filepath.Join(c.dir, "spool"))
	if err != nil {
		return err
	}
	defer func() { _ = spool.Close() }()
	err = writing(sum.Head())(spool)
	for _, r := range results {
		if err == nil {
			_, err = io.Copy(spool, c.conn.open(r.Output))
		}
	}
	if err := cmp.Or(err, writing(tail)(spool)); err != nil {
		return err
	}
	size, err := spool.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	return sum.WriteCSV(ctx, io.NewSectionReader(spool, 0, size), c.csvDir())
}

func (c *Cluster) uploadCSV() error {
	files, err := os.ReadDir(c.csvDir())
	for _, f := range files {
		if err == nil {
			_, err = c.conn.create(c.whole()+"/"+f.Name(), copyOf(filepath.Join(c.csvDir(), f.Name())))
		}
	}
	return err
}
