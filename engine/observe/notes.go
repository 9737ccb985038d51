package observe

import (
	"math"
	"slices"

	"ambler/engine/machine"
)

const (
	callNotes   = machine.CallEvent | machine.ReturnEvent
	searchNotes = machine.ChoiceEvent | machine.HeldEvent | machine.FailureEvent
)

// followNotes enters the steps that the machine has noted, the one that it rests after among them.
// Most lie beneath a node of a tree that a later note finishes, and need only be counted.
func (r *Run) followNotes(notes []machine.Note) {
	lowest := r.findLowestLevels(notes)
	for index := 0; index < len(notes); index++ {
		switch note := &notes[index]; note.Kind {
		case machine.CallEvent:
			if r.hidesHelpers && r.isHelper(note) {
				r.trace.CallHelper(note.Step, note.Level)
				continue
			}
			r.trace.Call(note.Step, note.Level)
			if lowest[index] <= note.Level && notes[index+1].Level > note.Level {
				index += r.skipCalls(notes[index+1:], note.Level)
			}
		case machine.ReturnEvent:
			r.trace.Return(note.Step, note.Level)
		case machine.ChoiceEvent:
			switch {
			case r.ownAmb: // a program with both sorts of choice is drawn by its own
			case note.Level <= len(r.points):
				r.backTo(note.Level)
				r.trace.Backtrack(note.Step, r.points[note.Level-1].stack)
				r.tried(note.Step, note.Position, note.Size)
			case lowest[index] < note.Level && note.Level > r.scripted && !r.moveUntold:
				index += r.skipChoices(notes[index:], note.Level) - 1
			default:
				r.points = append(r.points, point{stack: r.trace.Stack(), tests: r.mark()})
				r.tried(note.Step, note.Position, note.Size)
			}
		case machine.HeldEvent:
			r.tests++
			if clue := int(note.Clue); clue >= 0 && !r.clues[clue].holds {
				r.clues[clue].holds, r.held = true, append(r.held, clue)
			}
		case machine.FailureEvent:
			r.fail(note.Step, int(note.Clue), note.Offset)
		case machine.MoveEvent:
			if r.moveUntold = r.underSolver; !r.moveUntold {
				r.trace.Move(note.Step)
			}
		case machine.FiberEntered, machine.FiberLeft:
			r.followFiber(note)
		default:
			r.trace.Unwind(note.Step+1, note.Level)
		}
	}
	r.forgetStacks()
}

// findLowestLevels gives for each call or choice the lowest level that comes after it, for as long as
// the notes are all about the same tree.
func (r *Run) findLowestLevels(notes []machine.Note) []int {
	if len(notes) > len(r.lowest) {
		r.lowest = slices.Grow(r.lowest[:0], 2*len(notes))[:2*len(notes)]
	}
	lowest, calls, choices := r.lowest[:len(notes)], math.MaxInt, math.MaxInt
	for index := len(notes) - 1; index >= 0; index-- {
		switch note := &notes[index]; {
		case note.Kind&callNotes != 0:
			lowest[index], calls, choices = calls, min(calls, note.Level), math.MaxInt
		case note.Kind == machine.ChoiceEvent:
			lowest[index], calls, choices = choices, math.MaxInt, min(choices, note.Level)
		case note.Kind&searchNotes != 0:
			calls = math.MaxInt
		default:
			calls, choices = math.MaxInt, math.MaxInt
		}
	}
	return lowest
}

// skipCalls counts the calls and returns above a level, and says how many they are.
func (r *Run) skipCalls(notes []machine.Note, level int) (skipped int) {
	calls, helpers, marks := 0, 0, r.helpers
	for ; notes[skipped].Level > level; skipped++ {
		note := &notes[skipped]
		if note.Kind != machine.CallEvent {
			continue
		}
		if calls++; r.hidesHelpers {
			if uint(note.Position) >= uint(len(marks)) || marks[note.Position] == unmarked {
				marks = r.markHelper(note)
			}
			helpers += int(marks[note.Position] - inTree)
		}
	}
	r.trace.SkipCalls(int64(calls), int64(helpers), int64(skipped-calls))
	return skipped
}

// A helperMark says whether the call tree leaves a function out.
type helperMark uint8

const (
	unmarked helperMark = iota
	inTree
	leftOut
)

func (r *Run) isHelper(call *machine.Note) bool {
	if call.Position >= len(r.helpers) || r.helpers[call.Position] == unmarked {
		r.markHelper(call)
	}
	return r.helpers[call.Position] == leftOut
}

func (r *Run) markHelper(call *machine.Note) (marks []helperMark) {
	r.helpers = append(r.helpers, make([]helperMark, max(call.Position+1-len(r.helpers), 0))...)
	if r.helpers[call.Position] = inTree; r.profile.IsHelper(r.machine.Observer().NotedFunction(call)) {
		r.helpers[call.Position] = leftOut
	}
	return r.helpers
}

// skipChoices counts what happens until the search goes back above a level, and says how many notes that is.
func (r *Run) skipChoices(notes []machine.Note, level int) (skipped int) {
	var choices, failed, failures int64
	deepest := level
	for judged := false; notes[skipped].Kind != machine.ChoiceEvent || notes[skipped].Level >= level; skipped++ {
		switch note := &notes[skipped]; note.Kind {
		case machine.ChoiceEvent:
			choices, judged, deepest = choices+1, false, max(deepest, note.Level)
		case machine.FailureEvent:
			if failures++; !judged {
				failed, judged = failed+1, true
			}
			if note.Clue < 0 {
				r.lines = countFailures(r.lines, r.positions.Line(note.Offset), 1)
			} else {
				r.clues[note.Clue].failures++
			}
			r.trace.Blame(int(note.Clue))
		default:
		}
	}
	r.trace.SkipChoices(choices, failed, deepest)
	r.solverSteps += choices + failures
	return skipped
}
