package timeline

import (
	"math"
	"slices"
	"strconv"

	"ambler/engine/effect"
	"ambler/engine/state"
)

const (
	// endless is a step that no run reaches.
	endless = math.MaxInt64
	// mostMarks is how many solutions are marked on the slider.
	mostMarks = 256
	// mostAnswers is how many are kept in words.
	mostAnswers = 8
)

// A Timeline is a Source as a state.Run. There is one source, which its jobs take turns to
// move about; the current state is kept apart, and changes only when a travel arrives.
type Timeline struct {
	source Source
	about  *state.About
	// cursor goes with the source.
	cursor      cursor
	checkpoints checkpoints
	// driver is the unfinished job that moved the source last.
	driver *driver
	closed bool
	extras callExtras

	current *state.State
	here    position

	// frontier is the furthest step seen. Every markEvery-th solution up to it is in marks.
	frontier  Step
	marks     []int64
	markEvery int64

	// tracked is the source, or nil if its steps have no effects. The journal is nil while a job has it.
	tracked Tracked
	journal *effect.Journal
	profile effect.Profile

	// What replays have found out, by step.
	answers  map[int64]*state.Answer
	captions map[int64]Caption
	children map[childrenKey][]branch
}

// New makes a timeline of a source at step 0, with a budget in bytes for its checkpoints.
func New(source Source, budget int) *Timeline {
	t := &Timeline{
		source: source, about: source.About(), markEvery: 1,
		checkpoints: checkpoints{budget: budget, spacing: firstSpacing},
		answers:     map[int64]*state.Answer{}, captions: map[int64]Caption{}, children: map[childrenKey][]branch{},
	}
	t.tracked, _ = source.(Tracked)
	t.journal = &effect.Journal{}
	t.cursor = cursor{Trace: *NewTrace(len(t.about.Clues)), resting: true}
	if t.current = t.describe(); t.current.Error != nil {
		t.current.Done, t.cursor.step.Kind = true, Last
	}
	t.frontier, t.here = t.cursor.step, t.cursor.position()
	t.checkpoints.spread = []*checkpoint{t.capture()}
	return t
}

// About is the source's.
func (t *Timeline) About() *state.About { return t.about }

// State is the current state.
func (t *Timeline) State() *state.State { return t.current }

// Close frees the source. Jobs that are under way then end at once, with no value.
func (t *Timeline) Close() {
	if !t.closed {
		t.closed = true
		t.source.Close()
		t.extras.close()
	}
}

// Extent is how much of the run has been seen.
func (t *Timeline) Extent() state.Extent {
	extent := state.Extent{Steps: decimal(t.frontier.Number), Complete: t.frontier.Kind&Last != 0, Counts: t.frontier.Counts}
	for _, step := range t.marks {
		extent.Solutions = append(extent.Solutions, decimal(step))
	}
	return extent
}

func decimal(number int64) string { return strconv.FormatInt(number, 10) }

// bySolver says that the steps are a solver's, which may be renumbered by a later release.
func (t *Timeline) bySolver() bool { return t.about.Strategy != "" && t.about.Strategy != "written" }

// describe gives the state of the step that the source rests after, but for an earlier step's Answer.
func (t *Timeline) describe() *state.State {
	step := &t.cursor.step
	now := t.source.State()
	now.Step, now.Place, now.Done = decimal(step.Number), decimal(step.Number), t.cursor.ended()
	if step.Kind&Statement != 0 {
		now.BreakLine = step.Line
	}
	if t.bySolver() && t.cursor.search.depth() > 0 {
		now.Place = t.cursor.place().String()
	}
	if now.Answer != nil {
		if len(t.answers) == mostAnswers {
			clear(t.answers)
		}
		now.Answer.Step, t.answers[step.Number] = now.Step, now.Answer
	}
	// The trees are about to ask, and now it needs no replay.
	if step.Kind&(Choice|Failure|Call|Return) != 0 {
		t.forgetIfFull()
		t.captions[step.Number] = t.source.Caption()
	}
	return now
}

// size is that of a checkpoint made now.
func (t *Timeline) size() int { return t.source.SnapshotBytes() + t.cursor.bytes() }

func (t *Timeline) capture() *checkpoint {
	made := &checkpoint{snapshot: t.source.Snapshot(), bytes: t.size()}
	made.cursor.copyFrom(&t.cursor)
	return made
}

// keep makes a recent checkpoint where the source rests, if that is cheaper than getting there
// again, and it would fit.
func (t *Timeline) keep() (work int) {
	size, since := t.size(), t.cursor.work-t.checkpoints.before(t.cursor.step.Number).cursor.work
	if !t.cursor.resting || since <= copyWork(size) || !t.checkpoints.fits(size) {
		return 0
	}
	t.checkpoints.addRecent(t.capture())
	return copyWork(size)
}

// leave is called before the source is taken elsewhere, to keep the places that will be wanted.
func (t *Timeline) leave() (work int) {
	if number := t.cursor.step.Number; !t.cursor.ended() && (number == t.here.step.Number || number == t.frontier.Number) {
		return t.keep()
	}
	return 0
}

func (t *Timeline) restore(from *checkpoint) (work int) {
	t.source.Restore(from.snapshot)
	t.cursor.copyFrom(&from.cursor)
	t.checkpoints.touch(from)
	return copyWork(from.bytes)
}

// approach puts the source at or before a step, as near to it as is worth a copy.
func (t *Timeline) approach(step int64) (work int) {
	from := t.checkpoints.before(step)
	at := t.cursor.step.Number
	// A source that is not at rest may have run any number of steps unseen.
	passed := at > step || !t.cursor.resting
	if !passed && (from.number() <= at || from.cursor.work-t.cursor.work <= copyWork(from.bytes)) {
		return 0
	}
	return t.leave() + t.restore(from)
}

// play runs the source until a step, the end, or a step for which stop, if given, says so. Stop
// sees at least the stops. It says whether it got there before the work ran out.
func (t *Timeline) play(until int64, stops *Stops, stop func(*Step) bool, work int) (left int, there bool) {
	for t.cursor.step.Number < until && !t.cursor.ended() {
		if work <= 0 {
			return work, false
		}
		exploring := t.cursor.step.Number >= t.frontier.Number
		next, slice, wanted := until, min(work, firstSpacing), Stops{}
		if stops != nil {
			wanted = *stops
		}
		if !t.cursor.resting {
			// Progress and checkpoints need a step, so each slice is followed by a rest.
			wanted.Kinds, wanted.Traced = Any, false
		} else if !exploring {
			next = min(until, t.frontier.Number)
		}
		left, step := t.source.Advance(next, wanted, slice, &t.cursor.Trace)
		used := slice - left + RestWork
		t.cursor.work += slice - left
		if work -= used; exploring {
			t.checkpoints.owed += used
		}
		if t.cursor.resting = step != nil; step == nil {
			continue
		}
		if step.Number == t.cursor.moved {
			step.Kind |= Move
		}
		if t.cursor.step = *step; step.Number > t.frontier.Number {
			work -= t.extend(step)
		} else if step.Number == t.frontier.Number || t.cursor.ended() {
			// Just where memory runs out depends on the garbage, and so a little on the route.
			t.frontier = *step
		}
		if stop != nil && stop(step) {
			break
		}
	}
	return work, true
}

// extend takes in a step that has never been seen before.
func (t *Timeline) extend(step *Step) (work int) {
	t.frontier = *step
	if step.Kind&Solution != 0 && (t.cursor.tallies[tallySolutions]-1)%t.markEvery == 0 {
		if len(t.marks) == mostMarks {
			index := -1
			t.marks = slices.DeleteFunc(t.marks, func(int64) bool {
				index++
				return index%2 == 1
			})
			t.markEvery *= 2
		}
		t.marks = append(t.marks, step.Number)
	}
	owed := t.checkpoints.owed
	if owed < t.checkpoints.spacing {
		return 0
	}
	size := t.size()
	if owed < copyShare*copyWork(size) || !t.checkpoints.fits(size) {
		return 0
	}
	t.checkpoints.addSpread(t.capture())
	return copyWork(size)
}
