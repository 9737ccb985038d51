package machine

import (
	"slices"
	"sync"

	"ambler/engine/code"
)

// tables are what the words of a heap refer to by number on Go's side. They only grow, so a number
// that undo brings back still means what it did.
type tables struct {
	symbols symbolTable
	// shapeEdges leads from a shape and a new name to the next shape.
	shapes     []shape
	shapeEdges map[shapeEdge]int
	// sources and routines are both by Routine.
	sources  []*code.Function
	routines []routine
	// epochs counts those that there have been: see Classes.
	epochs uint64
	// tableBytes is about what a run has added to them: see growTables.
	tableBytes int
	// cachedAncestors counts those put in Machine.ancestry since it was last cleared.
	cachedAncestors int
}

// A Library is the heap as a language's Setup leaves it. Any number of machines may start from it at once.
type Library struct {
	language Language
	// primitives are the language's, numbered.
	primitives       []Primitive
	primitiveNumbers map[string]int32
	// Each run starts with a copy of these three.
	heap     []Value
	image    tables
	ancestry []lineage
	// pristine is for reading the heap as it was before any program changed it.
	pristine *Machine
	// arena holds the large runs, and spare the memory of small ones that have been released.
	arena arena
	spare sync.Pool
}

// NewLibrary runs a language's Setup.
func NewLibrary(language Language) (*Library, error) {
	language.fillIn()
	l := &Library{language: language, image: tables{shapes: []shape{{}}}}
	l.primitiveNumbers = make(map[string]int32, len(language.Primitives))
	for name, primitive := range language.Primitives {
		l.primitiveNumbers[name] = int32(len(l.primitives))
		l.primitives = append(l.primitives, primitive)
	}
	m := l.newMachine()
	m.symbols = wellKnownSymbols.child()
	m.bootstrap()
	if err := language.Setup(m); err != nil {
		return nil, err
	}
	m.compact()
	for class := range ClassUnknown + 1 {
		m.Classes().Ancestors(class)
		m.Classes().Ancestors(m.ClassOf(m.Module(class)))
	}
	l.ancestry = m.ancestry
	l.heap, l.image = slices.Clone(m.heap[:m.top]), m.tables
	l.pristine = &Machine{heap: l.heap}
	for i := range l.image.routines {
		l.image.routines[i].unlink()
	}
	return l, nil
}

func (l *Library) primitiveNumber(name string) int32 {
	number, known := l.primitiveNumbers[name]
	if !known {
		panic("no primitive " + name)
	}
	return number
}

// bootstrap lays out the start of the heap and makes the machine's own classes.
func (m *Machine) bootstrap() {
	m.top = copy(m.heap, []Value{
		makeHeader(KindConstant, ClassFalse, 0), makeHeader(KindConstant, ClassNil, 0),
		makeHeader(KindConstant, ClassTrue, 0), makeHeader(KindConstant, ClassNil, 0),
	})
	for tag := Value(1); tag <= tagMask; tag++ {
		switch {
		case tag.IsInt():
			m.allocate(KindInt, ClassInteger, 0)
		case tag.IsSymbol():
			m.allocate(KindSymbol, ClassSymbol, 0)
		default:
			m.allocate(KindUnknown, ClassUnknown, 0)
		}
	}
	m.NewStore(1, Int(0)) // noIvars
	m.NewStore(rootCount) // roots
	m.SetSlots(roots, rootClasses, []Value{
		m.NewArray(), m.New(KindObject, ClassObject, 0), m.New(KindObject, ClassObject, 0), Int(1), Nil, Nil,
	})
	for _, function := range stubs(m.language.Names.Constructor) {
		m.Calls().AddRoutine(function, NoScope)
	}
	for _, layout := range [...]Kind{
		ClassObject: KindObject, ClassClass: KindModule, ClassNil: KindConstant, ClassTrue: KindConstant, ClassFalse: KindConstant,
		ClassInteger: KindInt, ClassFloat: KindFloat, ClassSymbol: KindSymbol, ClassString: KindString, ClassArray: KindArray,
		ClassHash: KindHash, ClassRange: KindRange, ClassProc: KindProc, ClassContinuation: KindContinuation, ClassUnknown: KindUnknown,
	} {
		m.Classes().Add(layout)
	}
}

func (l *Library) newMachine() *Machine {
	m := &Machine{library: l, language: &l.language, tables: l.image}
	if l.language.NewState != nil {
		m.languageState = l.language.NewState()
	}
	if old, ok := l.spare.Get().(*Machine); ok {
		m.heap, m.stack, m.code, m.operands = old.heap, old.stack, old.code[:0], old.operands[:0]
		m.trail, m.choices, m.collector = old.trail[:0], old.choices[:0], old.collector
		m.args, m.methods, m.ancestry = old.args, old.methods, old.ancestry[:0]
		clear(m.methods[:])
		m.sources, m.routines = append(old.sources[:0], m.sources...), append(old.routines[:0], m.routines...)
	} else {
		m.stack = make([]Value, stackWords+stackSlack)
		m.args, m.methods = make([]Value, 0, code.MaxOperands), new([methodCacheSize]cachedMethod)
		m.sources, m.routines = slices.Clone(m.sources), slices.Clone(m.routines)
	}
	m.symbols, m.shapes, m.shapeEdges = l.image.symbols.child(), slices.Clip(m.shapes), map[shapeEdge]int{}
	m.tableBytes = 0
	m.ancestry, m.longShapes = append(m.ancestry, l.ancestry...), map[shapeEdge]int{}
	m.code = append(m.code, instruction{op: opUnderflow, kind: underflow, cost: 1})
	m.threshold, m.trailLimit = len(l.heap)+nurseryWords, nurseryWords
	m.makeRoom(m.threshold, 0, 0)
	m.top = copy(m.heap, l.heap)
	m.base = max(m.top, roots.word())
	return m
}

// Start makes a machine that is about to run a program.
func (l *Library) Start(program *code.Program, options Options) *Machine {
	m := l.newMachine()
	m.program, m.options, m.noting = program, options, options.Noted != nil
	m.Observer().Watch(0, 0)
	m.stubLink = makeLink(m.entry(thenSelfRoutine)+1, int(code.FirstParam), stubRegisters)
	// A choice point with no values lies under the rest. Because of it, the trail lists every
	// word of the library that the program has changed.
	m.choices, m.oldTop = append(m.choices, choicePoint{top: m.top}), m.top
	m.main = m.Calls().AddRoutine(program.Main, NoScope)
	m.begin()
	return m
}

// Restart undoes the whole run but for its output and counts, and begins again. The first
// choices then take only the positions in script, and do not count as values tried.
func (m *Machine) Restart(script []int) {
	m.undoTo(0)
	m.choices, m.top, m.oldTop, m.script = m.choices[:1], m.base, m.base, script
	m.begin()
}

func (m *Machine) begin() {
	m.status, m.pending, m.event, m.fault, m.failing, m.exited = Running, pending{}, lastStep{}, fault{}, false, false
	m.enterAlone(m.main, m.Main())
}
