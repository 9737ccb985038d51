package code

// MaxSource is the longest text that is compiled, in bytes.
const MaxSource = 256 << 10

// A Program is a compiled text.
type Program struct {
	Source string
	Main   *Function
	// Resumable says that its variables are kept so as to survive the resume of a continuation.
	Resumable bool
	// Defines holds the names of the functions that the text defines.
	Defines   map[string]bool
	ClueCount int
	// Uses says where the text first uses Choose, Capture and Towers.
	Uses map[Builtin]Use

	// Debug and Reach look the text over when they are first called, so a plain run pays for neither.
	Debug func() *Debug
	Reach func() Reach
}

// A Use is a place where a text names a built-in.
type Use struct {
	At Span
	// Overridden says that the program has its own function of that name.
	Overridden bool
}

// Names reports whether the text uses a built-in's name, be it for a function of its own.
func (p *Program) Names(builtin Builtin) bool {
	_, named := p.Uses[builtin]
	return named
}

// Calls reports whether the text uses the built-in itself.
func (p *Program) Calls(builtin Builtin) bool {
	return p.Names(builtin) && !p.Uses[builtin].Overridden
}

// A Reach guesses whether a program may yet make a choice or test a clue. Only speed may depend on it.
type Reach interface {
	// SearchesAfter says whether a frame that stands at a place may search before it returns.
	// If entered, the call at that place is under way, and other frames speak for it.
	SearchesAfter(at Span, entered bool) bool
}
