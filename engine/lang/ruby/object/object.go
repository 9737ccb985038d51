// Package object is Ruby's object model: what a call, a constant or a super reaches, where a def
// goes, how modules mix in, and what Ruby calls the errors of all these. It describes that to the
// machine as a machine.Language. Package core adds the rest of the classes and their methods.
package object

import (
	_ "embed" // for the prelude
	"slices"
	"strings"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// The machine's names that nearly every line here uses.
type (
	Machine = machine.Machine
	Value   = machine.Value
	Class   = machine.Class
)

// The machine's constants, likewise.
const (
	Nil       = machine.Nil
	True      = machine.True
	False     = machine.False
	Undefined = machine.Undefined
)

// A Builtin is a native with its name and the least and most arguments that it takes (-1: any).
// The name is "Array#push", "Math.sqrt" for a method of the module itself, or "Kernel.#puts"
// for one that is both that and private to instances.
type Builtin struct {
	Name     string
	Min, Max int
	Traits   trait.Set
	Run      machine.Native
}

// A Source is a file of the prelude.
type Source struct {
	Name, Text string
}

// Core is what a library adds to the object model's own classes and methods. Where the prelude
// defines a method that has a native, the native goes first and may Decline in its favour.
type Core struct {
	Natives []Builtin
	Prelude []Source
	// Roles, Intrinsics and IsEmptyHash are as in a machine.Language.
	Roles       map[string]trait.Set
	Intrinsics  map[string]machine.Intrinsic
	IsEmptyHash func(m *Machine, hash Value) bool
	// Describe is a short inspect that runs no Ruby, for error messages.
	Describe func(m *Machine, v Value) string
	Lacks    Lacks
}

// A library is what all runs share. Its Natives and Prelude include this package's.
type library struct {
	Core
	// waiting holds the natives of classes that the prelude has yet to open.
	waiting map[string][]int
	// originalAncestors are those of the built-in classes, as the prelude left them.
	originalAncestors [LastBuiltInClass + 1][]Class
}

// A run is what one machine keeps for Ruby outside its heap.
type run struct {
	*library
	// replacesOperators says that refuseDependent has something to look for.
	replacesOperators bool
	// hasStandIns says that the program has opened a class that is lacking.
	hasStandIns bool
	// amended lists the library's classes whose method tables the program has written, even on a path since undone.
	amended []Class
	// forwarders holds the routine of each symbol that has been made a proc.
	forwarders map[Value]machine.Routine
	// copies leads from a class body's routine to its next copy: see bodyFor.
	copies map[machine.Routine]machine.Routine
}

func runOf(m *Machine) *run { return m.LanguageState().(*run) }

//go:embed prelude.rb
var prelude string

// NewLibrary runs the prelude.
func NewLibrary(core Core) (*machine.Library, error) {
	l := &library{Core: core, waiting: map[string][]int{}}
	l.Natives = slices.Concat(controlNatives(), procNatives(), objectNatives(), moduleNatives(), missingNatives(), core.Natives)
	l.Prelude = append([]Source{{"prelude.rb", prelude}}, core.Prelude...)
	natives := make([]machine.Builtin, len(l.Natives))
	for id, native := range l.Natives {
		joint := strings.IndexAny(native.Name, ".#")
		l.waiting[native.Name[:joint]] = append(l.waiting[native.Name[:joint]], id)
		natives[id] = machine.Builtin{
			Name: strings.TrimLeft(native.Name[joint:], ".#"), Min: native.Min, Max: native.Max,
			Traits: native.Traits, Run: native.Run, Constructs: native.Name == "Class#new",
		}
	}
	return machine.NewLibrary(machine.Language{
		Natives: natives, Primitives: primitives, Intrinsics: core.Intrinsics, Roles: core.Roles,
		Falsy: machine.FalsyNil, Hides: isHelperName,
		Names: machine.Names{
			Force: symCall, Initialize: symInitialize, Constructor: "new",
			Message: symMessage, Handling: symCurrentError, Origin: symWhere, Cause: symCause,
		},
		Setup: l.setUp, ClassSlots: moduleSlots - machine.ModuleOwn,
		NewState: func() any { return &run{library: l} },
		Dispatch: machine.Dispatch{Ancestors: linearize, Resolve: resolveCall, Send: sendPrivately, Call: callBlock, Constant: getConstant},
		Values:   machine.Values{ClassName: className, Coerce: coerce, CheckJoin: refuseJoinedBytes, IsEmptyMap: core.IsEmptyHash},
		Errors:   machine.Errors{New: newException, Misused: misused, IsExit: isExit, IsDeliberate: isDeliberate},
		Patches:  patches{},
	})
}

func orNil(v Value) Value {
	if v == Undefined {
		return Nil
	}
	return v
}

func elementOrNil(elements []Value, i int) Value {
	if i < len(elements) {
		return elements[i]
	}
	return Nil
}
