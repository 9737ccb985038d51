package observe

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

// How many holders a State has, how many elements of each, and how many frames are searched.
const (
	shownHolders   = 8
	shownHeld      = 24
	searchedFrames = 32
)

func (r *Run) continuations() *state.Continuations {
	m := r.machine
	counts := m.Counts()
	picture := &state.Continuations{Captured: int(counts.Captures), Resumed: int(counts.Resumes), Holders: r.findHeld()}
	if r.event.Kind&(machine.CaptureEvent|machine.ResumeEvent) != 0 {
		picture.Current = r.continuation(r.event.Value, innerFrames)
	}
	if r.event.Kind == machine.ResumeEvent {
		picture.Jump = &state.Jump{From: r.locate(r.event.Span), Discarded: r.stack(m.Running(), innerFrames)}
	}
	return picture
}

func (r *Run) continuation(saved machine.Value, inner int) *state.Continuation {
	frames := r.machine.Continued(saved)
	described := &state.Continuation{ID: r.machine.ContinuationNumber(saved), Stack: r.stack(frames, inner)}
	r.glance.continuations[described.ID] = frames
	top := innermost(frames)
	if top.Function == nil {
		return described
	}
	call := top.Span()
	described.Callcc, described.Lands = r.locate(call), r.locate(r.closerOf(call))
	landing, note := &described.Stack.Frames[len(described.Stack.Frames)-1], endOfCallcc.With()
	landing.At, landing.Note = described.Lands, &note
	described.Label = r.continuationLabel(described.ID, top)
	return described
}

// closerOf is the "end" or brace that closes a call's block.
func (t *text) closerOf(call code.Span) code.Span {
	if strings.HasSuffix(call.Text(t.file.Source), "end") {
		return code.Span{Start: call.End - len("end"), End: call.End}
	}
	if strings.HasSuffix(call.Text(t.file.Source), "}") {
		return code.Span{Start: call.End - len("}"), End: call.End}
	}
	return call
}

// owner names the call that a continuation belongs to, by where its value goes if possible.
func (r *Run) owner(number int, frames machine.Frame) string {
	caller := frames
	if r.leaveAmb(&caller); caller.Function == nil {
		return frameName(innermost(frames).Function)
	}
	for index := len(r.own) - 1; index >= 0; index-- {
		if owner := &r.own[index]; owner.first <= number && owner.site == caller.Span() {
			return r.nameAt(index)
		}
	}
	if place, ok := r.homeOf(caller.Span()); ok && !place.among {
		return reader{r, caller}.name(place.target)
	}
	return shorten(r.firstLine(caller.Span()), filledLength)
}

func (r *Run) continuationLabel(number int, top machine.Frame) message.Text {
	if locals := r.arguments(top, true); locals != "" {
		return savedWith.With(r.owner(number, top), locals)
	}
	return savedBy.With(r.owner(number, top))
}

// findHeld looks for continuations in the variables on the stack, the globals and constants,
// and the instance variables of the objects in those.
func (r *Run) findHeld() (holders []state.Holder) {
	m := r.machine
	type place struct {
		name  string
		value machine.Value
	}
	seen := map[place]bool{}
	consider := func(name string, value machine.Value) {
		if seen[place{name, value}] || len(holders) == shownHolders {
			return
		}
		seen[place{name, value}] = true
		if holder, ok := r.holder(name, value); ok {
			holders = append(holders, holder)
		}
	}
	within := func(object machine.Value) {
		if kind := m.KindOf(object); kind == machine.KindObject || kind == machine.KindModule {
			for _, name := range firstShown(m.IvarNames(object)) {
				consider(m.SymbolName(name), m.Ivar(object, name))
			}
		}
	}
	frames := []machine.Frame{m.TopLevel()}
	for frame := range r.running().Frames {
		if len(frames) > searchedFrames {
			break
		}
		frames = slices.Insert(frames, 1, frame)
	}
	for _, name := range m.ConstantNames(m.Module(machine.ClassObject)) {
		if constant := m.SymbolName(name); r.firstAssigned[variableKey{name: constant}] != nil {
			consider(constant, m.Constant(constant))
			within(m.Constant(constant))
		}
	}
	for _, frame := range frames {
		if frame.Function.Library {
			continue
		}
		for _, variable := range r.bindings(frame) {
			// The parameter of callcc's block is only passing the continuation on.
			if !isCallccBlock(frame.Function) {
				consider(variable.name, variable.value)
			}
			within(variable.value)
		}
		within(frame.Self())
	}
	return holders
}

func isCallccBlock(function *code.Function) bool {
	return function.CallSite >= 0 && function.Parent.Code[function.CallSite].Name == "callcc"
}

// holder describes a variable that has a continuation in it, or a list that callcc adds to.
func (r *Run) holder(name string, value machine.Value) (holder state.Holder, ok bool) {
	m := r.machine
	elements := []machine.Value{value}
	switch m.KindOf(value) {
	case machine.KindArray:
		elements, ok = m.Elements(value), r.holders[name]
	case machine.KindHash:
		elements = nil
		for _, element := range core.Pairs(m, value) {
			if elements = append(elements, element); len(elements) == mostFrames {
				break
			}
		}
	default:
	}
	holder = state.Holder{Name: name, Total: len(elements)}
	elements = elements[max(len(elements)-shownHeld, 0):]
	isContinuation := func(element machine.Value) bool { return m.KindOf(element) == machine.KindContinuation }
	if !ok && !slices.ContainsFunc(elements, isContinuation) {
		return holder, false
	}
	for _, element := range elements {
		switch {
		case isContinuation(element):
			holder.Items = append(holder.Items, state.Held{Continuation: r.continuation(element, savedFrames)})
		case m.KindOf(element) == machine.KindProc:
			holder.Items = append(holder.Items, state.Held{Text: "proc"})
		default:
			holder.Items = append(holder.Items, state.Held{Text: r.describe(element, valueLength)})
		}
	}
	return holder, true
}
