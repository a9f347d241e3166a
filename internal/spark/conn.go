// Package spark runs an extraction on an Apache Spark cluster. Driver.scala has Spark start a worker process for each
// task, and lends those processes and this one Hadoop's file systems. All that concerns pages happens in Go.
//
// A job has two rounds of tasks. The first indexes each archive. From the indexes this process lists the documents, as a
// local run does, and cuts the list into shares. The second round writes each share's part of the output.
package spark

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"sync"
)

// A message is a count of fields, and each field after its length. A request's first field names it, and a reply's is one of these.
const (
	replyOK    = "ok"
	replyMore  = "more" // another reply follows
	replyError = "error"
)

var errHungUp = errors.New("the connection to Spark has ended")

// conn is the connection to a JVM. It is safe for concurrent use.
type conn struct {
	mutex sync.Mutex
	in    *bufio.Reader
	out   *bufio.Writer
	// err is the first failure, after which nothing more is asked. An archive's reader takes a read that fails for
	// damage and goes on, so whoever reads through the connection must look here at the end.
	err error
}

func newConn(in io.Reader, out io.Writer) *conn {
	return &conn{in: bufio.NewReader(in), out: bufio.NewWriter(out)}
}

func (c *conn) send(fields ...[]byte) error {
	_ = binary.Write(c.out, binary.BigEndian, uint32(len(fields))) // Flush reports a failure
	for _, field := range fields {
		_ = binary.Write(c.out, binary.BigEndian, uint32(len(field)))
		_, _ = c.out.Write(field)
	}
	return c.out.Flush()
}

func (c *conn) receive() (fields [][]byte, err error) {
	var count, size uint32
	for err = binary.Read(c.in, binary.BigEndian, &count); err == nil && len(fields) < int(count); {
		if err = binary.Read(c.in, binary.BigEndian, &size); err == nil {
			fields = append(fields, make([]byte, size))
			_, err = io.ReadFull(c.in, fields[len(fields)-1])
		}
	}
	return fields, err
}

// exchange sends a request, and hands any replies before the last to more.
func (c *conn) exchange(request [][]byte, more func(fields [][]byte)) ([][]byte, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.err == nil && c.send(request...) != nil {
		c.err = errHungUp
	}
	for c.err == nil {
		switch reply, err := c.receive(); {
		case err != nil:
			c.err = errHungUp
		case string(reply[0]) == replyOK:
			return reply[1:], nil
		case string(reply[0]) == replyMore:
			more(reply[1:])
		case string(reply[0]) == replyError:
			message, _, _ := strings.Cut(string(reply[1]), "\n\tat ") // Java's stack is of no use to the user
			c.err = errors.New(strings.TrimSpace(message))
		}
	}
	return nil, c.err
}

func (c *conn) ask(words ...string) ([][]byte, error) { return c.exchange(fieldsOf(words...), nil) }

func (c *conn) do(words ...string) error {
	_, err := c.ask(words...)
	return err
}

func (c *conn) failure() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.err
}

func fieldsOf(words ...string) (fields [][]byte) {
	for _, word := range words {
		fields = append(fields, []byte(word))
	}
	return fields
}
