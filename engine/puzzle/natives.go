package puzzle

import (
	"slices"
	"strings"

	"ambler/engine/machine"
)

// How a structural native treats an argument.
const (
	// It only passes the argument on, or stores it.
	passes = 'p'
	// It looks at the argument itself, but not at what that contains.
	looks = 'l'
	// It may look at any depth, as for a hash's key.
	searches = 's'
)

// structural lists the natives that never look at what their receiver contains. They are
// the only ones that the machine runs with an unknown in reach.
var structural = map[string]byte{}

func init() {
	for rule, names := range map[byte]string{
		passes: `Array#<< Array#push Array#append Array#unshift Array#prepend Class#new BasicObject#initialize
			Kernel.#proc Kernel.#lambda Proc.new Proc#lambda? Proc#arity Hash#__set_default BasicObject#instance_eval
			Struct#initialize Data#initialize`,
		looks: `Array#size Array#length Array#empty? Array#[] Array#slice Array#first Array#last Array#pop Array#shift
			Array#delete_at Array#concat Array#+ Array#* Array#reverse Array#replace Array#initialize_copy Array#clear
			Array#__reserve Array#__without Hash#size Hash#length Hash#empty? Hash#keys Hash#values Hash#to_a Hash#shift
			Hash#clear Hash#replace Hash#initialize_copy Hash#default_proc Hash#__default Hash#__entries Hash#__enter
			Hash#__leave Hash#compare_by_identity? Hash#__use_identity Hash#__remove Range#begin Range#end Range#exclude_end?
			Kernel#class Kernel#is_a? Kernel#dup Kernel#eql? Kernel#hash Kernel#respond_to? Kernel#nil? Kernel#freeze
			Kernel#frozen? Kernel#instance_variables Kernel#instance_variable_get Kernel#__modify Kernel#__unique?
			Kernel#__take_ivars Kernel#__integer Kernel#__owner Kernel#object_id BasicObject#! BasicObject#== BasicObject#equal?
			Struct#__values Struct#__assign Data#__values Data#__assign BasicObject#__catcher Module#=== Module#__define
			NilClass#__keyword_values`,
		searches: `Hash#[] Hash#key? Hash#has_key? Hash#include? Hash#member? Hash#delete Hash#__place`,
	} {
		for name := range strings.FieldsSeq(names) {
			structural[name] = rule
		}
	}
}

// ruleFor says how a native treats an argument, and whether it is structural at all.
func ruleFor(name string, arg int) (rule byte, ok bool) {
	first := byte(looks)
	switch name {
	case "BasicObject#__hash":
		arg, first = arg%2, searches
	case "Hash#[]=", "Hash#store", "Hash#__put", "Hash#fetch", "Hash#__get":
		first = searches
	case "Kernel#send", "Kernel#public_send", "BasicObject#__send__", "Kernel#instance_variable_set", "Array#__fill_new":
	default:
		rule, ok = structural[name]
		return rule, ok
	}
	if arg == 0 {
		return first, true
	}
	return passes, true
}

func (r *Reader) intercept(call machine.Call) (Value, bool) {
	switch call.Name {
	case "Kernel.#choose", "BasicObject#__fiber", "Kernel.#puts", "Kernel.#print", "Kernel#__write":
		if r.pace == rushing {
			r.m.EndRush()
			r.locate()
		}
		r.pace = leading
	}
	if r.pace == rushing {
		return machine.Nil, false
	}
	switch call.Name {
	case "Kernel.#choose":
		return r.choose(call.Args)
	case "Kernel.#must":
		return r.must(call.Args[0]), true
	case "BasicObject#__fiber":
		return r.refuse(usesFiber), true
	case "BasicObject#__raise":
		return machine.Nil, false
	case "Kernel.#puts", "Kernel.#print", "Kernel#__write":
		return r.refuse(prints), true
	}
	if len(r.unknowns) == 0 || call.Self.IsInt() && len(call.Args) == 1 && call.Args[0].IsInt() {
		return machine.Nil, false
	}
	if result, ok := r.helper(call); ok {
		return result, true
	}
	if call.Self.IsUnknown() {
		return r.sendToUnknown(call), true
	}
	if _, compared := r.compared[call.Self]; compared {
		r.touched = call.Self
	}
	if result, ok := r.meaning(call); ok {
		return result, true
	}
	return r.guard(call)
}

// guard lets a native run only if it cannot meet an unknown. Otherwise the prelude's version
// runs, or the call is made for each case of the unknown, or the reading stops.
func (r *Reader) guard(call machine.Call) (Value, bool) {
	_, isStructural := ruleFor(call.Name, 0)
	buried, exposed := !isStructural && r.holdsUnknown(call.Self), -1
	for i, arg := range call.Args {
		switch rule, _ := ruleFor(call.Name, i); {
		case rule == passes:
		case arg.IsUnknown():
			exposed = i
		case rule == searches && r.comparesByIdentity(call):
		case rule != looks || r.m.KindOf(arg) == machine.KindRange:
			buried = buried || r.holdsUnknown(arg)
		}
	}
	switch {
	case !buried && exposed < 0:
		return machine.Nil, false
	case r.m.CanDecline(call) && (buried || !isStructural && r.isArray(call.Self)):
		return machine.Decline, true
	case buried:
		return r.refuse(otherUse), true
	}
	return r.splitArgument(call, exposed), true
}

var symByIdentity = machine.Symbol("compare_by_identity?")

// comparesByIdentity says whether a call is of a hash that never looks inside its keys.
func (r *Reader) comparesByIdentity(call machine.Call) bool {
	if _, isLibrary := r.m.Owner(call.Self, symByIdentity); !isLibrary || r.m.KindOf(call.Self) != machine.KindHash {
		return false
	}
	question, _, exists := r.m.Method(call.Self, symByIdentity, machine.Call{Self: call.Self})
	return exists && r.m.RunNative(question) == machine.True
}

func (r *Reader) splitArgument(call machine.Call, i int) Value {
	args := slices.Clone(call.Args)
	r.split(args[i], func(value Value) {
		call.Args = slices.Clone(args)
		call.Args[i] = value
		r.m.Invoke(call)
	})
	return machine.Nil
}

// holdsUnknown looks for an unknown anywhere inside a value. Blocks and classes are opaque to natives.
func (r *Reader) holdsUnknown(root Value) bool {
	if !root.IsObject() || r.m.KindOf(root) == machine.KindString || len(r.unknowns) == 0 {
		return root.IsUnknown()
	}
	var seen map[Value]bool
	for pending, visited := []Value{root}, 0; len(pending) > 0; visited++ {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		var parts []Value
		switch r.m.KindOf(v) {
		case machine.KindArray:
			parts = r.m.Elements(v)
		case machine.KindStore, machine.KindObject, machine.KindHash, machine.KindRange:
			parts = r.m.Slots(v)
		default:
		}
		r.spend(1 + len(parts)/8)
		// Most values are small trees, for which remembering would cost more than it saves.
		if visited == smallTree {
			seen = map[Value]bool{}
		}
		for _, part := range parts {
			if part.IsUnknown() {
				return true
			}
			if part.IsObject() && !seen[part] {
				if pending = append(pending, part); seen != nil {
					seen[part] = true
				}
			}
		}
	}
	return false
}

const smallTree = 16
