package web

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/icholy/digest"
)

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
