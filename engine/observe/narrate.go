package observe

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

// narrate says in a sentence what a step did, given the rest of its state.
func (r *Run) narrate(now *state.State) message.Text {
	switch now.Event {
	case state.EventStatement:
		return narrateStatement.With(r.line(r.event.Span), r.firstLine(r.event.Span))
	case state.EventCall, state.EventReturn:
		return r.narrateCall(now)
	case state.EventChoice:
		last := len(r.points) - 1
		if newest := r.choice(last); newest.position > 0 {
			return narrateNextValue.With(r.nameAt(last), newest.value())
		}
		return narrateFirstValue.With(r.nameAt(last), r.choice(last).value())
	case state.EventHeld:
		return r.verdictOn(now.Search.Test)
	case state.EventFailure:
		return sentences.With(r.verdictOn(now.Search.Test), r.retreat())
	case state.EventCapture:
		return narrateCapture.With(now.Continuations.Current.ID, now.Continuations.Current.Label, r.Language.Terms().Capture)
	case state.EventResume:
		if r.event.Passed != machine.Nil {
			return sentences.With(r.narrateResume(now.Continuations.Current), narratePassed.With(now.Continuations.Jump.Value, r.Language.Terms().Capture))
		}
		return r.narrateResume(now.Continuations.Current)
	case state.EventMove:
		return narrateMove.With(now.Move.Disk, now.Move.From, now.Move.To)
	case state.EventSolution:
		if !r.Searches() {
			return narrateFinish.With()
		}
		return narrateSolution.With(now.Answer.Number)
	case state.EventEnd:
		return r.narrateEnd()
	case state.EventError:
		return narrateError.With(now.Error.Line, now.Error.Text)
	default:
		return narrateStart.With()
	}
}

func (r *Run) narrateCall(now *state.State) message.Text {
	frame := innermost(r.machine.Running())
	line, arguments := r.line(frame.Function.Span), r.arguments(frame, true)
	switch called := r.profile.IsCall(frame.Function); {
	case called && now.Event == state.EventCall:
		return narrateCall.With(r.callOf(frame))
	case now.Event == state.EventReturn && !r.profile.IsResultUsed(frame.Function):
		if called {
			return narrateReturnUnused.With(r.profile.Name(frame.Function))
		}
		return narrateBlockEndUnused.With(line)
	case called:
		return narrateReturn.With(r.profile.Name(frame.Function), r.profile.Word(r.machine, r.event.Value, valueLength))
	case now.Event == state.EventReturn:
		return narrateBlockEnd.With(line, now.Stack.Returned)
	case arguments != "":
		return narrateBlockWith.With(line, arguments)
	}
	return narrateBlock.With(line)
}

func (r *Run) verdictOn(test *state.Test) message.Text {
	if test == nil || test.Clue < 0 && test.Code == test.Filled {
		return narrateDeadEnd.With(r.line(r.event.Span))
	}
	if test.Clue < 0 {
		return narrateDeadEndBy.With(test.Code, test.Filled)
	}
	clue := r.about.Clues[test.Clue]
	switch subject, saysAll := NameClue(clue), clue.Wording == "" && test.Filled == test.Code; {
	case saysAll && test.Held:
		return narrateHeld.With(subject)
	case saysAll:
		return narrateFailed.With(subject)
	case test.Held:
		return narrateHeldWith.With(subject, test.Filled)
	default:
		return narrateFailedWith.With(subject, test.Filled)
	}
}

// retreat says where a failure is about to go back to.
func (r *Run) retreat() message.Text {
	for index := r.depth() - 1; index >= 0; index-- {
		if !r.ownAmb && index != r.machine.Observer().NextChoice() {
			continue
		}
		made := r.choice(index)
		if next, ok := made.valueAt(made.position + 1); ok {
			return narrateBackTo.With(r.nameAt(index), next)
		}
		if made.total != made.position+1 {
			return narrateBack.With(r.nameAt(index))
		}
	}
	return narrateNoWayBack.With()
}

func (r *Run) narrateResume(resumed *state.Continuation) message.Text {
	frames, capture := r.machine.Observer().Continued(r.event.Value), r.Language.Terms().Capture
	var innermostTwo []shownFrame
	for frame := range r.shown(frames) {
		if innermostTwo = append(innermostTwo, frame); len(innermostTwo) == 2 {
			break
		}
	}
	if loop := slices.IndexFunc(innermostTwo, func(frame shownFrame) bool { return frame.Function.Library }); loop >= 0 && r.ownAmb {
		name := r.Language.FunctionName(innermostTwo[loop].Function)
		switch _, later, known := r.remaining(innermostTwo[loop]); {
		case known && len(later) > 0:
			return narrateResumeNext.With(resumed.ID, later[0], r.owner(resumed.ID, frames), capture, name)
		case known:
			return narrateResumeSpent.With(resumed.ID, r.owner(resumed.ID, frames), capture, name)
		}
	}
	return narrateResume.With(resumed.ID, resumed.Lands.Line, capture)
}

func (r *Run) narrateEnd() message.Text {
	if r.machine.Status() == machine.Unfinished {
		return narrateUnfinished.With()
	}
	return NarrateEnd(r.step.Counts.Solutions)
}

// NarrateEnd words the end of a search that has tried everything.
func NarrateEnd(solutions int64) message.Text {
	switch solutions {
	case 0:
		return narrateNoSolution.With()
	case 1:
		return narrateOneSolution.With()
	default:
		return narrateSolutions.With(solutions)
	}
}
