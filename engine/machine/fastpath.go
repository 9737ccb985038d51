package machine

import (
	"unsafe"

	"ambler/engine/code"
)

//go:generate go run ../../tools/inliner .

// The fast path runs the common cases of the common instructions. Each operation is a method of
// fastPath, here and in the other fastpath files. It first tests its guards: that the operands are
// small integers, say, or that a cache still holds. If one fails it has changed nothing, and hands
// the instruction on: to a plain call of the method (send), or to execute (bail), which can run anything.
//
// The definitions are ordinary Go, and the tests run them as they stand. What ships is runFastPath,
// which tools/inliner makes by pasting them all into one function, because in Go's wasm a call
// costs more than most instructions do. So they keep to what it can paste, and never allocate in
// Go, raise, or call anything large. After changing one, or a method of Machine that one uses, run
// go generate.
type fastPath struct {
	*Machine
	// in is the running instruction, and frame its registers. They stand in for pc and fp.
	in    *instruction
	frame unsafe.Pointer
	// None of these can move while the fast path runs.
	codeBase, heapBase, stackBase unsafe.Pointer
	// fuel is what is left of fullFuel.
	fuel, fullFuel uint64
}

// An outcome is what is to happen after an operation.
type outcome uint8

const (
	goOn outcome = iota
	// needsExecute stops at an instruction that has yet to run.
	needsExecute
	// needsNative stops after a call, whose native is to be run on Machine.args.
	needsNative
)

// Fuel is two counters in one word, so that one subtraction and one test charge for an instruction:
//
//	| steps until the one to rest at: 32 bits | work left in this slice: 32 bits |
//
// A counter that runs out goes negative, which sets its top bit.
const (
	stepCost  = 1 << 32
	outOfWork = 1 << 31
	spent     = 1<<63 | outOfWork
	maxFuel   = 1 << 30
	// trapCost is added to an instruction with steps to note or to trap, so that the same test catches
	// it, and is then handed back. It runs any amount of work out, and none so far that the top bit
	// would clear again.
	trapCost = 3 << 29
)

func (f *fastPath) start() outcome {
	f.codeBase = unsafe.Pointer(unsafe.SliceData(f.code))
	f.heapBase = unsafe.Pointer(unsafe.SliceData(f.heap))
	f.stackBase = unsafe.Pointer(unsafe.SliceData(f.stack))
	f.in, f.frame = f.codeAt(f.pc*instructionSize), unsafe.Add(f.stackBase, f.fp*wordSize)
	f.fullFuel = uint64(min(f.until-f.counts.Steps, maxFuel)-1)*stepCost + uint64(min(f.work, maxFuel))
	f.fuel = f.fullFuel
	return goOn
}

// step charges for an instruction and runs it.
func (f *fastPath) step() outcome {
	if f.fuel -= f.in.cost; f.fuel&spent != 0 {
		return f.trap()
	}
	switch f.in.op {
	case opMove:
		return f.result(f.a())
	case opFloat:
		return f.floatLiteral()
	case opString:
		return f.stringLiteral()
	case opJump:
		return f.jump()
	case opBranch:
		return f.branch()
	case opTruth:
		return f.truth()
	case opSame:
		return f.same()
	case opEqual:
		return f.equal()
	case opLess:
		return f.less()
	case opBits:
		return f.bits()
	case opEmpty:
		return f.empty()
	case opAdd:
		return f.add()
	case opOrder:
		return f.order()
	case opSubtract:
		return f.subtract()
	case opMultiply:
		return f.multiply()
	case opDivide:
		return f.divide()
	case opModulo:
		return f.modulo()
	case opAnd:
		return f.and()
	case opOr:
		return f.or()
	case opXor:
		return f.xor()
	case opShiftRight:
		return f.shiftRight()
	case opShiftLeft:
		return f.shiftLeft()
	case opPush:
		return f.push()
	case opPop:
		return f.popLast()
	case opAbs:
		return f.abs()
	case opIndex:
		return f.index()
	case opSetIndex:
		return f.setIndex()
	case opSize:
		return f.size()
	case opSpread:
		return f.spread()
	case opToBlock:
		return f.toBlock()
	case opToString:
		return f.toString()
	case opNewArray:
		return f.arrayLiteral()
	case opNewRange:
		return f.newRange()
	case opClosure:
		return f.closure()
	case opNewEnv:
		return f.newEnv()
	case opGetEnv:
		return f.getEnv()
	case opSetEnv:
		return f.setEnv()
	case opGetIvar:
		return f.getIvar(*reg(f.frame, code.Self))
	case opSetIvar:
		return f.setIvar(*reg(f.frame, code.Self))
	case opGetGlobal:
		return f.getIvar(f.Slot(roots, rootGlobals))
	case opSetGlobal:
		return f.setIvar(f.Slot(roots, rootGlobals))
	case opGetConst:
		return f.getConst()
	case opSend:
		return f.send()
	case opMust:
		return f.testClue()
	case opCall:
		return f.call()
	case opTailSend:
		return f.tailSend()
	case opCallValue:
		return f.callClosure()
	case opTailCall:
		return f.tailCall()
	case opReturn:
		return f.returnValue()
	case opUnderflow:
		return f.returnToSaved()
	default:
		return f.bail()
	}
}

// result ends an instruction by giving it its value.
func (f *fastPath) result(v Value) outcome {
	f.setResult(v)
	return f.next()
}

func (f *fastPath) setResult(v Value) { *(*Value)(unsafe.Add(f.frame, f.in.dst)) = v }

func (f *fastPath) next() outcome {
	f.in = f.in.plus(int32(instructionSize))
	return goOn
}

func (f *fastPath) jump() outcome {
	f.in = f.in.plus(f.in.a.plus)
	return goOn
}

// A test both gives a value and jumps, so that it and the branch after it cost one instruction.
// holds and fails are its two endings: see setEdges.

func (f *fastPath) holds() outcome {
	f.follow(&f.in.c)
	return goOn
}

func (f *fastPath) fails() outcome {
	f.follow(&f.in.d)
	return goOn
}

func (f *fastPath) follow(edge *operand) {
	f.setResult(Value(edge.plus))
	f.in = f.in.plus(edge.offset)
}

// bail leaves the instruction to execute, and takes back its cost.
func (f *fastPath) bail() outcome {
	f.fuel += f.in.cost &^ trapCost
	return f.leave(needsExecute)
}

// leave puts the fast path's variables back into the machine.
func (f *fastPath) leave(why outcome) outcome {
	f.counts.Steps = f.stepNumber()
	f.work -= int(uint32(f.fullFuel - f.fuel))
	f.pc = int((uintptr(unsafe.Pointer(f.in)) - uintptr(f.codeBase)) / uintptr(instructionSize))
	f.fp = int(f.stackOffset(f.frame) / wordSize)
	return why
}

// stepNumber counts the steps that have been charged.
func (f *fastPath) stepNumber() int64 { return f.counts.Steps + int64((f.fullFuel-f.fuel)/stepCost) }

// trap is where the fuel seems to have run out. If that was only trapCost, it notes the
// instruction's call or return, and tries again with trapCost in hand.
func (f *fastPath) trap() outcome {
	noted := EventKind(f.in.noted &^ notesReplacement)
	if f.fuel += f.in.cost & trapCost; f.fuel&spent != 0 || (f.watch|StatementEvent)&noted != 0 {
		return f.bail()
	}
	if f.noting { // which it is not under Evaluate
		height := f.heightOn(f.below)
		if height += int(f.stackOffset(f.frame) / wordSize); height < f.under || !f.canNote() {
			return f.bail()
		}
		if noted&CallEvent != 0 {
			note := f.newNote(CallEvent, f.stepNumber()+1-int64(f.in.steps))
			note.Level, note.Position = height, int(f.in.routine)
		}
		if noted&ReturnEvent != 0 {
			note := f.newNote(ReturnEvent, f.stepNumber())
			note.Level = height
		}
	}
	f.fuel += f.in.cost
	return goOn
}

// canNote reports whether there is room for an instruction's notes, which are at most two.
func (f *fastPath) canNote() bool { return len(f.notes)+2 <= cap(f.notes) && len(f.notes) < mostNotes }

func (f *fastPath) newNote(kind EventKind, number int64) *Note {
	f.notes = f.notes[:len(f.notes)+1]
	note := &f.notes[len(f.notes)-1]
	note.Step, note.Kind = number, kind
	return note
}

// Operands, registers and code.

func (f *fastPath) a() Value { return f.in.a.in(f.frame) }
func (f *fastPath) b() Value { return f.in.b.in(f.frame) }
func (f *fastPath) c() Value { return f.in.c.in(f.frame) }

// covers reports whether the instruction's Intrinsic has been widened to a case.
func (f *fastPath) covers(cases Cases) bool { return Cases(f.in.e.plus)&cases != 0 }

// operandList gives the instruction's operands as compiled, of which nth reads one.
func (f *fastPath) operandList() unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(unsafe.SliceData(f.operands)), int(f.in.first)*wordSize)
}

func (f *fastPath) nth(list unsafe.Pointer, i int) Value {
	return (*operand)(unsafe.Add(list, i*wordSize)).in(f.frame)
}

func (f *fastPath) codeAt(offset int) *instruction {
	return (*instruction)(unsafe.Add(f.codeBase, offset))
}

func (f *fastPath) stackOffset(of unsafe.Pointer) uintptr { return uintptr(of) - uintptr(f.stackBase) }

// These are tiny, so that Go inlines them even into a function as large as runFastPath.

func reg(of unsafe.Pointer, register code.Operand) *Value {
	return (*Value)(unsafe.Add(of, int(register)*wordSize))
}

func param(of unsafe.Pointer, i int) *Value {
	return (*Value)(unsafe.Add(unsafe.Add(of, i*wordSize), int(code.FirstParam)*wordSize))
}

func (o *operand) in(frame unsafe.Pointer) Value {
	return *(*Value)(unsafe.Add(frame, o.offset)) + Value(o.plus)
}

func (in *instruction) plus(bytes int32) *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), bytes))
}
