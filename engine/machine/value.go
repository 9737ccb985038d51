package machine

// A Value is a value of any language in one pointer-free word. Its low bits say what it is:
//
//	…xx1  a 63-bit integer
//	…000  the byte offset of an object in the heap
//	…010  a symbol
//	…100  an unknown, while a program is read as a puzzle
//	…110  a signal from a native to the machine
//
// false, nil and true are the first three objects of the heap, so they never move.
type Value uint64

// The values that are the same in every machine.
const (
	False Value = 0
	Nil   Value = 8
	True  Value = 16
	// Undefined marks a place that holds nothing, such as a deleted key. No program sees it.
	Undefined Value = 24
	// Decline, returned by a native, leaves the call to its method's Fallback.
	Decline Value = tagSignal
	// transferred is returned by a native that has already moved control elsewhere.
	transferred Value = 1<<tagBits | tagSignal
)

const (
	tagBits    = 3
	tagMask    = 1<<tagBits - 1
	tagSymbol  = 2
	tagUnknown = 4
	tagSignal  = 6
)

// The range of integers that fit in a Value. Others live in the heap.
const (
	MaxInt = 1<<62 - 1
	MinInt = -1 << 62
)

// Int makes a Value of n, which must lie in MinInt..MaxInt. Machine.NewInteger takes any n.
func Int(n int) Value { return Value(n<<1 | 1) }

// Bool gives true or false.
func Bool(b bool) Value {
	if b {
		return True
	}
	return False
}

// Unknown makes the unknown with the given number. Only an Executor gives it a meaning.
func Unknown(id int) Value { return Value(id<<tagBits | tagUnknown) }

// IsInt reports whether v is an integer in MinInt..MaxInt.
func (v Value) IsInt() bool { return v&1 != 0 }

// Int gives the integer of a Value for which IsInt holds.
func (v Value) Int() int { return int(v) >> 1 }

// IsSymbol reports whether v is a symbol.
func (v Value) IsSymbol() bool { return v&tagMask == tagSymbol }

// IsUnknown reports whether v was made by Unknown.
func (v Value) IsUnknown() bool { return v&tagMask == tagUnknown }

// ID gives the number of a symbol or an unknown.
func (v Value) ID() int { return int(v >> tagBits) }

// Truthy reports whether v is neither nil nor false. For a language's own rule, see Machine.IsTrue.
func (v Value) Truthy() bool { return v&^Nil != 0 }

// IsSimple reports whether v is a small integer, a symbol, nil, true or false.
// Two simple values are equal only if they are the same word.
func (v Value) IsSimple() bool { return v&3 != 0 || v <= True }

// IsObject reports whether v is in the heap and may move.
func (v Value) IsObject() bool { return v&tagMask == 0 && v > Undefined }

// word gives the index in the heap of an object's header.
func (v Value) word() int { return int(v >> tagBits) }

func objectAt(word int) Value { return Value(word << tagBits) }

// A Kind is the layout of a value. Subclasses share their parent's.
type Kind uint8

// Up to KindBytes, a value holds no other values. From KindObject on, slot 0 holds its
// instance variables and the slots after it are its own.
const (
	KindConstant Kind = iota // nil, true, false
	KindInt
	KindSymbol
	KindUnknown
	KindFloat
	KindBig
	KindBytes
	KindStore // plain slots, for the insides of other objects
	kindFrame
	KindObject
	KindArray
	KindString
	KindHash // its slots are the language's
	KindRange
	KindProc
	KindModule
	KindContinuation
)

// An object starts with a header: its kind, three flags, its class and its count of slots.
const (
	frozenFlag   Value = 1 << 8
	keywordsFlag Value = 1 << 9
	sharedFlag   Value = 1 << 10 // on an array whose store another may also use
	classShift         = 12
	classMask    Value = (1<<24 - 1) << classShift
	slotsShift         = 36
)

func makeHeader(kind Kind, class Class, slots int) Value {
	return Value(kind) | Value(class)<<classShift | Value(slots)<<slotsShift
}

func (v Value) headerKind() Kind { return Kind(v & 0xff) }

func (v Value) headerSlots() int { return int(v >> slotsShift) }

// headerOffset gives where v's header is. Each tag has a stand-in header near the start of
// the heap, so that finding a kind or a class takes no branch.
func headerOffset(v Value) Value {
	offset := v
	if v&tagMask != 0 {
		offset = Undefined + v&tagMask<<tagBits
	}
	return offset
}
