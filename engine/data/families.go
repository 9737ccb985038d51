package data

import (
	"slices"
	"strings"

	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A breed is a sort of object that may be a node: the type of a record, or for a map that is used
// as one, its first key after a brace. These two are the bare lists and maps that make trees.
const (
	nestedLists = "[]"
	nestedMaps  = "{}"
)

// A family is the breeds whose objects link to one another. All its nodes are one picture.
type family struct {
	breeds []string
	// slots hold the roots, in a family of bare lists or maps.
	slots []slot
	// largest is the earliest of the largest webs that it was seen to make, and seen counts the samples that had one.
	largest, latest *web
	seen            int
	changes         bool
}

// A holding says that a field of one breed was seen to hold another: alone, or in a collection.
type holding struct {
	owner, field, held string
	many               bool
}

// families finds them among the objects of a run.
type families struct {
	holdings []holding
	all      []*family
	byBreed  map[string]*family
}

func newFamilies() *families { return &families{byBreed: map[string]*family{}} }

func (s *sketch) breed() string {
	switch {
	case s.kind == lang.Record:
		return s.text
	case s.kind == lang.Map && len(s.parts) > 0 && s.parts[0].isLeaf() && s.parts[0].at.axes == 0:
		return "{" + s.parts[0].key
	}
	return ""
}

func breedOf(h lang.Heap, value machine.Value) string {
	switch h.KindOf(value) {
	case lang.Record:
		return h.Language.TypeName(h.Machine, value)
	case lang.Map:
		if first, ok := h.Part(value, 0); ok && h.KindOf(first.Value) < lang.List && !first.Key.IsInt() {
			return "{" + label(h, first.Key, labelLength)
		}
	default:
	}
	return ""
}

// of gives the family that a value is a node of, or nil.
func (f *families) of(h lang.Heap, value machine.Value) *family {
	if len(f.byBreed) == 0 || !value.IsObject() {
		return nil
	}
	return f.byBreed[breedOf(h, value)]
}

// mostHoldings bounds what is learnt of a program with very many sorts of object.
const mostHoldings = 128

// learn notes what holds what in a value.
func (f *families) learn(value *sketch) {
	owner := value.breed()
	for i := range value.parts {
		field := &value.parts[i]
		if field.isLeaf() {
			continue
		}
		if f.learn(field); owner == "" {
			continue
		}
		if f.note(holding{owner, field.key, field.breed(), false}); field.breed() == "" {
			for j := range field.parts {
				f.note(holding{owner, field.key, field.parts[j].breed(), true})
			}
		}
	}
}

func (f *families) note(added holding) {
	if added.held == "" || len(f.holdings) == mostHoldings || slices.Contains(f.holdings, added) {
		return
	}
	f.holdings = append(f.holdings, added)
	for _, each := range f.holdings {
		if f.isLink(each) {
			f.unite(each.owner, each.held)
		}
	}
}

// isLink says that a field leads on to more of the same, or is a branch of a record that has
// several, as in an expression. A list's head and tail are not such branches.
func (f *families) isLink(h holding) bool {
	holds := func(owner, held string) bool {
		return slices.ContainsFunc(f.holdings, func(each holding) bool { return each.owner == owner && each.held == held })
	}
	return slices.ContainsFunc(f.holdings, func(other holding) bool {
		if other.owner != h.owner {
			return false
		}
		if other.field == h.field {
			return holds(other.held, h.owner)
		}
		isBranch := func(h holding) bool { return !h.many && !strings.HasPrefix(h.held, "{") }
		return isBranch(h) && isBranch(other) && other.held != h.held && other.held != h.owner && h.held != h.owner &&
			(holds(other.held, h.held) || holds(h.held, other.held)) && !holds(h.held, h.held) && !holds(other.held, other.held)
	})
}

func (f *families) unite(first, second string) {
	if f.byBreed[first] == nil {
		first, second = second, first
	}
	if f.byBreed[first] == nil {
		f.byBreed[first] = &family{breeds: []string{first}}
		f.all = append(f.all, f.byBreed[first])
	}
	kept, joining := f.byBreed[first], []string{second}
	if other := f.byBreed[second]; other != nil && other != kept {
		joining, f.all = other.breeds, slices.DeleteFunc(f.all, func(each *family) bool { return each == other })
	}
	for _, breed := range joining {
		kept.breeds, f.byBreed[breed] = appendNew(kept.breeds, breed), kept
	}
}

// learnNest notes a slot that holds a tree of bare lists or maps.
func (f *families) learnNest(holder slot, value *sketch) {
	if !value.isNest() || f.byBreed[value.breed()] != nil {
		return
	}
	breed := nestedLists
	if value.kind == lang.Map {
		breed = nestedMaps
	}
	if f.nest(breed) == nil {
		f.all = append(f.all, &family{breeds: []string{breed}})
	}
	f.nest(breed).slots = appendNew(f.nest(breed).slots, holder)
}

func (f *families) nest(breed string) *family {
	if at := slices.IndexFunc(f.all, func(each *family) bool { return each.breeds[0] == breed }); at >= 0 {
		return f.all[at]
	}
	return nil
}

// claims says that a track's values are nodes.
func (f *families) claims(t *track) bool {
	return f.byBreed[t.owner] != nil || f.byBreed[t.history[len(t.history)-1].breed()] != nil ||
		slices.ContainsFunc(f.all, func(each *family) bool { return slices.Contains(each.slots, t.slot) })
}

// sample keeps the largest web of each family, and gives what it cost to find them.
func (f *families) sample(now scene) (cost int) {
	for _, each := range f.all {
		found := each.gather(now, nil, wholeNodes)
		if cost += 4 * len(found.nodes); len(found.nodes) == 0 {
			continue
		}
		each.changes = each.changes || each.latest != nil && len(found.links) != len(each.latest.links)
		if each.seen, each.latest = each.seen+1, found; each.largest == nil || len(found.nodes) > len(each.largest.nodes) || found.completes(each.largest) {
			each.largest = found
		}
	}
	return cost
}

func (f *families) subjects(from *study) (subjects []*subject) {
	for _, each := range f.all {
		if each.largest == nil {
			continue
		}
		s := &subject{family: each, names: each.largest.names, changes: each.changes, presence: float64(each.seen) / float64(from.samples)}
		for _, t := range from.tracks {
			if slices.Contains(each.slots, t.slot) || slices.Contains(each.breeds, t.history[len(t.history)-1].breed()) {
				s.tracks, s.markerChars = append(s.tracks, t), max(s.markerChars, len(t.name))
			}
		}
		s.forms = each.largest.forms(from.usage)
		subjects = append(subjects, s)
	}
	return subjects
}

func (f *family) isNest() bool { return f.breeds[0] == nestedLists || f.breeds[0] == nestedMaps }

// has says that a value is one of the family's nodes, if it is reached from one.
func (f *family) has(h lang.Heap, value machine.Value) bool {
	switch {
	case !value.IsObject():
		return false
	case f.breeds[0] == nestedLists:
		return h.KindOf(value) == lang.List
	case f.breeds[0] == nestedMaps:
		return h.KindOf(value) == lang.Map
	}
	return slices.Contains(f.breeds, breedOf(h, value))
}

// wordsOf gives a node's first plain field as its text, and the others as its detail.
func (f *family) wordsOf(h lang.Heap, node machine.Value, fields []lang.Part) (text, detail string) {
	for _, field := range fields[:min(len(fields), mostFields)] {
		name, kind := field.Name, h.KindOf(field.Value)
		if name == "" {
			name = label(h, field.Key, labelLength)
		}
		switch {
		case !field.Value.Truthy() || kind >= lang.List && (text != "" || f.has(h, field.Value) || f.leadsOn(h, field.Value)):
		case field.Value == machine.True:
			detail = joinWords(detail, name)
		case text == "" && f.breeds[0] != nestedMaps:
			text = label(h, field.Value, labelLength)
		default:
			detail = joinWords(detail, name+" "+label(h, field.Value, labelLength))
		}
	}
	if text == "" && len(f.breeds) > 1 && h.KindOf(node) == lang.Record {
		text = breedOf(h, node)
	}
	return text, lang.Shorten(detail, scalarLength)
}

// appendParts adds a value's first parts to a list.
func appendParts(parts []lang.Part, h lang.Heap, value machine.Value, most int) []lang.Part {
	for part := range h.Parts(value, 0) {
		if parts = append(parts, part); len(parts) == most {
			break
		}
	}
	return parts
}

// leadsOn says that a collection holds nodes, or may come to.
func (f *family) leadsOn(h lang.Heap, collection machine.Value) bool {
	first, ok := h.Part(collection, 0)
	return h.KindOf(collection) != lang.Record && (!ok || first.Value == machine.Nil || f.has(h, first.Value))
}
