package observe

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/data"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/recursion"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

const (
	// planningWork is how much of a run is looked at to lay out its board.
	planningWork = 1 << 20
	// planningStepWork is what a step costs besides the machine's own work.
	planningStepWork = 16
	mostTests        = 4096
)

// A Plan is a program with what has been found out about it before it is shown.
type Plan struct {
	*Program
	seed  int64
	about *state.About
	// ownAmb says that its choices are made by its own functions, out of continuations.
	ownAmb bool
	// choices are the layout's. The first read of the facts' tests came from the solver.
	choices []state.Choice
	facts   board.Facts
	read    int
	// fixed is how many choices the solver has read, whose values are the same on every path.
	fixed     int
	breakable breakable
	// pictures are those of its values, once it is to be stepped.
	pictures *data.Plan
	profile  *recursion.Profile
}

// About is what stays the same throughout the program's run as written.
func (p *Plan) About() *state.About { return p.about }

// Searches says that the program makes choices.
func (p *Plan) Searches() bool { return p.about.Searches || p.ownAmb }

// A Reading is what the solver has made of a program: its first choices and clue tests, which
// are all of them if Whole.
type Reading struct {
	Choices []state.Choice
	Tests   []board.Test
	Whole   bool
}

// A Planner makes a Plan by watching the start of a run for the choices that the solver has not
// read, their names, and the lists and maps that a board draws around them.
type Planner struct {
	run     *Run
	reading Reading
	budget  int
	// elementOf has the collection of each choice that is an element at an unknown index.
	elementOf map[int]state.Path
	// deepened says that a choice has been added since the variables were read.
	deepened bool
	// retried says that some call of the program's own has returned again after a failure, as an
	// amb does. A generator's returns again too, but it never resumes without saving its own place.
	failed, retried bool
	// mentioned holds the places that each test reads, for those that the solver has not read.
	mentioned [][]state.Path
	// solved is how many choices there were at the first solution, after which only their values are wanted.
	solved int
	ended  bool
	// varied holds the choices whose values have differed from one path to another.
	varied map[int]bool
}

// NewPlanner starts one.
func (p *Program) NewPlanner(seed int64, reading Reading) *Planner {
	plan := &Plan{Program: p, seed: seed, about: p.about(), read: len(reading.Tests), fixed: len(reading.Choices), breakable: p.findBreakable()}
	plan.profile = recursion.NewProfile(p.Program, seed)
	plan.about.Calls = plan.profile.HasCalls()
	plan.about.BreakLines = p.breakLines(plan.breakable.statements, plan.breakable.clues, plan.breakable.functions)
	plan.about.Searches = plan.about.Searches || len(reading.Choices) > 0
	plan.ownAmb = len(p.ambNames) > 0 && !plan.about.Searches
	plan.facts = board.Facts{Asked: p.debug.Heading.Board, Tests: slices.Clone(reading.Tests)}
	plan.choices = slices.Clone(reading.Choices[:min(len(reading.Choices), board.MostChoices)])
	planner := &Planner{run: plan.Start(), reading: reading, elementOf: map[int]state.Path{}, varied: map[int]bool{}, deepened: true}
	if plan.Searches() || p.Names(code.Choose) {
		planner.budget = planningWork
	}
	return planner
}

// Advance does some of the work, and says whether it is all done.
func (p *Planner) Advance(work int) (done bool) {
	for work > 0 && p.budget > 0 {
		// The slices do not depend on the caller's, so neither does the layout.
		slice := min(p.budget, planningWork/planningStepWork)
		stops := timeline.Stops{Kinds: timeline.Choice | timeline.Test | timeline.Failure}
		if p.solved > 0 {
			stops.Kinds = timeline.Choice
		}
		left, step := p.run.Advance(math.MaxInt64, stops, slice, nil)
		before := p.budget
		p.budget -= slice - left + planningStepWork
		enough := step != nil && p.follow(step)
		if work -= before - p.budget; enough {
			p.budget = 0
		}
	}
	return p.budget <= 0
}

// chargeLookUp pays for finding something in the text, which takes longer in a long one.
func (p *Planner) chargeLookUp() { p.budget -= planningStepWork + len(p.run.source)/planningStepWork }

func (p *Planner) follow(step *timeline.Step) (enough bool) {
	r := p.run
	p.failed = p.failed || step.Kind&timeline.Failure != 0
	if step.Kind&timeline.Choice != 0 {
		index := len(r.points) - 1
		p.retried = p.retried || p.failed && r.choice(index).position > 0
		r.about.Searches = r.about.Searches || !r.ownAmb
		p.noteChoice(index)
	}
	if p.ended = step.Kind&timeline.Last != 0; p.solved > 0 {
		return p.ended
	}
	if r.event.Kind&(machine.HeldEvent|machine.FailureEvent) != 0 && r.event.Clue >= 0 && r.tests > len(r.facts.Tests) && r.tests <= mostTests {
		_, condition, frame, _ := r.tested()
		r.facts.Tests = append(r.facts.Tests, board.Test{Clue: r.event.Clue})
		_, read := r.fill(frame, condition)
		p.mentioned = append(p.mentioned, r.withSources(condition, read))
		p.deepened = true
		p.chargeLookUp()
	}
	if step.Kind&timeline.Solution != 0 || step.Kind&timeline.Failure != 0 && p.deepened {
		r.facts.Variables, p.deepened = r.collections(), false
		for _, variable := range r.facts.Variables {
			p.budget -= 1 + len(variable.Leaves)
		}
	}
	complete := p.reading.Whole && step.Kind&timeline.Failure != 0 && r.depth() >= len(r.choices)
	if step.Kind&timeline.Solution != 0 && len(r.choices) > r.fixed && p.searches() {
		p.solved, p.budget = len(r.choices), min(p.budget, planningWork/4)
	}
	return complete || p.ended || step.Kind&timeline.Solution != 0 && p.solved == 0
}

// searches says whether what may be an amb has turned out to be one.
func (p *Planner) searches() bool {
	return p.run.about.Searches || p.run.ownAmb && (p.retried || p.run.ClueCount > 0)
}

func (p *Planner) noteChoice(index int) {
	r := p.run
	made := r.choice(index)
	if index < len(p.reading.Choices) {
		p.deepened = p.deepened || len(r.facts.Variables) == 0 || made.position == 0 && index == len(p.reading.Choices)-1
		return
	}
	if index == len(r.choices) && index < board.MostChoices {
		path := p.path(index)
		choice := state.Choice{Name: path.String(), Path: path, Line: r.line(r.site(index)), Values: made.labels(0, board.MostValues), Total: made.total}
		r.choices, p.deepened = append(r.choices, choice), true
		p.chargeLookUp()
	}
	if r.choiceAt(index) < 0 {
		return
	}
	// Values that depend on earlier choices turn up path by path, and those that an own amb never lists, one by one.
	choice, values := &r.choices[index], []string{made.value()}
	if made.position == 0 {
		values = append(values, made.labels(1, board.MostValues-1)...)
		p.budget -= len(values)
	}
	for _, value := range values {
		if slices.Contains(choice.Values, value) {
			continue
		}
		if choice.Total == len(choice.Values) {
			choice.Total++
		}
		if len(choice.Values) < board.MostValues {
			choice.Values, p.varied[index] = append(choice.Values, value), p.varied[index] || made.position == 0
		}
	}
}

// sortNumbers puts labels in order, if they are all integers.
func sortNumbers(labels []string) {
	numbers := map[string]int{}
	for _, label := range labels {
		number, err := strconv.Atoi(label)
		if numbers[label] = number; err != nil {
			return
		}
	}
	minisort.Stable(labels, func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) })
}

// path says what the author would call the choice just made, by where its value goes.
func (p *Planner) path(index int) state.Path {
	r := p.run
	var found code.Destination
	var finder machine.Frame
	for frame := range r.machine.Frames {
		if frame.Function.Library || r.inMachinery(frame.Span()) {
			continue
		}
		place := r.destination(frame.Span())
		if found.Among = found.Among || place.Among; place.Target != nil {
			found.Target, finder = place.Target, frame
		}
		// A method that collects choices is likely to hand them to a better name.
		if found.Target != nil && !found.Among || frame.Function.Kind == code.MainKind {
			break
		}
		if p.budget--; p.budget <= 0 {
			break
		}
	}
	if found.Target == nil {
		return state.Path{Variable: lang.Shorten(r.firstLine(r.site(index)), labelLength)}
	}
	position := 0
	path := r.pathTo(finder, found.Target)
	for _, collection := range p.elementOf {
		if collection.Contains(path) && path.Contains(collection) {
			position++
		}
	}
	if !found.Among {
		return path
	}
	p.elementOf[index] = path
	if targets := found.Target; targets.Kind == code.TargetsNode && position < len(targets.Children) {
		return r.pathTo(finder, targets.Children[position])
	}
	return path.Into(r.heap.Key(machine.Int(position), labelLength))
}

// Plan gives the outcome, once Advance has said done.
func (p *Planner) Plan() *Plan {
	plan := p.run.Plan
	p.run.Close()
	if plan.ownAmb = plan.ownAmb && p.searches(); !plan.Searches() {
		plan.choices = nil
	} else if p.solved > 0 && !p.ended {
		// Its paths may grow without end.
		plan.choices = plan.choices[:p.solved]
	}
	for index, choice := range plan.choices {
		if p.varied[index] {
			sortNumbers(choice.Values)
		}
	}
	p.settleNames()
	for index, places := range p.mentioned {
		plan.facts.Tests[plan.read+index].Choices = choicesIn(plan.choices, places)
	}
	for index, test := range plan.facts.Tests {
		plan.facts.Tests[index].Choices = slices.DeleteFunc(slices.Clone(test.Choices), func(choice int) bool { return choice >= len(plan.choices) })
	}
	plan.facts.Choices = plan.choices
	plan.about.Searches, plan.about.Layout = plan.Searches(), board.Lay(plan.facts)
	return plan
}

// settleNames gives the elements of a collection that holds nothing but choices their real
// keys, and numbers the choices that share a name.
func (p *Planner) settleNames() {
	choices := p.run.choices
	for _, variable := range p.run.facts.Variables {
		var elements []int
		for index := range choices {
			if collection, ok := p.elementOf[index]; ok && collection.Contains(state.Path{Variable: variable.Name}) && (p.solved == 0 || index < p.solved) {
				elements = append(elements, index)
			}
		}
		for at, index := range elements {
			if len(elements) == len(variable.Leaves) {
				choices[index].Name, choices[index].Path = variable.Leaves[at].Path.String(), variable.Leaves[at].Path
			}
		}
	}
	uses, used := map[string]int{}, map[string]int{}
	for _, choice := range choices {
		uses[choice.Name]++
	}
	for index, choice := range choices {
		if used[choice.Name]++; uses[choice.Name] > 1 {
			choices[index].Name += " " + strconv.Itoa(used[choice.Name])
		}
	}
}
