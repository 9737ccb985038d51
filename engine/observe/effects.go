package observe

import (
	"ambler/engine/effect"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// Tracker is as in timeline.Tracked.
func (r *Run) Tracker() *effect.Tracker {
	if r.tracker == nil {
		r.tracker = effect.NewTracker(r.Program.Program.Program, r.debug, r.heap)
	}
	return r.tracker
}

// WithEffect calls look with what the step reads and writes: see effect.Tracker.WithEffect.
// A solver's steps are not the machine's, and have no effect.
func (r *Run) WithEffect(look func(*effect.Effect)) {
	if r.underSolver {
		look(&effect.Effect{})
		return
	}
	r.Tracker().WithEffect(look)
	r.stackCache.forget()
}

// NarrateChange is as in timeline.Tracked. A statement is told by what it writes. What follows a
// return is the caller's doing, and is told after it. The steps of a search have enough to say.
func (r *Run) NarrateChange(now *state.State) {
	isStatement := now.Event == state.EventStatement
	if !isStatement && r.Searches() {
		return
	}
	switch sentence, ok := r.Tracker().Narrate(r.line, !isStatement); {
	case ok && isStatement:
		now.Narration = sentence
	case ok:
		now.Narration = sentences.With(now.Narration, sentence)
	}
}

// FramesByDepth is as in timeline.Tracked.
func (r *Run) FramesByDepth(yield func(machine.Frame, int) bool) {
	top := r.machine.Running()
	depth := r.count(top).total
	for frame := range r.shown(top) {
		if depth--; !yield(frame.Frame, depth) {
			return
		}
	}
}
