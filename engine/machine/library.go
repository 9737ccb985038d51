package machine

import (
	_ "embed" // for the prelude
	"errors"
	"slices"
	"strings"
	"sync"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/minifmt"
	"ambler/engine/trait"
)

// A Native is a method written in Go. It must not keep args, nor any Value, after it returns.
// It cannot call Ruby and wait, but it can Decline, or end by handing over to another method.
type Native func(m *Machine, self Value, args []Value) Value

// A Builtin is a native with its name and the least and most arguments that it takes (-1: any).
// The name is "Array#push", "Math.sqrt" for a method of the module itself, or "Kernel.#puts"
// for one that is both that and private to instances.
type Builtin struct {
	Name     string
	Min, Max int
	Traits   trait.Set
	Run      Native
}

// A Source is a file of the prelude.
type Source struct {
	Name, Text string
}

// Core is what a Library adds to the machine's own classes and methods. Where the prelude
// defines a method that has a native, the native goes first and may Decline in its favour.
type Core struct {
	Natives []Builtin
	Prelude []Source
	// Roles gives, by name, those of the methods that the prelude defines for integers, booleans, arrays and ranges.
	Roles map[string]trait.Set
	// Intrinsics are by the name of a method. They must be what it does in every built-in class.
	Intrinsics map[string]Intrinsic
	// Describe is a short inspect that runs no Ruby, for error messages.
	Describe func(m *Machine, v Value) string
	Lacks    Lacks
	// IsEmptyHash lets a call drop the keywords of **{}.
	IsEmptyHash func(m *Machine, hash Value) bool
}

// tables are what the words of a heap refer to on Go's side. They only grow.
type tables struct {
	symbols    symbolTable
	shapes     []shape
	shapeEdges map[shapeEdge]int
	sources    []*code.Function
	routines   []routine
	epochs     uint64
	// tableBytes is about what a run has added to them: see growTables.
	tableBytes int
	// cachedAncestors counts those put in Machine.ancestry since it was last cleared.
	cachedAncestors int
}

// A Library is the heap as the prelude leaves it. Any number of machines may start from it at once.
type Library struct {
	heap        []Value
	image       tables
	ancestry    []lineage
	natives     []Builtin
	roles       map[string]trait.Set
	intrinsics  map[string]Intrinsic
	describe    func(m *Machine, v Value) string
	isEmptyHash func(m *Machine, hash Value) bool
	lacks       Lacks
	// pristine is for reading the heap as it was before any program changed it.
	pristine *Machine
	// waiting holds the natives of classes that the prelude has yet to open.
	waiting map[string][]int
	arena   arena
	spare   sync.Pool
}

//go:embed prelude.rb
var prelude string

// NewLibrary runs the prelude.
func NewLibrary(core Core) (*Library, error) {
	l := &Library{roles: core.Roles, intrinsics: core.Intrinsics, describe: core.Describe, isEmptyHash: core.IsEmptyHash, lacks: core.Lacks, waiting: map[string][]int{}}
	l.natives = slices.Concat(controlNatives(), objectNatives(), moduleNatives(), missingNatives(), core.Natives)
	for id, native := range l.natives {
		owner := native.Name[:strings.IndexAny(native.Name, ".#")]
		l.waiting[owner] = append(l.waiting[owner], id)
	}
	l.image = tables{shapes: []shape{{}}}
	m := l.newMachine()
	m.symbols = wellKnownSymbols.child()
	m.bootstrap()
	for _, source := range append([]Source{{"prelude.rb", prelude}}, core.Prelude...) {
		if err := m.runPrelude(source); err != nil {
			return nil, err
		}
	}
	for owner := range l.waiting {
		return nil, errors.New("the prelude never opens " + owner)
	}
	m.collect()
	for class := range ClassUnknown + 1 {
		m.ancestors(class)
		m.ancestors(m.ClassOf(m.Module(class)))
	}
	l.ancestry = m.ancestry
	l.heap, l.image = slices.Clone(m.heap[:m.top]), m.tables
	l.pristine = &Machine{heap: l.heap}
	for i := range l.image.routines {
		l.image.routines[i].unlink()
	}
	return l, nil
}

func (m *Machine) runPrelude(source Source) error {
	failure := func(span code.Span, cause string) error {
		return errors.New(minifmt.Sprintf("%s:%d: %s", source.Name, code.NewPositions(source.Text).Line(span.Start), cause))
	}
	file, err := syntax.Skim(source.Text)
	if err != nil {
		return failure(err.Span, err.Error())
	}
	m.main = m.addRoutine(compile.Library(file), noScope)
	m.begin()
	m.Advance(m.counts.Steps+1, MaxInt)
	if m.status == Failed {
		var outermost Frame
		for frame := range m.Frames {
			if frame.Function.Kind <= code.ClassKind {
				outermost = frame
				break
			}
		}
		fault := m.Fault()
		return failure(outermost.Span(), fault.Message)
	}
	return nil
}

func (l *Library) newMachine() *Machine {
	m := &Machine{library: l, tables: l.image}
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
	m.Watch(0, 0)
	m.stubLink = makeLink(m.entry(thenSelfRoutine)+1, int(code.FirstParam), stubRegisters)
	// A choice point with no values lies under the rest. Because of it, the trail lists every
	// word of the library that the program has changed.
	m.choices, m.oldTop = append(m.choices, choicePoint{top: m.top}), m.top
	m.main = m.addRoutine(program.Main, noScope)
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
