package effect

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// A Tracker finds the effects of one machine's steps. Its methods are for a machine at rest.
type Tracker struct {
	reader
	// traced holds the changes of step tracedStep.
	traced     []Change
	tracedStep int64
	// verdict is that on step verdictStep.
	verdict     Verdict
	verdictStep int64
}

// NewTracker makes a tracker for a run of a program.
func NewTracker(program *code.Program, debug *code.Debug, heap lang.Heap) *Tracker {
	t := &Tracker{reader: reader{Heap: heap, debug: debug}}
	// Failing back and resuming undo more, and less, than a journal knows.
	if !program.Calls(code.Choose) && !program.Names(code.Capture) {
		t.recursive = findRecursions(program.Main, debug)
	}
	return t
}

// Advance takes the machine towards its next step, as machine.Advance does, and keeps the changes on the way.
func (t *Tracker) Advance(work int) (rested bool, left int) {
	m := t.Machine
	t.traced, t.tracedStep = t.traced[:0], m.Counts().Steps
	if m.IsLarge() {
		// As with Trace, a slice does not end in a step that is short enough to follow.
		t.traced = t.Upcoming()
		if !t.tracer.Complete || len(t.traced) == 0 {
			return m.Advance(t.tracedStep+1, work)
		}
		rested, left = m.Advance(t.tracedStep+1, machine.MaxInt)
		return rested, work - (machine.MaxInt - left)
	}
	t.reset(false)
	rested, used := m.Observer().Trace(&t.tracer, func() {
		t.diff()
		t.traced = t.changes(t.traced)
	})
	return rested, work - used
}

// Traced gives the changes of a step, if Advance has just left it. They last until it is called again.
func (t *Tracker) Traced(step int64) []Change {
	if step != t.tracedStep {
		return nil
	}
	return t.traced
}

// Upcoming gives the changes of the present step.
func (t *Tracker) Upcoming() (changes []Change) {
	t.reset(false)
	t.Machine.Observer().Preview(&t.tracer, func() {
		t.diff()
		changes = t.changes(nil)
	}, func() {})
	return changes
}

// WithEffect calls look with the present step's effect. Meanwhile objects are as the step leaves
// them, and frames and their variables as it finds them.
func (t *Tracker) WithEffect(look func(*Effect)) {
	t.reset(true)
	t.Machine.Observer().Preview(&t.tracer, t.diff, func() {
		if !t.tracer.Complete {
			t.Reads = t.Reads[:0]
		}
		if t.findKeys(); t.verdictStep == t.Machine.Counts().Steps && len(t.verdict.takesBack) == len(t.Writes) {
			for index := range t.Writes {
				t.Writes[index].TakesBack = t.verdict.takesBack[index]
			}
		}
		look(&t.Effect)
	})
}

// SetVerdict says what the present step takes back.
func (t *Tracker) SetVerdict(verdict Verdict) {
	t.verdict, t.verdictStep = verdict, t.Machine.Counts().Steps
}

// Exists reports whether a cell's object has been made.
func (t *Tracker) Exists(cell Cell) bool { return cell.Object <= t.Machine.Observer().LastSerial() }

// Recurses reports whether the program could take anything back.
func (t *Tracker) Recurses() bool { return len(t.recursive) > 0 }

// InRecursion reports whether a call that a Journal follows is open.
func (t *Tracker) InRecursion() bool {
	for frame := t.Machine.Running(); t.Recurses() && frame.Function != nil; frame.Outward() {
		if _, ok := t.recursive[frame.Function]; ok {
			return true
		}
	}
	return false
}

// Callee gives the function that the present step calls, if a Journal follows it, or else nil.
func (t *Tracker) Callee() *code.Function {
	function := t.Machine.Running().Function
	if _, ok := t.recursive[function]; ok {
		return function
	}
	return nil
}

// Outcome words the recursive call that the present step returns from, by the arguments in which it differs from its caller.
func (t *Tracker) Outcome() (outcome Outcome) {
	const nearby = 64
	frame := t.Machine.Running()
	caller := frame
	caller.Outward()
	for left := nearby; left > 0 && caller.Function != nil && caller.Function != frame.Function; left-- {
		caller.Outward()
	}
	var shared []machine.Binding
	if caller.Function == frame.Function {
		shared = caller.Variables()
	}
	var arguments []string
	for _, variable := range frame.Variables() {
		if variable.Parameter && len(arguments) < 3 && !slices.Contains(shared, variable) {
			arguments = append(arguments, variable.Name+"="+t.Language.Brief(t.Machine, variable.Value, textLength/2))
		}
	}
	outcome.Call = t.Language.Call(t.FunctionName(frame.Function), strings.Join(arguments, ", "))
	result := t.Machine.Event().Value
	if !t.Machine.IsTrue(result) && t.debug.IsResultUsed(t.debug.NodeOf(frame.Function)) {
		outcome.Result = t.Describe(result, textLength)
	}
	return outcome
}

// FunctionName gives a function's name, or that of the variable that a closure is kept in.
func (t *Tracker) FunctionName(function *code.Function) string {
	if function.Kind != code.MethodKind {
		if target := t.debug.NodeOf(function).Destination().Target; target != nil && target.Variable != nil {
			return target.Variable.Name
		}
	}
	return t.Language.FunctionName(function)
}

// How many calls Written covers, and how many places of each.
const (
	writtenCalls  = 96
	writtenPlaces = 6
)

// Written lists what the innermost calls of a journal at the present step have written, with that step's
// own changes. Frames yields the stack's frames from the innermost, with their depths.
func (t *Tracker) Written(journal *Journal, profile *Profile, frames func(yield func(machine.Frame, int) bool)) (rows []state.CallWrites) {
	changes, calls := t.Upcoming(), journal.calls[max(len(journal.calls)-writtenCalls, 0):]
	owners := journal.owners(len(journal.calls))
	for frame, depth := range frames {
		if len(calls) == 0 {
			break
		}
		last := calls[len(calls)-1]
		if frame.Function != last.function || frame.Height() != last.Level {
			continue
		}
		calls = calls[:len(calls)-1]
		before, after, verdict := last.now().standing, last.now().standing, Verdict{}
		if slices.Contains(owners, last) && !last.now().lost {
			after = journal.settle(last.now(), changes, profile, &verdict)
		}
		var listed []listedWrite
		for index, takesBack := range verdict.takesBack {
			if undone := before.undone(&changes[index]); takesBack && undone != nil {
				listed = append(listed, listedWrite{undone, true})
			}
		}
		for ; after != nil; after = after.earlier {
			listed = append(listed, listedWrite{after, false})
		}
		if row := t.row(frame, listed); len(row.Places) > 0 {
			row.Depth = depth
			rows = append(rows, row)
		}
	}
	slices.Reverse(rows)
	return rows
}

type listedWrite struct {
	*standing
	takenBack bool
}

// row names the newest few of a call's writes, in the order made.
func (t *Tracker) row(frame machine.Frame, writes []listedWrite) (row state.CallWrites) {
	if len(writes) == 0 {
		return row
	}
	minisort.Stable(writes, func(a, b listedWrite) int { return int(b.step - a.step) })
	names, objects := t.namer(frame), map[int]named{0: {}}
	for _, write := range writes {
		if len(row.Places) == writtenPlaces {
			row.More++
			continue
		}
		object, known := objects[write.cell.Object]
		if !known {
			object, _ = names.search(func(v machine.Value) bool { return t.Machine.Observer().Serial(v) == write.cell.Object })
			objects[write.cell.Object] = object
		}
		text := names.join(object, write.suffix)
		isListed := slices.ContainsFunc(row.Places, func(place state.WrittenPlace) bool { return place.Text == text })
		if !isListed && (object.code != "" || write.kind == Variable) {
			row.Places = append(row.Places, state.WrittenPlace{Text: text, TakenBack: write.takenBack})
		}
	}
	slices.Reverse(row.Places)
	return row
}
