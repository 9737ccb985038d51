package core

import (
	"math"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/text"
	"ambler/engine/trait"
)

var symEach = machine.Symbol("each")

var basicMethods = []method{
	{"== equal?", 1, 1, trait.Looks | trait.Identical, func(m *Machine, self Value, args []Value) Value { return Bool(identical(m, self, args[0])) }},
	{"!", 0, 0, trait.Looks | trait.Not, func(_ *Machine, self Value, _ []Value) Value { return Bool(!self.Truthy()) }},
	{"!=", 1, 1, trait.Reads | trait.NotEqual, func(m *Machine, self Value, args []Value) Value {
		w := walk{m: m}
		if _, library := object.Owner(m, self, symEqual); !library || isFloat(m, self) {
			return Decline
		}
		return w.result(Bool(!w.equal(self, args[0], false)))
	}},
	{"method_missing", 1, many, trait.Reads | trait.NoMethod, methodMissing},
	{"__unsupported", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		unsupported(m, m.Text(args[0]))
		return Nil
	}},
	{"__address", 0, 0, trait.Reads | trait.Changes, address},
	{"__hash", 0, many, trait.Keeps | trait.MakeMap, hashLiteral},
}

var objectMethods = []method{
	{"nil?", 0, 0, trait.Looks | trait.IsNil, func(_ *Machine, self Value, _ []Value) Value { return Bool(self == Nil) }},
	{"eql?", 1, 1, trait.Looks | trait.Identical, func(m *Machine, self Value, args []Value) Value { return Bool(identical(m, self, args[0])) }},
	{"hash", 0, 0, trait.Looks | trait.Changes, func(m *Machine, self Value, _ []Value) Value { return codeValue(identityCode(m, self)) }},
	{"===", 1, 1, trait.Reads | trait.Equal, func(m *Machine, self Value, args []Value) Value { return same(m, Nil, []Value{self, args[0]}) }},
	{"object_id __id__", 0, 0, trait.Looks | trait.Changes, objectID},
	{"frozen?", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value {
		return Bool(m.IsFrozen(self) || object.BelongsToFrozen(m, self) || m.ClassOf(self) == machine.ClassRange)
	}},
	{"freeze", 0, 0, trait.Looks | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
		m.Freeze(self)
		return self
	}},
	{"dup", 0, 0, trait.Looks, duplicate},
	{"__modify", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value {
		m.MustBeMutable(self)
		return self
	}},
	{"__unique?", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value {
		kind := m.KindOf(self)
		return Bool(kind < machine.KindObject || kind >= machine.KindRange)
	}},
	{"__take_ivars", 1, 1, trait.Looks | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		m.CopyIvars(self, args[0])
		return self
	}},
	{"__noun", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewString(noun(m, args[0])) }},
	{"__own_each?", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value {
		_, library := object.Owner(m, self, symEach)
		return Bool(library)
	}},
	{"__owner", 1, 2, trait.Looks, func(m *Machine, self Value, args []Value) Value {
		owner, library := object.Owner(m, self, args[0])
		if len(args) > 1 && !library { // only the library's is wanted
			return Nil
		}
		return m.Module(owner)
	}},
	{"__integer", 1, 1, trait.Looks | trait.Static | trait.ToInteger, func(m *Machine, _ Value, args []Value) Value {
		if converts(m, args[0], symToInt) {
			return Decline
		}
		return Int(intOf(m, args[0]))
	}},
	{"__same?", 2, 2, trait.Reads | trait.Static | trait.Equal, same},
	{"__compare", 2, 2, trait.Reads | trait.Static | trait.Compare, func(m *Machine, _ Value, args []Value) Value {
		w := walk{m: m}
		return w.result(Int(w.order(args[0], args[1])))
	}},
	{"__order", 3, 3, trait.Reads | trait.Static | trait.Compare, func(_ *Machine, _ Value, args []Value) Value {
		if !args[0].IsInt() {
			return Decline
		}
		return Int(max(-1, min(args[0].Int(), 1)))
	}},
	{"__code", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return codeOf(m, args[0]) }},
	{"__mix_codes", 2, 2, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return codeValue(mix(uint64(args[0]), uint64(codeOf(m, args[1]))))
	}},
	{"__fill_format", 2, many, trait.Reads | trait.Static | trait.Text | trait.Template, func(m *Machine, _ Value, args []Value) Value { return format(m, args[0], args[1], args[2:]) }},
	{"__write", 2, 2, trait.Output, func(m *Machine, _ Value, args []Value) Value {
		m.Write(args[1].Truthy(), textOf(m, args[0]))
		return Nil
	}},
	{"__caller", 0, 0, trait.Unknown, func(m *Machine, _ Value, _ []Value) Value { return backtrace(m, m.Frames, "") }},
	{"__backtrace", 0, 0, trait.Unknown, func(m *Machine, self Value, _ []Value) Value {
		return backtrace(m, m.Raised(self).Frames, object.RaisingNative(m, self))
	}},
	{"__run_seed", 0, 0, trait.Reads, func(m *Machine, _ Value, _ []Value) Value { return m.NewInteger(int(m.Seed())) }},
	{"__whole_integer", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		if n, whole := parseInteger(m, scanned(m, self), args[0]); whole {
			return n
		}
		return Nil
	}},
	{"__whole_float", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
		if f, whole := text.ScanFloat(scanned(m, self)); whole {
			return m.NewFloat(f)
		}
		return Nil
	}},
}

var functions = []method{
	{"puts", 0, many, trait.Output, puts},
	{"print", 0, many, trait.Output, printAll},
	{"format sprintf", 1, many, trait.Reads | trait.Static | trait.Text | trait.Template, func(m *Machine, _ Value, args []Value) Value { return plainFormat(m, args[0], args[1:]) }},
	{"distinct?", 1, 1, trait.Reads | trait.Static | trait.Distinct, isDistinct},
	{"towers", 1, 1, trait.Reads | trait.Changes, setUpTowers},
	{"move", 2, 2, trait.Reads | trait.Changes, moveDisk},
}

var moduleMethods = []method{
	{"const_missing", 1, 1, trait.Reads, constantMissing},
	{"__handle", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value { return object.MethodHandle(m, self, args[0]) }},
}

func callMethod(m *Machine, self Value, args []Value) Value {
	handle := m.Ivar(self, symHandle)
	if m.KindOf(handle) != machine.KindStore {
		m.Raise("TypeError", "uninitialized Method")
	}
	return m.Calls().Invoke(handle, m.Ivar(self, symReceiver), args, m.Calls().Block())
}

// identical counts equal floats as one object, as CRuby does.
func identical(m *Machine, a, b Value) bool {
	return a == b || isFloat(m, a) && isFloat(m, b) && math.Float64bits(m.Float(a)) == math.Float64bits(m.Float(b))
}

func same(m *Machine, _ Value, args []Value) Value {
	w := walk{m: m}
	return w.result(Bool(w.equal(args[0], args[1], false)))
}

// codeOf reads what a hash method returned.
func codeOf(m *Machine, v Value) Value {
	if m.KindOf(v) == machine.KindBig {
		return contentsHash(m, v, nil)
	}
	return Int(intOf(m, v))
}

func objectID(m *Machine, self Value, _ []Value) Value {
	switch kind := m.KindOf(self); {
	case kind == machine.KindInt:
		return m.NewInteger(2*self.Int() + 1)
	case kind == machine.KindConstant:
		return Int([...]int{0, 8, 20}[self/Nil])
	case kind == machine.KindSymbol:
		return Int(int(textCode(m, m.SymbolName(self))>>24)<<3 | 4)
	case kind < machine.KindObject:
		return Int(int(identityCode(m, self)>>24)<<3 | 2)
	}
	return Int((m.Identity(self) + 1) * valueSize)
}

// duplicate is the quick way for values whose copying no Ruby takes part in.
func duplicate(m *Machine, self Value, _ []Value) Value {
	var copied Value
	switch m.ClassOf(self) {
	case machine.ClassArray:
		copied = m.NewArray(m.Elements(self)...)
	case machine.ClassString:
		copied = keepBytes(m, m.NewString(m.Text(self)), self)
	case machine.ClassHash:
		copied = hashReplace(m, newHash(m, machine.ClassHash, 0), []Value{self})
	default:
		if m.KindOf(self) != machine.KindObject || formOf(m, self, symInitializeDup) != plain || formOf(m, self, symInitializeCopy) != plain {
			return Decline
		}
		copied = object.Allocate(m, m.Module(object.RealClass(m, self)))
	}
	m.CopyIvars(copied, self)
	return copied
}

func allocateHash(m *Machine, class Value, _ []Value) Value {
	return newHash(m, m.ClassNumber(class), 0)
}
