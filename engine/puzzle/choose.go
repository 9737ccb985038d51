package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

var symCall = machine.Symbol("call")

func (r *Reader) choose(args []Value) (Value, bool) {
	if len(args) == 1 && r.m.KindOf(args[0]) == machine.KindArray {
		args = r.m.Elements(args[0])
	} else if len(args) == 1 && r.m.KindOf(args[0]) == machine.KindRange && !r.holdsUnknown(args[0]) {
		return r.chooseFromRange(args[0])
	}
	callable := func(v Value) bool { return r.m.RespondsTo(v, symCall) }
	switch {
	case len(args) == 0:
		return r.fail(), true
	case slices.ContainsFunc(args, r.holdsUnknown):
		return r.refuse(dependentChoice), true
	case r.link != r.root:
		return r.refuse(conditionalChoice), true
	case slices.ContainsFunc(args, callable):
		return r.refuse(lazyChoice), true
	}
	r.spend(len(args))
	choice := Choice{Size: int64(len(args)), values: slices.Clone(args)}
	if r.sortOfAll(args) != integers {
		index := r.model.ChooseRange(0, choice.Size-1)
		return r.addChoice(choice, r.add(aPick, r.sortOfAll(args), index, choice.values)), true
	}
	numbers := make([]int64, len(args))
	for i, v := range args {
		numbers[i] = int64(v.Int())
	}
	return r.addChoice(choice, r.add(aNumber, integers, r.model.Choose(numbers), nil)), true
}

// chooseFromRange leaves a range of anything but integers to the machine, which lists it and chooses again.
func (r *Reader) chooseFromRange(span Value) (Value, bool) {
	first, size, ok := r.m.IntegerRange(span)
	low := int64(first.Int())
	switch {
	case !ok:
		return machine.Nil, false
	case size == 0:
		return r.fail(), true
	case size == machine.Endless:
		return r.refuse(endlessChoice), true
	case low < -solve.Limit || int64(size) > solve.Limit-low:
		return r.refuse(tooLarge), true
	case r.link != r.root:
		return r.refuse(conditionalChoice), true
	case r.m.RespondsTo(first, symCall):
		return r.refuse(lazyChoice), true
	}
	node := r.model.ChooseRange(low, low+int64(size)-1)
	return r.addChoice(Choice{Size: int64(size), first: low}, r.add(aNumber, integers, node, nil)), true
}

func (r *Reader) addChoice(choice Choice, unknown Value) Value {
	r.m.FailOnRaise()
	choice.At, choice.unknown = r.at, unknown
	r.puzzle.Choices = append(r.puzzle.Choices, choice)
	return unknown
}

// fail reads an empty choice: the running branch is not to be taken.
func (r *Reader) fail() Value {
	if clue := r.clue(solve.NoClue); clue != solve.NoClue || r.link == r.root {
		return r.require(solve.False, clue)
	}
	r.require(solve.False, solve.NoClue)
	r.dropBranch()
	return machine.Nil
}

func (r *Reader) must(condition Value) Value {
	return r.require(r.facet(condition, truthOf), r.clue(r.instruction.Clue-1))
}

func (r *Reader) require(condition solve.Node, clue int) Value {
	if condition == meaningless {
		return r.refuse(otherUse)
	}
	for _, part := range r.model.AppendParts(nil, condition, clue) {
		r.model.Require(r.model.Apply(solve.Or, r.model.Not(r.link.whole), part.Condition), clue)
	}
	r.puzzle.Tests = append(r.puzzle.Tests, Test{clue, r.model.Apply(solve.Or, r.model.Not(r.link.whole), condition)})
	if condition == solve.False && r.link == r.root {
		r.stop(neverHolds.With())
	}
	return machine.Nil
}

// clue gives the clue that a failure here is put down to: the outermost call of the program's
// own must or assert, or else the given one. Switching off any of those would stop the failure,
// which the model cannot say, so where there are several they are all guards.
func (r *Reader) clue(innermost int) int {
	if !r.file.Defines["must"] && !r.file.Defines["assert"] {
		return innermost
	}
	clue := innermost
	for frame := range r.m.Frames {
		outer := frame.Function.Code[frame.Index].Clue - 1
		if outer != solve.NoClue && clue != solve.NoClue && outer != clue {
			r.puzzle.Guards[outer], r.puzzle.Guards[clue] = true, true
		}
		if outer != solve.NoClue {
			clue = outer
		}
	}
	return clue
}
