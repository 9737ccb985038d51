package machine

import (
	"math"

	"ambler/engine/code"
	"ambler/engine/trait"
)

// A fastOp picks one of the fast path's operations. Those that need numbers from the linker take
// them as immediate operands, which are named here.
type fastOp uint8

const (
	opSlow fastOp = iota // always left to execute
	opMove
	opFloat  // whose bits are in cached
	opString // from templates[a:b]
	opJump   // by a bytes
	opBranch // by a's truth: see setEdges
	opTruth  // likewise, in a language whose Falsy is not just FalsyNil
	opSame   // by whether a and b are one word
	opEqual
	opLess
	opBits  // by whether a's bits under the mask b are those of zero
	opEmpty // by whether the array a is empty
	opAdd
	opOrder
	opSubtract
	opMultiply
	opDivide
	opModulo
	opAnd
	opOr
	opXor
	opShiftRight
	opShiftLeft
	opPush
	opPop
	opAbs
	opIndex
	opSetIndex
	opSize
	opSpread
	opToBlock
	opToString
	opNewArray
	opNewRange
	opClosure // of routine a
	opNewEnv  // of a slots
	opGetEnv  // slot c of the environment b levels out
	opSetEnv  // likewise
	opGetIvar
	opSetIvar
	opGetGlobal
	opSetGlobal
	opGetConst // cached for the owner b
	opSend     // by its route; a reader is cached for the shape f
	opMust     // of clue f
	opCall
	opTailSend // opCall in place of the running frame
	opCallValue
	opTailCall // opCallValue in place of the running frame
	opReturn
	opUnderflow
)

// A call that the fast path makes fills this many registers from operands, and as many again with nil.
const directSlots = 4

var plainOps = [...]fastOp{
	code.Move: opMove, code.Return: opReturn, code.Spread: opSpread, code.ToString: opToString,
	code.NewArray: opNewArray, code.NewRange: opNewRange, code.GetIvar: opGetIvar, code.SetIvar: opSetIvar,
	code.GetGlobal: opGetGlobal, code.SetGlobal: opSetGlobal,
}

// specialize picks how the fast path runs an instruction. Most calls get theirs later, from cacheCall.
func (m *Machine) specialize(in *instruction) {
	function, source := m.sources[in.routine], m.source(in)
	distance := int32((source.Index - int(in.index)) * instructionSize)
	switch source.Op {
	case code.Send:
		m.inline(in)
	case code.Call:
		switch {
		case int(in.count) > 2+directSlots || source.Flags&code.HasKeywords != 0 || in.b != constant(Nil):
		case source.Flags&code.Tail == 0:
			in.op = opCallValue
		case source.Flags&code.Splatted == 0:
			in.op = opTailCall
		}
	case code.Primitive:
		in.op = m.library.primitives[in.target].Fast.op
	case code.Load:
		if literal := function.Literals[^source.Args[0]]; literal.Kind == code.FloatLiteral {
			in.op, in.cached = opFloat, Value(math.Float64bits(literal.Float))
		}
	case code.Nop:
		in.op, in.a = opJump, immediate(instructionSize)
	case code.Jump:
		in.op, in.a = opJump, immediate(int(distance))
	case code.JumpIf, code.JumpUnless, code.JumpUnlessSame:
		in.op, in.dst = m.truthOp(), int32(code.Zero)*wordSize // which gets false, so stays zero
		if source.Op == code.JumpUnlessSame {
			in.op = opSame
		}
		in.setEdges(operand{offset: distance}, operand{offset: int32(instructionSize)}, source.Op != code.JumpIf)
	case code.Element:
		in.op, in.b, in.e = opIndex, constant(Int(source.Index)), immediate(0)
	case code.Closure:
		in.op, in.a = opClosure, immediate(int(m.childRoutine(in)))
	case code.NewEnv:
		in.op, in.a = opNewEnv, immediate(envSlots(function))
	case code.GetEnv, code.SetEnv:
		in.op, in.b, in.c = opGetEnv, immediate(source.Hops), immediate(envVariables+source.Index)
		if source.Op == code.SetEnv {
			in.op = opSetEnv
		}
	case code.GetConst:
		in.op = opGetConst
	default:
		if int(source.Op) < len(plainOps) {
			in.op = plainOps[source.Op]
		}
	}
}

func (m *Machine) truthOp() fastOp {
	if m.language.Falsy == FalsyNil {
		return opBranch
	}
	return opTruth
}

// setEdges sets what a test does when it holds and when it does not. Each edge is how far
// to go (offset) and the value to give (plus).
func (in *instruction) setEdges(yes, no operand, negated bool) {
	in.c, in.d = yes, no
	if negated {
		in.c, in.d = no, yes
	}
}

func (m *Machine) inline(in *instruction) {
	function, source := m.sources[in.routine], m.source(in)
	known, ok := m.language.Intrinsics[source.Name]
	if !ok || known.args != int(in.count)-2 || source.Args[1] >= 0 || source.Flags&(code.Splatted|code.HasKeywords) != 0 ||
		m.redefined[source.Name] && !m.inLibrary(in) {
		return
	}
	in.op, in.inlined, in.b, in.c, in.e = known.op, true, in.c, in.d, immediate(int(known.cases))
	if in.op == opBranch {
		in.op = m.truthOp()
	}
	if known.args == 0 {
		in.b = constant(known.other)
	}
	if known.swapped {
		in.a, in.b = in.b, in.a
	}
	if in.op < opBranch || in.op > opEmpty {
		return
	}
	// A test goes straight on to wherever the branch after it would.
	const next = int32(instructionSize)
	yes, no := operand{next, int32(True)}, operand{next, int32(False)}
	branch := &function.Code[in.index+1]
	if (branch.Op == code.JumpIf || branch.Op == code.JumpUnless) && branch.Args[0] == source.Dst && len(branch.Steps) == 0 {
		yes.offset, no.offset = (int32(branch.Index)-in.index)*next, 2*next
		if branch.Op == code.JumpUnless {
			yes.offset, no.offset = no.offset, yes.offset
		}
	}
	in.setEdges(yes, no, known.negated)
}

// StopInlining makes the program's code really call a method that has an Intrinsic, once it has redefined that.
func (m Classes) StopInlining(name string) {
	if _, inlined := m.language.Intrinsics[name]; !inlined || m.redefined[name] {
		return
	}
	if m.redefined == nil {
		m.redefined = map[string]bool{}
	}
	m.redefined[name] = true
	for i := range m.code {
		if in := &m.code[i]; in.inlined && m.source(in).Name == name && !m.inLibrary(in) {
			in.op, in.inlined, in.key = opSlow, false, 0
		}
	}
}

func hasPlainParams(params code.Params) bool {
	return !params.Rest && !params.Keywords && params.Post == 0
}

func fitsDirectCall(function *code.Function) bool {
	return function.Named <= int(code.FirstParam)+2*directSlots
}

// directArguments gives a routine's accepts and spreads.
func directArguments(function *code.Function) (accepts uint16, spreads int16) {
	params := function.Params
	if params == (code.Params{Rest: true}) && fitsDirectCall(function) {
		return 0, gathersAll
	}
	if !hasPlainParams(params) || params.Optional > 0 || params.Block || params.Required > directSlots || !fitsDirectCall(function) {
		return 0, 0
	}
	if function.Kind != code.BlockKind {
		return 1 << params.Required, 0
	}
	accepts = 2<<max(params.Required, 1) - 1
	if params.Spreads {
		return accepts &^ (1 << 1), int16(params.Required)
	}
	return accepts, 0
}

// A route is how the fast path reaches a cached method, if it has no quicker case for the call.
type route uint8

const (
	noRoute route = iota
	toNative
	toMethod
	toInitialize
	toReader
	toProc
)

// cacheCall notes the method that a call reached, and lets the fast path make the call if it can.
func (m *Machine) cacheCall(pc int, receiver, method Value) {
	if in := &m.code[pc]; m.symbolic.guardsUnknowns {
		in.key, in.cached = m.cacheKey(receiver), method
		return
	}
	route, callee := m.routeTo(&m.code[pc], receiver, method)
	if route == toMethod || route == toInitialize {
		m.entry(Routine(callee))
	}
	in := &m.code[pc]
	in.key, in.cached, in.route = m.cacheKey(receiver), method, route
	if !in.inlined {
		in.op = opSend
		in.arrange(m.operandsOf(in))
	}
	switch route {
	case toNative:
		if in.target = callee; m.language.Natives[callee].Traits.Role() == trait.Clue {
			in.op, in.f = opMust, immediate(m.source(in).Clue-1)
		}
	case toReader:
		in.f = constant(noShape)
		if slot := m.findIvar(m.shapeOf(receiver), m.Slot(method, methodBody)); slot != 0 && slot <= math.MaxUint16 {
			in.f, in.slot = constant(Int(m.shapeOf(receiver))), uint16(slot)
		}
	case toMethod, toInitialize:
		in.target = m.routines[callee].entry * int32(instructionSize)
		in.prepareCall(m.sources[callee])
	}
	if in.flags&code.Tail != 0 && route != toNative && route != toReader { // the other routes would push a frame
		if in.route = noRoute; in.op == opCall {
			in.op = opTailSend
		}
	}
}

// routeTo gives the route of a call, and the number of the native or routine at its end.
func (m *Machine) routeTo(in *instruction, receiver, method Value) (route, int32) {
	kind, body, count := m.kindOfMethod(method), int32(m.Slot(method, methodBody).Int()), int(in.count)-2
	var native *Builtin
	if kind == NativeMethod {
		native = &m.language.Natives[body]
	}
	switch hasKeywords := in.flags&code.HasKeywords != 0; {
	case in.isClue && (native == nil || native.Traits.Role() != trait.Clue):
	case native != nil && native.Traits.Role() == trait.Call && m.KindOf(receiver) == KindProc:
		// An Intrinsic has its argument where the block would be.
		if count <= directSlots && m.operandsOf(in)[1] == constant(Nil) && !in.inlined && !hasKeywords {
			return toProc, 0
		}
	case in.flags&code.Splatted != 0:
	case native != nil && native.Constructs && m.Slot(receiver, ModuleLayout) == Int(int(KindObject)) && m.program != nil:
		if initialize := m.Classes().Find(m.ClassNumber(receiver), m.language.Names.Initialize); initialize != Undefined && m.kindOfMethod(initialize) == CompiledMethod {
			return toInitialize, int32(m.Slot(initialize, methodBody).Int())
		}
	case kind == CompiledMethod:
		return toMethod, body
	case hasKeywords:
	case kind == NativeMethod:
		if count >= native.Min && (count <= native.Max || native.Max < 0) {
			return toNative, body
		}
	case kind == ReaderMethod && count == 0 && m.KindOf(receiver) >= KindObject:
		return toReader, 0
	}
	return noRoute, 0
}

// prepareCall lays out the arguments for a function, or gives up the route if they need binding.
func (in *instruction) prepareCall(callee *code.Function) {
	params, count := callee.Params, int(in.count)-2
	positional, hasKeywords := params.Required+params.Optional, in.flags&code.HasKeywords != 0
	if hasKeywords {
		count--
	}
	// The registers after the positional ones are for the keywords and the block.
	registers := positional
	if params.Keywords {
		registers++
	}
	if params.Block {
		registers++
	}
	switch {
	case params.Rest || params.Post > 0 || hasKeywords && !params.Keywords || count < params.Required || count > positional || positional > math.MaxUint8:
		in.route = noRoute
	case in.route == toMethod && !in.inlined && fitsDirectCall(callee) && registers <= directSlots:
		in.op = opCall
		slots := [directSlots]*operand{&in.c, &in.d, &in.e, &in.f}
		if hasKeywords {
			*slots[positional] = *slots[count]
		}
		for i := count; i < positional; i++ {
			*slots[i] = constant(Undefined)
		}
		if params.Block {
			*slots[registers-1] = in.b
		}
	case params.Block || hasKeywords && count < positional:
		in.route = noRoute
	default:
		in.positional, in.variables = uint8(positional), uint16(callee.Named-int(code.FirstParam))
	}
}
