package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/solve"
	"ambler/engine/trait"
)

const (
	epilogueBudget = 600_000
	// fewCases is the most values of an integer whose text is worked out exactly.
	fewCases = 32
)

// The epilogue is the part of a program after the model's end, where it usually prints its answer. It is
// read only to prove that every path through it reaches the end with no choice, clue or error, which
// makes the puzzle Whole. What it prints does not matter to that, so text may be opaque: a string that
// stands for any other. It is kept empty, and only natives that declare trait.Text may read it.
type epilogue struct {
	// skipsEpilogue is for a reading that is only to be solved.
	skipsEpilogue bool
	inEpilogue    bool
	opaque        map[Value]bool

	// testPaths holds the path condition of each test of a clue.
	testPaths   []solve.Node
	replayCheck *replayCheck
	triedReplay bool
}

// readPast is giveUp for what the epilogue can get past. It reports whether the running branch goes on.
func (r *Reader) readPast(reason message.Entry) bool {
	if !r.inEpilogue && !r.dropIfInfeasible() {
		r.beginEpilogue(reason)
	}
	return r.inEpilogue
}

func (r *Reader) beginEpilogue(reason message.Entry) {
	if r.stop(reason.With()); r.skipsEpilogue || len(r.puzzle.Choices) == 0 {
		return
	}
	r.describe()
	r.done, r.puzzle.Obstacle, r.inEpilogue, r.opaque = false, nil, true, map[Value]bool{}
	r.model, r.giveUpAt = r.model.Clone(), max(r.budget-epilogueBudget, 0)
}

// stopAtSearch ends the epilogue at a choice or a clue, which the model lacks.
func (r *Reader) stopAtSearch() Value {
	if stop := r.puzzle.Stop; !r.dropIfInfeasible() {
		if r.done = true; stop.Reason.Key == usesAnswer.Key {
			stop.Reason = unforeseen.With()
		}
	}
	return machine.Nil
}

func (r *Reader) newOpaqueText() Value {
	text := r.m.NewString("")
	r.opaque[text] = true
	return text
}

// makeOpaque forgets a string's text in every branch, unless some condition already relies on it.
func (r *Reader) makeOpaque(text Value) bool {
	if _, compared := r.compared[text]; compared {
		return false
	}
	r.m.Strings().SetText(text, "")
	r.opaque[text] = true
	return true
}

func (r *Reader) concatenatesOpaquely() bool {
	opaque := false
	for i := range r.instruction.Args {
		opaque = opaque || r.holdsUnknown(r.m.Operand(i))
	}
	return opaque
}

// keepOpaque runs a native that at most looks at its receiver. A string that it makes of opaque text is opaque too.
func (r *Reader) keepOpaque(call machine.Call) (Value, bool) {
	if !r.opaque[call.Self] {
		return machine.Nil, false
	}
	result := r.m.RunNative(call)
	if result.IsObject() && r.m.KindOf(result) == machine.KindString && !r.makeOpaque(result) {
		return r.giveUp(changesString), true
	}
	return result, true
}

// modelText stands in for a native that makes or examines text which depends on a choice. It is run on
// representatives, to see that it does not raise, and its result is then replaced by an arbitrary one.
func (r *Reader) modelText(call machine.Call) (Value, bool) {
	if !call.Traits.Has(trait.Text) {
		return machine.Nil, false
	}
	operands := append(slices.Clone(call.Args), call.Self)
	if call.Traits.Has(trait.Static) {
		operands[len(call.Args)] = machine.Nil
	}
	if !slices.ContainsFunc(operands, r.holdsUnknown) || r.hasUnknownTemplate(call) {
		return machine.Nil, false
	}
	if i, ok := r.worthSplitting(operands); ok && call.Traits.Role() != trait.Output {
		if i == len(call.Args) || !r.opaque[call.Self] {
			return machine.Nil, false
		}
		return r.splitArgument(call, i), true
	}
	for i, operand := range operands {
		if operands[i] = r.representative(operand, deepest); operands[i] == machine.Undefined {
			return machine.Nil, false
		}
	}
	trial := call
	trial.Args, trial.Self = operands[:len(call.Args)], operands[len(call.Args)]
	return r.havoc(call, r.m.RunNative(trial)), true
}

func (r *Reader) hasUnknownTemplate(call machine.Call) bool {
	operands := call.Args
	if !call.Traits.Has(trait.Static) {
		operands = []Value{call.Self}
	}
	at := slices.IndexFunc(operands, func(v Value) bool { return v.IsUnknown() || r.m.KindOf(v) == machine.KindString })
	return call.Traits.Has(trait.Template) && at >= 0 && r.holdsUnknown(operands[at])
}

// worthSplitting finds the only operand that is unknown, if it is better taken case by case.
func (r *Reader) worthSplitting(operands []Value) (index int, ok bool) {
	index = slices.IndexFunc(operands, Value.IsUnknown)
	if index < 0 || slices.ContainsFunc(operands[index+1:], Value.IsUnknown) {
		return index, false
	}
	if r.sortOf(operands[index]) != integers {
		return index, true
	}
	_, cases, ok := r.cases(operands[index])
	return index, ok && len(cases) <= fewCases
}

// representative gives a known value on which a Text native fails if it does on any that v may be, or else Undefined.
func (r *Reader) representative(v Value, depth int) Value {
	switch sort := r.sortOf(v); {
	case r.opaque[v] || !r.holdsUnknown(v):
		return v
	case sort == integers && r.project(v, numberOf) != inexpressible:
		low, _ := r.model.Bounds(r.project(v, numberOf))
		return machine.Int(int(low))
	case sort&others == 0:
		return machine.True // which is neither a number nor a string, nor stands for the default
	case !r.isArray(v) || depth == 0 || r.budget < r.giveUpAt:
		return machine.Undefined
	}
	items := slices.Clone(r.m.Elements(v))
	for i, item := range items {
		if items[i] = r.representative(item, depth-1); items[i] == machine.Undefined {
			return machine.Undefined
		}
	}
	return r.m.NewArray(items...)
}

// havoc gives an unconstrained value of the kind that a Text native returned.
func (r *Reader) havoc(call machine.Call, result Value) Value {
	switch {
	case result == machine.Decline && r.m.CanDecline(call), call.Traits.Role() == trait.Output && result == machine.Nil:
		return result
	case result == machine.True || result == machine.False:
		return r.boolean(r.model.Apply(solve.Equal, r.model.ChooseRange(0, 1), solve.True))
	case result.IsInt():
		return r.number(r.model.ChooseRange(0, machine.MemoryLimit))
	case !result.IsObject() || r.m.KindOf(result) != machine.KindString:
		return r.giveUp(otherUse)
	case !call.Traits.Has(trait.Changes):
		return r.newOpaqueText()
	case r.makeOpaque(result):
		return result
	}
	return r.giveUp(changesString)
}
