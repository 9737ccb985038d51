package data

import (
	"math"
	"slices"

	"ambler/engine/minisort"
)

const (
	// chainWidth is how many linked nodes go in a row, and stressedNodes how many a graph has and is still laid out by its distances.
	chainWidth    = 12
	stressedNodes = 64
	// graphSpacing is the least distance between the nodes of a graph, which leaves room for arrows and labels.
	graphSpacing = 1.6
)

type point struct{ x, y float64 }

// A layout places nodes, by their IDs.
type layout struct {
	at            map[string]point
	width, height float64
}

// newLayout moves points to start at half a unit from the corner.
func newLayout(ids []string, points []point) *layout {
	l, corner := &layout{at: make(map[string]point, len(ids))}, point{math.Inf(1), math.Inf(1)}
	for _, p := range points {
		corner = point{min(corner.x, p.x), min(corner.y, p.y)}
	}
	round := func(length float64) float64 { return math.Round(length*100) / 100 }
	for i, p := range points {
		p = point{round(p.x - corner.x + 0.5), round(p.y - corner.y + 0.5)}
		l.at[ids[i]], l.width, l.height = p, max(l.width, p.x+0.5), max(l.height, p.y+0.5)
	}
	return l
}

func (l *layout) has(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool { _, placed := l.at[id]; return !placed })
}

// layoutAs gives the layout of the subject at its largest, which keeps its nodes in place throughout.
func (s *subject) layoutAs(as form, u *usage) *layout {
	if s.positions[as] == nil {
		if s.positions == nil {
			s.positions = map[form]*layout{}
		}
		if s.family != nil {
			s.positions[as] = s.family.largest.layOut(s.buildOf(u), as, &layout{})
		} else {
			s.positions[as] = graphOf(s.largest, as).layOut()
		}
	}
	return s.positions[as]
}

func (s *subject) buildOf(u *usage) build {
	if s.build == nil {
		b := s.family.largest.build(u)
		s.build = &b
	}
	return *s.build
}

func (w *web) ids() []string {
	ids := make([]string, len(w.nodes))
	for i, each := range w.nodes {
		ids[i] = each.id
	}
	return ids
}

// A branch leads to a child, which in a binary tree is on one side: -1 or 1.
type branch struct{ child, side int }

func (w *web) branches(b build) [][]branch {
	branches := make([][]branch, len(w.nodes))
	links := slices.DeleteFunc(slices.Clone(w.links), b.leadsBack)
	minisort.Stable(links, func(x, y link) int {
		if x.many || y.many {
			return 0
		}
		return slices.Index(b.fields, x.field) - slices.Index(b.fields, y.field)
	})
	for _, each := range links {
		branches[each.from] = append(branches[each.from], branch{each.to, b.side(each)})
	}
	return branches
}

// fits says that a layout has every node and, for a tree, each child below its parent and on its side.
func (w *web) fits(l *layout, b build, as form) bool {
	if !l.has(w.ids()) {
		return false
	}
	if as != treeForm {
		return true
	}
	parents := w.parents(b)
	return !slices.ContainsFunc(w.links, func(each link) bool {
		above, below := l.at[w.nodes[each.from].id], l.at[w.nodes[each.to].id]
		return parents[each.to] == 1 && !b.leadsBack(each) && (below.y <= above.y || (below.x-above.x)*float64(b.side(each)) < 0)
	})
}

// layOut places the nodes. In a chain, those that an earlier layout has stay where they are.
func (w *web) layOut(b build, as form, earlier *layout) *layout {
	branches := w.branches(b)
	switch as {
	case networkForm:
		return newLayout(w.ids(), placeGraph(branches))
	case treeForm:
		return newLayout(w.ids(), placeTrees(spanningForest(branches)))
	}
	ids, points := w.ids(), placeChains(spanningForest(branches))
	fresh := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { _, placed := earlier.at[id]; return placed })
	if 2*len(fresh) >= len(ids) {
		return newLayout(ids, points)
	}
	l := &layout{at: map[string]point{}, width: max(earlier.width, float64(min(len(fresh), chainWidth))), height: earlier.height + math.Ceil(float64(len(fresh))/chainWidth)}
	minisort.Stable(fresh, compareIDs)
	for _, id := range ids {
		l.at[id] = earlier.at[id]
	}
	for i, id := range fresh {
		l.at[id] = point{float64(i%chainWidth) + 0.5, earlier.height + float64(i/chainWidth) + 0.5}
	}
	return l
}

func (g *graph) layOut() *layout {
	branches := make([][]branch, len(g.names))
	for _, edge := range g.edges {
		branches[edge.From] = append(branches[edge.From], branch{child: edge.To})
	}
	return newLayout(g.names, placeGraph(branches))
}

// spanningForest keeps for each node the first branch that reaches it. Nodes that none leads to are the first roots.
func spanningForest(branches [][]branch) (children [][]branch, roots []int) {
	children = make([][]branch, len(branches))
	isChild, reached := make([]bool, len(branches)), make([]bool, len(branches))
	for _, each := range slices.Concat(branches...) {
		isChild[each.child] = true
	}
	for _, inCycles := range []bool{false, true} {
		for root := range branches {
			if reached[root] || isChild[root] && !inCycles {
				continue
			}
			roots, reached[root] = append(roots, root), true
			for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
				for _, each := range branches[queue[0]] {
					if !reached[each.child] {
						reached[each.child], children[queue[0]], queue = true, append(children[queue[0]], each), append(queue, each.child)
					}
				}
			}
		}
	}
	return children, roots
}

// placeChains gives each chain a row, or several if it is long.
func placeChains(children [][]branch, roots []int) []point {
	points, row := make([]point, len(children)), 0
	for _, root := range roots {
		count := 0
		for queue := []int{root}; len(queue) > 0; queue, count = queue[1:], count+1 {
			points[queue[0]] = point{float64(count % chainWidth), float64(row + count/chainWidth)}
			for _, each := range children[queue[0]] {
				queue = append(queue, each.child)
			}
		}
		row += (count + chainWidth - 1) / chainWidth
	}
	return points
}

// A contour is the leftmost and the rightmost x in each row of a subtree, relative to its root.
type contour [][2]float64

// placeTrees packs subtrees side by side as closely as their contours allow, with each parent above the middle of its children.
func placeTrees(children [][]branch, roots []int) []point {
	offsets := make([]float64, len(children))
	var pack func(branches []branch) contour
	pack = func(branches []branch) (rows contour) {
		for _, each := range branches {
			added, shift := append(contour{{0, 0}}, pack(children[each.child])...), 0.0
			for row := range min(len(rows), len(added)) {
				shift = max(shift, rows[row][1]-added[row][0]+1)
			}
			offsets[each.child] = shift
			for row, span := range added {
				if row == len(rows) {
					rows = append(rows, [2]float64{span[0] + shift})
				}
				rows[row][1] = span[1] + shift
			}
		}
		if len(branches) == 0 {
			return nil
		}
		middle := offsets[branches[len(branches)-1].child] / 2
		if len(branches) == 1 {
			middle = -0.5 * float64(branches[0].side)
		}
		for _, each := range branches {
			offsets[each.child] -= middle
		}
		for row := range rows {
			rows[row] = [2]float64{rows[row][0] - middle, rows[row][1] - middle}
		}
		return rows
	}
	top := make([]branch, len(roots))
	for i, root := range roots {
		top[i].child = root
	}
	pack(top)
	points := make([]point, len(children))
	var settle func(branches []branch, parent point)
	settle = func(branches []branch, parent point) {
		for _, each := range branches {
			points[each.child] = point{parent.x + offsets[each.child], parent.y + 1}
			settle(children[each.child], points[each.child])
		}
	}
	settle(top, point{})
	return points
}

// placeGraph lays out a forest or a large graph in levels, and any other so that distances on the
// page match those along the edges (stress majorization, from a circle).
func placeGraph(branches [][]branch) []point {
	count := len(branches)
	children, roots := spanningForest(branches)
	if count > stressedNodes || len(slices.Concat(branches...)) == count-len(roots) {
		return spread(placeTrees(children, roots), graphSpacing)
	}
	hops := distances(branches)
	points := make([]point, count)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.3) / float64(count))
		points[i] = point{-cos, -sin}
	}
	for range 80 {
		for i, p := range points {
			var sum point
			var weights float64
			for j, q := range points {
				if i != j {
					weight, stretch := 1/(hops[i][j]*hops[i][j]), hops[i][j]/max(math.Hypot(p.x-q.x, p.y-q.y), 1e-3)
					sum, weights = point{sum.x + weight*(q.x+stretch*(p.x-q.x)), sum.y + weight*(q.y+stretch*(p.y-q.y))}, weights+weight
				}
			}
			if weights > 0 {
				points[i] = point{sum.x / weights, sum.y / weights}
			}
		}
	}
	nearest := 1.0
	for i, p := range points {
		for _, q := range points[:i] {
			nearest = min(nearest, math.Hypot(p.x-q.x, p.y-q.y))
		}
	}
	return spread(lieFlat(points), graphSpacing/max(nearest, 0.2))
}

// distances gives the fewest edges between each two nodes, whatever their direction. Parts that are not joined are a little further apart than any that are.
func distances(branches [][]branch) [][]float64 {
	hops, furthest := make([][]float64, len(branches)), 1.0
	for i := range hops {
		hops[i] = slices.Repeat([]float64{math.Inf(1)}, len(branches))
	}
	for i, list := range branches {
		for _, each := range list {
			hops[i][each.child], hops[each.child][i] = 1, 1
		}
	}
	for k := range hops {
		for i := range hops {
			for j := range hops {
				hops[i][j] = min(hops[i][j], hops[i][k]+hops[k][j])
			}
		}
	}
	for _, length := range slices.Concat(hops...) {
		if !math.IsInf(length, 0) {
			furthest = max(furthest, length)
		}
	}
	for _, row := range hops {
		for j := range row {
			row[j] = min(row[j], furthest+0.5)
		}
	}
	return hops
}

// lieFlat turns points so that their longest axis is level, with the first on the left.
func lieFlat(points []point) []point {
	var centre point
	for _, p := range points {
		centre = point{centre.x + p.x/float64(len(points)), centre.y + p.y/float64(len(points))}
	}
	var skew, excess float64
	for _, p := range points {
		x, y := p.x-centre.x, p.y-centre.y
		skew, excess = skew+2*x*y, excess+x*x-y*y
	}
	sin, cos := math.Sincos(math.Atan2(skew, excess) / 2)
	if first := points[0]; (first.x-centre.x)*cos+(first.y-centre.y)*sin > 0 {
		sin, cos = -sin, -cos
	}
	for i, p := range points {
		points[i] = point{p.x*cos + p.y*sin, p.y*cos - p.x*sin}
	}
	return points
}

func spread(points []point, factor float64) []point {
	for i, p := range points {
		points[i] = point{p.x * factor, p.y * factor}
	}
	return points
}
