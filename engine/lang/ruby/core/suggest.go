package core

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
)

// Suggestion gives the known name nearest to the one that a failed run did not know, or "".
func Suggestion(m *Machine, exception Value) string {
	name, receiver := m.Ivar(exception, symName), m.Ivar(exception, symReceiver)
	if !name.IsSymbol() || receiver == machine.Undefined {
		return ""
	}
	wanted := m.SymbolName(name)
	var known []string
	symbols := object.MethodNames(m, m.ClassOf(receiver))
	switch {
	case m.KindOf(receiver) == machine.KindModule && wanted != strings.ToLower(wanted):
		symbols = slices.Concat(m.Classes().ConstantNames(receiver), m.Classes().ConstantNames(m.Module(machine.ClassObject)))
	case m.ClassName(exception) == "NameError":
		known = append(variablesInSight(m), "true", "false", "nil")
		symbols = append(object.IvarNames(m, receiver), symbols...)
	}
	for _, symbol := range symbols {
		known = append(known, m.SymbolName(symbol))
	}
	return nearest(wanted, known)
}

func variablesInSight(m *Machine) (names []string) {
	for frame := range m.Frames {
		if frame.Function.Library {
			continue
		}
		for function, inner := frame.Function, true; inner; function = function.Parent {
			for _, variable := range function.Variables {
				names = append(names, variable.Name)
			}
			inner = function.Kind >= code.BlockKind
		}
		break
	}
	return names
}

// nearest gives the first of the closest names, if it is close enough to be a slip of the hand.
func nearest(wanted string, known []string) (best string) {
	letters := []rune(strings.ToLower(wanted))
	limit := min((len(letters)+1)/3, 3)
	if slices.Contains(known, wanted) {
		return "" // it is private, or not yet assigned
	}
	for _, name := range known {
		other := []rune(strings.ToLower(strings.TrimPrefix(name, "@")))
		if max(len(other)-len(letters), len(letters)-len(other)) > limit || len(other) > shortDescription {
			continue
		}
		if distance := editDistance(letters, other); distance <= limit {
			best, limit = name, distance-1
		}
	}
	return best
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b []rune) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
