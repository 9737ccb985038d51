package core

import (
	"iter"
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/object"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
)

// backtrace lists the program's frames, and the methods of the prelude that they called, as CRuby words them.
// native names the innermost frame, if that was a native's.
func backtrace(m *Machine, frames iter.Seq[machine.Frame], native string) Value {
	lines, positions := m.NewArray(), code.NewPositions(m.Program().Source)
	called := strings.Replace(native, ".#", "#", 1)
	if strings.Contains(called, "__") {
		called = ""
	}
	for frame := range frames {
		function := frame.Function
		if function.Library {
			if called = ""; function.Name != "" && !strings.HasPrefix(function.Name, "__") && (m.Len(lines) > 0 || !leavesNoFrame(function.Name)) {
				called = frameLabel(m, frame)
			}
			continue
		}
		place := syntax.FileName + ":" + strconv.Itoa(positions.Line(frame.Span().Start)) + ":in '"
		if called != "" {
			m.Arrays().Push(lines, m.NewString(place+called+"'"))
		}
		m.Arrays().Push(lines, m.NewString(place+frameLabel(m, frame)+"'"))
		called = ""
	}
	return lines
}

func leavesNoFrame(name string) bool { return name == "raise" || name == "caller" }

func frameLabel(m *Machine, frame machine.Frame) string {
	function, blocks := frame.Function, 0
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		blocks++
	}
	label := "<main>"
	switch function.Kind {
	case code.ClassKind:
		switch {
		case function.Singleton:
			label = function.Name
		case function.Module:
			label = "<module:" + function.Name + ">"
		default:
			label = "<class:" + function.Name + ">"
		}
	case code.MethodKind:
		owner, _ := object.Owner(m, frame.Self(), m.Intern(function.Name))
		label = object.ModuleName(m, m.Module(owner)) + "#" + function.Name
		if attached, singleton := strings.CutPrefix(label, "#<Class:"); singleton {
			label = strings.Replace(attached, ">#", ".", 1)
		}
	}
	switch blocks {
	case 0:
		return label
	case 1:
		return "block in " + label
	}
	return "block (" + strconv.Itoa(blocks) + " levels) in " + label
}
