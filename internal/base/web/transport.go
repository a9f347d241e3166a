package web

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/icholy/digest"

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

// onProgress calls restart whenever enough of a body has arrived, so a trickle lets a timer fire.
func onProgress(body io.Reader, restart func()) io.Reader {
	arrived := 0
	return buffer.Watch(body, func(piece []byte) error {
		arrived += len(piece)
		if arrived >= minProgress {
			arrived = 0
			restart()
		}
		return nil
	})
}

// WithLogin makes a client that answers a server's challenge, Digest if that is offered and else Basic.
// It answers any server, so its requests must not follow redirects.
func WithLogin(plain http.RoundTripper, user, password string) *http.Client {
	return &http.Client{Transport: &login{plain: plain, digest: &digest.Transport{Username: user, Password: password, Transport: plain}}}
}

type login struct {
	plain      http.RoundTripper
	digest     *digest.Transport
	wantsBasic atomic.Bool
}

func (l *login) RoundTrip(request *http.Request) (*http.Response, error) {
	if !l.wantsBasic.Load() {
		response, err := l.digest.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusUnauthorized {
			return response, err
		}
		_ = response.Body.Close()
		response.Body, response.ContentLength = http.NoBody, 0 // the library may have closed it
		if !offers(response, "basic") || offers(response, "digest") {
			return response, nil
		}
		l.wantsBasic.Store(true)
	}
	again := request.Clone(request.Context())
	if request.GetBody != nil {
		var err error
		if again.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
	again.SetBasicAuth(l.digest.Username, l.digest.Password)
	return l.plain.RoundTrip(again)
}

func offers(response *http.Response, scheme string) bool {
	return slices.ContainsFunc(response.Header.Values("WWW-Authenticate"), func(challenge string) bool {
		return strings.HasPrefix(strings.ToLower(challenge), scheme)
	})
}
