package puzzle

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/solve"
)

// branchCost is charged for putting a branch aside, beside its size.
const branchCost = 8

// A path is one conjunct of a path condition. Paths form a tree, and a branch is taken when its own and all those
// above it hold.
type path struct {
	parent *path
	depth  int
	// whole is the path condition: this one and all those above it.
	condition, full solve.Node
	// since remembers the conditions below the path above, which early returns ask for again and again.
	above *path
	since solve.Node
	// live counts the branches at or below it. leaked says that some have left to join others.
	live   int
	leaked bool
	// joined says that the condition is that of several branches together.
	joined bool
	// forkedAt is where in the text it last forked.
	forkedAt code.Span
	// A path that tries one case of an unknown has that split, and the index of the case.
	split *split
	index int
}

// A split is an unknown taken case by case.
type split struct {
	subject Value
	index   solve.Node
	cases   []Value
}

// A branch is one that waits its turn.
type branch struct {
	path     *path
	state    *machine.Branch
	position machine.Position
	// start, if set, is what makes the branch differ from the others that share its state.
	start    func()
	finished bool
	// Only branches of one group are joined, and the newest group runs first.
	group int
}

// branches are the ways that the program is going at once. The one that is furthest behind
// always runs, so branches meet wherever the code brings them together, and are joined there.
type branches struct {
	// path is the running branch's, or nil if it has just forked or ended.
	root, path *path
	// waiting has the branch that is furthest behind last.
	waiting []branch
	// committed says that the running branch must run its next instruction before it may join another.
	committed bool
	// limit is the budget at which this stretch of branching must be over.
	limit int
	// group is the running branch's, and groups counts those made.
	group, groups int
}

func (r *Reader) newPath(parent *path, condition solve.Node) *path {
	whole := r.model.Apply(solve.And, parent.full, condition)
	return &path{parent: parent, depth: parent.depth + 1, condition: condition, full: whole}
}

func (l *path) addLive(count int) {
	for ; l != nil; l = l.parent {
		l.live += count
	}
}

// fork ends the running branch, for others to start from its state. It gives nil if that is pointless, since
// nothing more is to be learnt from the program.
func (r *Reader) fork() *machine.Branch {
	if r.path == r.root {
		if !r.inEpilogue && !r.maySearchOn() && !r.readPast(usesAnswer) {
			return nil
		}
		r.m.BeginBranching()
		r.limit = r.budget - branchingBudget
	}
	state := r.save()
	r.path.forkedAt = r.at
	r.spend(r.path.depth / 8)
	return state
}

func (r *Reader) save() *machine.Branch {
	state := r.m.Branch()
	r.spend(branchCost + state.Size()/8)
	return state
}

// suspend puts a branch among those that wait, in order.
func (r *Reader) suspend(b branch) {
	at := len(r.waiting)
	for at > 0 && r.waiting[at-1].isBehind(&b) {
		at--
	}
	r.waiting = slices.Insert(r.waiting, at, b)
}

func (b *branch) isBehind(other *branch) bool {
	switch {
	case b.finished || other.finished:
		return !b.finished
	case b.group != other.group:
		return b.group > other.group
	case b.position != other.position:
		return b.position.Compare(other.position) < 0
	}
	// At one instruction, those that have yet to make its call come before those that have.
	return b.start != nil && other.start == nil
}

// jumpIf goes on at one instruction if a condition holds, and at another if not.
func (r *Reader) jumpIf(condition solve.Node, then, otherwise int) {
	if condition == inexpressible {
		r.giveUp(otherUse)
		return
	}
	low, high := r.model.Bounds(condition)
	negation := r.model.Not(condition)
	for l := r.path; l != nil && low != high; l = l.parent {
		switch l.condition {
		case condition:
			low = 1
		case negation:
			high = 0
		}
	}
	switch {
	case low == 1:
		r.m.Goto(then)
	case high == 0:
		r.m.Goto(otherwise)
	default:
		if state := r.fork(); state != nil {
			r.addArm(r.newPath(r.path, condition), state, func() { r.m.Goto(then) })
			r.addArm(r.newPath(r.path, negation), state, func() { r.m.Goto(otherwise) })
			r.replaceWithArms(2)
		}
	}
}

func (r *Reader) addArm(l *path, state *machine.Branch, start func()) {
	l.live = 1
	r.suspend(branch{path: l, state: state, position: r.m.Position(), start: start, group: r.group})
}

// replaceWithArms lets so many arms take the place of the running branch.
func (r *Reader) replaceWithArms(count int) {
	r.path.addLive(count - 1)
	r.path = nil
}

// split forks for each thing that an unknown may be.
func (r *Reader) split(subject Value, start func(value Value)) {
	index, cases, ok := r.cases(subject)
	if !ok || len(cases) > mostCases {
		r.giveUp(otherUse)
		return
	}
	state := r.fork()
	if state == nil {
		return
	}
	s := &split{subject, index, cases}
	for i, value := range slices.Backward(cases) {
		l := r.newPath(r.path, r.model.Apply(solve.Equal, index, r.model.Constant(int64(i))))
		l.split, l.index = s, i
		r.addArm(l, state, func() { start(value) })
	}
	r.spend(len(cases))
	r.replaceWithArms(len(cases))
}

// splitRegister runs the next instruction once for each case of an operand.
func (r *Reader) splitRegister(register code.Operand) {
	r.split(r.m.Register(register), func(value Value) {
		r.m.SetRegister(register, value)
		r.committed = true
	})
}

func (r *Reader) dropBranch() {
	r.path.addLive(-1)
	r.path = nil
	// After a fault the machine asks nothing until it is given a state that runs.
	if r.m.Status() != machine.Running {
		r.m.Enter(r.waiting[len(r.waiting)-1].state)
	}
}

func (r *Reader) finishBranch() {
	if r.path == r.root {
		r.finish()
		return
	}
	if len(r.waiting) == 0 || !r.waiting[0].finished { // one state is enough to name the choices by
		r.suspend(branch{path: r.path, state: r.save(), finished: true})
	}
	r.path = nil
}

// switchBranch puts the running branch aside if it has caught up with another, and takes up
// the one that is furthest behind. It reports whether it changed anything.
func (r *Reader) switchBranch() bool {
	if r.budget < r.limit {
		r.stop(tooManyWays.With())
		return true
	}
	if r.committed {
		r.committed = false
		return false
	}
	if r.path != nil {
		if len(r.waiting) == 0 {
			r.path, r.root.live = r.root, 1
			return true
		}
		running := branch{path: r.path, position: r.m.Position(), group: r.group}
		if running.isBehind(&r.waiting[len(r.waiting)-1]) {
			return false
		}
		running.state = r.save()
		r.suspend(running)
	}
	r.takeNext()
	return true
}

func (r *Reader) takeNext() {
	last := len(r.waiting) - 1
	next, first := r.waiting[last], last
	if next.finished {
		r.m.Enter(next.state)
		r.finish()
		return
	}
	for next.start == nil && first > 0 && !next.isBehind(&r.waiting[first-1]) {
		first--
	}
	met := r.waiting[first:]
	r.waiting, r.path, r.group = r.waiting[:first], next.path, next.group
	if len(met) > 1 {
		r.join(met)
		return
	}
	if r.m.Enter(next.state); next.start != nil {
		r.betweenInstructions = false
		next.start()
		r.betweenInstructions = true
	}
}

// join makes one branch of several that have met.
func (r *Reader) join(met []branch) {
	// Merge needs no condition for the first, and plain conditions split into parts as joined ones do not.
	if at := slices.IndexFunc(met, func(b branch) bool { return b.path.joined }); at > 0 {
		met[0], met[at] = met[at], met[0]
	}
	common, states := met[0].path, make([]*machine.Branch, len(met))
	for i, b := range met {
		common, states[i] = commonPath(common, b.path), b.state
	}
	if !r.m.Join(states, merger{r, met, common}) {
		r.keepApart(slices.Clone(met), common.forkedAt)
		return
	}
	if common.live == len(met) && !common.leaked {
		common.addLive(1 - len(met))
		r.path = common
		return
	}
	either := solve.False
	for _, b := range met {
		either = r.model.Apply(solve.Or, either, r.conditionSince(b.path, common))
		for l := b.path; l != common; l = l.parent {
			l.live, l.leaked = l.live-1, true
		}
	}
	r.path = r.newPath(common, either)
	r.path.live, r.path.joined = 1, true
	common.addLive(1 - len(met))
}

// keepApart deals with branches that cannot be joined. The model ends there, but the epilogue can follow each by itself.
func (r *Reader) keepApart(met []branch, forkedAt code.Span) {
	r.path = nil
	if !r.inEpilogue {
		r.beginEpilogue(sideEffect)
		r.puzzle.Stop.At = forkedAt
		r.waiting = append(r.waiting, met...) // to try again, now that text may be forgotten
		return
	}
	for _, b := range met {
		r.groups++
		b.group = r.groups
		r.suspend(b)
	}
}

func commonPath(a, b *path) *path {
	for a != b {
		if a.depth > b.depth {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return a
}

// conditionSince gives the conditions of a path and of those above it, short of one.
func (r *Reader) conditionSince(l, above *path) solve.Node {
	var unknown []*path
	for ; l != above && l.above != above; l = l.parent {
		unknown = append(unknown, l)
	}
	condition := solve.True
	if l != above {
		condition = l.since
	}
	for _, l := range slices.Backward(unknown) {
		condition = r.model.Apply(solve.And, condition, l.condition)
		l.above, l.since = above, condition
	}
	return condition
}

// A merger is branches that are being joined, and the path that they have in common.
type merger struct {
	*Reader
	met    []branch
	common *path
}

func (r merger) Inside(v Value) []Value {
	if u := &r.unknowns[v.ID()]; u.sort&(atoms|others) != 0 {
		return u.items
	}
	return nil
}

func (r merger) Forget(text Value) bool { return r.inEpilogue && r.makeOpaque(text) }

// Merge gives the unknown that is each branch's value when that branch is taken.
func (r merger) Merge(values []Value) Value {
	met, common := r.met, r.common
	r.spend(len(values))
	s := met[0].path.split
	if s != nil && !slices.ContainsFunc(met, func(b branch) bool { return b.path.split != s }) {
		items := slices.Repeat(values[:1], len(s.cases))
		for i, b := range met {
			items[b.path.index] = values[i]
		}
		if slices.Equal(items, s.cases) {
			return s.subject
		}
		return r.selectFrom(s.index, items)
	}
	merged := values[0]
	for i, b := range met {
		if values[i] != merged {
			merged = r.selectFrom(r.conditionSince(b.path, common), []Value{merged, values[i]})
		}
	}
	return merged
}
