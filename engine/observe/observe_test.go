package observe_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

var door = engine.New()

func open(t *testing.T, program string) *engine.Stepper {
	t.Helper()
	job, err := door.Open(program, engine.OpenOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(job)
}

func jump(t *testing.T, stepper *engine.Stepper, target state.Target) *state.State {
	t.Helper()
	travel, err := stepper.Jump(target)
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(travel)
}

func until(t *testing.T, stepper *engine.Stepper, kind state.Until) *state.State {
	t.Helper()
	return jump(t, stepper, state.Target{Until: kind})
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func each[T any](list []T, word func(T) string) string {
	words := make([]string, len(list))
	for index, item := range list {
		words[index] = word(item)
	}
	return strings.Join(words, "; ")
}

const floors = `baker = choose(1..5)
cooper = choose(1..5)
fletcher = choose(1..5)
miller = choose(1..5)
smith = choose(1..5)
floors = [baker, cooper, fletcher, miller, smith]
must distinct?(floors)
must baker != 5
must cooper != 1
must fletcher != 5
must fletcher != 1
must miller > cooper
must (smith - fletcher).abs != 1
must (fletcher - cooper).abs != 1 # Fletcher is not next to Cooper
`

func TestAFailingClue(t *testing.T) {
	stepper := open(t, floors)
	jump(t, stepper, state.Target{Until: state.UntilChoice, Number: "1340"})
	now := until(t, stepper, state.UntilBacktrack)
	expect(t, "narration", now.Narration.String(), "“Fletcher is not next to Cooper” fails ((3 - 4).abs != 1). Back to smith, which tries 2.")
	expect(t, "choices involved", now.Search.Test.Choices, []int{1, 2})
	expect(t, "clues", each(now.Search.Clues, func(clue state.ClueState) string { return fmt.Sprint(clue.Status, " ", clue.Failures) }),
		"held 1031; held 0; held 6; held 8; held 4; held 11; held 5; failed 6")
	expect(t, "points", each(now.Search.Points, func(point state.ChoicePoint) string { return point.Name + " " + point.Values[point.Current] }),
		"baker 2; cooper 4; fletcher 3; miller 5; smith 1")

	until(t, stepper, state.UntilChoice)
	expect(t, "a clue after going back", stepper.State().Search.Clues[1].Status, state.ClueOpen)
	expect(t, "the choices that clash", until(t, stepper, state.UntilBacktrack).Search.Test.Choices, []int{0, 4})
	expect(t, "the answer", until(t, stepper, state.UntilSolution).Answer.Positions, []int{2, 1, 3, 4, 0})
}

func TestValuesAreFilledIn(t *testing.T) {
	for program, want := range map[string]string{
		"q = [3, 4]\ni = 1\nmust q[i] - q[i - 1] == i + 1":                         "4 - 3 == 1 + 1",
		"pet = { fish: 2, \"猫\" => 1 }\nmust pet[:fish] == pet[\"猫\"]":             "2 == 1",
		"n = 5\nxs = [1]\nmust xs.any? { |n| n > 3 }":                              "[1].any? { |n| n > 3 }",
		"LIMIT = 2\n$a = 3\n@b = :x\nmust $a < LIMIT || !@b":                       "3 < 2 || !:x",
		"long = (1..99).to_a\nmust long.empty?":                                    "long.empty?",
		"h = { a: 1, b: 1 }\nq = [7]\nmust distinct?(h.values) && q.size < q.last": "distinct?([1, 1]) && 1 < 7",
		"a = 1\nchoose() unless a > 2":                                             "1 > 2",
	} {
		expect(t, program, until(t, open(t, program), state.UntilBacktrack).Search.Test.Filled, want)
	}
}

const ownAmb = `class Picker
  def initialize
    @ways = [proc { raise "nothing left" }]
  end

  def pick(options)
    options.each do |option|
      callcc do |way|
        @ways.push(way)
        return option
      end
    end
    retreat
  end

  def retreat = @ways.pop.call
  def check(ok) = ok || retreat
end

picker = Picker.new
wide = picker.pick(1..2)
tall = picker.pick(1..3)
picker.check(wide * tall == 4)
`

func saved(now *state.State) string {
	return each(now.Continuations.Holders, func(holder state.Holder) string {
		return holder.Name + ": " + each(holder.Items, func(held state.Held) string {
			if held.Continuation == nil {
				return held.Text
			}
			return held.Continuation.Label.String()
		})
	})
}

func frames(stack state.Stack) string {
	return each(stack.Frames, func(frame state.Frame) string { return fmt.Sprint(frame.Name, " ", frame.At.Line) })
}

func TestAResumeSwapsOneStackForAnother(t *testing.T) {
	stepper := open(t, ownAmb)
	now := jump(t, stepper, state.Target{Until: state.UntilChoice, Number: "2"})
	expect(t, "saved", saved(now), "@ways: proc; wide, option = 1; tall, option = 1")

	now = until(t, stepper, state.UntilBacktrack)
	resumed := now.Continuations.Current
	expect(t, "narration", now.Narration.String(), "Calling k2 jumps to the end of its callcc block, back inside each, which goes on to offer 2 for tall.")
	expect(t, "discarded", frames(now.Continuations.Jump.Discarded), "main 23; check 17; retreat 16")
	expect(t, "restored", frames(resumed.Stack), "main 22; pick 7; Range#each 7; block in pick 11")
	expect(t, "the loop", resumed.Stack.Frames[2].Note.String(), "paused at 1, with 2, 3 to go")
	expect(t, "the landing", ownAmb[resumed.Lands.From:resumed.Lands.To], "end")
	expect(t, "the culprit", now.Search.Test.Filled, "1 * 1 == 4")

	now = jump(t, stepper, state.Target{Until: state.UntilChoice, Number: "5"})
	expect(t, "saved later", saved(now), "@ways: proc; wide, option = 2")
	expect(t, "saved just before", saved(until(t, stepper, state.UntilBacktrack)), "@ways: proc; wide, option = 2")
	now = until(t, stepper, state.UntilSolution)
	expect(t, "failures by line", now.Search.Lines, []state.LineCount{{Line: 23, Failures: 4}})
	expect(t, "the board", now.Search.Cells, []state.Cell{{Position: 1, Value: "2"}, {Position: 1, Value: "2"}})
}

func TestOnlyAnAmbIsASearch(t *testing.T) {
	const generator = `def take = callcc { |back| $back = back; $paused ? $paused.call : count }
def count = 1.step { |n| callcc { |paused| $paused = paused; $back.call(n) } }
p take, take, take`
	const manyShots = `$paths = []
def amb(*values) = callcc { |k| values.reverse.each { |v| $paths << -> { k.call(v) } }; $paths.pop.call }
x = amb(:a, :b, :c)
amb if x != :c`
	expect(t, "a generator searches", open(t, generator).About().Searches, false)
	now := until(t, open(t, manyShots), state.UntilSolution)
	expect(t, "one capture resumed many times", now.Search.Cells, []state.Cell{{Position: 2, Value: "c"}})
}

func TestChangesAreMarked(t *testing.T) {
	stepper := open(t, "a = 1\nb = [a]\nb << 2\nnil")
	now := enginetest.Finish(stepper.Step(4))
	expect(t, "variables", now.Stack.Frames[0].Variables, []state.Variable{{Name: "a", Value: "1", Line: 1}, {Name: "b", Value: "[1, 2]", Changed: true, Line: 2}})
}

func TestADeepStackFoldsAndPages(t *testing.T) {
	stepper := open(t, "def down(n) = n == 0 ? choose(1) : 1 + down(n - 1)\ndown(9998)")
	stack := until(t, stepper, state.UntilChoice).Stack
	expect(t, "total and shown", []int{stack.Total, len(stack.Frames)}, []int{10000, 32})
	expect(t, "a page", each(enginetest.Finish(stepper.Frames(state.FramesQuery{From: 5000, Count: 2})), func(frame state.Frame) string { return frame.Variables[0].Value }), "4999; 4998")
}

func TestDeepSavedStacksAreCountedAndPaged(t *testing.T) {
	stepper := open(t, `$saved = []
def down(n)
  callcc { |k| $saved << k } if n % 1000 == 0
  n == 0 ? $saved[1].call : [n].each { down(n - 1) }
end
down(3000)`)
	now := until(t, stepper, state.UntilResume)
	expect(t, "totals", each(now.Continuations.Holders[0].Items, func(held state.Held) string {
		stack := held.Continuation.Stack
		return fmt.Sprint(stack.Total, " ", stack.Frames[1].Variables[0].Value)
	}), "2 3000; 3002 3000; 6002 3000; 9002 3000")
	for query, want := range map[state.FramesQuery]string{
		{From: 3001, Count: 5}:                  "down 2000",
		{From: 6001, Count: 5, Continuation: 3}: "down 1000",
		{From: 9001, Count: 5, Discarded: true}: "down 0",
		{From: 0, Count: 5, Continuation: 9}:    "",
	} {
		expect(t, fmt.Sprint(query), each(enginetest.Finish(stepper.Frames(query)), func(frame state.Frame) string { return frame.Name + " " + frame.Variables[0].Value }), want)
	}
}

func TestOutputIsPagedBetweenCharacters(t *testing.T) {
	stepper := open(t, `5000.times { print "汉" }`)
	tail := until(t, stepper, state.UntilEnd).Output
	head := enginetest.Finish(stepper.Output(0, tail.From))
	expect(t, "the whole", head.Text+tail.Text, strings.Repeat("汉", 5000))
	expect(t, "a page", enginetest.Finish(stepper.Output(1, 5)), state.Output{Text: "汉", From: 3, To: 6, Total: 15000})
}

func TestAnIllegalMoveIsShownAtItsLine(t *testing.T) {
	stepper := open(t, "towers(2)\nmove(\"A\", \"B\")\nmove(\"A\", \"B\")")
	expect(t, "the move", until(t, stepper, state.UntilMove).Move, &state.Move{Disk: 1, From: "A", To: "B"})
	now := until(t, stepper, state.UntilMove)
	expect(t, "the end", fmt.Sprint(now.Done, now.Error.Line, now.Pegs, now.Move.Disk), "true 3 [[2] [1] []] 2")
	expect(t, "the reason", now.Move.Refused.Key, "hanoi.largerOnSmaller")
}

func TestUnderASolverMovesAreFoundAtTheStepsThatShowThem(t *testing.T) {
	job, err := door.Open(`towers(2)
spare = choose("B", "C")
move("A", spare)
a = choose(1..30)
must choose(1..9) > 8
move(spare, "A")
must a == 30
`, engine.OpenOptions{Strategy: "early"})
	if err != nil {
		t.Fatal(err)
	}
	stepper := enginetest.Finish(job)
	var want []string
	for moves, now := "", enginetest.Finish(stepper.Step(1)); !now.Done; now = enginetest.Finish(stepper.Step(1)) {
		if now.Moves > moves {
			want = append(want, now.Step)
		}
		moves = now.Moves
	}
	expect(t, "moves", len(want), 62)
	for _, step := range slices.Backward(want) {
		expect(t, "previous move", jump(t, stepper, state.Target{Until: state.UntilMove, Back: true}).Step, step)
	}
	for _, step := range want[1:] {
		expect(t, "next move", until(t, stepper, state.UntilMove).Step, step)
	}
	expect(t, "move 40", jump(t, stepper, state.Target{Until: state.UntilMove, Number: "40"}).Step, want[39])
}

func TestErrors(t *testing.T) {
	for _, test := range []struct{ program, says, stack string }{
		{"def half(n) = n / 0\n[1].each { |n| half(n) }", "divided by 0", "half 1; block in main 2; main 2"},
		{"total = 1\nputs totl", "Did you mean total?", "main 2"},
		{"def ever(n) = [n].each { ever(n) }\never(1)", "ever keeps being called", "block in ever 1; ever 1; main 2"},
		{"puts “hi”", "“", ""},
	} {
		now := until(t, open(t, test.program), state.UntilEnd)
		if !now.Done || now.Error == nil || !strings.Contains(now.Error.Message, test.says) {
			t.Fatalf("%q ends with %+v", test.program, now.Error)
		}
		calls := strings.Split(each(now.Error.Stack, func(call state.Call) string { return fmt.Sprint(call.Name, " ", call.At.Line) }), "; ")
		expect(t, test.program, slices.Sorted(slices.Values(calls)), slices.Sorted(strings.SplitSeq(test.stack, "; ")))
	}
}

func TestAFixReplacesOneSpan(t *testing.T) {
	const program = "puts “hi”"
	fix, text := open(t, program).State().Error.Fix, []rune(program)
	expect(t, "fixed", string(text[:fix.Span.From])+fix.Text+string(text[fix.Span.To:]), `puts "hi"`)
}

func TestChoicesHaveTheirAuthorsNames(t *testing.T) {
	// The amb is the program's own, so that the names come from watching it run.
	const amb = `def amb(*values) = values.each { |v| callcc { |k| ($ways ||= []) << k; return v } }
def must(ok) = ok
`
	for program, want := range map[string]string{
		"a, b = amb(1), amb(2)":                               "a; b",
		"queens = []\n2.times { queens << amb(1) }":           "queens[0]; queens[1]",
		"pet = {}\n%i[cat fish].each { |k| pet[k] = amb(1) }": "pet[:cat]; pet[:fish]",
		"g = Array.new(2) { [amb(1), amb(1)] }":               "g[0][0]; g[0][1]; g[1][0]; g[1][1]",
		"def all = %w[x y].to_h { [_1, amb(1)] }\nhome = all": `home["x"]; home["y"]`,
		"2.times { step = amb(1) }":                           "step 1; step 2",
		"def digit = amb(1)\ns = digit\ne = digit":            "s; e",
	} {
		layout := open(t, amb+program+"\nmust true").About().Layout
		expect(t, program, each(layout.Choices, func(choice state.Choice) string { return choice.Name }), want)
	}
}

func TestCategoriesAreFoundBeyondTheFirstFailure(t *testing.T) {
	const program = `# board: logic
def category(*items)
  places = items.to_h { |item| [item, choose(1..2)] }
  choose() unless distinct?(places.values)
  places
end
pet = category("cat", "dog") # Pet
name = { "Ann" => 1, "Bo" => 2 } # Name
`
	stepper := open(t, program)
	expect(t, "groups", fmt.Sprint(stepper.About().Layout.Groups), "[{Name [{Ann -1 0} {Bo -1 1}]} {Pet [{cat 0 -1} {dog 1 -1}]}]")
	expect(t, "the choices that clash", until(t, stepper, state.UntilBacktrack).Search.Test.Choices, []int{0, 1})
}
