// Package core is Ruby's classes and methods, and the built-ins distinct?, towers and move.
//
// A method is a native, or Ruby in prelude/, or both. Natives are for speed and for what Ruby
// cannot say. They never run Ruby, so whatever takes a block or may call a program's own method
// is in the prelude, where it can be paused, resumed and undone like the program itself. A native
// that meets such a case, or too long a job, declines, and the Ruby of the same name runs instead.
package core

import (
	"strings"

	"ambler/engine/lang/ruby/object"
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
	return object.NewLibrary(object.Core{
		Natives:     natives(),
		Prelude:     prelude(),
		Roles:       preludeRoles,
		Intrinsics:  intrinsics,
		Describe:    func(m *Machine, v Value) string { return Describe(m, v, shortDescription) },
		Lacks:       object.Lacks{Method: lackedMethod, Constant: lackedConstant, StandIn: standInFor, Refuse: unsupported},
		IsEmptyHash: func(m *Machine, hash Value) bool { return hashSize(m, hash) == 0 },
	})
}

func natives() []object.Builtin {
	var all []object.Builtin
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
				all = append(all, object.Builtin{Name: table.owner + name, Min: method.least, Max: method.most, Traits: method.traits, Run: method.run})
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
	symStrictInteger  = machine.Hidden("__strict_integer")
	symStrictFloat    = machine.Hidden("__strict_float")
	symRaiseMissing   = machine.Hidden("__raise_missing")
	symDefineData     = machine.Hidden("__define_data")
	symIsRecord       = machine.Hidden("__record?")

	symNumerator   = machine.Hidden("@__numerator")
	symDenominator = machine.Hidden("@__denominator")
	symTable       = machine.Hidden("@__table")
	symMessage     = machine.Hidden("@__message")
	symName        = machine.Hidden("@__name")
	symReceiver    = machine.Hidden("@__receiver")
	symMembers     = machine.Hidden("@__members")
	symFields      = machine.Hidden("@__fields")
	symRecordKind  = machine.Hidden("@__kind")
	symByName      = machine.Hidden("@__by_name")
	symHandle      = machine.Hidden("@__handle")
	symState       = machine.Hidden("@__state")

	symStdout = machine.Symbol("$stdout")
	symOutput = machine.Hidden("$__output")
	symTowers = machine.Hidden("$__towers")
)
