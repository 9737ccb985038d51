package machine

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/code"
)

// A Missing says why method_missing was called.
type Missing uint8

// The reasons.
const (
	MissingMethod Missing = iota
	MissingName           // a bare name, which might have meant a variable
	MissingPrivate
	MissingProtected
	MissingSuper
)

// mostNativeTailCalls bounds how many natives may hand one call on, as in send(:send, :send, …).
const mostNativeTailCalls = 200

var symMethodMissing = Symbol("method_missing")

// MissingCall says why the latest call went to method_missing.
func (m *Machine) MissingCall() Missing { return m.missing }

// Block gives the block passed to the running native, or nil.
func (m *Machine) Block() Value { return m.block }

// BlockGiven reports whether the running native was passed a block.
func (m *Machine) BlockGiven() bool { return m.block != Nil }

// HasKeywords reports whether the running native's last argument was written as keywords.
func (m *Machine) HasKeywords() bool { return m.keywords }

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
		if method = m.resolveCall(in, receiver); method == Undefined {
			args[1] = in.name
			m.callMissing(receiver, args[1:], block, in.flags&code.OnSelf != 0)
			return
		}
	}
	if isClue && !announced && m.methodKind(method) != nativeMethod && m.announceClue(method, receiver, args[2:]) {
		return
	}
	m.invoke(method, receiver, args[2:], block)
}

// resolveCall finds the method for a call that its cache does not cover, or says why there is none.
func (m *Machine) resolveCall(in *instruction, receiver Value) Value {
	var method Value
	cacheable, missing := true, MissingSuper
	if in.kind == code.Super {
		method, cacheable = m.findSuper(in, receiver)
	} else if method, missing = m.findMethod(m.ClassOf(receiver), in.name), MissingMethod; in.flags&code.BareName != 0 {
		missing = MissingName
	}
	if method == Undefined {
		m.missing = missing
	}
	if method == Undefined || !cacheable {
		return method
	}
	if m.inPrelude(in) && in.kind == code.Send {
		if class := m.ClassOf(receiver); in.name == symEach && method.word() >= m.base && m.program != nil && ClassArray <= class && class <= ClassRange {
			return m.eachForPrelude(method, receiver) // not cached, since it depends on the caller
		}
		method = m.asThePreludeSeesIt(in, method, receiver)
	} else if m.replacesOperators {
		m.refuseDependent(method, receiver, in.name, m.args[:2][1])
	}
	switch visibility := m.visibility(method); {
	case visibility == public, in.flags&code.OnSelf != 0:
	case m.inPrelude(in) && slices.Contains(protocols, m.SymbolName(in.name)):
	case visibility == private:
		m.missing = MissingPrivate
		return Undefined
	case m.IsA(m.register(code.Self), m.Module(m.methodOwner(method))):
		return method // not cached, since it depends on the caller
	default:
		m.missing = MissingProtected
		return Undefined
	}
	m.cacheCall(m.pc-1, receiver, method)
	return method
}

// unpack spreads a splat after the receiver and the block, and notes any keywords. Their hash
// stays marked, so that a method of the prelude passes it on as keywords with its *args.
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
		if m.library.isEmptyHash(m, last) {
			return args[:len(args)-1]
		}
		m.setHeader(last, m.header(last)|keywordsFlag)
		m.keywords = true
	}
	return args
}

// TailCall ends a native by calling a method, private or not, in its place: return m.TailCall(…).
func (m *Machine) TailCall(receiver, name, block Value, args ...Value) Value {
	m.keywords = false
	return m.forward(receiver, name, block, args)
}

// forward is TailCall for arguments that keep their keywords.
func (m *Machine) forward(receiver, name, block Value, args []Value) Value {
	if m.nativeTailCalls++; m.nativeTailCalls > mostNativeTailCalls {
		m.Raise("SystemStackError", "stack level too deep")
	}
	if method := m.findMethod(m.ClassOf(receiver), name); method != Undefined {
		if m.replacesOperators && !m.inPrelude(&m.code[m.pc-1]) {
			m.refuseDependent(method, receiver, name, block)
		}
		m.invoke(method, receiver, args, block)
	} else {
		m.missing = MissingMethod
		m.callMissing(receiver, append([]Value{name}, args...), block, true)
	}
	return transferred
}

func (m *Machine) invoke(method, receiver Value, args []Value, block Value) {
	if method == Undefined { // even method_missing is gone
		m.Raise("NoMethodError", "undefined method '"+m.SymbolName(args[0])+"' for an instance of "+m.ClassName(receiver))
	}
	body := m.Slot(method, methodBody)
	switch m.methodKind(method) {
	case nativeMethod:
		native := &m.library.natives[body.Int()]
		m.checkCount(len(args), native.Min, native.Max)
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
	case compiledMethod:
		m.enter(int32(body.Int()), receiver, block, Nil, args, block, true)
	case readerMethod:
		m.checkCount(len(args), 0, 0)
		m.answer(orNil(m.Ivar(receiver, body)))
	case writerMethod:
		m.checkCount(len(args), 1, 1)
		m.MustBeMutable(receiver)
		m.SetIvar(receiver, body, args[0])
		m.answer(args[0])
	case procMethod:
		m.callProcOn(body, receiver, args, block, true)
	}
}

func (m *Machine) fallBack(method, receiver Value, args []Value, block Value) {
	m.enter(int32(m.Slot(method, methodFallback).Int()), receiver, block, Nil, args, block, true)
}

func (m *Machine) checkCount(given, least, most int) {
	if given < least || most >= 0 && given > most {
		m.wrongCount(given, least, most, "")
	}
}

func (m *Machine) wrongCount(given, least, most int, keywords string) {
	expected := strconv.Itoa(least)
	if most < 0 {
		expected += "+"
	} else if most > least {
		expected += ".." + strconv.Itoa(most)
	}
	if strings.Contains(keywords, ",") {
		expected += "; required keywords: " + keywords
	} else if keywords != "" {
		expected += "; required keyword: " + keywords
	}
	m.Raise("ArgumentError", "wrong number of arguments (given "+strconv.Itoa(given)+", expected "+expected+")")
}

// enter starts a function, binding args and passed to its parameters. Unless strict, it takes
// any number of arguments, as a block does.
func (m *Machine) enter(id int32, self, block, env Value, args []Value, passed Value, strict bool) {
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
		m.setHeader(last, m.header(last)&^keywordsFlag) // left by a call such as push(a: 1), which kept the hash
	}
	required, most := params.Required+params.Post, -1
	if !params.Rest {
		most = required + params.Optional
	}
	switch {
	case strict:
		if len(args) < required || most >= 0 && len(args) > most {
			m.wrongCount(len(args), required, most, params.RequiredKeywords)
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
