package syntax

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSkimmingThePreludeLosesNothing(t *testing.T) {
	paths, _ := filepath.Glob("../core/prelude/*.rb")
	skipped := 0
	for _, path := range append(paths, "../object/prelude.rb") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want := Print(mustParse(t, string(source)).Body)
		file, fault := Skim(string(source))
		if fault != nil {
			t.Fatalf("%s: %v", path, fault)
		}
		Walk(file.Body, func(node Node) bool {
			def, isDef := node.(*Def)
			if isDef && def.Body == nil {
				*def = *def.Complete(file)
				skipped++
			}
			return !isDef
		})
		if Print(file.Body) != want {
			t.Errorf("%s reads differently when skimmed: check how its methods are indented", path)
		}
	}
	if skipped < 500 {
		t.Errorf("only %d methods were skimmed", skipped)
	}
}
