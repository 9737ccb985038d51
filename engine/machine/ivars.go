package machine

import "slices"

// An object's instance variables are a store: the number of a shape, then the values.
// A shape is a list of names in the order first set, held as its last name and the shape
// before it. Like symbols, shapes only accumulate.
type shape struct {
	before int
	name   Value
	// slot is where name's value is kept, which is also the length of the list.
	slot int
	// run is 0 in a short list. In a long one it is the first shape of the unbranched stretch
	// that ends here, under which longShapes holds the stretch's names.
	run int
}

// shapeBytes is about what a shape takes, with its entries in the maps and their spare room.
const shapeBytes = 256

// shortShape is the longest list that is searched name by name.
const shortShape = 32

type shapeEdge struct {
	from int
	name Value
}

// freshIvarSlots is the room that a plain object starts with.
const freshIvarSlots = 4

var symID = Hidden("identity")

// findIvar gives the slot of name in a shape, or 0.
func (m *Machine) findIvar(id int, name Value) int {
	for ; m.shapes[id].run != 0; id = m.shapes[m.shapes[id].run].before {
		if slot := m.longShapes[shapeEdge{m.shapes[id].run, name}]; slot != 0 && slot <= m.shapes[id].slot {
			return slot
		}
	}
	for ; id != 0; id = m.shapes[id].before {
		if m.shapes[id].name == name {
			return m.shapes[id].slot
		}
	}
	return 0
}

func (m *Machine) extendShape(id int, name Value) int {
	edge := shapeEdge{id, name}
	next, known := m.shapeEdges[edge]
	if !known {
		next, known = m.library.image.shapeEdges[edge]
	}
	if !known {
		m.growTables(shapeBytes)
		next = len(m.shapes)
		added := shape{id, name, m.shapes[id].slot + 1, m.shapes[id].run}
		if added.slot > shortShape && m.program != nil {
			// A slot is entered beside its name, so that a second shape that wants it starts a new run.
			if added.run == 0 || m.longShapes[shapeEdge{added.run, Int(added.slot)}] != 0 {
				added.run = next
			}
			m.longShapes[shapeEdge{added.run, name}], m.longShapes[shapeEdge{added.run, Int(added.slot)}] = added.slot, added.slot
		}
		m.shapes = append(m.shapes, added)
		m.shapeEdges[edge] = next
	}
	return next
}

func (m *Machine) shapeOf(object Value) int {
	if m.KindOf(object) < KindObject {
		return 0
	}
	return m.Slot(m.Slot(object, 0), 0).Int()
}

// Ivar reads an instance variable. It gives Undefined if there is none.
func (m *Machine) Ivar(object, name Value) Value {
	slot := m.findIvar(m.shapeOf(object), name)
	if slot == 0 {
		return Undefined
	}
	return m.Slot(m.Slot(object, 0), slot)
}

// readIvar is Ivar as a program sees it.
func (m *Machine) readIvar(object, name Value) Value {
	if v := m.Ivar(object, name); v != Undefined {
		return v
	}
	return m.language.unset()
}

// SetIvar writes an instance variable of an object of KindObject or later.
func (m *Machine) SetIvar(object, name, v Value) {
	id, store := m.shapeOf(object), m.Slot(object, 0)
	slot := m.findIvar(id, name)
	if slot == 0 {
		id = m.extendShape(id, name)
		slot = m.shapes[id].slot
		if slot >= len(m.Slots(store)) {
			store = m.NewStore(2*slot, m.Slots(store)...)
			m.SetSlot(object, 0, store)
		}
		m.SetSlot(store, 0, Int(id))
	}
	m.SetSlot(store, slot, v)
}

// IvarNames lists an object's instance variables in the order first set.
// Hidden ones are left out.
func (m *Machine) IvarNames(object Value) []Value {
	return slices.DeleteFunc(m.allIvarNames(object), m.IsHidden)
}

func (m *Machine) allIvarNames(object Value) []Value {
	var names []Value
	for id := m.shapeOf(object); id != 0; id = m.shapes[id].before {
		names = append(names, m.shapes[id].name)
	}
	slices.Reverse(names)
	return names
}

// CopyIvars gives to all the instance variables of from, hidden ones too, but not its identity.
func (m *Machine) CopyIvars(to, from Value) {
	for _, name := range m.allIvarNames(from) {
		if name != symID {
			m.SetIvar(to, name, m.Ivar(from, name))
		}
	}
}

// Identity gives a number for an object of KindObject or later that stays the same when
// it moves. The numbers come from a counter, in the order first asked for.
func (m *Machine) Identity(object Value) int {
	id := m.Ivar(object, symID)
	if id == Undefined {
		id = m.Slot(roots, rootNextID)
		m.SetSlot(roots, rootNextID, Int(id.Int()+1))
		m.SetIvar(object, symID, id)
	}
	return id.Int()
}

// Global reads a global variable. It gives Undefined if there is none.
func (m *Machine) Global(name Value) Value { return m.Ivar(m.Slot(roots, rootGlobals), name) }

// SetGlobal writes a global variable. The library keeps its own state under hidden names.
func (m *Machine) SetGlobal(name, v Value) { m.SetIvar(m.Slot(roots, rootGlobals), name, v) }

// GlobalNames lists the global variables, without the library's own.
func (m *Machine) GlobalNames() []Value { return m.IvarNames(m.Slot(roots, rootGlobals)) }

// Main gives the object that is self at the top level.
func (m *Machine) Main() Value { return m.Slot(roots, rootMain) }

func orNil(v Value) Value {
	if v == Undefined {
		return Nil
	}
	return v
}
