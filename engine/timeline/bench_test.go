package timeline_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"ambler/engine/enginetest"
	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

const longRun = 50_000_000

// longRuns are programs of at least longRun steps, with a live heap under 1 MB.
var longRuns = []struct{ name, tree, program string }{
	{"search", state.SearchTree, "digits = Array.new(8) { choose(0..9) }\nmust digits[0] + digits[7] == 19"},
	{"recursion", state.CallTree, "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nfib(40)"},
	{"heap", state.CallTree, "table = Array.new(100_000, 0)\n(1..).each { |i| table[i % 100_000] = [i, i].sum }"},
	{"output", state.CallTree, "(1..).each { |i| puts i if i % 10 == 0 }"},
	{"callcc", state.SearchTree, `$back = []
def amb(values)
  values.each { |value| callcc { |k| $back << k; return value } }
  $back.pop.call
end
def must(condition) = condition || $back.pop.call
digits = Array.new(8) { amb(0..9) }
must digits[0] + digits[7] == 19`},
}

// worst times an action at random steps of a run, and reports the longest in milliseconds.
func worst(b *testing.B, run *timeline.Timeline, prepare, action func(step int)) {
	b.Helper()
	random, longest := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
	for range b.N {
		step := 100 + random.IntN(longRun-100)
		b.StopTimer()
		prepare(step)
		b.StartTimer()
		started := time.Now()
		action(step)
		longest = max(longest, time.Since(started))
	}
	b.ReportMetric(float64(longest)/float64(time.Millisecond), "worst-ms")
	b.ReportMetric(float64(run.CheckpointBytes())/(1<<20), "checkpoint-MB")
}

// unobserved is how long the machine alone takes, as it does for a result.
func unobserved(b *testing.B, program string) time.Duration {
	b.Helper()
	m, started := enginetest.Start(b, program, machine.Options{}), time.Now()
	for m.Counts().Steps < longRun {
		m.Advance(longRun, 200_000)
	}
	return time.Since(started)
}

// BenchmarkLongRun browses a run of 50 million steps. Give it -benchtime 30x.
func BenchmarkLongRun(b *testing.B) {
	for _, long := range longRuns {
		b.Run(long.name, func(b *testing.B) {
			run, started := open(b, long.program), time.Now()
			if end := seek(run, longRun); end.Done {
				b.Fatalf("the run ends at step %s: %s", end.Step, end.Narration)
			}
			b.Logf("the run took %v, against %v unobserved", time.Since(started), unobserved(b, long.program))
			goTo := func(step int) { seek(run, step) }
			tree := func(int) { enginetest.Finish(run.Tree(state.TreeQuery{Kind: long.tree})) }
			b.Run("seek", func(b *testing.B) { worst(b, run, func(int) {}, goTo) })
			b.Run("back", func(b *testing.B) { worst(b, run, goTo, func(step int) { goTo(step - 1) }) })
			b.Run("tree", func(b *testing.B) { worst(b, run, goTo, tree) })
			b.Run("play", func(b *testing.B) {
				worst(b, run, func(step int) { goTo(step - 50); tree(step) }, func(step int) { goTo(step); tree(step) })
			})
		})
	}
}
