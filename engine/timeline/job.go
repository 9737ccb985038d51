package timeline

import (
	"slices"

	"ambler/engine/effect"
	"ambler/engine/state"
)

// A phase is a part of a job. It does some work and gives what is left, with the phase that
// goes on from there: itself if the work ran out, or nil at the end.
type phase func(work int) (left int, next phase)

// A driver is a job's claim on the source. When another job cuts in, the source is parked in
// a checkpoint of the driver's own, so that jobs that take turns never undo each other's work.
type driver struct {
	timeline *Timeline
	phase    phase
	parked   *checkpoint
	journal  *effect.Journal
	// from and goal are the steps between which it is replaying, for Progress.
	from, goal int64
	reached    Step
}

// A job is a driver with an outcome.
type job[T any] struct {
	driver
	value T
}

func newJob[T any](t *Timeline) *job[T] {
	return &job[T]{driver: driver{timeline: t, goal: endless, reached: t.here.step}}
}

func (j *job[T]) Value() T { return j.value }

func (d *driver) Advance(work int) (done bool) {
	t := d.timeline
	if d.phase == nil || t.closed {
		return true
	}
	if t.driver != nil && t.driver != d {
		t.driver.parked = t.capture()
	}
	if t.driver = d; d.parked != nil {
		t.leave()
		t.restore(d.parked)
		d.parked = nil
	}
	for work = max(work, 1); d.phase != nil && work > 0; {
		work, d.phase = d.phase(work)
	}
	d.reached = t.cursor.step
	if d.phase == nil {
		t.driver = nil
		d.returnJournal()
	}
	return d.phase == nil
}

func (d *driver) Progress() state.Progress {
	progress := state.Progress{Step: decimal(d.reached.Number), Counts: d.reached.Counts, Fraction: -1}
	if d.phase == nil {
		progress.Fraction = 1
	} else if d.goal != endless && d.goal > d.from {
		progress.Fraction = min(max(float64(d.reached.Number-d.from)/float64(d.goal-d.from), 0), 1)
	}
	return progress
}

// play is the phase that runs the source on from where it is. See Timeline.play.
func (d *driver) play(until int64, stops *Stops, stop func(*Step) bool, then phase) phase {
	var playing phase
	playing = func(work int) (int, phase) {
		left, there := d.timeline.play(until, stops, stop, work)
		if there {
			return left, then
		}
		return left, playing
	}
	return playing
}

// reach is the phase that brings the source to rest after a step, or after the last one.
func (d *driver) reach(step int64, then phase) phase {
	return func(work int) (int, phase) {
		work -= d.timeline.approach(step)
		d.from, d.goal = d.timeline.cursor.step.Number, step
		return work, d.play(step, nil, nil, then)
	}
}

// finally is the last phase of a job.
func finally(finish func()) phase {
	return func(work int) (int, phase) {
		finish()
		return work, nil
	}
}

// Explore runs ahead as far as a step, or the end.
func (t *Timeline) Explore(steps int64) state.Job[state.Extent] {
	if steps <= t.frontier.Number || t.frontier.Kind&Last != 0 {
		return state.Ready[state.Extent]{Outcome: t.Extent()}
	}
	explore := newJob[state.Extent](t)
	explore.phase = func(work int) (int, phase) {
		return work - t.leave(), explore.reach(steps, finally(func() { explore.value = t.Extent() }))
	}
	return explore
}

// Frames gives frames of one of the current stacks.
func (t *Timeline) Frames(wanted state.FramesQuery) state.Job[[]state.Frame] {
	query := newJob[[]state.Frame](t)
	query.phase = query.reach(t.here.step.Number, finally(func() { query.value = t.source.Frames(wanted) }))
	return query
}

// Data draws the program's values.
func (t *Timeline) Data(wanted state.DataQuery) state.Job[state.Data] {
	query, step, stack := newJob[state.Data](t), t.here.step.Number, t.current.Stack
	query.phase = query.reach(step, finally(func() {
		query.value = t.source.Data(wanted)
		query.value.Step = decimal(step)
		markChanged(query.value.Scalars, stack)
	}))
	return query
}

// markChanged marks the variables that a state's stack does.
func markChanged(variables []state.Variable, stack *state.Stack) {
	if stack == nil {
		return
	}
	for i, variable := range variables {
		for _, frame := range stack.Frames {
			if at := slices.IndexFunc(frame.Variables, func(each state.Variable) bool { return each.Name == variable.Name }); at >= 0 {
				variables[i].Changed = frame.Variables[at].Changed
			}
		}
	}
}

// Output gives a part of the output so far.
func (t *Timeline) Output(from, to int) state.Job[state.Output] {
	query := newJob[state.Output](t)
	query.phase = query.reach(t.here.step.Number, finally(func() { query.value = t.source.Output(from, to) }))
	return query
}
