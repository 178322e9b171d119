package eval_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// exportsOf returns the names that the package in a folder declares.
func exportsOf(t *testing.T, folder string) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	files, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				names[node.Name.Name] = names[node.Name.Name] || node.Recv == nil
				return false
			case *ast.TypeSpec:
				names[node.Name.Name] = true
			case *ast.ValueSpec:
				for _, name := range node.Names {
					names[name.Name] = true
				}
			}
			return true
		})
	}
	return names
}

func TestThePromisedNamesExistAndSufficeForTheExamples(t *testing.T) {
	t.Parallel()
	read := func(name string) string {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	page, promised := read("../docs/go.md"), map[string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| `cgt/(.*?)` \\|(.*)").FindAllStringSubmatch(page, -1) {
		exports := exportsOf(t, "../"+row[1])
		for _, name := range regexp.MustCompile(`\w+`).FindAllString(row[2], -1) {
			promised[path.Base(row[1])+"."+name] = true
			if !exports[name] {
				t.Errorf("%s has no %s", row[1], name)
			}
		}
	}
	shown := page + read("example_test.go") + read("game/example_test.go") + read("rules/example_test.go")
	for _, name := range regexp.MustCompile(`\b(eval|stdlib|lang|budget|number|game|rules|display)\.[A-Z]\w*`).FindAllString(shown, -1) {
		if !promised[name] {
			t.Errorf("%s is shown, but not promised", name)
		}
	}
}
