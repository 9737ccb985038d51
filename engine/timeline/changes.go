package timeline

import (
	"slices"

	"ambler/engine/effect"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A Tracked is a Source that can say what its steps write. It obeys Stops.Traced.
type Tracked interface {
	Tracker() *effect.Tracker
	// NarrateChange adds what the step writes to its State's sentence.
	NarrateChange(now *state.State)
	// FramesByDepth yields the frames that a State shows, from the innermost.
	FramesByDepth(yield func(machine.Frame, int) bool)
}

// lastStep plays the step that a travel lands on. A journal that has come this far is kept up,
// so that stepping forward never has to go back.
func (j *travel) lastStep(step int64, then phase) phase {
	if t := j.timeline; t.tracked != nil && t.journal != nil && t.journal.At == step-1 && t.tracked.Tracker().Recurses() &&
		(t.profile.Done || t.profile.Steps >= step-1) {
		return j.follow(step, nil, nil, then)
	}
	return j.play(step, nil, nil, then)
}

// describeChange adds to the state of the step that the source rests after what it writes.
func (j *travel) describeChange(now *state.State, then phase) phase {
	t := j.timeline
	if t.tracked == nil {
		return then
	}
	tracker := t.tracked.Tracker()
	changes := tracker.Upcoming()
	tell := func(verdict effect.Verdict) {
		tracker.SetVerdict(verdict)
		now.Change = &state.StepChange{TakeBack: verdict.TakesBack()}
		t.tracked.NarrateChange(now)
	}
	switch {
	case len(changes) == 0:
		return then
	case !tracker.InRecursion():
		tell(effect.Verdict{})
		return then
	}
	j.arriving = true
	return j.journalAt(t.cursor.step.Number, func(work int) (int, phase) {
		tell(j.journal.Judge(changes, &t.profile))
		return work, then
	})
}

// Changes profiles the start of the run. A search has its own jumps, and is not profiled.
func (t *Timeline) Changes() state.Job[state.Changes] {
	query := newJob[state.Changes](t)
	if t.tracked != nil && !t.about.Searches && !t.about.Captures {
		query.phase = query.profile(finally(func() { query.value = t.profile.Summary() }))
	}
	return query
}

// profile goes on until it is known whether the program takes anything back. It leaves the journal where it was.
func (d *driver) profile(then phase) phase {
	t := d.timeline
	return func(work int) (int, phase) {
		if t.profile.Done || t.profile.TakesBack() {
			return work, then
		}
		d.journal = &effect.Journal{}
		return work - t.leave(), d.reach(0, d.follow(effect.ProfileSteps, nil, func(_ *Step, verdict effect.Verdict) bool {
			return verdict.TakesBack()
		}, func(work int) (int, phase) {
			d.journal = nil
			return work, then
		}))
	}
}

// Written lists what the open calls have written, in a program that takes writes back.
func (t *Timeline) Written() state.Job[[]state.CallWrites] {
	query, step := newJob[[]state.CallWrites](t), t.here.step.Number
	if t.tracked == nil || !t.tracked.Tracker().Recurses() || t.here.step.Kind&Last != 0 {
		return query
	}
	query.phase = query.profile(func(work int) (int, phase) {
		if !t.profile.TakesBack() {
			return work, nil
		}
		return work, query.journalAt(step, finally(func() {
			query.value = t.tracked.Tracker().Written(query.journal, &t.profile, t.tracked.FramesByDepth)
		}))
	})
	return query
}

// A finder is shown each step with the changes of the one before it. It gives a step that a jump looks for, or 0.
type finder func(step *Step, before []effect.Change, verdict effect.Verdict) (found int64)

// jumpToChange starts a jump to a change, a take-back, or the last write to a cell.
func (j *travel) jumpToChange(target state.Target) phase {
	t := j.timeline
	lines, withJournal := t.about.Breaking(target.Breakpoints), target.Until == state.UntilTakeBack
	find := func(step *Step, before []effect.Change, verdict effect.Verdict) int64 {
		if len(before) > 0 && (!withJournal || verdict.TakesBack()) {
			return step.Number - 1
		}
		return 0
	}
	switch isAbsent := t.tracked == nil || withJournal && !t.tracked.Tracker().Recurses(); {
	case target.Until == state.UntilWrite && isAbsent:
		return j.land(j.start)
	case target.Until == state.UntilWrite:
		cell, _ := effect.ParseCell(target.Cell)
		return j.reach(j.start, j.findWrite(cell))
	case isAbsent && target.Back:
		return j.land(0)
	case isAbsent:
		j.onward = true
		return j.land(endless)
	case target.Back:
		return j.scanBack(j.start, firstScan, lines, withJournal, find, 0)
	}
	limit, goal, left := int64(endless), int64(0), max(target.Count, 1)
	if target.Within > 0 {
		limit = j.start + min(target.Within, endless-j.start)
	}
	j.onward = true
	return j.scan(j.start, limit, lines, withJournal, func(step *Step, changes []effect.Change, verdict effect.Verdict) bool {
		if find(step, changes, verdict) > j.start {
			left--
		}
		if left == 0 {
			goal = step.Number - 1
		} else if step.Kind&Solution != 0 || breaksAt(step, lines) {
			goal = step.Number
		}
		return goal != 0
	}, func(work int) (int, phase) {
		if goal == 0 {
			goal = limit
		}
		return work, j.land(goal)
	})
}

func breaksAt(step *Step, lines []int) bool {
	return step.Kind&Statement != 0 && slices.Contains(lines, step.Line)
}

// scan traces from one step to another, showing each to stop with the changes of the one before it.
func (j *travel) scan(from, until int64, lines []int, withJournal bool, stop func(*Step, []effect.Change, effect.Verdict) bool, then phase) phase {
	t := j.timeline
	look := func(step *Step, verdict effect.Verdict) bool {
		return stop(step, t.tracked.Tracker().Traced(step.Number-1), verdict)
	}
	scanning := func(work int) (int, phase) {
		if j.goal, work = until, work-t.keep(); withJournal {
			return work, j.follow(until, lines, look, then)
		}
		return work, j.play(until, &Stops{Kinds: Any, Traced: true, Lines: lines}, func(step *Step) bool { return look(step, effect.Verdict{}) }, then)
	}
	if withJournal {
		return j.journalAt(from, scanning)
	}
	return j.reach(from, scanning)
}

// Looking back, each stretch that is traced is longer than the one after it.
const (
	firstScan   = 256
	longestScan = 1 << 18
)

// scanBack goes to the last step before an end that a finder or a breakpoint picks, or else to a fallback.
func (j *travel) scanBack(end, length int64, lines []int, withJournal bool, find finder, fallback int64) phase {
	from, found := max(end-length, 0), int64(0)
	return j.scan(from, end, lines, withJournal, func(step *Step, changes []effect.Change, verdict effect.Verdict) bool {
		if found = max(found, find(step, changes, verdict)); step.Number < j.start && breaksAt(step, lines) {
			found = step.Number
		}
		return false
	}, func(work int) (int, phase) {
		switch {
		case found != 0:
			return work, j.land(found)
		case from == 0:
			return work, j.land(fallback)
		}
		return work, j.scanBack(from, min(4*length, longestScan), lines, withJournal, find, fallback)
	})
}

// findWrite goes back to the step that last wrote a cell, or else made its object. It passes over
// the branches of a search that have been undone.
func (j *travel) findWrite(cell effect.Cell) phase {
	t := j.timeline
	return func(work int) (int, phase) {
		tracker, choices := t.tracked.Tracker(), map[int64]bool{}
		for row := range t.cursor.search.depth() + 1 {
			choices[t.cursor.search.node(row).step] = true
		}
		isOnPath := func(row int) bool { return t.about.Captures || choices[t.cursor.search.node(row).step] }
		return work, j.scanBack(j.start, firstScan, nil, false, func(step *Step, before []effect.Change, _ effect.Verdict) int64 {
			row := t.cursor.search.depth()
			if isOnPath(row) && !tracker.Exists(cell) {
				return step.Number
			}
			if step.Kind&Choice != 0 { // the step before it belongs to the branch above
				row--
			}
			if isOnPath(row) && slices.ContainsFunc(before, func(change effect.Change) bool { return change.Alters(cell) }) {
				return step.Number - 1
			}
			return 0
		}, j.start)
	}
}
