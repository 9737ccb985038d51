// Package trait is what a library declares about each of its natives, in terms that suit any
// language: what the native may read, keep or change, and which operation it is.
//
// Symbolic execution (package puzzle) trusts these and nothing else. A native that declares too
// little only costs speed, since reading stops there. One that declares too much gives wrong answers.
// A role is a promise to mean just what is written here, on small integers, booleans, nil, symbols,
// strings and arrays of those. A native that differs, such as a division that rounds towards 0, has none.
//
// A primitive's operands are all arguments.
package trait

// A Set is a native's effects and at most one role, joined with |.
type Set uint32

// Unknown is the default: the native may do anything, even outside the heap.
const Unknown Set = 0

// The effects. Each of the first three promises that the native has no state and no effect outside
// the machine's heap, but for raising an error, declining, or handing over to another function.
const (
	// Reads may read its receiver and arguments at any depth. When in doubt, it is the one to use.
	Reads Set = 1 << iota
	// Looks reads its receiver and arguments, and may copy what they contain, but never examines that.
	Looks
	// Keeps looks at its receiver, and only stores its arguments or passes them on.
	Keeps

	// ReadsKey and LooksAtKey make an exception of the first argument.
	ReadsKey
	LooksAtKey
	// Changes may write to an object that existed before the call. Without it, a native only makes new ones,
	// or has the machine number an old one for its identity.
	Changes
	// Static makes no use of its receiver.
	Static
	// ByClass gives one answer for all small integers as its receiver.
	ByClass
	// Text gives a string, a boolean or a count. If it succeeds on the empty string, it does on any other,
	// and if on one integer, on any larger. So it can be read past without knowing what text it makes.
	Text
	// Template makes an exception to Text of the receiver or, if it is Static, of the first argument that is a string.
	Template
	// FromEnd makes an Index count a negative index from the end, and NilOutside makes it give nil for one
	// that is out of range. Without them, nothing is promised for such an index.
	FromEnd
	NilOutside

	firstRole Set = 1 << 16
)

// The roles that a search is made of.
const (
	Choose Set = (iota + 1) * firstRole
	Clue
	Output
	Raise
	// Coroutine makes, enters or leaves another stack.
	Coroutine

	// Call calls its receiver, and Send the method that its first argument names.
	Call
	Send
	// NoMethod is reached, with the name, by a call of a method that the receiver lacks.
	NoMethod
	// HasInstance says whether its argument is of the class that is its receiver.
	HasInstance
	// ToInteger gives its argument back if that is an integer.
	ToInteger
	// ToList gives an array back, and does nothing to any other argument but pass it on.
	ToList

	// Equal compares two values by their contents, and Identical by identity. The first is the receiver, unless it is Static.
	// Values of different types are never equal, but see BooleansAreIntegers in package lang. Not goes by the
	// language's truth. The operations on lists that compare items do so as Equal does.
	Equal
	NotEqual
	Identical
	Not
	IsNil

	// The operations on integers. They never overflow. Divide rounds down, Modulo has the sign of the divisor, and
	// nothing is promised for a divisor of 0 or a negative power. And, Or and Xor are those of booleans too.
	Add
	Subtract
	Multiply
	Divide
	Modulo
	Power
	And
	Or
	Xor
	Negate
	Abs
	Even
	Odd
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	// Compare gives -1, 0 or 1.
	Compare

	// The operations on lists. Store takes an index and then the value, which it gives back.
	Size
	Index
	Store
	Includes
	Count
	Sum
	Min
	Max
	Distinct
	Unique
	Flatten
	// Difference gives the items that equal none of its argument's.
	Difference
	// Sort orders the items from one index up to another in place, if its third argument is true.
	Sort
	// Filter gives the items for which a block holds, and ToSet a set of them all.
	Filter
	ToSet

	// Covers says whether a range holds its argument, and HasIntegerEnds whether both its ends are integers.
	Covers
	HasIntegerEnds
	// MakeMap takes keys and values in turn.
	MakeMap
	// KeysByIdentity says whether a map compares its keys without looking inside them.
	KeysByIdentity
)

// Has reports whether the set has any of some effects.
func (s Set) Has(effects Set) bool { return s&effects != 0 }

// IsDeclared reports whether anything is promised about the native's effects.
func (s Set) IsDeclared() bool { return s.Has(Reads | Looks | Keeps) }

// Role gives the role alone, or Unknown if there is none.
func (s Set) Role() Set { return s &^ (firstRole - 1) }
