// Package lang is the one interface that a language implements. A language turns text into
// bytecode with debug information, and says how its values print and what they are made of.
// Stepping, the pictures and the solver are written once, above it.
package lang

import (
	"iter"

	"ambler/engine/code"
	"ambler/engine/hanoi"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A Language is a compiler, a library, and a way of showing what a run holds.
type Language interface {
	// Compile gives bytecode, or the first fault in the text with its fix.
	Compile(source string) (*code.Program, *state.Error)
	// Library gives what programs run on. It is made when first asked for.
	Library() (*machine.Library, error)
	Values
	Notation
	Runtime
}

// Values says how values print and what they are made of. But for Inspect, its methods run no code of
// the program's and change nothing, and their time depends on the limit or on the parts taken.
type Values interface {
	// Describe prints a value as the language's debugger would, cut with "…" to limit characters.
	Describe(m *machine.Machine, v machine.Value, limit int) string
	// Brief is Describe, but a record that is too long is given by its type.
	Brief(m *machine.Machine, v machine.Value, limit int) string
	// Literal is Describe, and ok if that is whole and could stand for the value in code.
	Literal(m *machine.Machine, v machine.Value, limit int) (text string, ok bool)
	// Inspect is Describe, with the program's own ways of printing run for at most so much work,
	// and then undone. It gives the work lost if they failed.
	Inspect(m *machine.Machine, v machine.Value, limit, work int) (text string, lost int)

	// KindOf says what a value is made of.
	KindOf(m *machine.Machine, v machine.Value) Kind
	// TypeName names a value's class.
	TypeName(m *machine.Machine, v machine.Value) string
	// Text gives the characters of a Text, or of a Scalar that is a symbol. They are valid until the machine goes on.
	Text(m *machine.Machine, v machine.Value) (text string, ok bool)
	// Len counts the characters of a Text, or else the Parts.
	Len(m *machine.Machine, v machine.Value) int
	// Parts yields those of a List, Map, Set, Record or Module in order, without the first few.
	Parts(m *machine.Machine, v machine.Value, skip int) iter.Seq[Part]
	// Entries gives the machine's array in which a Map or a Set keeps its entries, and Nil for anything else.
	Entries(m *machine.Machine, v machine.Value) machine.Value
}

// An entry takes EntrySize elements of Values.Entries. The first is Nil if it has been deleted.
const (
	EntryKey = 1 + iota
	EntryValue
	EntrySize
)

// A Kind is what a value is made of.
type Kind uint8

// The kinds of value. Those from List to Module have Parts.
const (
	Scalar Kind = iota // a number, a symbol, a truth value, nothing, a range
	Text
	List
	Map
	Set
	Record
	Module // or a class
	Callable
	Continuation
)

// A Part is an element of a List or a Set, an entry of a Map, or a field.
type Part struct {
	// Key is a Map's key, and otherwise the part's position, as an integer.
	Key machine.Value
	// Name is a field's, with no sigil.
	Name  string
	Value machine.Value
}

// A Notation writes code around pieces that are already written.
type Notation interface {
	// Subscript and Field give what follows a value to reach one of its parts: [0] and .left.
	Subscript(key string) string
	Field(name string) string
	// List gives a list of items.
	List(items []string) string
	// Call gives a call, whose arguments are joined by commas.
	Call(function, arguments string) string
	// WithConditions gives a program that does what the source does, and whose value is then the
	// list of the conditions' values. One that raises is false.
	WithConditions(source string, conditions []string) string
	// Terms gives the language's words for what sentences have to name.
	Terms() Terms
}

// Terms are a language's words for the object that a method runs on, for a closure, and for what captures a continuation.
type Terms struct{ Self, Closure, Capture string }

// Runtime says what a language's booleans, frames and errors mean.
type Runtime interface {
	// BooleansAreIntegers says whether false and true equal 0 and 1, and count as those in arithmetic.
	BooleansAreIntegers() bool
	// FunctionName is what a stack calls a function: "block in solve". It is empty for those of the
	// library that no user should see.
	FunctionName(function *code.Function) string
	// LibraryFrameName is what a stack calls a frame of the library's: "Array#each".
	LibraryFrameName(m *machine.Machine, frame machine.Frame) string
	// Iterated gives the collection whose elements a frame of the library's hands to a closure, one by one.
	Iterated(frame machine.Frame) (collection machine.Value, ok bool)
	// Constructs reports whether a function is the one that fills in a new object, its receiver.
	Constructs(function *code.Function) bool
	// Diagnose looks into the fault of a run that has failed.
	Diagnose(m *machine.Machine) Diagnosis
	// Towers gives the disks that the program moves, and is not ok until it has set them up.
	Towers(m *machine.Machine) (towers hanoi.Towers, ok bool)
}

// A Diagnosis is what a language can add to an error.
type Diagnosis struct {
	// Overflow says that the stack grew too deep.
	Overflow bool
	// Suggestion is the known name nearest to one that was not known, or "".
	Suggestion string
}

// A Program is a compiled text with all that it takes to run it and show it.
type Program struct {
	*code.Program
	Language Language
	Library  *machine.Library
}

// Load compiles a program. A fault is the program's; an error is Ambler's own.
func Load(language Language, source string) (program *Program, fault *state.Error, err error) {
	library, err := language.Library()
	if err != nil {
		return nil, nil, err
	}
	compiled, fault := language.Compile(source)
	if fault != nil {
		return nil, fault, nil
	}
	return &Program{compiled, language, library}, nil, nil
}

// Start makes a machine that is about to run the program.
func (p *Program) Start(options machine.Options) *machine.Machine {
	return p.Library.Start(p.Program, options)
}
