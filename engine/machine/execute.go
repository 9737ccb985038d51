package machine

import (
	"math"
	"strconv"
	"unsafe"

	"ambler/engine/code"
)

func (m *Machine) read(o operand) Value {
	return m.stack[m.fp+int(o.offset)/wordSize] + Value(o.plus)
}

func (m *Machine) register(register code.Operand) Value { return m.stack[m.fp+int(register)] }

// answer gives the running instruction its result.
func (m *Machine) answer(v Value) { m.stack[m.fp+m.dst] = v }

// answerUnlessTransferred is answer for what a native or a primitive returns.
func (m *Machine) answerUnlessTransferred(v Value) {
	if v != transferred {
		m.answer(v)
	}
}

// gather reads an instruction's operands into a buffer that the next instruction reuses.
func (m *Machine) gather(in *instruction) []Value {
	operands := m.operandsOf(in)
	args := m.args[:len(operands)]
	for i, o := range operands {
		args[i] = m.read(o)
	}
	return args
}

// execute runs the instruction before pc.
func (m *Machine) execute(in *instruction) {
	if in.kind == code.Send || in.kind == code.Super {
		m.send(in, false)
		return
	}
	args := m.gather(in)
	switch in.kind {
	case code.Nop:
	case code.Move:
		m.answer(args[0])
	case code.Load:
		first := m.top
		m.answer(m.load(&m.sources[in.routine].Literals[^m.source(in).Args[0]]))
		m.keepTemplate(in, m.heap[first:m.top])
	case code.Call:
		args = m.unpack(in, args)
		m.language.Dispatch.Call(m, args[0], Undefined, args[2:], args[1])
	case code.Primitive:
		m.keywords = false
		m.answerUnlessTransferred(m.library.primitives[in.target].Run(m, m.siteOf(in), args))
	case code.Return:
		m.popStack()
		m.answer(args[0])
	case underflow:
		m.underflow()
	case giveUp: // the program's own clue has returned, which a real amb's never does
		m.pop()
		m.end(Unfinished)
	case endFiber:
		m.answer(m.finishFiber(args[0]))
	case endEvaluation:
		m.end(Exhausted)
		m.event.value = args[0]
	case code.Finish:
		m.solved(args[0])
	case code.Leave:
		m.leave(in, args[0])
	case code.Rethrow:
		m.rethrow(args[0])
	case code.Jump, code.JumpIf, code.JumpUnless, code.JumpUnlessSame:
		if m.jumps(in.kind, args) {
			m.pc += m.source(in).Index - int(in.index) - 1
		}
	case code.GetEnv, code.SetEnv, code.NewEnv, code.GetIvar, code.SetIvar, code.GetGlobal, code.SetGlobal:
		m.accessVariable(in, args)
	case code.GetConst:
		m.getConstant(in, args)
	default:
		m.answerUnlessTransferred(m.construct(in, args))
	}
}

func (m *Machine) jumps(op code.Op, args []Value) bool {
	switch op {
	case code.JumpIf:
		return m.IsTrue(args[0])
	case code.JumpUnless:
		return !m.IsTrue(args[0])
	case code.JumpUnlessSame:
		return args[0] != args[1]
	}
	return true
}

func (m *Machine) load(literal *code.Literal) Value {
	switch literal.Kind {
	case code.BigLiteral:
		return m.NewBig(literal.Big)
	case code.FloatLiteral:
		return m.NewFloat(literal.Float)
	}
	text := m.NewString(literal.Text)
	if literal.Kind == code.FrozenStringLiteral {
		m.Freeze(text)
	}
	return text
}

// keepTemplate lets the fast path make a short string literal again, by copying the words just made.
func (m *Machine) keepTemplate(in *instruction, words []Value) {
	const longest = 32
	if in.op == opSlow && len(words) > 0 && len(words) <= longest && words[0].headerKind() == KindString {
		in.op, in.a, in.b = opString, immediate(len(m.templates)), immediate(len(m.templates)+len(words))
		m.templates = append(m.templates, words...)
	}
}

func (m *Machine) construct(in *instruction, args []Value) Value {
	switch in.kind {
	case code.NewArray:
		return m.NewArray(args...)
	case code.NewRange:
		if (args[0].IsInt() || args[0] == Nil) && (args[1].IsInt() || args[1] == Nil) {
			return m.NewRange(args[0], args[1], args[2] == True)
		}
	case code.Spread:
		if m.KindOf(args[0]) == KindArray {
			return args[0]
		}
	case code.Element:
		return elementOrNil(m.Elements(args[0]), m.source(in).Index)
	case code.ToString:
		if args[0].IsInt() || m.KindOf(args[0]) == KindString {
			return args[0]
		}
	case code.Concat:
		return m.concatenate(in, args)
	default:
		return m.Calls().NewClosure(Closure{m.childRoutine(in), m.register(code.Self), m.register(code.Block), m.register(code.Env)})
	}
	return m.language.Values.Coerce(m, in.kind, args)
}

func (m *Machine) getConstant(in *instruction, args []Value) {
	owner := Undefined
	if len(args) > 0 {
		owner = args[0]
	}
	if found := m.language.Dispatch.Constant(m, m.siteOf(in), owner); found != transferred {
		in.key, in.cached, in.b = m.Slot(roots, rootEpoch), found, constant(orNil(owner))
		m.answer(found)
	}
}

func elementOrNil(elements []Value, i int) Value {
	if i < len(elements) {
		return elements[i]
	}
	return Nil
}

func (m *Machine) concatenate(in *instruction, parts []Value) Value {
	text, whole := m.text[:0], Nil
	for i, part := range parts {
		switch {
		case part == Undefined:
			text = append(text, m.sources[in.routine].Literals[^m.source(in).Args[i]].Text...)
		case part.IsInt():
			text = strconv.AppendInt(text, int64(part.Int()), 10)
		case m.KindOf(part) == KindString && len(m.Text(part)) > nurseryWords:
			// A long text is built in the heap, where it counts towards the limit.
			if whole == Nil {
				whole = m.NewString("")
			}
			m.Strings().AppendText(whole, string(text))
			m.Strings().AppendText(whole, m.Text(part))
			text = text[:0]
		case m.KindOf(part) == KindString:
			text = append(text, m.Text(part)...)
		default:
			text = append(text, m.Text(m.language.Values.Coerce(m, code.Concat, parts[i:i+1]))...)
		}
	}
	if cap(text) <= nurseryWords {
		m.text = text
	}
	if whole != Nil {
		m.Strings().AppendText(whole, string(text))
		return whole
	}
	joined := m.NewString(unsafe.String(unsafe.SliceData(text), len(text)))
	if check := m.language.Values.CheckJoin; check != nil && m.Characters(joined) != len(text) {
		check(m, parts)
	}
	return joined
}

func (m *Machine) outerEnv(env Value, hops int) Value {
	for range hops {
		env = m.Slot(env, envOuter)
	}
	return env
}

func (m *Machine) accessVariable(in *instruction, args []Value) {
	source, holder := m.source(in), m.register(code.Self)
	if in.kind == code.GetGlobal || in.kind == code.SetGlobal {
		holder = m.Slot(roots, rootGlobals)
	}
	switch in.kind {
	case code.NewEnv:
		slots := envSlots(m.sources[in.routine])
		env := m.allocate(KindStore, ClassObject, slots)
		m.layOutEnv(env, m.register(code.Env), slots)
		m.stack[m.fp+int(code.Env)] = env
	case code.GetEnv:
		m.answer(m.Slot(m.outerEnv(m.register(code.Env), source.Hops), envVariables+source.Index))
	case code.SetEnv:
		m.SetSlot(m.outerEnv(m.register(code.Env), source.Hops), envVariables+source.Index, args[0])
	case code.GetIvar, code.GetGlobal:
		m.answer(m.readIvar(holder, in.name))
		m.cacheIvar(in, m.shapeOf(holder), holder)
	default:
		m.MustBeMutable(holder)
		before := m.shapeOf(holder)
		m.SetIvar(holder, in.name, args[0])
		m.cacheIvar(in, before, holder)
	}
}

// noShape is the key of a cache that has been tried, and found no such variable.
const noShape = Undefined

func (m *Machine) cacheIvar(in *instruction, before int, holder Value) {
	after := m.shapeOf(holder)
	in.key = noShape
	if slot := m.findIvar(after, in.name); slot != 0 && slot <= math.MaxUint16 {
		in.key, in.cached, in.slot = Int(before), Int(after), uint16(slot)
	}
}
