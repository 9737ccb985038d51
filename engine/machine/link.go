package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// An operand reads as the register at offset plus a constant. A register has no constant,
// and a literal is added to the register that is always zero, so reading takes no branch.
type operand struct {
	offset, plus int32
}

func constant(v Value) operand { return operand{int32(code.Zero) * wordSize, int32(v)} }

// immediate is an operand that holds a plain number, which its operation reads from plus.
func immediate(n int) operand { return operand{plus: int32(n)} }

// An instruction is a code.Instruction laid out for this machine, with its inline cache. It is 128
// bytes, and what the fast path reads of most instructions is in the first 64.
type instruction struct {
	// cost is what the fast path takes from its fuel: see spent.
	cost uint64
	// op is how the fast path runs it, which changes as its cache fills. kind is what execute runs.
	op   fastOp
	kind code.Op
	// steps counts those that happen just before it.
	steps uint16
	// dst is the register for the result, in bytes.
	dst int32
	// a to f are the fast path's own copies of the operands, arranged as op needs them.
	// An Intrinsic keeps its Cases in e.
	a, b, c, d, e, f operand
	// frame is the size of this function's frame in bytes, and so where a callee's starts.
	frame int32
	// target is what it calls: the number of a native or a primitive, or the offset of a method's code.
	target int32
	// link is what a callee keeps in order to return here: see makeLink.
	link Value
	// key says for which class and epoch, or which shape, the cache holds. cached is what was found:
	// a method, a constant or the shape afterwards. slot is where an instance variable is.
	key, cached Value
	slot        uint16
	// The cached method has so many variables, of which the first are its positional parameters.
	variables uint16
	// routine is the one that it belongs to.
	routine Routine
	// name is the symbol of its method or variable.
	name Value
	// The operands as compiled are Machine.operands[first:][:count].
	first int32
	count uint16
	flags code.Flags
	// inlined says that op is an Intrinsic, and isClue that the call is one of the text's clues.
	inlined, isClue bool
	// route says how to reach the cached method.
	route      route
	positional uint8
	// noted holds the EventKinds of the steps to note or to trap, and notesReplacement.
	noted uint8
	// index is its place in its function's Code.
	index int32
}

const instructionSize = int(unsafe.Sizeof(instruction{}))

// The kinds of instruction that no compiler makes.
const (
	// underflow is the first instruction, to which the stack's bottom frame returns.
	underflow code.Op = 0xff - iota
	// Each of these ends one of the stubs.
	giveUp
	endFiber
	endEvaluation
)

// A Routine is the number of a function, as one machine runs it.
type Routine int32

// NoScope is the scope of a routine that is in no class body.
const NoScope Routine = -1

// A routine is what the machine knows of a Routine. Its code is linked when first called.
type routine struct {
	// entry is its first instruction in Machine.code, or 0 until it is linked.
	entry int32
	// Bit n of accepts says that n arguments can be put straight into its frame.
	accepts uint16
	// spreads is how many plain parameters share one array that is passed alone; or gathersAll.
	spreads int16
	// children is the first of its children's routines, which are numbered in a row, or 0 until it is linked.
	children Routine
	// scope is the routine of the class body around it, or NoScope.
	scope Routine
}

// gathersAll is for a function whose only parameter takes all the arguments.
const gathersAll = -1

// routineBytes is about what a small function takes once it is linked. A program can make only
// small ones without end, through AddRoutine: the size of its text bounds the rest.
const routineBytes = 1024

func (r *routine) unlink() { r.entry, r.accepts, r.spreads = 0, 0, 0 }

// inLibrary reports whether an instruction is the library's own, and not a call on the program's behalf.
func (m *Machine) inLibrary(in *instruction) bool {
	return m.sources[in.routine].Library && in.flags&code.ForProgram == 0
}

// nameIn gives the symbol that a name stands for in the library's code, or in a program's.
func (m *Machine) nameIn(library bool, name string) Value {
	if library && m.language.Hides(name) {
		return m.InternHidden(name)
	}
	return m.Intern(name)
}

func (m *Machine) source(in *instruction) *code.Instruction {
	return &m.sources[in.routine].Code[in.index]
}

func (m *Machine) childRoutine(in *instruction) Routine {
	return m.routines[in.routine].children + Routine(m.source(in).Index)
}

// entry gives the first instruction of a routine. It may move the code and the stack.
func (m *Machine) entry(id Routine) int {
	if m.routines[id].entry == 0 {
		m.link(id)
	}
	return int(m.routines[id].entry)
}

func (m *Machine) link(id Routine) {
	function := m.sources[id].Ready()
	if m.routines[id].children == 0 {
		scope := m.routines[id].scope
		if function.Kind == code.ClassKind {
			scope = id
		}
		m.routines[id].children = Routine(len(m.routines))
		for _, child := range function.Children {
			m.Calls().AddRoutine(child, scope)
		}
	}
	if needed := stackWords + 2*function.Registers + stackSlack; needed > len(m.stack) {
		m.stack = append(m.stack, make([]Value, needed-len(m.stack)+stackSlack)...)
	}
	entry := len(m.code)
	m.routines[id].entry = int32(entry)
	m.routines[id].accepts, m.routines[id].spreads = directArguments(function)
	literals := make([]operand, len(function.Literals))
	for i := range literals {
		literals[i] = constant(m.smallLiteral(&function.Literals[i], function.Library))
	}
	m.code = append(m.code, make([]instruction, len(function.Code))...)
	for index := range function.Code {
		m.linkInstruction(entry+index, id, index, literals)
		if m.specialize(&m.code[entry+index]); m.symbolic.guardsUnknowns {
			m.code[entry+index].guardAgainstUnknowns()
		}
	}
}

func (m *Machine) linkInstruction(pc int, id Routine, index int, literals []operand) {
	function := m.sources[id]
	source, in := &function.Code[index], &m.code[pc]
	dst := max(int(source.Dst), 0)
	in.kind, in.flags, in.routine, in.index, in.isClue = source.Op, source.Flags, id, int32(index), source.Clue > 0
	in.dst, in.frame, in.link = int32(dst*wordSize), int32(function.Registers*wordSize), makeLink(pc+1, dst, function.Registers)
	in.steps, in.cost = uint16(len(source.Steps)), uint64(len(source.Steps))*stepCost+1
	if m.options.Noted != nil {
		m.markSteps(in)
	}
	if source.Op == code.Primitive {
		in.target = m.library.primitiveNumber(source.Name)
	} else if source.Name != "" || source.Op == code.Send {
		in.name = m.nameIn(m.inLibrary(in) || source.Flags&code.Helper != 0, source.Name)
	}
	in.first, in.count = int32(len(m.operands)), uint16(len(source.Args))
	for _, arg := range source.Args {
		if arg < 0 {
			m.operands = append(m.operands, literals[^arg])
		} else {
			m.operands = append(m.operands, operand{offset: int32(arg) * wordSize})
		}
	}
	if clue := source.Clue - 1; in.isClue && clue < len(m.options.CluesOff) && m.options.CluesOff[clue] {
		m.operands[len(m.operands)-1] = constant(True)
	}
	in.arrange(m.operandsOf(in))
}

func (m *Machine) operandsOf(in *instruction) []operand { return m.operands[in.first:][:in.count] }

// arrange sets a to f, padding them with nil.
func (in *instruction) arrange(operands []operand) {
	for i, field := range [...]*operand{&in.a, &in.b, &in.c, &in.d, &in.e, &in.f} {
		*field = constant(Nil)
		if i < len(operands) {
			*field = operands[i]
		}
	}
}

// smallLiteral gives the value of a literal that can be an operand, and Undefined for any other.
func (m *Machine) smallLiteral(literal *code.Literal, library bool) Value {
	switch literal.Kind {
	case code.NilLiteral:
		return Nil
	case code.TrueLiteral:
		return True
	case code.FalseLiteral:
		return False
	case code.SmallLiteral:
		return Int(literal.Int)
	case code.SymbolLiteral:
		return m.nameIn(library, literal.Text)
	}
	return Undefined
}

// forgetCaches is for when objects have moved.
func (m *Machine) forgetCaches() {
	for i := range m.code {
		m.code[i].key = 0
	}
	clear(m.methods[:])
	m.serials.forgetFrom(0)
}
