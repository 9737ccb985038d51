package machine

import (
	"cmp"

	"ambler/engine/code"
	"ambler/engine/trait"
)

// A Language is all that the machine knows of the language that it runs: see NewLibrary.
// Whatever a language's compiler never asks for may be left out.
type Language struct {
	// Natives are numbered by their places here. Setup gives them to classes, as methods.
	Natives []Builtin
	// Primitives are what a code.Primitive may name.
	Primitives map[string]Primitive
	// Intrinsics are by the name that is sent. They must be what its method does in every built-in class.
	Intrinsics map[string]Intrinsic
	// Roles gives, by name, those of the library's compiled methods on integers, booleans, arrays and ranges.
	Roles map[string]trait.Set
	// Falsy says what a jump or a clue takes for false.
	Falsy Falsy
	// StrictVariables makes a global or an instance variable that was never set read as Undefined, which
	// the compiler then tests for, and not as nil.
	StrictVariables bool
	// Hides picks the names that are Hidden symbols when the library's code uses them.
	Hides func(name string) bool
	Names Names

	// Setup fills in the built-in classes, and runs whatever of the library is written in the language itself.
	Setup func(m *Machine) error
	// ClassSlots is how many slots a class has for the language's use, from ModuleOwn on.
	ClassSlots int
	// NewState makes what Machine.LanguageState gives.
	NewState func() any

	Dispatch Dispatch
	Values   Values
	Errors   Errors
	// Patches is nil if programs cannot change the built-in classes.
	Patches Patches
}

// A Native is a method written in Go. It must not keep args, nor any Value, after it returns.
// It cannot call bytecode and wait, but it can Decline, or end in a TailCall.
type Native func(m *Machine, self Value, args []Value) Value

// A Builtin is a native with its name and the least and most arguments that it takes (-1: any).
type Builtin struct {
	Name     string
	Min, Max int
	// Traits are for symbolic execution. The fast path also takes two roles at their word: a trait.Clue
	// is Control.Require of its one argument, and a trait.Call calls the closure that is its receiver.
	Traits trait.Set
	Run    Native
	// Constructs promises that, sent to a class of KindObject, it makes an instance, passes its
	// arguments to that instance's Names.Initialize, and gives the instance.
	Constructs bool
}

// A Primitive is an operation that a compiler asks for by name, and that no program can override.
type Primitive struct {
	Run    func(m *Machine, site Site, args []Value) Value
	Traits trait.Set
	// Fast, if set, covers its common case: KeepArray or KeepClosure.
	Fast Intrinsic
}

// Falsy is the set of values that count as false, besides false itself.
type Falsy uint8

// Scheme has none of these, Ruby the first, and Python all.
const (
	FalsyNil   Falsy = 1 << iota
	FalsyZero        // as an integer or a float
	FalsyEmpty       // arrays, strings and maps
)

// Names are the symbols by which the machine reaches into a language's objects.
type Names struct {
	// Force is a method. A chosen value that has it is a thunk, and the choice gives what that returns.
	Force Value
	// Initialize is the method that a Builtin which Constructs calls, and Constructor is what a stack calls that builtin.
	Initialize  Value
	Constructor string
	// Message is the method that gives an exception's text.
	Message Value
	// Handling is the global that holds the latest exception thrown. Each fiber has its own.
	Handling Value
	// Origin and Cause are the instance variables in which an exception keeps the frame where it
	// was first raised, and the exception that was being handled then.
	Origin, Cause Value
}

// Dispatch holds a language's rules for what a name or a call reaches. The machine caches the
// answers until a definition changes. Each has a plain default.
type Dispatch struct {
	// Ancestors lists the classes in which an instance's methods are sought, nearest first.
	// By default that is its own class and then ClassObject.
	Ancestors func(m *Machine, class Class) []Class
	// Resolve gives the method for a Send or a Super, and whether the receiver's class is all that
	// this depends on. The operands are the receiver, the block and the arguments. If there is no
	// method, it deals with the call itself, perhaps overwriting them, and gives Undefined.
	Resolve func(m *Machine, site Site, operands []Value) (method Value, cacheable bool)
	// Send makes a native's TailCall.
	Send func(m *Machine, receiver, name, block Value, args []Value)
	// Call calls a value, wherever that is not simply to enter a closure that takes those
	// arguments. self is Undefined, unless the value is the body of a ClosureMethod.
	Call func(m *Machine, callee, self Value, args []Value, block Value)
	// Constant runs a GetConst, whose owner may be Undefined. What it gives is cached unless it ends in a TailCall.
	Constant func(m *Machine, site Site, owner Value) Value
}

// Values holds what the machine cannot tell from a value's layout.
type Values struct {
	// ClassName names a value's class. By default it is the class's ModuleName.
	ClassName func(m *Machine, v Value) string
	// Coerce runs a Spread, a ToString or a NewRange whose operands are not already an array, a
	// string or integers. For a Concat, it gives the string for one part that is neither, and makes no call.
	Coerce func(m *Machine, op code.Op, args []Value) Value
	// CheckJoin may refuse the parts of a Concat whose result is not ASCII. Literal parts are Undefined.
	CheckJoin func(m *Machine, parts []Value)
	// IsEmptyMap looks into a value of KindHash, whose layout is the language's.
	IsEmptyMap func(m *Machine, v Value) bool
}

// Errors holds a language's exceptions and their wording. New and Misused are required.
type Errors struct {
	// New makes the exception for Machine.Raise. It must be of KindObject or later.
	New func(m *Machine, class, text string) Value
	// Misused runs in place of an instruction that could not, as a native would. It usually calls Raise.
	Misused func(m *Machine, misuse Misuse) Value
	// IsExit picks the exceptions that end a program successfully if nothing catches them.
	IsExit func(m *Machine, exception Value) bool
	// IsDeliberate picks those that the program raised by a statement of its own.
	IsDeliberate func(m *Machine, exception Value) bool
}

// Patches tells symbolic execution what a program has done to the built-in classes.
type Patches interface {
	// Unpatched gives the method that the library's running call reaches, given the one that a program's would.
	Unpatched(m *Machine, site Site, method, receiver Value) Value
	// OverridesShortcuts reports whether a class has a method of the program's that natives and
	// intrinsics pass over, but the library's compiled methods call.
	OverridesShortcuts(m *Machine, class Class) bool
	// OverridesCore and AmendsLibrary are as in Symbolic.
	OverridesCore(m *Machine) bool
	AmendsLibrary(m *Machine) bool
}

// LanguageState gives what the language keeps on Go's side for this run. Neither failing back nor
// Restore rewinds it, so it is for caches and tables that only grow.
func (m *Machine) LanguageState() any { return m.languageState }

// IsTrue reports whether a jump or a clue would take a value for true.
func (m *Machine) IsTrue(v Value) bool {
	falsy := m.language.Falsy
	if !v.Truthy() || falsy <= FalsyNil {
		return v != False && (v != Nil || falsy&FalsyNil == 0)
	}
	switch m.KindOf(v) {
	case KindInt:
		return falsy&FalsyZero == 0 || v != Int(0)
	case KindFloat:
		return falsy&FalsyZero == 0 || m.Float(v) != 0
	case KindArray:
		return falsy&FalsyEmpty == 0 || m.Len(v) > 0
	case KindString:
		return falsy&FalsyEmpty == 0 || m.Characters(v) > 0
	case KindHash:
		return falsy&FalsyEmpty == 0 || !m.language.Values.IsEmptyMap(m, v)
	default:
		return true
	}
}

// unset gives what a variable that was never set reads as.
func (l *Language) unset() Value {
	if l.StrictVariables {
		return Undefined
	}
	return Nil
}

// ClassName gives the name of v's class.
func (m *Machine) ClassName(v Value) string { return m.language.Values.ClassName(m, v) }

var symHandling, symOrigin, symCause = Hidden("handling"), Hidden("origin"), Hidden("cause")

// fillIn puts the defaults in place of what a language has left out.
func (l *Language) fillIn() {
	n := &l.Names
	n.Handling, n.Origin, n.Cause = cmp.Or(n.Handling, symHandling), cmp.Or(n.Origin, symOrigin), cmp.Or(n.Cause, symCause)
	if l.Hides == nil {
		l.Hides = func(string) bool { return false }
	}
	if l.Values.ClassName == nil {
		l.Values.ClassName = func(m *Machine, v Value) string { return m.SymbolName(m.Slot(m.Module(m.ClassOf(v)), ModuleName)) }
	}
	d := &l.Dispatch
	if d.Ancestors == nil {
		d.Ancestors = func(_ *Machine, class Class) []Class { return []Class{class, ClassObject} }
	}
	if d.Resolve == nil {
		d.Resolve = func(m *Machine, site Site, operands []Value) (Value, bool) {
			return m.mustFind(operands[0], site.Name), true
		}
	}
	if d.Send == nil {
		d.Send = func(m *Machine, receiver, name, block Value, args []Value) {
			m.invoke(m.mustFind(receiver, name), receiver, args, block)
		}
	}
	if d.Call == nil {
		d.Call = callPlainly
	}
}
