package timeline

import (
	"slices"

	"ambler/engine/state"
)

// A cursor is the timeline's side of where the source is.
type cursor struct {
	Trace
	// step is the last one that the source rested after.
	step Step
	// resting says that it is still there, not somewhere beyond.
	resting bool
	// work is about what it takes to get here from the start.
	work int
}

func (c *cursor) copyFrom(other *cursor) {
	c.step, c.resting, c.work = other.step, other.resting, other.work
	c.Trace.copyFrom(&other.Trace)
}

func (c *cursor) ended() bool { return c.step.Kind&Last != 0 }

// place names the cursor's step by the path of choices.
func (c *cursor) place() state.Place {
	place := state.Place{After: c.step.Number - c.search.newest().step}
	for depth := range c.search.depth() {
		place.Path = append(place.Path, c.search.node(depth+1).turn)
	}
	return place
}

// A position is the little of a cursor that jumps start from.
type position struct {
	step    Step
	tallies []int64
}

func (c *cursor) position() position { return position{c.step, slices.Clone(c.tallies)} }
