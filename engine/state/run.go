package state

import "math/big"

// A Run is anything that can be stepped: the Hanoi machine, which computes any step directly,
// or a timeline over a Ruby program or a solver. Its jobs may be interleaved freely.
type Run interface {
	About() *About
	// State is the current state. Callers must not change it.
	State() *State
	// Seek goes to a step, or to the last one if there are fewer. The step is not negative.
	Seek(step *big.Int) Travel
	// Visit goes to a place in a solver's run, or to as much of its path as exists.
	Visit(place Place) Travel
	// Jump goes to a Target that the door has checked.
	Jump(target Target) Travel
	Extent() Extent
	// Explore runs ahead, as far as a step or the end, to widen the Extent. The current
	// state stays as it is.
	Explore(steps int64) Job[Extent]
	Tree(query TreeQuery) Job[Tree]
	// Outline gives at most limit nodes.
	Outline(limit int) Job[Outline]
	Frames(query FramesQuery) Job[[]Frame]
	Data(query DataQuery) Job[Data]
	Changes() Job[Changes]
	Written() Job[[]CallWrites]
	// Output gives the output so far between two byte offsets.
	Output(from, to int) Job[Output]
	// Close frees the run. Its jobs then end at once, with no value.
	Close()
}
