package core

import (
	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/trait"
)

// recordMethods are those of both Struct and Data.
var recordMethods = []method{
	{"__values", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.NewArray(recordValues(m, self)...) }},
	{"__assign", 1, 1, trait.Looks | trait.Changes, func(m *Machine, self Value, args []Value) Value { return assign(m, self, m.Elements(args[0])) }},
	{"==", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		w := walk{m: m}
		return w.result(Bool(w.equalRecords(self, args[0], false)))
	}},
	{"initialize", 0, many, trait.Keeps | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		class := recordClass(m, self)
		if m.Calls().HasKeywords() || class == Nil || m.Ivar(class, symByName) == True {
			return Decline
		}
		return assign(m, self, args)
	}},
}

// recordClass gives the class that Struct.new or Data.define made for v, or nil.
func recordClass(m *Machine, v Value) Value {
	if owner, _ := object.Owner(m, v, symIsRecord); owner != object.ClassBasicObject {
		return m.Module(owner)
	}
	return Nil
}

// recordFields names the instance variables that hold a record's members.
func recordFields(m *Machine, record Value) []Value {
	class := recordClass(m, record)
	if class == Nil {
		return nil
	}
	return m.Elements(m.Ivar(class, symFields))
}

func recordValues(m *Machine, record Value) []Value {
	fields := recordFields(m, record)
	values := make([]Value, len(fields))
	for i, field := range fields {
		if values[i] = m.Ivar(record, field); values[i] == machine.Undefined {
			values[i] = Nil
		}
	}
	return values
}

func assign(m *Machine, record Value, values []Value) Value {
	m.MustBeMutable(record)
	fields := recordFields(m, record)
	if len(values) > len(fields) {
		m.Raise("ArgumentError", "struct size differs")
	}
	for i, field := range fields {
		m.SetIvar(record, field, optional(values, i, Nil))
	}
	return record
}
