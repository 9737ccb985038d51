package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// This file is how sprint sees the stack and the heap: as bytes at offsets, with no bounds checks.

// Byte offsets of the fixed registers, and of slots from their object.
const (
	atLink  = Value(code.Link) * wordSize
	atZero  = Value(code.Zero) * wordSize
	atSelf  = Value(code.Self) * wordSize
	atBlock = Value(code.Block) * wordSize
	atEnv   = Value(code.Env) * wordSize
	atParam = Value(code.FirstParam) * wordSize

	atFirst   = wordSize // slot 0: instance variables, a shape, an outer environment, a float
	atStore   = (1 + arrayStore) * wordSize
	atLength  = (1 + arrayLength) * wordSize
	atStart   = (1 + arrayStart) * wordSize
	atGlobals = roots + (1+rootGlobals)*wordSize
	atFiber   = roots + (1+rootFiber)*wordSize
	atEpoch   = roots + (1+rootEpoch)*wordSize
)

const (
	arrayHeader = Value(KindArray) | Value(ClassArray)<<classShift | arraySlots<<slotsShift
	// readOnlyFlags are those that matter only to a write.
	readOnlyFlags = frozenFlag | sharedFlag
	stringHeader  = Value(KindString) | Value(ClassString)<<classShift | stringSlots<<slotsShift
	floatHeader   = Value(KindFloat) | Value(ClassFloat)<<classShift | 1<<slotsShift
	procHeader    = Value(KindProc) | Value(ClassProc)<<classShift | procSlots<<slotsShift
	rangeHeader   = Value(KindRange) | Value(ClassRange)<<classShift | (1+RangeExclusive)<<slotsShift
	storeHeader   = Value(KindStore) | Value(ClassObject)<<classShift
)

// These are tiny so that Go inlines them even into a function as large as sprint.

func at(base unsafe.Pointer, offset Value) *Value { return (*Value)(unsafe.Add(base, offset)) }

func floatAt(heap unsafe.Pointer, object Value) *float64 {
	return (*float64)(unsafe.Add(heap, object+atFirst))
}

func (o *operand) in(fp unsafe.Pointer) Value {
	return *(*Value)(unsafe.Add(fp, o.offset)) + Value(o.plus)
}

func (in *instruction) plus(bytes int32) *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), bytes))
}
