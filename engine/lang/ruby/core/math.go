package core

import (
	"math"
	"math/big"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/precise"
	"ambler/engine/trait"
)

var mathMethods = []method{
	{"sqrt", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(math.Sqrt(within(m, "sqrt", realOf(m, args[0]), 0, math.Inf(1))))
	}},
	{"cbrt", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Cbrt(realOf(m, args[0]))) }},
	{"exp", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Exp(realOf(m, args[0]))) }},
	{"sin", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Sin(realOf(m, args[0]))) }},
	{"cos", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Cos(realOf(m, args[0]))) }},
	{"tan", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Tan(realOf(m, args[0]))) }},
	{"sinh", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Sinh(realOf(m, args[0]))) }},
	{"cosh", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Cosh(realOf(m, args[0]))) }},
	{"tanh", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Tanh(realOf(m, args[0]))) }},
	{"atan", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value { return m.NewFloat(precise.Atan(realOf(m, args[0]))) }},
	{"asin", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(precise.Asin(within(m, "asin", realOf(m, args[0]), -1, 1)))
	}},
	{"acos", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(precise.Acos(within(m, "acos", realOf(m, args[0]), -1, 1)))
	}},
	{"atan2", 2, 2, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(precise.Atan2(realOf(m, args[0]), realOf(m, args[1])))
	}},
	{"hypot", 2, 2, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(precise.Hypot(realOf(m, args[0]), realOf(m, args[1])))
	}},
	{"log", 1, 2, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		result := logarithm(m, "log", precise.Log, args[0])
		if len(args) > 1 {
			result /= logarithm(m, "log", precise.Log, args[1])
		}
		return m.NewFloat(result)
	}},
	{"log2", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(logarithm(m, "log2", precise.Log2, args[0]))
	}},
	{"log10", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(logarithm(m, "log10", precise.Log10, args[0]))
	}},
	{"frexp", 1, 1, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		fraction, exponent := math.Frexp(realOf(m, args[0]))
		return m.NewArray(m.NewFloat(fraction), Int(exponent))
	}},
	{"ldexp", 2, 2, trait.Reads, func(m *Machine, _ Value, args []Value) Value {
		return m.NewFloat(math.Ldexp(realOf(m, args[0]), intOf(m, args[1])))
	}},
}

// fractionOf reads an Integer or a Rational.
func fractionOf(m *Machine, v Value) (numerator, denominator *big.Int, ok bool) {
	if isInteger(m, v) {
		return m.Big(v), big.NewInt(1), true
	}
	if top := m.Ivar(v, symNumerator); top != machine.Undefined {
		return m.Big(top), m.Big(m.Ivar(v, symDenominator)), true
	}
	return nil, nil, false
}

// realOf reads an Integer, a Float or a Rational.
func realOf(m *Machine, v Value) float64 {
	if isNumber(m, v) {
		return floatOf(m, v)
	}
	numerator, denominator, ok := fractionOf(m, v)
	if !ok && m.IsA(v, object.Constant(m, "Numeric")) {
		unsupported(m, "An instance of "+m.ClassName(v)+" in place of a Float")
	}
	if !ok {
		m.Raise("TypeError", "can't convert "+noun(m, v)+" into Float")
	}
	return ratio(numerator, denominator)
}

func within(m *Machine, function string, x, low, high float64) float64 {
	if x < low || x > high {
		m.Raise("Math::DomainError", "Numerical argument is out of domain - "+function)
	}
	return x
}

// logarithm also takes integers too large for a float.
func logarithm(m *Machine, name string, log func(float64) float64, v Value) float64 {
	x := within(m, name, realOf(m, v), 0, math.Inf(1))
	if !math.IsInf(x, 0) || !isInteger(m, v) {
		return log(x)
	}
	dropped := m.Big(v).BitLen() - 53
	return log(floatOf(m, shift(m, v, -dropped))) + float64(float64(dropped)*log(2))
}
