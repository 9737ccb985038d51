package author

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostDigits keeps amounts, and sums of two of them, within 63 bits.
const mostDigits = 15

// A decimal is a number as typed: its digits, and how many of them follow the point.
type decimal struct {
	digits string // with the sign
	places int
}

// readDecimal finds the one number in a label such as "$4.50", "1,200 m", "4,5 €" or "７岁".
func readDecimal(label string) (decimal, bool) {
	label = strings.Map(plainDigit, label)
	start, end := strings.IndexAny(label, "0123456789"), strings.LastIndexAny(label, "0123456789")+1
	if start < 0 {
		return decimal{}, false
	}
	before, number := label[:start], label[start:end]
	if endsInMark(before, ".") {
		number = "0." + number
	}
	whole, fraction := splitAtPoint(number)
	groups := strings.FieldsFunc(whole, func(character rune) bool { return strings.ContainsRune(",. \u00A0\u202F", character) })
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return decimal{}, false
		}
	}
	digits := strings.Join(groups, "") + fraction
	if strings.Trim(digits, "0123456789") != "" {
		return decimal{}, false
	}
	if strings.HasPrefix(before, "-") || endsInMark(before, "-") {
		digits = "-" + digits
	}
	return decimal{digits, len(fraction)}, true
}

// endsInMark is false for a mark that belongs to a word, as in "No.5" and "B-12".
func endsInMark(text, mark string) bool {
	rest, found := strings.CutSuffix(text, mark)
	last, _ := utf8.DecodeLastRuneInString(rest)
	return found && !unicode.IsLetter(last)
}

// mixedUnits finds two labels whose numbers cannot be compared, such as "50¢" and "$1".
func mixedUnits(labels []string) (one, other string, found bool) {
	for _, label := range labels {
		switch {
		case unitOf(label) == 0:
		case one == "":
			one = label
		case unitOf(label) != unitOf(one):
			return one, label, true
		}
	}
	return "", "", false
}

// unitOf gives the first letter or currency sign of a label, so that "1 foot" goes with "2 feet".
// It is 0 if there is none, or only the ending of an ordinal.
func unitOf(label string) rune {
	unit := strings.TrimLeftFunc(strings.ToLower(label), func(character rune) bool {
		return !unicode.IsLetter(character) && !unicode.Is(unicode.Sc, character)
	})
	if word, _, _ := strings.Cut(unit, " "); slices.Contains([]string{"", "st", "nd", "rd", "th"}, word) {
		return 0
	}
	first, _ := utf8.DecodeRuneInString(unit)
	return first
}

// splitAtPoint takes a last comma for a decimal point unless it sets off thousands.
func splitAtPoint(number string) (whole, fraction string) {
	point := strings.LastIndexAny(number, ".,")
	if point < 0 {
		return number, ""
	}
	whole, fraction = number[:point], number[point+1:]
	repeated := strings.IndexByte(whole, number[point]) >= 0
	if repeated || number[point] == ',' && len(fraction) == 3 && whole != "0" && !strings.Contains(whole, ".") {
		return number, ""
	}
	return whole, fraction
}

func plainDigit(character rune) rune {
	switch {
	case '０' <= character && character <= '９', character == '．', character == '，', character == '－':
		return character - ('０' - '0')
	case character == '−', character == '–':
		return '-'
	}
	return character
}

// scaled gives the number in units of its last place, when that is the given one.
func (n decimal) scaled(places int) (int64, bool) {
	for n.places > places && strings.HasSuffix(n.digits, "0") {
		n.digits, n.places = n.digits[:len(n.digits)-1], n.places-1
	}
	if n.places > places || len(n.digits)+places-n.places > mostDigits {
		return 0, false
	}
	value, err := strconv.ParseInt(n.digits+strings.Repeat("0", places-n.places), 10, 64)
	return value, err == nil
}

// amountsOf gives labels as whole numbers of their smallest unit, so that prices stay exact.
func amountsOf(labels []string) (amounts []int64, places int, err error) {
	numbers := make([]decimal, len(labels))
	for i, label := range labels {
		var ok bool
		if numbers[i], ok = readDecimal(label); !ok {
			return nil, 0, refuse(notANumber, label)
		}
		places = max(places, numbers[i].places)
	}
	for i, number := range numbers {
		amount, ok := number.scaled(places)
		if !ok {
			return nil, 0, refuse(tooManyDigits, labels[i], mostDigits)
		}
		amounts = append(amounts, amount)
	}
	return amounts, places, nil
}
