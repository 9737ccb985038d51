package author

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ambler/engine/message"
)

// A Doubt is a wording that a change of names may have made false, with a guess at the new one.
type Doubt struct {
	Wording string `json:"wording"`
	Guess   string `json:"guess"`
}

// A renaming is an old name and the new one, which may be the same.
type renaming struct{ old, next string }

// A rewording carries wordings over to the revised categories.
type rewording struct {
	// labels are as typed, and phrases as the pickers put them in a wording.
	labels, phrases []renaming
}

func newRewording(revisions []revision, next []Category) (r rewording) {
	var old []Category
	for _, each := range revisions {
		old = append(old, each.old)
	}
	before, after := newComposer(old), newComposer(next)
	for category, each := range revisions {
		if each.next == nil {
			continue
		}
		name := renaming{each.old.Name, each.next.Name}
		r.labels = append(r.labels, name)
		successor := slices.IndexFunc(next, func(c Category) bool { return c.Name == name.next })
		for index, place := range each.items {
			was, _ := before.item(ItemRef{category, index})
			if is, stays := after.item(ItemRef{successor, place}); stays {
				r.labels = append(r.labels, renaming{each.old.Items[index], each.next.Items[place]})
				r.phrases = append(r.phrases, renaming{was.words.String(), is.words.String()})
			}
		}
	}
	return r
}

// reword gives a wording in the new names, and says whether that is surely right. Spoken are the
// items that the clue's code names.
func (r rewording) reword(wording string, spoken []renaming) (reworded string, sure bool) {
	if reworded, ok := r.asPicked(wording); ok {
		return reworded, true
	}
	sure = true
	for _, name := range r.labels {
		// The author's own words may name an item in a way that cannot be seen, or use its name for something else.
		if name.old != name.next && slices.Contains(spoken, name) {
			sure = sure && standsClear(wording, name.old) && !slices.ContainsFunc(r.labels, name.isConfusedWith)
		} else if name.old != name.next {
			sure = sure && !mayMention(wording, name.old)
		}
	}
	return replaceNames(wording, slices.Concat(spoken, r.labels)), sure
}

func (name renaming) isConfusedWith(other renaming) bool {
	return other != name && len(wordsAt(other.old, name.old)) > 0
}

// asPicked rewords what the pickers wrote, in either language.
func (r rewording) asPicked(wording string) (string, bool) {
	slot := "\x00"
	slots := []any{slot, slot, slot, slot}
	var shapes []message.Text
	for _, entry := range []message.Entry{sayIs, sayEither, sayOnlyOne, sayNeither, sayAllApart, sayIfThen, sayOneEach} {
		shapes = append(shapes, entry.With(append([]any{goesWith.With()}, slots...)...))
	}
	shapes = append(shapes, sayIs.With(doesNotGoWith.With(), slot, slot))
	for _, entry := range []message.Entry{sayMore, sayLess, sayAfter, sayBefore, sayNextTo, sayNotNextTo, sayMoreBy, sayLessBy, sayAfterBy, sayBeforeBy} {
		shapes = append(shapes, sayBy.With(slot, entry.With(slot, slot, amountSlot)))
	}
	for _, shape := range shapes {
		for _, parts := range [][]message.Part{shape.En, shape.Zh} {
			if reworded, ok := refill(message.Plain(parts), wording, slices.Concat(r.phrases, r.labels)); ok {
				return reworded, true
			}
		}
	}
	return "", false
}

const amountSlot = "\x01"

// refill matches a wording to a shape, in which a zero byte stands for any of the names, and gives it with the new ones.
func refill(shape, wording string, names []renaming) (string, bool) {
	at := strings.IndexAny(shape, "\x00"+amountSlot)
	if at < 0 {
		return wording, shape == wording
	}
	rest, found := strings.CutPrefix(wording, shape[:at])
	if !found {
		return "", false
	}
	fillers := names
	if shape[at:at+1] == amountSlot {
		fillers = nil
		for end := range rest + " " {
			if _, ok := readQuantity(rest[:end]); ok {
				fillers = append(fillers, renaming{rest[:end], rest[:end]})
			}
		}
	}
	for _, name := range fillers {
		if after, found := strings.CutPrefix(rest, name.old); found {
			if tail, ok := refill(shape[at+1:], after, names); ok {
				return shape[:at] + name.next + tail, true
			}
		}
	}
	return "", false
}

// standsClear says that a name is in a wording once, as a word that no other depends on.
func standsClear(wording, name string) bool {
	const shortestWord = 3 // A, I and No are also plain words
	at := strings.Index(wording, name)
	if at < 0 || strings.Count(strings.ToLower(wording), strings.ToLower(name)) > 1 || utf8.RuneCountInString(name) < shortestWord {
		return false
	}
	before, after := strings.ToLower(" "+wording[:at]), wording[at+len(name):]
	if isWordy(lastRune(before)) || isWordy(firstRune(after)) || strings.HasSuffix(before, " a ") || strings.HasSuffix(before, " an ") {
		return false
	}
	return !slices.ContainsFunc([]string{"he", "she", "him", "her", "his"}, func(pronoun string) bool {
		return len(wordsAt(strings.ToLower(wording), pronoun)) > 0
	})
}

// mayMention also finds a name in another case, or with an ending.
func mayMention(wording, name string) bool {
	if len(name) < len("cat") {
		return len(wordsAt(wording, name)) > 0
	}
	return strings.Contains(strings.ToLower(wording), strings.ToLower(name))
}

// wordsAt gives the offsets at which a name stands in a text without splitting a word or a number.
func wordsAt(text, name string) (offsets []int) {
	joined := func(a, b rune) bool { return isSpaced(a) && isSpaced(b) }
	for at := range text {
		after, found := strings.CutPrefix(text[at:], name)
		if found && !joined(lastRune(text[:at]), firstRune(name)) && !joined(lastRune(name), firstRune(after)) {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

// replaceNames makes, at each place, the longest replacement that splits no word.
func replaceNames(wording string, names []renaming) string {
	longest := map[int]renaming{}
	for _, name := range names {
		for _, at := range wordsAt(wording, name.old) {
			// "A book" starts with an article more likely than with a name.
			isArticle := strings.EqualFold(name.old, "a") && strings.HasPrefix(wording[at+1:], " ") && (at == 0 || name.old == "a")
			if len(name.old) > len(longest[at].old) && !isArticle {
				longest[at] = name
			}
		}
	}
	var replaced strings.Builder
	for at := 0; at < len(wording); {
		name, found := longest[at]
		if !found {
			name = renaming{wording[at : at+1], wording[at : at+1]}
		}
		replaced.WriteString(name.next)
		at += len(name.old)
	}
	return replaced.String()
}

func isWordy(character rune) bool { return unicode.IsLetter(character) || unicode.IsDigit(character) }

// isSpaced is true of digits, and of the letters of scripts that put spaces between words.
func isSpaced(character rune) bool {
	const firstEastAsian = '\u2E80'
	return isWordy(character) && character < firstEastAsian
}

func firstRune(text string) rune {
	character, _ := utf8.DecodeRuneInString(text)
	return character
}

func lastRune(text string) rune {
	character, _ := utf8.DecodeLastRuneInString(text)
	return character
}
