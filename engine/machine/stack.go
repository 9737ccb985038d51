package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// DepthLimit is the most calls of a program's own that may be running at once.
const DepthLimit = 100_000

// Depth is counted in the library's frames, of which one of the program's is worth ownFrameDepth.
// The library takes several frames for what is one level to the user, as in hashing a nested array.
const (
	ownFrameDepth = 16
	mostDepth     = DepthLimit * ownFrameDepth
)

const (
	stackWords = 1 << 13
	// stackSlack allows for the registers that the fast path fills beyond a small frame.
	stackSlack = 64
)

// A link holds the offset of the instruction to return to, the register for the result,
// and the size of the caller's frame.
const (
	linkDstShift   = 32
	linkFrameShift = 48
	// bottomLink returns to the underflow instruction, with the result in place of self.
	bottomLink = Value(code.Self) << linkDstShift
)

func makeLink(pc, dst, frame int) Value {
	return Value(pc*instructionSize | dst<<linkDstShift | frame<<linkFrameShift)
}

func linkOffset(link Value) int { return int(uint32(link)) }
func linkDst(link Value) int    { return int(uint16(link >> linkDstShift)) }
func linkFrame(link Value) int  { return int(link >> linkFrameShift) }

func splitLink(link Value) (pc, dst, frame int) {
	return linkOffset(link) / instructionSize, linkDst(link), linkFrame(link)
}

// The slots of a saved frame. Its registers start with self.
const (
	frameBelow  = iota // the frame that it returns to, or nil
	frameResume        // a link, tagged as an integer
	frameAbove         // the depth of a frame above it, with the height of that from heightShift up
	frameRoom          // control.room, for when it is the bottom frame again
	frameRegisters
)

// A frame's height is the words of all the frames under it, and fiberHeight more in a fiber.
const (
	heightShift = 21
	fiberHeight = 1 << 40
)

// roomAt gives how much of the stack is safe from the depth limit above a frame at this depth.
func roomAt(depth int) int {
	return min(stackWords, (mostDepth-depth)/ownFrameDepth*int(code.FirstParam)) * wordSize
}

// bottom gives the depth and the height of the stack's bottom frame, as frameAbove holds them.
func (m *Machine) bottom() int {
	if m.below == Nil {
		return 0
	}
	return m.Slot(m.below, frameAbove).Int()
}

func (m *Machine) bottomDepth() int { return m.bottom() & (1<<heightShift - 1) }

// heightOn gives the height of a frame that lies on a saved one, or on nil.
func (m *Machine) heightOn(saved Value) int {
	height := 0
	if saved != Nil {
		height = m.Slot(saved, frameAbove).Int() >> heightShift
	}
	if m.currentFiber() != Nil {
		height += fiberHeight
	}
	return height
}

// frameSize gives the size of the frame that is suspended before pc.
func (m *Machine) frameSize(pc int) int { return int(m.code[pc-1].frame) / wordSize }

// spill saves every frame under the running one, which moves to the bottom of the stack.
// Each frame is saved once for each time it ran, so the cost is constant for each call.
func (m *Machine) spill() {
	callees := m.spilled[:0]
	for fp := m.fp; fp > 0; fp -= int(m.stack[fp] >> linkFrameShift) {
		callees = append(callees, fp)
	}
	for i := len(callees) - 1; i >= 0; i-- {
		pc, dst, size := splitLink(m.stack[callees[i]])
		m.below = m.save(callees[i]-size, pc, dst)
	}
	copyFew(m.stack[code.Self:], m.stack[m.fp+int(code.Self):m.fp+m.frameSize(m.pc)])
	m.fp, m.room, m.spilled = 0, roomAt(m.bottomDepth()), callees
}

func (m *Machine) save(fp, pc, dst int) Value {
	size, bottom, depth := m.frameSize(pc), m.bottom(), ownFrameDepth
	if m.sources[m.code[pc-1].routine].Library {
		depth = 1
	}
	registers := m.stack[fp+int(code.Self) : fp+size]
	frame := m.allocate(kindFrame, ClassObject, frameRegisters+len(registers))
	slots := m.Slots(frame)
	slots[frameBelow], slots[frameResume] = m.below, makeLink(pc, dst, 0)|1
	slots[frameAbove], slots[frameRoom] = Int(bottom+depth+size<<heightShift), Int(roomAt(bottom&(1<<heightShift-1)))
	copyFew(slots[frameRegisters:], registers)
	return frame
}

// capture gives the rest of the run, waiting for the result of the running instruction.
func (m *Machine) capture() Value {
	if m.fp > 0 {
		m.spill()
	}
	return m.save(0, m.pc, m.dst)
}

// reinstate makes a saved frame, and those under it, the stack.
func (m *Machine) reinstate(frame Value) {
	m.loadFrame(frame)
	m.pc, m.dst, _ = splitLink(m.Slot(frame, frameResume))
	m.fp, m.stepsTaken = 0, 0
}

// loadFrame copies a saved frame to the bottom of the stack. It goes in fours, and so a little past the end.
func (m *Machine) loadFrame(saved Value) {
	m.below, m.room = m.Slot(saved, frameBelow), m.Slot(saved, frameRoom).Int()
	from, count := saved+frameRegisters*wordSize, m.Slot(saved, headerSlot).headerSlots()-frameRegisters
	for i := 0; i < count; i, from = i+4, from+4*wordSize {
		four := (*[4]Value)(unsafe.Pointer(m.slotAddress(from, 0))) // with one check of bounds: see heapSlack
		m.setRegisters(i, four[0], four[1], four[2], four[3])
	}
}

// setRegisters writes four of the bottom frame's, counting from self.
func (m *Machine) setRegisters(i int, a, b, c, d Value) {
	to := (*[4]Value)(m.stack[int(code.Self)+i:])
	to[0], to[1], to[2], to[3] = a, b, c, d
}

// push starts a frame whose variables are all nil, and gives its registers.
//
// If the running instruction is a tail call, the new frame takes the place and the link of the
// running one. That may have been saved, by a capture or a choice, but a saved frame is a copy.
// Every call comes through here, so a native that ends in a call of its own is a tail call too.
func (m *Machine) push(id Routine, self, block, env Value) []Value {
	if in := &m.code[m.pc-1]; in.flags&code.Tail != 0 {
		if m.noting && in.noted&notesReplacement != 0 {
			m.addNote(Replaced).Level = m.Observer().Height()
		}
		return m.fill(id, m.register(code.Link), self, block, env)
	}
	size := m.frameSize(m.pc)
	if (m.fp+size)*wordSize > m.room {
		if m.spill(); m.bottomDepth() >= mostDepth {
			panic(Misuse{Kind: TooDeep})
		}
	}
	m.fp += size
	return m.fill(id, makeLink(m.pc, m.dst, size), self, block, env)
}

// enterAlone makes a new frame the whole stack.
func (m *Machine) enterAlone(id Routine, self Value) {
	m.fp, m.stepsTaken, m.below, m.room = 0, 0, Nil, roomAt(0)
	m.fill(id, bottomLink, self, Nil, Nil)
}

func (m *Machine) fill(id Routine, link, self, block, env Value) []Value {
	m.pc = m.entry(id)
	registers := m.stack[m.fp:][:m.sources[id].Named]
	registers[code.Link], registers[code.Zero] = link, 0
	registers[code.Self], registers[code.Block], registers[code.Env] = self, block, env
	for i := int(code.FirstParam); i < len(registers); i++ {
		registers[i] = Nil
	}
	return registers
}

// popStack follows the running frame's link, which for the bottom frame leads to underflow.
func (m *Machine) popStack() {
	var size int
	m.pc, m.dst, size = splitLink(m.stack[m.fp])
	m.fp -= size
}

func (m *Machine) underflow() {
	result := m.register(code.Self)
	m.reinstate(m.below)
	m.answer(result)
}

// pop drops the running frame, and reports false if it is the only one.
func (m *Machine) pop() bool {
	switch {
	case m.fp > 0:
		m.popStack()
	case m.below != Nil:
		m.reinstate(m.below)
	default:
		return false
	}
	return true
}

// The routines that are not compiled from any text.
const (
	thenSelfRoutine Routine = iota // gives its self: see ThenGive
	giveUpRoutine                  // lies under failLastClue's call
	fiberRoutine                   // is the bottom frame of a fiber
	evaluateRoutine                // and of an Evaluate
)

const stubRegisters = int(code.FirstParam) + 1

// stubs gives those routines. Each waits at its first instruction for a call made on its behalf.
func stubs(constructor string) []*code.Function {
	const result = code.FirstParam
	stub := func(name string, then code.Op, operand code.Operand) *code.Function {
		return &code.Function{
			Kind: code.MethodKind, Name: name, Library: true, Named: stubRegisters, Registers: stubRegisters,
			Code: []code.Instruction{{Op: code.Nop, Dst: result}, {Op: then, Args: []code.Operand{operand}, Dst: result}},
		}
	}
	return []*code.Function{
		thenSelfRoutine: stub(constructor, code.Return, code.Self),
		giveUpRoutine:   stub("", giveUp, result),
		fiberRoutine:    stub("", endFiber, result),
		evaluateRoutine: stub("", endEvaluation, result),
	}
}

// await moves a stub that has just been entered to where it waits.
func (m *Machine) await() { m.pc, m.dst = m.pc+1, int(code.FirstParam) }
