package data

import (
	"cmp"
	"slices"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// The windows on the nodes of a family that is too large to show whole.
const (
	shownNodes = 64
	shownChain = 40
)

// drawFamily draws all the nodes of a family, and reports false if there are none at this step.
func (c *canvas) drawFamily() bool {
	f, most := c.subject.family, wholeNodes
	if c.form == linkedForm {
		most = shownChain
	}
	w := f.gather(c.scene, nil, max(most, shownNodes*c.scale/2))
	if len(w.nodes) == 0 {
		return false
	}
	// A node that the step has cut off is drawn for the last time.
	var cut []machine.Value
	for _, each := range w.nodes {
		for _, what := range c.touches[each.value] {
			if _, known := w.index[what.gone()]; !known && f.has(c.Heap, what.gone()) {
				cut = append(cut, what.gone())
			}
		}
	}
	if most = max(most, shownNodes*c.scale/2); w.partial && c.form != linkedForm {
		most = shownNodes * c.scale
	}
	if len(cut) > 0 || w.partial {
		w = f.gather(c.scene, cut, most)
	}
	b := c.subject.buildOf(c.usage)
	places := c.subject.layoutAs(c.form, c.usage)
	if w.partial {
		places = w.layOut(b, c.form, &layout{})
	} else if !w.fits(places, b, c.form) {
		places = w.layOut(b, c.form, places)
	}
	c.Names, c.Partial, c.Width, c.Height = w.names, w.partial, places.width, places.height
	c.Nodes, c.Edges = make([]state.DataNode, 0, len(w.nodes)), make([]state.DataEdge, 0, len(w.links))
	for _, each := range w.nodes {
		drawn := state.DataNode{ID: each.id, Text: each.text, Detail: each.detail, X: places.at[each.id].x, Y: places.at[each.id].y, More: each.more}
		if each.value != machine.Undefined {
			c.shown[each.value] = true
			c.markNode(&drawn, each, w)
		}
		if slices.Contains(cut, each.value) {
			drawn.Mark = state.Removed
		}
		c.Nodes = append(c.Nodes, drawn)
	}
	c.lightFamily(w)
	c.addLinks(w, b)
	c.sortNodes()
	return true
}

// sortNodes puts them in reading order, which does not depend on the variables that led to them.
func (c *canvas) sortNodes() {
	found, order, moved := slices.Clone(c.Nodes), make([]int, len(c.Nodes)), make([]int, len(c.Nodes))
	for i := range order {
		order[i] = i
	}
	minisort.Stable(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(found[a].Y, found[b].Y), cmp.Compare(found[a].X, found[b].X))
	})
	for to, from := range order {
		c.Nodes[to], moved[from] = found[from], to
	}
	for i, each := range c.Edges {
		c.Edges[i].From, c.Edges[i].To = moved[each.From], moved[each.To]
	}
	for _, overlay := range c.Overlays {
		for i, spot := range overlay.Spots {
			overlay.Spots[i].Column = moved[spot.Column]
		}
	}
	minisort.Stable(c.Edges, func(a, b state.DataEdge) int { return cmp.Or(a.From-b.From, a.To-b.To) })
}

// markNode marks a node whose plain fields the step touches.
func (c *canvas) markNode(drawn *state.DataNode, from node, w *web) {
	if from.first != (lang.Part{}) {
		drawn.Place = c.placeName(from.value, c.KindOf(from.value), from.first)
	}
	for _, what := range c.touches[from.value] {
		_, isLink := w.index[what.part.Value]
		if _, wasLink := w.index[what.old]; !isLink && !wasLink && what.part.Value != machine.Nil {
			drawn.Mark = what.mark
		}
	}
}

func (c *canvas) lightFamily(w *web) {
	current := -1
	for i := range c.bindings {
		each := &c.bindings[i]
		index, known := w.index[each.value]
		if !known || w.nodes[index].value != each.value {
			continue
		}
		node := &c.Nodes[index]
		node.Names = c.liveNames[each.value]
		// What the outermost frame holds is merely where the structure is kept, unless the variable moves along it.
		moves := func(t *track) bool { return t.slot == each.slot && t.objects > 2 }
		if each.owner == "" && (each.call < c.calls-1 || c.calls == 1 && slices.ContainsFunc(c.subject.tracks, moves)) {
			if current < 0 {
				current = each.call
			}
			node.Held = true
		}
	}
	// Of the innermost call's nodes, the first that it was given is the current one.
	for _, each := range slices.Backward(c.bindings) {
		if index, known := w.index[each.value]; known && each.call == current && c.Nodes[index].Held && c.calls > 1 && (each.parameter || each.declared == nil && each.owner == "") && w.nodes[index].value == each.value {
			c.Nodes[index].Current = true
			break
		}
	}
}

func (c *canvas) addLinks(w *web, b build) {
	arrows, parents, joined := c.form != treeForm, w.parents(b), map[[2]int]int{}
	for _, each := range w.links {
		from, to := &c.Nodes[each.from], &c.Nodes[each.to]
		edge := state.DataEdge{From: each.from, To: each.to, Label: each.key, Arrow: arrows || parents[each.to] > 1 || to.Y <= from.Y, Held: from.Held && to.Held && c.form != linkedForm}
		if to.Text == "" && parents[each.to] == 1 {
			to.Text, edge.Label = each.key, ""
		}
		if !each.many && (len(b.fields) > 2 || c.form != treeForm && (len(b.fields) > 1 || b.leadsBack(each))) {
			edge.Label = each.field
		}
		for _, what := range c.touches[each.holder] {
			if what.part.Value == each.part.Value && what.mark != state.Removed && (what.index < 0 || machine.Int(what.index) == each.part.Key) && what.part.Name == each.part.Name {
				edge.Mark = what.mark
			}
		}
		if back, known := joined[[2]int{each.to, each.from}]; known && each.many && c.form == networkForm {
			c.Edges[back].Arrow = false
		} else if !b.leadsBack(each) || c.form != treeForm || edge.Mark != "" {
			if c.Edges = append(c.Edges, edge); c.form == networkForm {
				joined[[2]int{each.from, each.to}] = len(c.Edges) - 1
			}
		}
	}
	for _, object := range c.touched {
		for _, what := range c.touches[object] {
			from, isOwn := w.index[object]
			if to, known := w.index[what.gone()]; isOwn && known && to != from && !slices.ContainsFunc(w.links, func(each link) bool { return each.from == from && each.to == to }) {
				c.Edges = append(c.Edges, state.DataEdge{From: from, To: to, Arrow: arrows, Mark: state.Removed})
			}
		}
	}
}
