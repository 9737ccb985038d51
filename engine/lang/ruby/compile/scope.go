package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// registerVariables is the most variables kept in a frame. Every value tried copies a frame,
// so a larger one would cost more than it saves.
const registerVariables = 24

// twinLevels is how deep among blocks one may be and still get a twin, each of which repeats all within it.
const twinLevels = 4

// A scope is what must be known of a function before its code is written.
type scope struct {
	kind      code.Kind
	parent    *scope
	variables *syntax.Scope // nil for the body of a for loop
	loop      *syntax.For   // for such a body
	params    *syntax.Params
	homes     []home
	blocks    map[syntax.Node]*scope
	// wholes holds the registers of destructured parameters.
	wholes map[*syntax.Targets]code.Operand
	// identified says that a block must be able to find this function's frame.
	identified   bool
	returnedFrom bool
	hasEnv       bool
	// leaves and twin are for code.Function's Leaves and HasTwin.
	leaves bool
	twin   *scope
}

// A home says how a variable is used and, from that, where it lives.
type home struct {
	captured, assigned bool
	// unsteady says that it may change while its old value waits to be used, as in "a + (a = 1)".
	unsteady bool
	register code.Operand // 0 if it has none
	shared   bool
	slot     int
}

// A surveyor is a place in the tree, during the walk that fills in scopes.
type surveyor struct {
	unit      *unit
	scope     *scope
	inLoop    bool
	inOperand bool
	inTwin    bool
}

func (u *unit) resolveScope(kind code.Kind, variables *syntax.Scope, params *syntax.Params, body syntax.Node) *scope {
	root := newScope(kind, nil, variables, params)
	surveyor{unit: u, scope: root}.function(body)
	return root
}

func newScope(kind code.Kind, parent *scope, variables *syntax.Scope, params *syntax.Params) *scope {
	s := &scope{kind: kind, parent: parent, variables: variables, params: params}
	if variables != nil {
		s.homes = make([]home, len(variables.Variables))
	}
	return s
}

// find gives a variable's home and the scope that has it.
func (s *scope) find(variable *syntax.Variable) (*home, *scope) {
	for s.variables != variable.Scope {
		s = s.parent
	}
	return &s.homes[variable.Index], s
}

// hops counts the environments between this scope's innermost and the one of an outer scope.
func (s *scope) hops(outer *scope) int {
	count := 0
	for ; s != outer; s = s.parent {
		if s.hasEnv {
			count++
		}
	}
	return count
}

// returnTarget gives the function that a return here ends, and how many levels out it is.
func (s *scope) returnTarget() (target *scope, levels int) {
	for ; s.kind == code.BlockKind || s.kind == code.ForKind; s = s.parent {
		levels++
	}
	return s, levels
}

func (s *scope) outermost() *scope {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

func (s surveyor) function(body syntax.Node) {
	for _, list := range [][]syntax.Param{s.scope.params.Optional, s.scope.params.Keywords} {
		for _, param := range list {
			s.visit(param.Default)
		}
	}
	s.visit(body)
}

func (s surveyor) inner(kind code.Kind, node syntax.Node, variables *syntax.Scope, params *syntax.Params) surveyor {
	if s.scope.blocks == nil {
		s.scope.blocks = map[syntax.Node]*scope{}
	}
	s.scope.blocks[node] = newScope(kind, s.scope, variables, params)
	return surveyor{unit: s.unit, scope: s.scope.blocks[node], inTwin: s.inTwin}
}

func (s surveyor) block(kind code.Kind, block *syntax.Block) {
	inner := s.inner(kind, block, block.Scope, block.Params)
	inner.function(block.Body)
	if _, levels := inner.scope.returnTarget(); inner.scope.leaves && s.unit.file.DefinesFromProcs && !s.inTwin && 0 < levels && levels <= twinLevels {
		inner.scope.twin = newScope(code.LambdaKind, s.scope, block.Scope, block.Params)
		surveyor{unit: s.unit, scope: inner.scope.twin, inTwin: true}.function(block.Body)
	}
}

func (s surveyor) use(local *syntax.Local) *home {
	home, owner := s.scope.find(local.Variable)
	home.captured = home.captured || owner != s.scope
	return home
}

func (s surveyor) operand() surveyor {
	s.inOperand = true
	return s
}

func (s surveyor) visit(node syntax.Node) {
	switch n := node.(type) {
	case nil, *syntax.Int, *syntax.Symbol, *syntax.String:
	case *syntax.Local:
		s.use(n)
	case *syntax.Assign:
		s.assignment(n.Target, n.Value)
	case *syntax.OpAssign:
		s.target(n.Target)
		s.operand().visit(n.Value)
	case *syntax.MultiAssign:
		s.assignment(n.Targets, n.Value)
	case *syntax.Call:
		if s.unit.file.DefinesFromProcs && (n.Name == "__method__" || n.Name == "__callee__") {
			s.scope.needsItsMethod()
		}
		s.operand().visit(n.Receiver)
		s.arguments(n.Arguments, s.unit.blockKind(n))
	case *syntax.Super:
		s.scope.needsItsMethod()
		if n.Implicit {
			s.arguments(syntax.Arguments{Args: forwarded(s.scope.outermost().params)}, code.BlockKind)
		}
		s.arguments(n.Arguments, code.BlockKind)
	case *syntax.Lambda:
		s.block(code.LambdaKind, n.Block)
	case *syntax.For:
		s.visit(n.Values)
		body := s.inner(code.ForKind, n, nil, &syntax.Params{})
		body.scope.loop = n
		body.target(n.Target)
		body.visit(n.Body)
	case *syntax.Jump:
		s.jump(n.Kind)
		s.visit(n.Value)
	case *syntax.Def:
		s.visit(n.Singleton)
	case *syntax.Class:
		s.operand().visit(n.Path)
		s.operand().visit(n.Superclass)
	case *syntax.SingletonClass:
		s.visit(n.Object)
	default:
		s.children(node)
	}
}

func (s surveyor) children(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.While:
		s.inLoop = true
	case *syntax.Begin:
		for _, rescue := range n.Rescues {
			s.target(rescue.Target)
		}
	case *syntax.Body, *syntax.Sequence, *syntax.If, *syntax.Logical, *syntax.Case:
	default:
		s.inOperand = true
	}
	for _, child := range syntax.Children(node) {
		s.visit(child)
	}
}

func (s surveyor) arguments(arguments syntax.Arguments, kind code.Kind) {
	for _, arg := range arguments.Args {
		s.operand().visit(arg)
	}
	s.operand().visit(arguments.BlockPass)
	if arguments.Block != nil {
		s.block(kind, arguments.Block)
	}
}

func (s surveyor) assignment(target, value syntax.Node) {
	s.target(target)
	if _, plain := target.(*syntax.Local); !plain {
		s.inOperand = true
	}
	s.visit(value)
}

func (s surveyor) target(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Local:
		home := s.use(n)
		home.assigned = true
		home.unsteady = home.unsteady || s.inOperand
	case *syntax.Targets:
		for _, item := range n.Items {
			s.target(item)
		}
	case *syntax.Splat:
		s.target(n.Value)
	default:
		s.operand().visit(node)
	}
}

func (s surveyor) jump(kind syntax.JumpKind) {
	target, levels := s.scope.returnTarget()
	switch {
	case levels == 0:
	case kind == syntax.Return:
		target.identified, target.returnedFrom = true, true
		s.scope.markLeaving()
	case kind == syntax.Break && !s.inLoop:
		s.scope.parent.identified, s.scope.leaves = true, true
	}
}

// needsItsMethod is for code that asks which method it is in. Those that define_method makes
// of one block differ only in the environment around it.
func (s *scope) needsItsMethod() {
	for inner := s; inner.parent != nil; inner = inner.parent {
		inner.parent.identified = inner.parent.identified || inner.kind == code.LambdaKind
	}
	s.markLeaving()
}

// markLeaving marks the blocks between a scope and the method or lambda around it.
func (s *scope) markLeaving() {
	for target, _ := s.returnTarget(); s != target; s = s.parent {
		s.leaves = true
	}
}

// blockKind says whether the block given to a call has a lambda's manners.
func (u *unit) blockKind(call *syntax.Call) code.Kind {
	if u.isLambda(call) || syntax.DefinesMethod(call.Name) {
		return code.LambdaKind
	}
	return code.BlockKind
}

func (u *unit) isLambda(call *syntax.Call) bool {
	return u.isBuiltin(call, "lambda") && call.Block != nil
}

func (u *unit) isBuiltin(call *syntax.Call, name string) bool {
	if owner, ok := call.Receiver.(*syntax.Const); ok && owner.Name == "Kernel" {
		return call.Name == name && len(call.Args) == 0
	}
	_, onSelf := call.Receiver.(*syntax.Self)
	return call.Name == name && (call.Receiver == nil || onSelf) && len(call.Args) == 0 && !u.defines[name]
}
