package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestNoIfOrSwitchHidesAnAction(t *testing.T) {
	files := token.NewFileSet()
	parsed := 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != "../.." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		parsed++
		for node := range ast.Preorder(file) {
			if hidesAction(node) {
				t.Errorf("%s: give what stands before the semicolon a line of its own", files.Position(node.Pos()))
			}
		}
		return nil
	})
	if err != nil || parsed == 0 {
		t.Fatalf("parsed %d files: %v", parsed, err)
	}
}

func TestWhatCountsAsHidden(t *testing.T) {
	for statement, want := range map[string]bool{
		"if v, ok := m[k]; ok {}":           false,
		"if x.y, err = f(); err != nil {}":  false,
		"switch n := f(); {}":               false,
		"if x.Close(); done {}":             true,
		"if n++; n > 1 {}":                  true,
		"if n += 2; n > 1 {}":               true,
		"if a = f(); b {}":                  true,
		"if a, b = f(), g(); a == nil {}":   true,
		"switch depth = f(); word {}":       true,
		"if ok {} else if a = f(); b {}":    true,
		"if err = f(); err != nil && ok {}": true,
	} {
		function, err := parser.ParseExpr("func() { " + statement + " }")
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.ContainsFunc(slices.Collect(ast.Preorder(function)), hidesAction); got != want {
			t.Errorf("%s: got %t", statement, got)
		}
	}
}

func hidesAction(node ast.Node) bool {
	switch s := node.(type) {
	case *ast.IfStmt:
		return isAction(s.Init) && !checksResult(s)
	case *ast.SwitchStmt:
		return isAction(s.Init)
	case *ast.TypeSwitchStmt:
		return isAction(s.Init)
	}
	return false
}

// isAction is true of any statement but a declaration.
func isAction(init ast.Stmt) bool {
	assign, isAssign := init.(*ast.AssignStmt)
	return init != nil && (!isAssign || assign.Tok != token.DEFINE)
}

// checksResult is true of `if x, err = f(); err != nil`, whose condition tests only what was just assigned.
func checksResult(s *ast.IfStmt) bool {
	assign, isAssign := s.Init.(*ast.AssignStmt)
	return isAssign && assign.Tok == token.ASSIGN && len(assign.Rhs) == 1 && testsOnly(s.Cond, assign.Lhs)
}

func testsOnly(condition ast.Expr, assigned []ast.Expr) bool {
	switch e := ast.Unparen(condition).(type) {
	case *ast.BasicLit:
		return true
	case *ast.UnaryExpr:
		return testsOnly(e.X, assigned)
	case *ast.BinaryExpr:
		return testsOnly(e.X, assigned) && testsOnly(e.Y, assigned)
	default:
		text := types.ExprString(e)
		return text == "nil" || slices.ContainsFunc(assigned, func(left ast.Expr) bool { return types.ExprString(left) == text })
	}
}
