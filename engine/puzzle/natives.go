package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// argumentUse gives what a native does with an argument: trait.Reads, trait.Looks or trait.Keeps.
func argumentUse(traits trait.Set, arg int) trait.Set {
	switch {
	case arg == 0 && traits.Has(trait.ReadsKey), arg%2 == 0 && traits.Role() == trait.MakeMap:
		return trait.Reads
	case arg == 0 && traits.Has(trait.LooksAtKey), traits.Has(trait.Looks):
		return trait.Looks
	case traits.Has(trait.Keeps):
		return trait.Keeps
	}
	return trait.Reads
}

// intercept sees every call of a native, and knows nothing of it but its traits.
func (r *Reader) intercept(call machine.Call) (Value, bool) {
	role := call.Traits.Role()
	if !call.Traits.IsDeclared() && role != trait.Clue && role != trait.Raise {
		if r.mode == runningAhead {
			r.m.EndRunAhead()
			r.locate()
		}
		r.mode = symbolic
	}
	switch {
	case r.mode == runningAhead || role == trait.Raise:
		return machine.Nil, false
	case r.inEpilogue && (role == trait.Choose || role == trait.Clue):
		return r.stopAtSearch(), true
	case role == trait.Choose:
		return r.choose(call.Args)
	case role == trait.Clue:
		return r.must(call.Args[0]), true
	case role == trait.Coroutine:
		return r.giveUp(usesFiber), true
	case role == trait.Output:
		if !r.readPast(prints) {
			return machine.Nil, true
		}
		call.Traits |= trait.Reads | trait.Static | trait.Text
	case !call.Traits.IsDeclared():
		return r.giveUp(undeclared), true
	case len(r.unknowns) == 0 || call.Self.IsInt() && len(call.Args) == 1 && call.Args[0].IsInt():
		return machine.Nil, false
	}
	if call.Traits.Has(trait.Changes) && r.m.KindOf(call.Self) == machine.KindString {
		r.noteChange(call.Self)
	}
	if r.inEpilogue {
		if result, ok := r.modelText(call); ok {
			return result, true
		}
	}
	if result, ok := r.modelStatic(call); ok {
		return result, true
	}
	if call.Self.IsUnknown() {
		return r.sendToUnknown(call), true
	}
	if result, ok := r.modelMethod(call); ok {
		return result, true
	}
	return r.runIfConcrete(call)
}

// noteChange keeps the model from relying on the text of a string that is about to change.
func (r *Reader) noteChange(text Value) {
	if _, compared := r.compared[text]; compared {
		r.touched = text
	} else if r.path != r.root {
		r.branchDependent[text] = true
	}
}

// runIfConcrete lets a native run only if it cannot meet an unknown. If one is nested in an operand, the library's
// compiled version of the method is read instead, or else reading stops. If one is an argument itself, the call is
// made for each of its cases.
func (r *Reader) runIfConcrete(call machine.Call) (Value, bool) {
	readsAll := call.Traits.Has(trait.Reads)
	nested, direct := readsAll && !call.Traits.Has(trait.Static) && r.holdsUnknown(call.Self), -1
	for i, arg := range call.Args {
		switch use := argumentUse(call.Traits, i); {
		case use == trait.Keeps:
		case arg.IsUnknown():
			direct = i
		case r.opaque[arg]:
			nested = nested || call.Traits.Role() != trait.HasInstance && call.Traits.Role() != trait.Identical
		case use == trait.Looks && r.m.KindOf(arg) != machine.KindRange:
		case r.holdsUnknown(arg):
			nested = nested || !call.Traits.Has(trait.ReadsKey) || r.m.Ask(call.Self, trait.KeysByIdentity) != machine.True
		}
	}
	switch {
	case !nested && direct < 0:
		return r.keepOpaque(call)
	case (nested || readsAll && r.isArray(call.Self)) && r.m.CanDecline(call):
		return machine.Decline, true
	case nested:
		return r.giveUp(otherUse), true
	}
	return r.splitArgument(call, direct), true
}

// splitArgument makes a call once for each case of an unknown argument.
func (r *Reader) splitArgument(call machine.Call, i int) Value {
	args := slices.Clone(call.Args)
	r.split(args[i], func(value Value) {
		call.Args = slices.Clone(args)
		call.Args[i] = value
		r.m.Invoke(call)
	})
	return machine.Nil
}

// holdsUnknown looks for an unknown, or opaque text, anywhere inside a value. Blocks and classes are opaque to natives.
func (r *Reader) holdsUnknown(root Value) bool {
	if !root.IsObject() || r.m.KindOf(root) == machine.KindString || len(r.unknowns) == 0 {
		return root.IsUnknown() || r.opaque[root]
	}
	var seen map[Value]bool
	for pending, visited := []Value{root}, 0; len(pending) > 0; visited++ {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		var parts []Value
		switch r.m.KindOf(v) {
		case machine.KindArray:
			parts = r.m.Elements(v)
		case machine.KindStore, machine.KindObject, machine.KindHash, machine.KindRange:
			parts = r.m.Slots(v)
		default:
		}
		r.spend(1 + len(parts)/8)
		// Most values are small trees, for which remembering would cost more than it saves.
		if visited == smallTree {
			seen = map[Value]bool{}
		}
		for _, part := range parts {
			if part.IsUnknown() || r.inEpilogue && r.opaque[part] {
				return true
			}
			if part.IsObject() && !seen[part] {
				if pending = append(pending, part); seen != nil {
					seen[part] = true
				}
			}
		}
	}
	return false
}

const smallTree = 16

// modelStatic stands in for the natives that make no use of their receiver.
func (r *Reader) modelStatic(call machine.Call) (Value, bool) {
	if !call.Traits.Has(trait.Static) {
		return machine.Nil, false
	}
	args, result := call.Args, machine.Undefined
	switch call.Traits.Role() {
	case trait.Distinct:
		if r.isArray(args[0]) && r.holdsUnknown(args[0]) {
			result = r.boolean(r.distinct(r.m.Elements(args[0])))
		}
	case trait.Equal:
		if slices.ContainsFunc(args, r.holdsUnknown) {
			result = r.boolean(r.equal(args[0], args[1]))
		}
	case trait.ToInteger:
		if r.sortOf(args[0]) != integers {
			return machine.Nil, false
		}
		result = args[0]
	case trait.Compare:
	default:
		return machine.Nil, false
	}
	switch {
	case result != machine.Undefined:
		return result, true
	case !slices.ContainsFunc(args, r.holdsUnknown):
		return r.m.RunNative(call), true
	case r.m.CanDecline(call):
		return machine.Decline, true
	}
	return r.giveUp(otherUse), true
}

// modelMethod stands in for a native with a known receiver, if the model can express what it does with unknowns.
func (r *Reader) modelMethod(call machine.Call) (Value, bool) {
	self, args, result := call.Self, call.Args, machine.Undefined
	switch role, kind := call.Traits.Role(), r.m.KindOf(self); {
	case role == trait.Unknown:
	case role == trait.Call && r.wouldSpread(self, args):
		result = r.splitArgument(call, 0)
	case role == trait.Call:
		return r.m.RunNative(call), true
	case role == trait.Store && kind == machine.KindArray:
		result = r.store(call)
	case role == trait.HasInstance && args[0].IsUnknown() && r.sortOf(args[0]) == integers:
		result = machine.Bool(r.m.IsA(machine.Int(0), self))
	case kind == machine.KindRange:
		result = r.modelRangeMethod(role, self, args)
	case kind == machine.KindArray && call.Block == machine.Nil:
		result = r.modelArrayMethod(call)
	case len(args) == 1 && args[0].IsUnknown() && r.sortOf(self) != others:
		return r.modelOperator(role, call)
	}
	return result, result != machine.Undefined
}
