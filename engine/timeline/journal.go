package timeline

import (
	"sort"

	"ambler/engine/effect"
)

// This file brings an effect.Journal to a step. Tracing is slow, so a run goes untraced, and the journal
// catches up only when a step needs it, passing over every call whose writes no longer matter.

const (
	// nearSteps are quicker to trace than to find a way around.
	nearSteps = 2048
	// shortCall is how long a call that does not matter is traced, in case it ends before a trap could be set.
	shortCall = 128
)

// takeJournal lends the journal to a job. If another has it, the job starts one of its own.
func (d *driver) takeJournal() *effect.Journal {
	if t := d.timeline; d.journal == nil {
		if d.journal, t.journal = t.journal, nil; d.journal == nil {
			d.journal = &effect.Journal{}
		}
	}
	return d.journal
}

func (d *driver) returnJournal() {
	if d.journal != nil {
		d.timeline.journal, d.journal = d.journal, nil
	}
}

func (c *cursor) isOpen(call effect.Call) bool {
	return call.Row <= c.calls.depth() && c.calls.node(call.Row).step == call.Step
}

// moveJournal brings the journal to the step that the source rests after, as if nothing had been written on the way.
func (d *driver) moveJournal() {
	t, journal := d.timeline, d.journal
	tracker, step := t.tracked.Tracker(), &t.cursor.step
	journal.MoveOn(step.Number, t.cursor.isOpen, func(ended effect.Call) effect.Outcome {
		if step.Kind&Return != 0 && step.Level == ended.Level {
			return tracker.Outcome()
		}
		return effect.Outcome{}
	})
	if step.Kind&Call != 0 && t.cursor.base == 0 {
		if function := tracker.Callee(); function != nil {
			journal.Enter(effect.Call{Step: step.Number, Row: t.cursor.calls.depth(), Level: step.Level}, function)
		}
	}
}

// follow traces from where the source and the journal both are, until a step or until stop says so.
// Stop is given each step in turn, with the verdict on the one before it.
func (d *driver) follow(until int64, lines []int, stop func(*Step, effect.Verdict) bool, then phase) phase {
	t, journal := d.timeline, d.takeJournal()
	return d.play(until, &Stops{Kinds: Any, Traced: true, Lines: lines}, func(step *Step) bool {
		verdict := journal.Record(t.tracked.Tracker().Traced(step.Number-1), &t.profile)
		if d.moveJournal(); step.Kind&Last != 0 && step.Number == t.profile.Steps {
			t.profile.Done = true
		}
		return stop != nil && stop(step, verdict)
	}, then)
}

// journalAt brings the source and the journal to a step that the run has. The profile, on which
// verdicts depend, goes first.
func (d *driver) journalAt(step int64, then phase) phase {
	t := d.timeline
	return func(work int) (int, phase) {
		if t.profile.Done || t.profile.Steps >= step {
			return work, d.catchUp(step, then)
		}
		return work, d.catchUp(t.profile.Steps, d.follow(min(step, effect.ProfileSteps), nil, nil, d.catchUp(step, then)))
	}
}

func (d *driver) catchUp(step int64, then phase) phase {
	t := d.timeline
	return func(work int) (int, phase) {
		journal := d.takeJournal()
		if journal.At <= step && step-journal.At <= nearSteps {
			return work, d.reach(journal.At, d.follow(step, nil, nil, then))
		}
		return work, d.reach(step, func(work int) (int, phase) {
			path := make([]int64, t.cursor.calls.depth()+1)
			for row := range path {
				path[row] = t.cursor.calls.node(row).step
			}
			if journal.At > step {
				journal.Rewind(step, path)
			}
			return work - len(path) - t.keep(), d.reach(journal.At, d.followPath(step, path, then))
		})
	}
}

// followPath goes on to a step whose open calls were made at the steps of a path.
func (d *driver) followPath(step int64, path []int64, then phase) (following phase) {
	t, journal := d.timeline, d.journal
	landed := func(work int) (int, phase) {
		d.moveJournal()
		return work, following
	}
	canSkip := func(ending *effect.Call) bool { return ending != nil && journal.At-ending.Step > shortCall }
	following = func(work int) (int, phase) {
		switch ending, idle := journal.Detour(path); {
		case journal.At >= step || t.cursor.ended():
			return work, then
		case canSkip(ending):
			return work, d.leaveCall(*ending, landed)
		case idle:
			if next := sort.Search(len(path), func(row int) bool { return path[row] > journal.At }); next < len(path) {
				return work, d.reach(path[next], landed)
			}
			return work, d.reach(step, landed)
		}
		return work, d.follow(step, nil, func(*Step, effect.Verdict) bool {
			ending, idle := journal.Detour(path)
			return idle || canSkip(ending)
		}, following)
	}
	return following
}

// leaveCall runs untraced to the first step at which an open call has ended, from the last checkpoint inside it.
func (d *driver) leaveCall(call effect.Call, then phase) phase {
	t := d.timeline
	inside := t.checkpoints.latest(func(at *cursor) bool { return at.step.Number < call.Step || at.isOpen(call) })
	ended := func(*Step) bool { return !t.cursor.isOpen(call) }
	return d.reach(max(inside.number(), t.cursor.step.Number), d.play(endless, &Stops{Under: call.Level + 1}, ended, then))
}
