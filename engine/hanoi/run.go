package hanoi

import (
	"math/big"
	"slices"

	"ambler/engine/state"
)

// A Run is the frame machine as a state.Run. Every step is computed directly, so it needs no
// checkpoints, and each of its jobs is done at once.
type Run struct {
	disks   int
	step    *big.Int
	current *state.State
}

func checkDisks(disks int) error {
	if disks < 1 || disks > MaxDisks {
		return state.NewError(badDisks.With(disks, MaxDisks), state.Span{})
	}
	return nil
}

// Open starts the machine on a tower.
func Open(disks int) (*Run, error) {
	if err := checkDisks(disks); err != nil {
		return nil, err
	}
	start := new(big.Int)
	return &Run{disks, start, stateAt(disks, start)}, nil
}

// About gives the seven cases and the recursive function.
func (r *Run) About() *state.About { return about(r.disks) }

// State is the current state.
func (r *Run) State() *state.State { return r.current }

// Seek goes to a step, or to the nearer end of the run.
func (r *Run) Seek(step *big.Int) state.Travel {
	if last := stepsFor(r.disks); step.Cmp(last) > 0 {
		step = last
	} else if step.Sign() < 0 {
		step = new(big.Int)
	}
	r.step, r.current = step, stateAt(r.disks, step)
	return state.Ready[*state.State]{Outcome: r.current}
}

// Visit goes to the start, since the machine makes no choices.
func (r *Run) Visit(state.Place) state.Travel { return r.Seek(new(big.Int)) }

// Jump goes to the next or previous step of a kind, or to a move by its number.
func (r *Run) Jump(target state.Target) state.Travel {
	if number, ok := new(big.Int).SetString(target.Number, 10); ok {
		switch {
		case number.Sign() == 0:
			return r.Seek(number)
		case target.Until == state.UntilMove && number.BitLen() <= r.disks:
			return r.Seek(stepOfMove(r.disks, number.Uint64()))
		}
		return r.Seek(stepsFor(r.disks))
	}
	target.Breakpoints = r.About().Breaking(target.Breakpoints)
	direction := int64(1)
	if target.Back {
		direction = -1
	}
	furthest := r.furthest(target)
	if limit := plus(r.step, target.Within); target.Within > 0 && !target.Back && limit.Cmp(furthest) < 0 {
		furthest = limit
	}
	if len(target.Breakpoints) == 0 && !slices.Contains([]state.Until{state.UntilMove, state.UntilCall, state.UntilReturn}, target.Until) {
		return r.Seek(furthest)
	}
	// Any case that is run again at all is run within this many steps.
	const reach = 8 * MaxDisks
	step := r.step
	for range reach {
		step = plus(step, direction)
		if int64(step.Cmp(furthest))*direction >= 0 {
			break
		}
		if ran := machineAt(r.disks, plus(step, -1)).step(); stopsAt(target, ran) {
			return r.Seek(step)
		}
	}
	return r.Seek(furthest)
}

func stopsAt(target state.Target, ran frame) bool {
	// Lines 2 to 4 of the function are all case 0, but it reaches 3 and 4 only with one disk.
	line := spanOf(ran.pc).Line
	return slices.Contains(target.Breakpoints, line) ||
		ran.calling() && slices.Contains(target.Breakpoints, 1) ||
		ran.moving() && (slices.Contains(target.Breakpoints, line+1) || slices.Contains(target.Breakpoints, line+2)) ||
		target.Until == state.UntilMove && ran.moving() ||
		target.Until == state.UntilCall && ran.calling() ||
		target.Until == state.UntilReturn && ran.returning()
}

// furthest is where a jump ends if no case stops it sooner.
func (r *Run) furthest(target state.Target) *big.Int {
	frames := machineAt(r.disks, r.step).frames
	over, out := target.Until == state.UntilOver, target.Until == state.UntilOut
	top := len(frames) - 1
	if target.Back {
		var born *big.Int
		switch returned := r.current.Hanoi.Returned; {
		case over && returned != nil:
			born, _ = new(big.Int).SetString(returned.ID, 10)
		case over:
			born = r.step
		case out && top >= 0:
			born = births(frames)[top]
		}
		if born == nil || born.Sign() == 0 {
			return new(big.Int)
		}
		return plus(born, -1)
	}
	switch {
	case top < 0 || !over && !out:
		return stepsFor(r.disks)
	case out, r.current.Event == state.EventCall:
		return new(big.Int).Add(births(frames)[top], stepsFor(frames[top].n))
	case frames[top].calling():
		return new(big.Int).Add(plus(r.step, 1), stepsFor(frames[top].callee(frames[top].pc).n))
	}
	return plus(r.step, 1)
}

// Extent is the whole run.
func (r *Run) Extent() state.Extent {
	return state.Extent{Steps: stepsFor(r.disks).String(), Complete: true}
}

// Explore has nothing to find out.
func (r *Run) Explore(int64) state.Job[state.Extent] {
	return state.Ready[state.Extent]{Outcome: r.Extent()}
}

// Outline is empty, since the machine does not search.
func (r *Run) Outline(int) state.Job[state.Outline] { return state.Ready[state.Outline]{} }

// Frames is empty: State holds every frame of the machine.
func (r *Run) Frames(state.FramesQuery) state.Job[[]state.Frame] { return state.Ready[[]state.Frame]{} }

// Data is empty: the pegs and the frames are all that there is.
func (r *Run) Data(state.DataQuery) state.Job[state.Data] {
	return state.Ready[state.Data]{Outcome: state.Data{Step: r.State().Step}}
}

// Changes finds none, as there is no data.
func (r *Run) Changes() state.Job[state.Changes] { return state.Ready[state.Changes]{} }

// Written is empty, likewise.
func (r *Run) Written() state.Job[[]state.CallWrites] { return state.Ready[[]state.CallWrites]{} }

// Output is empty: the moves are in the states.
func (r *Run) Output(_, _ int) state.Job[state.Output] { return state.Ready[state.Output]{} }

// Close has nothing to free.
func (r *Run) Close() {}
