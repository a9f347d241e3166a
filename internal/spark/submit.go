package spark

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/message"
)

//go:embed Driver.scala
var driverSource []byte

func findSubmit() (string, error) {
	if home := os.Getenv("SPARK_HOME"); home != "" {
		path, err := exec.LookPath(filepath.Join(home, "bin", "spark-submit"))
		if err != nil {
			return "", fmt.Errorf("SPARK_HOME is %s, which has no bin/spark-submit", home)
		}
		return path, nil
	}
	path, err := exec.LookPath("spark-submit")
	if err != nil {
		return "", errors.New("--spark needs Apache Spark, and there is no spark-submit on the PATH; add its folder, or set SPARK_HOME")
	}
	return path, nil
}

// submit is one run of spark-submit.
type submit struct {
	process  *os.Process
	stdin    io.WriteCloser // the driver ends when this closes
	stopping atomic.Bool    // the executors that are lost from then on are no news
	ended    chan struct{}
	last     []string // of its lines; whole once it has ended
	err      error
}

// submitOptions has Java, which ignores TMPDIR, keep its files there. The user's own options come later, and so count.
func submitOptions() string {
	const name = "SPARK_SUBMIT_OPTS"
	quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(os.TempDir())
	return name + `="-Djava.io.tmpdir=` + quoted + `" ` + os.Getenv(name)
}

// startSubmit keeps wikitab's own passwords from Spark, which may hand its environment on.
func startSubmit(path string, args []string, notify func(string)) (*submit, error) {
	command := exec.Command(path, args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "WIKITAB_") })
	command.Env = append(command.Env, submitOptions())
	output, pipe := io.Pipe()
	command.Stdout, command.Stderr, command.WaitDelay = pipe, pipe, time.Second
	stdin, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	s := &submit{process: command.Process, stdin: stdin, ended: make(chan struct{})}
	go func() {
		s.err = command.Wait()
		_ = pipe.Close()
	}()
	go s.listen(output, notify)
	return s, nil
}

// listen passes on why a job waits or does something again, and keeps the last of the rest for an error.
func (s *submit) listen(output io.Reader, notify func(string)) {
	const mostLines, longestLine = 12, 300
	defer close(s.ended)
	for lines := bufio.NewReader(output); ; {
		line, err := lines.ReadString('\n')
		for _, news := range []string{"Lost task", "Lost executor", "Initial job has not accepted", "Failed to connect to master"} {
			if at := strings.Index(line, news); at >= 0 && !strings.Contains(line, " INFO ") && !s.stopping.Load() {
				notify("Spark: " + message.Shorten(strings.TrimSpace(line[at:]), longestLine))
				break
			}
		}
		line = strings.TrimRight(line, "\r\n")
		if line != "" && line[0] != '\t' && !strings.Contains(line, " INFO ") {
			s.last = append(s.last[max(len(s.last)+1-mostLines, 0):], "  "+message.Shorten(line, longestLine))
		}
		if err != nil {
			return
		}
	}
}

// stop returns when the driver has ended its job and tidied up.
func (s *submit) stop() {
	s.stopping.Store(true)
	_ = s.stdin.Close()
	select {
	case <-s.ended:
	case <-time.After(time.Minute):
		_ = s.process.Kill()
		<-s.ended
	}
}

// abort is stop for a JVM that may not be reading its stdin yet.
func (s *submit) abort() {
	if s.process.Signal(os.Interrupt) != nil {
		_ = s.process.Kill()
	}
	s.stop()
}

func (s *submit) failure() error {
	s.stop()
	return fmt.Errorf("spark-submit has ended (%w). Its last words:\n%s", cmp.Or(s.err, errHungUp), strings.Join(s.last, "\n"))
}

// compile builds the driver with the compiler that Spark brings, so that it fits that Spark's Scala. The cache keeps it.
func (c *Cluster) compile(ctx context.Context) (string, error) {
	program, _ := filepath.EvalSymlinks(c.submitPath)
	info, err := os.Stat(program)
	if err != nil {
		return "", err
	}
	name := "driver-" + digest.Of([]string{string(driverSource), program, info.ModTime().String()}) + ".jar"
	kept := filepath.Join(cmp.Or(c.CacheDir, c.dir), "spark", name)
	if isSoundJar(kept) {
		return kept, nil
	}
	text, jar := filepath.Join(c.dir, "Driver.scala"), filepath.Join(c.dir, name)
	if err := os.WriteFile(text, driverSource, 0o666); err != nil {
		return "", err
	}
	compiler, err := startSubmit(c.submitPath, []string{
		"--master", "local", "--deploy-mode", "client", "--class", "scala.tools.nsc.Main", "spark-internal",
		"-usejavacp", "-nowarn", "-d", jar, text,
	}, c.Notify)
	if err != nil {
		return "", err
	}
	select {
	case <-ctx.Done():
		compiler.abort()
		return "", ctx.Err()
	case <-compiler.ended:
	}
	data, err := os.ReadFile(jar)
	if err != nil || compiler.err != nil {
		return "", fmt.Errorf("cannot compile the driver for this Spark: %w", compiler.failure())
	}
	_ = atomicfile.Write(kept, data) // else it is compiled again next time
	return jar, nil
}

// startDriver has the driver call back on loopback, since a JVM's standard output is not its program's alone.
func (c *Cluster) startDriver(ctx context.Context) (*conn, error) {
	jar, err := c.compile(ctx)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	defer func() { _ = listener.Close() }()
	own := []string{"--master", c.Master, "--deploy-mode", "client", "--class", "wikitab.Driver", jar}
	args := slices.Concat([]string{"--name", "wikitab"}, c.Passed, own)
	if c.driver, err = startSubmit(c.submitPath, args, c.Notify); err != nil {
		return nil, err
	}
	password := rand.Text()
	_, _ = fmt.Fprintln(c.driver.stdin, listener.Addr().(*net.TCPAddr).Port, password) // if it has ended, that shows below
	called := make(chan net.Conn, 1)
	go accept(listener, password, called)
	select {
	case socket := <-called:
		context.AfterFunc(ctx, func() { _ = socket.Close() })
		return newConn(socket, socket), nil
	case <-c.driver.ended:
		return nil, c.driver.failure()
	case <-ctx.Done():
		c.driver.abort()
		return nil, ctx.Err()
	}
}

// accept passes over the other users of this machine.
func accept(listener net.Listener, password string, called chan<- net.Conn) {
	for {
		socket, err := listener.Accept()
		if err != nil {
			return
		}
		given := make([]byte, len(password))
		_ = socket.SetDeadline(time.Now().Add(30 * time.Second))
		if _, err := io.ReadFull(socket, given); err == nil && string(given) == password && socket.SetDeadline(time.Time{}) == nil {
			called <- socket
			return
		}
		_ = socket.Close()
	}
}
