package machine

// Old names that guide.go and method.go have yet to give up.
const atEpoch = epochWord * wordSize

func (m *Machine) sprint() { m.runFastPath() }
