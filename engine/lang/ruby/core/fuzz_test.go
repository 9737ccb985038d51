package core_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
)

// survives runs a program for a while, through several solutions, and fails on a fault that is ours.
func survives(t *testing.T, source string) {
	t.Helper()
	if _, syntaxError := syntax.Parse(source); syntaxError != nil {
		return
	}
	m := start(t, source)
	defer m.Release()
	for work := 200_000; work > 0 && m.Status() == machine.Running; work-- {
		_, work = m.Advance(math.MaxInt64, work)
	}
	if m.Status() == machine.Failed && m.Fault().Text.Key == machine.InternalError {
		t.Errorf("%s\n%s", source, m.Fault().Message)
	}
}

func FuzzMachine(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(enginetest.Program(seed))
	}
	for _, name := range []string{"cc_generator", "cc_ensure_skipped", "rec_closures", "undo_push"} {
		f.Add(read(f, "testdata/programs/"+name+".rb"))
	}
	f.Add("[1, 2].__without(9) rescue [1].send(:__sort_span, 5, 9, 0) rescue $__output = @__table = 1; p({ a: 1 }.__entries)")
	f.Fuzz(survives)
}

func TestEveryMethodSurvivesOddArguments(t *testing.T) {
	values := []string{
		"nil", "0", "-1", "2", "2**62 - 1", "-2**62", "2**70", "1.5", "Float::NAN", `+""`, `+"é%d-a"`, ":a", "[]", "[3, [1], nil]", "{ a: 1 }",
		"(1..3)", "(-9...-1)", "(2..)", "(2**62 - 2..2**62 - 1)", "Set[1]", "Struct.new(:a).new(1)", "[1].each", "(1..2).lazy", "proc { 1 }", "Object.new",
		"Rational(1, 2)", "Random.new(1)", "1.method(:+)", "RuntimeError.new", "Math", "Kernel", "Array", "Range.allocate", "Random.allocate", "Rational.allocate",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, receiver := range values {
		for name := range strings.FieldsSeq(output(t, "puts(("+receiver+").methods)")) {
			for range 3 {
				call := "(" + receiver + ").public_send(:" + name
				for range random.IntN(4) {
					call += ", " + values[random.IntN(len(values))]
				}
				survives(t, "p "+call+[]string{")", ") { |x| x }"}[random.IntN(2)])
			}
		}
	}
}
