package recursion

import (
	"math"
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// This file takes samples of a run's first calls.

const (
	mostSamples = 320
	// A function gives up its turn after so many, to leave some for those that run later.
	mostOfRecursion = 160
	mostOfHelper    = 12
)

// printed stands for the program's output, among the sources that results may be gathered in.
var printed = source{origin: outer}

// A reading is what a value was at a call.
type reading struct {
	phrase
	identity identity
	kind     lang.Kind
	isInt    bool
	size     int
	// ending is as the reader's, and contents is the same for lists that differ only in their order.
	ending   string
	contents int
}

// A sample is one call.
type sample struct {
	function *code.Function
	level    int
	// previous is the nearest open call of the same function, of which there are depth.
	previous *sample
	depth    int
	// children are the calls of the same function that have it as their previous.
	children []*sample
	sources  []source
	readings map[source]reading
	// site is the call in the text that made it.
	site code.Span
	// growth is how much each source had grown by its return. It is nil until then.
	growth map[source]int
	truthy bool
}

// A sampler rests at calls and returns.
type sampler struct {
	reader
	open    []*sample
	samples map[*code.Function][]*sample
	// retired holds the functions that have been sampled enough.
	retired        map[*code.Function]bool
	taken, entries int
}

func (p *Profile) learnStyles() {
	budget := 2 * watchedWork
	if !p.HasRecursion() {
		// There is only one thing to learn: which of several arguments all calls share.
		if budget = watchedWork / 32; !slices.ContainsFunc(p.functions, func(function *code.Function) bool { return len(function.Signature) > 1 }) {
			return
		}
	}
	taker := &sampler{samples: map[*code.Function][]*sample{}, retired: map[*code.Function]bool{}}
	m := p.start(func(function *code.Function) bool { return p.IsCall(function) && !taker.retired[function] })
	defer m.Release()
	taker.reader = p.reader(m)
	m.Observer().Watch(machine.CallEvent|machine.ReturnEvent|machine.FailureEvent|machine.ResumeEvent, machine.MaxInt)
	ended := false
	for work, rested := budget, false; work > 0 && !ended && !taker.hasEnough(); work -= restWork + m.Observer().Overrun() {
		rested, work = m.Advance(math.MaxInt64, work)
		if m.TakeNotes(); rested {
			taker.follow(m.Event())
			ended = hasEnded(m)
		}
	}
	p.oneEntry = taker.entries == 1 && p.HasRecursion()
	for function, samples := range taker.samples {
		if p.recursive[function] {
			p.styles[function] = p.recursionStyle(function, samples)
		} else {
			p.styles[function] = p.helperStyle(function, samples, ended && !taker.retired[function])
		}
	}
}

func (t *sampler) hasEnough() bool {
	return t.taken >= mostSamples || len(t.retired) == len(t.functions)
}

func (t *sampler) follow(event machine.Event) {
	frame := t.Machine.Running()
	switch {
	case event.Kind&(machine.CallEvent|machine.ReturnEvent) == 0:
		t.open = nil
	case !t.IsCall(frame.Function) || t.retired[frame.Function]:
	case event.Kind == machine.CallEvent:
		t.closeFrom(frame.Height())
		t.enter(frame)
	default:
		t.closeFrom(frame.Height() + 1)
		if last := len(t.open) - 1; last >= 0 && t.open[last].function == frame.Function {
			t.leave(t.open[last], frame, event.Value)
		}
		t.closeFrom(frame.Height())
	}
}

func (t *sampler) closeFrom(level int) {
	for len(t.open) > 0 && t.open[len(t.open)-1].level >= level {
		t.open = t.open[:len(t.open)-1]
	}
}

func (t *sampler) enter(frame machine.Frame) {
	function := frame.Function
	call := &sample{function: function, level: frame.Height(), readings: map[source]reading{printed: {size: len(t.Machine.Output())}}}
	values, most := t.arguments(frame), mostOfHelper
	if t.recursive[function] {
		values, most = t.surroundings(frame), mostOfRecursion
		t.place(call)
	}
	for _, each := range values {
		call.sources, call.readings[each.source] = append(call.sources, each.source), t.read(each)
	}
	frame.Outward()
	if frame.OutOfLibrary(); frame.Function != nil {
		call.site = frame.Span()
	}
	t.taken++
	if t.samples[function] = append(t.samples[function], call); len(t.samples[function]) == most {
		t.retired[function] = true
		t.Machine.Observer().Trap(0, nil)
	}
}

// place puts a recursive call beneath the open ones.
func (t *sampler) place(call *sample) {
	for _, above := range t.open {
		if above.function == call.function {
			call.previous, call.depth = above, above.depth+1
		}
	}
	if call.previous != nil {
		call.previous.children = append(call.previous.children, call)
	} else if len(t.open) == 0 {
		t.entries++
	}
	t.open = append(t.open, call)
	t.depth = max(t.depth, len(t.open))
}

func (t *sampler) read(each sourced) reading {
	value := each.value
	found := reading{phrase: t.phrase(each), identity: t.identify(value), kind: t.KindOf(value), isInt: value.IsInt(), size: t.size(value)}
	if each.origin < callersLoop && (found.kind == lang.List || found.kind == lang.Text) {
		found.ending = t.ending(value)
		for _, part := range t.firstParts(value) {
			held := t.identify(part.Value)
			found.contents += int(held.simple) + held.serial
		}
	}
	return found
}

func (t *sampler) leave(call *sample, frame machine.Frame, result machine.Value) {
	call.truthy, call.growth = t.Machine.IsTrue(result), map[source]int{printed: len(t.Machine.Output()) - call.readings[printed].size}
	for _, each := range t.surroundings(frame) {
		call.growth[each.source] = t.size(each.value) - call.readings[each.source].size
	}
}

// ownGrowth is how much a call that has returned added to a source, without what its children did.
func (s *sample) ownGrowth(from source) int {
	own := s.growth[from]
	for _, child := range s.children {
		own -= child.growth[from]
	}
	return own
}
