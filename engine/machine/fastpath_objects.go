package machine

import "ambler/engine/code"

// A header holds an object's kind, class and flags, so one comparison with one of these says that
// a value is a plain array or string, of no subclass, and neither frozen nor shared.
const (
	arrayHeader  = Value(KindArray) | Value(ClassArray)<<classShift | arraySlots<<slotsShift
	stringHeader = Value(KindString) | Value(ClassString)<<classShift | stringSlots<<slotsShift
	// readOnlyFlags are those that matter only to a write.
	readOnlyFlags = frozenFlag | sharedFlag
)

func (f *fastPath) headerOf(object Value) Value { return f.Slot(object, headerSlot) }

func (f *fastPath) isKind(v Value, kind Kind) bool {
	return v.isReference() && f.headerOf(v).headerKind() == kind
}

func (f *fastPath) isArray(v Value) bool {
	return v.isReference() && f.headerOf(v)&^readOnlyFlags == arrayHeader
}

func (f *fastPath) isWritableArray(v Value) bool {
	return v.isReference() && f.headerOf(v) == arrayHeader
}

// hasRoom reports whether so many words can be taken before the collector is due.
func (f *fastPath) hasRoom(words int) bool { return f.top+words <= f.threshold }

func (f *fastPath) claim(words int) Value {
	object := objectAt(f.top)
	f.top += words
	return object
}

// canTrail reports whether so many writes can be trailed before the trail must grow or be tidied.
func (f *fastPath) canTrail(writes int) bool {
	return len(f.trail)+writes <= cap(f.trail) && len(f.trail)+writes <= f.trailLimit
}

// assign ends an instruction by writing a word of the heap. One that has changed something already
// must have asked canTrail first.
func (f *fastPath) assign(word int, v Value) outcome {
	if word < f.oldTop && !f.canTrail(1) {
		return f.bail()
	}
	f.write(word, v)
	return f.next()
}

// Arrays.

// position turns an index that may count from the end into one from the start. If that is still
// negative, it is larger as an unsigned word than any length.
func (f *fastPath) position(array, index Value) Value {
	if int64(index) < 0 && f.covers(FromEnd) {
		index += f.Slot(array, arrayLength) - 1
	}
	return index
}

func (f *fastPath) index() outcome {
	array, index := f.a(), f.b()
	if !index.IsInt() || !f.isArray(array) {
		return f.send()
	}
	index = f.position(array, index)
	if index >= f.Slot(array, arrayLength) {
		return f.send()
	}
	return f.result(f.Slot(f.window(array), index.Int()))
}

func (f *fastPath) setIndex() outcome {
	array, index, v := f.a(), f.b(), f.c()
	if !index.IsInt() || !f.isWritableArray(array) || !f.canTrail(1) {
		return f.send()
	}
	index = f.position(array, index)
	if index >= f.Slot(array, arrayLength) {
		return f.send()
	}
	f.setResultOrNil(v)
	return f.assign(f.window(array).slotWord(index.Int()), v)
}

func (f *fastPath) push() outcome {
	array, v := f.a(), f.b()
	if !f.isWritableArray(array) || !f.canTrail(2) || f.Len(array) >= f.arrayRoom(array) {
		return f.send()
	}
	length := f.Len(array)
	f.write(f.window(array).slotWord(length), v)
	f.setResultOrNil(array)
	return f.assign(array.slotWord(arrayLength), Int(length+1))
}

func (f *fastPath) setResultOrNil(v Value) {
	f.setResult(v)
	if f.covers(GivingNil) {
		f.setResult(Nil)
	}
}

func (f *fastPath) popLast() outcome {
	array := f.a()
	if !f.isWritableArray(array) || !f.canTrail(1) || f.Len(array) == 0 {
		return f.send()
	}
	last := f.Len(array) - 1
	f.setResult(f.Slot(f.window(array), last))
	return f.assign(array.slotWord(arrayLength), Int(last))
}

func (f *fastPath) empty() outcome {
	array := f.a()
	if !f.isArray(array) {
		return f.send()
	}
	if f.Slot(array, arrayLength) == Int(0) {
		return f.holds()
	}
	return f.fails()
}

func (f *fastPath) size() outcome {
	v := f.a()
	if f.isArray(v) {
		return f.result(f.Slot(v, arrayLength))
	}
	if v.isReference() && f.headerOf(v)&^readOnlyFlags == stringHeader && f.covers(OnStrings) {
		return f.result(f.Slot(v, stringCharacters))
	}
	return f.send()
}

// blankArray makes an array whose elements the caller must fill.
func (f *fastPath) blankArray(length int) Value {
	array := f.claim(arrayWords(length))
	f.layOutArray(array, ClassArray, length, length)
	return array
}

func (f *fastPath) arrayLiteral() outcome {
	length, list := int(f.in.count), f.operandList()
	if !f.hasRoom(arrayWords(length)) {
		return f.bail()
	}
	array := f.blankArray(length)
	for i := range length {
		f.initSlot(firstStore(array), i, f.nth(list, i))
	}
	return f.result(array)
}

// join is a + b. A long copy is left to the native, which counts its work.
func (f *fastPath) join(a, b Value) outcome {
	front, back := f.Len(a), f.Len(b)
	if front+back > 2*few || !f.hasRoom(arrayWords(front+back)) {
		return f.send()
	}
	array := f.blankArray(front + back)
	f.copyElements(firstStore(array), 0, f.window(a), front)
	f.copyElements(firstStore(array), front, f.window(b), back)
	return f.result(array)
}

func (f *fastPath) copyElements(store Value, start int, from Value, count int) {
	for i := range count {
		f.initSlot(store, start+i, f.Slot(from, i))
	}
}

// Conversions, where there is nothing to convert.

func (f *fastPath) spread() outcome {
	if !f.isKind(f.a(), KindArray) {
		return f.bail()
	}
	return f.result(f.a())
}

func (f *fastPath) toBlock() outcome {
	if f.a() != Nil && !f.isKind(f.a(), KindProc) {
		return f.bail()
	}
	return f.result(f.a())
}

func (f *fastPath) toString() outcome {
	if !f.a().IsInt() && !f.isKind(f.a(), KindString) {
		return f.bail()
	}
	return f.result(f.a())
}

// Other new objects.

// stringLiteral copies the words that the literal made the first time: see keepTemplate.
func (f *fastPath) stringLiteral() outcome {
	template := f.templates[f.in.a.plus:f.in.b.plus]
	if !f.hasRoom(len(template)) {
		return f.bail()
	}
	s := f.claim(len(template))
	for i, word := range template {
		f.initSlot(s, headerSlot+i, word)
	}
	f.initSlot(s, stringBytes, s+objectAt(1+stringSlots))
	return f.result(s)
}

func (f *fastPath) newRange() outcome {
	begin, end := f.a(), f.b()
	if !bothInts(begin, end) || !f.hasRoom(1+rangeSlots) {
		return f.bail()
	}
	object := f.claim(1 + rangeSlots)
	f.layOutRange(object, begin, end, f.c())
	return f.result(object)
}

func (f *fastPath) closure() outcome {
	if !f.hasRoom(1 + procSlots) {
		return f.bail()
	}
	proc := f.claim(1 + procSlots)
	f.layOutProc(proc, Routine(f.in.a.plus), *reg(f.frame, code.Self), *reg(f.frame, code.Block), *reg(f.frame, code.Env))
	return f.result(proc)
}

// Variables that blocks share.

func (f *fastPath) newEnv() outcome {
	slots := int(f.in.a.plus)
	if !f.hasRoom(1 + slots) {
		return f.bail()
	}
	env := f.claim(1 + slots)
	f.layOutEnv(env, *reg(f.frame, code.Env), slots)
	*reg(f.frame, code.Env) = env
	return f.next()
}

func (f *fastPath) getEnv() outcome {
	env := f.outerEnv(*reg(f.frame, code.Env), int(f.in.b.plus))
	return f.result(f.Slot(env, int(f.in.c.plus)))
}

func (f *fastPath) setEnv() outcome {
	env := f.outerEnv(*reg(f.frame, code.Env), int(f.in.b.plus))
	return f.assign(env.slotWord(int(f.in.c.plus)), f.a())
}

// Instance variables, and globals, which are those of one hidden object. An instruction caches
// the last shape that it met, and the variable's slot in that: see cacheIvar.

func (f *fastPath) hasIvars(v Value) bool {
	return v.isReference() && f.headerOf(v).headerKind() >= KindObject
}

func (f *fastPath) getIvar(holder Value) outcome {
	if !f.hasIvars(holder) {
		return f.bail()
	}
	store := f.Slot(holder, 0)
	if f.Slot(store, 0) == f.in.key {
		return f.result(f.Slot(store, int(f.in.slot)))
	}
	if f.in.key == 0 {
		return f.bail() // to fill the cache
	}
	return f.searchIvars(store, f.in.name)
}

// searchIvars reads a variable of an object whose shape is not the cached one.
func (f *fastPath) searchIvars(store, name Value) outcome {
	found := f.shapeWith(store, name)
	if found.run != 0 {
		return f.bail()
	}
	if found.slot == 0 {
		if f.language.StrictVariables {
			return f.result(Undefined)
		}
		return f.result(Nil)
	}
	return f.result(f.Slot(store, found.slot))
}

// shapeWith goes back from a store's shape to the one that added a name. It gives up at a long
// shape, or else at the empty one, whose slot is 0.
func (f *fastPath) shapeWith(store, name Value) *shape {
	found := &f.shapes[f.Slot(store, 0).Int()]
	for found.slot != 0 && found.run == 0 && found.name != name {
		found = &f.shapes[found.before]
	}
	return found
}

func (f *fastPath) setIvar(holder Value) outcome {
	if !f.hasIvars(holder) || f.headerOf(holder)&frozenFlag != 0 {
		return f.bail()
	}
	store, slot := f.Slot(holder, 0), int(f.in.slot)
	if f.Slot(store, 0) != f.in.key {
		found := f.shapeWith(store, f.in.name)
		if slot = found.slot; slot == 0 || found.run != 0 || f.in.key == 0 {
			return f.bail()
		}
	} else if f.in.cached != f.in.key { // the variable is new to the object, which takes the cached shape
		if slot >= f.headerOf(store).headerSlots() || store.word() < f.oldTop {
			return f.bail()
		}
		f.initSlot(store, 0, f.in.cached)
	}
	return f.assign(store.slotWord(slot), f.a())
}

// getConst gives the cached constant, if nothing has been defined since and its owner is the same.
func (f *fastPath) getConst() outcome {
	if f.in.key != f.Slot(roots, rootEpoch) || f.a() != Value(f.in.b.plus) {
		return f.bail()
	}
	return f.result(f.in.cached)
}
