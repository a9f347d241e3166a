package server

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

const (
	uploadTime    = 30 * time.Minute
	longestField  = 1 << 10
	mostBadLines  = 20
	signatureSize = 8 // of a compressed file
)

// badUpload is the client's fault.
type badUpload struct{ error }

func (b badUpload) Unwrap() error { return b.error }

// receipt is the answer to an upload.
type receipt struct {
	Dataset string `json:"dataset,omitempty"`
	File    string `json:"file,omitempty"`
	store.Added
	Failed   int      `json:"failed"`
	BadLines []string `json:"bad_lines,omitempty"` // the first of those that failed
	Error    string   `json:"error_message,omitempty"`
}

// upload answers only once the documents are on the disk, whatever the query's sync says.
func (s *Server) upload(w http.ResponseWriter, r *http.Request) {
	control, deadline := http.NewResponseController(w), time.Now().Add(uploadTime)
	_, _ = control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline) // else the shorter ones hold
	ctx, cancel := context.WithDeadline(r.Context(), deadline)
	defer cancel()
	r.Body = http.MaxBytesReader(w, r.Body, s.maxUpload())
	answer, err := s.receive(ctx, r)
	status := http.StatusCreated
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		status = http.StatusRequestEntityTooLarge
		err = fmt.Errorf("an upload may have %s, packed or unpacked; `wikitab serve --max-upload` sets that",
			humanize.IBytes(uint64(s.maxUpload())))
	} else if _, isFull := errors.AsType[*store.LimitError](err); isFull {
		status = http.StatusRequestEntityTooLarge
	} else if _, bad := errors.AsType[badUpload](err); bad || errors.Is(err, store.ErrUnsafe) {
		status = http.StatusBadRequest
	} else if err != nil {
		status = http.StatusInternalServerError
	}
	switch {
	case err != nil:
		answer.Error = forUploads(err)
		s.Log("Refused an upload: " + answer.Error)
	case !strings.EqualFold(r.URL.Query().Get("log"), "false"):
		s.Log(fmt.Sprintf("Added %s to %s: %s; %s failed", answer.File, answer.Dataset, answer.Added, message.Count(answer.Failed, "line")))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(tabular.AppendJSON(nil, answer)) // the client has gone
}

// receive spools the file first, so that a slow client keeps no other writer waiting.
func (s *Server) receive(ctx context.Context, r *http.Request) (answer receipt, err error) {
	spool, err := atomicfile.Scratch()
	if err != nil {
		return answer, err
	}
	defer func() { _ = spool.Close() }()
	form, err := readForm(r, spool)
	if _, isLocal := errors.AsType[*os.PathError](err); isLocal {
		return answer, err
	} else if err != nil {
		return answer, badUpload{err}
	}
	answer.File = path.Base(strings.ReplaceAll(cmp.Or(form["file_name"], form["file_data"], "upload"), `\`, "/"))
	answer.Dataset = cmp.Or(form["dataset"], store.NameFor(answer.File))
	if store.CheckName(answer.Dataset) != nil { // myDIG's datasets may be any text
		answer.Dataset = store.NameFrom(answer.Dataset)
	}
	if err := store.CheckName(answer.Dataset); err != nil {
		return answer, badUpload{err}
	}
	content, err := s.unpacked(spool)
	if err != nil {
		return answer, badUpload{err}
	}
	options, err := optionsOf(form)
	if err != nil {
		return answer, badUpload{err}
	}
	to := store.Addition{Dataset: answer.Dataset, File: answer.File}
	if to.Policy, err = policyOf(form); err != nil {
		return answer, badUpload{err}
	}
	to.OnBadLine = func(err error) {
		answer.Failed++
		if answer.Failed <= mostBadLines {
			answer.BadLines = append(answer.BadLines, forUploads(errors.Unwrap(err)))
		}
	}
	left := s.maxUpload() // a workbook is compressed in its own way
	check := func(read record.Record, err error) error {
		left -= int64(store.Size(read))
		if left < 0 {
			return badUpload{&http.MaxBytesError{}}
		} else if err != nil {
			return badUpload{err}
		}
		return nil
	}
	answer.Added, err = ingest.Add(ctx, s.Store, content, ingest.File{Name: answer.File, To: to, Options: options, Check: check})
	if content.exceeded {
		err = &http.MaxBytesError{}
	} else if err == nil && answer.Documents() == 0 {
		err = badUpload{errors.New(answer.File + " has no documents")}
	}
	return answer, err
}

// optionsOf reads the fields that stand for the flags of wikitab add.
func optionsOf(form map[string]string) (options files.Options, err error) {
	options = files.Options{Type: form["file_type"], Encoding: form["encoding"], Sheet: form["sheet"]}
	if strings.EqualFold(options.Type, "gz") { // clients send the last ending of a name that they do not know
		options.Type = ""
	}
	options.HeaderRow, err = strconv.Atoi(cmp.Or(form["header_row"], "0"))
	if err != nil || options.HeaderRow < sheet.NoHeader {
		return options, fmt.Errorf("header_row is the header's line, from 1, or -1 if there is none; not %q", form["header_row"])
	}
	return options, nil
}

// policyOf removes less than wikitab add does, as clients send different files under one name.
func policyOf(form map[string]string) (store.Policy, error) {
	switch strings.ToLower(form["replace"]) {
	case "true":
		return store.Remove, nil
	case "false":
		return store.Keep, nil
	case "":
		if form["file_name"]+form["file_data"] == "" {
			return store.Keep, nil
		}
		return store.RemoveIfSameRows, nil
	}
	return 0, fmt.Errorf("replace is true or false; not %q", form["replace"])
}

// forUploads words an error with fields in place of those flags.
func forUploads(err error) string {
	return strings.NewReplacer(
		" --encoding ", " the form field encoding=", " --sheet ", " the form field sheet=",
		" --type ", " the form field file_type=", " --header-row", " the form field header_row",
		" --keep", " the form field replace=false",
	).Replace(err.Error())
}

// readForm copies file_data to spool, and gives the fields. That of file_data is the file's name.
func readForm(r *http.Request, spool io.Writer) (map[string]string, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, errors.New("send a multipart form with file_data, file_name, file_type and dataset")
	}
	form := map[string]string{}
	for {
		part, err := parts.NextPart()
		_, hasFile := form["file_data"]
		switch {
		case err == io.EOF && hasFile: //nolint:errorlint // a wrapped EOF is a form that was cut short
			return form, nil
		case err == io.EOF: //nolint:errorlint // as above
			return nil, errors.New("the form has no file_data")
		case err != nil:
			return nil, err
		}
		switch name := part.FormName(); name {
		case "file_data":
			if hasFile {
				return nil, errors.New("send one file at a time")
			}
			form[name] = part.FileName()
			_, err = io.Copy(spool, part)
		case "file_name", "file_type", "dataset", "encoding", "sheet", "header_row", "replace":
			var text []byte
			text, err = io.ReadAll(io.LimitReader(part, longestField+1))
			if len(text) > longestField {
				return nil, errors.New(name + " is too long")
			}
			form[name] = strings.TrimSpace(string(text))
		}
		if err != nil {
			return nil, err
		}
	}
}

// capped is content that fails once it is too long, and remembers that, whatever its reader makes of the error.
type capped struct {
	content  io.Reader
	left     int64
	exceeded bool
}

func (c *capped) Read(buf []byte) (int, error) {
	n, err := c.content.Read(buf)
	c.left -= int64(n)
	if c.left < 0 {
		c.exceeded = true
		return 0, &http.MaxBytesError{}
	}
	return n, err
}

func (s *Server) unpacked(file *os.File) (*capped, error) {
	content := bufio.NewReader(compress.OpenFile(file))
	if start, _ := content.Peek(signatureSize); compress.Detect(start) != compress.None {
		return nil, errors.New("the file is compressed twice")
	}
	return &capped{content: content, left: s.maxUpload()}, nil
}
