package recursion

import (
	"math"
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// This file finds out which functions recurse.

const (
	// watchedWork is how much of a run is watched, and restWork what each rest costs of that.
	watchedWork = 1 << 17
	restWork    = 64
	// longestCycle is the most frames that may lie between two calls of a recursion.
	longestCycle = 32
)

type openCall struct {
	function *code.Function
	level    int
}

// A cycleFinder keeps the program's own frames, from a machine's notes.
type cycleFinder struct {
	*Profile
	open []openCall
	// blockCycles holds the calls between two entries to a block, with no new frame of its parent's among them.
	blockCycles map[*code.Function][]*code.Function
}

// findRecursion marks the functions that are entered while they are open, and says whether it saw the whole run.
func (p *Profile) findRecursion() (ended bool) {
	m := p.start(func(*code.Function) bool { return true })
	defer m.Release()
	finder := cycleFinder{Profile: p, blockCycles: map[*code.Function][]*code.Function{}}
	m.Observer().Watch(machine.ResumeEvent, machine.MaxInt)
	for work, rested := watchedWork, false; work > 0 && !ended; work -= restWork + m.Observer().Overrun() {
		rested, work = m.Advance(math.MaxInt64, work)
		finder.follow(m, m.TakeNotes())
		if ended = rested && hasEnded(m); rested && m.Event().Kind == machine.ResumeEvent {
			finder.open = finder.open[:0]
		}
	}
	// The blocks of a recursion that yield to one another are part of that, and no recursion of their own.
	var members []*code.Function
	for block, cycle := range finder.blockCycles {
		if !p.recursive[p.Owner(block)] {
			members = append(members, cycle...)
		}
	}
	for _, member := range members {
		p.recursive[member] = true
	}
	return ended
}

func (f *cycleFinder) follow(m *machine.Machine, notes []machine.Note) {
	for index := range notes {
		switch note := &notes[index]; note.Kind {
		case machine.CallEvent:
			f.closeFrom(note.Level)
			f.enter(m.Observer().NotedFunction(note), note.Level)
		case machine.ReturnEvent:
			f.closeFrom(note.Level)
		case machine.Unwound:
			f.closeFrom(note.Level + 1)
		case machine.FailureEvent:
			// The run goes back to frames that are not known.
			f.open = f.open[:0]
		default:
		}
	}
}

func (f *cycleFinder) closeFrom(level int) {
	for len(f.open) > 0 && f.open[len(f.open)-1].level >= level {
		f.open = f.open[:len(f.open)-1]
	}
}

func (f *cycleFinder) enter(function *code.Function, level int) {
	// A call straight from itself has nothing new to tell after the first.
	if last := len(f.open) - 1; last < 0 || f.open[last].function != function || !f.recursive[function] {
		f.helpers[function] = true
		f.noteCycle(function)
	}
	f.open = append(f.open, openCall{function, level})
}

// noteCycle looks down the stack for another call of a function. From a block it goes straight to the
// block's parent, since a function that only yields to the block is no part of the recursion.
func (f *cycleFinder) noteCycle(function *code.Function) {
	cycle := append(make([]*code.Function, 0, 4), function)
	var sought *code.Function
	for _, call := range slices.Backward(f.open[max(len(f.open)-longestCycle, 0):]) {
		switch caller := call.function; {
		case sought != nil && caller != sought:
		case caller == function && function.Called:
			for _, member := range cycle {
				f.recursive[member] = true
			}
			return
		case caller == function:
			f.blockCycles[function] = slices.Clone(cycle)
			return
		case caller == function.Parent && !function.Called:
			return
		case caller.Called:
			cycle, sought = append(cycle, caller), nil
		default:
			sought = caller.Parent
		}
	}
}

// mayRecurse reports whether the text leaves room for a recursion, so that its run is worth watching.
func (p *Profile) mayRecurse() bool {
	debug := p.program.Debug()
	callees := p.callees(func(_, _ *code.Node) bool { return true })
	var allows func(function *code.Function) bool
	allows = func(function *code.Function) bool {
		switch node := debug.NodeOf(function); {
		case node.Kind == code.ClosureNode && (function.Called || refersToItself(node)):
			return true
		// The library calls a class's methods too, as when it prints or compares.
		case node.Kind == code.FunctionNode && (function.Parent.Kind != code.MainKind || reachesItself(node.Name, callees)):
			return true
		}
		return slices.ContainsFunc(function.Children, allows)
	}
	return allows(p.program.Main)
}

// refersToItself reports whether a block reads the variable that its call is put in, or a collection that it is given first.
func refersToItself(block *code.Node) bool {
	var own *code.Declaration
	if target := block.Destination().Target; target != nil {
		own = target.Variable
	}
	return block.Has(func(node *code.Node) bool {
		isGiven := node.Calls(code.Subscript) && len(node.Operands) > 0 && len(block.Locals) > 1 && node.Operands[0].Variable == block.Locals[0]
		return isGiven || own != nil && node.Variable == own
	})
}

// callees gives, by name, the program's functions that each function's text calls in a way that counts.
func (p *Profile) callees(counts func(function, call *code.Node) bool) map[string][]string {
	callees := map[string][]string{}
	p.program.Debug().Root.Walk(func(function *code.Node) bool {
		if function.Kind != code.FunctionNode {
			return true
		}
		function.Walk(func(call *code.Node) bool {
			if call.Kind == code.CallNode && p.program.Defines[call.Name] && counts(function, call) {
				callees[function.Name] = append(callees[function.Name], call.Name)
			}
			return true
		})
		return false
	})
	return callees
}

func reachesItself(name string, callees map[string][]string) bool {
	const mostFollowed = 64
	reached := slices.Clone(callees[name])
	for index := 0; index < len(reached) && index < mostFollowed; index++ {
		if slices.Index(reached, reached[index]) == index {
			reached = append(reached, callees[reached[index]]...)
		}
	}
	return slices.Contains(reached, name)
}

// addLateRecursion judges by the text the functions that may begin to recurse after the part that was watched.
func (p *Profile) addLateRecursion() {
	debug, hasRun := p.program.Debug(), map[*code.Node]bool{}
	for function := range p.helpers {
		hasRun[debug.NodeOf(function)] = true
	}
	// A call on another receiver may be of some other function of that name.
	callees := p.callees(func(function, call *code.Node) bool {
		return len(call.Operands) == len(call.Arguments) || call.Name == function.Name && call.Builtin == code.NoBuiltin && !hasRun[function]
	})
	for _, function := range p.functions {
		if node := debug.NodeOf(function); node.Kind == code.FunctionNode && reachesItself(node.Name, callees) {
			p.recursive[function] = true
		}
	}
}
