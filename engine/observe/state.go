package observe

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// How much output a State holds, and a query, in bytes.
const (
	outputTail = 4 << 10
	outputPage = 1 << 20
)

var events = map[machine.EventKind]state.Event{
	0:                      state.EventStart,
	machine.StatementEvent: state.EventStatement,
	machine.CallEvent:      state.EventCall,
	machine.ReturnEvent:    state.EventReturn,
	machine.ChoiceEvent:    state.EventChoice,
	machine.HeldEvent:      state.EventHeld,
	machine.FailureEvent:   state.EventFailure,
	machine.CaptureEvent:   state.EventCapture,
	machine.ResumeEvent:    state.EventResume,
	machine.MoveEvent:      state.EventMove,
	machine.SolutionEvent:  state.EventSolution,
	machine.EndEvent:       state.EventEnd,
	machine.FaultEvent:     state.EventError,
}

// State describes the step just run.
func (r *Run) State() *state.State {
	m, kind := r.machine, r.event.Kind
	now := &state.State{Event: events[kind], Search: r.search(), Output: r.OutputTail()}
	if kind == machine.SolutionEvent {
		now.Answer = r.answer()
	}
	if r.step.Kind&timeline.Choice != 0 {
		now.Event = state.EventChoice
	}
	frames := r.running()
	if kind == machine.FaultEvent {
		now.Error = Fault(r.Program.Program, m)
		if raised := m.Fault().Exception; raised != machine.Nil {
			frames = m.Raised(raised)
		}
	}
	stack := state.Stack{}
	if kind != machine.EndEvent {
		stack = r.stack(frames, innerFrames)
	}
	if kind == machine.ReturnEvent {
		stack.Returned = r.describe(r.event.Value, valueLength)
	}
	if r.about.Captures {
		now.Continuations = r.continuations()
	}
	if kind == machine.ResumeEvent {
		stack = r.continuation(r.event.Value, innerFrames).Stack
	}
	if kind != machine.FaultEvent {
		r.markChanges(stack.Frames)
	}
	now.Stack, now.Calls = &stack, &state.Stack{}
	if stack.Total > 0 {
		now.Calls = r.callStack(frames, &stack)
	}
	if len(stack.Frames) > 0 && kind != 0 && kind != machine.SolutionEvent {
		at := stack.Frames[len(stack.Frames)-1].At
		now.At = &at
	}
	r.addTowers(now)
	now.Narration = r.narrate(now)
	return now
}

func (r *Run) addTowers(now *state.State) {
	towers, ok := r.Language.Towers(r.machine)
	if !ok {
		return
	}
	now.Pegs, now.Moves = towers.Pegs.Lists(), strconv.Itoa(towers.Moves)
	switch {
	case towers.Refused && now.Error != nil:
		now.Move = towers.Pegs.Describe(towers.From, towers.To)
	case r.event.Kind == machine.MoveEvent:
		now.Move = &state.Move{Disk: towers.Pegs.Top(towers.To), From: towers.From.String(), To: towers.To.String()}
	}
}

// Output gives what has been printed between two offsets, each moved on to a character's start.
func (r *Run) Output(from, to int) state.Output {
	output := r.machine.Output()
	align := func(offset int) int {
		offset = min(max(offset, 0), len(output))
		for limit := min(offset+utf8.UTFMax, len(output)); offset > 0 && offset < limit && !utf8.RuneStart(output[offset]); {
			offset++
		}
		return offset
	}
	from = align(from)
	to = max(align(min(to, from+outputPage)), from)
	text, _, pieces := state.Streams(r.machine.Transcript().Pieces(from, to))
	return state.Output{Text: text, Pieces: pieces, From: from, To: to, Total: len(output)}
}

// Caption words the step just run for a tree.
func (r *Run) Caption() (caption timeline.Caption) {
	kind := r.step.Kind
	if kind&timeline.Call != 0 {
		frame := innermost(r.machine.Running())
		caption.Title, caption.Observation = r.callOf(frame), r.profile.ObserveCall(r.machine, frame)
	}
	if kind&timeline.Return != 0 {
		caption.Detail = r.profile.Word(r.machine, r.event.Value, filledLength)
		caption.Observation = r.profile.ObserveReturn(r.machine, innermost(r.machine.Running()), r.event.Value)
	}
	if kind&timeline.Choice != 0 {
		newest := r.choice(len(r.points) - 1)
		caption.Label, caption.Later = newest.value(), newest.labels(newest.position+1, LaterValues)
		caption.Title = r.nameAt(len(r.points)-1) + " = " + caption.Label
	}
	if test := r.test(); kind&timeline.Failure != 0 && test != nil {
		caption.Detail = strings.Join(slices.Compact([]string{test.Code, test.Filled}), " → ")
	}
	return caption
}

// callOf gives a frame as a call: "fib(3)".
func (r *Run) callOf(frame machine.Frame) string {
	return r.Language.Call(r.profile.Name(frame.Function), r.arguments(frame, false))
}
