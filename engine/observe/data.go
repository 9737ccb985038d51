package observe

import (
	"math"
	"slices"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/data"
	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// PlanData starts to find out which pictures the program's values make.
func (p *Plan) PlanData() *data.Planner { return data.NewPlanner(p.Program.Program, p.seed) }

// Illustrate gives the plan its pictures. They come first unless a board, the pegs or the
// continuations show the program better.
func (p *Plan) Illustrate(pictures *data.Plan) {
	about := p.about
	hasBoard := about.Searches && (about.Layout != nil && about.Layout.Kind != "table" || !pictures.IsReworked())
	p.pictures, about.Data = pictures, pictures.HasPictures()
	about.DataFirst = about.Data && pictures.IsLively() && !about.Towers && !about.Captures && !hasBoard
	if about.DataFirst && about.Layout != nil && pictures.IsAsAsked() {
		about.Layout.Why = nil // the board is drawn after all, of the values and not of the choices
	}
}

// IllustrateLater is for a puzzle, which opens on its board: its pictures wait until they are asked for.
func (p *Plan) IllustrateLater() {
	p.about.Data = slices.ContainsFunc(p.facts.Variables, func(variable board.Variable) bool { return len(variable.Leaves) > 0 })
}

// Data draws the program's values.
func (r *Run) Data(query state.DataQuery) (drawn state.Data) {
	switch kind := r.event.Kind; {
	case kind == machine.EndEvent && r.machine.Counts().Failures > 0:
		// Failing back has undone everything.
		return r.draw(r.heap, machine.Frame{}, nil, query)
	case kind == machine.FaultEvent && r.machine.Fault().Exception != machine.Nil:
		return r.draw(r.heap, r.machine.Raised(r.machine.Fault().Exception), &effect.Effect{}, query)
	case r.underSolver:
		return r.draw(r.heap, r.running(), nil, query)
	}
	r.WithEffect(func(step *effect.Effect) { drawn = r.draw(r.heap, r.running(), step, query) })
	return drawn
}

// retraceWork bounds the run that shows the values behind a solver's step.
const retraceWork = 1 << 18

// DataAfter draws the values as they are once the first choices have been made, just before the
// next choice, a failure or the end. A solver's steps have no machine of their own to look at.
func (p *Plan) DataAfter(script []int, query state.DataQuery) state.Data {
	m := p.Program.Start(machine.Options{Seed: p.seed, DiscardOutput: true, Noted: func(*code.Function) bool { return false }})
	defer m.Release()
	m.Restart(script)
	var top machine.Frame
	for work := retraceWork; work > 0 && top.Function == nil && m.Status() == machine.Running; work-- {
		var rested bool
		rested, work = m.Advance(m.Counts().Steps+1, work)
		m.TakeNotes()
		if rested && (m.Depth() > len(script) || m.Event().Kind&(machine.FailureEvent|machine.SolutionEvent) != 0) {
			top = m.Running()
		}
	}
	return p.draw(lang.Heap{Language: p.Language, Machine: m}, top, nil, query)
}

func (p *Plan) draw(heap lang.Heap, top machine.Frame, step *effect.Effect, query state.DataQuery) state.Data {
	if p.pictures == nil {
		planner := p.PlanData()
		planner.Advance(math.MaxInt)
		p.pictures = planner.Plan()
	}
	drawn := p.pictures.Draw(heap, top, step, query)
	if p.about.Searches {
		drawn.Note = nil // the layout says why a board does not fit
	}
	return drawn
}
