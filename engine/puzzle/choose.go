package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

func (r *Reader) choose(args []Value) (Value, bool) {
	if r.isOverridden() {
		return r.giveUp(redefines), true
	}
	if len(args) != 1 {
		return r.chooseAmong(args), true
	}
	switch only := args[0]; {
	case r.hasForm(only, aRemainder):
		return r.chooseFromRemainder(r.remainders[only]), true
	case r.m.KindOf(only) == machine.KindArray:
		return r.chooseAmong(r.m.Elements(only)), true
	case r.m.KindOf(only) != machine.KindRange:
		return r.chooseAmong(args), true
	case r.holdsUnknown(only):
		return r.chooseBetween(only), true
	}
	// The machine lists a range of anything but integers, and chooses again.
	first, size, ok := r.m.IntegerRange(args[0])
	if !ok {
		return machine.Nil, false
	}
	return r.chooseInteger(int64(first.Int()), int64(size)), true
}

func (r *Reader) chooseAmong(values []Value) Value {
	switch {
	case len(values) == 0:
		return r.fail()
	case slices.ContainsFunc(values, r.holdsUnknown):
		return r.giveUp(dependentChoice)
	case r.path != r.root:
		return r.giveUp(conditionalChoice)
	case slices.ContainsFunc(values, r.m.IsCallable):
		return r.giveUp(lazyChoice)
	}
	r.spend(len(values))
	choice := Choice{Size: int64(len(values)), values: slices.Clone(values)}
	if sort := r.sortOfAll(values); sort != integers {
		return r.addChoice(choice, r.newUnknown(aSelect, sort, r.model.ChooseRange(0, choice.Size-1), choice.values))
	}
	numbers := make([]int64, len(values))
	for i, v := range values {
		numbers[i] = int64(v.Int())
	}
	return r.addChoice(choice, r.newUnknown(aNumber, integers, r.model.Choose(numbers), nil))
}

// chooseInteger reads a choice among size integers from low.
func (r *Reader) chooseInteger(low, size int64) Value {
	switch {
	case size == 0:
		return r.fail()
	case size == machine.Endless:
		return r.giveUp(endlessChoice)
	case low < -solve.Limit || size > solve.Limit-low:
		return r.giveUp(tooLarge)
	case r.path != r.root:
		return r.giveUp(conditionalChoice)
	case r.m.IsCallable(machine.Int(0)):
		return r.giveUp(lazyChoice)
	}
	return r.addChoice(Choice{Size: size, first: low}, r.newUnknown(aNumber, integers, r.model.ChooseRange(low, low+size-1), nil))
}

func (r *Reader) addChoice(choice Choice, unknown Value) Value {
	r.m.FailOnRaise()
	choice.At, choice.unknown = r.at, unknown
	r.puzzle.Choices = append(r.puzzle.Choices, choice)
	return unknown
}

// fail reads an empty choice: the running branch is not to be taken.
func (r *Reader) fail() Value {
	if clue := r.clue(solve.NoClue); clue != solve.NoClue || r.path == r.root {
		return r.require(solve.False, clue)
	}
	r.require(solve.False, solve.NoClue)
	r.dropBranch()
	return machine.Nil
}

func (r *Reader) must(condition Value) Value {
	holds := r.project(condition, truthOf)
	if holds != inexpressible && !r.skipsEpilogue {
		r.testPaths = append(r.testPaths, r.path.full)
	}
	return r.require(holds, r.clue(r.instruction.Clue-1))
}

// require adds the constraint "the path condition implies this condition", a conjunct at a time.
func (r *Reader) require(condition solve.Node, clue int) Value {
	if condition == inexpressible {
		return r.giveUp(otherUse)
	}
	var buffer [4]solve.Constraint
	for _, part := range r.model.AppendParts(buffer[:0], condition, clue) {
		r.model.Require(r.model.Apply(solve.Or, r.model.Not(r.path.full), part.Condition), clue)
	}
	r.puzzle.Tests = append(r.puzzle.Tests, Test{clue, r.model.Apply(solve.Or, r.model.Not(r.path.full), condition)})
	if condition == solve.False && r.path == r.root {
		r.stop(neverHolds.With())
	}
	return machine.Nil
}

// clue gives the clue that a failure here is put down to: the outermost call of the program's
// own must or assert, or else the given one. Switching off any of those would stop the failure,
// which the model cannot say, so where there are several they are all Assumed.
func (r *Reader) clue(innermost int) int {
	if !r.hasOwnClues {
		return innermost
	}
	clue := innermost
	for frame := range r.m.Frames {
		outer := frame.Function.Code[frame.Index].Clue - 1
		if outer != solve.NoClue && clue != solve.NoClue && outer != clue {
			r.puzzle.Assumed[outer], r.puzzle.Assumed[clue] = true, true
		}
		if outer != solve.NoClue {
			clue = outer
		}
	}
	return clue
}
