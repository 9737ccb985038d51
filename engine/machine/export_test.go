package machine

// Collect runs the collector now.
func (m *Machine) Collect() { m.collect() }

// HeapWords gives the size of the heap and the trail together.
func (m *Machine) HeapWords() int { return len(m.heap) + 2*cap(m.trail) }

// WordsInUse gives how much of the heap is taken.
func (m *Machine) WordsInUse() int { return m.top }

// RunWithoutFastPath is Advance without the fast path, for so many instructions.
func (m *Machine) RunWithoutFastPath(instructions int) {
	m.drive(instructions, (*Machine).runOne)
}

// RunDefinitions is Advance by the fast path's definitions as they are written, which check the
// bounds of every access to the heap.
func (m *Machine) RunDefinitions(times int) {
	m.drive(times, func(m *Machine) {
		if m.pending.action != nothing || m.stepsTaken > 0 {
			m.runOne()
			return
		}
		f := fastPath{Machine: m}
		next := f.start()
		for next == goOn {
			next = f.step()
		}
		m.work = 0 // so that it stops after one native
		m.runFast(next)
	})
}

func (m *Machine) drive(times int, action func(*Machine)) {
	m.until = MaxInt
	for i := 0; i < times && m.status == Running; i++ {
		if m.work = 1000; m.top > m.threshold || len(m.trail) > m.trailLimit {
			m.guarded((*Machine).collect)
		} else {
			m.guarded(action)
		}
	}
}
