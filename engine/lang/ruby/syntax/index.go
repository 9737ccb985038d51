package syntax

import "sort"

// An Index lists what later stages would each walk the whole tree to find.
type Index struct {
	calls []*Call
	// ClueCalls are in the order of the text.
	ClueCalls []*Call
	// Defines holds the name of each def, and HasAlias says that the keyword alias occurs.
	Defines  map[string]bool
	HasAlias bool
	// DefinesFromProcs says that a call or a symbol names define_method or define_singleton_method.
	DefinesFromProcs bool
}

// indexOf also refuses a tree that the limits on nesting and on chains together let grow too high.
func indexOf(root Node) Index {
	index := Index{calls: make([]*Call, 0, 64), Defines: map[string]bool{}}
	level, below := append(make(nodeList, 0, 64), root), make(nodeList, 0, 64)
	for height := 1; len(level) > 0; height++ {
		if height > MaxHeight {
			fail(level[0].Extent(), nestedTooDeeply.With(MaxNesting))
		}
		for _, node := range level {
			switch n := node.(type) {
			case *Local, *Int:
				continue
			case *Symbol:
				index.DefinesFromProcs = index.DefinesFromProcs || DefinesMethod(n.Name)
			case *Call:
				index.DefinesFromProcs = index.DefinesFromProcs || DefinesMethod(n.Name)
				if index.calls = append(index.calls, n); n.IsClue() {
					index.ClueCalls = append(index.ClueCalls, n)
				}
			case *Def:
				index.Defines[n.Name] = true
			case *Alias:
				index.HasAlias = true
			}
			below.addChildren(node)
		}
		level, below = below, level[:0]
	}
	sort.SliceStable(index.ClueCalls, func(i, j int) bool { return index.ClueCalls[i].Start < index.ClueCalls[j].Start })
	return index
}

// FirstCall gives the earliest call of a method in the text, or nil.
func (x *Index) FirstCall(name string) (first *Call) {
	for _, call := range x.calls {
		if call.Name == name && (first == nil || call.Start < first.Start) {
			first = call
		}
	}
	return first
}

// DefinesMethod reports whether a call of this name makes a method of a block.
func DefinesMethod(name string) bool {
	return name == "define_method" || name == "define_singleton_method"
}
