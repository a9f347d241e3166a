package server

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"github.com/wikitab/wikitab/internal/glossary"
)

const mostListedTerms = 500

func (s *Server) datasets(r *http.Request) (any, error) { return s.Library.Datasets(r.Context()) }

func (s *Server) fields(r *http.Request) (any, error) {
	if err := s.indexOutputs(r); err != nil {
		return nil, err
	}
	return s.Library.Fields(r.Context())
}

type glossaryView struct {
	Name, Problem string
	Count         int
	Terms         []glossary.Term // the first
}

// glossaries follows no link out of the folder.
func (s *Server) glossaries(*http.Request) (any, error) {
	var views []glossaryView
	folder, err := os.OpenRoot(s.Glossaries)
	if errors.Is(err, fs.ErrNotExist) {
		return views, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	files, err := fs.ReadDir(folder.FS(), ".")
	for _, file := range files {
		if file.IsDir() || strings.HasPrefix(file.Name(), ".") {
			continue
		}
		v := glossaryView{Name: file.Name()}
		data, err := folder.ReadFile(v.Name)
		if err == nil {
			v.Terms, err = glossary.Read(v.Name, data)
		}
		if err != nil {
			v.Problem = err.Error()
		}
		v.Count, v.Terms = len(v.Terms), v.Terms[:min(len(v.Terms), mostListedTerms)]
		views = append(views, v)
	}
	return views, err
}
