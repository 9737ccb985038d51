package machine

import (
	"ambler/engine/code"
)

// mostNativeTailCalls bounds how many natives may pass one call on in a row, since each waits on Go's stack.
const mostNativeTailCalls = 200

// Block gives the block passed to the running native, or nil.
func (m Calls) Block() Value { return m.block }

// HasKeywords reports whether the running native's last argument was written as keywords.
func (m Calls) HasKeywords() bool { return m.keywords }

// cacheKey is what an inline cache holds for: the receiver's class, in the present epoch.
func (m *Machine) cacheKey(receiver Value) Value {
	return m.header(receiver)&classMask | m.heap[epochWord]
}

// send runs a Send or Super. A clue of the program's own is first announced as a step.
func (m *Machine) send(in *instruction, announced bool) {
	args := m.gather(in)
	if m.keywords = false; in.flags&(code.Splatted|code.HasKeywords) != 0 {
		args = m.unpack(in, args)
	}
	receiver, block, method, isClue := args[0], args[1], in.cached, in.isClue
	if in.key != m.cacheKey(receiver) {
		var cacheable bool
		if method, cacheable = m.language.Dispatch.Resolve(m, m.siteOf(in), args); method == Undefined {
			return
		} else if cacheable {
			m.cacheCall(m.pc-1, receiver, method)
		}
	}
	if isClue && !announced && m.kindOfMethod(method) != NativeMethod && m.announceClue(method, receiver, args[2:]) {
		return
	}
	m.invoke(method, receiver, args[2:], block)
}

// unpack spreads a splat after the receiver and the block, and notes any keywords. Their map
// stays marked, so that a method of the library passes it on as keywords with its *args.
func (m *Machine) unpack(in *instruction, args []Value) []Value {
	if in.flags&code.Splatted != 0 {
		splatted := m.Elements(args[2])
		if len(splatted) > nurseryWords {
			args = append(m.Scratch(2 + len(splatted))[:0], args[:2]...)
		}
		if args = append(args[:2], splatted...); len(splatted) <= nurseryWords {
			m.args = args
		}
		m.work -= len(args)
	}
	last := args[len(args)-1]
	m.keywords = len(args) > 2 && m.header(last)&keywordsFlag != 0 && in.flags&code.Splatted != 0 && m.sources[in.routine].Library
	if in.flags&code.HasKeywords != 0 {
		if m.language.Values.IsEmptyMap(m, last) {
			return args[:len(args)-1]
		}
		m.setHeader(last, m.header(last)|keywordsFlag)
		m.keywords = true
	}
	return args
}

// TailCall ends a native by calling a method, public or not, in its place: return m.TailCall(…).
func (m *Machine) TailCall(receiver, name, block Value, args ...Value) Value {
	m.keywords = false
	return m.Calls().Forward(receiver, name, block, args)
}

// callPlainly is the default Dispatch.Call.
func callPlainly(m *Machine, callee, self Value, args []Value, block Value) {
	switch m.KindOf(callee) {
	case KindProc:
		closure := m.Calls().Closure(callee)
		if self != Undefined {
			closure.Self = self
		}
		m.Calls().Enter(closure, args, block, m.sources[closure.Routine].Kind != code.BlockKind)
	case KindContinuation:
		checkCount("", len(args), 1, 1)
		m.Control().Resume(callee, args[0])
	default:
		panic(Misuse{Kind: NotCallable, Subject: callee})
	}
}

func (m *Machine) callValue(callee Value, args []Value) {
	m.language.Dispatch.Call(m, callee, Undefined, args, Nil)
}

func checkCount(name string, given, least, most int) {
	if given < least || most >= 0 && given > most {
		panic(Misuse{Kind: WrongCount, Name: name, Given: given, Least: least, Most: most})
	}
}

// invoke calls a method for the running instruction. A native has given its result by the time that
// this returns; bytecode has only been given a frame.
func (m *Machine) invoke(method, receiver Value, args []Value, block Value) {
	body := m.Slot(method, methodBody)
	switch m.kindOfMethod(method) {
	case NativeMethod:
		native := &m.language.Natives[body.Int()]
		checkCount(native.Name, len(args), native.Min, native.Max)
		m.block = block
		var result Value
		if m.symbolic.Executor != nil {
			result = m.runIntercepted(method, native, receiver, args)
		} else {
			result = native.Run(m, receiver, args)
		}
		if result == Decline {
			m.fallBack(method, receiver, args, block)
		} else if result != transferred {
			m.answer(result)
		}
	case CompiledMethod:
		m.enter(Routine(body.Int()), receiver, block, Nil, args, block, true)
	case ReaderMethod:
		checkCount("", len(args), 0, 0)
		m.answer(m.readIvar(receiver, body))
	case WriterMethod:
		checkCount("", len(args), 1, 1)
		m.MustBeMutable(receiver)
		m.SetIvar(receiver, body, args[0])
		m.answer(args[0])
	case ClosureMethod:
		m.language.Dispatch.Call(m, body, receiver, args, block)
	}
}

func (m *Machine) fallBack(method, receiver Value, args []Value, block Value) {
	m.enter(Routine(m.Slot(method, methodFallback).Int()), receiver, block, Nil, args, block, true)
}

// enter starts a function, binding args and passed to its parameters. Unless strict, it takes
// any number of arguments, as a block does.
func (m *Machine) enter(id Routine, self, block, env Value, args []Value, passed Value, strict bool) {
	function := m.sources[id]
	if m.routines[id].entry == 0 {
		m.link(id)
	}
	params, keywords := &function.Params, Nil
	if m.keywords {
		last := args[len(args)-1]
		if params.Keywords || !function.Library || !params.Rest {
			m.setHeader(last, m.header(last)&^keywordsFlag)
		}
		if params.Keywords {
			args, keywords = args[:len(args)-1], last
		}
	} else if last := elementOrNil(args, max(len(args)-1, 0)); params.Rest && m.header(last)&keywordsFlag != 0 {
		m.setHeader(last, m.header(last)&^keywordsFlag) // left by an earlier call, whose native kept the map
	}
	required, most := params.Required+params.Post, -1
	if !params.Rest {
		most = required + params.Optional
	}
	switch {
	case strict:
		if len(args) < required || most >= 0 && len(args) > most {
			panic(Misuse{Kind: WrongCount, Name: function.Name, Function: function, Given: len(args), Least: required, Most: most})
		}
	case len(args) == 1 && keywords == Nil && params.Spreads && m.KindOf(args[0]) == KindArray:
		args = m.Elements(args[0])
	case len(args) != 1 && params.Gathers:
		args = []Value{m.NewArray(args...)}
	}
	registers := m.push(id, self, block, env)[code.FirstParam:]
	take := func(count, slots int, missing Value) {
		taken := min(count, len(args))
		copyFew(registers, args[:taken])
		for i := taken; i < slots; i++ {
			registers[i] = missing
		}
		args, registers = args[taken:], registers[slots:]
	}
	take(params.Required, params.Required, Nil)
	take(min(params.Optional, max(len(args)-params.Post, 0)), params.Optional, Undefined)
	if params.Rest {
		count := max(len(args)-params.Post, 0)
		registers[0], registers, args = m.NewArray(args[:count]...), registers[1:], args[count:]
	}
	take(params.Post, params.Post, Nil)
	if params.Keywords {
		registers[0], registers = keywords, registers[1:]
	}
	if params.Block {
		registers[0] = passed
	}
}
