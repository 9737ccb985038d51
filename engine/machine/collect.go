package machine

import (
	"math/bits"
	"unsafe"

	"ambler/engine/code"
)

// A collector marks what is alive and slides it down. Objects keep their order, so "newer than
// a choice point" stays a comparison, and failing back can still drop them all at once.
type collector struct {
	// marks has a bit for each word of every live object; before counts those ahead of each 64.
	marks  []uint64
	before []int32
	seen   []uint64
	// grey holds the slots of marked objects that have yet to be looked at.
	grey []stretch
}

type stretch struct{ from, to int32 }

func has(set []uint64, word int) bool { return set[word>>6]>>(word&63)&1 != 0 }

func add(set []uint64, word int) { set[word>>6] |= 1 << (word & 63) }

func addRange(set []uint64, first, count int) {
	for count > 0 {
		run := min(count, 64-first&63)
		set[first>>6] |= ^uint64(0) >> (64 - run) << (first & 63)
		first, count = first+run, count-run
	}
}

func (c *collector) forward(word int) int {
	return int(c.before[word>>6]) + bits.OnesCount64(c.marks[word>>6]&(1<<(word&63)-1))
}

func (m *Machine) collect() {
	if m.status != Running || m.symbolic.pins > 0 {
		if m.leased && len(m.trail)+trailSlack > cap(m.trail) {
			m.makeRoom(m.top, 0, 0)
		}
		return
	}
	m.compact()
	m.planCollection()
}

func (m *Machine) compact() {
	c, words := &m.collector, m.top>>6+1
	most := len(m.heap)>>6 + 1
	if m.leased {
		most = arenaWords>>6 + 1
	}
	if cap(c.marks) < most {
		c.marks, c.seen, c.before = make([]uint64, most), make([]uint64, most), make([]int32, most)
	}
	c.marks, c.seen = c.marks[:words], c.seen[:words]
	clear(c.marks)
	clear(c.seen)
	addRange(c.marks, 0, m.base)
	m.tidyTrail(func(int) bool { return true })
	m.markFrom([]Value{roots})
	m.eachRoot(m.markFrom)
	m.tidyTrail(func(word int) bool { return has(c.marks, word) })
	if m.noting {
		m.leaveGaps()
	}
	c.before = c.before[:0]
	live := 0
	for _, marks := range c.marks {
		c.before = append(c.before, int32(live))
		live += bits.OnesCount64(marks)
	}
	m.eachRoot(m.relocate)
	m.slide()
	m.top = live
	m.forgetCaches()
}

// planCollection enforces the memory limit, and sets how much may happen before the next collection.
func (m *Machine) planCollection() {
	used := capacity{m.top - m.base, len(m.trail), len(m.choices)}.words()
	m.Reserve(used+m.tableBytes/wordSize, wordSize)
	m.work -= used
	room := max(nurseryWords, used, len(m.code))
	if !m.noting { // nobody is copying the garbage into checkpoints
		room = max(room, min(2*used+4*nurseryWords, limitWords/8))
	}
	m.threshold = m.top + min(room, mostGarbage, limitWords+garbageWords-used)
	m.trailLimit = len(m.trail) + min(max(nurseryWords, used/4), trailRoom)
	if least := (capacity{m.threshold, len(m.trail), len(m.choices)}); !m.fit(least, true) {
		least.heap, m.threshold = m.top+nurseryWords, m.top+nurseryWords
		m.mustFit(least, true)
	}
}

// tidyTrail keeps, for each choice point, only the first entry of each word that is wanted.
func (m *Machine) tidyTrail(wanted func(word int) bool) {
	kept, seen := 0, m.collector.seen
	for i := range m.choices {
		start, end, first := m.choices[i].trail, len(m.trail), kept
		if i+1 < len(m.choices) {
			end = m.choices[i+1].trail
		}
		m.choices[i].trail = kept
		for _, entry := range m.trail[start:end] {
			if word := entry.place >> 1; word < m.choices[i].top && !has(seen, word) && wanted(word) {
				add(seen, word)
				m.trail[kept] = entry
				kept++
			}
		}
		for _, entry := range m.trail[first:kept] {
			seen[entry.place>>7] = 0
		}
	}
	m.trail = m.trail[:kept]
}

// markFrom marks all that some values lead to. It goes depth first, and takes a long object a piece
// at a time, so that the stack stays short however wide the data is.
func (m *Machine) markFrom(values []Value) {
	const piece = 256
	c := &m.collector
	for m.mark(values); len(c.grey) > 0; {
		last := &c.grey[len(c.grey)-1]
		from, to := int(last.from), int(last.to)
		if to-from > piece {
			from = to - piece
			last.to = int32(from)
		} else {
			c.grey = c.grey[:len(c.grey)-1]
		}
		m.mark(m.heap[from:to])
	}
}

func (m *Machine) mark(values []Value) {
	c := &m.collector
	for _, v := range values {
		if v&tagMask != 0 || has(c.marks, v.word()) {
			continue
		}
		header, first := m.heap[v.word()], v.word()+1
		addRange(c.marks, v.word(), 1+header.headerSlots())
		if header.headerKind() == kindFrame {
			m.references(v)
		}
		if header.headerKind() > KindBytes {
			c.grey = append(c.grey, stretch{int32(first), int32(first + header.headerSlots())})
		}
	}
}

func (m *Machine) relocate(values []Value) {
	for i, v := range values {
		if v&tagMask == 0 {
			values[i] = objectAt(m.collector.forward(v.word()))
		}
	}
}

// references gives an object's slots, having cleared any rubbish out of them.
func (m *Machine) references(object Value) []Value {
	if m.heap[object.word()].headerKind() == kindFrame {
		pc, _, _ := splitLink(m.Slot(object, frameResume))
		in := &m.code[pc-1]
		clearDead(m.sources[in.routine], int(in.index), m.Slots(object)[frameRegisters:])
	}
	return m.Slots(object)
}

func clearDead(function *code.Function, index int, registers []Value) {
	for register := function.Named; register < function.Registers; register++ {
		if !function.IsLive(index, code.Operand(register)) {
			registers[register-int(code.Self)] = Nil
		}
	}
}

// eachRoot visits, once each, the values that lead into the program's part of the heap.
func (m *Machine) eachRoot(visit func([]Value)) {
	one := func(v *Value) { visit(unsafe.Slice(v, 1)) }
	for _, root := range []*Value{&m.below, &m.event.value, &m.pending.subject, &m.pending.value} {
		one(root)
	}
	m.eachStackRoot(visit)
	for i := range m.choices {
		one(&m.choices[i].frame)
		one(&m.choices[i].values)
	}
	seen := m.collector.seen
	for i := range m.trail {
		if entry := &m.trail[i]; entry.place&rawPlace == 0 {
			one(&entry.old)
			if word := entry.place >> 1; word < m.base && !has(seen, word) {
				add(seen, word)
				one(&m.heap[word])
			}
		}
	}
	clear(seen[:m.base>>6+1])
}

func (m *Machine) eachStackRoot(visit func([]Value)) {
	pc := m.pc
	if m.pending.action != nothing {
		pc--
	}
	if pc == 0 { // about to underflow, with the result in place of self
		visit(m.stack[code.Self:][:1])
		return
	}
	for fp := m.fp; ; {
		in := &m.code[pc]
		registers := m.stack[fp+int(code.Self) : fp+int(in.frame)/wordSize]
		clearDead(m.sources[in.routine], int(in.index), registers)
		visit(registers)
		if fp == 0 {
			return
		}
		resume, _, size := splitLink(m.stack[fp])
		pc, fp = resume-1, fp-size
	}
}

// slide moves the live objects down, and all that says where they are.
func (m *Machine) slide() {
	c := &m.collector
	for word, to := m.base, m.base; word < m.top; {
		rest := c.marks[word>>6] >> (word & 63)
		if rest == 0 {
			word = (word>>6 + 1) << 6
			continue
		}
		word += bits.TrailingZeros64(rest)
		header := m.heap[word]
		object := m.heap[word : word+1+header.headerSlots()]
		if header.headerKind() > KindBytes {
			m.relocate(object[1:])
		}
		switch {
		case to == word:
		case len(object) <= few:
			copyFew(m.heap[to:], object)
		default:
			copy(m.heap[to:], object)
		}
		word, to = word+len(object), to+len(object)
	}
	for i := range m.trail {
		place := &m.trail[i].place
		*place = c.forward(*place>>1)<<1 | *place&rawPlace
	}
	for i := range m.choices {
		m.choices[i].top = c.forward(m.choices[i].top)
	}
	m.oldTop = c.forward(m.oldTop)
}
