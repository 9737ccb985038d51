package precise

import "math"

// C libraries do not round these correctly: they use the identities below, in plain floats.
// The same identities give the same last digit far more often than the true value does.

// negligible is where e^-x stops counting beside e^x.
const negligible = 22

// Sinh gives the hyperbolic sine.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	if !(size < negligible) {
		return math.Copysign(Cosh(x), x)
	}
	t := math.Expm1(size)
	if size < 1 {
		return math.Copysign(float64(2*t)-t*t/(t+1), x) / 2
	}
	return math.Copysign(t+t/(t+1), x) / 2
}

// Cosh gives the hyperbolic cosine.
func Cosh(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size < math.Ln2/2:
		t := math.Expm1(size)
		return 1 + t*t/(2*(1+t))
	case size > 709: // e^x overflows a little before half of it does
		root := Exp(size / 2)
		return root / 2 * root
	}
	return (Exp(size) + 1/Exp(size)) / 2
}

// Tanh gives the hyperbolic tangent.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 1:
		t := math.Expm1(-2 * size)
		return math.Copysign(t/(t+2), x)
	case size < negligible:
		return math.Copysign(1-2/(math.Expm1(2*size)+2), x)
	}
	return max(-1, min(1, x))
}
