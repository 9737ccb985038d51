package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// A call caches the method that it last reached, under a key made of the receiver's class and the
// epoch of the definitions. The fast path makes the call only while that key holds.
func (f *fastPath) keyOf(receiver Value) Value {
	object := headerOffset(receiver)
	return f.headerOf(object)&classMask | f.Slot(roots, rootEpoch)
}

// calleeFrame is where the frame of a call from this instruction starts.
func (f *fastPath) calleeFrame() unsafe.Pointer { return unsafe.Add(f.frame, f.in.frame) }

func (f *fastPath) overflows(callee unsafe.Pointer) bool { return int(f.stackOffset(callee)) > f.room }

// call is the quickest way to a method: its few arguments are the operands c to f, already in order.
func (f *fastPath) call() outcome {
	receiver, callee := f.a(), f.calleeFrame()
	key := f.keyOf(receiver)
	if key != f.in.key || f.overflows(callee) {
		return f.bail()
	}
	*reg(callee, code.Self), *reg(callee, code.Block), *reg(callee, code.Env) = receiver, f.b(), Nil
	f.passOperands(callee)
	return f.enterDirect(callee, int(f.in.target))
}

// passOperands fills all the direct slots, since that is quicker than counting. The spare ones get nil.
func (f *fastPath) passOperands(callee unsafe.Pointer) {
	*param(callee, 0), *param(callee, 1) = f.c(), f.in.d.in(f.frame)
	*param(callee, 2), *param(callee, 3) = f.in.e.in(f.frame), f.in.f.in(f.frame)
}

// enterDirect starts a frame whose direct slots are filled, and which has at most as many variables again.
func (f *fastPath) enterDirect(callee unsafe.Pointer, entry int) outcome {
	*reg(callee, code.Link), *reg(callee, code.Zero) = f.in.link, 0
	f.frame = callee
	f.startAt(entry)
	return goOn
}

func (f *fastPath) startAt(entry int) {
	*param(f.frame, 4), *param(f.frame, 5), *param(f.frame, 6), *param(f.frame, 7) = Nil, Nil, Nil, Nil
	f.in = f.codeAt(entry)
}

// send is any other call, and what an intrinsic falls back on when its guard fails.
func (f *fastPath) send() outcome {
	list := f.operandList()
	receiver := f.nth(list, 0)
	key := f.keyOf(receiver)
	if key != f.in.key {
		return f.bail()
	}
	switch f.in.route {
	case toNative:
		return f.callNative(list)
	case toReader:
		return f.callReader(receiver)
	case toProc:
		return f.callBlock(receiver)
	case toMethod:
		return f.callMethod(receiver, list)
	case toInitialize:
		return f.instantiate(receiver, list)
	default:
		return f.bail()
	}
}

func (f *fastPath) callNative(list unsafe.Pointer) outcome {
	args := f.args[:f.in.count]
	for i := range args {
		args[i] = f.nth(list, i)
	}
	f.dst, f.in = int(f.in.dst/wordSize), f.in.plus(int32(instructionSize))
	return f.leave(needsNative)
}

func (f *fastPath) callReader(receiver Value) outcome {
	store := f.Slot(receiver, 0)
	if f.Slot(store, 0) != Value(f.in.f.plus) {
		return f.searchIvars(store, f.Slot(f.in.cached, methodBody))
	}
	return f.result(f.Slot(store, int(f.in.slot)))
}

func (f *fastPath) callMethod(receiver Value, list unsafe.Pointer) outcome {
	callee := f.calleeFrame()
	if f.overflows(callee) {
		return f.bail()
	}
	*reg(callee, code.Link) = f.in.link
	return f.enterMethod(callee, receiver, list)
}

// instantiate is a Builtin that Constructs. Under the initializer it puts the frame of a stub that gives the object back.
func (f *fastPath) instantiate(class Value, list unsafe.Pointer) outcome {
	const storeSlots = 1 + freshIvarSlots
	stub := f.calleeFrame()
	callee := unsafe.Add(stub, stubRegisters*wordSize)
	if f.overflows(callee) || !f.hasRoom(3+storeSlots) {
		return f.bail()
	}
	object := f.claim(3 + storeSlots)
	store := object + objectAt(2)
	f.initSlot(object, headerSlot, makeHeader(KindObject, Class(f.Slot(class, ModuleNumber).Int()), 1))
	f.initSlot(object, 0, store)
	f.initSlot(store, headerSlot, makeHeader(KindStore, ClassObject, storeSlots))
	f.initSlot(store, 0, Int(0))
	for i := 1; i < storeSlots; i++ {
		f.initSlot(store, i, False)
	}
	*reg(stub, code.Link), *reg(stub, code.Zero), *reg(stub, code.Self) = f.in.link, 0, object
	*reg(stub, code.Block), *reg(stub, code.Env), *param(stub, 0) = Nil, Nil, Nil
	*reg(callee, code.Link) = f.stubLink
	return f.enterMethod(callee, object, list)
}

// enterMethod fills a frame with the arguments, Undefined for the optional ones that are missing,
// and nil for the other variables.
func (f *fastPath) enterMethod(callee unsafe.Pointer, self Value, list unsafe.Pointer) outcome {
	*reg(callee, code.Zero), *reg(callee, code.Self), *reg(callee, code.Env) = 0, self, Nil
	*reg(callee, code.Block) = f.nth(list, 1)
	i := 0
	for ; i < int(f.in.count)-2; i++ {
		*param(callee, i) = f.nth(list, 2+i)
	}
	for ; i < int(f.in.positional); i++ {
		*param(callee, i) = Undefined
	}
	for ; i < int(f.in.variables); i++ {
		*param(callee, i) = Nil
	}
	f.frame, f.in = callee, f.codeAt(int(f.in.target))
	return goOn
}

// Tail calls.

func (f *fastPath) tailSend() outcome {
	receiver := f.a()
	key := f.keyOf(receiver)
	if key != f.in.key {
		return f.bail()
	}
	return f.replaceFrame(receiver, f.b(), Nil, int(f.in.target))
}

func (f *fastPath) tailCall() outcome {
	proc := f.a()
	if !f.isKind(proc, KindProc) {
		return f.bail()
	}
	block := &f.routines[f.Slot(proc, procRoutine).Int()]
	if block.accepts>>((f.in.count-2)&15)&1 == 0 {
		return f.bail()
	}
	return f.replaceFrame(f.Slot(proc, procSelf), f.Slot(proc, procBlock), f.Slot(proc, procEnv), int(block.entry)*instructionSize)
}

// replaceFrame keeps the running frame's link. It reads all the arguments before it overwrites any register.
func (f *fastPath) replaceFrame(self, block, env Value, entry int) outcome {
	if f.noting && f.in.noted&notesReplacement != 0 {
		if !f.canNote() {
			return f.bail()
		}
		height := f.heightOn(f.below)
		note := f.newNote(Replaced, f.stepNumber())
		note.Level = height + int(f.stackOffset(f.frame)/wordSize)
	}
	first, second, third, fourth := f.c(), f.in.d.in(f.frame), f.in.e.in(f.frame), f.in.f.in(f.frame)
	*reg(f.frame, code.Self), *reg(f.frame, code.Block), *reg(f.frame, code.Env) = self, block, env
	*param(f.frame, 0), *param(f.frame, 1), *param(f.frame, 2), *param(f.frame, 3) = first, second, third, fourth
	f.startAt(entry)
	return goOn
}

// Closures.

func (f *fastPath) callClosure() outcome {
	if !f.isKind(f.a(), KindProc) {
		return f.bail()
	}
	return f.callBlock(f.a())
}

// callBlock writes above the running frame before all its guards are known to hold. That is free space.
func (f *fastPath) callBlock(proc Value) outcome {
	block, callee, count := &f.routines[f.Slot(proc, procRoutine).Int()], f.calleeFrame(), int(f.in.count)-2
	if f.overflows(callee) {
		return f.bail()
	}
	*reg(callee, code.Self), *reg(callee, code.Block) = f.Slot(proc, procSelf), f.Slot(proc, procBlock)
	*reg(callee, code.Env) = f.Slot(proc, procEnv)
	if f.in.flags&code.Splatted == 0 {
		f.passOperands(callee)
	} else {
		array := f.c()
		if count = f.Len(array); count == 0 || count > directSlots || f.isKeywords(f.Slot(f.window(array), count-1)) {
			return f.bail()
		}
		f.passElements(callee, array, count)
	}
	if block.accepts>>(count&15)&1 == 0 {
		return f.adaptArguments(block, callee, count)
	}
	return f.enterDirect(callee, int(block.entry)*instructionSize)
}

func (f *fastPath) isKeywords(v Value) bool {
	return v.isReference() && f.headerOf(v)&keywordsFlag != 0
}

// adaptArguments gathers them for a function whose one parameter takes them all, or spreads one array over several.
func (f *fastPath) adaptArguments(block *routine, callee unsafe.Pointer, count int) outcome {
	switch first := *param(callee, 0); {
	case block.spreads == gathersAll && f.hasRoom(arrayWords(count)):
		array := f.blankArray(count)
		for i := range count {
			f.initSlot(firstStore(array), i, *param(callee, i))
		}
		*param(callee, 0), *param(callee, 1), *param(callee, 2), *param(callee, 3) = array, Nil, Nil, Nil
	case block.spreads > 0 && count == 1 && f.isKind(first, KindArray):
		f.passElements(callee, first, min(f.Len(first), int(block.spreads)))
	default:
		return f.bail()
	}
	return f.enterDirect(callee, int(block.entry)*instructionSize)
}

func (f *fastPath) passElements(callee unsafe.Pointer, array Value, count int) {
	elements := f.window(array)
	*param(callee, 0), *param(callee, 1), *param(callee, 2), *param(callee, 3) = Nil, Nil, Nil, Nil
	for i := range count {
		*param(callee, i) = f.Slot(elements, i)
	}
}

// Returning and failing.

func (f *fastPath) returnValue() outcome {
	v, link := f.a(), *reg(f.frame, code.Link)
	f.frame = unsafe.Add(f.frame, -linkFrame(link)*wordSize)
	f.resume(link, v)
	return goOn
}

// resume goes on where a link says, with the result of the call that made it.
func (f *fastPath) resume(link, v Value) {
	*(*Value)(unsafe.Add(f.frame, linkDst(link)*wordSize)) = v
	f.in = f.codeAt(linkOffset(link))
}

// returnToSaved is where the stack's bottom frame returns to, with its result in place of self.
func (f *fastPath) returnToSaved() outcome {
	if f.below == Nil {
		return f.bail()
	}
	return f.resumeSaved(f.below, *reg(f.frame, code.Self))
}

func (f *fastPath) resumeSaved(saved, v Value) outcome {
	f.loadFrame(saved)
	f.frame = f.stackBase
	f.resume(f.Slot(saved, frameResume)-1, v) // less its tag
	return goOn
}

// testClue is Control.Require, when nobody is waiting for any of its steps. There are at most two.
func (f *fastPath) testClue() outcome {
	key := f.keyOf(f.a())
	clue := f.in.f.plus
	if key != f.in.key || f.fuel < 2*stepCost || f.watch&HeldEvent != 0 || f.noting && (clue < 0 || f.under > 0 || !f.canNote()) {
		return f.bail()
	}
	if f.c() == False {
		return f.failBack(clue)
	}
	if f.c() != True {
		if f.language.Falsy != FalsyNil {
			return f.bail()
		}
		if f.c() == Nil {
			return f.failBack(clue)
		}
	}
	if f.fuel -= stepCost; f.noting {
		note := f.newNote(HeldEvent, f.stepNumber())
		note.Clue = clue
	}
	f.counts.Tests++
	return f.result(Nil)
}

// failBack is a failure, and the choice of the next value.
func (f *fastPath) failBack(clue int32) outcome {
	depth := f.openChoice()
	point := &f.choices[depth]
	if point.next >= point.quick || f.watch&(FailureEvent|ChoiceEvent) != 0 && depth <= f.deepest {
		return f.bail()
	}
	if f.fuel -= 2 * stepCost; f.noting {
		failure := f.newNote(FailureEvent, f.stepNumber()-1)
		choice := f.newNote(ChoiceEvent, f.stepNumber())
		failure.Clue, choice.Level, choice.Position, choice.Size = clue, depth, point.next, point.size
	}
	f.counts.Tests++
	f.counts.Failures++
	f.counts.Choices++
	f.rewind(depth, point)
	v := f.valueAt(point, point.next)
	point.next++
	return f.resumeSaved(point.frame, v)
}
