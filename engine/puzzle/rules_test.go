package puzzle

import (
	"testing"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// Ruby's text is read here by the rules of other languages, so only the model's answers can be counted.
func TestTheModelFollowsALanguagesRules(t *testing.T) {
	const unread = -1
	const choices = "n = choose(0..2); b = choose(true, false); "
	for _, test := range []struct {
		rules       rules
		clues       string
		ruby, other int
	}{
		{rules{zeroIsFalse: true}, "must n", 6, 4},
		{rules{zeroIsFalse: true}, "must(n - 1 ? b : true)", 3, 4},
		{rules{emptyIsFalse: true}, "must [[], [1], []][n]", 6, unread},
		{rules{booleansAreIntegers: true}, "must n != b", 6, 4},
		{rules{booleansAreIntegers: true}, "must [n, 1] != [true, b]", 6, 5},
		{rules{booleansAreIntegers: true}, "must distinct?([n, b])", 6, 4},
		{rules{booleansAreIntegers: true}, "must (b & n) != 1", 6, 5},
		{rules{booleansAreIntegers: true}, "must n + b == 2", unread, 2},
		{rules{booleansAreIntegers: true}, "must [n > 0, b].sum == 1", unread, 3},
	} {
		for rules, want := range map[rules]int{{}: test.ruby, test.rules: test.other} {
			reader := NewReader(load(t, choices+test.clues), machine.Options{})
			reader.rules, reader.triedReplay = rules, true
			reader.Advance(1 << 30)
			got := unread
			if p := reader.Puzzle(); p.Whole {
				got = countModel(p)
			}
			if got != want {
				t.Errorf("%s has %d answers under %+v, want %d", test.clues, got, rules, want)
			}
		}
	}
}

func TestAnIndexIsModelledOnlyWhereItsTraitsReach(t *testing.T) {
	for _, test := range []struct {
		low, high int64
		needs     trait.Set
	}{{0, 1, 0}, {-2, 1, trait.FromEnd}, {0, 2, trait.NilOutside}, {-3, 1, trait.FromEnd | trait.NilOutside}} {
		for _, traits := range []trait.Set{0, trait.FromEnd, trait.NilOutside, trait.FromEnd | trait.NilOutside} {
			r := NewReader(load(t, "choose"), machine.Options{})
			index := r.model.ChooseRange(test.low, test.high)
			modelled := r.element(traits, []Value{machine.Int(5), machine.Int(7)}, index) != machine.Undefined
			if r.Puzzle(); modelled != (traits&test.needs == test.needs) {
				t.Errorf("%d..%d with the traits %b: modelled is %t", test.low, test.high, traits, modelled)
			}
		}
	}
}
