// Package compile turns a syntax tree into register bytecode.
//
// Each method, block and class body becomes a Function with a frame of registers. A local
// variable lives in a register unless it must be shared, with a block or between the resumes
// of a continuation; then it lives in an environment on the heap. Nearly everything is a Send,
// arithmetic too: which sends deserve a short cut is the machine's business.
package compile

import (
	"slices"
	"sync"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// A unit is what holds for all functions of one file.
type unit struct {
	file      *syntax.File
	library   bool
	resumable bool
	// aliases is whether a method may be called by a name other than its own.
	aliases bool
	clues   map[*syntax.Call]int
	// defines holds the names of the program's methods, which take the place of short cuts.
	defines map[string]bool
}

// Compile compiles a user's program.
func Compile(file *syntax.File) *code.Program {
	program := &code.Program{
		Source: file.Source, Defines: file.Defines, ClueCount: len(file.ClueCalls), Uses: uses(file),
		Debug: sync.OnceValue(func() *code.Debug { return describe(file) }),
		Reach: func() code.Reach { return newReach(file) },
	}
	program.Resumable = program.Names(code.Capture)
	u := &unit{
		file: file, resumable: program.Resumable, defines: file.Defines,
		aliases: file.HasAlias || file.FirstCall("alias_method") != nil || file.FirstCall("define_method") != nil,
		clues:   make(map[*syntax.Call]int, len(file.ClueCalls)),
	}
	for i, call := range file.ClueCalls {
		u.clues[call] = i + 1
	}
	program.Main = u.compile()
	return program
}

// Library compiles a file of the prelude. Its code makes no steps, and a continuation rewinds
// those of its variables that no block uses, as it does the C variables of CRuby's methods.
func Library(file *syntax.File) *code.Function {
	return (&unit{file: file, library: true}).compile()
}

func (u *unit) compile() *code.Function {
	main := &code.Function{Kind: code.MainKind, Name: "main", Span: u.file.Body.Span, Library: u.library, CallSite: -1}
	u.buildClosed(main, u.file.Scope, &syntax.Params{}, u.file.Body)
	return main
}

// buildClosed compiles a function that sees no outer variables, and the blocks within it.
func (u *unit) buildClosed(function *code.Function, variables *syntax.Scope, params *syntax.Params, body syntax.Node) {
	scope := u.resolveScope(function.Kind, variables, params, body)
	newBuilder(u, function, scope).build(body)
}

// A draft holds lists that have already grown, so that a function's own are allocated only once.
type draft struct {
	code     []code.Instruction
	literals []code.Literal
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// build compiles the builder's function, given its body.
func (b *builder) build(body syntax.Node) {
	span, scratch := b.function.Span, drafts.Get().(*draft)
	b.function.Code, b.function.Literals = scratch.code[:0], scratch.literals[:0]
	b.enter(span)
	if !b.unit.library {
		b.function.Signature = signature(b.scope.params, b.function.Kind)
	}
	if loop := b.scope.loop; loop != nil {
		b.note(code.StatementStep, loop.Target.Extent())
		b.assign(loop.Target, code.FirstParam)
	} else if b.isCalled() {
		b.note(code.CallStep, span)
	}
	end := code.Span{Start: max(span.Start, span.End-1), End: span.End}
	if statements, ok := body.(*syntax.Body); ok && len(statements.Statements) == 0 {
		b.finish(b.literal(code.Literal{}), end)
	} else {
		b.expression(body, returned)
	}
	if b.scope.returnedFrom {
		b.function.Exit = len(b.function.Code)
		b.finish(b.temporary(), end)
	}
	b.resolveLabels()
	*scratch = draft{b.function.Code, b.function.Literals}
	b.function.Code, b.function.Literals = slices.Clone(scratch.code), slices.Clone(scratch.literals)
	drafts.Put(scratch)
}

func (b *builder) isCalled() bool {
	kind := b.function.Kind
	return kind == code.MethodKind || kind == code.BlockKind || kind == code.LambdaKind
}

// finish ends the function with a value.
func (b *builder) finish(value code.Operand, span code.Span) {
	op := code.Return
	if b.function.Kind == code.MainKind {
		op = code.Finish
	}
	if b.isCalled() {
		b.note(code.ReturnStep, span)
	}
	b.do(code.Instruction{Op: op, Args: []code.Operand{value}, Span: span})
}

func (b *builder) child(kind code.Kind, name string, node syntax.Node) (*code.Function, int) {
	child := &code.Function{Kind: kind, Name: name, Span: node.Extent(), Parent: b.function, Library: b.unit.library, CallSite: -1}
	child.Called = kind == code.MethodKind || kind == code.LambdaKind
	b.function.Children = append(b.function.Children, child)
	return child, len(b.function.Children) - 1
}

// closure compiles a block, or the body of a for loop, and makes an object of it.
func (b *builder) closure(node, body syntax.Node, hint code.Operand) (code.Operand, *code.Function) {
	scope := b.scope.blocks[node]
	child, index := b.child(scope.kind, b.function.Name, node)
	newBuilder(b.unit, child, scope).build(body)
	if child.Leaves, child.HasTwin = scope.leaves, scope.twin != nil; child.HasTwin {
		twin, _ := b.child(code.LambdaKind, b.function.Name, node)
		newBuilder(b.unit, twin, scope.twin).build(body)
	}
	return b.produce(b.top, hint, code.Instruction{Op: code.Closure, Index: index, Span: node.Extent()}), child
}

func (b *builder) define(def *syntax.Def, hint code.Operand) code.Operand {
	mark, name := b.top, "define"
	var args []code.Operand
	if def.Singleton != nil {
		name, args = "define_singleton", []code.Operand{b.value(def.Singleton)}
	}
	method, index := b.child(code.MethodKind, def.Name, def)
	method.Singleton = def.Singleton != nil
	u := b.unit
	method.Defer(func() {
		whole := def.Complete(u.file)
		u.buildClosed(method, whole.Scope, whole.Params, whole.Body)
	})
	if !u.library {
		method.Ready()
	}
	return b.produce(mark, hint, code.Instruction{Op: code.Primitive, Name: name, Args: args, Index: index, Span: def.Span})
}

func (b *builder) class(class *syntax.Class, hint code.Operand) code.Operand {
	mark, name := b.top, "open_class"
	if class.Module {
		name = "open_module"
	}
	owner, super := b.constantOwner(class.Path), b.literal(code.Literal{Kind: code.MissingLiteral})
	if class.Superclass != nil {
		super = b.value(class.Superclass)
	}
	opened := b.primitive(mark, fresh, name, class.Path.Span, owner, b.symbol(class.Path.Name), super)
	return b.classBody(mark, hint, opened, class.Path.Name, class, class.Scope, class.Body)
}

func (b *builder) singletonClass(class *syntax.SingletonClass, hint code.Operand) code.Operand {
	mark := b.top
	opened := b.primitive(mark, fresh, "open_singleton", class.Span, b.value(class.Object))
	return b.classBody(mark, hint, opened, "singleton class", class, class.Scope, class.Body)
}

func (b *builder) classBody(mark, hint, class code.Operand, name string, node syntax.Node, variables *syntax.Scope, body syntax.Node) code.Operand {
	function, index := b.child(code.ClassKind, name, node)
	written, named := node.(*syntax.Class)
	function.Singleton, function.Module = !named, named && written.Module
	b.unit.buildClosed(function, variables, &syntax.Params{}, body)
	return b.produce(mark, hint, code.Instruction{Op: code.Primitive, Name: "class_body", Args: []code.Operand{class}, Index: index, Span: node.Extent()})
}
