package author

import (
	"slices"
	"strings"
	"unicode"
)

// A multiplier is a word after a number that stands for a power of ten.
type multiplier struct {
	word  string
	power int
	// ofMoney says that without a currency the word may be a unit, as m is metres.
	ofMoney bool
}

var multipliers = []multiplier{
	{"hundred", 2, false}, {"thousand", 3, false}, {"million", 6, false}, {"billion", 9, false}, {"trillion", 12, false},
	{"k", 3, false}, {"bn", 9, false}, {"m", 6, true}, {"mn", 6, true}, {"mil", 6, true}, {"b", 9, true},
	{"百", 2, false}, {"千", 3, false}, {"万", 4, false}, {"萬", 4, false}, {"亿", 8, false}, {"億", 8, false},
}

// cutMultipliers takes those at the start of what follows a number: "million people", "百万元".
func cutMultipliers(after string, money bool) (power int, rest string) {
	words := strings.TrimSpace(after)
	for _, m := range multipliers {
		if len(words) < len(m.word) || !strings.EqualFold(words[:len(m.word)], m.word) || m.ofMoney && !money {
			continue
		}
		if rest = words[len(m.word):]; !isSpaced(lastRune(m.word)) || !isSpaced(firstRune(rest)) {
			power, rest = cutMultipliers(rest, false)
			return m.power + power, rest
		}
	}
	return 0, after
}

// unitOf gives what is written around a number, in a form that "1 foot" and "2 feet" share.
func unitOf(before, after string) string {
	for _, ordinal := range []string{"st", "nd", "rd", "th"} {
		if rest, found := strings.CutPrefix(strings.ToLower(after), ordinal); found && !isSpaced(firstRune(rest)) {
			after = rest
		}
	}
	words := strings.FieldsFunc(before+" "+after, func(character rune) bool {
		return unicode.IsSpace(character) || strings.ContainsRune(".,+-", character)
	})
	var unit strings.Builder
	for _, word := range words {
		unit.WriteString(singular(word))
	}
	return unit.String()
}

// spellings are those of one unit that no rule relates.
var spellings = []string{
	"foot feet ft", "inch inches in", "mile miles mi", "m metre metres meter meters", "g gram grams", "l litre litres liter liters",
	"second seconds s sec secs", "minute minutes min mins", "hour hours h hr hrs", "year years y yr yrs", "point points pt pts",
	"penny pennies pence p", "person people", "child children", "man men", "woman women",
}

// singular need not give a word, so long as it gives the same for one as for many.
func singular(word string) string {
	if len(word) == 2 && word[0] == 'M' {
		return "M" + strings.ToLower(word[1:]) // MW is not mW
	}
	word = strings.ToLower(word)
	for _, unit := range spellings {
		if same := strings.Fields(unit); slices.Contains(same, word) {
			return same[0]
		}
	}
	if len(word) <= len("ms") {
		return word
	}
	return strings.TrimRight(strings.TrimSuffix(word, "s"), "eiy")
}

// mixedUnits finds two numbers that cannot be compared, such as "50¢" and "$1". One with no unit
// goes with any, unless it has a multiplier: beside "2k", "3m" may be metres or millions.
func mixedUnits(numbers []quantity) (one, other string, found bool) {
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(n quantity) bool { return n.unit == "" && n.power == 0 })
	for _, number := range numbers {
		if number.unit != numbers[0].unit {
			return numbers[0].label, number.label, true
		}
	}
	return "", "", false
}
