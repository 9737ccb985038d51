package recursion

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// An Observation is what a tree needs to know of the step that makes a call, or of the one that ends it.
type Observation struct {
	function *code.Function
	// shared are the scalars that the recursion is expected to hand on unchanged.
	label, level, shared []phrase
	// gathered measures the results so far.
	gathered int
	// Found says that this is the return of a search that has succeeded.
	Found bool
}

// ObserveCall looks at a call that has just been made.
func (p *Profile) ObserveCall(m *machine.Machine, frame machine.Frame) *Observation {
	r, style := p.reader(m), p.styleOf(frame.Function)
	seen := &Observation{function: frame.Function}
	if style.shared == nil {
		for _, each := range r.arguments(frame)[1:] {
			if common, known := style.common[each.source]; known && common == r.identify(each.value) {
				continue
			}
			if !slices.Contains(frame.Function.Signature, code.Parameter{Kind: code.RestParameter, Name: each.name}) {
				seen.label = append(seen.label, r.phrase(each))
				continue
			}
			for _, part := range r.firstParts(each.value) {
				seen.label = append(seen.label, r.phrase(sourced{each.source, part.Value}))
			}
		}
		return seen
	}
	values := r.surroundings(frame)
	for _, each := range values {
		switch {
		case style.isPath && each.source == style.label[0]:
			seen.label = append(seen.label, phrase{name: each.name, text: r.ending(each.value), borrowed: each.origin != parameter})
		case slices.Contains(style.label, each.source):
			worded := r.phrase(each)
			worded.borrowed = each.origin != parameter
			seen.label = append(seen.label, worded)
		case slices.Contains(style.level, each.source):
			seen.level = append(seen.level, r.phrase(each))
		case style.shared[each.source] && each.origin == parameter && r.KindOf(each.value) <= lang.Text:
			seen.shared = append(seen.shared, r.phrase(each))
		}
	}
	seen.gathered = r.gathered(style, values)
	return seen
}

// ObserveReturn looks at a call that is about to return a result.
func (p *Profile) ObserveReturn(m *machine.Machine, frame machine.Frame, result machine.Value) *Observation {
	r, style := p.reader(m), p.styleOf(frame.Function)
	seen := &Observation{function: frame.Function, Found: style.searches && m.IsTrue(result)}
	if len(style.gathers) > 0 {
		seen.gathered = r.gathered(style, r.surroundings(frame))
	}
	return seen
}

func (r reader) gathered(style *style, values []sourced) (sum int) {
	for _, from := range style.gathers {
		if from == printed {
			sum += len(r.Machine.Output())
		} else {
			sum += r.size(valueOf(values, from))
		}
	}
	return sum
}
