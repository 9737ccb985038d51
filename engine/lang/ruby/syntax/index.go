package syntax

import (
	"slices"
	"sort"
	"strings"
)

// An Index lists what later stages would each walk the whole tree to find.
type Index struct {
	calls []*Call
	// callccs are the symbols, strings and aliases that spell callcc.
	callccs []Node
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
				index.noteName(n, n.Name)
			case *String:
				index.noteName(n, n.Value)
			case *Call:
				index.DefinesFromProcs = index.DefinesFromProcs || DefinesMethod(n.Name)
				if index.calls = append(index.calls, n); n.IsClue() {
					index.ClueCalls = append(index.ClueCalls, n)
				}
			case *Def:
				index.Defines[n.Name] = true
			case *Alias:
				index.HasAlias = true
				index.noteName(n, n.Old)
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

func (x *Index) noteName(node Node, name string) {
	if name == "callcc" {
		x.callccs = append(x.callccs, node)
	}
}

// FirstCallcc gives where the text first calls callcc or else names it, as send(:callcc) and an
// alias do. A string counts only in a program that can call a method by its name.
func (x *Index) FirstCallcc() (at Span, ok bool) {
	if call := x.FirstCall("callcc"); call != nil {
		return call.Span, true
	}
	for _, node := range x.callccs {
		if _, isString := node.(*String); !isString || slices.ContainsFunc(x.calls, takesMethodName) {
			return node.Extent(), true
		}
	}
	return at, false
}

func takesMethodName(call *Call) bool {
	switch call.Name {
	case "send", "__send__", "public_send", "method", "instance_method", "alias_method", "to_enum", "enum_for", "to_sym", "intern":
		return true
	}
	return false
}

// FieldNames gives the names that attr_reader and its kin, Struct.new and Data.define make methods of.
func (x *Index) FieldNames() map[string]bool {
	names := map[string]bool{}
	for _, call := range x.calls {
		class, _ := call.Receiver.(*Const)
		if strings.HasPrefix(call.Name, "attr_") || class != nil && (class.Name == "Struct" || class.Name == "Data") {
			for _, arg := range call.Args {
				if symbol, ok := arg.(*Symbol); ok {
					names[symbol.Name] = true
				}
			}
		}
	}
	return names
}

// DefinesMethod reports whether a call of this name makes a method of a block.
func DefinesMethod(name string) bool {
	return name == "define_method" || name == "define_singleton_method"
}
