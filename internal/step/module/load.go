package module

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"maps"
	"path"
	"slices"
	"strings"

	"go.starlark.net/lib/json"
	"go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/value"
)

// revision goes into every version. Raise it when the same module gives another result.
const revision = "1"

// The step limit ends a loop or a recursion that does not, so the dialect can allow both.
var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// loader runs the top level of a module, and of the files that it loads.
type loader struct {
	memory      *memoryWatch
	project     string
	module      *Module
	digest      hash.Hash
	predeclared starlark.StringDict
	loaded      map[string]starlark.StringDict // nil for a file that is still loading
	done        bool                           // the version is settled, so nothing more may be read
}

func load(project, name string, env Env) (m *Module, err error) {
	defer catch(&err)
	m = &Module{env: env, locale: value.LocaleOf(env.Language), types: map[string]field.Type{}}
	l := &loader{project: project, module: m, digest: sha256.New(), loaded: map[string]starlark.StringDict{}}
	l.predeclared = starlark.StringDict{
		"json": json.Module, "math": math.Module, "Strategy": strategies(), loopMark: starlark.True,
		"struct": starlark.NewBuiltin("struct", starlarkstruct.Make), "range": starlark.NewBuiltin("range", boundedRange),
	}
	l.declareExtractors()

	for _, declared := range env.Fields {
		m.types[declared.Name] = declared.Type
	}
	l.dependOn(revision, env.Language)
	for _, declared := range slices.Sorted(maps.Keys(m.types)) {
		l.dependOn(declared, string(m.types[declared]))
	}

	thread, memory := newThread()
	defer memory.stop()
	thread.Load, l.memory = l.exec, memory
	globals, err := l.exec(thread, name)
	if err != nil {
		return nil, explain(err)
	}
	l.done = true
	m.version = hex.EncodeToString(l.digest.Sum(nil)[:16])
	return m, m.findFunctions(path.Join(modulesFolder, name), globals)
}

// dependOn makes texts a part of the module's version.
func (l *loader) dependOn(texts ...string) {
	for _, text := range texts {
		l.digest.Write(fmt.Appendf(nil, "%d:%s", len(text), text))
	}
}

func (l *loader) read(folder, name string) ([]byte, error) {
	data, err := folderOf(l.project, folder).read(name)
	if err != nil {
		return nil, err
	}
	if folder == GlossariesFolder {
		l.memory.limit += glossaryGrowth * int64(len(data))
	}
	file := path.Join(folder, name)
	l.module.files = append(l.module.files, file)
	l.dependOn(file, string(data))
	return bytes.TrimPrefix(data, []byte("\uFEFF")), nil
}

func (l *loader) exec(thread *starlark.Thread, name string) (starlark.StringDict, error) {
	if !strings.HasSuffix(name, ending) {
		return nil, fmt.Errorf("only %s files in %s/ can be loaded; json, math, struct and the extractors need no load",
			ending, modulesFolder)
	}
	file := path.Join(modulesFolder, name)
	if globals, seen := l.loaded[file]; seen && globals == nil {
		return nil, fmt.Errorf("%s loads itself, directly or through other files", file)
	} else if seen {
		return globals, nil
	}
	source, err := l.read(modulesFolder, name)
	if err != nil {
		return nil, err
	}
	program, err := compile(file, source, l.predeclared)
	if err != nil {
		known := slices.DeleteFunc(l.predeclared.Keys(), func(name string) bool { return name == loopMark })
		return nil, withHint(err, string(source), known)
	}
	l.loaded[file] = nil
	globals, err := program.Init(thread, l.predeclared)
	globals.Freeze()
	l.loaded[file] = globals
	return globals, err
}

func (m *Module) findFunctions(file string, globals starlark.StringDict) (err error) {
	if m.selector, err = function(file, globals, "document_selector"); err != nil {
		return err
	}
	if m.process, err = function(file, globals, "process_document"); err != nil || m.process != nil {
		return err
	}
	return fmt.Errorf("%s:1:1: a module needs \"def process_document(doc):\" at its top level%s",
		file, message.Choices("process_document", globals.Keys()))
}

// function gives nil if nothing has the name.
func function(file string, globals starlark.StringDict, name string) (*starlark.Function, error) {
	fn, ok := globals[name].(*starlark.Function)
	switch {
	case !globals.Has(name):
		return nil, nil
	case !ok:
		return nil, fmt.Errorf("%s:1:1: %s must be a function, and is a %s", file, name, globals[name].Type())
	case fn.NumParams() != 1:
		return nil, fmt.Errorf("%s: write \"def %s(doc):\", with one parameter and no self", fn.Position(), name)
	}
	return fn, nil
}

// loopMark is a predeclared name for True. It is a keyword, so no module can use or hide it.
const loopMark = "while"

// compile makes a program in which each loop reads loopMark. Starlark knows the places only of what can fail, such as
// reading a name, so the step limit would otherwise meet "while True" at some earlier line.
func compile(file string, source []byte, predeclared starlark.StringDict) (*starlark.Program, error) {
	tree, err := dialect.Parse(file, source, 0)
	if err != nil {
		return nil, err
	}
	mark := func(at syntax.Position) syntax.Expr { return &syntax.Ident{NamePos: at, Name: loopMark} }
	marked := func(at syntax.Position, body []syntax.Stmt) []syntax.Stmt {
		return slices.Insert(body, 0, syntax.Stmt(&syntax.ExprStmt{X: mark(at)}))
	}
	var markLoops func([]syntax.Stmt)
	markLoops = func(statements []syntax.Stmt) {
		for _, statement := range statements {
			switch s := statement.(type) {
			case *syntax.WhileStmt:
				s.Cond = &syntax.BinaryExpr{X: mark(s.While), OpPos: s.While, Op: syntax.AND, Y: s.Cond}
				s.Body = marked(s.While, s.Body)
				markLoops(s.Body)
			case *syntax.ForStmt:
				s.Body = marked(s.For, s.Body)
				markLoops(s.Body)
			case *syntax.IfStmt:
				markLoops(s.True)
				markLoops(s.False)
			case *syntax.DefStmt:
				markLoops(s.Body)
			}
		}
	}
	markLoops(tree.Stmts)
	return starlark.FileProgram(tree, predeclared.Has)
}
