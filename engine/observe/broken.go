package observe

import (
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// Broken is the run of a text that does not parse. It is over at step 0.
type Broken struct{ Error *state.Error }

// About knows nothing of the program.
func (Broken) About() *state.About { return &state.About{Kind: "program", Strategy: "written"} }

// State holds the error.
func (b Broken) State() *state.State {
	return &state.State{Event: state.EventError, Error: b.Error, Narration: narrateUnread.With(b.Error.Text), Search: &state.Search{}}
}

// Advance has no step to run.
func (Broken) Advance(int64, timeline.Stops, int, *timeline.Trace) (int, *timeline.Step) {
	return 0, nil
}

// Snapshot is empty, since the run never changes.
func (Broken) Snapshot() timeline.Snapshot { return nil }

// SnapshotBytes is none.
func (Broken) SnapshotBytes() int { return 0 }

// Restore has nothing to restore.
func (Broken) Restore(timeline.Snapshot) {}

// Remember has nothing to note.
func (Broken) Remember() {}

// Caption is empty.
func (Broken) Caption() timeline.Caption { return timeline.Caption{} }

// Close has nothing to free.
func (Broken) Close() {}

// Frames is empty.
func (Broken) Frames(state.FramesQuery) []state.Frame { return nil }

// Data is empty.
func (Broken) Data(state.DataQuery) state.Data { return state.Data{} }

// Output is empty.
func (Broken) Output(_, _ int) state.Output { return state.Output{} }
