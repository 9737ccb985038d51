package effect_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/effect"
	"ambler/engine/enginetest"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

var door = engine.New()

func open(t testing.TB, source, strategy string) *engine.Stepper {
	t.Helper()
	job, err := door.Open(source, engine.OpenOptions{Strategy: strategy})
	if err != nil {
		t.Fatal(err)
	}
	stepper := enginetest.Finish(job)
	t.Cleanup(stepper.Close)
	return stepper
}

func jump(t testing.TB, stepper *engine.Stepper, target state.Target) *state.State {
	t.Helper()
	travel, err := stepper.Jump(target)
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(travel)
}

func seek(t testing.TB, stepper *engine.Stepper, step string) *state.State {
	t.Helper()
	travel, err := stepper.Seek(step)
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(travel)
}

func example(t *testing.T, name string) string {
	path := "../../examples/" + name + ".rb"
	return sources(t, path)[path]
}

func TestTakeBacksAreThoseMarked(t *testing.T) {
	for path, source := range sources(t, "testdata/*.rb") {
		want, got := map[int]int{}, map[int]int{}
		for index, line := range strings.Split(source, "\n") {
			if _, count, ok := strings.Cut(line, " # "); ok {
				want[index+1], _ = strconv.Atoi(count)
			}
		}
		stepper := open(t, source, "")
		for !stepper.State().Done {
			if now := enginetest.Finish(stepper.Step(1)); now.Change != nil && now.Change.TakeBack {
				if got[now.At.Line]++; !strings.Contains(now.Narration.String(), "takes back") {
					t.Errorf("%s, step %s: %s", path, now.Step, now.Narration)
				}
			}
		}
		if stepper.State().Error != nil || !maps.Equal(got, want) {
			t.Errorf("%s: take-backs by line\n got %v\nwant %v\n%v", path, got, want, stepper.State().Error)
		}
	}
}

func TestJumpsStopWhereSteppingFindsChanges(t *testing.T) {
	for path, source := range sources(t, "testdata/*.rb", "../../examples/amb.rb") {
		steps, stepper := map[state.Until][]*state.State{}, open(t, source, "")
		for count := 0; count < 1500 && !stepper.State().Done && stepper.State().Answer == nil; count++ {
			if now := enginetest.Finish(stepper.Step(1)); now.Change != nil {
				if steps[state.UntilChange] = append(steps[state.UntilChange], now); now.Change.TakeBack {
					steps[state.UntilTakeBack] = append(steps[state.UntilTakeBack], now)
				}
			}
		}
		for until, wanted := range steps {
			stepper := open(t, source, "")
			check := func(want *state.State, target state.Target) {
				if got := jump(t, stepper, target); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s, %+v: step %s, %s; want %s, %s", path, target, got.Step, got.Narration, want.Step, want.Narration)
				}
			}
			for _, want := range wanted {
				check(want, state.Target{Until: until})
			}
			for index := len(wanted) - 2; index >= 0; index-- {
				check(wanted[index], state.Target{Until: until, Back: true})
			}
			check(wanted[3], state.Target{Until: until, Count: 3})
		}
	}
}

const eightQueens = `
def safe?(rows, column) = rows.each_with_index.all? { |c, r| c != column && (c - column).abs != rows.size - r }
def solve(rows, seen)
  seen[rows.size] += 1
  8.times do |column|
    next unless safe?(rows, column)
    rows << column
    solve(rows, seen)
    rows.pop
  end
end
def main = solve([], Hash.new(0))
main
`

// Far into a run, the journal is made by passing over calls, and must be what tracing every step makes.
func TestEqualStepsHaveEqualTakeBacksByAnyRoute(t *testing.T) {
	type sight struct {
		now     *state.State
		written []state.CallWrites
	}
	var straight []sight
	stepper := open(t, eightQueens, "")
	for range 40 {
		now := jump(t, stepper, state.Target{Until: state.UntilTakeBack, Count: 23})
		straight = append(straight, sight{now, enginetest.Finish(stepper.Written())})
	}
	if last, _ := strconv.Atoi(stepper.State().Step); last < 3*effect.ProfileSteps || stepper.State().Done {
		t.Fatalf("the run got only to step %d", last)
	}
	random, stepper := rand.New(rand.NewPCG(1, 2)), open(t, eightQueens, "")
	for range 60 {
		want := straight[random.IntN(len(straight))]
		// A job that is dropped half done must leave no mark.
		dropped, _ := stepper.Seek(straight[random.IntN(len(straight))].now.Step)
		dropped.Advance(random.IntN(200_000))
		// Nor may jobs that take turns spoil each other's.
		before, written := enginetest.Finish(stepper.Written()), stepper.Written()
		travel, _ := stepper.Seek(want.now.Step)
		for arrived, listed := false, false; !arrived || !listed; {
			listed, arrived = written.Advance(1+random.IntN(300)), travel.Advance(1+random.IntN(20_000))
		}
		if !reflect.DeepEqual(written.Value(), before) {
			t.Fatalf("beside a seek, the calls have written %v; want %v", written.Value(), before)
		}
		if got := (sight{seek(t, stepper, want.now.Step), enginetest.Finish(stepper.Written())}); !reflect.DeepEqual(got, want) || len(got.written) == 0 {
			t.Fatalf("step %s: %s %v; want %s %v", want.now.Step, got.now.Narration, got.written, want.now.Narration, want.written)
		}
	}
}

func TestALargeHeapHasTakeBacksToo(t *testing.T) {
	stepper := open(t, "def go(a, i)\n a[i] = 1\n go(a, i + 1) if i < 3\n a[i] = 0\nend\ngo(Array.new(2_500_000, 0), 0)", "")
	const want = "go(i=3) is done, so line 4 takes back a[2]: 1 → 0."
	if got := jump(t, stepper, state.Target{Until: state.UntilTakeBack, Count: 2}).Narration.String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestQueensByHand(t *testing.T) {
	stepper := open(t, example(t, "queens-by-hand"), "")
	if got := enginetest.Finish(stepper.Changes()); got != (state.Changes{Any: true, TakeBacks: true, Play: true}) {
		t.Errorf("changes are %+v", got)
	}
	now := jump(t, stepper, state.Target{Until: state.UntilTakeBack})
	line := strconv.Itoa(now.At.Line)
	if want := `solve(row=5) returned false, so line ` + line + ` takes back board[4][3]: "Q" → ".".`; now.Narration.String() != want {
		t.Errorf("got %s\nwant %s", now.Narration, want)
	}
	if want := `solve(row=5) 返回了 false，于是第 ` + line + ` 行撤销 board[4][3]："Q" → "."。`; message.Plain(now.Narration.Zh) != want {
		t.Errorf("got %s\nwant %s", message.Plain(now.Narration.Zh), want)
	}
	var places []state.WrittenPlace
	for _, row := range enginetest.Finish(stepper.Written()) {
		places = append(places, row.Places...)
	}
	want := []state.WrittenPlace{{Text: "board[0][0]"}, {Text: "board[1][2]"}, {Text: "board[2][4]"}, {Text: "board[3][1]"}, {Text: "board[4][3]", TakenBack: true}}
	if !reflect.DeepEqual(places, want) {
		t.Errorf("has written %v", places)
	}
	changes := 0
	for seek(t, stepper, "0"); !jump(t, stepper, state.Target{Until: state.UntilChange}).Done; {
		changes++
	}
	if changes != 56 { // 31 queens placed and 25 taken back
		t.Errorf("%d changes", changes)
	}
}

func TestOnlyProgramsWithAUseAreOfferedChanges(t *testing.T) {
	for source, want := range map[string]state.Changes{
		example(t, "fibonacci-memo"):                                  {Any: true, Play: true},
		example(t, "fibonacci"):                                       {},
		example(t, "queens"):                                          {},
		"a = []\n20.times { |i| a << i }":                             {Any: true, Play: true},
		"a = []\n20.times { |i| a << i }\n200.times { |i| a[i % 9] }": {Any: true},
	} {
		if got := enginetest.Finish(open(t, source, "").Changes()); got != want {
			t.Errorf("%.60q: %+v, want %+v", source, got, want)
		}
	}
}

func TestNarrationNamesThePlaceAsTheProgramDoes(t *testing.T) {
	for source, want := range map[string]string{
		"g = [[0] * 2] * 3\ng[2][1] = 5":                                    "Line 2 sets g[2][1]: 0 → 5.",
		"a = [1, 2]\na[0], a[1] = a[1], a[0]":                               "Line 2 swaps a[0] and a[1].",
		"a, b = [1], []\nb.push(a.pop)":                                     "Line 2 removes 1 from a, and adds 1 to b.",
		"M = {}\nM[[1, 2]] = :x":                                            "Line 2 sets M[[1, 2]] to :x.",
		"s = Set[1]\ns.delete(1)":                                           "Line 2 removes 1 from s.",
		"s = +'é'\ns << 'ab'":                                               `Line 2 adds "ab" to s.`,
		"a = [3, 1, 2]\na.sort!":                                            "Line 2 changes a.",
		"a = Array.new(100_000, 1)\na.fill(2)":                              "Line 2 changes a.",
		"N = Struct.new(:to)\nn = N.new(N.new(1))\nn.to.to = nil":           "Line 3 sets n.to.to: 1 → nil.",
		"def f = 1\nh = {}\nh[:a] = f":                                      "f returns 1. Line 3 sets h[:a] to 1.",
		"class C\ndef initialize = @n = 0\ndef up = @n += 1\nend\nC.new.up": "Line 3 sets @n: 0 → 1.",
	} {
		if got := jump(t, open(t, source, ""), state.Target{Until: state.UntilChange}).Narration.String(); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

// lastEffect looks at the effect of the last step on a program's last line.
func lastEffect(t *testing.T, source string, look func(lang.Heap, *effect.Effect)) {
	program := enginetest.Load(t, source)
	m := program.Start(machine.Options{})
	for m.Event().Kind != machine.StatementEvent || m.Event().Span.Start <= strings.LastIndex(source, "\n") {
		if m.Advance(m.Counts().Steps+1, 1<<20); m.Status() != machine.Running {
			t.Fatalf("%q never reaches its last line", source)
		}
	}
	heap := lang.Heap{Language: program.Language, Machine: m}
	effect.NewTracker(program.Program, program.Debug(), heap).WithEffect(func(e *effect.Effect) { look(heap, e) })
}

func TestReads(t *testing.T) {
	for source, want := range map[string]string{
		"a = [5, 6, 7]\na[1] + a[-1] + a.first + a.size": "[5, 6, 7] 1; [5, 6, 7] 2; [5, 6, 7] 0",
		"a = [[5], [6]]\na[1][0] || a[9]":                "[[5], [6]] 1; [6] 0",
		"a = [5]\na.each { }":                            "[5] 0",
		"a = [5]\na.include?(2)":                         "[5] all",
		"s = 'héy'\ns[1]":                                `"héy" 1`,
		"h = { [1] => 2 }\nh[[1]] + h.fetch([1])":        "{[1] => 2} [1]; {[1] => 2} [1]",
		"s = Set[4]\ns.include?(4)":                      "#<Set: {4}> 4",
		"P = Struct.new(:x)\nq = P.new(1)\nq.x":          "#<struct P x=1> x",
	} {
		lastEffect(t, source, func(heap lang.Heap, e *effect.Effect) {
			var got []string
			for _, read := range e.Reads {
				part := map[effect.Kind]string{
					effect.Element: strconv.Itoa(read.Index), effect.Character: strconv.Itoa(read.Index),
					effect.Entry: heap.Describe(read.Key, 20), effect.Field: read.Name, effect.Whole: "all",
				}[read.Kind]
				got = append(got, heap.Describe(read.Object, 40)+" "+part)
			}
			if strings.Join(got, "; ") != want {
				t.Errorf("%q reads %q, want %s", source, got, want)
			}
		})
	}
}

func TestJumpToTheLastWrite(t *testing.T) {
	// Each goes back from its last line, for the last place that that reads, to the line and value given.
	for source, want := range map[string]string{
		"a = [0, 0]\na[0] = 1\na[1] = 2\n2000.times { }\na[0]":                       "2",
		"x = 1\na = [0, 0]\na[1] = 2\na[0]":                                          "2",
		"a = [0, 0]\na[1] = 1\na.unshift(5)\na << 3\na[1]":                           "3",
		"h = {}\nh['k'] = 1\nh['j'] = 1\nh['k']":                                     "2",
		"a = [0]\na[0] = 1\nx = choose(1, 2)\na[0] = 2 if x == 1\nmust x == 2\na[0]": "2",
	} {
		var cell string
		lastEffect(t, source, func(heap lang.Heap, e *effect.Effect) { cell = effect.Name(heap, e.Reads[len(e.Reads)-1]) })
		stepper := open(t, source, "")
		jump(t, stepper, state.Target{})
		if got := jump(t, stepper, state.Target{Until: state.UntilWrite, Cell: cell}); got.At == nil || strconv.Itoa(got.At.Line) != want {
			t.Errorf("%q: went to %s, want line %s", source, got.Narration, want)
		}
	}
	if _, err := open(t, "1", "").Jump(state.Target{Until: state.UntilWrite, Cell: "board"}); err == nil {
		t.Error("a name was taken for a cell")
	}
}

func TestASolverHasNoChanges(t *testing.T) {
	stepper := open(t, example(t, "queens"), "forward")
	start := enginetest.Finish(stepper.Step(5))
	if got := jump(t, stepper, state.Target{Until: state.UntilWrite, Cell: "1.0"}); got.Step != start.Step || got.Change != nil {
		t.Errorf("went to step %s", got.Step)
	}
	if got := jump(t, stepper, state.Target{Until: state.UntilTakeBack}); !got.Done {
		t.Errorf("stopped at step %s", got.Step)
	}
}

func BenchmarkStepOverAMillionItems(b *testing.B) {
	stepper := open(b, "def go(a, i)\n a[i] = 1\n a << i\n go(a, i + 1) if i < 3\n a.pop\n a[i] = 0\nend\na = Array.new(1_000_000, 0)\nloop { go(a, 0) }", "")
	enginetest.Finish(stepper.Step(20))
	for b.Loop() {
		enginetest.Finish(stepper.Step(1))
		enginetest.Finish(stepper.Written())
	}
}

func BenchmarkNextTakeBack(b *testing.B) {
	stepper := open(b, eightQueens, "")
	for b.Loop() {
		if jump(b, stepper, state.Target{Until: state.UntilTakeBack}).Done {
			seek(b, stepper, "0")
		}
	}
}
