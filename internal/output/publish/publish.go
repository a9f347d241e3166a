// Package publish sends RDF, or records of facts, to stores. Each kind of sink has a file.
package publish

import (
	"context"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// batchBytes is about how much one request carries.
const batchBytes = 2 << 20

// Options say how a run behaves. Each may be left out.
type Options struct {
	UserAgent string
	Policy    web.Policy
	Progress  func(Progress)
	Notify    func(string) // hears of waits, and of what else the user should know
	Dir       string       // the working folder, which holds the notes on what was published
	// AllowPartial lets the output of a trial, or of a run in which documents failed, replace what a sink holds.
	AllowPartial bool
	// Force does so too, and takes over a name under which another job has published.
	Force bool
	// IsFlag tells whether an option of the sinks comes from the command line, and not from a settings file.
	IsFlag func(option string) bool
}

// Progress says how far a stage is. One of unknown length has no total.
type Progress struct {
	Doing       string
	Done, Total int
}

// Share is how much is done, from 0 to 1.
func (p Progress) Share() float64 {
	if p.Total == 0 {
		return 0
	}
	return float64(p.Done) / float64(p.Total)
}

func (p Progress) String() string {
	switch {
	case p.Total > 0:
		return p.Doing + ": " + message.Number(p.Done) + " of " + message.Number(p.Total)
	case p.Done > 0:
		return p.Doing + ": " + message.Number(p.Done)
	}
	return p.Doing
}

func (o Options) progress(doing string, done, total int) {
	if o.Progress != nil {
		o.Progress(Progress{doing, done, total})
	}
}

func (o Options) notify(message string) {
	if o.Notify != nil {
		o.Notify(message)
	}
}

// job is the publishing of one input to one sink.
type job struct {
	sink.Sink
	Options
	input    *Input
	password string
}

// To publishes the input, and says what the sink then holds.
func (in *Input) To(ctx context.Context, target sink.Sink) (summary string, err error) {
	if err := in.Suits(target); err != nil {
		return "", err
	}
	j, err := newJob(target, in.options)
	if err != nil {
		return "", err
	}
	j.input = in
	if err := j.checkExtent(); err != nil {
		return "", err
	}
	switch target.Kind {
	case sink.SPARQL:
		summary, err = j.toSPARQL(ctx)
	case sink.VirtuosoFiles:
		summary, err = j.toVirtuosoFiles(ctx)
	case sink.Mongo:
		summary, err = j.toMongo(ctx)
	case sink.Neo4j:
		summary, err = j.toNeo4j(ctx)
	case sink.Neo4jCSV:
		summary, err = j.toNeo4jCSV(ctx)
	case sink.Elasticsearch, sink.OpenSearch:
		summary, err = j.toSearch(ctx)
	}
	if err == nil {
		j.noteExtent()
	}
	return summary, j.explain(ctx, err)
}

func newJob(target sink.Sink, options Options) (*job, error) {
	password, err := target.Password()
	j := &job{Sink: target, Options: options, password: password}
	j.Notify = func(message string) { options.notify(j.withoutSecrets(message)) }
	return j, err
}

func (j *job) explain(ctx context.Context, err error) error {
	if err == nil {
		return nil
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	message := err.Error()
	if advice := j.advice(err); advice != "" {
		message += "; " + advice
	}
	return errors.New(j.withoutSecrets(message))
}

// advice says what usually mends an error, or gives "".
func (j *job) advice(err error) string {
	if _, isUntrusted := errors.AsType[x509.UnknownAuthorityError](err); isUntrusted && j.Kind != sink.Mongo {
		return "name the certificate of the server's own authority with --ca-file, such as Elasticsearch's http_ca.crt"
	}
	if errors.Is(err, io.EOF) && j.Kind == sink.Elasticsearch && strings.HasPrefix(j.Address, "http:") {
		return "Elasticsearch starts with TLS, so try https:// and --ca-file"
	}
	refusal, isRefusal := errors.AsType[*web.StatusError](err)
	if !isRefusal {
		return ""
	}
	switch refusal.Status {
	case http.StatusUnauthorized, http.StatusForbidden:
		return j.LoginAdvice()
	case http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusUnsupportedMediaType:
		if j.Kind == sink.SPARQL {
			return "the address must be that of the Graph Store service: Oxigraph's ends in /store, Fuseki's in /data"
		}
	}
	return ""
}

// withoutSecrets guards against an error that repeats a login, or an address with a key in its query.
func (j *job) withoutSecrets(message string) string {
	_, token := j.Token()
	for _, secret := range []string{j.basicLogin(), j.password, token} {
		if secret != "" {
			message = strings.ReplaceAll(message, secret, "***")
		}
	}
	return web.HideSecrets(message)
}

func (j *job) basicLogin() string {
	if j.User == "" {
		return ""
	}
	return base64.StdEncoding.EncodeToString([]byte(j.User + ":" + j.password))
}

// digest is a name of fixed length for some texts.
func digest(texts ...string) string {
	joined := make([]byte, 0, 512) // enough for most to stay on the stack
	for _, text := range texts {
		joined = append(append(strconv.AppendInt(joined, int64(len(text)), 10), ':'), text...)
	}
	sum := sha256.Sum256(joined)
	return hex.EncodeToString(sum[:16])
}

// checkCount compares what a store holds afterwards with what it was sent.
func checkCount(place, noun string, found, least, most int) error {
	nearest := min(max(found, least), most)
	if found == nearest {
		return nil
	}
	return fmt.Errorf("%s holds %s where %s should be; publish again", place, message.Count(found, noun), message.Number(nearest))
}
