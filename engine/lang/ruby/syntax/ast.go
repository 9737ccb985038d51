// Package syntax turns Ruby text into a tree in which every node has a span.
//
// The tree is small and regular. Operators, indexing and attributes are all calls, the
// conditionals are all If, and local variables are already resolved. Pattern matching,
// argument forwarding and very long chains are rewritten to plainer nodes over hidden
// variables, so no tree is higher than MaxHeight and a walk over it may recurse.
package syntax

import "math/big"

// A Node is a part of the tree. Nodes are always pointers to the types below.
type Node interface {
	Extent() Span
}

// A File is a parsed program.
type File struct {
	Source        string
	Body          *Body
	Scope         *Scope
	Comments      []Comment
	FrozenStrings bool // the text has the comment "frozen_string_literal: true"
	Index
}

// A Comment runs from its # to the end of its line, or from =begin to =end.
type Comment struct {
	Span
	Text string // without the markers and the space around it
}

// A Scope holds the local variables of a program, class body, method or block.
type Scope struct {
	Variables []*Variable
}

// A Variable is a local variable or parameter, shared by every Local that refers to it.
type Variable struct {
	Name   string
	Scope  *Scope
	Index  int  // in Scope.Variables
	Hidden bool // made by the parser, and not for showing
}

// Literals.
type (
	// Nil is nil, and also the empty parentheses.
	Nil struct{ Span }

	// Self is self.
	Self struct{ Span }

	// Bool is true or false.
	Bool struct {
		Span
		Value bool
	}

	// Int is an integer, with its sign. Big is set only when Value cannot hold it.
	Int struct {
		Span
		Value int64
		Big   *big.Int
	}

	// Float is a floating-point number, with its sign.
	Float struct {
		Span
		Value float64
	}

	// String is a string with its escapes resolved.
	String struct {
		Span
		Value string
	}

	// Interpolation is a new string that joins the to_s of each part.
	Interpolation struct {
		Span
		Parts []Node
	}

	// Symbol is a symbol. One with interpolation is a Call of to_sym.
	Symbol struct {
		Span
		Name string
	}

	// Array is a list, which may hold Splats. "return 1, 2" and "a = 1, 2" make one too.
	Array struct {
		Span
		Elements []Node
	}

	// Hash is a hash literal or, without Braces, the keywords that end a list of arguments.
	Hash struct {
		Span
		Pairs  []Pair
		Braces bool
	}

	// Range is Low..High. Either end may be nil.
	Range struct {
		Span
		Low, High Node
		Exclusive bool
	}

	// Splat is *Value. Among Targets, Value is nil for a bare star.
	Splat struct {
		Span
		Value Node
	}
)

// A Pair is an entry of a Hash. With no Key it is the double splat **Value.
type Pair struct {
	Key, Value Node
}

// Names and assignments. A target is a Local, InstanceVar, ClassVar, GlobalVar, Const, or
// the Call that would read the place ("x" with no arguments, or "[]"; add "=" to write).
type (
	// Local is a local variable.
	Local struct {
		Span
		*Variable
	}

	// InstanceVar is @name. Name includes the sigil, as it does in the next two.
	InstanceVar struct {
		Span
		Name string
	}

	// ClassVar is @@name.
	ClassVar struct {
		Span
		Name string
	}

	// GlobalVar is $name.
	GlobalVar struct {
		Span
		Name string
	}

	// Const is Name, Owner::Name or, with Top, ::Name.
	Const struct {
		Span
		Owner Node
		Name  string
		Top   bool
	}

	// Assign is Target = Value.
	Assign struct {
		Span
		Target, Value Node
	}

	// OpAssign is Target Op= Value, where Op is "+", "<<", "||", "&&" and so on.
	OpAssign struct {
		Span
		Target Node
		Op     string
		Value  Node
	}

	// MultiAssign spreads Value over Targets. In "a, b = b, a" Value is an Array.
	MultiAssign struct {
		Span
		Targets *Targets
		Value   Node
	}

	// Targets lists targets, nested Targets and at most one Splat.
	Targets struct {
		Span
		Items []Node
	}
)

// Calls.
type (
	// Call is a method call, an operator ("+", "-@", "!", "!="), indexing ("[]") or f.() ("call").
	Call struct {
		Span
		Receiver Node // nil when there is none
		Name     string
		NameSpan Span
		Arguments
		Safe   bool // &.
		Parens bool
		Helper bool // made by the parser, to call one of the library's helpers
	}

	// Super calls the overridden method; if Implicit, with the current method's parameters.
	Super struct {
		Span
		Arguments
		Implicit bool
	}

	// Yield calls the current method's block.
	Yield struct {
		Span
		Args []Node
	}

	// Block is a block literal. Params is never nil.
	Block struct {
		Span
		Params *Params
		Body   Node // a Body or a Begin
		Scope  *Scope
	}

	// Lambda is ->(params) { body }.
	Lambda struct {
		Span
		Block *Block
	}
)

// Arguments are what a call passes. At most one of Block and BlockPass is set.
type Arguments struct {
	Args      []Node // may hold Splats, and end with a Hash without braces
	Block     *Block
	BlockPass Node // the x of &x
}

// Params are the parameters of a method or block. _1, _2 and "it" appear as Required.
// Block-locals (|a; b|) are only variables of the block's Scope.
type Params struct {
	Required      []Node // each a Local, or Targets to destructure
	Optional      []Param
	Rest          *Local
	Post          []Node // like Required
	Keywords      []Param
	KeywordRest   *Local
	Block         *Local
	TrailingComma bool // |a,| spreads an array although it names one parameter
}

// A Param is an optional or keyword parameter. A required keyword has no Default.
type Param struct {
	*Local
	Default Node
}

// Control flow.
type (
	// Body is a list of statements, each of which is a step. When empty, its value is nil.
	Body struct {
		Span
		Statements []Node
	}

	// Sequence evaluates its Items, of which there is at least one, within a single statement.
	Sequence struct {
		Span
		Items []Node
	}

	// Logical is Left && Right or, with Or, Left || Right; also "and" and "or".
	Logical struct {
		Span
		Left, Right Node
		Or          bool
	}

	// If is every conditional. An arm is a Body, an expression (of ?: or elsif) or nil.
	If struct {
		Span
		Condition, Then, Else Node
	}

	// Case is case/when. Subject and Else may be nil.
	Case struct {
		Span
		Subject Node
		Whens   []When
		Else    Node
	}

	// While is a while or until loop. BodyFirst marks "begin … end while".
	While struct {
		Span
		Condition, Body  Node
		Until, BodyFirst bool
	}

	// For is "for Target in Values". It opens no scope. Target may be Targets.
	For struct {
		Span
		Target, Values, Body Node
	}

	// Begin is begin/rescue/else/ensure, in any of its spellings. Else and Ensure may be nil.
	Begin struct {
		Span
		Body         Node
		Rescues      []Rescue
		Else, Ensure Node
	}

	// Jump is return, break, next or retry. Value may be nil.
	Jump struct {
		Span
		Kind  JumpKind
		Value Node
	}

	// Defined is defined?(Value).
	Defined struct {
		Span
		Value Node
	}
)

// A When is an arm of a Case. Tests may hold Splats.
type When struct {
	Tests []Node
	Body  Node
}

// A Rescue is a clause of a Begin. No Classes means StandardError; Target may be nil.
type Rescue struct {
	Classes      []Node
	Target, Body Node
}

// A JumpKind is the keyword of a Jump.
type JumpKind string

// The kinds of Jump.
const (
	Return JumpKind = "return"
	Break  JumpKind = "break"
	Next   JumpKind = "next"
	Retry  JumpKind = "retry"
)

// Definitions. Each Body is a Body or a Begin.
type (
	// Def defines a method; on Singleton, if that is set. Params is never nil.
	Def struct {
		Span
		Singleton Node
		Name      string
		NameSpan  Span
		Params    *Params
		Body      Node
		Scope     *Scope
	}

	// Class opens a class or a module. Superclass may be nil.
	Class struct {
		Span
		Path       *Const
		Superclass Node
		Module     bool
		Body       Node
		Scope      *Scope
	}

	// SingletonClass is class << Object.
	SingletonClass struct {
		Span
		Object, Body Node
		Scope        *Scope
	}

	// Alias gives the method Old the second name New.
	Alias struct {
		Span
		New, Old string
	}
)
