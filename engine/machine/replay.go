package machine

// Exited reports whether the program has called exit, which ends the search too.
func (m *Machine) Exited() bool { return m.exited }

// GaveUp reports whether the fault of a run that Failed came from its own amb, as that ran out of values.
func (m *Machine) GaveUp() bool {
	isDeliberate := m.language.Errors.IsDeliberate
	return m.failing && m.counts.Captures > 0 && m.fault.exception.IsObject() && isDeliberate != nil && isDeliberate(m, m.fault.exception)
}

// Rescript is Restart for a run that has a script already. It keeps all that happened before
// the first choice at which the two differ, so the old script must not have been changed.
func (m *Machine) Rescript(script []int) {
	same := 0
	for same < min(len(script), len(m.script)) && script[same] == m.script[same] {
		same++
	}
	if same >= min(m.Depth(), len(script)) {
		m.Restart(script)
		return
	}
	m.choices, m.script = m.choices[:same+2], script
	point := &m.choices[same+1]
	point.next, point.end, point.quick = script[same], script[same]+1, 0
	m.status, m.pending, m.exited = Running, pending{action: goBack}, false
}
