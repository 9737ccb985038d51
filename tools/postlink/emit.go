package main

import (
	"bytes"
	"maps"
	"slices"
)

// A label is what an open block is for: the item that follows it, or one of these.
type label any

type (
	topOf struct{ *loop }
	// plain is a block that nothing outside it branches to.
	plain struct{}
)

// localAddress is a local that we add, for the function's own address. With that apart, and PC_B
// counting from 1 in every function, calls look alike everywhere and compress well.
const localAddress = 2

// longestChain is how many side entries are tested one by one, rather than by a table.
const longestChain = 3

type emitter struct {
	out    []byte
	labels []label
}

// emit gives the function's new body, and the old PC_B of each new one; nil if they have not changed.
func (f *function) emit() (body []byte, oldPCs []int) {
	start := &segment{code: []instruction{jump(opJump, f.segments[0])}, order: -1}
	segments := f.live(start)
	whole := nest(segments, start, nil)
	oldPCs = f.numberResumePoints(whole)
	unusedPC := len(f.table)
	if oldPCs != nil {
		unusedPC = len(oldPCs)
	}
	for _, s := range segments {
		for _, next := range s.successors() {
			if next.entry == 0 && admit(unusedPC, next, s) {
				next.entry = unusedPC
				unusedPC++
			} else {
				admit(next.entry, next, s)
			}
		}
	}

	e := &emitter{}
	e.declare(slices.Insert(f.locals, localAddress-1, typeI64))
	e.add(build(opGlobalGet, globalSP), build(opLocalSet, localSP))
	e.add(build(opI64Const, f.symbol.number<<pcBits), build(opLocalSet, localAddress))
	e.items(whole)
	e.add(build(opUnreachable), build(opEnd))
	return e.out, oldPCs
}

// numberResumePoints gives each return address the next value of PC_B, where the function's
// tables allow that, and lets it lead to its segment.
func (f *function) numberResumePoints(whole *loop) (oldPCs []int) {
	if f.symbol.canRenumber() {
		oldPCs = []int{0}
	}
	renumber := func(old int) int {
		if old == 0 || oldPCs == nil {
			return old
		}
		oldPCs = append(oldPCs, old)
		return len(oldPCs) - 1
	}
	recovery := f.symbol.recovery()
	walk(whole, func(s *segment) {
		pc := 0
		for i, in := range s.code {
			switch old := int(in.value); in.op {
			case opReturnAddress:
				if recovery != 0 && old == recovery+1 {
					pc = renumber(recovery)
					f.symbol.setRecovery(pc)
					admit(pc, f.at(recovery), nil)
				}
				pc = renumber(old)
				s.code[i].value = int64(pc)
			case opUnwindIf:
				// Growing the stack resumes at the start, which is where an unlisted PC_B leads anyway.
				if f.at(old) != f.segments[0] {
					admit(pc, f.at(old), nil)
				}
			}
		}
	})
	return oldPCs
}

func (e *emitter) declare(locals []byte) {
	var runs []byte
	count := 0
	for ; len(locals) > 0; count++ {
		rest := bytes.TrimLeft(locals, string(locals[:1]))
		runs, locals = append(appendUnsigned(runs, len(locals)-len(rest)), locals[0]), rest
	}
	e.out = append(appendUnsigned(e.out, count), runs...)
}

func (e *emitter) add(code ...instruction) {
	for _, in := range code {
		e.out = append(e.out, in.encoded...)
	}
}

func (e *emitter) open(op opcode, purpose label) {
	e.out, e.labels = append(e.out, byte(op), emptyBlockType), append(e.labels, purpose)
}

func (e *emitter) close() {
	e.out, e.labels = append(e.out, byte(opEnd)), e.labels[:len(e.labels)-1]
}

func (e *emitter) depthOf(wanted label) int {
	for i, open := range slices.Backward(e.labels) {
		if open == wanted {
			return len(e.labels) - 1 - i
		}
	}
	panic("a branch to a block that is not open")
}

func (e *emitter) branch(op opcode, to label) { e.add(build(op, int64(e.depthOf(to)))) }

func (e *emitter) table(labels []label) {
	e.out = appendUnsigned(append(e.out, byte(opBrTable)), len(labels)-1)
	for _, to := range labels {
		e.out = appendUnsigned(e.out, e.depthOf(to))
	}
}

// items writes the inside of a loop.
func (e *emitter) items(l *loop) {
	opens := blocksOf(l)
	for i, current := range l.items {
		if len(e.labels) > 0 && e.labels[len(e.labels)-1] == current {
			e.close()
		}
		for _, later := range slices.Backward(opens[i]) {
			e.open(opBlock, later)
		}
		if i == 0 {
			e.dispatch(l)
		}
		switch current := current.(type) {
		case *loop:
			e.open(opLoop, topOf{current})
			e.items(current)
			e.close()
		case *segment:
			e.segment(current, l.after(i))
		}
	}
}

// after gives the item that control falls into from item i, or nil at the end of the loop.
func (l *loop) after(i int) item {
	if i+1 < len(l.items) {
		return l.items[i+1]
	}
	return nil
}

// blocksOf says, for each item of l, which later items' blocks open just before it, innermost first.
// A block opens as late as it can: before the first branch to its item, and so that blocks nest.
func blocksOf(l *loop) [][]item {
	place, firstUse := map[item]int{}, map[item]int{}
	for i, current := range l.items {
		place[current] = i
	}
	use := func(target item, at int) {
		if known, ok := firstUse[target]; !ok || at < known {
			firstUse[target] = at
		}
	}
	for _, target := range l.sideEntries {
		use(l.itemFor(target), 0)
	}
	for i, current := range l.items {
		walk(current, func(s *segment) {
			code := s.code
			if s == current {
				code = fallingInto(s, l.after(i))
			}
			for _, in := range code {
				for _, next := range in.targets {
					if target := l.itemFor(next); target != nil && place[target] > i {
						use(target, i)
					}
				}
			}
		})
	}
	type span struct{ from, to int }
	var outermost []span
	opens := make([][]item, len(l.items))
	for to, current := range l.items {
		from, used := firstUse[current]
		if !used {
			continue
		}
		for len(outermost) > 0 && outermost[len(outermost)-1].to > from {
			from, outermost = min(from, outermost[len(outermost)-1].from), outermost[:len(outermost)-1]
		}
		outermost, opens[from] = append(outermost, span{from, to}), append(opens[from], current)
	}
	return opens
}

func walk(current item, visit func(*segment)) {
	if l, isLoop := current.(*loop); isLoop {
		for _, inner := range l.items {
			walk(inner, visit)
		}
	} else {
		visit(current.(*segment))
	}
}

// dispatch sends a PC_B that names a side entry on its way. Any other falls into the header.
func (e *emitter) dispatch(l *loop) {
	pcs := slices.Sorted(maps.Keys(l.sideEntries))
	if len(pcs) == 0 {
		return
	}
	e.add(build(opLocalGet, localPC))
	e.open(opIf, plain{})
	if len(pcs) <= longestChain {
		for _, pc := range pcs {
			e.add(build(opLocalGet, localPC), build(opI32Const, int64(pc)), build(opI32Eq))
			e.branch(opBrIf, l.itemFor(l.sideEntries[pc]))
		}
	} else {
		labels := slices.Repeat([]label{plain{}}, pcs[len(pcs)-1]-pcs[0]+2)
		for _, pc := range pcs {
			labels[pc-pcs[0]] = l.itemFor(l.sideEntries[pc])
		}
		e.add(build(opLocalGet, localPC), build(opI32Const, int64(pcs[0])), build(opI32Sub))
		e.table(labels)
	}
	e.close()
}

// route says which label leads from one segment to another, and what must first be done to PC_B.
func route(from, to *segment) (via label, setPC []instruction) {
	shared := from.loop
	for shared.itemFor(to) == nil {
		shared = shared.parent
	}
	entered, isLoop := shared.itemFor(to).(*loop)
	via = shared.itemFor(to)
	if to == shared.header {
		via, entered, isLoop = topOf{shared}, shared, true
	}
	if !isLoop || len(entered.sideEntries) == 0 {
		return via, nil
	}
	pc := to.entry
	if to == entered.header {
		pc = 0
	}
	return via, []instruction{build(opI32Const, int64(pc)), build(opLocalSet, localPC)}
}

// fallingInto gives a segment's code without the last jump, if that would only go to the next item.
func fallingInto(s *segment, next item) []instruction {
	code, last := s.code, len(s.code)-1
	if endsWith(code, opJumpIf, opJump) {
		if via, _ := route(s, code[last-1].targets[0]); via == next {
			code = append(negated(code[:last-1]), jump(opJumpIf, code[last].targets...), jump(opJump, code[last-1].targets...))
			last = len(code) - 1
		}
	}
	if endsWith(code, opJump) {
		if via, setPC := route(s, code[last].targets[0]); via == next {
			return slices.Concat(code[:last], setPC)
		}
	}
	return code
}

// negated gives code that leaves the opposite condition.
func negated(code []instruction) []instruction {
	if endsWith(code, opI32Eqz) {
		return slices.Clone(code[:len(code)-1])
	}
	return shorten(append(slices.Clone(code), build(opI32Eqz)))
}

func (e *emitter) segment(s *segment, next item) {
	for _, in := range fallingInto(s, next) {
		switch {
		case in.op.opens():
			e.add(in)
			e.labels = append(e.labels, plain{})
		case in.op == opEnd:
			e.close()
		case in.op == opUnwindIf:
			e.open(opIf, plain{})
			e.add(build(opI32Const, 1), build(opReturn))
			e.close()
		case in.op == opReturnAddress:
			e.add(build(opLocalGet, localAddress), build(opI64Const, in.value), build(opI64Add))
		case in.op >= opLocalGet && in.op <= opLocalTee && in.value >= localAddress:
			e.add(build(in.op, in.value+1))
		case in.op == opJump, in.op == opJumpIf:
			// PC_B is read only at the top of a loop, and set on every way there, so it may be set in vain.
			via, setPC := route(s, in.targets[0])
			e.add(setPC...)
			e.branch(map[opcode]opcode{opJump: opBr, opJumpIf: opBrIf}[in.op], via)
		case in.op == opJumpTable:
			var labels []label
			for _, pad := range in.targets {
				via, _ := route(s, pad)
				labels = append(labels, via)
			}
			e.table(labels)
		default:
			e.add(in)
		}
	}
}
