package core

import (
	"iter"
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// backtrace lists the program's frames, and the core methods that they called with a block, as CRuby words them.
func backtrace(m *Machine, frames iter.Seq[machine.Frame]) Value {
	lines, positions := m.NewArray(), code.NewPositions(m.Program().File.Source)
	called := ""
	for frame := range frames {
		function := frame.Function
		if function.Library {
			if called = ""; m.Len(lines) > 0 && !strings.HasPrefix(function.Name, "__") {
				called = frameLabel(m, frame)
			}
			continue
		}
		place := "main.rb:" + strconv.Itoa(positions.Line(frame.Span().Start)) + ":in '"
		if called != "" {
			m.Push(lines, m.NewString(place+called+"'"))
		}
		m.Push(lines, m.NewString(place+frameLabel(m, frame)+"'"))
		called = ""
	}
	return lines
}

func frameLabel(m *Machine, frame machine.Frame) string {
	function, blocks := frame.Function, 0
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		blocks++
	}
	label := "<main>"
	switch function.Kind {
	case code.ClassKind:
		label = "<class:" + function.Name + ">"
	case code.MethodKind:
		owner, _ := m.Owner(frame.Self(), m.Intern(function.Name))
		label = m.ModuleName(m.Module(owner)) + "#" + function.Name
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
