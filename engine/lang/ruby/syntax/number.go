package syntax

import (
	"cmp"
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// numberOf gives the value of a number. Go spells prefixes and underscores as Ruby does.
func numberOf(digits token, sign string) Node {
	text := sign + digits.text
	if len(digits.text) > len("0x") && digits.text[0] == '0' && digits.text[2] == '_' && !isDigit(digits.text[1]) { // Go allows 0x_f
		fail(digits.Span, invalidNumber.With(text))
	}
	if len(digits.text) > len("0d") && strings.EqualFold(digits.text[:2], "0d") && isDigit(digits.text[2]) { // the one prefix that Go lacks
		text = sign + cmp.Or(strings.TrimLeft(digits.text[2:], "0_"), "0")
	}
	if value, err := strconv.ParseInt(text, 0, 64); err == nil {
		return &Int{Span: digits.Span, Value: value}
	} else if errors.Is(err, strconv.ErrRange) {
		if value, ok := new(big.Int).SetString(text, 0); ok {
			return &Int{Span: digits.Span, Big: value}
		}
	}
	if strings.ContainsAny(text, ".eE") && !strings.ContainsAny(text, "xX") {
		if value, err := strconv.ParseFloat(text, 64); err == nil || errors.Is(err, strconv.ErrRange) {
			return &Float{digits.Span, value}
		}
	}
	switch strings.TrimLeft(digits.text, "0123456789_.") {
	case "r":
		digits.text = strings.TrimSuffix(digits.text, "r")
		value := numberOf(digits, sign)
		if _, isFloat := value.(*Float); isFloat {
			value = &String{digits.Span, sign + digits.text} // a decimal fraction is exact only as text
		}
		return callOf(digits.Span, value, "to_r")
	case "i", "ri":
		fail(digits.Span, unsupported.With("Complex"))
	}
	fail(digits.Span, invalidNumber.With(text))
	return nil
}
