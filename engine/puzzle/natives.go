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

// runIfConcrete lets a native run only if it cannot meet an unknown. Otherwise the prelude's version
// runs, or the call is made for each case of the unknown, or the reading stops.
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
