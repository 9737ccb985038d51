package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// sendToUnknown deals with a native whose receiver is unknown. Either the machine has yet to find
// the method, since an unknown has no class of its own, or callAs has found an integer's.
func (r *Reader) sendToUnknown(original machine.Call) Value {
	name, call, unresolved := r.m.Unresolved(original)
	sort, role := r.sortOf(call.Self), call.Traits.Role()
	if unresolved {
		role = r.sharedRole(sort, name)
	}
	if result, ok := r.modelOperator(role, call); ok {
		return result
	}
	switch {
	case sort == integers && call.Traits.Role() == trait.NoMethod:
		return r.callAs(machine.Int(0), name, call)
	case role == trait.Send && len(call.Args) > 0 && call.Args[0].IsSymbol() && call.Traits.Role() == trait.Send:
		return r.m.TailCall(call.Self, call.Args[0], call.Block, call.Args[1:]...)
	case sort == integers && call.Traits.Has(trait.ByClass):
		call.Self = machine.Int(0)
		return r.m.Invoke(call)
	}
	return r.splitReceiver(original)
}

// splitReceiver makes a call once for each case of its unknown receiver.
func (r *Reader) splitReceiver(original machine.Call) Value {
	original.Args = slices.Clone(original.Args)
	name, call, unresolved := r.m.Unresolved(original)
	instruction := r.instruction
	r.split(call.Self, func(value Value) {
		call.Self, original.Self, r.instruction = value, value, instruction
		if !unresolved || value.IsUnknown() {
			r.m.Invoke(original)
		} else {
			r.callAs(value, name, call)
		}
	})
	return machine.Nil
}

// callAs calls the method that another value has under the name.
func (r *Reader) callAs(like, name Value, call machine.Call) Value {
	call, ok := r.m.Resolve(like, name, call)
	if !ok {
		return r.giveUp(mayRaise)
	}
	return r.m.Invoke(call)
}

// sharedRole gives the operation that a name stands for on all values of a sort, or trait.Unknown.
// An operation on integers counts even if the sort is wider, since it is then read only where the value is proved to be one.
func (r *Reader) sharedRole(s sort, name Value) trait.Set {
	var values [7]Value
	likes := values[:0]
	if s&integers != 0 {
		role := r.m.TraitsOf(machine.Int(0), name).Role()
		if _, calculates := arithmetic[role]; s == integers || calculates || isUnary(role) {
			return role
		}
		likes = append(likes, machine.Int(0))
	}
	if s&booleans != 0 {
		likes = append(likes, machine.True, machine.False)
	}
	if s&atoms != 0 {
		likes = append(likes, machine.Nil, name, r.sample(atoms))
	}
	if s&others != 0 {
		likes = append(likes, r.sample(others))
	}
	// The last is an object if any is. For the rest, to be identical and to be equal are the same.
	shared := r.m.TraitsOf(likes[len(likes)-1], name).Role()
	for _, like := range likes {
		if role := r.m.TraitsOf(like, name).Role(); role != shared && (!like.IsSimple() || !isEquality(role) || !isEquality(shared)) {
			return trait.Unknown
		}
	}
	return shared
}

func isEquality(role trait.Set) bool { return role == trait.Equal || role == trait.Identical }

func isUnary(role trait.Set) bool {
	return role == trait.Negate || role == trait.Abs || role == trait.Even || role == trait.Odd
}

// sample gives a string for atoms and an array for others, to look their methods up by.
func (r *Reader) sample(s sort) Value {
	if r.samples == nil {
		r.samples = []Value{r.m.NewString(""), r.m.NewArray()}
	}
	if s == atoms {
		return r.samples[0]
	}
	return r.samples[1]
}
