package module

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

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
