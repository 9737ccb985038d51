// Command inliner writes the machine's fast path, as one function, from its definitions:
//
//	inliner DIR
//
// In Go's wasm no variable stays in a register across a call, so the interpreter's loop must call
// nothing, and Go will not inline so much by itself. The definitions are the methods of the type
// fastPath, and the methods of Machine that they call. Starting from fastPath.start,
//
//   - a field of fastPath becomes a local variable;
//   - a method whose body is one return becomes that expression;
//   - any other is pasted in where it is a whole statement, or the whole right side of an
//     assignment. It may return only at its end;
//   - a method that gives an outcome is called only as "return f.method(…)". If that happens in
//     several places it is written once, and they jump to it;
//   - "return goOn" jumps to fastPath.step;
//   - where fastPath has a method uncheckedName, it stands in for the method Name or name.
//
// It reads no types. Methods of other types, and functions of one statement, are left for Go to inline.
package main

import (
	"log"
	"os"
	"path/filepath"
)

const outputName = "fastpath_gen.go"

func main() {
	log.SetFlags(0)
	log.SetPrefix("inliner: ")
	if len(os.Args) != 2 {
		log.Fatal("usage: inliner DIR")
	}
	source, err := generate(os.Args[1])
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[1], outputName), source, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
