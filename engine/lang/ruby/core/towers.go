package core

import (
	"math/bits"

	"ambler/engine/hanoi"
	"ambler/engine/machine"
)

// The pegs are a store in the heap, so that failing back moves the disks back.
// Each peg's set of disks takes two slots, its low and its high half.
const (
	towerMoves = 2*len(hanoi.Pegs{}) + iota
	towerFrom
	towerTo
	towerRefused
	towerSlots
)

// ReadTowers gives the position, and is not ok until the program has called towers.
func ReadTowers(m *Machine) (towers hanoi.Towers, ok bool) {
	store := m.Global(symTowers)
	if store == machine.Undefined {
		return towers, false
	}
	slots := m.Slots(store)
	for peg := range towers.Pegs {
		towers.Pegs[peg] = uint64(slots[2*peg].Int()) | uint64(slots[2*peg+1].Int())<<32
		towers.Disks += bits.OnesCount64(towers.Pegs[peg])
	}
	towers.Moves, towers.Refused = slots[towerMoves].Int(), slots[towerRefused] == True
	towers.From, towers.To = hanoi.Peg(slots[towerFrom].Int()), hanoi.Peg(slots[towerTo].Int())
	return towers, true
}

func writeTowers(m *Machine, store Value, t hanoi.Towers) {
	slots := [towerSlots]Value{
		towerMoves: Int(t.Moves), towerFrom: Int(int(t.From)), towerTo: Int(int(t.To)), towerRefused: Bool(t.Refused),
	}
	for peg, disks := range t.Pegs {
		slots[2*peg], slots[2*peg+1] = Int(int(uint32(disks))), Int(int(disks>>32))
	}
	m.SetSlots(store, 0, slots[:])
}

func setUpTowers(m *Machine, _ Value, args []Value) Value {
	disks := args[0]
	if !disks.IsInt() || disks.Int() < 1 || disks.Int() > hanoi.MaxDisks {
		m.Stop(badDiskCount.With(hanoi.MaxDisks, Describe(m, disks, shortDescription)))
	}
	store := m.NewStore(towerSlots)
	writeTowers(m, store, hanoi.Towers{Pegs: hanoi.Tower(disks.Int())})
	m.SetGlobal(symTowers, store)
	return Nil
}

func moveDisk(m *Machine, _ Value, args []Value) Value {
	towers, ok := ReadTowers(m)
	if !ok {
		m.Stop(noTowers.With())
	}
	towers.From, towers.To = pegOf(m, args[0]), pegOf(m, args[1])
	if towers.Refused = !towers.Pegs.Move(towers.From, towers.To); !towers.Refused {
		towers.Moves++
	}
	if writeTowers(m, m.Global(symTowers), towers); towers.Refused {
		m.Stop(towers.Pegs.Refusal(towers.From, towers.To))
	}
	m.Control().Moved()
	return Nil
}

func pegOf(m *Machine, v Value) hanoi.Peg {
	name := ""
	if v.IsSymbol() {
		name = m.SymbolName(v)
	} else if isString(m, v) {
		name = m.Text(v)
	}
	peg, ok := hanoi.ParsePeg(name)
	if !ok {
		m.Stop(badPeg.With(Describe(m, v, shortDescription)))
	}
	return peg
}
