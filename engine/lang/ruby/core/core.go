// Package core is Ruby's classes and methods, and the built-ins distinct?, towers and move.
//
// A method is a native, or Ruby in prelude/, or both. Natives are for speed and for what Ruby
// cannot say. They never run Ruby, so whatever takes a block or may call a program's own method
// is in the prelude, where it can be paused, resumed and undone like the program itself. A native
// that meets such a case, or too long a job, declines, and the Ruby of the same name runs instead.
package core

import (
	"strings"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// The machine's names that nearly every line here uses.
type (
	Machine = machine.Machine
	Value   = machine.Value
)

// The machine's constants, likewise.
const (
	Nil     = machine.Nil
	True    = machine.True
	False   = machine.False
	Decline = machine.Decline
)

// Int is machine.Int.
func Int(n int) Value { return machine.Int(n) }

// Bool is machine.Bool.
func Bool(b bool) Value { return machine.Bool(b) }

// A method is a native under one or more names, with the least and most arguments that it takes.
// Its traits say what it may read, keep or change. trait.Unknown is always safe.
type method struct {
	names       string
	least, most int
	traits      trait.Set
	run         machine.Native
}

const many = -1

// NewLibrary runs the prelude. One library serves any number of runs.
func NewLibrary() (*machine.Library, error) {
	return machine.NewLibrary(machine.Core{
		Natives:     natives(),
		Prelude:     prelude(),
		Roles:       preludeRoles,
		Intrinsics:  intrinsics,
		Describe:    func(m *Machine, v Value) string { return Describe(m, v, shortDescription) },
		Lacks:       machine.Lacks{Method: lackedMethod, Constant: lackedConstant, Refuse: unsupported},
		IsEmptyHash: func(m *Machine, hash Value) bool { return hashSize(m, hash) == 0 },
	})
}

func natives() []machine.Builtin {
	var all []machine.Builtin
	for _, table := range []struct {
		owner   string
		methods []method
	}{
		{"BasicObject#", basicMethods}, {"Kernel#", objectMethods}, {"Kernel.#", functions}, {"Module#", moduleMethods},
		{"Integer#", numberMethods}, {"Integer#", integerMethods}, {"Float#", numberMethods}, {"Float#", floatMethods},
		{"Math.#", mathMethods}, {"String#", stringMethods}, {"Symbol#", symbolMethods}, {"Array#", arrayMethods},
		{"Hash#", hashMethods}, {"Hash.", []method{{"allocate", 0, 0, trait.Reads, allocateHash}}}, {"Range#", rangeMethods},
		{"Struct#", recordMethods}, {"Data#", recordMethods}, {"Method#", []method{{"call [] ===", 0, many, trait.Reads, callMethod}}},
		{"Random#", randomMethods}, {"NilClass#", []method{{"__keyword_values", 4, 4, trait.Looks, keywordValues}}},
	} {
		for _, method := range table.methods {
			for name := range strings.FieldsSeq(method.names) {
				all = append(all, machine.Builtin{Name: table.owner + name, Min: method.least, Max: method.most, Traits: method.traits, Run: method.run})
			}
		}
	}
	return all
}

var (
	symEqual          = machine.Symbol("==")
	symOrder          = machine.Symbol("<=>")
	symEql            = machine.Symbol("eql?")
	symHash           = machine.Symbol("hash")
	symInspect        = machine.Symbol("inspect")
	symToS            = machine.Symbol("to_s")
	symToInt          = machine.Symbol("to_int")
	symToStr          = machine.Symbol("to_str")
	symToAry          = machine.Symbol("to_ary")
	symInitializeDup  = machine.Symbol("initialize_dup")
	symInitializeCopy = machine.Symbol("initialize_copy")
	symStrictInteger  = machine.Symbol("__strict_integer")
	symStrictFloat    = machine.Symbol("__strict_float")
	symRaiseMissing   = machine.Symbol("__raise_missing")
	symDefineData     = machine.Symbol("__define_data")
	symIsRecord       = machine.Symbol("__record?")

	symNumerator   = machine.Symbol("@__numerator")
	symDenominator = machine.Symbol("@__denominator")
	symTable       = machine.Symbol("@__table")
	symMessage     = machine.Symbol("@__message")
	symName        = machine.Symbol("@__name")
	symReceiver    = machine.Symbol("@__receiver")
	symMembers     = machine.Symbol("@__members")
	symFields      = machine.Symbol("@__fields")
	symRecordKind  = machine.Symbol("@__kind")
	symByName      = machine.Symbol("@__by_name")
	symHandle      = machine.Symbol("@__handle")
	symState       = machine.Symbol("@__state")

	symStdout = machine.Symbol("$stdout")
	symOutput = machine.Symbol("$__output")
	symTowers = machine.Symbol("$__towers")
)
