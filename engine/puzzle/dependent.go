package puzzle

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/solve"
	"ambler/engine/trait"
)

// A dependence is a choice such as choose(a..9) or choose(digits - used). It is read as one among
// all the values that it might have, with rules that leave only those that it has. Its positions
// are then not the machine's, which boards and links use, so only Auto reads such a choice.
type dependence struct {
	choice int
	size   solve.Node
	// missing counts the values that are absent before each position. Its last serves for all later ones.
	missing []solve.Node
}

// A remainder is a list of known items, less those that equal any of the removed.
type remainder struct {
	items, removed []Value
	// gone holds, for each item, the condition that it has been removed.
	gone []solve.Node
}

// modelDifference stands in for the difference of two lists where the result's length is unknown, and reports whether it has.
func (r *Reader) modelDifference(index int) bool {
	in := r.instruction
	if !r.readsDependents || r.path != r.root || len(r.unknowns) == 0 || in.Op != code.Send || len(in.Args) != 3 || in.Flags&code.Splatted != 0 {
		return false
	}
	list, other := r.m.Operand(0), r.m.Operand(2)
	if !r.isArray(other) || r.m.TraitsOf(other, r.m.NextName()).Role() != trait.Difference {
		return false
	}
	result := r.subtract(list, other)
	if result != machine.Undefined {
		r.skipWith(result, index)
	}
	return result != machine.Undefined
}

func (r *Reader) subtract(list, other Value) Value {
	before, isRemainder := r.remainders[list]
	if !isRemainder {
		if !r.isArray(list) || r.holdsUnknown(list) || !r.holdsUnknown(other) {
			return machine.Undefined
		}
		before = remainder{items: slices.Clone(r.m.Elements(list)), gone: make([]solve.Node, r.m.Len(list))}
	}
	removed := r.m.Elements(other)
	if len(before.items) > mostPaired || (r.sortOfAll(before.items)|r.sortOfAll(removed))&others != 0 {
		return machine.Undefined
	}
	after := remainder{before.items, slices.Concat(before.removed, removed), nil}
	for i, item := range before.items {
		after.gone = append(after.gone, r.model.Apply(solve.Or, before.gone[i], r.includes(removed, item)))
	}
	if slices.Contains(after.gone, inexpressible) {
		return machine.Undefined
	}
	result := r.newUnknown(aRemainder, others, inexpressible, nil)
	r.remainders[result] = after
	return result
}

func (r *Reader) chooseFromRemainder(list remainder) Value {
	if (r.sortOfAll(list.items)|r.sortOfAll(list.removed))&others != 0 { // a string has since been given methods
		return r.giveUp(dependentChoice)
	}
	m, choice := r.model, len(r.puzzle.Choices)
	chosen := r.chooseAmong(list.items)
	if len(r.puzzle.Choices) == choice {
		return chosen
	}
	missing := []solve.Node{solve.False}
	for i, gone := range list.gone {
		missing = append(missing, m.Apply(solve.Add, missing[i], gone))
	}
	size := m.Apply(solve.Subtract, m.Constant(int64(len(list.items))), missing[len(list.items)])
	r.depend(dependence{choice, size, missing}, m.Not(r.includes(list.removed, chosen)))
	return chosen
}

// chooseBetween reads a choice from a range that has an unknown at either end.
func (r *Reader) chooseBetween(span Value) Value {
	m, choice := r.model, len(r.puzzle.Choices)
	from, to := r.m.Slot(span, machine.RangeBegin), r.m.Slot(span, machine.RangeEnd)
	if !r.readsDependents || r.sortOf(from)|r.sortOf(to) != integers {
		return r.giveUp(dependentChoice)
	}
	first, last := r.project(from, numberOf), r.project(to, numberOf)
	if r.m.Slot(span, machine.RangeExclusive).Truthy() {
		last = m.Apply(solve.Subtract, last, solve.True)
	}
	size := m.Apply(solve.Add, m.Apply(solve.Subtract, last, first), solve.True)
	if size == inexpressible {
		return r.giveUp(tooLarge)
	}
	low, _ := m.Bounds(first)
	_, high := m.Bounds(last)
	missing := m.Apply(solve.Subtract, first, m.Constant(low))
	if missing == inexpressible {
		return r.giveUp(tooLarge)
	}
	chosen := r.chooseInteger(low, max(high-low+1, 0))
	if len(r.puzzle.Choices) > choice {
		x := r.project(chosen, numberOf)
		outside := m.Apply(solve.Or, m.Apply(solve.Less, x, first), m.Apply(solve.Less, last, x))
		r.depend(dependence{choice, size, []solve.Node{missing}}, m.Not(outside))
	}
	return chosen
}

func (r *Reader) depend(d dependence, rule solve.Node) {
	before := len(r.model.Constraints())
	r.model.Require(rule, solve.NoClue)
	r.puzzle.domainRules += len(r.model.Constraints()) - before
	r.puzzle.dependences = append(r.puzzle.dependences, d)
}

// hasClues says whether the model rules out anything that the machine would try.
func (p *Puzzle) hasClues() bool { return len(p.Model.Constraints()) > p.domainRules }

// script appends an answer of the solver's, as the machine takes it.
func (p *Puzzle) script(to []int, answer []int64) []int {
	to = Script(to, answer)
	if len(p.dependences) > 0 {
		values := p.valuesAt(answer)
		for _, d := range p.dependences {
			to[d.choice] -= int(values[d.missing[min(to[d.choice], len(d.missing)-1)]])
		}
	}
	return to
}

// isLast says whether each choice of an answer stands at its last value.
func (p *Puzzle) isLast(answer []int64) bool {
	sizes := make([]int64, len(answer))
	for i := range sizes {
		sizes[i] = p.Choices[i].Size
	}
	values := p.valuesAt(answer)
	for _, d := range p.dependences {
		sizes[d.choice] = values[d.size]
	}
	return slices.EqualFunc(p.script(nil, answer), sizes, func(position int, size int64) bool { return int64(position)+1 == size })
}

func (p *Puzzle) valuesAt(answer []int64) []int64 {
	if p.evaluate == nil {
		var roots []solve.Node
		for _, d := range p.dependences {
			roots = append(append(roots, d.size), d.missing...)
		}
		p.evaluate = p.Model.Evaluator(roots)
	}
	return p.evaluate(answer)
}
