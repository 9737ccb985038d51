package core

import (
	"iter"
	"strings"

	"ambler/engine/lang"
	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
)

// Values is Ruby's part of lang.Values.
type Values struct{}

// Describe is as in lang.Values.
func (Values) Describe(m *Machine, v Value, limit int) string {
	return printer{showsSource: true}.describe(m, v, limit).text
}

// Brief is as in lang.Values.
func (Values) Brief(m *Machine, v Value, limit int) string {
	shown := printer{showsSource: true}.describe(m, v, limit)
	if shown.cut && shown.wrapped {
		return "#<" + m.ClassName(v) + ">"
	}
	return shown.text
}

// Literal is as in lang.Values.
func (Values) Literal(m *Machine, v Value, limit int) (text string, ok bool) {
	shown := printer{}.describe(m, v, limit)
	return shown.text, !shown.cut && !shown.opaque
}

// Inspect is as in lang.Values. Ruby runs only where it must.
func (Values) Inspect(m *Machine, v Value, limit, work int) (text string, lost int) {
	shown := printer{findOverrides: true}.describe(m, v, limit)
	if !shown.opaque && !shown.overridden {
		return shown.text, 0
	}
	if exact, ok := m.Evaluate(v, symInspect, work); ok {
		return exact, 0
	}
	return shown.text, work
}

// KindOf is as in lang.Values.
func (Values) KindOf(m *Machine, v Value) lang.Kind {
	switch m.KindOf(v) {
	case machine.KindString:
		return lang.Text
	case machine.KindArray:
		return lang.List
	case machine.KindHash:
		return lang.Map
	case machine.KindModule:
		return lang.Module
	case machine.KindProc:
		return lang.Callable
	case machine.KindContinuation:
		return lang.Continuation
	case machine.KindObject:
		return kindOfObject(m, v)
	default:
		return lang.Scalar
	}
}

// kindOfObject knows the prelude's own classes by their hidden variables.
func kindOfObject(m *Machine, v Value) lang.Kind {
	switch {
	case m.Ivar(v, symTable) != machine.Undefined:
		return lang.Set
	case m.Ivar(v, symNumerator) != machine.Undefined:
		return lang.Scalar
	case m.Ivar(v, symHandle) != machine.Undefined:
		return lang.Callable
	}
	return lang.Record
}

// TypeName is as in lang.Values.
func (Values) TypeName(m *Machine, v Value) string { return m.ClassName(v) }

// Text is as in lang.Values.
func (Values) Text(m *Machine, v Value) (text string, ok bool) {
	switch {
	case v.IsSymbol():
		return m.SymbolName(v), true
	case isString(m, v):
		return m.Text(v), true
	}
	return "", false
}

// Len is as in lang.Values.
func (values Values) Len(m *Machine, v Value) int {
	switch values.KindOf(m, v) {
	case lang.Text:
		return m.Characters(v)
	case lang.List:
		return m.Len(v)
	case lang.Map:
		return hashSize(m, v)
	case lang.Set:
		return hashSize(m, m.Ivar(v, symTable))
	case lang.Record, lang.Module:
		return len(fieldsOf(m, v))
	default:
		return 0
	}
}

// Parts is as in lang.Values.
func (values Values) Parts(m *Machine, v Value, skip int) iter.Seq[lang.Part] {
	return func(yield func(lang.Part) bool) {
		switch values.KindOf(m, v) {
		case lang.List:
			for i, elements := skip, m.Elements(v); i < len(elements); i++ {
				if !yield(lang.Part{Key: Int(i), Value: elements[i]}) {
					return
				}
			}
		case lang.Map:
			eachEntry(m, v, skip, func(_ int, key, value Value) bool { return yield(lang.Part{Key: key, Value: value}) })
		case lang.Set:
			eachEntry(m, m.Ivar(v, symTable), skip, func(i int, key, _ Value) bool { return yield(lang.Part{Key: Int(i), Value: key}) })
		case lang.Record, lang.Module:
			for i, fields := skip, fieldsOf(m, v); i < len(fields); i++ {
				if !yield(fields[i]) {
					return
				}
			}
		default:
		}
	}
}

// Entries is as in lang.Values.
func (values Values) Entries(m *Machine, v Value) Value {
	switch values.KindOf(m, v) {
	case lang.Map:
		return m.Slot(v, hashEntries)
	case lang.Set:
		return m.Slot(m.Ivar(v, symTable), hashEntries)
	default:
		return Nil
	}
}

// eachEntry visits a hash's entries from a position on. Only one with deleted entries has to count its way there.
func eachEntry(m *Machine, hash Value, skip int, visit func(position int, key, value Value) bool) {
	entries, position := entriesOf(m, hash)[m.Slot(hash, hashFirst).Int():], 0
	if count := hashSize(m, hash); len(entries) == count*entrySize {
		position = min(skip, count)
		entries = entries[position*entrySize:]
	}
	for ; len(entries) > 0; entries = entries[entrySize:] {
		if entries[entryCode] == Nil {
			continue
		}
		if position >= skip && !visit(position, entries[entryKey], entries[entryValue]) {
			return
		}
		position++
	}
}

// fieldsOf lists the members of a Struct or a Data, and then the instance variables.
func fieldsOf(m *Machine, v Value) (fields []lang.Part) {
	add := func(name, value Value) {
		fields = append(fields, lang.Part{Key: Int(len(fields)), Name: strings.TrimPrefix(m.SymbolName(name), "@"), Value: value})
	}
	if record := recordClass(m, v); record != Nil {
		for i, value := range recordValues(m, v) {
			add(m.Elements(m.Ivar(record, symMembers))[i], value)
		}
	}
	for _, name := range object.IvarNames(m, v) {
		add(name, m.Ivar(v, name))
	}
	return fields
}
