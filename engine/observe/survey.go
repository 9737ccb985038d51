package observe

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

const (
	// surveyWork is how much of a run is looked at to lay out its board.
	surveyWork = 1 << 20
	// surveyStepWork is what a step costs besides the machine's own work.
	surveyStepWork = 16
	mostTests      = 4096
)

// A Plan is a program with what has been found out about it before it is shown.
type Plan struct {
	*Program
	seed  int64
	about *state.About
	// ownAmb says that its choices are made by its own methods, out of callcc.
	ownAmb bool
	// choices are the layout's. The first read of the facts' tests came from the solver.
	choices []state.Choice
	facts   board.Facts
	read    int
	// fixed is how many choices the solver has read, whose values are the same on every path.
	fixed     int
	breakable breakable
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

// A Survey makes a Plan by watching the start of a run for the choices that the solver has not
// read, their names, and the arrays and hashes that a board draws around them.
type Survey struct {
	run     *Run
	reading Reading
	budget  int
	// elementOf names the collection of each choice that is an element at an unknown index.
	elementOf map[int]string
	// deepened says that a choice has been added since the variables were read.
	deepened bool
	// retried says that some call of the program's own has returned again after a failure, as an
	// amb does. A generator's returns again too, but it never resumes without saving its own place.
	failed, retried bool
	// mentioned holds the names that each test reads, for those that the solver has not read.
	mentioned [][]string
	// solved is how many choices there were at the first solution, after which only their values are wanted.
	solved int
	ended  bool
	// varied holds the choices whose values have differed from one path to another.
	varied map[int]bool
}

// Survey starts one.
func (p *Program) Survey(seed int64, reading Reading) *Survey {
	plan := &Plan{Program: p, seed: seed, about: p.about(), read: len(reading.Tests), fixed: len(reading.Choices), breakable: p.findBreakable(p.Compiled.Main)}
	plan.about.BreakLines = p.breakLines(plan.breakable.statements, plan.breakable.clues, plan.breakable.functions)
	plan.about.Searches = plan.about.Searches || len(reading.Choices) > 0
	plan.ownAmb = len(p.ambNames) > 0 && !plan.about.Searches
	plan.facts = board.Facts{Asked: p.file.Heading().Board, Tests: slices.Clone(reading.Tests)}
	plan.choices = slices.Clone(reading.Choices[:min(len(reading.Choices), board.MostChoices)])
	survey := &Survey{run: plan.Start(), reading: reading, elementOf: map[int]string{}, varied: map[int]bool{}, deepened: true}
	if plan.Searches() || p.calls("choose") {
		survey.budget = surveyWork
	}
	return survey
}

// Advance does some of the work, and says whether it is all done.
func (s *Survey) Advance(work int) (done bool) {
	for work > 0 && s.budget > 0 {
		// The slices do not depend on the caller's, so neither does the layout.
		slice := min(s.budget, surveyWork/surveyStepWork)
		stops := timeline.Stops{Kinds: timeline.Choice | timeline.Test | timeline.Failure}
		if s.solved > 0 {
			stops.Kinds = timeline.Choice
		}
		left, step := s.run.Advance(math.MaxInt64, stops, slice, nil)
		before := s.budget
		s.budget -= slice - left + surveyStepWork
		enough := step != nil && s.follow(step)
		if work -= before - s.budget; enough {
			s.budget = 0
		}
	}
	return s.budget <= 0
}

// chargeLookUp pays for finding something in the text, which takes longer in a long one.
func (s *Survey) chargeLookUp() { s.budget -= surveyStepWork + len(s.run.file.Source)/surveyStepWork }

func (s *Survey) follow(step *timeline.Step) (enough bool) {
	r := s.run
	s.failed = s.failed || step.Kind&timeline.Failure != 0
	if step.Kind&timeline.Choice != 0 {
		index := len(r.points) - 1
		s.retried = s.retried || s.failed && r.chosen(index).position > 0
		r.about.Searches = r.about.Searches || !r.ownAmb
		s.noteChoice(index)
	}
	if s.ended = step.Kind&timeline.Last != 0; s.solved > 0 {
		return s.ended
	}
	if r.event.Kind&(machine.HeldEvent|machine.FailureEvent) != 0 && r.event.Clue >= 0 && r.tests > len(r.facts.Tests) && r.tests <= mostTests {
		_, condition, frame, _ := r.tested()
		r.facts.Tests = append(r.facts.Tests, board.Test{Clue: r.event.Clue})
		s.mentioned = append(s.mentioned, r.mentions(condition, reader{r, frame}.fill(condition).names))
		s.deepened = true
		s.chargeLookUp()
	}
	if step.Kind&timeline.Solution != 0 || step.Kind&timeline.Failure != 0 && s.deepened {
		r.facts.Variables, s.deepened = r.collections(), false
		for _, variable := range r.facts.Variables {
			s.budget -= 1 + len(variable.Leaves)
		}
	}
	complete := s.reading.Whole && step.Kind&timeline.Failure != 0 && r.depth() >= len(r.choices)
	if step.Kind&timeline.Solution != 0 && len(r.choices) > r.fixed && s.searches() {
		s.solved, s.budget = len(r.choices), min(s.budget, surveyWork/4)
	}
	return complete || s.ended || step.Kind&timeline.Solution != 0 && s.solved == 0
}

// searches says whether what may be an amb has turned out to be one.
func (s *Survey) searches() bool {
	return s.run.about.Searches || s.run.ownAmb && (s.retried || len(s.run.text.clues) > 0)
}

func (s *Survey) noteChoice(index int) {
	r := s.run
	made := r.chosen(index)
	if index < len(s.reading.Choices) {
		s.deepened = s.deepened || len(r.facts.Variables) == 0 || made.position == 0 && index == len(s.reading.Choices)-1
		return
	}
	if index == len(r.choices) && index < board.MostChoices {
		path := s.path(index)
		choice := state.Choice{Name: path.String(), Path: path, Line: r.line(r.site(index)), Values: made.labels(0, board.MostValues), Total: made.total}
		r.choices, s.deepened = append(r.choices, choice), true
		s.chargeLookUp()
	}
	if r.choiceAt(index) < 0 {
		return
	}
	// Values that depend on earlier choices turn up path by path, and those that an own amb never lists, one by one.
	choice, values := &r.choices[index], []string{made.value()}
	if made.position == 0 {
		values = append(values, made.labels(1, board.MostValues-1)...)
		s.budget -= len(values)
	}
	for _, value := range values {
		if slices.Contains(choice.Values, value) {
			continue
		}
		if choice.Total == len(choice.Values) {
			choice.Total++
		}
		if len(choice.Values) < board.MostValues {
			choice.Values, s.varied[index] = append(choice.Values, value), s.varied[index] || made.position == 0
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
	slices.SortFunc(labels, func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) })
}

// path says what the author would call the choice just made, by where its value goes.
func (s *Survey) path(index int) state.Path {
	r := s.run
	var found home
	var finder reader
	for frame := range r.machine.Frames {
		if frame.Function.Library || r.inMachinery(frame.Span()) {
			continue
		}
		place, ok := r.homeOf(frame.Span())
		if found.among = found.among || place.among; ok {
			found.target, finder = place.target, reader{r, frame}
		}
		// A method that collects choices is likely to hand them to a better name.
		if found.target != nil && !found.among || frame.Function.Kind == code.MainKind {
			break
		}
		if s.budget--; s.budget <= 0 {
			break
		}
	}
	if found.target == nil {
		return state.Path{Variable: shorten(r.firstLine(r.site(index)), labelLength)}
	}
	elder := 0
	path := finder.path(found.target)
	name := path.String()
	for _, collection := range s.elementOf {
		if collection == name {
			elder++
		}
	}
	if !found.among {
		return path
	}
	s.elementOf[index] = name
	if targets, ok := found.target.(*syntax.Targets); ok && elder < len(targets.Items) {
		return finder.path(targets.Items[elder])
	}
	return path.Into(core.IndexKey(elder))
}

// Plan gives the outcome, once Advance has said done.
func (s *Survey) Plan() *Plan {
	plan := s.run.Plan
	s.run.Close()
	if plan.ownAmb = plan.ownAmb && s.searches(); !plan.Searches() {
		plan.choices = nil
	} else if s.solved > 0 && !s.ended {
		// Its paths may grow without end.
		plan.choices = plan.choices[:s.solved]
	}
	for index, choice := range plan.choices {
		if s.varied[index] {
			sortNumbers(choice.Values)
		}
	}
	s.settleNames()
	for index, names := range s.mentioned {
		plan.facts.Tests[plan.read+index].Choices = named(plan.choices, names)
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
func (s *Survey) settleNames() {
	choices := s.run.choices
	for _, variable := range s.run.facts.Variables {
		var elements []int
		for index := range choices {
			if s.elementOf[index] == variable.Name && (s.solved == 0 || index < s.solved) {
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
