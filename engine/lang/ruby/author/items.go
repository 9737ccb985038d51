package author

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	lineBreaks = "\n\r\t\v\u2028\u2029"
	semicolons = ";；"
	commas     = ",，、､،"
)

// readings gives the ways to take a typed list apart, the likeliest first. Line breaks part
// items, or else semicolons, or else commas; but a line that ends in one of those is only wrapped.
func readings(list string, kind CategoryKind) [][]string {
	lines := withoutBullets(splitAt(strings.ReplaceAll(list, "•\t", "• "), lineBreaks))
	var bySemicolons, byCommas []string
	for _, line := range lines {
		bySemicolons = append(bySemicolons, splitAt(line, semicolons)...)
	}
	for _, part := range bySemicolons {
		byCommas = append(byCommas, splitAtCommas(part, kind == Numeric, list)...)
	}
	if last := len(byCommas) - 1; last > 1 {
		byCommas[last] = strings.TrimSuffix(strings.TrimPrefix(byCommas[last], "and "), "。")
	}
	wrapsAt := func(separators string) bool {
		return len(lines) == 1 || slices.ContainsFunc(lines, func(line string) bool { return strings.Trim(line, separators) != line })
	}
	all := [][]string{trimAll(lines), trimAll(bySemicolons), byCommas}
	switch {
	case strings.ContainsAny(list, semicolons) && wrapsAt(semicolons):
		return all[1:]
	case wrapsAt(commas):
		return [][]string{byCommas, all[0]}
	}
	return all
}

// splitLists reads each category's list. Where one can be read in several ways, it has as many
// items as a list that cannot.
func splitLists(forms []CategoryForm) [][]string {
	all, size := make([][][]string, len(forms)), 0
	for i, form := range forms {
		all[i] = readings(form.Items, form.Kind)
		isOther := func(reading []string) bool { return len(reading) > 1 && len(reading) != len(all[i][0]) }
		if size == 0 && !slices.ContainsFunc(all[i], isOther) {
			size = len(all[i][0])
		}
	}
	lists := make([][]string, len(forms))
	for i, ways := range all {
		lists[i] = ways[max(0, slices.IndexFunc(ways, func(reading []string) bool { return len(reading) == size }))]
	}
	return lists
}

func splitAt(text, separators string) (parts []string) {
	for part := range strings.FieldsFuncSeq(text, func(character rune) bool { return strings.ContainsRune(separators, character) }) {
		if part = oneLine(strings.Trim(strings.TrimSpace(part), "\uFEFF\u200B")); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func trimAll(items []string) (trimmed []string) {
	for _, item := range items {
		if item = strings.Trim(item, commas+" "); item != "" {
			trimmed = append(trimmed, item)
		}
	}
	return trimmed
}

// splitAtCommas keeps a comma between digits in its number if the list has another way to part
// its items, as "1,200, 1,500" and "1，200、1，500" have.
func splitAtCommas(part string, numeric bool, list string) []string {
	withinNumber := func(characters []rune, at int) bool {
		return at > 0 && at < len(characters)-1 && unicode.IsDigit(characters[at-1]) && unicode.IsDigit(characters[at+1])
	}
	kept := ""
	for characters, at := []rune(strings.Trim(list, commas+lineBreaks+" ")), 0; numeric && at < len(characters); at++ {
		switch character := characters[at]; {
		case character == '、':
			kept += ",，"
		case strings.ContainsRune(commas, character) && (character != ',' || !withinNumber(characters, at)):
			kept += ","
		}
	}
	characters := []rune(part)
	for at, character := range characters {
		if strings.ContainsRune(commas, character) && (!strings.ContainsRune(kept, character) || !withinNumber(characters, at)) {
			characters[at] = '\n'
		}
	}
	return splitAt(string(characters), "\n")
}

// withoutBullets takes the bullets or the numbers off a pasted list, if every line has one.
func withoutBullets(lines []string) []string {
	var bare []string
	for i, line := range lines {
		number := strconv.Itoa(i + 1)
		for _, bullet := range []string{"- ", "* ", "•", number + ". ", number + ") ", number + "、"} {
			if rest, found := strings.CutPrefix(line, bullet); found {
				bare = append(bare, strings.TrimSpace(rest))
			}
		}
	}
	if len(lines) < 2 || len(bare) < len(lines) {
		return lines
	}
	return bare
}
