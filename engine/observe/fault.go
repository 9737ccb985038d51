package observe

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

// mostCalls is how many lines an error's call stack has before repeats are counted instead.
const mostCalls = 24

// Fault describes the error that has stopped a machine.
func Fault(program *lang.Program, m *machine.Machine) *state.Error {
	fault, frames := m.Fault(), m.Frames
	words := fault.Text
	if fault.Exception != machine.Nil {
		words, frames = exception.With(fault.Message), m.Raised(fault.Exception).Frames
	}
	type site struct {
		function *code.Function
		at       code.Span
	}
	var sites []site
	libraryFrames := 0
	for frame := range frames {
		if frame.Function.Library {
			libraryFrames++
		} else {
			sites = append(sites, site{frame.Function, frame.Span()})
		}
	}
	var stack []state.Call
	text, diagnosis := newListing(program.Source), program.Language.Diagnose(m)
	listed := map[site]int{}
	for _, each := range sites {
		if index, repeats := listed[each]; repeats && len(sites) > mostCalls {
			stack[index].Times++
		} else if len(stack) < 2*mostCalls {
			listed[each] = len(stack)
			stack = append(stack, state.Call{Name: program.Language.FunctionName(each.function), At: text.locate(each.at), Times: 1})
		}
	}
	var at state.Span
	if len(stack) > 0 {
		at = stack[0].At
	}
	switch {
	case !diagnosis.Overflow:
	case len(sites) > machine.DepthLimit/10:
		words = runaway(words, stack)
	case libraryFrames > machine.DepthLimit:
		words = nestedTooDeeply.With(words)
	}
	if diagnosis.Suggestion != "" {
		words = didYouMean.With(words, diagnosis.Suggestion)
	}
	described := state.NewError(words, at)
	described.Class, described.Stack = fault.Class, stack
	return described
}

// runaway names the method that fills the stack, preferring a method to its blocks.
func runaway(words message.Text, stack []state.Call) message.Text {
	commonest := slices.MaxFunc(stack, func(a, b state.Call) int {
		if difference := a.Times - b.Times; max(difference, -difference) > 1 {
			return difference
		}
		return len(b.Name) - len(a.Name)
	})
	return runawayRecursion.With(words, commonest.Name)
}
