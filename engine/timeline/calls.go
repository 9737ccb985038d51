package timeline

// This file keeps the call tree. Control can come back into a call that it has left: by failing
// back to a choice, by a continuation, or by resuming a fiber. The path only grows to the right,
// so each such visit is a branch of its own, and a tree's query joins those of one call.

// fiberShift puts the levels of a fiber's calls above all of its resumer's.
const fiberShift = 42

// A Stack is the calls that were open in one fiber at some moment, from the newest, or nil if
// there were none. It never changes, so stacks share their outer calls.
type Stack struct {
	// step made the call, whose level is the source's own.
	step   int64
	level  int
	caller *Stack
}

// Call opens a node of the call tree. Its level is greater than its callers' in the same fiber.
func (t *Trace) Call(step int64, level int) {
	t.tallies[tallyCalls]++
	t.calls.open(step, t.base+level)
}

// CallHelper counts a call that the tree leaves out.
func (t *Trace) CallHelper(step int64, level int) {
	t.tallies[tallyCalls]++
	t.Unwind(step, level-1)
}

// SkipCalls counts calls, helpers among them, and returns beneath the newest call, which must end before the source next rests.
func (t *Trace) SkipCalls(calls, helpers, returns int64) {
	t.tallies[tallyCalls] += calls
	t.tallies[tallyReturns] += returns
	t.calls.totals.nodes += calls - helpers
}

// Return ends the call at a level.
func (t *Trace) Return(step int64, level int) {
	t.tallies[tallyReturns]++
	t.Unwind(step, level)
	if newest := t.calls.newest(); newest.level == t.base+level {
		newest.outcome, newest.concluded = Return, step
		t.calls.close(newest.level, step)
	}
}

// Unwind abandons the calls above a level, as a step begins.
func (t *Trace) Unwind(step int64, level int) {
	if level += t.base; t.calls.newest().level > level {
		t.calls.close(level+1, step)
	}
}

// Stack gives the open calls of the running fiber, to go back to later.
func (t *Trace) Stack() (stack *Stack) {
	calls := &t.calls
	depth := calls.depth()
	for ; calls.node(depth).level >= t.base; depth-- {
		if stack = calls.node(depth).stack; stack != nil {
			break
		}
	}
	for depth++; depth <= calls.depth(); depth++ {
		call := calls.node(depth)
		stack = &Stack{call.step, call.level - t.base, stack}
		call.stack = stack
	}
	return stack
}

// GoBack makes an earlier stack the running fiber's, leaving some calls and visiting others again.
func (t *Trace) GoBack(step int64, to *Stack) {
	calls := &t.calls
	entered := make([]*Stack, 0, 8)
	for ; to != nil; to = to.caller {
		if t.Unwind(step, to.level); calls.newest().origin() == to.step {
			break
		}
		entered = append(entered, to)
	}
	if to == nil {
		t.Unwind(step, -1)
	}
	for index := len(entered) - 1; index >= 0; index-- {
		visit := calls.open(step, t.base+entered[index].level)
		calls.totals.nodes--
		calls.totals.revisits++
		visit.stack, visit.before, visit.index = entered[index], calls.totals, visit.index-1
	}
}

// Backtrack is GoBack to a choice, which is outside every fiber.
func (t *Trace) Backtrack(step int64, to *Stack) {
	if t.base = 0; to != nil || t.calls.depth() > 0 {
		t.GoBack(step, to)
	}
}

// EnterFiber puts the stack of a fiber on top of its resumer's, as a step begins.
func (t *Trace) EnterFiber(step int64, stack *Stack) {
	t.base += 1 << fiberShift
	t.GoBack(step, stack)
}

// LeaveFiber takes it off again. Unless it is suspended, it has ended.
func (t *Trace) LeaveFiber(step int64, suspended bool) {
	calls := &t.calls
	for calls.newest().level >= t.base {
		left := calls.newest()
		if suspended {
			left.outcome = Suspend
		}
		// No step shows a visit that ends as it begins.
		unseen := left.step == step
		if calls.close(left.level, step); unseen {
			calls.branches = calls.branches[:len(calls.branches)-1]
			calls.totals.revisits--
		}
	}
	t.base -= 1 << fiberShift
}

// A Pauser is a Source whose continuations can come back into calls that it has left.
type Pauser interface {
	// Resumable gives the stacks of the continuations that the program can still reach.
	Resumable() []*Stack
}

// pausedCalls gives the steps that made the calls on those stacks.
func pausedCalls(source Source) map[int64]bool {
	paused := map[int64]bool{}
	if pauser, ok := source.(Pauser); ok {
		for _, stack := range pauser.Resumable() {
			for ; stack != nil && !paused[stack.step]; stack = stack.caller {
				paused[stack.step] = true
			}
		}
	}
	return paused
}
