package observe

import (
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

func (r *Run) continuations() *state.Continuations {
	m := r.machine
	counts := m.Counts()
	picture := &state.Continuations{Captured: int(counts.Captures), Resumed: int(counts.Resumes), Holders: r.listHolders()}
	if r.event.Kind&(machine.CaptureEvent|machine.ResumeEvent) != 0 {
		picture.Current = r.continuation(r.event.Value, innerFrames)
	}
	if r.event.Kind == machine.ResumeEvent {
		picture.Jump = &state.Jump{From: r.locate(r.event.Span), Discarded: r.stack(m.Running(), innerFrames), Value: r.describe(r.event.Passed, valueLength)}
	}
	return picture
}

func (r *Run) continuation(saved machine.Value, inner int) *state.Continuation {
	frames := r.machine.Observer().Continued(saved)
	described := &state.Continuation{ID: r.machine.ContinuationNumber(saved), Stack: r.stack(frames, inner)}
	r.stackCache.continuations[described.ID] = frames
	top := innermost(frames)
	if top.Function == nil {
		return described
	}
	call := top.Span()
	described.Callcc, described.Lands = r.locate(call), r.locate(r.closerOf(call))
	landing, note := &described.Stack.Frames[len(described.Stack.Frames)-1], endOfCapture.With(r.Language.Terms().Capture)
	landing.At, landing.Note = described.Lands, &note
	described.Label = r.continuationLabel(described.ID, top)
	return described
}

// closerOf is the token that closes a call's closure.
func (p *Program) closerOf(call code.Span) code.Span {
	if node := p.debug.At(call); len(node.Children) > 0 && node.LastChild().Closer > 0 {
		return code.Span{Start: call.End - node.LastChild().Closer, End: call.End}
	}
	return call
}

// owner names the call that a continuation belongs to, by where its value goes if possible.
func (r *Run) owner(number int, frames machine.Frame) string {
	caller := frames
	if r.leaveAmb(&caller); caller.Function == nil {
		return r.Language.FunctionName(innermost(frames).Function)
	}
	for index := len(r.own) - 1; index >= 0; index-- {
		if owner := &r.own[index]; owner.first <= number && owner.site == caller.Span() {
			return r.nameAt(index)
		}
	}
	if place := r.destination(caller.Span()); place.Target != nil && !place.Among {
		return r.pathTo(caller, place.Target).String()
	}
	return lang.Shorten(r.firstLine(caller.Span()), filledLength)
}

func (r *Run) continuationLabel(number int, top machine.Frame) message.Text {
	if locals := r.arguments(top, true); locals != "" {
		return savedWith.With(r.owner(number, top), locals)
	}
	return savedBy.With(r.owner(number, top))
}
