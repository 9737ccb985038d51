package puzzle

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
)

const methodMissing = "BasicObject#method_missing"

var (
	symEqual = machine.Symbol("==")
	symEql   = machine.Symbol("eql?")
)

// sendToUnknown deals with a native whose receiver is unknown. Either the machine has looked
// in vain for a method and come to one of BasicObject's, or callLike has found an integer's.
func (r *Reader) sendToUnknown(call machine.Call) Value {
	original, name := call, methodName(call)
	if call.Name == methodMissing {
		name, call.Args = r.m.SymbolName(call.Args[0]), call.Args[1:]
	}
	symbol, sort := r.m.Intern(name), r.sortOf(call.Self)
	if r.keepsItsMeaning(sort, symbol) {
		if result, ok := r.operate(name, call); ok {
			return result
		}
	}
	found := !strings.HasPrefix(call.Name, "BasicObject#")
	switch {
	case sort == integers && call.Name == methodMissing:
		return r.callLike(machine.Int(0), symbol, call)
	case name == "__send__" && call.Args[0].IsSymbol():
		return r.m.Hand(call.Self, call.Args[0], call.Block, call.Args[1:]...)
	case sort == integers && found && slices.Contains(aboutClass, name):
		call.Self = machine.Int(0)
		return r.m.Invoke(call)
	}
	original.Args = slices.Clone(original.Args)
	call.Args = original.Args[len(original.Args)-len(call.Args):]
	instruction := r.instruction
	r.split(call.Self, func(value Value) {
		call.Self, original.Self, r.instruction = value, value, instruction
		if found || value.IsUnknown() {
			r.m.Invoke(original)
		} else {
			r.callLike(value, symbol, call)
		}
	})
	return machine.Nil
}

// aboutClass lists the natives that give every small integer the same answer.
var aboutClass = strings.Fields("class is_a? respond_to? frozen? __unique?")

func methodName(call machine.Call) string { return call.Name[strings.IndexByte(call.Name, '#')+1:] }

// callLike calls the method that another value has under the name.
func (r *Reader) callLike(like, name Value, call machine.Call) Value {
	call, isPublic, exists := r.m.Method(like, name, call)
	onSelf := r.instruction.Flags&code.OnSelf != 0 && r.instruction.Name == r.m.SymbolName(name)
	if !exists || !isPublic && !onSelf {
		return r.refuse(mayRaise)
	}
	return r.m.Invoke(call)
}

// keepsItsMeaning says whether the program has left a method, and ==, as Ruby has them for values of a sort.
func (r *Reader) keepsItsMeaning(s sort, name Value) bool {
	isRubys := func(values ...Value) bool {
		for _, v := range values {
			_, named := r.m.Owner(v, name)
			if _, equal := r.m.Owner(v, symEqual); !named || !equal {
				return false
			}
		}
		return true
	}
	if s&(atoms|others) != 0 && r.samples == nil {
		r.samples = []Value{machine.Nil, symEqual, r.m.NewString(""), r.m.NewArray()}
	}
	return (s&integers == 0 || isRubys(machine.Int(0))) && (s&booleans == 0 || isRubys(machine.True, machine.False)) &&
		(s&(atoms|others) == 0 || isRubys(r.samples...))
}
