package hanoi

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"ambler/engine/message"
	"ambler/engine/minifmt"
	"ambler/engine/state"
)

// function is the recursion that the seven cases stand for.
const function = `def hanoi(n, from, to, via)
  if n == 1
    move(from, to)
    return 1
  end
  c1 = hanoi(n - 1, from, via, to)
  hanoi(1, from, to, via)
  c2 = hanoi(n - 1, via, to, from)
  return c1 + c2 + 1
end
`

// breakLines moves a breakpoint on an "end" of function to the line before it.
var breakLines = []int{1, 2, 3, 4, 4, 6, 7, 8, 9, 9}

// cases gives each case's title, its code, and the same work in function.
var cases = [...]struct {
	title           *message.Entry
	code, recursive string
}{
	{&titleOneDisk, "if n == 1: move(from, to); ret(1)", "if n == 1\n    move(from, to)\n    return 1\n  end"},
	{&titleClear, "call(n - 1, from, via, to)", "hanoi(n - 1, from, via, to)"},
	{&titleNote, "c1 = retval", "c1 ="},
	{&titleLargest, "call(1, from, to, via)", "hanoi(1, from, to, via)"},
	{&titleBringBack, "call(n - 1, via, to, from)", "hanoi(n - 1, via, to, from)"},
	{&titleNote, "c2 = retval", "c2 ="},
	{&titleTotal, "ret(c1 + c2 + 1)", "return c1 + c2 + 1"},
}

// spanOf is a case's place in function, which is ASCII.
func spanOf(pc int) state.Span {
	from := strings.Index(function, cases[pc].recursive)
	return state.Span{
		From: from, To: from + len(cases[pc].recursive),
		Line:   strings.Count(function[:from], "\n") + 1,
		Column: from - strings.LastIndexByte(function[:from], '\n'),
	}
}

func about(disks int) *state.About {
	about := &state.About{Kind: "hanoi", Towers: true, Calls: true, Function: function, BreakLines: breakLines}
	program := wholeProgram.With(function, disks)
	about.Program = &program
	for pc, each := range cases {
		about.Cases = append(about.Cases, state.HanoiCase{Title: each.title.With(), Code: each.code, At: spanOf(pc)})
	}
	for _, lesson := range lessons {
		about.Lessons = append(about.Lessons, lesson.With())
	}
	return about
}

func (c call) arguments() string {
	return minifmt.Sprintf("(%d, %s, %s, %s)", c.n, c.from, c.to, c.via)
}

func (c call) String() string { return "hanoi" + c.arguments() }

func decimal(count uint64) string { return strconv.FormatUint(count, 10) }

func (f frame) describe(born *big.Int, waiting bool) state.HanoiFrame {
	described := state.HanoiFrame{
		ID: born.String(), PC: f.pc, N: f.n,
		From: f.from.String(), To: f.to.String(), Via: f.via.String(), At: spanOf(f.pc),
	}
	if waiting {
		described.At = spanOf(f.pc - 1)
	}
	if f.pc > 2 {
		described.C1 = decimal(f.c1)
	}
	if f.pc > 5 {
		described.C2 = decimal(f.c2)
	}
	return described
}

// stateAt is the state after a number of steps, at most all of them.
func stateAt(disks int, step *big.Int) *state.State {
	rest := &state.Hanoi{Disks: disks, TotalSteps: stepsFor(disks).String(), TotalMoves: decimal(allOnes(disks)), Case: -1}
	now := &state.State{Step: step.String(), Place: step.String(), Hanoi: rest, Frames: []state.HanoiFrame{}}
	m := newMachine(disks)
	if step.Sign() == 0 {
		now.Event, now.Narration = state.EventStart, narrateStart.With(m.frames[0].call)
	} else {
		m = machineAt(disks, plus(step, -1))
		describeStep(m, now)
	}
	for depth, born := range births(m.frames) {
		now.Frames = append(now.Frames, m.frames[depth].describe(born, depth < len(m.frames)-1))
	}
	now.Done, now.Moves, now.Pegs = m.done(), decimal(m.moves), m.pegs.Lists()
	rest.Retval, rest.Register = decimal(m.retval), m.register
	if m.register != registerEmpty {
		rest.SetBy = m.setBy.String()
	}
	return now
}

// describeStep runs one more step, and says what it did.
func describeStep(m *machine, now *state.State) {
	rest := now.Hanoi
	before, stack := *m, slices.Clone(m.frames)
	ran := m.step()
	at := spanOf(ran.pc)
	now.At, now.Event, rest.Case, rest.Ran = &at, state.EventStatement, ran.pc, len(stack)-1
	var lesson message.Text
	switch {
	case ran.moving():
		now.Event, now.Move = state.EventMove, before.pegs.Describe(ran.from, ran.to)
		rest.Filled = minifmt.Sprintf("1 == 1: move(%s, %s); ret(1)", ran.from, ran.to)
		now.Narration = narrateMove.With(now.Move.Disk, ran.from, ran.to)
		if m.register == registerUnused {
			lesson = lessonUnused.With()
		} else if before.register == registerUnused {
			lesson = lessonOverwritten.With()
		}
	case ran.pc == 0:
		rest.Filled = minifmt.Sprintf("%d != 1", ran.n)
		now.Narration = narrateMany.With(ran.n)
	case ran.calling():
		callee := ran.callee(ran.pc)
		now.Event, rest.Filled = state.EventCall, "call"+callee.arguments()
		now.Narration = narrateCall(ran.pc).With(callee, callee.from, callee.to, ran.n)
		lesson = lessonCaller.With(ran.pc + 1)
	case ran.pc == 6:
		now.Event, rest.Filled = state.EventReturn, minifmt.Sprintf("ret(%d + %d + 1)", ran.c1, ran.c2)
		now.Narration = narrateReturn.With(ran.call, ran.c1, ran.c2, m.retval)
		if m.done() {
			now.Narration = narrateEnd.With(ran.call, m.retval)
		}
		lesson = lessonPlusOne.With()
	default:
		variable, _, _ := strings.Cut(cases[ran.pc].code, " ")
		rest.Filled = variable + " = " + decimal(m.retval)
		now.Narration = narrateNote.With(m.retval, variable)
		lesson = lessonRead.With(variable)
	}
	if lesson.Key != "" {
		rest.Lesson = &lesson
	}
	if ran.returning() {
		returned := ran.describe(births(stack)[rest.Ran], false)
		rest.Returned = &returned
	}
}

func narrateCall(pc int) message.Entry {
	switch pc {
	case 1:
		return narrateClear
	case 3:
		return narrateLargest
	}
	return narrateBringBack
}
