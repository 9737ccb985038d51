package lang_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayNameALanguage lists the packages of the engine, besides the languages' own, that may import one.
var mayNameALanguage = []string{"engine", "engine/enginetest"}

func isNeutral(folder string) bool {
	return !strings.HasPrefix(folder, "engine/lang/") && !slices.Contains(mayNameALanguage, folder)
}

// Since neutral packages import only neutral ones, none reaches a language through another.
func TestOnlyTheDoorImportsALanguage(t *testing.T) {
	root, checked := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(root, "engine", func(name string, _ fs.DirEntry, err error) error {
		folder := path.Dir(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || !isNeutral(folder) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		checked[folder] = true
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if ours, ok := strings.CutPrefix(imported, "ambler/"); ok && (!strings.HasPrefix(ours, "engine") || !isNeutral(ours)) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || !checked["engine/observe"] {
		t.Fatalf("checked only %v: %v", checked, err)
	}
}
