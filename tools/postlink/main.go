// Command postlink makes a Go wasm binary faster and smaller:
//
//	postlink IN.wasm OUT.wasm
//	postlink -knows-go          succeeds only if it was built by the release of Go that it knows
//
// Go's wasm backend cuts a function into segments and makes every jump the same way: store the
// target's number in the local PC_B, go back to one loop at the top, and look the number up in one
// br_table. That lets a goroutine resume anywhere, but the browser's compiler then sees no loops and
// no branches, only an indirect jump that every variable is live across.
//
// Postlink reads the segments back as a graph (graph.go), turns the trees of comparisons that Go makes
// of a switch into jump tables (switches.go), shortens what is long-winded (tidy.go), finds the loops
// (nest.go), and writes blocks, loops and direct branches (emit.go). PC_B is looked up only on the way to
// a place where a goroutine can really resume, which is after a call. Those places are numbered afresh,
// and the runtime's tables with them.
//
// It also drops what only serves to describe a bug: the tables for stack traces (symbols.go), the
// details of an index out of range (faults.go) and the runtime's dumps (unused.go). So debug a panic natively.
//
// IN must have its name section, which OUT does not keep.
package main

import (
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
)

// knownRelease is the Go whose code generator and runtime this was checked against.
const knownRelease = "go1.26"

func main() {
	log.SetFlags(0)
	log.SetPrefix("postlink: ")
	knowsGo := strings.HasPrefix(runtime.Version(), knownRelease)
	if len(os.Args) == 2 && os.Args[1] == "-knows-go" {
		if !knowsGo {
			os.Exit(1)
		}
		return
	}
	if len(os.Args) != 3 {
		log.Fatal("usage: postlink IN.wasm OUT.wasm")
	}
	binary, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	module := readModule(binary)
	if knowsGo {
		module.rewrite()
	} else {
		log.Printf("%s is not %s, so the binary stays as Go made it: right, but slower and larger", runtime.Version(), knownRelease)
	}
	if err := os.WriteFile(os.Args[2], module.bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func (m *module) rewrite() {
	sigpanic := m.indexOf("runtime.sigpanic")
	symbols := readSymbols(m.memory)
	m.dropUnused(symbols.from, symbols.to)
	for i, body := range m.bodies {
		number := firstFunctionNumber + int64(i)
		if slices.Equal(body, trap) {
			symbols.functions[number].forget()
		} else if f := readFunction(body, symbols.functions[number], m.names); f != nil {
			f.shareFaults(sigpanic)
			f.makeJumpTables()
			f.tidy()
			m.bodies[i], symbols.oldPCs[number] = f.emit()
		}
	}
	symbols.rewrite()
	run := m.indexOf("wasm_export_run") - m.imports()
	m.bodies[run] = generatingFirst(m.bodies[run], m.memory, symbols.makeUniform())
}
