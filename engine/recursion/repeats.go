package recursion

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A Log looks no further than so many calls, or steps.
const (
	mostLogged      = 4096
	furthestStep    = 1 << 21
	furthestFilling = 1 << 15
	loggedWork      = 200
	longestLogged   = 160
)

// A Log finds the recursive calls whose arguments equal an earlier one's, in a run of its own.
type Log struct {
	reader
	// calls are by the steps that made them.
	calls  map[int64]*loggedCall
	equals map[callKey]*equalCalls
	open   []*loggedCall
	// repeats are the steps of the calls that were not the first of their kind.
	repeats []int64
	// hasStore says that the program may have a memo.
	hasStore bool
	// fillings and tracker are for maps that fill themselves.
	fillings map[entryKey]*filling
	tracker  *effect.Tracker
	ended    bool
}

type callKey struct {
	function  *code.Function
	arguments string
}

// equalCalls are the calls of one function with equal arguments.
type equalCalls struct {
	steps []int64
	// result is that of the first to return, which madeCalls of its own or not.
	result    string
	madeCalls bool
	// wasStored says that it gave that result as it put it in a collection.
	wasStored bool
}

type loggedCall struct {
	level int
	// equals is nil if its arguments cannot be compared.
	equals            *equalCalls
	madeCalls, isMemo bool
	// fills says that it works out an entry of such a map, of which it has made lookUps.
	fills   bool
	lookUps []lookUp
}

// NewLog gives nil for a program that has no such calls to look for.
func (p *Profile) NewLog() *Log {
	if !slices.ContainsFunc(p.functions, func(function *code.Function) bool { return p.recursive[function] && p.styleOf(function).repeats }) {
		return nil
	}
	m := p.start(p.Recurses)
	m.Observer().Watch(machine.CallEvent|machine.ReturnEvent, machine.MaxInt)
	log := &Log{reader: p.reader(m), calls: map[int64]*loggedCall{}, equals: map[callKey]*equalCalls{}, hasStore: p.program.Debug().Root.Has(isStore)}
	log.fillings, log.tracker = map[entryKey]*filling{}, effect.NewTracker(p.program.Program, p.program.Debug(), log.Heap)
	return log
}

// Close frees the log's run.
func (l *Log) Close() {
	if l != nil {
		l.Machine.Release()
	}
}

// Reach follows the run as far as a step, or as far as it ever will. It says whether it is there.
func (l *Log) Reach(step int64, work int) (left int, there bool) {
	for l != nil && !l.ended && !l.stopsShortOf(step) && l.Machine.Counts().Steps < step {
		if work <= 0 {
			return work, false
		}
		until, rested := min(step, furthestStep), false
		if l.filler() != nil && l.Machine.Counts().Steps < furthestFilling {
			until = l.Machine.Counts().Steps + 1
		}
		rested, work = l.Machine.Advance(until, work)
		if l.Machine.TakeNotes(); rested {
			l.follow(l.Machine.Event())
			work, l.ended = work-loggedWork, hasEnded(l.Machine)
			if call := l.filler(); call != nil && l.Machine.Counts().Steps < furthestFilling {
				l.noteLookUps(call)
			}
		}
	}
	return work, true
}

// stopsShortOf reports whether the log has had to give up before a step.
func (l *Log) stopsShortOf(step int64) bool {
	reached := l.Machine.Counts().Steps
	return reached < step && (len(l.calls) == mostLogged || reached >= furthestStep)
}

func (l *Log) follow(event machine.Event) {
	frame := l.Machine.Running()
	if event.Kind&(machine.CallEvent|machine.ReturnEvent) == 0 || !l.recursive[frame.Function] {
		return
	}
	var ended *loggedCall
	for level := frame.Height(); len(l.open) > 0 && l.open[len(l.open)-1].level >= level; l.open = l.open[:len(l.open)-1] {
		if newest := l.open[len(l.open)-1]; newest.level == level {
			ended = newest
		}
	}
	if event.Kind == machine.CallEvent {
		l.enter(frame)
	} else if ended != nil && ended.equals != nil {
		l.leave(ended, frame, event.Value)
	}
}

func (l *Log) enter(frame machine.Frame) {
	step, call := l.Machine.Counts().Steps, &loggedCall{level: frame.Height()}
	if len(l.open) > 0 {
		l.open[len(l.open)-1].madeCalls = true
	}
	l.calls[step], l.open = call, append(l.open, call)
	key, ok := l.keyOfCall(frame)
	if !ok {
		return
	}
	if call.equals = l.equals[key]; call.equals == nil {
		call.equals = &equalCalls{}
		l.equals[key] = call.equals
	} else {
		l.repeats = append(l.repeats, step)
	}
	call.equals.steps, call.fills = append(call.equals.steps, step), l.noteFilling(frame, call.equals)
}

// keyOfCall compares values by what they hold where that is short and plain, and otherwise by identity.
// The empty branches of a tree are no repeats of one another.
func (l *Log) keyOfCall(frame machine.Frame) (key callKey, ok bool) {
	style := l.styleOf(frame.Function)
	var arguments strings.Builder
	for _, each := range l.arguments(frame) {
		text, isPlain := "", false
		if kind := l.KindOf(each.value); kind == lang.Scalar || kind < lang.Record && !style.shared[each.source] {
			text, isPlain = l.Language.Literal(l.Machine, each.value, longestLogged)
		}
		if style.shared[each.source] && l.KindOf(each.value) > lang.Record {
			continue
		} else if l.KindOf(each.value) > lang.Module {
			return key, false
		}
		if !isPlain && each.value.IsObject() {
			text = "#" + strconv.Itoa(l.Machine.Observer().Serial(each.value))
		}
		arguments.WriteString(text + "\n")
		ok = ok || !style.shared[each.source] && each.value != machine.Nil
	}
	return callKey{frame.Function, arguments.String()}, ok && style.repeats
}

// leave takes a call for a memo hit if it gives an earlier one's result without doing that one's work.
func (l *Log) leave(call *loggedCall, frame machine.Frame, result machine.Value) {
	equals, text := call.equals, l.Describe(result, longestLogged)
	returned := l.program.Debug().At(frame.Span())
	if returned.Kind == code.ReturnNode && len(returned.Children) > 0 {
		returned = returned.Children[0]
	}
	if equals.result == "" {
		equals.result, equals.madeCalls, equals.wasStored = text, call.madeCalls, isStore(returned)
	} else if !call.madeCalls && text == equals.result && l.hasStore {
		isConstant := returned.Kind == code.LiteralNode || returned.Kind == code.ReturnNode
		looksUp := returned.Calls(code.Subscript) || returned.Kind == code.UpdateNode
		call.isMemo = equals.madeCalls && !isConstant || equals.wasStored && looksUp
	}
}

// isStore reports whether a node puts something that is worked out in a collection.
func isStore(node *code.Node) bool {
	isWrite := node.Kind == code.AssignNode || node.Kind == code.UpdateNode
	return isWrite && node.Children[0].Calls(code.Subscript) && node.LastChild().Kind != code.LiteralNode
}

// upTo counts the steps, which are in order, that have been taken by another.
func upTo(steps []int64, now int64) int {
	count, _ := slices.BinarySearch(steps, now+1)
	return count
}
