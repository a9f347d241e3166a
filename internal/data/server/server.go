// Package server is the search page, and the endpoint for uploads that myDIG's clients expect.
package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/wikitab/wikitab/internal/data/store"
)

// PasswordVariable is the environment variable that holds the password.
const PasswordVariable = "WIKITAB_PASSWORD"

// DefaultMaxUpload is the most bytes that an upload may have, packed or unpacked.
const DefaultMaxUpload = 1 << 30

// Server serves one store.
type Server struct {
	Store      *store.Store
	Refresh    func(context.Context) error // brings the index up to date with outputs and settings, before a search
	Glossaries string                      // the folder
	Password   string                      // "" refuses uploads
	Public     bool                        // other machines can reach it, so everything needs the password
	Hosts      []string                    // further names that it goes by
	MaxUpload  int64                       // 0 is DefaultMaxUpload
	Log        func(message string)
}

// Handler answers requests.
func (s *Server) Handler() http.Handler {
	pages := http.NewServeMux()
	pages.Handle("GET /{$}", s.page("search", s.search))
	pages.Handle("GET /document", s.page("document", s.document))
	pages.Handle("GET /resource", s.page("resource", s.resource))
	pages.HandleFunc("GET /hits.csv", s.download)
	pages.Handle("GET /datasets", s.page("datasets", s.datasets))
	pages.Handle("GET /fields", s.page("fields", s.fields))
	pages.Handle("GET /glossaries", s.page("glossaries", s.glossaries))
	pages.HandleFunc("GET /style.css", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, assets, "style.css") })
	pages.HandleFunc("POST /mydig/projects/{project}/data", s.upload)
	pages.Handle("GET /", s.page("problem", unknownPage))
	return s.guard(pages)
}

func (s *Server) maxUpload() int64 { return cmp.Or(s.MaxUpload, DefaultMaxUpload) }

// Serve answers on a listener until the context ends. Requests under way then get a few seconds.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s.Handler(), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 10 * time.Minute, IdleTimeout: time.Minute,
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
