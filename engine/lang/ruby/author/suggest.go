package author

import (
	"math/rand/v2"

	"ambler/engine/state"
)

const (
	// candidatesPerForm keeps the solver's ranking quick, whatever the size of the puzzle.
	candidatesPerForm = 48
	triesPerForm      = 20 * candidatesPerForm
)

// Candidates returns clues that might narrow a puzzle; the solver finds those that are true
// and do. The same text always gives the same sample.
func Candidates(source string, made ...state.Choice) ([]Proposal, error) {
	d, err := open(source)
	if err != nil {
		return nil, err
	}
	c := newComposer(d.categories(made))
	var refs []ItemRef
	for i, category := range c.categories {
		for item := range category.Items {
			refs = append(refs, ItemRef{i, item})
		}
	}
	random := rand.New(rand.NewPCG(uint64(len(source)), 0))
	var candidates []Proposal
	seen := map[string]bool{}
	for _, form := range formsFor(c.categories) {
		if form.ByAmount || form.Items > 3 {
			continue // seldom true by chance, or true for no good reason
		}
		for tries, found := 0, 0; tries < triesPerForm && found < candidatesPerForm; tries++ {
			picked := Picked{Relation: form.Relation, By: random.IntN(len(c.categories))}
			for range form.Items {
				picked.Items = append(picked.Items, refs[random.IntN(len(refs))])
			}
			if !c.readsWell(picked, form) {
				continue
			}
			if proposal, err := c.compose(picked); err == nil && !seen[proposal.Code] {
				seen[proposal.Code], candidates = true, append(candidates, proposal)
				found++
			}
		}
	}
	return candidates, nil
}

// readsWell keeps to the clues that a setter would write, each in one of its spellings.
func (c composer) readsWell(picked Picked, form ClueForm) bool {
	a, b, last := picked.Items[0], picked.Items[1], picked.Items[form.Items-1]
	switch {
	case form.Compares && (a.Category > b.Category || a.Category == b.Category && a.Item > b.Item):
		return false // the same clue can be said from the other side
	case form.Compares && c.plain():
		return a.Category == 0 && b.Category == 0
	case form.Compares:
		return a.Category != picked.By && b.Category != picked.By
	case form.Relation == EitherOr:
		return a.Category < b.Category && b.Category == last.Category && b.Item < last.Item
	case form.Relation == NeitherNor:
		return a.Category == b.Category && a.Item < b.Item && b.Category < last.Category
	}
	return a.Category < b.Category
}
