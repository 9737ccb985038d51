// Package enginetest holds what the tests of several packages need to get a program going.
package enginetest

import (
	"testing"

	"ambler/engine/lang"
	"ambler/engine/lang/ruby"
	"ambler/engine/machine"
)

var language = ruby.New()

// Load gives a Ruby program, which must parse. The library is made once.
func Load(t testing.TB, source string) *lang.Program {
	t.Helper()
	program, fault, err := lang.Load(language, source)
	if err != nil {
		t.Fatal(err)
	}
	if fault != nil {
		t.Fatalf("%v, on line %d of\n%.2000s", fault, fault.Line, source)
	}
	return program
}

// Start gives a machine that is about to run a program.
func Start(t testing.TB, source string, options machine.Options) *machine.Machine {
	t.Helper()
	return Load(t, source).Start(options)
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
