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

// counted says how many serial numbers the object at a word stands for. Only data counts, since
// what else is allocated depends on whether the fast path ran.
func (m *Machine) counted(word int) int {
	switch m.heap[word].headerKind() {
	case KindObject, KindArray, KindString, KindHash:
		return 1
	case KindUnknown:
		return m.heap[word+1].Int()
	default:
		return 0
	}
}

// Serial identifies a list, a table, a string or a plain object in a run that keeps notes. It is
// the same by every route to a step, and grows in the order of creation. Failing back frees the
// numbers of the objects that it drops. The library's objects have negative ones, and none is 0.
func (m *Machine) Serial(object Value) int {
	if object.word() < m.base {
		return -object.word()
	}
	return m.countBefore(object.word()) + 1
}

// LastSerial gives that of the newest object, alive or not.
func (m *Machine) LastSerial() int { return m.countBefore(m.top) }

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
		at.before += m.counted(at.word)
		at.word += 1 + m.heap[at.word].headerSlots()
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
	marks := m.collector.marks
	for word := m.base; word < m.top; {
		unmarked := ^marks[word>>6] >> (word & 63)
		if unmarked == 0 {
			word = (word>>6 + 1) << 6
			continue
		}
		word += bits.TrailingZeros64(unmarked)
		first, count := word, 0
		for ; word < m.top && !has(marks, word); word += 1 + m.heap[word].headerSlots() {
			count += m.counted(word)
		}
		if count > 0 {
			m.heap[first], m.heap[first+1] = gapHeader, Int(count)
			addRange(marks, first, gapWords)
		}
	}
}
