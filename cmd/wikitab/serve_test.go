//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/browser"
)

const servePassword = "open sesame"

// serving starts the server on a free port, and gives its address.
func (u *user) serving() (*process, string) {
	p := u.command("serve", "--port", "0")
	p.Env, p.Stderr = append(p.Env, "WIKITAB_PASSWORD="+servePassword), nil
	messages, err := p.StderrPipe()
	if err != nil {
		u.t.Fatal(err)
	}
	p.start()
	line, _ := bufio.NewReader(messages).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		u.t.Fatalf("no address in %q", line)
	}
	return p, address
}

func TestAcknowledgedUploadSurvivesAKill(t *testing.T) {
	u := newUser(t)
	server, address := u.serving()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file_data", "towns.csv")
	_, _ = io.WriteString(file, "Town,People\nUlm,126000\n")
	_ = form.Close()
	request, _ := http.NewRequest(http.MethodPost, address+"/mydig/projects/any/data?sync=false&log=true", &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	request.SetBasicAuth("anyone", servePassword)
	response, err := http.DefaultClient.Do(request)
	_ = server.Process.Kill()
	if err != nil || response.StatusCode != http.StatusCreated {
		t.Fatal(response, err)
	}
	_ = response.Body.Close()
	server.exits(-1)
	contains(t, u.run(0, "search", "ulm").stdout.String(), "towns.csv, line 2")
}

func TestKilledAddLeavesNothing(t *testing.T) {
	u := newUser(t)
	add := u.command("add", "-", "--dataset", "half")
	in, err := add.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	add.start()
	// This is far more than a pipe and the reader's buffers hold, so many batches have been written when it returns.
	if _, err := io.WriteString(in, "Town,People\n"+strings.Repeat("Ulm an der Donau in Baden,126000\n", 100_000)); err != nil {
		t.Fatal(err)
	}
	_ = add.Process.Kill()
	add.exits(-1)
	u.run(0, "datasets").says("There are no datasets")
}

func TestDataStaysTextOnTheSearchPage(t *testing.T) {
	b := browser.Start(t)
	u := newUser(t)
	u.write("odd.csv", "Name,<i>Kind</i>,url\nlark <img src=x onerror=alert(1)>,<script>x()</script>,javascript:x()\nlark two,<script>x()</script>,\n")
	u.run(0, "add", "odd.csv")
	server, address := u.serving()
	b.Open(address + "/?q=lark")
	contains(t, b.Text("body"), "2 hits", "lark <img src=x onerror=alert(1)>", "<script>x()</script>", "odd.csv, line 2")
	var markup int
	b.Eval(`document.querySelectorAll('img, script, i, [href^=javascript]').length`, &markup)
	if markup > 0 {
		t.Errorf("the data became %d elements", markup)
	}
	_ = server.Process.Signal(os.Interrupt)
	server.exits(0)
}
