package explain

import (
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/strategy"
)

// rerunWhere gives searches of the program that yield only the solutions where some choices have accepted labels.
func rerunWhere(a *strategy.Analysis, choices []int, accepted func(labels []string) bool) func(off []bool) searcher {
	filter := func(m *machine.Machine) Verdict {
		var labels []string
		for _, choice := range choices {
			value, known := chosenValue(a, m, choice)
			if !known {
				return Unknown
			}
			if value == machine.Undefined {
				return RuledOut
			}
			labels = append(labels, a.Program.Label(m, value))
		}
		if !accepted(labels) {
			return RuledOut
		}
		return Possible
	}
	return func(off []bool) searcher { return newRerun(a, off, filter) }
}

// chosenValue gives a choice's value at a solution, which is Undefined if that was reached without it.
func chosenValue(a *strategy.Analysis, m *machine.Machine, index int) (value machine.Value, known bool) {
	if about := a.Plan.About(); about.Captures {
		// The machine knows nothing of an own amb's choices, so the value is looked for where the program keeps it.
		choice, heap := about.Layout.Choices[index], lang.Heap{Language: a.Program.Language, Machine: m}
		value, known = heap.Follow(heap.TopLevel(a.Program.Debug()), choice.Path)
		return value, known && choice.Name == choice.Path.String() // else several choices share the place
	}
	if index >= m.Depth() {
		return machine.Undefined, true
	}
	return m.Choice(index).Value(m.Choice(index).Position), true
}
