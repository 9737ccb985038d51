// Package data draws a program's values as pictures. It chooses them by a value's shape and by
// how the text uses it, never by a name. A Planner samples the start of a run to settle which
// pictures there are, their order, kinds and sizes; the Plan that it gives then draws any step.
package data

import (
	"math/bits"
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

const (
	// A planner spends at most so much on running the program, and so much on copying its values.
	runBudget    = 1 << 20
	sampleBudget = 1 << 17
	// closeSteps are watched one by one. After them, samples are ever further apart.
	closeSteps = 1 << 13
	stepCost   = 8
	// sampledFrames is how many of the innermost a sample looks at, and mostTracks how many slots are followed.
	sampledFrames = 64
	mostTracks    = 64
)

// A sighting is what a slot held in one sample. Its sketch is nil if it held nothing.
type sighting struct {
	*sketch
	serial int
}

// A track is one slot's history, with a sighting for each sample up to its last.
type track struct {
	binding
	history []sighting
	// objects counts those that it has held, and parts those that were already in another collection.
	objects, parts int
	// callers is the most other values that it has had in open calls. It is shared if they
	// held the same one, and overlaps if they held longer or shorter pieces of the same text.
	callers          int
	shared, overlaps bool
}

// A study gathers samples of a run.
type study struct {
	*reader
	families *families
	tracks   []*track
	bySlot   map[slot]*track
	samples  int
	// numbers holds each integer variable's value, or Undefined once it has had two.
	numbers   map[ref]machine.Value
	nameChars map[ref]int
}

func newStudy(r *reader, known *families) *study {
	return &study{reader: r, families: known, bySlot: map[slot]*track{}, numbers: map[ref]machine.Value{}, nameChars: map[ref]int{}}
}

// sample takes in a scene, and gives what that cost.
func (s *study) sample(now scene) (cost int) {
	sketches, held := map[machine.Value]*sketch{}, map[machine.Value]bool{}
	var seen []*track
	for _, each := range slices.Backward(now.bindings) {
		if each.live && !each.echo {
			s.nameChars[each.ref] = max(s.nameChars[each.ref], widthOf(each.name))
		}
		if each.value.IsInt() && each.live {
			if earlier, known := s.numbers[each.ref]; known && earlier != each.value {
				each.value = machine.Undefined
			}
			s.numbers[each.ref] = each.value
		}
		if !each.live || each.kind == lang.Scalar || s.bySlot[each.slot] == nil && len(s.tracks) == mostTracks {
			continue
		}
		if s.bySlot[each.slot] == nil {
			s.bySlot[each.slot] = &track{}
			s.tracks = append(s.tracks, s.bySlot[each.slot])
		}
		s.bySlot[each.slot].binding, seen = each, append(seen, s.bySlot[each.slot])
		if sketches[each.value] == nil {
			made := sketchOf(now.Heap, each.value)
			sketches[each.value], cost = made, cost+made.size
			s.families.learn(made)
			addElements(held, now.Heap, each.value)
		}
	}
	for _, each := range seen {
		s.families.learnNest(each.slot, sketches[each.value])
		each.add(s.samples, sighting{sketches[each.value], now.Machine.Observer().Serial(each.value)}, held[each.value])
		each.compareCallers(now)
	}
	s.samples++
	return cost + len(now.bindings) + now.depth/stepCost + s.families.sample(now)
}

// addElements notes the objects in a collection: of a long one, those at its ends.
func addElements(held map[machine.Value]bool, h lang.Heap, value machine.Value) {
	if kind := h.KindOf(value); kind < lang.List || kind > lang.Set {
		return
	}
	for _, skip := range []int{0, max(h.Len(value)-sketchTop, sketchTop)} {
		count := 0
		for part := range h.Parts(value, skip) {
			if part.Value.IsObject() && part.Value != value {
				held[part.Value] = true
			}
			if count++; count == sketchTop {
				break
			}
		}
	}
}

func (t *track) add(sample int, seen sighting, isPart bool) {
	var last sighting
	if len(t.history) > 0 {
		last = t.history[len(t.history)-1]
	}
	if last.serial != seen.serial {
		if t.objects++; isPart {
			t.parts++
		}
	}
	if last.sketch != nil && last.equal(seen.sketch) {
		seen.sketch = last.sketch
	}
	t.history = append(append(t.history, make([]sighting, sample-len(t.history))...), seen)
}

func (t *track) compareCallers(now scene) {
	var others []machine.Value
	for i := range now.bindings {
		if each := &now.bindings[i]; !each.live && each.slot == t.slot {
			if t.shared = t.shared || each.value == t.value; each.value != t.value {
				others = appendNew(others, each.value)
			}
		}
	}
	if t.callers = max(t.callers, len(others)); t.kind == lang.Text && len(others) > 0 {
		inner, outer := now.Label(t.value, sketchTop), now.Label(others[0], sketchTop)
		t.overlaps = t.overlaps || min(len(inner), len(outer)) > 1 && inner != outer && (strings.Contains(inner, outer) || strings.Contains(outer, inner))
	}
}

// A Planner makes a Plan by running the start of a program.
type Planner struct {
	*study
	heap lang.Heap
	// running and sampling are what is left of the budgets.
	running, sampling int
	// visits counts the arrivals at each step of the text.
	visits map[code.Span]uint
	// lowest is the least height at which each return has been made.
	lowest map[code.Span]int
	// highest is the greatest height of the stack so far, and next the first step worth another sample.
	highest  int
	next     int64
	finished bool
}

// NewPlanner starts one. A search goes on much as it began, so it gets a shorter look.
func NewPlanner(program *lang.Program, seed int64) *Planner {
	m := program.Start(machine.Options{Seed: seed, DiscardOutput: true, Noted: func(*code.Function) bool { return false }})
	p := &Planner{
		study: newStudy(newReader(program.Debug()), newFamilies()), heap: lang.Heap{Language: program.Language, Machine: m},
		running: runBudget, sampling: sampleBudget, visits: map[code.Span]uint{}, lowest: map[code.Span]int{},
	}
	if program.Calls(code.Choose) || program.Resumable {
		p.running, p.sampling = runBudget/64, sampleBudget/16
	}
	return p
}

// Advance does some of the work, and says whether it is all done. Its slices do not depend on
// the caller's, so neither does the Plan.
func (p *Planner) Advance(work int) (done bool) {
	for m := p.heap.Machine; work > 0 && p.running > 0; {
		before, steps := p.running+p.sampling*stepCost, m.Counts().Steps
		until, slice := steps+1, min(p.running, runBudget/16)
		if steps >= closeSteps {
			until = max(p.next, until)
		}
		rested, left := m.Advance(until, slice)
		m.Observer().TakeNotes()
		if p.running -= slice - left + m.Observer().Overrun() + stepCost; rested {
			p.follow(m.Event())
		}
		work -= before - p.running - p.sampling*stepCost
	}
	return p.running <= 0
}

// follow samples a step that is new to the run, and then ever fewer of its repeats.
func (p *Planner) follow(event machine.Event) {
	m := p.heap.Machine
	steps := m.Counts().Steps
	if p.finished = event.Kind&(machine.SolutionEvent|machine.EndEvent|machine.FaultEvent) != 0; p.finished {
		p.running = 0
	}
	p.visits[event.Span]++
	height := m.Observer().Height()
	visits, deeper := p.visits[event.Span], height > p.highest
	p.highest = max(p.highest, height)
	due := steps >= p.next && (steps >= closeSteps || deeper || bits.OnesCount(visits) <= 2)
	// A recursion that is about to return to its first caller has all its results.
	lowest, returned := p.lowest[event.Span]
	ending := event.Kind == machine.ReturnEvent && (!returned || height < lowest)
	if ending {
		p.lowest[event.Span] = height
	}
	wanted := (visits == 1 || due || ending && steps >= p.next) && p.sampling > 0 || event.Kind == machine.SolutionEvent
	if wanted && event.Kind&(machine.EndEvent|machine.FaultEvent) == 0 {
		cost := p.sample(p.read(p.heap, m.Running(), sampledFrames, p.families))
		// What is left is spread over the rest of the run.
		p.sampling -= cost
		p.next = steps + min(int64(cost)*steps/int64(max(p.sampling/16, 1)), steps)
	}
	if steps >= closeSteps {
		p.next = max(p.next, steps+steps/8)
	}
}

// Plan gives the outcome, once Advance has said done.
func (p *Planner) Plan() *Plan {
	p.heap.Machine.Release()
	plan := &Plan{reader: p.reader, families: p.families, numbers: p.numbers, subjects: p.subjects(nil), finished: p.finished}
	plan.obey(p.debug.Heading.Board)
	return plan
}
