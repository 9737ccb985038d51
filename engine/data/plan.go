package data

import (
	"slices"

	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

const (
	// mostPictures are drawn unasked.
	mostPictures = 8
	mostScalars  = 8
	scalarLength = 40
	// drawnFrames is how many of the innermost are looked at.
	drawnFrames = 2048
	// Each opening shows so many times more, up to a limit.
	openFactor   = 4
	mostOpenings = 3
)

// A Plan is what holds for a program's pictures throughout its run.
type Plan struct {
	*reader
	families *families
	subjects []*subject
	numbers  map[ref]machine.Value
	// finished says that the planner saw the run to its first solution or its end.
	finished bool
	// asked says that the first subject is drawn as the program asks; otherwise misfit may say why not.
	asked  bool
	misfit *message.Text
}

// HasPictures says that there is something to draw at some step, as far as can be told.
func (p *Plan) HasPictures() bool {
	return len(p.subjects) > 0 && p.subjects[0].standing == drawn || p.misfit != nil || !p.finished && len(p.usage.axes) > 0
}

// IsLively says that some picture has changes or markers to watch.
func (p *Plan) IsLively() bool {
	return p.asked || !p.finished && len(p.subjects) == 0 || slices.ContainsFunc(p.subjects, func(s *subject) bool {
		return s.standing == drawn && (s.changes || s.indexed || s.callers > 0 || forms[s.forms[0]].weight > 2)
	})
}

// IsAsAsked says that a picture is the board that the program asks for.
func (p *Plan) IsAsAsked() bool { return p.asked }

// IsReworked says that some picture is altered in place, by more than filling it once.
func (p *Plan) IsReworked() bool {
	return slices.ContainsFunc(p.subjects, func(s *subject) bool { return s.standing == drawn && s.changes && len(s.history) > 3 })
}

// obey draws the most important subject that can be the board that the program asks for as that board.
func (p *Plan) obey(board string) {
	var wanted []form
	var misfit message.Text
	switch board {
	case "", "table":
		return
	case "queens":
		wanted, misfit = []form{queensForm, gridForm}, noQueens.With()
	case "grid":
		wanted, misfit = []form{gridForm, foldedForm, queensForm}, noGrid.With()
	case "graph":
		wanted, misfit = []form{networkForm, adjacencyForm, matrixForm, edgesForm}, noGraph.With()
	default:
		misfit = needsChoices.With(board)
	}
	for _, bySuit := range []bool{true, false} {
		for _, asked := range wanted {
			for index, s := range p.subjects {
				if at := slices.Index(s.forms, asked); s.standing == drawn && (at == 0 || at > 0 && !bySuit) {
					s.forms, p.subjects, p.asked = toFront(s.forms, at), toFront(p.subjects, index), true
					findLayers(p.subjects, p.usage)
					return
				}
			}
		}
	}
	p.misfit = &misfit
}

func toFront[T any](list []T, index int) []T {
	return slices.Concat(list[index:index+1], list[:index], list[index+1:])
}

// A drawing is the work on one query.
type drawing struct {
	*Plan
	scene
	// touches holds what the step does to each object, and touched those objects in order.
	touches map[machine.Value][]touch
	touched []machine.Value
	query   state.DataQuery
	// names are those of each object, and values is what each subject is at this step.
	names, liveNames map[machine.Value][]string
	values           map[*subject]*binding
	markers          []marker
	// owners gives the subject whose picture is an object.
	owners map[machine.Value]*subject
	// shown holds the objects that are rows or nodes of a picture, and marked the variables that are markers.
	shown  map[machine.Value]bool
	marked map[ref]bool
}

// A canvas is one picture being drawn.
type canvas struct {
	*drawing
	*state.Picture
	subject *subject
	form    form
	value   machine.Value
	// scale multiplies the size of its window.
	scale int
}

// Draw gives the pictures of the variables that can be seen from a frame outwards, with the marks
// of a step's effect if that is known.
func (p *Plan) Draw(heap lang.Heap, top machine.Frame, step *effect.Effect, query state.DataQuery) (data state.Data) {
	d := &drawing{
		Plan: p, scene: p.read(heap, top, drawnFrames, p.families), query: query, values: map[*subject]*binding{},
		owners: map[machine.Value]*subject{}, shown: map[machine.Value]bool{}, marked: map[ref]bool{},
	}
	if step != nil {
		d.noteTouches(step)
	}
	d.names, d.liveNames, d.markers = d.scene.names(false), d.scene.names(true), d.findMarkers()
	subjects := slices.Concat(p.subjects, d.unforeseen(d.bind(p.subjects)))
	var wanted []*subject
	for index, s := range subjects {
		switch pinned := slices.Contains(query.Pin, s.id); {
		case !slices.Contains(query.Hide, s.id) && (pinned || s.standing == drawn && (len(wanted) < mostPictures || index >= len(p.subjects) && len(wanted) < 2*mostPictures)):
			wanted = append(wanted, s)
		case s.standing != minor:
			data.Others = append(data.Others, state.OtherPicture{ID: s.id, Names: s.names})
		}
	}
	isPinned := func(s *subject) bool { return slices.Contains(query.Pin, s.id) }
	wanted = append(slices.DeleteFunc(slices.Clone(wanted), func(s *subject) bool { return !isPinned(s) }), slices.DeleteFunc(wanted, isPinned)...)
	for _, s := range wanted {
		if held := d.values[s]; held != nil && d.owners[held.value] == nil {
			d.owners[held.value] = s
		}
	}
	for rank, s := range wanted {
		picture := state.Picture{ID: s.id, Rank: rank, Names: s.names, Pinned: isPinned(s), MarkerChars: s.markerChars}
		if d.draw(s, &picture) {
			data.Pictures = append(data.Pictures, picture)
		} else {
			data.Absent = append(data.Absent, picture)
		}
	}
	data.Scalars, data.Note = d.scalars(subjects), p.misfit
	return data
}

// bind finds each subject's value: that of a running call or else, unless it is minor, of one
// that waits. It gives the slots that are thereby accounted for.
func (d *drawing) bind(subjects []*subject) (bound map[slot]bool) {
	bySlot, bound := map[slot]*subject{}, map[slot]bool{}
	for _, s := range subjects {
		for _, each := range s.tracks {
			bySlot[each.slot] = s
		}
	}
	for i := range d.bindings {
		each := &d.bindings[i]
		if each.kind == lang.Scalar {
			continue
		}
		if s := bySlot[each.slot]; s != nil {
			if held := d.values[s]; held == nil || each.live && !held.live {
				d.values[s] = each
			}
			bound[each.slot] = bound[each.slot] || s.family != nil || d.values[s].value == each.value
		}
	}
	return bound
}

// unforeseen makes subjects of the values that the planner did not get as far as, from this step alone.
func (d *drawing) unforeseen(bound map[slot]bool) []*subject {
	rest, taken := scene{Heap: d.Heap}, []string(nil)
	known := map[machine.Value]bool{}
	for _, held := range d.values {
		known[held.value] = true
	}
	for _, each := range d.bindings {
		if each.live && each.kind != lang.Scalar && !bound[each.slot] && !known[each.value] && d.families.of(d.Heap, each.value) == nil {
			rest.bindings = append(rest.bindings, each)
		}
	}
	if len(rest.bindings) == 0 {
		return nil
	}
	for _, s := range d.subjects {
		taken = append(taken, s.id)
	}
	look := newStudy(d.reader, newFamilies())
	look.sample(rest)
	subjects := look.subjects(taken)
	d.bind(subjects)
	return subjects
}

// draw fills in a picture, and reports false if there is nothing in it at this step.
func (d *drawing) draw(s *subject, picture *state.Picture) (exists bool) {
	c := &canvas{drawing: d, Picture: picture, subject: s, form: s.forms[0], scale: 1}
	for _, each := range s.forms {
		if kind := forms[each].kind; !slices.Contains(picture.Kinds, kind) {
			if picture.Kinds = append(picture.Kinds, kind); slices.Contains(d.query.As, state.DrawnAs{ID: s.id, Kind: kind}) {
				c.form = each
			}
		}
	}
	picture.Kind = forms[c.form].kind
	openings := 0
	for _, id := range d.query.Open {
		if id == s.id && openings < mostOpenings {
			openings, c.scale = openings+1, c.scale*openFactor
		}
	}
	if held := d.values[s]; s.family != nil {
		exists = c.drawFamily()
	} else if exists = held != nil && d.owners[held.value] == s && !d.shown[held.value]; exists {
		c.value, c.Names = held.value, d.names[held.value]
		if own := slices.Index(c.Names, held.name); !slices.Contains(s.names, c.Names[0]) {
			c.Names = toFront(c.Names, own)
		}
		c.drawValue()
	}
	c.keepRoom()
	if exists {
		c.describe()
	} else {
		c.Caption, c.Spoken = notNow.With(), notNow.With()
	}
	return exists
}

func (c *canvas) drawValue() {
	switch c.form {
	case cellsForm, setForm:
		c.drawCells()
	case rowsForm, mapForm, objectForm:
		c.drawRows()
	case gridForm, foldedForm:
		c.drawGrid()
	case queensForm:
		c.drawQueens()
	case recordsForm:
		c.drawRecords()
	case memoForm:
		c.drawMemo()
	default:
		c.drawGraph()
	}
}

// scalars lists the innermost variables that no picture shows, in the order of the text.
func (d *drawing) scalars(subjects []*subject) (scalars []state.Variable) {
	isDrawn := map[machine.Value]bool{}
	for _, s := range subjects {
		if held := d.values[s]; held != nil && s.standing != minor {
			isDrawn[held.value] = true
		}
	}
	var names []string
	for _, each := range d.bindings {
		if !each.live || each.owner != "" || each.kind >= lang.Record && !d.isPlain(each.value) || slices.Contains(names, each.name) {
			continue
		}
		if names = append(names, each.name); !d.marked[each.ref] && !isDrawn[each.value] && !d.shown[each.value] && len(scalars) < mostScalars {
			scalars = append(scalars, state.Variable{Name: each.name, Value: d.Describe(each.value, scalarLength)})
		}
	}
	slices.Reverse(scalars)
	return scalars
}

// isPlain says that a record has fields, and no collection among them.
func (d *drawing) isPlain(record machine.Value) bool {
	for field := range d.Parts(record, 0) {
		if d.KindOf(field.Value) >= lang.List {
			return false
		}
	}
	return d.KindOf(record) == lang.Record && d.Len(record) > 0
}
