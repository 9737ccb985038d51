package timeline_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/observe"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

func sourceOf(t testing.TB, program string) *observe.Run {
	t.Helper()
	planner := observe.NewProgram(enginetest.Load(t, program)).NewPlanner(0, observe.Reading{})
	planner.Advance(math.MaxInt)
	return planner.Plan().Start()
}

func open(t testing.TB, program string) *timeline.Timeline {
	t.Helper()
	return timeline.New(sourceOf(t, program), timeline.Budget)
}

func seek(run *timeline.Timeline, step int) *state.State {
	return enginetest.Finish(run.Seek(big.NewInt(int64(step))))
}

func stepOf(now *state.State) int {
	step, _ := strconv.Atoi(now.Step)
	return step
}

func read(t testing.TB, name string) string {
	t.Helper()
	program, err := os.ReadFile(filepath.Join("testdata", name+".rb"))
	if err != nil {
		t.Fatal(err)
	}
	return string(program)
}

// forEachProgram runs a test on each program, given every state of it by stepping straight on.
func forEachProgram(t *testing.T, test func(t *testing.T, program string, straight []*state.State)) {
	t.Helper()
	for _, name := range []string{"queens", "amb", "towers", "wide", "nested", "jumps", "closures", "revisits", "fibers"} {
		t.Run(name, func(t *testing.T) {
			program := read(t, name)
			run := open(t, program)
			straight := []*state.State{run.State()}
			for !run.State().Done {
				straight = append(straight, seek(run, len(straight)))
			}
			test(t, program, straight)
		})
	}
}

// race advances jobs in turn, in slices of random size, until the first of them is done.
func race(random *rand.Rand, jobs ...func(work int) bool) {
	for !jobs[0](1 + random.IntN(3000)) {
		jobs[random.IntN(len(jobs))](1 + random.IntN(3000))
	}
}

func TestAnyWalkGivesTheStatesOfSteppingStraight(t *testing.T) {
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		// The small budgets force thinning, and at last leave only the checkpoint at step 0.
		for seed, budget := range []int{timeline.Budget, 1 << 20, 1 << 17, 1} {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			run := timeline.New(sourceOf(t, program), budget)
			for range 120 {
				step := max(stepOf(run.State())+random.IntN(7)-3, 0)
				if random.IntN(3) == 0 {
					step = random.IntN(len(straight) + 20)
				}
				// A travel that is dropped, and queries that cut in, must leave no trace.
				run.Seek(big.NewInt(random.Int64N(int64(len(straight))))).Advance(random.IntN(200))
				travel := run.Seek(big.NewInt(int64(step)))
				race(random, travel.Advance, run.Explore(int64(step+100)).Advance, run.Tree(state.TreeQuery{Kind: state.CallTree}).Advance)
				if got, want := travel.Value(), straight[min(step, len(straight)-1)]; !reflect.DeepEqual(got, want) || got != run.State() {
					t.Fatalf("budget %d, step %d:\n got %+v\nwant %+v", budget, step, got, want)
				}
			}
		}
	})
}

// arrives says that a step is one for which a breakpoint on its line stops.
func arrives(program string, now *state.State) bool {
	switch now.Event {
	case state.EventStatement:
		frame := now.Stack.Frames[len(now.Stack.Frames)-1].Name
		line := strings.Split(program, "\n")[now.At.Line-1]
		opensFrame := strings.HasPrefix(frame, "lambda") || strings.HasPrefix(line, "def ") && !strings.HasPrefix(frame, "block")
		return !opensFrame
	case state.EventHeld, state.EventFailure:
		return now.Search.Test.Clue >= 0
	default:
		return now.Narration.Key == "observe.narrateCall"
	}
}

func TestJumpsStopWhereAScanWould(t *testing.T) {
	is := func(events ...state.Event) func(*state.State) bool {
		return func(now *state.State) bool { return slices.Contains(events, now.Event) }
	}
	type scan struct {
		state.Target
		stops func(*state.State) bool
	}
	targets := []scan{
		{state.Target{Until: state.UntilSolution}, is(state.EventSolution)},
		{state.Target{Until: state.UntilChoice}, is(state.EventChoice)},
		{state.Target{Until: state.UntilBacktrack}, is(state.EventFailure, state.EventResume)},
		{state.Target{Until: state.UntilMove}, is(state.EventMove)},
		{state.Target{Until: state.UntilCapture}, is(state.EventCapture)},
		{state.Target{Until: state.UntilResume}, is(state.EventResume)},
		{state.Target{Until: state.UntilEnd}, is()},
		{state.Target{Until: state.UntilClue, Clue: 1}, func(now *state.State) bool {
			return now.Event == state.EventFailure && now.Search.Test.Clue == 1
		}},
	}
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		random, run := rand.New(rand.NewPCG(1, 2)), open(t, program)
		breakpoints := []int{4, 9, 11}
		targets := append(slices.Clip(targets), scan{state.Target{Until: state.UntilSolution, Breakpoints: breakpoints}, func(now *state.State) bool {
			return now.Event == state.EventSolution || arrives(program, now) && slices.Contains(run.About().Breaking(breakpoints), now.At.Line)
		}})
		for range 150 {
			target, from := targets[random.IntN(len(targets))], random.IntN(len(straight))
			direction, last := 1, len(straight)-1
			if target.Back = random.IntN(2) == 0; target.Back {
				direction, last = -1, 0
			} else if target.Within = int64(random.IntN(3) * 20); target.Within > 0 {
				last = min(last, from+int(target.Within))
			}
			want := from
			for want != last && (want == from || !target.stops(straight[want])) {
				want += direction
			}
			seek(run, from)
			if got := enginetest.Finish(run.Jump(target.Target)); !reflect.DeepEqual(got, straight[want]) {
				t.Fatalf("from %d, %+v goes to %s, want %d", from, target.Target, got.Step, want)
			}
		}
	})
}

func TestOverAndOut(t *testing.T) {
	run := open(t, "def twice(n)\n  once = n\n  once + n\nend\na = twice(1)\nb = twice(a)\n")
	for _, move := range []struct {
		target state.Target
		want   string
	}{
		{state.Target{Until: state.UntilOver}, "Line 1 runs next: def twice(n)"},
		{state.Target{Until: state.UntilOver}, "Line 5 runs next: a = twice(1)"},
		{state.Target{Until: state.UntilOver}, "Line 6 runs next: b = twice(a)"},
		{state.Target{Until: state.UntilOver, Back: true}, "Line 5 runs next: a = twice(1)"},
		{state.Target{Until: state.UntilBreakpoint, Breakpoints: []int{2}}, "Line 2 runs next: once = n"},
		{state.Target{Until: state.UntilOut}, "twice returns 2."},
		{state.Target{Until: state.UntilOut, Back: true}, "twice(1) is called, and gets a frame on the stack."},
		{state.Target{Until: state.UntilOver}, "twice returns 2."},
		{state.Target{Until: state.UntilOver, Back: true}, "twice(1) is called, and gets a frame on the stack."},
	} {
		if got := enginetest.Finish(run.Jump(move.target)).Narration.String(); got != move.want {
			t.Fatalf("%+v: %q, want %q", move.target, got, move.want)
		}
	}
}

func TestOverStopsAtTheNextStepNoDeeper(t *testing.T) {
	const program = "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\n2.times { |n| fib(n + 3) }\n[1].each { fib(2) }"
	run := open(t, program)
	var depths []int
	for ; !run.State().Done; seek(run, len(depths)) {
		depths = append(depths, run.State().Stack.Total)
	}
	for from, depth := range depths {
		if now := seek(run, from); now.Event == state.EventReturn || now.Narration.Key == "observe.narrateCall" {
			continue
		}
		want := from + 1
		for want < len(depths) && depths[want] > depth {
			want++
		}
		if got := stepOf(enginetest.Finish(run.Jump(state.Target{Until: state.UntilOver}))); got != want {
			t.Fatalf("over goes from %d to %d, want %d", from, got, want)
		}
	}
}

func TestAnEndlessRunCanBeStoppedAndBrowsed(t *testing.T) {
	for _, program := range []string{"count = 0\nloop { count += 1 }", "count = 0\n(1..).each_slice(2).count"} {
		run := open(t, program)
		travel := run.Jump(state.Target{Until: state.UntilSolution})
		for range 5 {
			if travel.Advance(100_000) {
				t.Fatalf("%q ended: %v", program, travel.Value().Narration)
			}
		}
		reached := travel.Progress().Step
		travel.Stop()
		if stopped := enginetest.Finish(travel); stopped.Step != reached || stopped.Done || run.Extent().Complete {
			t.Errorf("%q stopped at %s, want %s", program, stopped.Step, reached)
		}
		if back := seek(run, 1); back.Step != "1" {
			t.Errorf("%q went back to %s", program, back.Step)
		}
	}
}

func TestARunThatRunsOutOfMemoryEnds(t *testing.T) {
	// A choice copies its values, so it is a step that takes the heap past the limit.
	run := open(t, "values = Array.new(1 << 16)\nloop { choose(values) }")
	end := enginetest.Finish(run.Jump(state.Target{Until: state.UntilSolution}))
	if end.Error == nil || !end.Done {
		t.Fatalf("it ends with %s", end.Narration)
	}
	if before := seek(run, stepOf(end)-1); before.Done || before.Event != state.EventChoice {
		t.Errorf("the step before is %s", before.Narration)
	}
}

func TestSolutionsAreMarkedEvenly(t *testing.T) {
	run := open(t, "choose(1..1000)")
	extent := enginetest.Finish(run.Explore(math.MaxInt64))
	if !extent.Complete || extent.Counts.Solutions != 1000 || len(extent.Solutions) != 250 || run.State().Step != "0" {
		t.Fatalf("%d marks in %+v", len(extent.Solutions), extent.Counts)
	}
	if got := enginetest.Finish(run.Jump(state.Target{Until: state.UntilSolution, Number: "997"})); got.Step != extent.Solutions[249] || got.Answer.Value != "997" {
		t.Errorf("solution 997 is %+v, and the last mark %s", got.Answer, extent.Solutions[249])
	}
}

// A weighed source says that its snapshots are a megabyte each, and counts the steps that it runs.
type weighed struct {
	*observe.Run
	steps int
}

func (*weighed) SnapshotBytes() int { return 1 << 20 }

func (w *weighed) Advance(until int64, stops timeline.Stops, work int, trace *timeline.Trace) (int, *timeline.Step) {
	before := w.Machine().Counts().Steps
	defer func() { w.steps += int(w.Machine().Counts().Steps - before) }()
	return w.Run.Advance(until, stops, work, trace)
}

func TestThinnedCheckpointsFitTheBudgetAndCoverTheRun(t *testing.T) {
	const budget, values = 16 << 20, 2_000_000
	source := &weighed{Run: sourceOf(t, "must choose(1.."+strconv.Itoa(values)+") < 0")}
	run := timeline.New(source, budget)
	last := stepOf(seek(run, math.MaxInt))
	for tenth := range 10 {
		source.steps = 0
		seek(run, last*(tenth*7%10)/10)
		if held := run.CheckpointBytes(); held > budget || source.steps > last/4 {
			t.Errorf("checkpoints hold %d bytes, and a seek replays %d of %d steps", held, source.steps, last)
		}
	}
}
