package data

import (
	"cmp"
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
)

const (
	// wholeNodes is the most that a tree has and is still shown whole.
	wholeNodes = 600
	// rootsInCollection is how many of a collection's elements are looked at for nodes.
	rootsInCollection = 64
)

// A web is the nodes of a family that variables lead to, and the links between them.
type web struct {
	nodes []node
	links []link
	// names are those of the variables that hold them, the outermost first.
	names []string
	// vacant holds the fields that some node has nothing in, and plain those that some node has a scalar in.
	vacant, plain []string
	partial       bool
	// index finds a node, or a collection of one's children, while the machine rests.
	index map[machine.Value]int
	// fields are those of the node being opened.
	fields []lang.Part
}

type node struct {
	id, text, detail string
	// value is Undefined for a leaf of a bare list, which is a part of its parent.
	value machine.Value
	// first is its first field, if it has one.
	first lang.Part
	more  bool
}

// A link leads from a node's field, or from a part of a collection in that field.
type link struct {
	from, to   int
	field, key string
	many       bool
	// holder is the object that has it as a part.
	holder machine.Value
	part   lang.Part
}

// gather finds at most so many nodes, starting from the innermost variables. Extra nodes may be out of their reach.
func (f *family) gather(now scene, extra []machine.Value, most int) *web {
	expected := 0
	if f.latest != nil {
		expected = min(len(f.latest.nodes), most)
	}
	w := &web{index: make(map[machine.Value]int, expected), nodes: make([]node, 0, expected), links: make([]link, 0, expected)}
	var roots []machine.Value
	for _, each := range slices.Backward(now.bindings) {
		switch {
		case f.isNest() && !slices.Contains(f.slots, each.slot), slices.Contains(f.breeds, each.owner):
		case f.has(now.Heap, each.value):
			if w.names = appendNew(w.names, each.name); len(roots) == 0 || roots[len(roots)-1] != each.value {
				roots = append(roots, each.value)
			}
		case each.live && each.kind >= lang.List && each.kind <= lang.Set:
			for part := range now.Parts(each.value, max(now.Len(each.value)-rootsInCollection, 0)) {
				if f.has(now.Heap, part.Value) {
					if roots = append(roots, part.Value); len(w.names) == 0 {
						w.names = append(w.names, each.name)
					}
				}
			}
		}
	}
	// Under a deep stack the outer calls are dropped many at a time, so that the window seldom moves.
	for _, root := range append(roots[max(len(roots)-most/2, 0)/(most/4)*(most/4):], extra...) {
		w.add(now.Heap, root, most)
	}
	// In a large web the nodes nearest the action come first.
	order := make([]int, len(w.nodes))
	for i := range order {
		order[i] = len(order) - 1 - i
	}
	for next := 0; next < len(order); next++ {
		before := len(w.nodes)
		if w.nodes[order[next]].value != machine.Undefined {
			w.open(now.Heap, f, order[next], most)
		}
		for added := before; added < len(w.nodes); added++ {
			order = append(order, added)
		}
	}
	return w
}

func (w *web) add(h lang.Heap, value machine.Value, most int) (index int, ok bool) {
	if index, ok = w.index[value]; !ok && len(w.nodes) < most {
		index, ok, w.index[value] = len(w.nodes), true, len(w.nodes)
		w.nodes = append(w.nodes, node{id: strconv.Itoa(h.Machine.Observer().Serial(value)), value: value})
	}
	return index, ok
}

// completes says that it is an earlier web whose newest node, which was then still being made, has been linked.
func (w *web) completes(earlier *web) bool {
	isLinked := func(w *web) bool {
		newest := slices.MaxFunc(w.ids(), compareIDs)
		return slices.ContainsFunc(w.links, func(each link) bool { return w.nodes[each.from].id == newest || w.nodes[each.to].id == newest })
	}
	return len(w.nodes) == len(earlier.nodes) && !isLinked(earlier) && isLinked(w)
}

// compareIDs puts older nodes first.
func compareIDs(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// open words a node and follows its links.
func (w *web) open(h lang.Heap, f *family, from, most int) {
	value := w.nodes[from].value
	follow := func(added link) (ok bool) {
		added.from = from
		if f.has(h, added.part.Value) {
			added.to, ok = w.add(h, added.part.Value, most)
		} else if ok = len(w.nodes) < most; ok {
			added.to = len(w.nodes)
			w.nodes = append(w.nodes, node{id: w.nodes[from].id + "." + added.field, text: label(h, added.part.Value, labelLength), value: machine.Undefined})
		}
		if ok = ok && len(w.links) < 8*most; ok {
			w.links = append(w.links, added)
		} else {
			w.nodes[from].more, w.partial = true, true
		}
		return ok
	}
	if f.breeds[0] == nestedLists {
		w.openList(h, from, follow)
		return
	}
	if w.fields = appendParts(w.fields[:0], h, value, most+1); len(w.fields) > 0 {
		w.nodes[from].first = w.fields[0]
	}
	w.nodes[from].text, w.nodes[from].detail = f.wordsOf(h, value, w.fields)
	for _, field := range w.fields {
		name := field.Name
		if name == "" {
			name = label(h, field.Key, labelLength)
		}
		switch kind := h.KindOf(field.Value); {
		case f.has(h, field.Value) && f.isNest():
			if !follow(link{key: name, many: true, holder: value, part: field}) {
				return
			}
		case f.has(h, field.Value):
			follow(link{field: name, holder: value, part: field})
		case f.isNest():
		case field.Value == machine.Nil:
			w.vacant = appendNew(w.vacant, name)
		case kind < lang.List || kind > lang.Set:
			w.plain = appendNew(w.plain, name)
		case f.leadsOn(h, field.Value):
			w.index[field.Value] = from
			seen := 0
			for part := range h.Parts(field.Value, 0) {
				added := link{field: name, many: true, holder: field.Value, part: part}
				if kind == lang.Map {
					added.key = label(h, part.Key, labelLength)
				}
				if seen++; seen > most || f.has(h, part.Value) && !follow(added) {
					break
				}
			}
		}
	}
}

// openList opens a bare list. It is a node with that text if it starts with a word, or with the
// only scalar of three; otherwise each scalar is a leaf.
func (w *web) openList(h lang.Heap, from int, follow func(link) bool) {
	value, skip := w.nodes[from].value, 0
	isBranch := func(position int) bool {
		part, _ := h.Part(value, position)
		return part.Value == machine.Nil || h.KindOf(part.Value) == lang.List
	}
	first, ok := h.Part(value, 0)
	isBinary := h.Len(value) == 3 && !isBranch(0) && isBranch(1) && isBranch(2)
	if second, _ := h.Part(value, 1); isBinary || ok && h.Len(value) > 1 && isWord(h, first.Value) && (isBranch(1) || !isWord(h, second.Value) || isOperator(h, first.Value)) {
		w.nodes[from].text, skip = label(h, first.Value, labelLength), 1
	}
	for part := range h.Parts(value, skip) {
		if isBinary && (part.Value == machine.Nil || h.Len(part.Value) == 0) {
			w.vacant = appendNew(w.vacant, strconv.Itoa(part.Key.Int()))
		} else if !follow(link{field: strconv.Itoa(part.Key.Int()), many: !isBinary, holder: value, part: part}) {
			return
		}
	}
}

func isWord(h lang.Heap, value machine.Value) bool {
	_, ok := h.Language.Text(h.Machine, value)
	return ok
}

func isOperator(h lang.Heap, word machine.Value) bool {
	return slices.Contains([]string{"+", "-", "*", "/"}, label(h, word, labelLength))
}

// A build is how a family's links are arranged.
type build struct {
	// fields are those that each lead to one child, in the order of the text, and back the one that leads to the parent.
	fields []string
	back   string
	many   bool
}

func (w *web) build(u *usage) (b build) {
	joined, mirrored, total := map[[2]int]string{}, map[string]int{}, map[string]int{}
	for _, each := range w.links {
		if joined[[2]int{each.from, each.to}] = each.field; !each.many {
			b.fields = appendNew(b.fields, each.field)
		}
		b.many = b.many || each.many
	}
	for _, each := range w.links {
		if field, known := joined[[2]int{each.to, each.from}]; known && field != each.field {
			mirrored[each.field]++
		}
		total[each.field]++
	}
	for _, field := range w.vacant {
		if !slices.Contains(w.plain, field) {
			b.fields = appendNew(b.fields, field)
		}
	}
	minisort.Stable(b.fields, func(x, y string) int { return cmp.Or(u.mentions[x]-u.mentions[y], cmp.Compare(x, y)) })
	// Of two fields that mirror each other, the one that the outermost variable's node lacks leads back.
	for _, field := range b.fields {
		leavesRoot := slices.ContainsFunc(w.links, func(each link) bool { return each.from == 0 && each.field == field })
		if 2*mirrored[field] > total[field] && (mirrored[field] > mirrored[b.back] || mirrored[field] == mirrored[b.back] && !leavesRoot) {
			b.back = field
		}
	}
	b.fields = slices.DeleteFunc(b.fields, func(field string) bool { return field == b.back })
	return b
}

func (b build) leadsBack(each link) bool { return !each.many && each.field == b.back }

// side gives the side of its parent that a link leads to in a binary tree, -1 or 1, or else 0.
func (b build) side(each link) int {
	if at := slices.Index(b.fields, each.field); len(b.fields) == 2 && at >= 0 && !each.many {
		return 2*at - 1
	}
	return 0
}

// parents counts the links that lead on to each node.
func (w *web) parents(b build) []int {
	counts := make([]int, len(w.nodes))
	for _, each := range w.links {
		if !b.leadsBack(each) {
			counts[each.to]++
		}
	}
	return counts
}

// forms gives the ways to draw a family of which this is the largest web.
func (w *web) forms(u *usage) []form {
	b, extra := w.build(u), 0
	parents := w.parents(b)
	for _, count := range parents {
		extra += max(count-1, 0)
	}
	switch {
	case !b.many && len(b.fields) <= 1:
		return []form{linkedForm, networkForm}
	case 4*extra > len(w.nodes) || !slices.Contains(parents, 0):
		return []form{networkForm, treeForm}
	}
	return []form{treeForm, networkForm}
}
