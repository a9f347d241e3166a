package spark

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// Options says which cluster runs a job, and where its output goes.
type Options struct {
	Master string
	Passed []string // to spark-submit
	Binary string   // wikitab for the workers' platform; "" is this one
	Extra  []string // files and folders that travel besides those that the steps name
	Output string   // a path or a URI, where nothing may be yet

	Version  string // of the program, which the workers must have too
	CacheDir string // may be ""
	Notify   func(string)
	Indexing func(share float64)
}

// Check finds what is wrong with the options in themselves.
func (o Options) Check() error {
	if o.Master == "" {
		return errors.New("--spark needs a master, such as yarn, spark://HOST:7077 or local[4]")
	}
	for i, word := range o.Passed {
		switch name, value, _ := strings.Cut(word, "="); {
		case name == "--master" || name == "--class":
			return fmt.Errorf("wikitab gives Spark its %s; leave it out after --", name)
		case name == "--deploy-mode" && (value == "cluster" || value == "" && slices.Index(o.Passed[i:], "cluster") == 1):
			return errors.New("the driver runs beside wikitab, so --deploy-mode is client; start wikitab on a machine of the cluster")
		case i == 0 && !strings.HasPrefix(word, "-"):
			return fmt.Errorf("what follows -- is options for spark-submit, and %q is none", word)
		}
	}
	if o.Output == "" || o.Output == "-" || strings.HasSuffix(o.Output, "/") {
		return errors.New("--spark needs -o FILE, on a file system that the workers reach")
	}
	_, err := uriOf(o.Output)
	return err
}

// Cluster is one job's Spark, which starts when it is first needed. It is for one goroutine, and must be closed.
type Cluster struct {
	Options
	submitPath string
	driver     *submit // nil until it is started
	conn       *conn
	startErr   error

	dir      string // on this machine
	output   string
	scratch  string // beside the output; each attempt at a task writes files of its own there
	archives []file // as the second round reads them; zero for a broken one
}

// New looks for Spark.
func New(options Options) (c *Cluster, err error) {
	c = &Cluster{Options: options}
	if c.submitPath, err = findSubmit(); err != nil {
		return nil, err
	}
	if c.Binary == "" {
		if c.Binary, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	for _, path := range append([]string{c.Binary}, c.Extra...) {
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("cannot send %s to the workers: %w", path, atomicfile.Cause(err))
		}
	}
	if c.output, err = uriOf(c.Output); err != nil {
		return nil, err
	}
	c.scratch = c.output[:strings.LastIndexByte(c.output, '/')] + "/.wikitab-" + rand.Text()
	c.dir, err = os.MkdirTemp("", "wikitab-spark")
	return c, err
}

// Close ends Spark's job. It gives the error that the work has ended with, in the words that fit it best.
func (c *Cluster) Close(ctx context.Context, err error) error {
	defer func() { _ = os.RemoveAll(c.dir) }()
	if c.driver != nil {
		c.driver.stop()
		if errors.Is(err, errHungUp) {
			err = c.driver.failure()
		}
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func (c *Cluster) start(ctx context.Context) error {
	if c.conn == nil && c.startErr == nil {
		c.Notify("Starting Spark.")
		if c.conn, c.startErr = c.startDriver(ctx); c.startErr == nil {
			c.startErr = c.prepare()
		}
	}
	return c.startErr
}

func (c *Cluster) prepare() error {
	if err := c.checkFree(); err != nil {
		return err
	}
	if err := c.conn.do("scratch", c.scratch); err != nil {
		return fmt.Errorf("cannot write beside %s: %w", c.Output, err)
	}
	return c.ship(workerName, copyOf(c.Binary))
}

func (c *Cluster) checkFree() error {
	found, err := c.conn.find("stat", c.output)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", c.Output, err)
	} else if len(found) > 0 {
		return fmt.Errorf("%s exists, and a job on Spark replaces nothing; remove it, or name another with -o", c.Output)
	}
	return nil
}

// ship gives every executor a file. It is always a new one, as Spark changes its permissions.
func (c *Cluster) ship(name string, write func(io.Writer) error) error {
	path := filepath.Join(c.dir, name)
	if err := writeLocal(path, write); err != nil {
		return err
	}
	return c.conn.do("ship", path)
}

func writeLocal(path string, write func(io.Writer) error) error {
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o700)
	if err != nil {
		return err
	}
	return cmp.Or(write(out), out.Close())
}

func copyOf(path string) func(io.Writer) error {
	return func(out io.Writer) error {
		in, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = in.Close() }()
		_, err = io.Copy(out, in)
		return err
	}
}

// run has Spark do tasks, and gives the result of the one attempt at each that counts. Done hears of each as it comes.
func (c *Cluster) run(tasks []task, done func(index int)) (results []result, err error) {
	request := fieldsOf("run")
	for _, t := range tasks {
		t.Version, t.Scratch = c.Version, c.scratch
		text, err := json.Marshal(t)
		if err != nil {
			return nil, err
		}
		request = append(request, text)
	}
	results = make([]result, len(tasks))
	_, runErr := c.conn.exchange(request, func(fields [][]byte) {
		index, indexErr := strconv.Atoi(string(fields[0]))
		err = cmp.Or(err, indexErr, json.Unmarshal(fields[1], &results[index]))
		done(index)
	})
	return results, cmp.Or(runErr, err)
}
