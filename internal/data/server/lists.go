package server

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/text/glossary"
)

const mostListedTerms = 500

func (s *Server) datasets(r *http.Request) (any, error) { return s.Store.Datasets(r.Context()) }

func (s *Server) fields(r *http.Request) (any, error) {
	if err := s.Refresh(r.Context()); err != nil {
		return nil, err
	}
	return s.Store.Fields(r.Context())
}

type glossaryView struct {
	Name, Problem string
	Count         int
	Terms         []glossary.Term // the first
}

func readGlossary(folder *os.Root, name string) ([]glossary.Term, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, glossary.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return glossary.Read(name, data)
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
		terms, err := readGlossary(folder, v.Name)
		if err != nil {
			v.Problem = err.Error()
		}
		v.Count, v.Terms = len(terms), slices.Clone(terms[:min(len(terms), mostListedTerms)])
		views = append(views, v)
	}
	return views, err
}
