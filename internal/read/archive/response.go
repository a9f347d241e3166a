package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http/httputil"
	"net/textproto"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

var errResponse = errors.New("its HTTP response is damaged")

// response is an HTTP response as a crawler stored it. Some crawlers decode the body and keep the headers that
// speak of its encoding, which is why http.ReadResponse will not do.
type response struct {
	status int
	header textproto.MIMEHeader
	body   []byte
}

// parseResponse passes over a header line that makes no sense, as a browser does.
func parseResponse(block []byte) (reply response, err error) {
	first, rest, _ := bytes.Cut(block, []byte("\n"))
	_, status, _ := strings.Cut(string(first), " ")
	if reply.status, err = strconv.Atoi(status[:min(len(status), 3)]); err != nil {
		return reply, errResponse
	}
	reply.header = textproto.MIMEHeader{}
	for line := range bytes.Lines(rest) {
		rest = rest[len(line):]
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			reply.body = rest
			return reply, nil
		}
		if len(block)-len(rest) > maxHeader {
			return reply, errLongHeader
		}
		if name, value, ok := strings.Cut(string(line), ":"); ok {
			reply.header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
		}
	}
	return reply, errResponse
}

func (r response) isHTML() bool {
	kind := strings.ToLower(r.header.Get("Content-Type"))
	return kind == "" || strings.HasPrefix(kind, "text/html") || strings.HasPrefix(kind, "application/xhtml")
}

// html gives the body in UTF-8, in buf's storage.
func (r response) html(buf []byte) ([]byte, error) {
	content, err := r.content()
	if err == nil {
		buf, err = buffer.ReadAll(content, buf, int64(len(r.body)), wiki.MaxPageSize)
	}
	if buffer.IsTooLarge(err) || errors.Is(err, compress.ErrWindow) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w (%s)", errResponse, err.Error())
	}
	return wikihtml.ToUTF8(buf, r.header.Get("Content-Type"))
}

func (r response) content() (io.Reader, error) {
	body := r.body
	if r.isChunked() {
		var err error
		if body, err = io.ReadAll(httputil.NewChunkedReader(bytes.NewReader(body))); err != nil {
			return nil, err
		}
	}
	in := bytes.NewReader(body)
	if codec := compress.Detect(body); codec != compress.None {
		return compress.Open(in, codec, compress.Point{}), nil
	}
	switch encoding := strings.ToLower(r.header.Get("Content-Encoding")); {
	case bytes.HasPrefix(bytes.TrimLeft(body, blank), []byte("<")):
	case encoding == "br":
		return brotli.NewReader(in), nil
	case encoding == "deflate" && len(body) > 0 && body[0]&0xF == 8:
		return zlib.NewReader(in)
	case encoding == "deflate": // some servers leave the zlib wrapper out
		return flate.NewReader(in), nil
	}
	return in, nil
}

func (r response) isChunked() bool {
	end := bytes.IndexAny(r.body, ";\r\n")
	_, err := strconv.ParseUint(string(bytes.TrimSpace(r.body[:max(end, 0)])), 16, 63)
	return err == nil && strings.EqualFold(r.header.Get("Transfer-Encoding"), "chunked")
}
