package data

import (
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// mostTints is how many colours a colouring has.
const mostTints = 8

// A graph is nodes that go by their labels, and the edges between them.
type graph struct {
	names []string
	index map[string]int
	edges []state.DataEdge
	// joined gives the place among the edges of each that leads from one node to another.
	joined map[[2]int]int
}

func (g *graph) node(name string) int {
	if _, known := g.index[name]; !known {
		g.index[name], g.names = len(g.names), append(g.names, name)
	}
	return g.index[name]
}

// join adds an edge. One that is listed from both its ends is a single edge with no arrow.
func (g *graph) join(from, to, weight string) {
	ends := [2]int{g.node(from), g.node(to)}
	if _, known := g.joined[ends]; known {
		return
	}
	if back, known := g.joined[[2]int{ends[1], ends[0]}]; known && g.edges[back].Label == weight {
		g.joined[ends], g.edges[back].Arrow = back, false
		return
	}
	g.joined[ends], g.edges = len(g.edges), append(g.edges, state.DataEdge{From: ends[0], To: ends[1], Label: weight, Arrow: true})
}

// graphOf reads a value as adjacency lists, as a matrix or as a list of edges.
func graphOf(value *sketch, as form) *graph {
	g := &graph{index: map[string]int{}, joined: map[[2]int]int{}}
	nameOf := func(i int) string {
		if value.kind == lang.Map {
			return value.parts[i].key
		}
		return strconv.Itoa(i)
	}
	for i := range value.parts {
		if as != edgesForm {
			g.node(nameOf(i))
		}
	}
	weighted := as == matrixForm && len(alphabet(value)) > 2
	for i := range value.parts {
		row := &value.parts[i]
		if texts := append(row.texts(), ""); as == edgesForm && len(texts) > 2 {
			g.join(texts[0], texts[1], texts[2])
			continue
		}
		for j := range row.parts {
			switch cell := &row.parts[j]; {
			case as == adjacencyForm:
				name, weight := neighbour(row, cell)
				g.join(nameOf(i), name, weight)
			case isEdge(cell) && weighted:
				g.join(nameOf(i), strconv.Itoa(j), cell.text)
			case isEdge(cell):
				g.join(nameOf(i), strconv.Itoa(j), "")
			}
		}
	}
	return g
}

func (g *graph) isWalk(names []string) bool {
	for i := 1; i < len(names); i++ {
		if _, joined := g.joined[[2]int{g.index[names[i-1]], g.index[names[i]]}]; !joined {
			return false
		}
	}
	return true
}

// hold lights the edges along some nodes.
func (g *graph) hold(nodes []int) {
	for i := 1; i < len(nodes); i++ {
		if edge, joined := g.joined[[2]int{nodes[i-1], nodes[i]}]; joined {
			g.edges[edge].Held = true
		}
	}
}

func (c *canvas) drawGraph() {
	value := sketchOf(c.Heap, c.value)
	g := graphOf(value, c.form)
	places := c.subject.layoutAs(c.form, c.usage)
	if !places.has(g.names) {
		places = g.layOut()
	}
	c.Width, c.Height = places.width, places.height
	for index, name := range g.names {
		c.Nodes = append(c.Nodes, state.DataNode{ID: name, Text: name, X: places.at[name].x, Y: places.at[name].y})
		if c.form != edgesForm {
			c.Nodes[index].More = index >= len(value.parts) && len(value.parts) < value.length || index < len(value.parts) && len(value.parts[index].parts) < value.parts[index].length
		}
	}
	c.markGraph(g, len(value.parts))
	c.lightNodes(g)
	for over, entries := range c.layered {
		c.layOnGraph(g, over, entries)
	}
	c.Edges = g.edges
	c.sortNodes()
}

// markGraph marks the nodes whose lists the step touches, and the edges in those.
func (c *canvas) markGraph(g *graph, count int) {
	if c.form == edgesForm {
		return
	}
	for _, list := range c.entries(c.value, window{0, count, count}) {
		from, known := g.index[list.key]
		if !known {
			continue
		}
		c.Nodes[from].Mark, c.shown[list.Value] = list.mark, true
		for _, each := range c.touches[list.Value] {
			name := each.key
			if c.form == adjacencyForm && each.index >= 0 {
				name, _ = neighbour(&sketch{}, sketchOf(c.Heap, each.part.Value))
			}
			to, known := g.index[name]
			if edge, joined := g.joined[[2]int{from, to}]; known && joined {
				g.edges[edge].Mark = each.mark
			} else if known && each.mark == state.Removed {
				g.edges = append(g.edges, state.DataEdge{From: from, To: to, Arrow: true, Mark: state.Removed})
			}
		}
	}
}

// lightNodes names the nodes that variables stand for, and lights those of the open calls.
func (c *canvas) lightNodes(g *graph) {
	refs := slices.Clone(c.subject.refs)
	for _, over := range c.subject.layers {
		if over.layer >= maskLayer {
			refs = append(refs, over.refs...)
		}
	}
	var held []int
	var named []string
	for i := range c.bindings {
		each := &c.bindings[i]
		if each.kind > lang.Text || len(c.usage.uses[each.ref]) == 0 {
			continue
		}
		index, known := g.index[label(c.Heap, each.value, labelLength)]
		isNeighbour := c.usage.has(each.ref, c.subject.refs, 1, iterates) || !each.parameter && c.usage.has(each.ref, c.subject.refs, 1, selects)
		if !known || !isNeighbour && !c.usage.has(each.ref, refs, 0, selects) && !c.usage.has(each.ref, c.subject.refs, 1, selects) {
			continue
		}
		node := &c.Nodes[index]
		if each.live && !slices.Contains(named, each.name) {
			named, node.Names, c.marked[each.ref] = append(named, each.name), append(node.Names, each.name), true
		}
		if !isNeighbour && (len(held) == 0 || held[len(held)-1] != index) {
			node.Held, node.Current, held = true, node.Current || len(held) == 0, append(held, index)
		}
	}
	if slices.Reverse(held); !slices.ContainsFunc(c.subject.layers, func(over *subject) bool {
		return over.layer == pathLayer || over.layer == valueLayer && isColouring(over)
	}) {
		g.hold(held)
	}
}

// isColouring says that a value for each node is one of a few words, or a small number that is taken back.
func isColouring(over *subject) bool {
	if over.largest.some(func(value *sketch) bool { return value.kind == lang.Scalar && !value.simple.IsSimple() }) || len(tintsOf(over)) > mostTints {
		return false
	}
	return !over.largest.some((*sketch).isInt) || len(tintsOf(over)) <= 4 && !slices.Contains(tintsOf(over), "0") || over.shrinks
}

// tintsOf lists the values that a subject has given to nodes.
func tintsOf(over *subject) (tints []string) {
	for _, seen := range over.history {
		for _, value := range seen.parts {
			if len(tints) <= mostTints && !isUnset(over, value.text) {
				tints = appendNew(tints, value.text)
			}
		}
	}
	return tints
}

// isUnset says that a value is the one that a list was filled with at first.
func isUnset(over *subject, text string) bool {
	return over.first.isList() && len(alphabet(over.first)) == 1 && text == over.first.parts[0].text && (over.first.parts[0].isFlag() || slices.Contains(blanks, text))
}

func (c *canvas) layOnGraph(g *graph, over *subject, entries []entry) {
	overlay, tints, isTinted := c.overlayOf(over), []string(nil), over.layer == valueLayer && isColouring(over)
	if isTinted {
		tints = tintsOf(over)
	}
	var path []int
	for _, each := range entries {
		name, mark, isDrawn := each.key, each.mark, true
		if over.layer == maskLayer {
			mark, isDrawn = flagMark(each)
		} else if over.layer != valueLayer {
			name = c.text(each.Value)
		}
		index, known := g.index[name]
		switch text := c.text(each.Value); {
		case !known || !isDrawn:
		case over.layer != valueLayer:
			if overlay.Spots = append(overlay.Spots, state.Spot{Row: -1, Column: index, Mark: mark}); mark != state.Removed {
				path = append(path, index)
			}
		case mark == state.Removed || each.Value == machine.Nil || isUnset(over, text):
			if mark != "" && mark != state.Read {
				c.Nodes[index].Mark = state.Undone
			}
		default:
			node := &c.Nodes[index]
			if node.Detail, node.Place = joinWords(node.Detail, text), c.cell(each).Place; isTinted {
				tints = appendNew(tints, text)
				node.Tint = slices.Index(tints, text)%mostTints + 1
			}
			if mark != "" {
				node.Mark = mark
			}
		}
	}
	if over.layer != valueLayer {
		c.Overlays = append(c.Overlays, overlay)
	}
	if overlay.Path {
		g.hold(path)
	}
}

func joinWords(first, second string) string {
	if first == "" {
		return second
	}
	return first + ", " + second
}
