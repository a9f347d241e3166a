package web

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

const maxCertificates = 16 << 20

// Transport trusts the authorities in a PEM file in place of the system's. With no file it is the usual one.
func Transport(caFile string) (http.RoundTripper, error) {
	usual := sharedClient().Transport
	transport, canChange := usual.(*http.Transport)
	if caFile == "" || !canChange {
		return usual, nil
	}
	certificates, err := buffer.ReadFile(caFile, nil, maxCertificates)
	if err != nil {
		return nil, err
	}
	authorities := x509.NewCertPool()
	if !authorities.AppendCertsFromPEM(certificates) {
		return nil, fmt.Errorf("%s holds no certificate in PEM form", caFile)
	}
	transport = transport.Clone()
	transport.TLSClientConfig = &tls.Config{RootCAs: authorities, MinVersion: tls.VersionTLS12}
	return transport, nil
}

// sharedClient keeps a connection for each worker; net/http's default keeps two a host.
var sharedClient = sync.OnceValue(func() *http.Client {
	transport, ok := http.DefaultTransport.(*http.Transport)
	if !ok {
		return http.DefaultClient
	}
	transport = transport.Clone()
	transport.MaxIdleConnsPerHost = 16
	return &http.Client{Transport: transport}
})

// minProgress is how many bytes of a body must arrive within each Policy.Stall.
const minProgress = 1 << 10

// stallWatch restarts a timer whenever enough of a body has arrived, so a trickle lets it fire.
type stallWatch struct {
	body    io.Reader
	timer   *time.Timer
	period  time.Duration
	arrived int // since the timer was started
}

func (w *stallWatch) Read(p []byte) (int, error) {
	n, err := w.body.Read(p)
	w.arrived += n
	if w.arrived >= minProgress {
		w.arrived = 0
		w.timer.Reset(w.period)
	}
	return n, err
}
