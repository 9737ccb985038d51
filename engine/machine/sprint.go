package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// Fuel is two counters in one word: steps above, work below. Running out of either sets a top bit.
const (
	stepCost  = 1 << 32
	outOfWork = 1 << 31
	spent     = 1<<63 | outOfWork
	maxFuel   = 1 << 30
	// dearCost is added to an instruction with steps to note or to trap, and handed back. It runs
	// any amount of work out, and none so far that the top bit would clear again.
	dearCost = 3 << 29
)

// sprint runs instructions until its fuel is spent or it meets one that needs execute. It must
// call nothing: in Go's wasm, a single call in the loop makes every case keep its state in memory.
// That is why it is one long function, in which cases share their endings through goto.
//
// It reports whether it stopped to have a native called, whose arguments are then in m.args.
func (m *Machine) sprint() (callsNative bool) {
	const next = int32(instructionSize)
	var (
		program = unsafe.Pointer(unsafe.SliceData(m.code))
		heap    = unsafe.Pointer(unsafe.SliceData(m.heap))
		base    = unsafe.Pointer(unsafe.SliceData(m.stack))
		in      = (*instruction)(unsafe.Add(program, m.pc*instructionSize))
		fp      = unsafe.Add(base, m.fp*wordSize)
		full    = uint64(min(m.until-m.counts.Steps, maxFuel)-1)*stepCost + uint64(min(m.work, maxFuel))
		fuel    = full
		// What a case hands to its ending.
		a, b, x, y Value
		left       float64
		right      float64
		callee     unsafe.Pointer
		operands   unsafe.Pointer
	)
	for {
		if fuel -= in.cost; fuel&spent != 0 {
			goto dear
		}
		switch in.op {
		case opMove:
			a = in.a.in(fp)
			goto result
		case opFloat:
			if m.top+2 > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			*at(heap, a), *at(heap, a+atFirst) = floatHeader, in.cached
			m.top += 2
			goto result
		case opString:
			words := Value(in.entry)
			if m.top+int(words) > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			m.top += int(words)
			template := unsafe.Add(unsafe.Pointer(unsafe.SliceData(m.templates)), in.jump)
			for x = 0; x < words*wordSize; x += wordSize {
				*at(heap, a+x) = *at(template, x)
			}
			*at(heap, a+(1+stringBytes)*wordSize) = a + (1+stringSlots)*wordSize
			goto result
		case opJump:
			in = in.plus(in.jump)
			continue
		case opBranch:
			if in.a.in(fp)&^Nil != 0 {
				goto yes
			}
			goto no
		case opSame:
			if in.a.in(fp) == in.b.in(fp) {
				goto yes
			}
			goto no
		case opEqual:
			a, b = in.a.in(fp), in.b.in(fp)
			if a&b&1 == 0 && (a&3 == 0 && a > True || a&1 != 0 && b&3 == 0 && b > True) {
				goto dispatch
			}
			if a == b {
				goto yes
			}
			goto no
		case opLess:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto floats
			}
			if int64(a) < int64(b) {
				goto yes
			}
			goto no
		case opBits:
			if a = in.a.in(fp); a&1 == 0 {
				goto dispatch
			}
			if a&in.b.in(fp) == 1 {
				goto yes
			}
			goto no
		case opEmpty:
			if a = in.a.in(fp); a&tagMask != 0 || *at(heap, a)&^readOnlyFlags != arrayHeader {
				goto dispatch
			}
			if *at(heap, a+atLength) == 1 {
				goto yes
			}
			goto no

		case opAdd:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto floats
			}
			if x = a + (b - 1); int64((a^x)&(b^x)) < 0 {
				goto dispatch
			}
			a = x
			goto result
		case opOrder:
			if x, y = in.a.in(fp), in.b.in(fp); x&y&1 == 0 {
				goto dispatch
			}
			if a = 0<<1 | 1; int64(x) < int64(y) {
				a -= 2
			} else if x != y {
				a += 2
			}
			goto result
		case opSubtract:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto floats
			}
			if x = a - (b - 1); int64((a^b)&(a^x)) < 0 {
				goto dispatch
			}
			a = x
			goto result
		case opMultiply:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto floats
			}
			if ((a+1<<31)|(b+1<<31))>>32 != 0 {
				// A product that is this small as a float cannot have overflowed.
				if left = float64(int64(a)) * float64(int64(b)); left >= 1<<63 || left <= -1<<63 {
					goto dispatch
				}
			}
			a = (a-1)*Value(int64(b)>>1) + 1
			goto result
		case opDivide:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto floats
			}
			if b >>= 1; int64(a|b<<1) < 0 || b == 0 {
				goto dispatch
			}
			a = (a>>1/b)<<1 | 1
			goto result
		case opModulo:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 || int64(a|b) < 0 {
				goto dispatch
			}
			if b >>= 1; b == 0 {
				goto dispatch
			}
			a = (a>>1%b)<<1 | 1
			goto result
		case opAnd:
			if a = in.a.in(fp) & in.b.in(fp); a&1 == 0 {
				goto dispatch
			}
			goto result
		case opOr:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto dispatch
			}
			a |= b
			goto result
		case opXor:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 {
				goto dispatch
			}
			a = a ^ b | 1
			goto result
		case opShiftRight:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 == 0 || b > 127 {
				goto dispatch
			}
			a = Value(int64(a)>>(b>>1&63)) | 1
			goto result
		case opShiftLeft:
			if a, b = in.a.in(fp), in.b.in(fp); a&b&1 != 0 {
				if x = (a - 1) << (b >> 1 & 63); b > 127 || int64(x)>>(b>>1&63) != int64(a-1) {
					goto dispatch
				}
				a = x | 1
				goto result
			}
			fallthrough
		case opPush:
			if a, b = in.a.in(fp), in.b.in(fp); a&tagMask != 0 || *at(heap, a) != arrayHeader || len(m.trail)+2 > min(cap(m.trail), m.trailLimit) {
				goto dispatch
			}
			store, length := *at(heap, a+atStore), *at(heap, a+atLength)
			slot := *at(heap, a+atStart)>>1 + length>>1
			if slot >= *at(heap, store)>>slotsShift {
				goto dispatch
			}
			*at(fp, Value(in.dst)) = a
			x, y, a, b = store+atFirst+slot*wordSize, b, a+atLength, length+2
			goto writeBoth
		case opPop:
			if a = in.a.in(fp); a&tagMask != 0 || *at(heap, a) != arrayHeader || len(m.trail) >= min(cap(m.trail), m.trailLimit) {
				goto dispatch
			}
			if b = *at(heap, a+atLength) - 2; int64(b) < 0 {
				goto dispatch
			}
			*at(fp, Value(in.dst)) = *at(heap, *at(heap, a+atStore)+atFirst+(*at(heap, a+atStart)+b-2)*(wordSize/2))
			a += atLength
			goto write
		case opAbs:
			if a = in.a.in(fp); a&1 == 0 || a == 1<<63|1 {
				goto dispatch
			}
			if int64(a) < 0 {
				a = 2 - a
			}
			goto result

		case opIndex, opSetIndex:
			if a, b = in.a.in(fp), in.b.in(fp); a&tagMask != 0 || b&1 == 0 || *at(heap, a)&^readOnlyFlags != arrayHeader {
				goto dispatch
			}
			length := *at(heap, a+atLength)
			if int64(b) < 0 {
				b += length - 1
			}
			if b >= length {
				goto dispatch
			}
			x = *at(heap, a+atStore) + atFirst + (*at(heap, a+atStart)+b-2)*(wordSize/2)
			if in.op == opIndex {
				a = *at(heap, x)
				goto result
			}
			if *at(heap, a) != arrayHeader || len(m.trail) >= min(cap(m.trail), m.trailLimit) {
				goto dispatch
			}
			a, b = x, in.c.in(fp)
			*at(fp, Value(in.dst)) = b
			goto write
		case opSize:
			if a = in.a.in(fp); a&tagMask != 0 {
				goto dispatch
			}
			switch *at(heap, a) &^ readOnlyFlags {
			case arrayHeader:
				a = *at(heap, a+atLength)
			case stringHeader:
				a = *at(heap, a+(1+stringCharacters)*wordSize)
			default:
				goto dispatch
			}
			goto result
		case opSpread:
			if a = in.a.in(fp); a&tagMask != 0 || Kind(*at(heap, a)) != KindArray {
				goto stop
			}
			goto result
		case opToBlock:
			if a = in.a.in(fp); a != Nil && (a&tagMask != 0 || Kind(*at(heap, a)) != KindProc) {
				goto stop
			}
			goto result
		case opToString:
			if a = in.a.in(fp); a&1 == 0 && (a&tagMask != 0 || Kind(*at(heap, a)) != KindString) {
				goto stop
			}
			goto result

		case opNewArray:
			count := Value(in.count)
			top := m.top + 2 + arraySlots + int(count)
			if top > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			array, store := unsafe.Add(heap, a), a+(1+arraySlots)*wordSize
			m.top = top
			*at(array, 0), *at(array, atFirst), *at(array, atStore) = arrayHeader, noIvars, store
			*at(array, atLength), *at(array, atStart), *at(heap, store) = count<<1|1, 1, storeHeader|count<<slotsShift
			operands = unsafe.Add(unsafe.Pointer(unsafe.SliceData(m.operands)), int(in.first)*wordSize)
			for i := Value(0); i < count*wordSize; i += wordSize {
				*at(heap, store+atFirst+i) = (*operand)(unsafe.Add(operands, i)).in(fp)
			}
			goto result
		case opNewRange:
			if x, y = in.a.in(fp), in.b.in(fp); x&y&1 == 0 || m.top+2+RangeExclusive > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			object := unsafe.Add(heap, a)
			m.top += 2 + RangeExclusive
			*at(object, 0), *at(object, atFirst), *at(object, (1+RangeBegin)*wordSize) = rangeHeader, noIvars, x
			*at(object, (1+RangeEnd)*wordSize), *at(object, (1+RangeExclusive)*wordSize) = y, in.c.in(fp)
			goto result
		case opClosure:
			if m.top+1+procSlots > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			proc := unsafe.Add(heap, a)
			m.top += 1 + procSlots
			*at(proc, 0), *at(proc, atFirst), *at(proc, (1+procRoutine)*wordSize) = procHeader, noIvars, Value(in.entry)<<1|1
			*at(proc, (1+procSelf)*wordSize), *at(proc, (1+procBlock)*wordSize) = *at(fp, atSelf), *at(fp, atBlock)
			*at(proc, (1+procEnv)*wordSize) = *at(fp, atEnv)
			goto result
		case opNewEnv:
			slots := Value(in.entry)
			if m.top+1+int(slots) > m.threshold {
				goto stop
			}
			a = objectAt(m.top)
			m.top += 1 + int(slots)
			*at(heap, a), *at(heap, a+atFirst), *at(fp, atEnv) = storeHeader|slots<<slotsShift, *at(fp, atEnv), a
			for ; slots > envVariables; slots-- {
				*at(heap, a+slots*wordSize) = Nil
			}
			in = in.plus(next)
			continue

		case opGetEnv:
			a = *at(fp, atEnv)
			for hops := in.entry; hops > 0; hops-- {
				a = *at(heap, a+atFirst)
			}
			a = *at(heap, a+Value(in.jump))
			goto result
		case opSetEnv:
			a = *at(fp, atEnv)
			for hops := in.entry; hops > 0; hops-- {
				a = *at(heap, a+atFirst)
			}
			a, b = a+Value(in.jump), in.a.in(fp)
			goto write
		case opGetIvar:
			x = *at(fp, atSelf)
			goto ivar
		case opGetGlobal:
			x = *at(heap, atGlobals)
			goto ivar
		case opSetIvar:
			x, b = *at(fp, atSelf), in.a.in(fp)
			goto setIvar
		case opSetGlobal:
			x, b = *at(heap, atGlobals), in.a.in(fp)
			goto setIvar
		case opGetConst:
			if in.key != *at(heap, atEpoch) || in.a.in(fp) != in.link {
				goto stop
			}
			a = in.cached
			goto result

		case opSend:
			goto dispatch
		case opCall, opMust:
			a = in.a.in(fp)
			x = a
			if a&tagMask != 0 {
				x = Undefined + a&tagMask<<tagBits
			}
			if *at(heap, x)&classMask|*at(heap, atEpoch) != in.key {
				goto stop
			}
			if in.op == opMust {
				goto must
			}
			if callee = unsafe.Add(fp, in.frame); int(uintptr(callee)-uintptr(base)) > m.room {
				goto stop
			}
			*at(callee, atSelf), *at(callee, atBlock), *at(callee, atEnv) = a, in.b.in(fp), Nil
			*at(callee, atParam), *at(callee, atParam+wordSize) = in.c.in(fp), in.d.in(fp)
			*at(callee, atParam+2*wordSize), *at(callee, atParam+3*wordSize) = in.e.in(fp), in.f.in(fp)
			x = Value(in.entry)
			goto entered
		case opYield:
			if a = in.a.in(fp); a == Nil {
				goto stop
			}
			goto yield
		case opReturn:
			a, x = in.a.in(fp), *at(fp, atLink)
			fp = unsafe.Add(fp, -int(x>>linkFrameShift)*wordSize)
			*at(fp, Value(uint16(x>>linkDstShift))*wordSize) = a
			in = (*instruction)(unsafe.Add(program, uint32(x)))
			continue
		case opUnderflow:
			if a, x = *at(fp, atSelf), m.below; x == Nil {
				goto stop
			}
			goto reinstate
		default:
			goto stop
		}

	result:
		*at(fp, Value(in.dst)) = a
		in = in.plus(next)
		continue
	yes:
		*at(fp, Value(in.dst)) = Value(in.c.plus)
		in = in.plus(in.c.offset)
		continue
	no:
		*at(fp, Value(in.dst)) = Value(in.d.plus)
		in = in.plus(in.d.offset)
		continue

	floats: // a and b are not both integers. An integer counts only if a float holds it exactly.
		switch {
		case a&tagMask == 0 && *at(heap, a) == floatHeader:
			left = *floatAt(heap, a)
		case a&1 != 0 && (a+1<<53)>>54 == 0:
			left = float64(int64(a) >> 1)
		case in.op == opAdd && (a|b)&tagMask == 0 && *at(heap, a)&^readOnlyFlags == arrayHeader && *at(heap, b)&^readOnlyFlags == arrayHeader:
			goto join
		default:
			goto dispatch
		}
		switch {
		case b&tagMask == 0 && *at(heap, b) == floatHeader:
			right = *floatAt(heap, b)
		case b&1 != 0 && (b+1<<53)>>54 == 0:
			right = float64(int64(b) >> 1)
		default:
			goto dispatch
		}
		switch in.op {
		case opAdd:
			left += right
		case opSubtract:
			left -= right
		case opMultiply:
			left *= right
		case opDivide:
			left /= right
		default:
			if left < right {
				goto yes
			}
			if left >= right {
				goto no
			}
			goto dispatch
		}
		if m.top+2 > m.threshold {
			goto stop
		}
		a = objectAt(m.top)
		*at(heap, a), *floatAt(heap, a) = floatHeader, left
		m.top += 2
		goto result

	join: // a and b are arrays. A long copy is left to the native, which counts its work.
		{
			front, count := *at(heap, a+atLength)>>1, (*at(heap, a+atLength)+*at(heap, b+atLength))>>1-1
			if count > 2*few || m.top+2+arraySlots+int(count) > m.threshold {
				goto dispatch
			}
			x = *at(heap, a+atStore) + atFirst + *at(heap, a+atStart)>>1*wordSize
			y = *at(heap, b+atStore) + atFirst + *at(heap, b+atStart)>>1*wordSize
			a = objectAt(m.top)
			m.top += 2 + arraySlots + int(count)
			array, store := unsafe.Add(heap, a), a+(1+arraySlots)*wordSize
			*at(array, 0), *at(array, atFirst), *at(array, atStore) = arrayHeader, noIvars, store
			*at(array, atLength), *at(array, atStart), *at(heap, store) = count<<1|1, 1, storeHeader|count<<slotsShift
			for b = 0; b < front*wordSize; b += wordSize {
				*at(heap, store+atFirst+b) = *at(heap, x+b)
			}
			for ; b < count*wordSize; b, y = b+wordSize, y+wordSize {
				*at(heap, store+atFirst+b) = *at(heap, y)
			}
			goto result
		}

	writeBoth: // y goes to the offset x of the heap; the trail has room for two entries
		if x < objectAt(m.oldTop) {
			m.trail = m.trail[:len(m.trail)+1]
			m.trail[len(m.trail)-1] = undo{int(x >> 2), *at(heap, x)}
		}
		*at(heap, x) = y
	write: // b goes to the offset a of the heap
		if a < objectAt(m.oldTop) {
			if len(m.trail) >= min(cap(m.trail), m.trailLimit) {
				goto stop
			}
			m.trail = m.trail[:len(m.trail)+1]
			m.trail[len(m.trail)-1] = undo{int(a >> 2), *at(heap, a)}
		}
		*at(heap, a) = b
		in = in.plus(next)
		continue

	ivar: // x is the object
		if x&tagMask != 0 || Kind(*at(heap, x)) < KindObject {
			goto stop
		}
		if x = *at(heap, x+atFirst); *at(heap, x+atFirst) == in.key {
			a = *at(heap, x+Value(in.jump))
			goto result
		}
		if b = in.name; in.key == 0 {
			goto stop // to fill the cache
		}
	findIvar: // x is the store of an object whose shape is not the cached one, and b the name
		a = Nil
		for shape := &m.shapes[*at(heap, x+atFirst)>>1]; shape.slot != 0; shape = &m.shapes[shape.before] {
			if shape.run != 0 {
				goto stop
			}
			if shape.name == b {
				a = *at(heap, x+atFirst+Value(shape.slot)*wordSize)
				break
			}
		}
		goto result
	setIvar: // x is the object, and b the value
		if x&tagMask != 0 || Kind(*at(heap, x)) < KindObject || *at(heap, x)&frozenFlag != 0 {
			goto stop
		}
		x = *at(heap, x+atFirst)
		if a = x + Value(in.jump); *at(heap, x+atFirst) != in.key {
			for shape := &m.shapes[*at(heap, x+atFirst)>>1]; shape.slot != 0 && shape.run == 0 && in.key != 0; shape = &m.shapes[shape.before] {
				if a = x + atFirst + Value(shape.slot)*wordSize; shape.name == in.name {
					goto write
				}
			}
			goto stop
		}
		if in.cached != in.key { // it is new to the object
			if Value(in.jump) > *at(heap, x)>>slotsShift*wordSize || x < objectAt(m.oldTop) {
				goto stop
			}
			*at(heap, x+atFirst) = in.cached
		}
		goto write

	dispatch: // a call that has no case of its own, or that its case could not do
		operands = unsafe.Add(unsafe.Pointer(unsafe.SliceData(m.operands)), int(in.first)*wordSize)
		a = (*operand)(operands).in(fp)
		if x = a; a&tagMask != 0 {
			x = Undefined + a&tagMask<<tagBits
		}
		if *at(heap, x)&classMask|*at(heap, atEpoch) != in.key {
			goto stop
		}
		switch in.route {
		case toNative:
			args := unsafe.Pointer(unsafe.SliceData(m.args))
			for x = 0; x < Value(in.count)*wordSize; x += wordSize {
				*at(args, x) = (*operand)(unsafe.Add(operands, x)).in(fp)
			}
			m.dst, in, callsNative = int(in.dst/wordSize), in.plus(next), true
			goto leave
		case toReader:
			if x, b = *at(heap, a+atFirst), *at(heap, in.cached+(1+methodBody)*wordSize); *at(heap, x+atFirst) != Value(in.entry) {
				goto findIvar
			}
			a = *at(heap, x+Value(in.jump))
			goto result
		case toProc:
			goto yield
		case toMethod:
			if callee = unsafe.Add(fp, in.frame); int(uintptr(callee)-uintptr(base)) > m.room {
				goto stop
			}
			*at(callee, atLink) = in.link
		case toInitialize: // through the stub that gives the object back
			stub := unsafe.Add(fp, in.frame)
			callee = unsafe.Add(stub, stubRegisters*wordSize)
			if int(uintptr(callee)-uintptr(base)) > m.room || m.top+4+freshIvarSlots > m.threshold {
				goto stop
			}
			x, a = *at(heap, a+(1+moduleNumber)*wordSize)>>1, objectAt(m.top)
			m.top += 4 + freshIvarSlots
			object := unsafe.Add(heap, a)
			*at(object, 0), *at(object, atFirst) = Value(KindObject)|x<<classShift|1<<slotsShift, a+2*wordSize
			*at(object, 2*wordSize), *at(object, 3*wordSize) = storeHeader|(1+freshIvarSlots)<<slotsShift, 1
			for x = 0; x < freshIvarSlots*wordSize; x += wordSize {
				*at(object, 4*wordSize+x) = False
			}
			*at(stub, atLink), *at(stub, atZero), *at(stub, atSelf) = in.link, 0, a
			*at(stub, atBlock), *at(stub, atEnv), *at(stub, atParam) = Nil, Nil, Nil
			*at(callee, atLink) = m.stubLink
		default:
			goto stop
		}
		*at(callee, atZero), *at(callee, atSelf), *at(callee, atEnv) = 0, a, Nil
		*at(callee, atBlock) = (*operand)(unsafe.Add(operands, wordSize)).in(fp)
		for x = 0; x < Value(in.count-2)*wordSize; x += wordSize {
			*at(callee, atParam+x) = (*operand)(unsafe.Add(operands, 2*wordSize+x)).in(fp)
		}
		for ; x < Value(in.positional)*wordSize; x += wordSize {
			*at(callee, atParam+x) = Undefined
		}
		for ; x < Value(in.jump)*wordSize; x += wordSize {
			*at(callee, atParam+x) = Nil
		}
		fp, in = callee, (*instruction)(unsafe.Add(program, in.entry))
		continue

	yield: // a is a proc
		{
			proc := unsafe.Add(heap, a)
			target := &m.routines[*at(proc, (1+procRoutine)*wordSize)>>1]
			if callee = unsafe.Add(fp, in.frame); int(uintptr(callee)-uintptr(base)) > m.room {
				goto stop
			}
			*at(callee, atSelf), *at(callee, atBlock) = *at(proc, (1+procSelf)*wordSize), *at(proc, (1+procBlock)*wordSize)
			*at(callee, atEnv) = *at(proc, (1+procEnv)*wordSize)
			x, b = Value(target.entry)*Value(next), Value(in.count-2)
			if in.flags&code.Splatted != 0 {
				a = in.c.in(fp)
				b, y = *at(heap, a+atLength)>>1, *at(heap, a+atStore)+atFirst+*at(heap, a+atStart)>>1*wordSize
				if b == 0 || b > directSlots {
					goto stop
				}
				if a = *at(heap, y+(b-1)*wordSize); a&tagMask == 0 && *at(heap, a)&keywordsFlag != 0 {
					goto stop
				}
				for i := Value(0); i < directSlots*wordSize; i += wordSize {
					if *at(callee, atParam+i) = Nil; i < b*wordSize {
						*at(callee, atParam+i) = *at(heap, y+i)
					}
				}
			} else {
				*at(callee, atParam), *at(callee, atParam+wordSize) = in.c.in(fp), in.d.in(fp)
				*at(callee, atParam+2*wordSize), *at(callee, atParam+3*wordSize) = in.e.in(fp), in.f.in(fp)
			}
			switch a = *at(callee, atParam); {
			case target.accepts>>(b&15)&1 != 0:
				goto entered
			case target.spreads == gathersAll && m.top+2+arraySlots+int(b) <= m.threshold:
				a = objectAt(m.top)
				m.top += 2 + arraySlots + int(b)
				array, store := unsafe.Add(heap, a), a+(1+arraySlots)*wordSize
				*at(array, 0), *at(array, atFirst), *at(array, atStore) = arrayHeader, noIvars, store
				*at(array, atLength), *at(array, atStart), *at(heap, store) = b<<1|1, 1, storeHeader|b<<slotsShift
				for y = 0; y < b*wordSize; y += wordSize {
					*at(heap, store+atFirst+y) = *at(callee, atParam+y)
				}
				*at(callee, atParam), y = a, wordSize
			case target.spreads > 0 && b == 1 && a&tagMask == 0 && Kind(*at(heap, a)) == KindArray:
				b = min(*at(heap, a+atLength)>>1, Value(target.spreads))
				a = *at(heap, a+atStore) + atFirst + *at(heap, a+atStart)>>1*wordSize
				for y = 0; y < b*wordSize; y += wordSize {
					*at(callee, atParam+y) = *at(heap, a+y)
				}
			default:
				goto stop
			}
			for ; y < directSlots*wordSize; y += wordSize {
				*at(callee, atParam+y) = Nil
			}
			goto entered
		}
	entered: // callee is the new frame, with its arguments, and x the offset of its code
		*at(callee, atLink), *at(callee, atZero) = in.link, 0
		*at(callee, atParam+4*wordSize), *at(callee, atParam+5*wordSize) = Nil, Nil
		*at(callee, atParam+6*wordSize), *at(callee, atParam+7*wordSize) = Nil, Nil
		fp, in = callee, (*instruction)(unsafe.Add(program, x))
		continue

	must: // only when nobody is waiting for its steps
		if fuel < 2*stepCost || m.watch&HeldEvent != 0 {
			goto stop
		}
		if m.noting && (in.jump < 0 || m.under > 0 || len(m.notes)+2 > cap(m.notes) || len(m.notes) >= mostNotes) {
			goto stop
		}
		if in.c.in(fp)&^Nil != 0 {
			if fuel -= stepCost; m.noting {
				m.notes = m.notes[:len(m.notes)+1]
				note := &m.notes[len(m.notes)-1]
				note.Step, note.Kind, note.Clue = m.counts.Steps+int64((full-fuel)/stepCost), HeldEvent, in.jump
			}
			m.counts.Tests++
			a = Nil
			goto result
		}
		{
			point := &m.choices[len(m.choices)-1]
			depth := len(m.choices)
			for ; point.next >= point.end && depth > 1; depth-- {
				point = &m.choices[depth-2]
			}
			if point.next >= point.quick || m.watch&(FailureEvent|ChoiceEvent) != 0 && depth-1 <= m.deepest {
				goto stop
			}
			m.choices, m.oldTop = m.choices[:depth], point.top
			if fuel -= 2 * stepCost; m.noting {
				m.notes = m.notes[:len(m.notes)+2]
				failure, choice := &m.notes[len(m.notes)-2], &m.notes[len(m.notes)-1]
				choice.Step, choice.Kind = m.counts.Steps+int64((full-fuel)/stepCost), ChoiceEvent
				choice.Level, choice.Position, choice.Size = depth-1, point.next, point.size
				failure.Step, failure.Kind, failure.Clue = choice.Step-1, FailureEvent, in.jump
			}
			m.counts.Tests++
			m.counts.Failures++
			m.counts.Choices++
			if a = point.first + Value(point.next)<<1; point.values != False {
				a = *at(heap, point.values+atFirst+Value(point.next)*wordSize)
			}
			point.next++
			for i := len(m.trail) - 1; i >= point.trail; i-- {
				*at(heap, Value(m.trail[i].place>>1)*wordSize) = m.trail[i].old
			}
			m.trail, m.top, x = m.trail[:point.trail], point.top, point.frame
		}
	reinstate: // the saved frame x becomes the whole stack, and gets the result a
		{
			frame := unsafe.Add(heap, x)
			m.below, m.room = *at(frame, (1+frameBelow)*wordSize), int(*at(frame, (1+frameRoom)*wordSize)>>1)
			x, fp = *at(frame, (1+frameResume)*wordSize), base
			from := unsafe.Add(frame, (1+frameRegisters)*wordSize)
			for y, b = 0, (*at(frame, 0)>>slotsShift-frameRegisters)*wordSize; y < b; y += 4 * wordSize {
				*at(fp, atSelf+y), *at(fp, atSelf+y+wordSize) = *at(from, y), *at(from, y+wordSize)
				*at(fp, atSelf+y+2*wordSize), *at(fp, atSelf+y+3*wordSize) = *at(from, y+2*wordSize), *at(from, y+3*wordSize)
			}
			*at(fp, Value(uint16(x>>linkDstShift))*wordSize) = a
			in = (*instruction)(unsafe.Add(program, uint32(x)-1))
			continue
		}

	dear: // the fuel has run out, or else the instruction has steps to note or to trap
		if fuel += in.cost & dearCost; fuel&spent != 0 || (m.watch|StatementEvent)&EventKind(in.noted) != 0 {
			goto stop
		}
		if !m.noting { // under Evaluate
			fuel += in.cost
			continue
		}
		step, height := m.counts.Steps+int64((full-fuel)/stepCost), int((uintptr(fp)-uintptr(base))/wordSize)
		if m.below != Nil {
			height += int(*at(heap, m.below+(1+frameAbove)*wordSize) >> (1 + heightShift))
		}
		if *at(heap, atFiber) != Nil {
			height += fiberHeight
		}
		count := len(m.notes)
		if height < m.under || count+2 > cap(m.notes) || count >= mostNotes {
			goto stop
		}
		if EventKind(in.noted)&CallEvent != 0 {
			m.notes = m.notes[:count+1]
			note := &m.notes[count]
			note.Step, note.Kind, note.Level = step+1-int64(in.steps), CallEvent, height
			count++
		}
		if EventKind(in.noted)&ReturnEvent != 0 {
			m.notes = m.notes[:count+1]
			note := &m.notes[count]
			note.Step, note.Kind, note.Level = step, ReturnEvent, height
		}
		fuel += in.cost // with dearCost in hand, it now gets through
	}
stop:
	fuel += in.cost &^ dearCost
leave:
	used := full - fuel
	m.counts.Steps += int64(used / stepCost)
	m.work -= int(uint32(used))
	m.pc = int((uintptr(unsafe.Pointer(in)) - uintptr(program)) / uintptr(instructionSize))
	m.fp = int((uintptr(fp) - uintptr(base)) / wordSize)
	return callsNative
}
