package machine

import (
	"hash/maphash"
	"strings"
)

// A symbolTable numbers names. It continues its parent, which no longer grows. Nothing is
// ever removed, which no program can tell, so undo and checkpoints leave it alone.
type symbolTable struct {
	parent   *symbolTable
	first    int
	names    []string
	isHidden []bool
	// index is a hash table, probed linearly, of places in names plus one. It takes a fifth of the room of a map.
	index []int32
	// hidden holds the symbols that only the library can name, which index leaves out.
	hidden map[string]Value
}

var wellKnownSymbols symbolTable

// Symbol gives a symbol that is the same in every machine. It is only for initialising
// package-level variables; at run time, use Machine.Intern.
func Symbol(name string) Value {
	if symbol := wellKnownSymbols.find(name); symbol != Undefined {
		return symbol
	}
	return wellKnownSymbols.add(name, false)
}

// Hidden is Symbol for one that only the library can name. A program that spells the same name gets
// another symbol, so it can never call, override or list what the library keeps under this one.
func Hidden(name string) Value { return wellKnownSymbols.hide(name) }

// InternHidden is Hidden at run time.
func (m *Machine) InternHidden(name string) Value { return m.symbols.hide(name) }

// IsHidden reports whether only the library can name a symbol.
func (m *Machine) IsHidden(symbol Value) bool {
	table := m.tableOf(symbol)
	return table.isHidden[symbol.ID()-table.first]
}

// Intern gives the symbol with this name.
func (m *Machine) Intern(name string) Value {
	const overhead = 40
	if symbol := m.symbols.find(name); symbol != Undefined {
		return symbol
	}
	m.growTables(len(name) + overhead)
	return m.symbols.add(name, false)
}

// SymbolName gives a symbol's name.
func (m *Machine) SymbolName(symbol Value) string {
	table := m.tableOf(symbol)
	return table.names[symbol.ID()-table.first]
}

func (m *Machine) tableOf(symbol Value) *symbolTable {
	table := &m.symbols
	for symbol.ID() < table.first {
		table = table.parent
	}
	return table
}

func (t *symbolTable) child() symbolTable {
	return symbolTable{parent: t, first: t.first + len(t.names)}
}

var symbolSeed = maphash.MakeSeed()

// probe gives the cell of the index that has a name, or else the empty one where it belongs.
func (t *symbolTable) probe(name string, hash uint64) *int32 {
	for ; ; hash++ {
		if cell := &t.index[hash&uint64(len(t.index)-1)]; *cell == 0 || t.names[*cell-1] == name {
			return cell
		}
	}
}

func (t *symbolTable) symbolAt(place int) Value { return Value((t.first+place)<<tagBits | tagSymbol) }

// find gives the symbol with a name, or Undefined.
func (t *symbolTable) find(name string) Value {
	hash := maphash.String(symbolSeed, name)
	for ; t != nil; t = t.parent {
		if len(t.index) == 0 {
			continue
		}
		if place := *t.probe(name, hash); place != 0 {
			return t.symbolAt(int(place) - 1)
		}
	}
	return Undefined
}

func (t *symbolTable) add(name string, hidden bool) Value {
	unindexed := len(t.names)
	if unindexed == cap(t.names) {
		room := max(2*unindexed, 64)
		t.names, t.index, unindexed = append(make([]string, 0, room), t.names...), make([]int32, 2*room), 0
	}
	t.names = append(t.names, strings.Clone(name)) // it may lie in the heap
	t.isHidden = append(t.isHidden, hidden)
	for place := unindexed; place < len(t.names); place++ {
		if name := t.names[place]; !t.isHidden[place] {
			*t.probe(name, maphash.String(symbolSeed, name)) = int32(place + 1)
		}
	}
	return t.symbolAt(len(t.names) - 1)
}

// hide gives the hidden symbol with a name.
func (t *symbolTable) hide(name string) Value {
	for table := t; table != nil; table = table.parent {
		if symbol, known := table.hidden[name]; known {
			return symbol
		}
	}
	if t.hidden == nil {
		t.hidden = map[string]Value{}
	}
	t.hidden[strings.Clone(name)] = t.symbolAt(len(t.names))
	return t.add(name, true)
}
