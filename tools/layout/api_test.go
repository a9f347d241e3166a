package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// A program outside the module cannot name an internal type, so the public packages offer each that they use as an alias.
func TestExportedNamesUseNoInternalType(t *testing.T) {
	for _, name := range []string{"explorer", "extractor", "ontology", "settings", "tui"} {
		paths, _ := filepath.Glob(filepath.Join("../..", name, "*.go"))
		if len(paths) == 0 {
			t.Fatalf("there is no package %s", name)
		}
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				checkExports(t, path)
			}
		}
	}
}

func checkExports(t *testing.T, name string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	isInternal := map[string]bool{}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		local := path.Base(imported)
		if spec.Name != nil {
			local = spec.Name.Name
		}
		isInternal[local] = strings.Contains(imported, "/internal/")
	}
	ast.FileExports(file)
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil || ast.IsExported(receiverName(n.Recv.List[0].Type)) {
				ast.Inspect(n.Type, visit)
			}
			return false
		case *ast.ValueSpec: // a value may come from anywhere
			if n.Type != nil {
				ast.Inspect(n.Type, visit)
			}
			return false
		case *ast.TypeSpec:
			return !n.Assign.IsValid()
		case *ast.SelectorExpr:
			if from, ok := n.X.(*ast.Ident); ok && isInternal[from.Name] {
				t.Errorf("%s: %s.%s needs a public alias", files.Position(n.Pos()), from.Name, n.Sel.Name)
			}
		}
		return true
	}
	ast.Inspect(file, visit)
}

func receiverName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}
