// Package enginetest holds what the tests of several packages need to get a program going.
package enginetest

import (
	"sync"
	"testing"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
)

var library = sync.OnceValues(core.NewLibrary)

// Load gives Ruby's library, which is made once, and a program that must parse.
func Load(t testing.TB, source string) (*machine.Library, *compile.Program) {
	t.Helper()
	made, err := library()
	if err != nil {
		t.Fatal(err)
	}
	file, fault := syntax.Parse(source)
	if fault != nil {
		t.Fatalf("%v, on line %d of\n%.2000s", fault, code.NewPositions(source).Line(fault.Start), source)
	}
	return made, compile.Compile(file)
}

// Start gives a machine that is about to run a program.
func Start(t testing.TB, source string, options machine.Options) *machine.Machine {
	t.Helper()
	made, program := Load(t, source)
	return made.Start(program, options)
}

// A Job is long work with an outcome.
type Job[T any] interface {
	Advance(work int) (done bool)
	Value() T
}

// Finish does a job, in slices small enough that most are cut somewhere.
func Finish[T any](job Job[T]) T {
	for !job.Advance(5000) {
		continue
	}
	return job.Value()
}
