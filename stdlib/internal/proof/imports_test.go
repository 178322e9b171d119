// Package proof_test holds the checker apart from the solvers.
package proof_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheCheckerImportsNoSolver(t *testing.T) {
	t.Parallel()
	for folder, allowed := range map[string][]string{
		"checker": {"bytes", "crypto/sha256", "encoding/binary", "fmt", "iter", "math/bits", "regexp", "slices", "strconv", "strings"},
		"plain": {
			"context", "math", "math/bits", "slices", "strconv", "strings",
			"cgt/eval", "cgt/eval/budget", "cgt/eval/game", "cgt/eval/number", "cgt/eval/rules", "cgt/lang",
			"cgt/stdlib/internal/proof/checker", "cgt/stdlib/internal/shape/grid", "cgt/stdlib/internal/value/boards",
		},
	} {
		pkg, err := build.ImportDir(folder, 0)
		if err != nil || len(pkg.Imports) == 0 {
			t.Fatalf("%s has no imports, with the error %v", folder, err)
		}
		for _, imported := range pkg.Imports {
			if !slices.Contains(allowed, imported) {
				t.Errorf("%s imports %s", folder, imported)
			}
		}
	}
}

// The space that holds the interpreter's forms has the solvers too.
func TestTheRulesAskTheSpaceOnlyForMoves(t *testing.T) {
	t.Parallel()
	allowed := []string{"Summands", "Unfold", "Identity", "Neg", "Brief", "Games"}
	paths, _ := filepath.Glob("plain/*.go")
	asked := 0
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if method, ok := node.(*ast.SelectorExpr); ok && isSpace(method.X) {
				asked++
				if !slices.Contains(allowed, method.Sel.Name) {
					t.Errorf("%s asks the space for %s", path, method.Sel.Name)
				}
			}
			return true
		})
	}
	if asked == 0 {
		t.Error("found no use of the space")
	}
}

func isSpace(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name == "space"
	case *ast.CallExpr:
		method, ok := x.Fun.(*ast.SelectorExpr)
		return ok && method.Sel.Name == "Space"
	}
	return false
}
