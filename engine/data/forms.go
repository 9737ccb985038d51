package data

import (
	"math"
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A form is a way to read a value as a picture. Several give the same kind.
type form uint8

const (
	cellsForm     form = iota
	rowsForm           // a row for each element
	gridForm           // a list of lists or of strings
	foldedForm         // a flat list, cut into the rows of a square
	queensForm         // a column for each row, or a list of places
	recordsForm        // a row for each element, and a column for each of their fields or keys
	memoForm           // a map whose keys are places
	mapForm            // a row for each key
	setForm            // a row with no indexes
	objectForm         // a row for each field
	adjacencyForm      // each node's neighbours
	matrixForm         // a weight for each pair of nodes
	edgesForm          // a list of edges
	linkedForm         // the last three are a family's
	treeForm
	networkForm
)

// forms gives each one's kind, and how much it tends to say about a program.
var forms = [...]struct {
	kind   state.PictureKind
	weight float64
}{
	cellsForm: {state.ListPicture, 1}, rowsForm: {state.ListPicture, 0.5},
	gridForm: {state.GridPicture, 7}, foldedForm: {state.GridPicture, 7}, queensForm: {state.GridPicture, 7},
	recordsForm: {state.TablePicture, 2}, memoForm: {state.TablePicture, 2},
	mapForm: {state.MapPicture, 1}, setForm: {state.SetPicture, 0.5}, objectForm: {state.ObjectPicture, 0},
	adjacencyForm: {state.GraphPicture, 9}, matrixForm: {state.GraphPicture, 9}, edgesForm: {state.GraphPicture, 9},
	linkedForm: {state.LinkedPicture, 9}, treeForm: {state.TreePicture, 9}, networkForm: {state.GraphPicture, 9},
}

// A shortlist collects the forms that suit a subject, and those that merely fit it.
type shortlist struct{ suited, fitting []form }

func (l *shortlist) add(added form, fits, suits bool) {
	if fits && suits {
		l.suited = append(l.suited, added)
	} else if fits {
		l.fitting = append(l.fitting, added)
	}
}

// formsOf gives the ways to draw a subject, the best first.
func formsOf(s *subject, u *usage) []form {
	var list shortlist
	switch s.largest.kind {
	case lang.List:
		list.addListForms(s, u)
	case lang.Map:
		list.addMapForms(s)
	case lang.Set:
		list.add(setForm, true, true)
		list.add(queensForm, boardSize(s) > 0, false)
	case lang.Text:
		list.add(foldedForm, side(s.largest.length) > 0, false)
		list.add(cellsForm, true, true)
	default:
		list.add(objectForm, true, true)
	}
	return append(list.suited, list.fitting...)
}

func (l *shortlist) addListForms(s *subject, u *usage) {
	value := s.largest
	l.add(queensForm, boardSize(s) > 0, u.differences >= 2 && isPeaceful(s))
	if value.length == 0 || value.all((*sketch).isLeaf) && !value.all(isText) {
		l.add(foldedForm, side(value.length) > 0, !s.grows && s.changes && (value.length == 81 || value.length == 9 && isGame(s)))
		l.add(cellsForm, true, true)
		return
	}
	rectangular := value.all(func(row *sketch) bool {
		return (row.isFlat() || isText(row)) && row.length == value.parts[0].length && row.length > 1
	})
	fixed := !s.grows && !s.shrinks
	ownsRows := u.exists(func(v ref) bool { return u.has(v, s.refs, 1, selects, leads) })
	if value.all(isText) {
		l.add(gridForm, rectangular, value.length > 1 && (s.axes > 1 && fixed || ownsRows || fixed && hasWalls(value)))
		l.add(foldedForm, side(value.length) > 0, fixed && s.changes && value.length == 9 && isGame(s))
		l.add(rowsForm, value.some(func(word *sketch) bool { return word.length > 8 }), true)
		l.add(cellsForm, true, true)
		return
	}
	bothAxes := u.exists(func(v ref) bool { return u.has(v, s.refs, 0, selects) && u.has(v, s.refs, 1, selects) })
	if isMatrix(value) {
		symmetric, weights := isSymmetric(value), len(alphabet(value))
		l.add(matrixForm, true, hasNoLoops(value) && (symmetric && (!s.changes || weights == 2) && s.indexed || bothAxes && !s.changes))
	}
	isAdjacency := value.all(func(row *sketch) bool { return listsNodes(row, value.length) }) && value.size > value.length+1
	l.add(adjacencyForm, isAdjacency && value.length > 1, value.length <= sketchTop && s.indexed && !ownsRows && s.walked)
	l.add(gridForm, rectangular, value.length > 1 && (ownsRows || fixed && (s.axes > 1 || s.changes || value.length > 2 && value.parts[0].length > 2)))
	l.add(recordsForm, value.all(hasFields), true)
	l.add(rowsForm, value.some((*sketch).isFlat), true)
	l.add(cellsForm, true, true)
	l.add(recordsForm, rectangular, false)
	l.add(edgesForm, rectangular && value.parts[0].isList() && value.parts[0].length <= 3, false)
}

func (l *shortlist) addMapForms(s *subject) {
	value := s.largest
	axes := 0
	if value.all(func(entry *sketch) bool { return entry.at.axes == value.parts[0].at.axes }) {
		axes = value.parts[0].at.axes
	}
	l.add(adjacencyForm, isAdjacencyMap(value), value.length <= sketchTop && (axes != 1 || s.walked || !s.changes))
	l.add(memoForm, axes > 0, (s.changes || axes == 2) && value.all(func(entry *sketch) bool { return entry.isLeaf() }) &&
		(axes == 2 || !value.all(func(entry *sketch) bool { return entry.simple == machine.True })))
	l.add(recordsForm, value.all(hasFields), true)
	l.add(mapForm, true, true)
	l.add(queensForm, boardSize(s) > 0, false)
}

func isText(s *sketch) bool    { return s.kind == lang.Text }
func hasFields(s *sketch) bool { return s.kind == lang.Record || s.kind == lang.Map }

// side gives that of the square that so many cells make, or 0.
func side(cells int) int {
	if root := int(math.Sqrt(float64(cells))); root*root == cells && root > 1 {
		return root
	}
	return 0
}

// isGame says that a flat list has only a blank and two sorts of piece.
func isGame(s *subject) bool {
	seen := alphabet(s.largest)
	return len(seen) <= 3 && !s.largest.some((*sketch).isInt) && s.largest.some(func(cell *sketch) bool { return !cell.isFlag() })
}

func hasWalls(rows *sketch) bool {
	seen := alphabet(rows)
	return rows.length > 2 && len(seen) <= fewSymbols && slices.Contains(seen, "#")
}

// alphabet gives the different cells of a grid or a list, or enough of them to tell that they are many.
func alphabet(value *sketch) (seen []string) {
	for _, text := range cellsOf(value) {
		if seen = appendNew(seen, text); len(seen) > fewSymbols {
			break
		}
	}
	return seen
}

// cellsOf gives those of a grid row by row, or those of a flat list.
func cellsOf(value *sketch) (cells []string) {
	if !value.all(func(row *sketch) bool { return row.length > 1 }) {
		return value.texts()
	}
	for i := range value.parts {
		cells = append(cells, value.parts[i].texts()...)
	}
	return cells
}

func isMatrix(value *sketch) bool {
	return value.length > 2 && value.all(func(row *sketch) bool {
		return row.isList() && len(row.parts) == value.length && row.all(func(cell *sketch) bool { return cell.kind == lang.Scalar })
	}) && len(value.parts) == value.length
}

func isSymmetric(matrix *sketch) bool {
	for i, row := range matrix.parts {
		for j := range i {
			if row.parts[j].text != matrix.parts[j].parts[i].text {
				return false
			}
		}
	}
	return true
}

func hasNoLoops(matrix *sketch) bool {
	for i := range matrix.parts {
		if isEdge(&matrix.parts[i].parts[i]) {
			return false
		}
	}
	return matrix.some(func(row *sketch) bool { return row.some(isEdge) })
}

// isEdge says that a cell of a matrix is true, or a weight that is neither 0 nor infinite.
func isEdge(cell *sketch) bool {
	weight, err := strconv.ParseFloat(cell.text, 64)
	return cell.simple == machine.True || err == nil && weight != 0 && !math.IsInf(weight, 0)
}

// neighbour gives the node that a part of an adjacency list leads to, and the weight of the edge.
func neighbour(list, part *sketch) (node, weight string) {
	switch {
	case list.kind == lang.Map:
		return part.key, part.text
	case part.isList() && len(part.parts) == 2:
		return part.parts[0].text, part.parts[1].text
	}
	return part.text, ""
}

// listsNodes says that a row names different nodes, among those numbered from 0.
func listsNodes(row *sketch, nodes int) bool {
	var seen []string
	return !row.isLeaf() && !row.some(func(part *sketch) bool {
		name, _ := neighbour(row, part)
		number, err := strconv.Atoi(name)
		repeats := slices.Contains(seen, name)
		seen = append(seen, name)
		return err != nil || number < 0 || number >= nodes || repeats
	})
}

// isAdjacencyMap says that its values list its keys. Nodes with no edges out may have no entry.
func isAdjacencyMap(value *sketch) bool {
	keys, known, all := map[string]bool{}, 0, 0
	for _, entry := range value.parts {
		keys[entry.key] = true
	}
	return value.length > 1 && value.all(func(list *sketch) bool {
		for i := range list.parts {
			name, _ := neighbour(list, &list.parts[i])
			if all++; keys[name] {
				known++
			}
		}
		return list.kind >= lang.List && list.kind <= lang.Set
	}) && known > 0 && (4*known >= all || value.length > len(value.parts))
}

// mostQueens is the side of the largest board.
const mostQueens = 24

// queensIn gives the places that a list of columns, or a collection of places, stands for.
func queensIn(value *sketch) (places [][2]int, ok bool) {
	if places = value.places(); places != nil || value.length == 0 {
		return places, true
	}
	for row, cell := range value.parts {
		if cell.isInt() && cell.simple.Int() >= 0 {
			places = append(places, [2]int{row, cell.simple.Int()})
		} else if !cell.isFlag() && cell.simple != machine.Int(-1) {
			return nil, false
		}
	}
	return places, value.isList()
}

// boardSize gives the side of the board that would hold every place that a subject has had, or 0.
func boardSize(s *subject) (size int) {
	for _, seen := range s.history {
		places, ok := queensIn(seen.sketch)
		for _, at := range places {
			size, ok = max(size, at[0]+1, at[1]+1), ok && min(at[0], at[1]) >= 0
		}
		if !ok || size > mostQueens {
			return 0
		}
	}
	return size
}

// isPeaceful says that at its fullest it has held queens of which none attacks another.
func isPeaceful(s *subject) bool {
	size := boardSize(s)
	return size >= 4 && len(s.history) > 3 && slices.ContainsFunc(s.history, func(seen sighting) bool {
		places, _ := queensIn(seen.sketch)
		for i, a := range places {
			for _, b := range places[:i] {
				if down, across := a[0]-b[0], a[1]-b[1]; down == 0 || across == 0 || down == across || down == -across {
					return false
				}
			}
		}
		return len(places) >= max(4, 2*size/3)
	})
}
