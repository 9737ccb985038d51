package object

import (
	"slices"
	"strings"

	"ambler/engine/machine"
)

// A dependency lists the core methods that in CRuby may use a program's own version of some operators,
// while here they would not, or the other way round. They are refused once such an operator is redefined.
type dependency struct {
	classes            []Class
	operators, methods []string
	// withoutBlock are the methods that depend on the operators only if they are given no block.
	withoutBlock []string
}

// anyOfSet stands for all the methods of Set and of its instances, which CRuby writes in Ruby around a Hash.
const anyOfSet = "Set#*"

var (
	numberClasses  = []Class{machine.ClassInteger, machine.ClassFloat}
	addableClasses = []Class{machine.ClassInteger, machine.ClassFloat, machine.ClassArray, machine.ClassString}
	atomClasses    = []Class{machine.ClassInteger, machine.ClassFloat, machine.ClassSymbol, machine.ClassNil, machine.ClassTrue, machine.ClassFalse}
	words          = strings.Fields

	dependencies = []dependency{
		{numberClasses, words("+ - * / % -@"), words("abs2 ceildiv div divmod fdiv modulo quo rationalize remainder step"), nil},
		{addableClasses, words("+"), words("sum"), words("inject reduce")},
		{[]Class{machine.ClassArray}, words("-"), words("difference"), nil},
		{[]Class{machine.ClassInteger, machine.ClassFloat, machine.ClassString}, words("*"), nil, words("inject reduce")},
		{numberClasses, words("< <= > >="), words("times upto downto step digits negative? positive? remainder"), words("max min minmax sort sort!")},
		{atomClasses, words("<=>"), words(`<=> < <= > >= === between? clamp cover? include? member? overlap? grep grep_v
			max_by min_by minmax_by sort_by sort_by!`), words("max min minmax sort sort!")},
		{atomClasses, words("=="), words(`== != === & - | assoc rassoc delete difference intersection intersect? union include? member?
			has_value? value? key div divmod modulo remainder step`), words("count index rindex find_index")},
		{atomClasses, words("== ==="), words("grep grep_v"), words("all? any? none? one?")},
		{atomClasses, words("eql?"), words("eql? & - | difference intersection intersect? union"), nil},
		{[]Class{machine.ClassHash}, words("each"), words("any?"), nil},
		{[]Class{machine.ClassRange}, words("==="), words("cover? include? member?"), nil},
		{[]Class{machine.ClassHash}, words("[] []= clear delete each_key empty? keys size update"), []string{"to_set", anyOfSet}, nil},
	}
)

// refuseDependent stops a program's call of a core method that depends on an operator which it has redefined.
func refuseDependent(m *Machine, method, receiver, name, block Value) {
	text, class := m.SymbolName(name), m.ClassOf(receiver)
	isArithmetic := slices.Contains(numberClasses, class) && strings.ContainsAny(text[:min(len(text), 1)], "<=>!&|-")
	if !m.Classes().IsBuiltIn(method) || isArithmetic {
		return
	}
	set := Constant(m, "Set")
	onSet := receiver == set || m.KindOf(set) == machine.KindModule && m.IsA(receiver, set)
	for _, d := range dependencies {
		if !slices.Contains(d.methods, text) && (!onSet || !slices.Contains(d.methods, anyOfSet)) && (block != Nil || !slices.Contains(d.withoutBlock, text)) {
			continue
		}
		for _, class := range d.classes {
			for _, operator := range d.operators {
				if isRedefined(m, class, m.Intern(operator)) {
					m.Stop(afterRedefinition.With(text, ModuleName(m, m.Module(class))+"#"+operator))
				}
			}
		}
	}
}

// isRedefined reports whether a core class had a method, and now has another under its name.
func isRedefined(m *Machine, class Class, name Value) bool {
	original, current := originalMethod(m, class, name), m.Classes().Find(class, name)
	return original != Undefined && (current == Undefined || bodyOf(m, current) != bodyOf(m, original))
}
