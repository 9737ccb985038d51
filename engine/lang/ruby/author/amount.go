package author

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// mostDigits keeps amounts, and sums of two of them, within 63 bits.
const mostDigits = 15

// A quantity is a number as typed, with its unit.
type quantity struct {
	label  string
	digits string // with the sign
	// places is how many of the digits follow the point, and power is that of its multiplier.
	places, power int
	unit          string
	// mark is the last point or comma among its digits, or 0.
	mark byte
}

// readQuantity finds the one number in a label such as "$4.50", "1,200 m", "4,5 €", "$2k" or "７岁".
func readQuantity(label string) (quantity, bool) {
	plain := strings.Map(plainCharacter, label)
	start, end := strings.IndexAny(plain, "0123456789"), strings.LastIndexAny(plain, "0123456789")+1
	if start < 0 || strings.ContainsFunc(plain, isOtherNumeral) {
		return quantity{}, false
	}
	before, number := plain[:start], plain[start:end]
	if endsInMark(before, ".") {
		number = "0." + number
	}
	whole, fraction := splitAtPoint(number)
	groups := strings.FieldsFunc(whole, func(character rune) bool {
		return unicode.IsSpace(character) || strings.ContainsRune(",.'’", character)
	})
	q := quantity{label: label, digits: strings.Join(groups, "") + fraction, places: len(fraction)}
	if strings.Trim(q.digits, "0123456789") != "" || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return quantity{}, false
	}
	if at := strings.LastIndexAny(number, ".,"); at >= 0 {
		q.mark = number[at]
	}
	for _, minus := range []string{"minus ", "negative ", "负", "零下"} {
		if rest, found := strings.CutPrefix(strings.ToLower(before), minus); found {
			before = "-" + rest
		}
	}
	if strings.HasPrefix(before, "-") || endsInMark(before, "-") {
		q.digits = "-" + q.digits
	}
	var after string
	q.power, after = cutMultipliers(plain[end:], strings.ContainsFunc(plain, func(character rune) bool { return unicode.Is(unicode.Sc, character) }))
	q.unit = unitOf(before, after)
	// 12 pm comes before 1 pm, and 9.30 am is no decimal.
	onClock := (q.unit == "am" || q.unit == "pm") && (q.digits == "12" || q.places > 0)
	return q, !onClock
}

// isOtherNumeral is true of ½, which would change the amount, and not of the ² in m².
func isOtherNumeral(character rune) bool {
	return unicode.IsNumber(character) && !strings.ContainsRune("0123456789²³", character)
}

// endsInMark is false for a mark that belongs to a word, as in "No.5" and "B-12".
func endsInMark(text, mark string) bool {
	rest, found := strings.CutSuffix(text, mark)
	return found && !unicode.IsLetter(lastRune(rest))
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

// plainCharacter undoes full width, and the typographer's minus.
func plainCharacter(character rune) rune {
	switch {
	case '！' <= character && character <= '～':
		return character - ('０' - '0')
	case character == '−', character == '–':
		return '-'
	case character == '￥':
		return '¥'
	}
	return character
}

// exponent gives the power of ten that the last digit stands for.
func (q quantity) exponent() int { return q.power - q.places }

// inSteps gives the number as a count of a power of ten, if it is a whole count.
func (q quantity) inSteps(exponent int) (int64, bool) {
	digits, zeros := q.digits, q.exponent()-exponent
	for ; zeros < 0 && strings.HasSuffix(digits, "0"); zeros++ {
		digits = digits[:len(digits)-1]
	}
	if zeros < 0 || len(digits)+zeros > mostDigits {
		return 0, false
	}
	value, err := strconv.ParseInt(digits+strings.Repeat("0", zeros), 10, 64)
	return value, err == nil
}

// mayBeMisread says that the mark in "1.500" or "1,500" could mean the other thing, to go by
// another number: "500" beside the first, or "2,5" beside the second.
func (q quantity) mayBeMisread(beside quantity) bool {
	digits := strings.TrimPrefix(q.digits, "-")
	if len(digits) > len("999999") || digits[0] == '0' {
		return false
	}
	return q.mark == '.' && q.places == 3 && beside.places == 0 && len(beside.digits) >= len("100") ||
		q.mark == ',' && q.places == 0 && beside.mark == ',' && beside.places > 0
}

// A measure is a category's labels as whole numbers of their smallest step, so that prices stay exact.
type measure struct {
	numbers []quantity
	amounts []int64
	// exponent is the power of ten that a step is: -2 for cents, 3 for "$1k, $5k".
	exponent int
	unit     string
}

func measureOf(labels []string) (m measure, err error) {
	for i, label := range labels {
		number, ok := readQuantity(label)
		if !ok {
			return measure{}, refuse(notANumber, label)
		}
		if m.numbers = append(m.numbers, number); i == 0 || number.exponent() < m.exponent {
			m.exponent = number.exponent()
		}
		m.unit = max(m.unit, number.unit)
	}
	for _, number := range m.numbers {
		amount, ok := number.inSteps(m.exponent)
		if !ok {
			return measure{}, refuse(tooManyDigits, number.label, mostDigits)
		}
		m.amounts = append(m.amounts, amount)
	}
	return m, nil
}

// check refuses numbers that might be ranked wrongly.
func (m measure) check() error {
	if one, other, found := mixedUnits(m.numbers); found {
		return refuse(differentUnits, one, other)
	}
	for _, number := range m.numbers {
		if slices.ContainsFunc(m.numbers, number.mayBeMisread) {
			return refuse(unclearMark, number.label)
		}
	}
	return nil
}

// difference gives a typed one in steps. Between "10万" and "20万" it may be "10万", "100000" or just "10".
func (m measure) difference(typed string) (int64, error) {
	number, ok := readQuantity(typed)
	if !ok {
		return 0, refuse(typeAmount)
	}
	if isIn := func(n quantity) bool { return n.unit == number.unit }; number.unit != "" && m.unit != "" && !slices.ContainsFunc(m.numbers, isIn) {
		named := slices.IndexFunc(m.numbers, func(n quantity) bool { return n.unit != "" })
		return 0, refuse(otherUnit, typed, m.numbers[named].label)
	}
	amount, ok := number.inSteps(m.exponent)
	if !ok && number.power == 0 && len(m.numbers) > 0 {
		number.power = slices.MinFunc(m.numbers, func(a, b quantity) int { return a.power - b.power }).power
		amount, ok = number.inSteps(m.exponent)
	}
	if !ok || amount <= 0 {
		return 0, refuse(impossibleAmount, typed)
	}
	return amount, nil
}
