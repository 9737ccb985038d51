package core

import (
	"strconv"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

var arrayMethods = []method{
	{"size length", 0, 0, trait.Looks | trait.Size, func(m *Machine, self Value, _ []Value) Value { return Int(m.Len(self)) }},
	{"empty?", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return Bool(m.Len(self) == 0) }},
	{"[] slice", 1, 2, trait.Looks | trait.Index | trait.FromEnd | trait.NilOutside, arrayAt},
	{"[]=", 2, 3, trait.Reads | trait.Changes | trait.Store, arrayStore},
	{"first", 0, 1, trait.Looks, arrayFirst},
	{"last", 0, 1, trait.Looks, arrayLast},
	{"<<", 1, 1, trait.Keeps | trait.Changes, arrayPush},
	{"push append", 0, many, trait.Keeps | trait.Changes, arrayPush},
	{"unshift prepend", 0, many, trait.Keeps | trait.Changes, arrayUnshift},
	{"pop", 0, 1, trait.Looks | trait.Changes, arrayPop},
	{"shift", 0, 1, trait.Looks | trait.Changes, arrayShift},
	{"delete_at", 1, 1, trait.Looks | trait.Changes, arrayDeleteAt},
	{"concat", 0, many, trait.Looks | trait.Changes, arrayConcat},
	{"+", 1, 1, trait.Looks, arrayPlus},
	{"*", 1, 1, trait.Looks, arrayTimes},
	{"reverse", 0, 0, trait.Looks, arrayReverse},
	{"replace initialize_copy", 1, 1, trait.Looks | trait.Changes, arrayReplace},
	{"clear", 0, 0, trait.Looks | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
		m.MustBeMutable(self)
		m.Arrays().Replace(self, nil)
		return self
	}},
	{"__fill_new", 2, 2, trait.Keeps | trait.LooksAtKey | trait.Changes, arrayFillNew},
	{"__reserve", 1, 1, trait.Looks, func(m *Machine, self Value, args []Value) Value {
		m.Reserve(max(0, intOf(m, args[0])), valueSize)
		return self
	}},
	{"__without", 1, 1, trait.Looks, func(m *Machine, self Value, args []Value) Value {
		items, index := m.Elements(self), args[0].Int()
		return joined(m, items[:index], items[index+1:])
	}},
	{"==", 1, 1, trait.Reads | trait.Equal, contentsEqual},
	{"eql?", 1, 1, trait.Reads | trait.Equal, contentsEql},
	{"hash", 0, 0, trait.Reads, contentsHash},
	{"<=>", 1, 1, trait.Reads, contentsOrder},
	{"inspect to_s", 0, 0, trait.Reads | trait.Text, inspectContents},
	{"include?", 1, 1, trait.Reads | trait.Includes, arrayInclude},
	{"index find_index", 0, 1, trait.Reads, arrayIndex},
	{"count", 0, 1, trait.Reads | trait.Count, arrayCount},
	{"uniq", 0, 0, trait.Reads | trait.Unique, arrayUniq},
	{"-", 1, 1, trait.Reads | trait.Difference, func(m *Machine, self Value, args []Value) Value { return arraySift(m, self, args[0], false) }},
	{"__among", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value { return arraySift(m, self, args[0], true) }},
	{"flatten", 0, 1, trait.Reads | trait.Flatten, arrayFlatten},
	{"join", 0, 1, trait.Reads | trait.Text, arrayJoin},
	{"sum", 0, 1, trait.Reads | trait.Sum, arraySum},
	{"__float_sum", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value { return floatSum(m, args[0], m.Elements(self)) }},
	{"min", 0, 1, trait.Reads | trait.Min, func(m *Machine, self Value, args []Value) Value { return arrayExtreme(m, self, args, 1) }},
	{"max", 0, 1, trait.Reads | trait.Max, func(m *Machine, self Value, args []Value) Value { return arrayExtreme(m, self, args, -1) }},
	{"__sort_span", 3, 3, trait.Reads | trait.Changes | trait.Sort, arraySortSpan},
	{"__merge_span", 4, 4, trait.Reads | trait.Changes, arrayMergeSpan},
}

// valueSize is the bytes that one element takes.
const valueSize = 8

func elementAt(items []Value, index int) Value {
	if index = fromEnd(index, len(items)); 0 <= index && index < len(items) {
		return items[index]
	}
	return Nil
}

func joined(m *Machine, front, back []Value) Value {
	array := m.Arrays().NewArrayWithRoom(len(front)+len(back), front...)
	m.Arrays().Push(array, back...)
	return array
}

func arrayAt(m *Machine, self Value, args []Value) Value {
	items := m.Elements(self)
	switch {
	case len(args) == 1 && m.KindOf(args[0]) == machine.KindObject:
		return Decline
	case len(args) == 1 && !isRange(m, args[0]):
		return elementAt(items, intOf(m, args[0]))
	}
	start, count, ok := sliceOf(m, args, len(items))
	if !ok {
		return Nil
	}
	return m.Arrays().Subarray(self, start, count)
}

func arrayStore(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	length, value := m.Len(self), args[len(args)-1]
	if len(args) == 2 && args[0] == Int(length) {
		m.Arrays().Push(self, value)
		return value
	}
	inserted, splices := []Value{value}, len(args) == 3 || isRange(m, args[0])
	switch {
	case converts(m, args[0], symToInt), splices && converts(m, value, symToAry):
		return Decline
	case splices && isArray(m, value):
		inserted = m.Elements(value)
	}
	var start, count int
	if len(args) == 2 && isRange(m, args[0]) {
		start, count, _ = spanOf(m, args[0], length, true)
	} else {
		index := intOf(m, args[0])
		if start, count = fromEnd(index, length), 1; start < 0 {
			m.Raise("IndexError", "index "+strconv.Itoa(index)+" too small for array; minimum: "+strconv.Itoa(-length))
		}
	}
	if len(args) == 3 {
		if count = intOf(m, args[1]); count < 0 {
			m.Raise("IndexError", "negative length ("+strconv.Itoa(count)+")")
		}
	}
	if value == self {
		inserted = append(m.Scratch(len(inserted))[:0], inserted...)
	}
	splice(m, self, start, count, inserted)
	return value
}

// splice puts inserted in place of count elements, padding with nil up to start.
func splice(m *Machine, array Value, start, count int, inserted []Value) {
	length := max(m.Len(array), start)
	count = min(count, length-start)
	if growth := len(inserted) - count; growth != 0 || length > m.Len(array) {
		m.Arrays().Resize(array, length+max(0, growth))
		m.Arrays().SetElements(array, start+len(inserted), m.Elements(array)[start+count:length])
		m.Arrays().Resize(array, length+growth)
		m.Spend((length - start) >> 3)
	}
	m.Arrays().SetElements(array, start, inserted)
}

// countOf reads how many of an array's elements to take from one end.
func countOf(m *Machine, array, v Value) int {
	count := intOf(m, v)
	if count < 0 {
		m.Raise("ArgumentError", "negative array size")
	}
	return min(count, m.Len(array))
}

func arrayFirst(m *Machine, self Value, args []Value) Value {
	if len(args) == 0 {
		return elementAt(m.Elements(self), 0)
	}
	return m.NewArray(m.Elements(self)[:countOf(m, self, args[0])]...)
}

func arrayLast(m *Machine, self Value, args []Value) Value {
	if len(args) == 0 {
		return elementAt(m.Elements(self), -1)
	}
	return m.NewArray(m.Elements(self)[m.Len(self)-countOf(m, self, args[0]):]...)
}

func arrayPush(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	m.Arrays().Push(self, args...)
	return self
}

func arrayUnshift(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	m.Arrays().Unshift(self, args...)
	return self
}

func arrayPop(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	taken := arrayLast(m, self, args)
	m.Arrays().Resize(self, m.Len(self)-countOf(m, self, optional(args, 0, Int(1))))
	return taken
}

func arrayShift(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	taken := arrayFirst(m, self, args)
	m.Arrays().DropFirst(self, countOf(m, self, optional(args, 0, Int(1))))
	return taken
}

func arrayDeleteAt(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	index := fromEnd(intOf(m, args[0]), m.Len(self))
	if index < 0 || index >= m.Len(self) {
		return Nil
	}
	item := m.Elements(self)[index]
	splice(m, self, index, 1, nil)
	return item
}

func arrayConcat(m *Machine, self Value, args []Value) Value {
	if len(args) != 1 || !isArray(m, args[0]) {
		return Decline
	}
	m.Spend(m.Len(args[0]) >> 2)
	return arrayPush(m, self, m.Elements(args[0]))
}

func arrayPlus(m *Machine, self Value, args []Value) Value {
	if !isArray(m, args[0]) {
		return Decline
	}
	return joined(m, m.Elements(self), m.Elements(args[0]))
}

func arrayTimes(m *Machine, self Value, args []Value) Value {
	if !args[0].IsInt() {
		return Decline
	}
	items, times := m.Elements(self), args[0].Int()
	if times < 0 {
		m.Raise("ArgumentError", "negative argument")
	}
	m.Reserve(times, len(items)*valueSize)
	return repeated(m, m.Arrays().NewArrayWithRoom(times*len(items)), items, times*len(items))
}

// repeated fills an empty array with items, over and over.
func repeated(m *Machine, array Value, items []Value, length int) Value {
	for ; m.Len(array) < length; items = m.Elements(array) {
		m.Arrays().Push(array, items[:min(len(items), length-m.Len(array))]...)
	}
	return array
}

func arrayFillNew(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	length := args[0].Int()
	if m.Reserve(length, valueSize); length > scanLength {
		return Decline
	}
	m.Arrays().Replace(self, m.Elements(repeated(m, m.Arrays().NewArrayWithRoom(length), args[1:], length)))
	return self
}

func arrayReverse(m *Machine, self Value, _ []Value) Value {
	items := m.Elements(self)
	reversed := m.NewArray(items...)
	for i, item := range items {
		m.Arrays().SetElement(reversed, len(items)-1-i, item)
	}
	return reversed
}

func arrayReplace(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	if !isArray(m, args[0]) {
		return Decline
	}
	m.Arrays().Replace(self, m.Elements(args[0]))
	return self
}
