package machine

import (
	"math/bits"
	"sort"
)

// Objects stay in the order in which they were made, so an object's serial number is the count of
// those before it. Nothing is stored when it is made. Where the collector of an observed run takes
// some away, it leaves a gap: a stand-in that holds their count. Being in the heap, gaps are copied
// and rewound with it.
const (
	gapHeader = Value(KindUnknown) | 1<<slotsShift
	gapWords  = 2
	// landmarkWords is about how far a count has to walk.
	landmarkWords = 128
)

// A landmark is where an object starts, and how many were counted before it.
type landmark struct{ word, before int }

// serials is an index of the heap, made as far as it has been asked about.
type serials struct {
	landmarks []landmark
	step      int64
}

// numberedKinds has a bit for each kind that takes a serial number. Only data does, since what else is
// allocated depends on whether the fast path ran.
const numberedKinds = 1<<KindObject | 1<<KindArray | 1<<KindString | 1<<KindHash

// pass goes on to the next object.
func (l landmark) pass(heap []Value) landmark {
	header := heap[l.word]
	if header == gapHeader {
		l.before += heap[l.word+1].Int()
	}
	return landmark{l.word + 1 + header.headerSlots(), l.before + int(uint64(numberedKinds)>>(header&63)&1)}
}

// Serial identifies a list, a table, a string or a plain object in a run that keeps notes. It is
// the same by every route to a step, and grows in the order of creation. Failing back frees the
// numbers of the objects that it drops. The library's objects have negative ones, and none is 0.
func (m Observer) Serial(object Value) int {
	if object.word() < m.base {
		return -object.word()
	}
	return m.countBefore(object.word()) + 1
}

// LastSerial gives that of the newest object, alive or not.
func (m Observer) LastSerial() int { return m.countBefore(m.top) }

func (m *Machine) countBefore(end int) int {
	index := &m.serials
	if mayHaveRewound := m.counts.Choices+m.counts.Failures > 0 || m.script != nil; mayHaveRewound && index.step != m.counts.Steps {
		index.forgetFrom(0)
	}
	if index.step = m.counts.Steps; len(index.landmarks) == 0 {
		index.landmarks = append(index.landmarks, landmark{word: m.base})
	}
	at := index.landmarks[index.firstFrom(end+1)-1]
	for next := index.landmarks[len(index.landmarks)-1].word + landmarkWords; at.word < end; {
		if at.word >= next {
			index.landmarks, next = append(index.landmarks, at), at.word+landmarkWords
		}
		at = at.pass(m.heap)
	}
	return at.before
}

func (s *serials) firstFrom(word int) int {
	return sort.Search(len(s.landmarks), func(i int) bool { return s.landmarks[i].word >= word })
}

func (s *serials) forgetFrom(word int) { s.landmarks = s.landmarks[:s.firstFrom(word)] }

// leaveGaps turns each stretch of unmarked objects that counts for something into a marked gap.
// None spans the top of a choice point, whose frame is alive and ends there.
func (m *Machine) leaveGaps() {
	heap, marks := m.heap, m.collector.marks
	// next gives the first word from one whose mark, flipped by a mask, is set.
	next := func(word int, flip uint64) int {
		for ; word < m.top; word = (word>>6 + 1) << 6 {
			if rest := (marks[word>>6] ^ flip) >> (word & 63); rest != 0 {
				return min(word+bits.TrailingZeros64(rest), m.top)
			}
		}
		return m.top
	}
	for first := next(m.base, ^uint64(0)); first < m.top; {
		at, end := landmark{word: first}, next(first, 0)
		for at.word < end {
			at = at.pass(heap)
		}
		if at.before > 0 {
			heap[first], heap[first+1] = gapHeader, Int(at.before)
			addRange(marks, first, gapWords)
		}
		first = next(end, ^uint64(0))
	}
}
