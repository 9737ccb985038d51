package explain

import (
	"slices"

	"ambler/engine/solve"
)

// A searcher yields a program's solutions.
type searcher interface {
	// Run is as solve.Search's, except that it is Exhausted however the search ends.
	Run(work *int) solve.Event
	// Ending then says whether there are certainly no more solutions, or what error ended it.
	Ending() (exhausted bool, fault *Stop)
	// Release gives up the search's memory.
	Release()
}

// A clueText is a clue as the text has it.
type clueText struct {
	Line int
	// Text is its comment, or failing that its code.
	Text string
}

// A problem is what there is to explain.
type problem struct {
	Reading Reading
	Clues   []clueText
	// Model is the part that was read, and Values holds the expression for each choice's value.
	Model  *solve.Model
	Values []solve.Node
	// Words are needed for hints and for why not.
	Words vocabulary
	// Assumed marks the clues that the model relies on, since without them the program may raise, or go another way.
	Assumed []bool
	// Rerun searches the program itself, with the marked clues switched off.
	Rerun func(off []bool) searcher

	// parts holds each clue's constraints, and background those of no clue.
	parts      [][]solve.Constraint
	background []solve.Constraint
}

// sortConstraints groups the model's constraints by clue.
func (p *problem) sortConstraints() {
	p.parts, p.background = make([][]solve.Constraint, len(p.Clues)), nil
	for _, constraint := range p.Model.Constraints() {
		if constraint.Clue == solve.NoClue {
			p.background = append(p.background, constraint)
		} else {
			p.parts[constraint.Clue] = append(p.parts[constraint.Clue], constraint)
		}
	}
}

func (p *problem) allClues() []int { return upTo(len(p.Clues)) }

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func without(numbers []int, unwanted int) []int {
	return slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return n == unwanted })
}

// solve searches the model under some of the clues, and further conditions.
func (p *problem) solve(clues []int, conditions ...solve.Node) modelSearch {
	constraints := slices.Clone(p.background)
	for _, condition := range conditions {
		constraints = p.Model.AppendParts(constraints, condition, solve.NoClue)
	}
	for _, clue := range clues {
		constraints = append(constraints, p.parts[clue]...)
	}
	return modelSearch{solve.NewSearch(p.Model.With(constraints), solve.Quickest)}
}

// search finds the solutions under some of the clues, by the model if that is the whole story.
func (p *problem) search(clues []int) searcher {
	if p.modelSuffices(clues) {
		return p.solve(clues)
	}
	return p.rerun(clues)
}

// modelSuffices says whether the model's answers are the program's solutions when only some of the clues are on.
func (p *problem) modelSuffices(clues []int) bool {
	for clue, isGuard := range p.Assumed {
		if isGuard && !slices.Contains(clues, clue) {
			return false
		}
	}
	return p.Reading.Whole
}

func (p *problem) rerun(clues []int) searcher { return p.Rerun(p.allBut(clues)) }

// allBut marks the clues that are not among the given ones.
func (p *problem) allBut(clues []int) []bool {
	off := slices.Repeat([]bool{true}, len(p.Clues))
	for _, clue := range clues {
		off[clue] = false
	}
	return off
}

// condition gives the whole of what a clue says.
func (p *problem) condition(clue int) solve.Node {
	whole := solve.True
	for _, part := range p.parts[clue] {
		whole = p.Model.Apply(solve.And, whole, part.Condition)
	}
	return whole
}

// choicesOf lists the choices that a clue mentions.
func (p *problem) choicesOf(clue int) []int { return p.Model.ChoicesOf(p.condition(clue)) }

func (p *problem) at(cell Cell) solve.Node { return p.Model.At(cell.Choice, int64(cell.Position)) }

func (p *problem) hasChoice(choice int) bool { return choice >= 0 && choice < p.Model.Choices() }

func (p *problem) hasCell(cell Cell) bool {
	return p.hasChoice(cell.Choice) && cell.Position >= 0 && int64(cell.Position) < p.Model.Values(cell.Choice)
}

type modelSearch struct{ *solve.Search }

func (modelSearch) Ending() (exhausted bool, fault *Stop) { return true, nil }

func (modelSearch) Release() {}
