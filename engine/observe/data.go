package observe

import "ambler/engine/state"

// Data draws the program's values.
func (r *Run) Data(state.DataQuery) state.Data { return state.Data{} }
