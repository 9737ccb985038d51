package puzzle

import "ambler/engine/machine"

// rules are what languages differ in, of all that the model takes for granted and no native can declare.
type rules struct {
	// zeroIsFalse and emptyIsFalse say whether a condition fails on 0, and on an empty string or collection.
	zeroIsFalse, emptyIsFalse bool
	// booleansAreIntegers says that false and true equal 0 and 1, and count as those in arithmetic.
	booleansAreIntegers bool
}

func (r *Reader) askRules() rules {
	return rules{
		zeroIsFalse: !r.m.IsTrue(machine.Int(0)), emptyIsFalse: !r.m.IsTrue(r.sample(atoms)),
		booleansAreIntegers: r.program.Language.BooleansAreIntegers(),
	}
}

// promote gives the integer that a boolean counts as, if the language has that rule. Any other value stays as it is.
func (r *Reader) promote(v Value) Value {
	if r.rules.booleansAreIntegers && r.sortOf(v) == booleans {
		return r.number(r.project(v, truthOf))
	}
	return v
}

// mayPromote says whether comparing two values may come to comparing an integer with a boolean that counts as one.
func (r *Reader) mayPromote(a, b Value) bool {
	mixes := func(x, y Value) bool { return r.sortOf(x)&booleans != 0 && r.sortOf(y)&integers != 0 }
	return r.rules.booleansAreIntegers && (mixes(a, b) || mixes(b, a))
}

// mayBeFalse says whether the language takes some value of a sort for false.
func (r *Reader) mayBeFalse(s sort) bool {
	return s&(booleans|atoms) != 0 || r.rules.zeroIsFalse || r.rules.emptyIsFalse && s&others != 0
}
