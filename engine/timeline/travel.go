package timeline

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"ambler/engine/state"
)

// rungRatio is how much nearer to its goal each recent checkpoint of a seek is than the last.
const rungRatio = 8

// A travel is a job that changes the current step.
type travel struct {
	driver
	// start is the step that it set out from, and onward says that it is looking ahead.
	start  int64
	onward bool
	// arriving says that it is too near its end to be stopped.
	arriving bool
	value    *state.State
}

func (t *Timeline) newTravel() *travel {
	return &travel{driver: driver{timeline: t, goal: endless, reached: t.here.step}, start: t.here.step.Number}
}

func (j *travel) Value() *state.State { return j.value }

func (j *travel) Stop() {
	t := j.timeline
	switch {
	case j.phase == nil, j.arriving:
	case j.onward && j.reached.Number > j.start:
		j.onward, j.journal, j.phase = false, nil, j.land(j.reached.Number)
	default:
		j.journal, j.phase = nil, finally(func() { j.value = t.current })
	}
}

// land is the phase that makes a step the current one, or the last step if there are fewer.
// It always comes by way of the step before, so that a State can say what has changed.
func (j *travel) land(step int64) phase {
	t := j.timeline
	return func(work int) (int, phase) {
		if t.frontier.Kind&Last != 0 {
			step = min(step, t.frontier.Number)
		}
		switch {
		case step == t.here.step.Number:
			j.value = t.current
			return work, nil
		case step == t.cursor.step.Number && t.cursor.step.Kind&Fault != 0:
			return work, j.arrive
		case step == 0:
			return work, j.reach(0, j.arrive)
		}
		work -= t.approach(step - 1)
		j.from, j.goal = t.cursor.step.Number, step
		return work, j.climb(step-1, func(work int) (int, phase) {
			if t.cursor.ended() {
				return work, j.land(step)
			}
			t.source.Remember()
			return work, j.lastStep(step, j.arrive)
		})
	}
}

// arrive is the phase that makes the source's step the current one. Solutions are put into words
// only now, since a run may pass millions: for the latest, it goes back if it must.
func (j *travel) arrive(work int) (int, phase) {
	t := j.timeline
	now, here, solved := t.describe(), t.cursor.position(), t.cursor.solved
	finish := finally(func() { t.current, t.here, j.value = now, here, now })
	if now.Answer = t.answers[solved]; now.Answer != nil || solved == 0 {
		return j.describeChange(now, finish)(work)
	}
	j.arriving = true
	return work - t.keep(), j.describeChange(now, j.reach(solved, func(work int) (int, phase) {
		now.Answer = t.describe().Answer
		return finish(work)
	}))
}

// climb plays up to a step, leaving checkpoints ever closer to it, like the rungs of a ladder.
// Stepping back from there then replays only a few steps.
func (j *travel) climb(step int64, then phase) phase {
	t := j.timeline
	return func(work int) (int, phase) {
		rung := (step - t.cursor.step.Number) / rungRatio
		if t.cursor.ended() || rung <= rungRatio {
			return work, j.play(step, nil, nil, then)
		}
		return work, j.play(step-rung, nil, nil, func(work int) (int, phase) {
			return work - t.keep(), j.climb(step, then)
		})
	}
}

// Seek goes to a step, or to the last one if there are fewer.
func (t *Timeline) Seek(step *big.Int) state.Travel {
	number := int64(endless)
	if step.IsInt64() {
		number = step.Int64()
	}
	seek := t.newTravel()
	seek.onward, seek.phase = number > seek.start, seek.land(number)
	return seek
}

// Jump goes to the next or previous step of a kind, or to one by its number.
func (t *Timeline) Jump(target state.Target) state.Travel {
	jump := t.newTravel()
	counted, isCounted := t.tallyOf(target)
	stops, matches := t.matcher(target)
	uncounted := len(stops.Lines) > 0 || target.Until == state.UntilOver || target.Until == state.UntilOut
	switch {
	case target.Until == state.UntilChange || target.Until == state.UntilTakeBack || target.Until == state.UntilWrite:
		jump.phase = jump.jumpToChange(target)
	case target.Number != "":
		// A number too large to read becomes the largest, which leads to the end.
		number, _ := strconv.ParseInt(target.Number, 10, 64)
		jump.onward, jump.phase = number > t.here.tallies[counted], jump.findNth(counted, number)
	case uncounted && target.Back:
		jump.phase = jump.lookBack(jump.start-1, stops, matches)
	case uncounted || target.Within > 0 && !target.Back:
		limit := int64(endless)
		if target.Within > 0 {
			limit = jump.start + min(target.Within, endless-jump.start)
		}
		jump.onward, jump.phase = true, jump.reach(jump.start, jump.search(limit, stops, matches))
	case !isCounted && target.Back:
		jump.phase = jump.land(0)
	case !isCounted:
		jump.onward, jump.phase = true, jump.land(endless)
	case target.Back:
		number := t.here.tallies[counted]
		if counts(counted, &t.here.step) {
			number--
		}
		jump.phase = jump.findNth(counted, number)
	default:
		jump.onward, jump.phase = true, jump.findNth(counted, t.here.tallies[counted]+1)
	}
	return jump
}

// talliedUntil and talliedKinds say what each tally counts.
var (
	talliedUntil = [tallyClues]state.Until{
		state.UntilChoice, state.UntilSolution, state.UntilBacktrack, state.UntilCall,
		state.UntilReturn, state.UntilCapture, state.UntilResume, state.UntilMove,
	}
	talliedKinds = [tallyClues]Kind{Choice, Solution, Failure | Resume, Call, Return, Capture, Resume, Move}
)

func (t *Timeline) tallyOf(target state.Target) (counted tally, ok bool) {
	if target.Until == state.UntilClue {
		return tallyClues + tally(target.Clue), target.Clue >= 0 && target.Clue < len(t.about.Clues)
	}
	index := slices.Index(talliedUntil[:], target.Until)
	return tally(index), index >= 0
}

func kindsOf(counted tally) Kind {
	if counted >= tallyClues {
		return Failure
	}
	return talliedKinds[counted]
}

// counts says whether a tally counts a step.
func counts(counted tally, step *Step) bool {
	return step.Kind&kindsOf(counted) != 0 && (counted < tallyClues || step.Clue == int(counted-tallyClues))
}

// findNth goes to the step at which a tally reaches a number, from the last checkpoint short of it.
func (j *travel) findNth(counted tally, number int64) phase {
	t := j.timeline
	if number <= 0 {
		return j.land(0)
	}
	return func(work int) (int, phase) {
		from := t.checkpoints.latest(func(at *cursor) bool { return at.tallies[counted] < number }).number()
		if t.here.tallies[counted] < number {
			from = max(from, t.here.step.Number)
		}
		return work, j.reach(from, j.closeIn(counted, number))
	}
}

// closeIn plays on to that step. No step counts twice, so while many are still to come, that
// many steps can be run without a rest.
func (j *travel) closeIn(counted tally, number int64) phase {
	const many = 256
	t := j.timeline
	return func(work int) (int, phase) {
		if toCome := number - t.cursor.tallies[counted]; toCome > many && !t.cursor.ended() {
			return work, j.play(t.cursor.step.Number+min(toCome-1, math.MaxInt32), nil, nil, j.closeIn(counted, number))
		}
		found := func(*Step) bool { return t.cursor.tallies[counted] >= number }
		return work, j.search(endless, &Stops{Kinds: kindsOf(counted)}, found)
	}
}

// search plays on from a step that may well be wanted again. It lands on the first step that
// it finds, or else on the limit.
func (j *travel) search(limit int64, stops *Stops, matches func(*Step) bool) phase {
	goal := limit
	found := func(step *Step) bool {
		if matches(step) {
			goal = step.Number
		}
		return goal != limit
	}
	return func(work int) (int, phase) {
		j.goal = limit
		return work - j.timeline.keep(), j.play(limit-1, stops, found, func(work int) (int, phase) {
			return work, j.land(goal)
		})
	}
}

// lookBack goes to the last match at or before a step, replaying one segment between
// checkpoints at a time, the latest first.
func (j *travel) lookBack(last int64, stops *Stops, matches func(*Step) bool) phase {
	return func(work int) (int, phase) {
		if last <= 0 {
			return work, j.land(0)
		}
		from, found := j.timeline.checkpoints.before(last-1).number(), int64(0)
		note := func(step *Step) bool {
			if matches(step) {
				found = step.Number
			}
			return false
		}
		return work, j.reach(from, j.play(last, stops, note, func(work int) (int, phase) {
			if found != 0 {
				return work, j.land(found)
			}
			return work, j.lookBack(from, stops, matches)
		}))
	}
}

// matcher gives the test for a target that the tallies alone cannot find, and the steps to try it on.
func (t *Timeline) matcher(target state.Target) (*Stops, func(*Step) bool) {
	stops := &Stops{Lines: t.about.Breaking(target.Breakpoints)}
	counted, isCounted := t.tallyOf(target)
	if isCounted {
		stops.Kinds = kindsOf(counted)
	}
	// A call is left forwards by its return, and backwards by the step that made it.
	entry, exit := Call, Return
	if target.Back {
		entry, exit = exit, entry
	}
	level := t.here.step.Level
	if t.here.step.Kind&exit != 0 {
		level = t.here.step.CallerLevel
	}
	over, out := target.Until == state.UntilOver, target.Until == state.UntilOut
	if over && t.here.step.Kind&entry != 0 {
		// This step has entered the call, so the far side of it is the way out.
		over, out = false, true
	}
	if over || out {
		stops.Under = level + 1
	}
	return stops, func(step *Step) bool {
		return step.Kind&Statement != 0 && slices.Contains(stops.Lines, step.Line) ||
			over && step.Level <= level ||
			out && (step.Level < level || step.Level == level && step.Kind&exit != 0) ||
			isCounted && counts(counted, step)
	}
}

// Visit goes to a place, or to the end of as much of its path as the search ever takes.
func (t *Timeline) Visit(place state.Place) state.Travel {
	visit := t.newTravel()
	matched, best, stops := 0, int64(0), &Stops{Kinds: Choice, Deepest: 1}
	stop := func(step *Step) bool {
		depth := t.cursor.search.depth()
		if step.Kind&Choice == 0 {
			return false
		}
		if depth == matched+1 && t.cursor.search.newest().turn == place.Path[matched] {
			matched, best, stops.Deepest = depth, step.Number, depth+1
		} else if depth <= matched {
			return true // it has left the deepest match, and a search never returns
		}
		if matched == len(place.Path) {
			best += min(place.After, endless-best)
		}
		return matched == len(place.Path)
	}
	visit.phase = visit.reach(0, visit.play(endless, stops, stop, func(work int) (int, phase) {
		return work, visit.land(best)
	}))
	return visit
}
