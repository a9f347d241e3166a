// Spark-submit stands in for Spark and Driver.scala, so that jobs are tested with only Go.
// Its file system far:// is the folder "far", which no worker could find by its path.
// It leaves its arguments, its environment and the shipped files in the folder "shipped".
// With the option --flaky, the first attempt at each task loses its last read of an input.
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	if at := slices.Index(os.Args, "-d"); at >= 0 { // the compiler
		must(os.Create(os.Args[at+1]))
		return
	}
	if slices.Contains(os.Args, "--unknown") {
		fmt.Println("Error: Unrecognized option: --unknown")
		os.Exit(1)
	}
	var port, password string
	must(fmt.Scanln(&port, &password))
	socket := must(net.Dial("tcp", "127.0.0.1:"+port))
	must(io.WriteString(socket, password))
	must(0, os.RemoveAll("shipped"))
	must(0, os.Mkdir("shipped", 0o777))
	must(0, os.WriteFile("shipped/call", []byte(strings.Join(append(os.Args, os.Environ()...), " ")), 0o666))
	h := host{in: socket, out: socket}
	go h.serve()
	must(io.ReadAll(os.Stdin))
	must(0, os.RemoveAll(h.scratch))
}

type host struct {
	in              io.Reader
	out             io.Writer
	flaky           bool
	scratch, result string
}

func (h *host) send(fields ...string) {
	message := binary.BigEndian.AppendUint32(nil, uint32(len(fields)))
	for _, field := range fields {
		message = append(binary.BigEndian.AppendUint32(message, uint32(len(field))), field...)
	}
	_, _ = h.out.Write(message)
}

func (h *host) serve() {
	var count, size uint32
	for binary.Read(h.in, binary.BigEndian, &count) == nil {
		request := make([]string, count)
		for i := range request {
			must(0, binary.Read(h.in, binary.BigEndian, &size))
			request[i] = string(must(io.ReadAll(io.LimitReader(h.in, int64(size)))))
		}
		if reply, err := h.answer(request[0], append(request[1:], "")); err != nil {
			h.send("error", err.Error())
		} else {
			h.send(append([]string{"ok"}, reply...)...)
		}
	}
}

func local(uri string) string {
	return strings.Replace(strings.TrimPrefix(uri, "file:"), "far://", "far/", 1)
}

func describe(paths []string, err error) (reply []string, _ error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			reply = append(reply, strings.Replace(path, "far/", "far://", 1), "-1")
		} else if err == nil {
			reply = append(reply, strings.Replace(path, "far/", "far://", 1), fmt.Sprint(info.Size()))
		}
	}
	return reply, err
}

func add(path string, data []byte) error {
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	file := must(os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o777))
	must(file.Write(data))
	return file.Close()
}

func (h *host) answer(request string, args []string) ([]string, error) {
	switch path := local(args[0]); request {
	case "stat":
		return describe([]string{path}, nil)
	case "glob":
		return describe(filepath.Glob(path))
	case "list":
		return describe(filepath.Glob(path + "/*"))
	case "read":
		data, offset, size := must(os.ReadFile(path)), must(strconv.Atoi(args[1])), must(strconv.Atoi(args[2]))
		if h.flaky && offset+size == len(data) && !strings.Contains(path, ".wikitab-") {
			return nil, errors.New("the disk has failed")
		}
		return []string{string(data[offset:][:size])}, nil
	case "write", "close":
		return nil, add(path, []byte(args[1]))
	case "append":
		return nil, add(path, must(os.ReadFile(local(args[1]))))
	case "rename":
		return nil, os.Rename(path, local(args[1]))
	case "scratch":
		h.scratch = path
		return nil, os.MkdirAll(path, 0o777)
	case "ship":
		return nil, os.Link(path, filepath.Join("shipped", filepath.Base(path)))
	case "slots":
		return []string{"2"}, nil
	case "done":
		h.result = args[0]
		return nil, nil
	}
	for i, task := range slices.Backward(args[:len(args)-1]) { // results come in any order
		result, err := work(task, slices.Contains(os.Args, "--flaky"))
		if err != nil {
			result, err = work(task, false)
		}
		if err != nil {
			return nil, err
		}
		h.send("more", strconv.Itoa(i), result)
	}
	return nil, nil
}

// work gives a worker no home, and a working folder without the user's files.
func work(task string, flaky bool) (string, error) {
	var messages strings.Builder
	shipped := must(filepath.Abs("shipped"))
	worker := exec.Command(filepath.Join(shipped, "wikitab-worker"), "spark-worker", shipped, task)
	worker.Dir, worker.Env, worker.Stderr = shipped, []string{"PATH=" + os.Getenv("PATH")}, &messages
	h := host{in: must(worker.StdoutPipe()), out: must(worker.StdinPipe()), flaky: flaky}
	must(0, worker.Start())
	h.serve()
	if worker.Wait() != nil {
		return "", errors.New(messages.String())
	}
	return h.result, nil
}
