// Package timeline makes a run that only goes forward into one that can be browsed. It keeps
// checkpoints within a budget, reaches any step by replay from the nearest one, and keeps
// the current path of the search tree and the call tree. The rest of a tree is found by replay too.
package timeline

import (
	"ambler/engine/recursion"
	"ambler/engine/state"
)

// A Source is a deterministic run that goes forward and can be copied: a program under
// observation, or a solver. It starts at step 0.
type Source interface {
	About() *state.About
	// Advance runs until step number `until` has run, or a solution, or the last step, or one of
	// the stops. It may rest at others too. On the way it tells the trace about every step.
	// It returns what is left of work, below 0 if it overran, and the step that it rests after,
	// or nil if work ran out first. The Step is valid until the next call. Advance is not called
	// after the last step.
	Advance(until int64, stops Stops, work int, trace *Trace) (left int, step *Step)
	// Snapshot copies the state. It may be called whenever Advance has returned, even in the
	// middle of a step, and it may be restored many times.
	Snapshot() Snapshot
	// SnapshotBytes is about how much memory a snapshot taken now would hold.
	SnapshotBytes() int
	Restore(Snapshot)
	// Remember is called at rest one step before State is, so that State can say what changed.
	// What it notes belongs in a Snapshot.
	Remember()
	// State describes the step just run. The timeline fills in Step, Place, Done and BreakLine, and
	// the Answer too unless the step is a solution.
	State() *state.State
	// Caption words the step just run for a tree.
	Caption() Caption
	// Frames, Data and Output answer the queries of the same names, at rest.
	Frames(query state.FramesQuery) []state.Frame
	Data(query state.DataQuery) state.Data
	Output(from, to int) state.Output
	// Close frees the source, which is not used again.
	Close()
}

// Stops are the steps at which a source is asked to rest.
type Stops struct {
	Kinds Kind
	// Deepest, if not 0, leaves out the choices and failures in deeper rows of the search tree.
	Deepest int
	// Lines asks for the steps that arrive at them, and Under for those whose Level is under it.
	Lines []int
	Under int
	// Traced, with Any, asks a Tracked source to keep the changes of each step that it leaves.
	Traced bool
}

// RestWork is about what it costs a source to rest after a step.
const RestWork = 32

// A Snapshot is a Source's own copy of its state.
type Snapshot any

// A Kind is a set of things that a step did, as far as the trees and jumps care.
type Kind uint16

// The things that a step can do. Most do one or none.
const (
	Choice   Kind = 1 << iota // opens a node of the search tree
	Failure                   // the newest node of the search tree fails
	Solution                  // the newest node of the search tree is a solution
	Test                      // a clue holds or fails
	Call
	Return
	Capture
	Resume
	Suspend   // no step's, but the outcome of a call whose fiber was suspended
	Move      // a disk moved
	Statement // arrives at its Line, for breakpoints
	Last      // no step follows
	Fault     // and that is for an error, whose State needs no Remember
	// Any, among Stops, asks for every step. Any step may have it.
	Any
)

// A Step is what the timeline needs to know of a step that the source rests after.
type Step struct {
	// Number counts steps from 1.
	Number int64
	Kind   Kind
	Line   int
	// Level says how far up the stack the step is, in no unit. That of a call or a return is the
	// level of the method called, whose caller is at CallerLevel.
	Level, CallerLevel int
	// Clue is the one that a Failure is due to, or -1.
	Clue int
	// Counts are the totals with this step.
	Counts state.Counts
}

// A Caption is a step's words in a tree. A Choice or Call gives Label and Title; a Failure or
// Return gives Detail. See state.Node.
type Caption struct {
	Label, Title, Detail string
	// Later labels the values that a Choice will try next: the first few.
	Later []string
	// Observation is a Recurser's, for a Call or a Return.
	Observation *recursion.Observation
}
