package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func run(t *testing.T, command ...string) string {
	t.Helper()
	process := exec.Command(command[0], command[1:]...)
	if strings.HasSuffix(command[0], "wasm_exec") {
		process.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's wasm has 8 KB for its environment
	}
	output, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestRewrittenProgramPrintsTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "torture.wasm")
	run(t, "../go-wasm.sh", "build", "-o", path, "./testdata/torture")
	node := filepath.Join(run(t, "go", "env", "GOROOT"), "lib/wasm/go_js_wasm_exec")
	stock := filepath.Join(t.TempDir(), "stock.wasm")
	run(t, "env", "GOOS=js", "GOARCH=wasm", "go", "build", "-trimpath", "-o", stock, "./testdata/torture")
	want := run(t, node, stock)

	binary, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	module := readModule(binary)
	if tables := countJumpTables(module); tables == 0 {
		t.Error("no switch became a table")
	}
	module.rewrite()
	if err := os.WriteFile(path, module.bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := run(t, node, path); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}

	concurrent := exec.Command(node, path)
	concurrent.Env = []string{"PATH=" + os.Getenv("PATH"), "GODEBUG=gcstoptheworld=0"}
	if output, err := concurrent.CombinedOutput(); err == nil || !strings.Contains(string(output), "no write barriers") {
		t.Errorf("it ran without write barriers beside a concurrent collector: %v\n%.300s", err, output)
	}
}

func countJumpTables(m *module) (count int) {
	symbols := readSymbols(m.memory)
	for i, body := range m.bodies {
		if f := readFunction(body, symbols.functions[firstFunctionNumber+int64(i)], m.names); f != nil {
			f.makeJumpTables()
			if slices.ContainsFunc(f.segments, func(s *segment) bool { return endsWith(s.code, opJumpTable) }) {
				count++
			}
		}
	}
	return count
}

func TestSignedNumbersRoundTrip(t *testing.T) {
	for _, value := range []int64{0, 63, 64, -64, -65, 1 << 32, 1<<63 - 1, -1 << 63} {
		r := reader(appendSigned(nil, value))
		if got := r.signed(); got != value || len(r) != 0 {
			t.Errorf("%d came back as %d", value, got)
		}
	}
}
