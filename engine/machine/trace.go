package machine

import (
	"slices"
	"sort"

	"ambler/engine/code"
	"ambler/engine/minisort"
	"ambler/engine/trait"
)

// A step is traced by running it without the fast path or the collector, and with every write
// trailed. The trail then says what the heap was, so other runs need no hook and pay nothing.

// traceWork is how much of one step is traced.
const traceWork = 1 << 19

// An Operation is an instruction that has just run. It is valid during the call that reports it.
type Operation struct {
	*code.Instruction
	// Frame is the one that is running now: the instruction's own, or one that it has called.
	Frame    Frame
	Operands []Value
	// Old is what a SetEnv or a SetGlobal has overwritten, or Undefined.
	Old Value
	// InLibrary says that the instruction is the library's own, and not run on the program's behalf.
	InLibrary bool
	// Traits are those of a native that it called, and ReadsField says that it called a field's reader.
	// They are only for Tracer.Ran.
	Traits     trait.Set
	ReadsField bool
}

// A Tracer hears of the instructions of a step.
type Tracer struct {
	// Wrote is told of each that has written to an object older than the step.
	Wrote func(*Operation)
	// Ran, if set, is told of each that may have read a part of an object.
	Ran func(*Operation)

	machine   *Machine
	operation Operation
	// top and trail are the sizes of the heap and the trail when the step began.
	top, trail int
	// earlier holds, in order of place, each word that the step wrote, as it was before.
	earlier []undo
	// variables holds the entries of the trail that are for variables.
	variables []undo
	// Complete says that the whole step was traced.
	Complete bool
}

// Trace is Advance to the next step, from rest, for a bounded amount of work, which it gives.
// It calls look after the step, if that may have written anything. A run that IsLarge must use Preview,
// as the longer trail could take it past its limit.
func (m Observer) Trace(t *Tracer, look func()) (rested bool, work int) {
	if m.pending.action == goBack || m.pending.action == seekNext || m.status != Running {
		rested, left := m.Advance(m.counts.Steps+1, traceWork)
		return rested, traceWork - left
	}
	if m.work = 0; m.top > m.threshold || len(m.trail) > m.trailLimit {
		if m.guarded((*Machine).collect); m.status != Running {
			return true, 0
		}
	}
	work = -m.work
	m.traceStep(t)
	if work += traceWork - m.work; len(t.earlier) > 0 {
		look()
	}
	m.symbolic.pins--
	newest := &m.choices[len(m.choices)-1]
	from := max(t.trail, newest.trail)
	needed := slices.DeleteFunc(m.trail[from:], func(entry undo) bool { return entry.place>>1 >= newest.top })
	m.trail, m.oldTop, m.work = m.trail[:from+len(needed)], newest.top, 0
	return m.resting, work
}

// Preview shows what the run is about to do before its next step, and then undoes that. It calls diff
// as Trace calls look. While look runs, objects are as they will be, but frames and variables are as
// they are. Going back to a choice is not shown.
func (m Observer) Preview(t *Tracer, diff, look func()) {
	if t.earlier, t.Complete = t.earlier[:0], true; m.pending.action == goBack || m.pending.action == seekNext || m.status != Running {
		look()
		return
	}
	control, stack, choices, fiber := m.control, m.copyStack(), len(m.choices), m.currentFiber()
	options, resting, work := m.options, m.resting, m.work
	watch, deepest, noting := m.watch, m.deepest, m.noting
	m.options.DiscardOutput, m.noting = true, false
	m.Watch(0, deepest)
	m.traceStep(t)
	diff()
	if !t.Complete {
		m.undoTo(t.trail)
	}
	for _, variable := range slices.Backward(t.variables) {
		m.setWord(variable.place>>1, variable.old)
	}
	m.SetSlot(roots, rootFiber, fiber)
	top := m.top
	m.control, m.choices = control, m.choices[:choices]
	m.top, m.oldTop = top, top
	copy(m.stack, stack)
	m.options, m.resting, m.work, m.noting = options, resting, work, noting
	m.Watch(watch, deepest)
	look()
	m.symbolic.pins--
	m.undoTo(t.trail)
	m.control = control
	m.keepLimitsInside()
	m.serials.forgetFrom(m.top)
}

// traceStep leaves the collector pinned.
func (m *Machine) traceStep(t *Tracer) {
	t.machine, t.top, t.trail, t.variables = m, m.top, len(m.trail), t.variables[:0]
	m.until, m.work, m.resting, m.oldTop = m.counts.Steps+1, traceWork, false, m.top
	m.symbolic.pins++
	for !m.resting && m.work > 0 {
		m.guarded(t.run)
	}
	t.Complete = m.resting && m.status != Failed
	t.earlier = append(t.earlier[:0], m.trail[t.trail:min(len(m.trail), t.trail+mostTracedWords+1)]...)
	if len(t.earlier) > 1 {
		minisort.Stable(t.earlier, func(a, b undo) int { return a.place>>1 - b.place>>1 })
		t.earlier = slices.CompactFunc(t.earlier, func(a, b undo) bool { return a.place>>1 == b.place>>1 })
	}
}

// mostTracedWords is how many writes of one step are told apart.
const mostTracedWords = 1 << 14

// IsDetailed reports whether the step wrote few enough words for Before, Rewritten and KeptBytes.
func (t *Tracer) IsDetailed() bool {
	return t.Complete && len(t.machine.trail)-t.trail <= mostTracedWords
}

func (t *Tracer) run(m *Machine) {
	for op := &t.operation; !m.resting && m.work > 0; {
		if len(m.trail) > m.trailLimit {
			m.collect() // which, being pinned, only makes room
		}
		pc, trail := m.pc, len(m.trail)
		in := &m.code[pc]
		switch kind := in.kind; {
		case m.pending.action != nothing:
			m.runOne()
		case kind == code.Send, kind == code.Super, kind == code.SetIvar, kind == code.SetGlobal, kind == code.SetEnv,
			t.Ran != nil && (kind == code.GetIvar || kind == code.Element):
			op.Operands = append(op.Operands[:0], m.gather(in)...)
			mayRead := t.Ran != nil && t.classify(in)
			if kind == code.SetGlobal {
				op.Old = m.Global(in.name)
			}
			m.runOne()
			wrote := len(m.trail) > trail
			if wrote && kind == code.SetEnv {
				t.variables, op.Old = append(t.variables, m.trail[trail]), m.trail[trail].old
			}
			if hasRun := m.stepsTaken == 0 && m.pc != 0 && m.status == Running; hasRun && (wrote || mayRead) {
				t.report(pc, wrote)
			}
		default:
			m.runOne()
		}
		if m.resting && m.noting {
			m.note()
		}
	}
}

// classify finds what an instruction is about to call, and reports whether that only reads.
func (t *Tracer) classify(in *instruction) bool {
	m, op := t.machine, &t.operation
	if op.Traits, op.ReadsField = trait.Unknown, in.kind == code.GetIvar; in.kind != code.Send {
		return in.kind == code.GetIvar || in.kind == code.Element
	}
	if method := m.Classes().Find(m.ClassOf(op.Operands[0]), in.name); method != Undefined {
		if op.ReadsField = m.kindOfMethod(method) == ReaderMethod; m.kindOfMethod(method) == NativeMethod {
			op.Traits = m.language.Natives[m.Slot(method, methodBody).Int()].Traits
		}
	}
	return op.ReadsField || op.Traits.IsDeclared() && !op.Traits.Has(trait.Changes)
}

func (t *Tracer) report(pc int, wrote bool) {
	m, op := t.machine, &t.operation
	in := &m.code[pc]
	op.Instruction, op.InLibrary, op.Frame = m.source(in), m.inLibrary(in), Frame{Saved: Nil, machine: m}
	if m.pc != pc+1 {
		pc = m.pc
	}
	if op.Frame.moveToStack(m.fp, pc); wrote {
		t.Wrote(op)
	} else {
		t.Ran(op)
	}
}

// IsOld reports whether a value is an object that was there before the step.
func (t *Tracer) IsOld(v Value) bool { return v.IsObject() && v.word() < t.top }

// Before calls look while the heap is as it was before the step.
func (t *Tracer) Before(look func()) {
	swap := func() {
		for i := range t.earlier {
			word := &t.machine.heap[t.earlier[i].place>>1]
			*word, t.earlier[i].old = t.earlier[i].old, *word
		}
	}
	swap()
	look()
	swap()
}

// written gives the entries for so many words from one.
func (t *Tracer) written(first, count int) []undo {
	from := func(word int) int {
		return sort.Search(len(t.earlier), func(i int) bool { return t.earlier[i].place>>1 >= word })
	}
	return t.earlier[from(first):from(first+count)]
}

func (t *Tracer) was(object Value, slot int) Value {
	if entries := t.written(object.slotWord(slot), 1); len(entries) > 0 {
		return entries[0].old
	}
	return t.machine.Slot(object, slot)
}

// Rewritten says how an old array has changed, unless its elements have moved to another store: how
// many were dropped from its front (or added, if negative), and at which present indexes it was written.
func (t *Tracer) Rewritten(array Value) (dropped int, indexes []int, inPlace bool) {
	m := t.machine
	if t.was(array, arrayStore) != m.Slot(array, arrayStore) {
		return 0, nil, false
	}
	first := m.window(array).slotWord(0)
	for _, entry := range t.written(first, m.Len(array)) {
		indexes = append(indexes, entry.place>>1-first)
	}
	return m.Slot(array, arrayStart).Int() - t.was(array, arrayStart).Int(), indexes, true
}

// KeptBytes gives a length up to which an old string is sure to be as it was.
func (t *Tracer) KeptBytes(s Value) int {
	m := t.machine
	content := m.Slot(s, stringBytes)
	if t.was(s, stringBytes) != content {
		return 0
	}
	kept := min(t.was(s, stringLength).Int(), len(m.Text(s)))
	if entries := t.written(content.slotWord(0), wordsFor(kept)); len(entries) > 0 {
		return (entries[0].place>>1 - content.slotWord(0)) * wordSize
	}
	return kept
}

// Assigned gives the variable that a SetEnv has written, with the function that declares it.
func (op *Operation) Assigned() (variable code.Variable, owner *code.Function) {
	owner = op.Frame.Function
	for hops := op.Hops; hops > 0 || !owner.HasEnv; owner = owner.Parent {
		if owner.HasEnv {
			hops--
		}
	}
	if at := slices.IndexFunc(owner.Variables, func(v code.Variable) bool { return v.Shared && v.Index == op.Index }); at >= 0 {
		variable = owner.Variables[at]
	}
	return variable, owner
}
