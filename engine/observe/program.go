package observe

import (
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A Program is a compiled text, with what can be told from it alone. It can be run any number of times.
type Program struct {
	*lang.Program
	listing
	ambParts
	debug *code.Debug
}

// NewProgram looks over a program's text, which a run that nobody watches has no need of.
func NewProgram(compiled *lang.Program) *Program {
	program := &Program{Program: compiled, listing: newListing(compiled.Source), debug: compiled.Debug()}
	if compiled.Names(code.Capture) {
		program.ambParts = findAmbParts(program.debug.Root)
	}
	return program
}

func (p *Program) about() *state.About {
	return &state.About{
		Kind: "program", Strategy: "written", Title: p.debug.Heading.Title, Story: p.debug.Heading.Story,
		Searches: p.Calls(code.Choose), Captures: p.Names(code.Capture), Towers: p.Calls(code.Towers),
		Clues: p.Clues(),
	}
}

// Clues lists them in the order of the text.
func (p *Program) Clues() (clues []state.Clue) {
	for _, clue := range p.debug.Clues {
		clues = append(clues, state.Clue{At: p.locate(clue.Call.Span), Code: p.code(clue.Condition.Span), Wording: clue.Wording})
	}
	return clues
}

// Label gives a value as a board shows it: 3, red, Ann.
func (p *Program) Label(m *machine.Machine, value machine.Value) string {
	if value.IsInt() {
		return strconv.Itoa(value.Int())
	}
	return lang.Heap{Language: p.Language, Machine: m}.Label(value, labelLength)
}

// destination finds where the value of the call at a span is put.
func (p *Program) destination(call code.Span) code.Destination { return p.debug.At(call).Destination() }
