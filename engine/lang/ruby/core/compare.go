package core

import (
	"cmp"
	"math"
	"strings"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
)

const (
	// walkDepth and walkLength bound a native's walk over nested values. Past either it
	// declines, and the prelude, which can pause and keeps its own stack, takes over.
	walkDepth  = 64
	walkLength = 1 << 17
)

// A walk compares or hashes values for as long as that needs no Ruby to run.
type walk struct {
	m            *Machine
	depth, spent int
	// stuck is set once an answer would take a program's own method, or too long.
	stuck bool
	// ordered and equated are the last classes whose <=> and == were found to be the library's.
	ordered, equated machine.Class
}

// enter accounts for a collection of count items, and reports whether to look inside it.
// Every successful enter is matched by a leave.
func (w *walk) enter(count int) bool {
	w.spent += count + 1
	if w.depth >= walkDepth || w.spent > walkLength {
		w.stuck = true
	}
	if w.stuck {
		return false
	}
	w.m.Spend(count)
	w.depth++
	return true
}

func (w *walk) leave() { w.depth-- }

func (w *walk) result(v Value) Value {
	if w.stuck {
		return Decline
	}
	return v
}

// noClass is what a new walk has in place of a class that it has checked.
const noClass machine.Class = 0

// A form is what a walk may assume about a value for one method.
type form uint8

const (
	opaque form = iota // the method must be called
	plain              // it has the meaning that the library gives it for the value's kind
	record             // it is that of a Struct or Data
)

func formOf(m *Machine, v, method Value) form {
	kind, class := m.KindOf(v), m.ClassOf(v)
	switch {
	case kind == machine.KindUnknown:
		return opaque
	case class >= machine.ClassNil && class <= machine.ClassString && (method == symHash || method == symEql):
		return plain // as keys, numbers and text keep their meaning
	}
	owner, library := object.Owner(m, v, method)
	switch {
	case !library, owner == machine.ClassProc: // a proc equals its copies
		return opaque
	case owner <= object.LastBuiltInClass:
		return plain
	}
	switch object.ModuleName(m, m.Module(owner)) {
	case "Kernel":
		return plain
	case "Struct", "Data":
		return record
	}
	return opaque
}

// equal gives == as collections use it on their items, or with strict, eql?.
func (w *walk) equal(a, b Value, strict bool) bool {
	if a.IsUnknown() || b.IsUnknown() {
		w.stuck = true
		return false
	}
	if a == b || a.IsSimple() && b.IsSimple() {
		return a == b
	}
	method := symEqual
	if strict {
		method = symEql
	}
	if class := w.m.ClassOf(a); strict || class != w.equated || class == noClass {
		switch formOf(w.m, a, method) {
		case record:
			return w.equalRecords(a, b, strict)
		case opaque:
			w.stuck = true
			return false
		}
		if !strict {
			w.equated = class
		}
	}
	return w.equalContents(a, b, strict)
}

// equalContents is equal for when the library's own method has been called on a.
func (w *walk) equalContents(a, b Value, strict bool) bool {
	m := w.m
	kind, other := m.KindOf(a), m.KindOf(b)
	switch {
	case numbers.has(kind) && numbers.has(other) && (!strict || kind == other):
		order, ordered := compareNumbers(m, a, b)
		return ordered && order == 0
	case kind != other:
		// Numbers ask an object what it thinks, and the others ask one that could stand for them.
		asks := !strict && (numbers.has(kind) || kind == machine.KindArray || other == machine.KindObject &&
			(kind == machine.KindHash || kind == machine.KindString && converts(m, b, symToStr)))
		w.stuck = w.stuck || other == machine.KindUnknown || asks && formOf(m, b, symEqual) == opaque
	case kind == machine.KindString:
		w.spent += len(m.Text(a)) >> 6
		return sameText(m, a, b)
	case kind == machine.KindArray:
		return w.equalLists(m.Elements(a), m.Elements(b), strict)
	case kind == machine.KindRange:
		return w.equalLists(m.Slots(a)[1:], m.Slots(b)[1:], strict)
	case kind == machine.KindHash:
		return w.equalHashes(a, b, strict)
	}
	return false
}

func (w *walk) equalRecords(a, b Value, strict bool) bool {
	return object.RealClass(w.m, a) == object.RealClass(w.m, b) && w.equalLists(recordValues(w.m, a), recordValues(w.m, b), strict)
}

func (w *walk) equalLists(a, b []Value, strict bool) bool {
	if len(a) != len(b) || !w.enter(len(a)) {
		return false
	}
	same := true
	for i := 0; same && i < len(a); i++ {
		if same = a[i] == b[i]; a[i]&b[i]&1 == 0 {
			same = w.equal(a[i], b[i], strict)
		}
	}
	w.leave()
	return same
}

func (w *walk) equalHashes(a, b Value, strict bool) bool {
	m := w.m
	alike := hashSize(m, a) == 0 || m.Slot(a, hashIdentity).Truthy() == m.Slot(b, hashIdentity).Truthy()
	if !alike || hashSize(m, a) != hashSize(m, b) || !w.enter(hashSize(m, a)) {
		return false
	}
	same := true
	for key, value := range Pairs(m, a) {
		place, _ := w.find(b, key)
		if same = place >= 0 && w.equal(value, entriesOf(m, b)[place+entryValue], strict); !same {
			break
		}
	}
	w.leave()
	return same
}

func mix(code, more uint64) uint64 {
	code = (code ^ more) * 0x9e3779b97f4a7c15
	return code ^ code>>32
}

// wordCode is the hash code of a value that is told from others by its word alone.
func wordCode(v Value) uint64 { return mix(0, uint64(v)) }

// codeValue makes a hash code a small Integer.
func codeValue(code uint64) Value { return Value(code | 1) }

// code gives v's hash code.
func (w *walk) code(v Value) uint64 {
	if v.IsSimple() && !v.IsUnknown() {
		return wordCode(v)
	}
	switch formOf(w.m, v, symHash) {
	case record:
		return w.listCode(recordValues(w.m, v))
	case opaque:
		w.stuck = true
		return 0
	}
	return w.contentCode(v)
}

// contentCode is code for when the library's own method has been called on v.
func (w *walk) contentCode(v Value) uint64 {
	m := w.m
	switch m.KindOf(v) {
	case machine.KindString:
		return textCode(m, m.Text(v))
	case machine.KindArray:
		return w.listCode(m.Elements(v))
	case machine.KindRange:
		return w.listCode(m.Slots(v)[1:])
	case machine.KindHash:
		return w.hashCode(v)
	case machine.KindFloat:
		return mix(1, math.Float64bits(m.Float(v)+0)) // adding zero makes -0.0 the same as 0.0
	case machine.KindBig:
		var code uint64
		for _, word := range m.Slots(v) {
			code = mix(code, uint64(word))
		}
		return code
	}
	return identityCode(m, v)
}

func identityCode(m *Machine, v Value) uint64 {
	switch {
	case !v.IsObject():
		return wordCode(v)
	case m.KindOf(v) < machine.KindObject:
		return mix(1, uint64(m.Slot(v, 0)))
	}
	return mix(2, uint64(m.Identity(v)))
}

func textCode(m *Machine, s string) uint64 {
	m.Spend(len(s) >> 3)
	code := uint64(len(s))
	for i := range len(s) {
		code = (code ^ uint64(s[i])) * 0x100000001b3
	}
	return mix(3, code)
}

// listCode agrees with the prelude's Array#hash.
func (w *walk) listCode(items []Value) uint64 {
	if !w.enter(len(items)) {
		return 0
	}
	code := Int(len(items))
	for _, item := range items {
		code = codeValue(mix(uint64(code), uint64(codeValue(w.code(item)))))
	}
	w.leave()
	return uint64(code)
}

// hashCode ignores order, and agrees with the prelude's Hash#hash.
func (w *walk) hashCode(hash Value) uint64 {
	if !w.enter(hashSize(w.m, hash)) {
		return 0
	}
	code := uint64(Int(hashSize(w.m, hash)))
	for key, value := range Pairs(w.m, hash) {
		code ^= w.listCode([]Value{key, value})
	}
	w.leave()
	return code
}

// order gives a <=> b. It is stuck where that is nil too, so that the prelude raises.
func (w *walk) order(a, b Value) int {
	if a&b&1 != 0 {
		return cmp.Compare(int64(a), int64(b))
	}
	if class := w.m.ClassOf(a); class != w.ordered || class == noClass {
		if formOf(w.m, a, symOrder) != plain {
			w.stuck = true
			return 0
		}
		w.ordered = class
	}
	return w.orderContents(a, b)
}

func (w *walk) orderContents(a, b Value) int {
	m := w.m
	switch kind, other := m.KindOf(a), m.KindOf(b); {
	case numbers.has(kind) && numbers.has(other):
		if order, ordered := compareNumbers(m, a, b); ordered {
			return order
		}
	case kind != other:
	case kind == machine.KindString:
		w.spent += len(m.Text(a)) >> 6
		return strings.Compare(m.Text(a), m.Text(b))
	case kind == machine.KindSymbol:
		return strings.Compare(m.SymbolName(a), m.SymbolName(b))
	case kind == machine.KindArray:
		return w.orderLists(m.Elements(a), m.Elements(b))
	}
	w.stuck = true
	return 0
}

func (w *walk) orderLists(a, b []Value) int {
	shared := min(len(a), len(b))
	if !w.enter(shared) {
		return 0
	}
	order := 0
	for i := 0; order == 0 && i < shared && !w.stuck; i++ {
		order = w.order(a[i], b[i])
	}
	w.leave()
	return cmp.Or(order, cmp.Compare(len(a), len(b)))
}

// compareNumbers is exact, and not ordered if either is NaN.
func compareNumbers(m *Machine, a, b Value) (order int, ordered bool) {
	switch floatA, floatB := isFloat(m, a), isFloat(m, b); {
	case a&b&1 != 0:
		return cmp.Compare(a.Int(), b.Int()), true
	case !floatA && !floatB:
		return m.Big(a).Cmp(m.Big(b)), true
	case !floatA:
		order, ordered = compareNumbers(m, b, a)
		return -order, ordered
	}
	x, y := m.Float(a), floatOf(m, b)
	switch {
	case x != y || isFloat(m, b) || math.Abs(x) < 1<<53:
		return cmp.Compare(x, y), !math.IsNaN(x) && !math.IsNaN(y)
	case math.IsInf(x, 0):
		return cmp.Compare(x, 0), true
	}
	return compareNumbers(m, truncate(m, x), b)
}

func contentsEqual(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	return w.result(Bool(w.equalContents(self, args[0], false)))
}

func contentsEql(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	return w.result(Bool(w.equalContents(self, args[0], true)))
}

func contentsHash(m *Machine, self Value, _ []Value) Value {
	w := walk{m: m}
	return w.result(codeValue(w.contentCode(self)))
}

func contentsOrder(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	return w.result(Int(w.orderContents(self, args[0])))
}
