package author

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// FormOf gives back the form that a puzzle was made from, unless the text has been changed above its clues.
func FormOf(source string) (PuzzleForm, error) {
	d, err := open(source)
	if err != nil {
		return PuzzleForm{}, err
	}
	form, _, err := d.form()
	return form, err
}

// form also gives the text that the form accounts for.
func (d *document) form() (form PuzzleForm, head string, err error) {
	opening, _, _ := strings.Cut(d.source, "\n\n")
	var words []string
	for line := range strings.Lines(opening) {
		if line = oneLine(strings.TrimPrefix(line, "#")); line != "" {
			words = append(words, line)
		}
	}
	if len(words) < 2 {
		return form, "", refuse(notFromForm)
	}
	form = PuzzleForm{Title: words[0], Story: strings.Join(words[1:len(words)-1], "\n")}
	categories := d.categories(nil)
	for _, category := range categories {
		kind, items := category.Kind, strings.Join(category.Items, ", ")
		if category.scale != "" && !category.countsFromOne() {
			kind = Numeric // though its labels and its amounts may disagree, which saving mends
		}
		if !slices.Equal(readings(items, kind)[0], category.Items) {
			items = strings.Join(category.Items, "\n")
		}
		form.Categories = append(form.Categories, CategoryForm{category.Name, kind, items})
	}
	for _, form.Houses = range []bool{false, true} {
		if head = write(form, categories); len(categories) > 1 && strings.HasPrefix(d.source, head) {
			return form, head, nil
		}
	}
	return PuzzleForm{}, "", refuse(notFromForm)
}

// A Revised is a puzzle's new text or, in its place, the wordings that its author must look at first.
type Revised struct {
	Source string  `json:"source"`
	Doubts []Doubt `json:"doubts"`
}

// Revise writes a puzzle afresh from a changed form, and keeps its clues. They follow a category or an
// item that is renamed where it stands. A change that would alter what a clue means is refused.
// The wordings answer the doubts of an earlier call, in order.
func Revise(source string, form PuzzleForm, wordings ...string) (Revised, error) {
	d, err := open(source)
	if err != nil {
		return Revised{}, err
	}
	_, oldHead, err := d.form()
	if err != nil {
		return Revised{}, err
	}
	head, err := NewPuzzle(form)
	if err != nil {
		return Revised{}, err
	}
	fresh, err := open(head)
	if err != nil {
		return Revised{}, err
	}
	next := fresh.categories(nil)
	r := reviser{document: d, revisions: revisionsOf(d.categories(nil), next, form), answers: wordings}
	r.rewording, r.edits = newRewording(r.revisions, next), []syntax.Edit{{Span: code.Span{End: len(oldHead)}, Insert: head}}
	for _, statement := range d.file.Body.Statements {
		if statement.Extent().Start >= len(oldHead) {
			if err := r.carryOver(statement); err != nil {
				return Revised{}, err
			}
		}
	}
	if len(r.doubts) != len(wordings) {
		return Revised{Doubts: r.doubts}, nil
	}
	revised, err := d.after(r.edits, len(d.clues))
	if err != nil {
		return Revised{}, err
	}
	return Revised{Source: revised.source}, nil
}

// A revision is what becomes of one category.
type revision struct {
	old  Category
	next *Category // nil if it goes
	// items has the new place of each old item, or -1.
	items []int
}

func revisionsOf(old, next []Category, form PuzzleForm) []revision {
	// The text lists the pinned category first, but a name is replaced where it stood in the form.
	var oldNames, names []string
	for _, category := range old {
		oldNames = append(oldNames, category.Name)
	}
	for _, category := range form.Categories {
		names = append(names, oneLine(category.Name))
	}
	revisions := make([]revision, len(old))
	for i, place := range successors(oldNames, names) {
		revisions[i].old = old[i]
		if at := slices.IndexFunc(next, func(c Category) bool { return place >= 0 && c.Name == names[place] }); at >= 0 {
			revisions[i].next, revisions[i].items = &next[at], successors(old[i].Items, next[at].Items)
		}
	}
	return revisions
}

// successors finds each old name among the next ones, or else a new name in its place; -1 if there is neither.
func successors(old, next []string) []int {
	places := make([]int, len(old))
	for i, name := range old {
		if places[i] = slices.Index(next, name); places[i] < 0 && i < len(next) && !slices.Contains(old, next[i]) {
			places[i] = i
		}
	}
	return places
}

// keepsMeasure reports whether the numbers that a comparison has written into its code still hold.
// A test for neighbours depends on more than the others do.
func (r revision) keepsMeasure(neighbours bool) bool {
	if r.next == nil || r.next.Kind == Unordered || (r.next.scale == "") != (r.old.scale == "") {
		return false
	}
	old, next := r.old, *r.next
	old.variable, old.scale = next.variable, next.scale
	if old.measure().exponent != next.measure().exponent || neighbours && old.adjacency(item{}, item{}, -1, "") != next.adjacency(item{}, item{}, -1, "") {
		return false
	}
	for i, place := range r.items {
		if old.scale != "" && (place < 0 || old.amounts[i] != next.amounts[place]) {
			return false
		}
	}
	return true
}
