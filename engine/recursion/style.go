package recursion

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang"
)

// A style is how the calls of one function are shown.
type style struct {
	// label tells a call from its siblings, and level from its caller. A path is the whole of the label.
	label, level []source
	isPath       bool
	// shared holds the arguments that a recursion hands on unchanged; opening are those of them that
	// differ from one first call to the next.
	shared          map[source]bool
	opening         []source
	receiverDiffers bool
	// common holds the arguments that all the calls of a helper were seen to share.
	common map[source]identity
	// searches says that a call which returns nothing true is a dead end. Otherwise, one is
	// if the function gathers results, and it added none.
	searches bool
	gathers  []source
	// isUsed says that something looks at its result, and repeats that its arguments say what a call does.
	isUsed, repeats bool
}

// unsampled is the style of a function that was not seen to run: a call shows all its arguments.
var unsampled = &style{repeats: true}

func (p *Profile) styleOf(function *code.Function) *style {
	if known := p.styles[function]; known != nil {
		return known
	}
	return unsampled
}

// A calls is the samples of one function.
type calls []*sample

func (c calls) some(test func(*sample) bool) bool { return slices.ContainsFunc(c, test) }

func (c calls) all(test func(*sample) bool) bool {
	return !c.some(func(call *sample) bool { return !test(call) })
}

// someSiblings reports whether a call and the next one of the same caller ever pass a test.
func (c calls) someSiblings(test func(elder, younger *sample) bool) bool {
	return c.some(func(caller *sample) bool {
		for index := 1; index < len(caller.children); index++ {
			if test(caller.children[index-1], caller.children[index]) {
				return true
			}
		}
		return false
	})
}

// someNested reports whether a source's readings at a call and at the one above it ever pass a test.
func (c calls) someNested(from source, test func(above, below reading) bool) bool {
	return c.some(func(call *sample) bool {
		return call.previous != nil && test(call.previous.readings[from], call.readings[from])
	})
}

func (c calls) branch() bool { return c.someSiblings(func(_, _ *sample) bool { return true }) }

// sources lists those of some origins, in the order in which they were first read.
func (c calls) sources(origins ...origin) (found []source) {
	for _, origin := range origins {
		for _, call := range c {
			for _, from := range call.sources {
				if from.origin == origin && !slices.Contains(found, from) {
					found = append(found, from)
				}
			}
		}
	}
	return found
}

func readAlike(sources []source) func(a, b *sample) bool {
	return func(a, b *sample) bool {
		return !slices.ContainsFunc(sources, func(from source) bool { return a.readings[from].text != b.readings[from].text })
	}
}

func isAnother(above, below reading) bool { return above.identity != below.identity }

func readsOtherwise(above, below reading) bool { return above.text != below.text }

// helperStyle leaves out the arguments that all calls share. For a number, it takes all of them to tell.
func (p *Profile) helperStyle(function *code.Function, samples calls, areAll bool) *style {
	found := &style{isUsed: p.isUsed(function, samples), common: map[source]identity{}}
	for _, from := range samples[0].sources[1:] {
		first := samples[0].readings[from]
		isSame := func(call *sample) bool { return !isAnother(first, call.readings[from]) }
		if len(samples) > 1 && (areAll || first.kind != lang.Scalar) && samples.all(isSame) {
			found.common[from] = first.identity
		}
	}
	if len(found.common) == len(samples[0].sources[1:]) {
		found.common = nil // what they hold may differ, and nothing else would tell the calls apart
	}
	return found
}

func (p *Profile) recursionStyle(function *code.Function, samples calls) *style {
	if samples.all(func(call *sample) bool { return call.previous == nil }) {
		return nil
	}
	found := &style{isUsed: p.isUsed(function, samples), shared: map[source]bool{}}
	found.sortArguments(samples)
	found.searches = found.isUsed &&
		samples.someSiblings(func(elder, _ *sample) bool { return !elder.truthy }) &&
		!samples.someSiblings(func(elder, _ *sample) bool { return elder.truthy })

	areTied := len(found.label) == 0 || samples.someSiblings(readAlike(found.label))
	if path, ok := p.findPath(samples, areTied); ok {
		found.label, found.isPath = []source{path}, true
		found.level = slices.DeleteFunc(found.level, func(from source) bool { return from == path })
	} else if areTied {
		found.breakTies(samples)
	}
	found.repeats = !slices.ContainsFunc(found.label, func(from source) bool { return from.origin > parameter || found.shared[from] })
	if !found.searches && samples.branch() {
		found.findGatherers(samples)
	}
	return found
}

// sortArguments parts them into those that are shared, those that go by the depth, and the rest.
func (s *style) sortArguments(samples calls) {
	var vague []source
	for _, from := range samples.sources(receiver, parameter) {
		switch first := samples[0].readings[from]; {
		case !samples.someNested(from, isAnother):
			s.shared[from] = true
			if first.kind <= lang.Text && samples.some(func(call *sample) bool { return readsOtherwise(first, call.readings[from]) }) {
				s.opening = append(s.opening, from)
			}
			continue
		case samples.some(func(call *sample) bool { return call.readings[from].vague }):
			vague = append(vague, from)
		case !samples.someNested(from, readsOtherwise):
		case samples.goByDepth(from):
			s.level = append(s.level, from)
		default:
			s.label = append(s.label, from)
		}
		s.receiverDiffers = s.receiverDiffers || from.origin == receiver
	}
	if len(s.label)+len(s.level) == 0 {
		s.label = slices.DeleteFunc(vague, func(from source) bool { return !samples.someNested(from, readsOtherwise) })
	}
}

// goByDepth reports whether a tree that branches has one value of a source in each row.
func (c calls) goByDepth(from source) bool {
	rows := map[int]string{}
	return c.branch() && c.all(func(call *sample) bool {
		text := call.readings[from].text
		if _, seen := rows[call.depth]; !seen {
			rows[call.depth] = text
		}
		return rows[call.depth] == text
	})
}

// findPath looks for a list or a text that spells out the choices made on the way to a call: it grows
// on the way down, or, where nothing else tells siblings apart, is put into another order.
func (p *Profile) findPath(samples calls, areTied bool) (path source, found bool) {
	if !areTied && !samples.branch() {
		return path, false
	}
	candidates := slices.DeleteFunc(samples.sources(parameter, outer), func(from source) bool {
		return samples.some(func(call *sample) bool { return call.readings[from].ending == "" }) ||
			samples.someSiblings(func(a, b *sample) bool { return a.readings[from].ending == b.readings[from].ending })
	})
	for _, from := range candidates {
		// A list of results grows too, but a path is put back by every call that is not on the way to the answer.
		isKept := !samples.someNested(from, isAnother) && samples.some(func(call *sample) bool {
			return call.growth[from] > 0 && (len(call.children) > 1 && call.children[0].growth[from] > 0 || !call.truthy || !p.isSiteUsed(call))
		})
		if !isKept && samples.someNested(from, func(above, below reading) bool { return below.size > above.size }) &&
			!samples.someNested(from, func(above, below reading) bool { return below.size < above.size }) {
			return from, true
		}
	}
	for _, from := range candidates {
		if areTied && samples.someNested(from, readsOtherwise) && !samples[0].readings[from].vague &&
			!samples.someNested(from, func(above, below reading) bool { return above.contents != below.contents }) {
			return from, true
		}
	}
	return path, false
}

// breakTies labels calls whose arguments are alike by the variable that their caller was trying.
func (s *style) breakTies(samples calls) {
	origins, isBare := []origin{callersLoop}, len(s.label)+len(s.level) == 0
	if len(s.label) == 0 {
		origins = append(origins, callersLocal)
	}
	candidates := slices.DeleteFunc(samples.sources(origins...), func(from source) bool {
		return samples.some(func(call *sample) bool { return call.readings[from].vague })
	})
	for _, from := range candidates {
		label := append(slices.Clone(s.label), from)
		if (samples.branch() || from.origin == callersLoop) && !samples.someSiblings(readAlike(label)) {
			s.label = label
			break
		}
	}
	// With no argument to go by, a row is known by what its caller had settled on, such as the square to fill.
	const mostSettled = 2
	for _, from := range candidates {
		isSettled := !samples.someSiblings(func(a, b *sample) bool { return !readAlike([]source{from})(a, b) })
		isScalar := samples.all(func(call *sample) bool { return call.readings[from].kind == lang.Scalar })
		if isBare && isSettled && isScalar && len(s.level) < mostSettled && !slices.Contains(s.label, from) {
			s.level = append(s.level, from)
		}
	}
}

// findGatherers finds where results go: whatever only grows, and either in the last calls of a branch or along a path.
func (s *style) findGatherers(samples calls) {
	for _, from := range append(samples.sources(parameter, outer), printed) {
		first := samples[0].readings[from]
		gains := func(call *sample) bool { return call.growth != nil && call.ownGrowth(from) > 0 }
		loses := func(call *sample) bool { return call.growth != nil && call.ownGrowth(from) < 0 }
		gainsOnTheWay := samples.some(func(call *sample) bool { return gains(call) && len(call.children) > 0 })
		isCounter := first.isInt && from.origin == outer
		lasts := from == printed || isCounter || !first.isInt && !samples.someNested(from, isAnother)
		if lasts && samples.some(gains) && !samples.some(loses) && (!gainsOnTheWay || s.isPath && !isCounter) {
			s.gathers = append(s.gathers, from)
		}
	}
}

func (p *Profile) isSiteUsed(call *sample) bool {
	debug := p.program.Debug()
	return debug.IsUsed(debug.At(call.site))
}

// isUsed reports whether anything looks at what a function returns. A recursion that drops the results
// of its own calls returns them only for the first one's sake.
func (p *Profile) isUsed(function *code.Function, samples calls) bool {
	debug := p.program.Debug()
	var isDropped, isRead bool
	for _, call := range samples {
		if used, returnedFrom := debug.At(call.site).Consumer(); call.previous != nil {
			isDropped, isRead = isDropped || !used && returnedFrom == nil, isRead || used
		}
	}
	if isDropped {
		return isRead
	}
	if function.Kind >= code.BlockKind {
		return samples.some(p.isSiteUsed) || debug.Root.LastChild().Span == samples[0].site
	}
	node := debug.NodeOf(function)
	givesAnswer := isAnswer(debug, node.Name) && (samples[0].truthy || samples[0].growth == nil)
	return givesAnswer || samples.some(p.isSiteUsed) || debug.IsResultUsed(node)
}
