// Package code is the machine's bytecode, with the debug information that ties it to a text.
//
// Each function has a frame of registers. Steps are not instructions but notes on them, so tuning
// the code never renumbers a run.
package code

import (
	"math/big"
	"sync"
)

// An Operand is a register or, if negative, the complement of an index into Literals.
type Operand int32

// The registers that every frame starts with. Parameters follow, then variables, then temporaries.
const (
	Link Operand = iota // where to return to
	Zero                // always 0, so that the machine can read a small literal as a register
	Self
	Block // the block of the enclosing method
	Env   // the innermost environment
	FirstParam
)

// An Op is an operation. In the comments a, b… are Args.
type Op uint8

// The operations.
const (
	Nop            Op = iota // only carries steps
	Move                     // Dst = a
	Load                     // Dst = a new object for the literal a
	Send                     // Dst = a.Name(c…, &b)
	Super                    // like Send, to the method that the running one overrides
	Call                     // Dst = a(c…, &b), where a is a closure or whatever else the language can call
	Primitive                // Dst = the language's operation Name on a… and Index
	Return                   // returns a
	Finish                   // the program ends with the value a
	Leave                    // ends the function Index levels out with a, or with IsBreak its call of this block
	Rethrow                  // goes on with the exception or jump a
	Jump                     // goes to Index
	JumpIf                   // goes to Index if the language takes a for true
	JumpUnless               // goes to Index if it takes a for false
	JumpUnlessSame           // goes to Index unless a and b are the same word
	NewArray                 // Dst = [a…]
	NewRange                 // Dst = a..b, exclusive if c
	Spread                   // Dst = a if it is an array, else the language's array of it
	Element                  // Dst = element Index of the array a
	ToString                 // Dst = a if it is a string or a small integer, else the language's string for it
	Concat                   // Dst = the texts of a… joined
	Closure                  // Dst = a closure that runs Children[Index]
	NewEnv                   // Env = a new environment inside Env
	GetEnv                   // Dst = variable Index of the environment Hops out
	SetEnv                   // that variable = a
	GetIvar                  // Dst = the instance variable Name
	SetIvar                  // that variable = a
	GetGlobal                // Dst = the global variable Name
	SetGlobal                // that variable = a
	GetConst                 // Dst = the constant Name, perhaps of a: cached until a definition changes
)

// IsJump reports whether an instruction's Index is a place in the code.
func (op Op) IsJump() bool { return Jump <= op && op <= JumpUnlessSame }

// Flags refine an instruction.
type Flags uint8

// The flags.
const (
	OnSelf      Flags = 1 << iota // a private method may be called
	BareName                      // it could have been a variable; or it is a super with no arguments written
	Splatted                      // the only argument is an array of the arguments
	HasKeywords                   // the last argument is a fresh hash of keywords
	IsBreak
	Helper // the compiler made this call, of a library method that programs cannot name
	// ForProgram marks a call in the library's code that is to be treated as the program's own.
	ForProgram
	// Tail makes a Send, a Super or a Call replace the running frame, if it starts one. Where it does
	// not, the code goes on, and must return its Dst. The frame must not be the program's own,
	// nor needed by a Handler or a Leave.
	Tail
)

// MaxOperands is the most Args that an instruction has.
const MaxOperands = 35

// NoDst is the Dst of an instruction that has no result.
const NoDst Operand = -1

// An Instruction is one operation, with the steps that happen just before it.
type Instruction struct {
	Op    Op
	Flags Flags
	Dst   Operand
	Args  []Operand
	Name  string
	Index int
	Hops  int
	// Clue is one more than the place of this Send among the file's clues, or 0.
	Clue  int
	Span  Span
	Steps []Step
}

// A StepKind is one of the steps that are known before the program runs.
type StepKind uint8

// The kinds of Step.
const (
	StatementStep StepKind = iota
	CallStep
	ReturnStep
)

// A Step is an event in the user's text.
type Step struct {
	Kind StepKind
	Span Span
}

// A LiteralKind says which field of a Literal holds its value.
type LiteralKind uint8

// Literals up to SymbolLiteral are small enough to be any operand. The rest are for Load and Concat.
const (
	NilLiteral LiteralKind = iota
	TrueLiteral
	FalseLiteral
	MissingLiteral // an optional argument that was not given
	SmallLiteral
	SymbolLiteral
	BigLiteral
	FloatLiteral
	StringLiteral
	FrozenStringLiteral
)

// A Literal is a constant of the text.
type Literal struct {
	Kind  LiteralKind
	Int   int
	Big   *big.Int
	Float float64
	Text  string
}

// A Handler catches what is thrown from the instructions Start to End-1: it puts it in
// Register and goes to Target. A function lists inner handlers first.
type Handler struct {
	Start, End, Target int
	Register           Operand
	// Ensure handlers catch jumps as well as exceptions.
	Ensure bool
}

// A Kind is what a function was in the text.
type Kind uint8

// The kinds of Function. From BlockKind on, they see their parent's variables.
const (
	MainKind Kind = iota
	ClassKind
	MethodKind
	BlockKind
	LambdaKind
	ForKind // the body of a for loop
)

// Params counts a function's parameters, which take its registers in this order.
type Params struct {
	Required, Optional int
	Rest               bool
	Post               int
	Keywords           bool // one register, for a hash or nil
	Block              bool
	// Spreads says that a block given one array takes its elements instead.
	Spreads bool
	// Gathers says that any number of arguments but one arrive as one array.
	Gathers bool
	// RequiredKeywords lists the keywords that have no default, as "a, b".
	RequiredKeywords string
}

// A Parameter is one as the text has it. One that is taken apart has no name.
type Parameter struct {
	Kind ParameterKind
	Name string
}

// A ParameterKind says which arguments a parameter takes.
type ParameterKind uint8

// The kinds of Parameter.
const (
	RequiredParameter ParameterKind = iota
	OptionalParameter
	RestParameter
	RequiredKeyword
	OptionalKeyword
	RestOfKeywords
	BlockParameter
)

// A Variable is a named local and its home.
type Variable struct {
	Name      string
	Parameter bool
	// Index is its place in the function's own environment if Shared, else its register.
	Shared bool
	Index  int
}

// A Function is a compiled program, class body, method or block.
type Function struct {
	Kind   Kind
	Name   string // of the method or class; a block has its parent's
	Span   Span
	Parent *Function
	// Library marks the prelude's functions, which make no steps.
	Library bool
	// Called marks what the user thinks of as a function, and the call tree shows: a method, or a
	// closure that is kept to be called later, unlike the body of a loop.
	Called bool
	// Singleton marks a method or a class body that belongs to one object, and Module a module's body.
	Singleton, Module bool

	Params Params
	// Signature is for showing, and for programs that ask. The library's functions have none.
	Signature []Parameter
	Variables []Variable
	// Named counts the registers before the temporaries. They always hold values.
	Named     int
	Registers int
	HasEnv    bool
	EnvSize   int

	Code     []Instruction
	Literals []Literal
	Handlers []Handler
	Children []*Function
	// Exit is the instruction at which a Leave ends this function.
	Exit int
	// CallSite is the parent's instruction that passes this block, or -1.
	CallSite int
	// Leaves marks a block that means something else as a method's body, for its return, break or
	// super. With HasTwin, the parent's next child is the same block compiled as a lambda.
	Leaves, HasTwin bool

	build     func()
	built     sync.Once
	live      []uint64
	liveKnown sync.Once
}

// Defer leaves the function unfinished until Ready is first called.
func (f *Function) Defer(build func()) { f.build = build }

// Ready finishes a library method, which is compiled only when first needed.
func (f *Function) Ready() *Function {
	if f.build != nil {
		f.built.Do(f.build)
	}
	return f
}
