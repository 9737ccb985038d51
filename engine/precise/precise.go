// Package precise gives correctly rounded powers, logarithms and trigonometry. Go's own are
// often one digit off in the last place, which a Ruby program would print. The work is done in
// pairs of floats, which carry about 106 bits.
package precise

import "math"

// A pair stands for high + low, where low is below the last bit of high.
type pair struct{ high, low float64 }

var (
	one    = pair{1, 0}
	ln2    = pair{0.6931471805599453, 2.3190468138462996e-17}
	halfPi = pair{1.5707963267948966, 6.123233995736766e-17}
)

// halfPiRest is what remains of π/2 after halfPi.
const halfPiRest = -1.4973849048591698e-33

func of(x float64) pair { return pair{x, 0} }

func sum(a, b float64) pair {
	high := a + b
	part := high - a
	return pair{high, (a - (high - part)) + (b - part)}
}

// product is Dekker's. The conversions stop the compiler from fusing a multiply with an add.
func product(a, b float64) pair {
	split := func(x float64) (high, low float64) {
		scaled := float64(x * (1<<27 + 1))
		high = scaled - (scaled - x)
		return high, x - high
	}
	high := float64(a * b)
	a1, a2 := split(a)
	b1, b2 := split(b)
	return pair{high, a1*b1 - high + a1*b2 + a2*b1 + a2*b2}
}

func (a pair) plus(b pair) pair {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a pair) negated() pair { return pair{-a.high, -a.low} }

func (a pair) minus(b pair) pair { return a.plus(b.negated()) }

func (a pair) times(b pair) pair {
	p := product(a.high, b.high)
	return sum(p.high, p.low+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a pair) over(b pair) pair {
	quotient := a.high / b.high
	return sum(quotient, a.minus(b.times(of(quotient))).high/b.high)
}

func (a pair) root() pair {
	if a.high == 0 {
		return a
	}
	guess := math.Sqrt(a.high)
	return sum(guess, a.minus(product(guess, guess)).high/(2*guess))
}

// exp gives e^x as a fraction and a power of two.
func exp(x pair) (fraction pair, power int) {
	const halvings, terms = 6, 10
	whole := math.Round(x.high / ln2.high)
	small := x.minus(ln2.times(of(whole))).times(of(1.0 / (1 << halvings)))
	tail := 0.0 // the terms after the second, as a share of it, are too small to need a pair
	for n := float64(terms); n > 2; n-- {
		tail = (1 + tail) * small.high / n
	}
	square := small.times(small)
	excess := small.plus(pair{square.high / 2, (square.low + float64(square.high*tail)) / 2}) // e^small - 1
	for range halvings {
		excess = excess.times(excess.plus(of(2)))
	}
	return one.plus(excess), int(whole)
}

func rounded(fraction pair, power int) float64 { return math.Ldexp(fraction.high, power) }

// log improves Go's answer by one step of Newton's method.
func log(x float64) pair {
	guess := math.Log(x)
	inverse, power := exp(of(-guess))
	return of(guess).plus(inverse.times(of(math.Ldexp(x, power))).minus(one))
}

// ordinary reports whether x is far enough from zero and infinity for pairs to hold its products.
func ordinary(x float64) bool { return 1e-290 < math.Abs(x) && math.Abs(x) < 1e290 }

// Exp gives e to the power x.
func Exp(x float64) float64 {
	if math.Abs(x) < 750 {
		return rounded(exp(of(x)))
	}
	return math.Exp(x)
}

// Pow gives x to the power y.
func Pow(x, y float64) float64 {
	rough := math.Pow(x, y)
	if y == 2 || y == 0.5 || !ordinary(y) || rough == 0 || math.IsInf(rough, 0) || math.IsNaN(rough) {
		return rough
	}
	return math.Copysign(rounded(exp(log(math.Abs(x)).times(of(y)))), rough)
}

// Cbrt gives the cube root.
func Cbrt(x float64) float64 {
	if !ordinary(x) {
		return math.Cbrt(x)
	}
	return math.Copysign(rounded(exp(log(math.Abs(x)).over(of(3)))), x)
}

func logIn(base pair, x float64) float64 {
	if x > 0 && x <= math.MaxFloat64 {
		return log(x).over(base).high
	}
	return math.Log(x)
}

// Log gives the natural logarithm.
func Log(x float64) float64 { return logIn(one, x) }

// Log2 gives the logarithm in base 2.
func Log2(x float64) float64 { return logIn(ln2, x) }

// Log10 gives the logarithm in base 10. The C library does not round this one correctly,
// so it takes the same steps: the exponent's share plus the fraction's.
func Log10(x float64) float64 {
	const inverseLn10, log2High, log2Low = 0.4342944819032518, 0.30102999566361177, 3.694239077158931e-13
	fraction, exponent := math.Frexp(x)
	if exponent > 0 {
		fraction, exponent = 2*fraction, exponent-1
	}
	power := float64(exponent)
	return float64(power*log2Low) + float64(inverseLn10*Log(fraction)) + float64(power*log2High)
}

func sineAndCosine(x float64) (sine, cosine pair) {
	const terms, exactTerms = 12, 3
	quarters := math.Round(x / halfPi.high)
	angle := of(x).minus(product(quarters, halfPi.high)).minus(product(quarters, halfPi.low)).minus(of(quarters * halfPiRest))
	square := angle.times(angle)
	tail := 0.0
	for n := 2.0 * terms; n > 2*exactTerms; n -= 2 {
		tail = (1 - tail) * square.high / (n * (n + 1))
	}
	sine = sum(1, -tail)
	for n := 2.0 * exactTerms; n > 0; n -= 2 {
		sine = one.minus(sine.times(square).over(of(n * (n + 1))))
	}
	sine = sine.times(angle)
	cosine = one.minus(sine.times(sine)).root()
	for range int64(quarters) & 3 {
		sine, cosine = cosine, sine.negated()
	}
	return sine, cosine
}

func reducible(angle float64) bool { return ordinary(angle) && math.Abs(angle) < 1e14 }

// Sin gives the sine.
func Sin(x float64) float64 {
	if !reducible(x) {
		return math.Sin(x)
	}
	sine, _ := sineAndCosine(x)
	return sine.high
}

// Cos gives the cosine.
func Cos(x float64) float64 {
	if !reducible(x) {
		return math.Cos(x)
	}
	_, cosine := sineAndCosine(x)
	return cosine.high
}

// Tan gives the tangent.
func Tan(x float64) float64 {
	if !reducible(x) {
		return math.Tan(x)
	}
	sine, cosine := sineAndCosine(x)
	return sine.over(cosine).high
}

func angleOf(y, x pair) float64 {
	guess := math.Atan2(y.high, x.high)
	if !ordinary(y.high) || !ordinary(x.high) {
		return guess
	}
	sine, cosine := sineAndCosine(guess)
	return guess + y.times(cosine).minus(x.times(sine)).high/(x.high*cosine.high+y.high*sine.high)
}

// Atan2 gives the angle of the point (x, y).
func Atan2(y, x float64) float64 { return angleOf(of(y), of(x)) }

// Atan gives the inverse tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin gives the inverse sine.
func Asin(x float64) float64 { return angleOf(of(x), one.minus(product(x, x)).root()) }

// Acos gives the inverse cosine.
func Acos(x float64) float64 { return angleOf(one.minus(product(x, x)).root(), of(x)) }

// Hypot gives the length of the vector (x, y).
func Hypot(x, y float64) float64 {
	if !ordinary(x*x) || !ordinary(y*y) {
		return math.Hypot(x, y)
	}
	return product(x, x).plus(product(y, y)).root().high
}
