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
	*Study
	open []openCall
	// blockCycles holds the calls between two entries to a block, with no new frame of its parent's among them.
	blockCycles map[*code.Function][]*code.Function
}

// findRecursion marks the functions that are entered while they are open, and says whether it saw the whole run.
func (s *Study) findRecursion() (ended bool) {
	m := s.start(func(*code.Function) bool { return true })
	defer m.Release()
	finder := cycleFinder{Study: s, blockCycles: map[*code.Function][]*code.Function{}}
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
		if !s.recursive[s.Owner(block)] {
			members = append(members, cycle...)
		}
	}
	for _, member := range members {
		s.recursive[member] = true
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

// addLateRecursion judges by the text the functions that may begin to recurse after the part that was watched.
func (s *Study) addLateRecursion() {
	const mostFollowed = 64
	debug, callees := s.program.Debug(), map[string][]string{}
	for _, function := range s.functions {
		if node := debug.NodeOf(function); node.Kind == code.FunctionNode {
			node.Walk(func(call *code.Node) bool {
				// A call on another receiver may be of some other function of that name.
				isOwn := len(call.Operands) == len(call.Arguments) || call.Name == node.Name && call.Builtin == code.NoBuiltin && !s.helpers[function]
				if call.Kind == code.CallNode && isOwn && s.program.Defines[call.Name] {
					callees[node.Name] = append(callees[node.Name], call.Name)
				}
				return true
			})
		}
	}
	for _, function := range s.functions {
		node := debug.NodeOf(function)
		if node.Kind != code.FunctionNode {
			continue
		}
		reached := slices.Clone(callees[node.Name])
		for index := 0; index < min(len(reached), mostFollowed) && !s.recursive[function]; index++ {
			if reached[index] == node.Name {
				s.recursive[function] = true
			} else if slices.Index(reached, reached[index]) == index {
				reached = append(reached, callees[reached[index]]...)
			}
		}
	}
}
