package machine

// CountBytesAsCharacters makes each byte of a string a character, as in a binary string.
func (m *Machine) CountBytesAsCharacters(s Value) {
	m.SetSlot(s, stringCharacters, m.Slot(s, stringLength))
}
