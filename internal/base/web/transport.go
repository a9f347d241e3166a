package web

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
)

const maxCertificates = 16 << 20

// Transport trusts the authorities in a PEM file in place of the system's. With no file it is the usual one.
func Transport(caFile string) (http.RoundTripper, error) {
	usual := sharedClient().Transport
	transport, canChange := usual.(*http.Transport)
	if caFile == "" || !canChange {
		return usual, nil
	}
	file, err := os.Open(caFile)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	certificates, err := io.ReadAll(io.LimitReader(file, maxCertificates))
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
