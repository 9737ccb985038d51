package text

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestAPrintedFloatReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(t, "f")
		if back, whole := ScanFloat(Float(f)); back != f || !whole {
			t.Fatalf("%s read back as %v", Float(f), back)
		}
	})
}

func TestOffsetFindsEveryCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, character := rapid.StringN(0, 60, -1).Draw(t, "s"), 0
		for at := range s + "." {
			if got := Offset(s, character); got != at {
				t.Fatalf("character %d is at %d, not %d", character, at, got)
			}
			character++
		}
	})
}

// FuzzReaders gives any text to everything that reads one. What ScanInteger finds must be a number.
func FuzzReaders(f *testing.F) {
	for _, seed := range []string{"-0x1_f", "1_0.5e-3", "-08.3f", "<a>#x", "2$*.*s", `^a-z\-`, "Az-9", "\xff汉"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		digits, base, _ := ScanInteger(s, 0)
		n, ok := new(big.Int).SetString(digits, base)
		if !ok {
			t.Fatalf("%q is not a number in base %d", digits, base)
		}
		x, _ := ScanFloat(s)
		if d, _, err := ParseDirective(s); err == nil && max(d.Width, d.Precision) < 1000 {
			if shortest := min(len(d.Integer(n)), len(d.Float(x)), len(d.Text(s))); shortest < d.Width {
				t.Fatalf("%+v filled only %d places", d, shortest)
			}
		}
		if set, err := ParseSet(s, true); err == nil {
			Translate(s, set, set, true)
		}
		Successor(s)
		QuoteSymbol(s)
	})
}
