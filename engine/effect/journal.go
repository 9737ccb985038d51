package effect

import (
	"slices"

	"ambler/engine/code"
)

// A call that passes one of these limits is no longer followed, so that no step takes long to explain.
const (
	// mostQuietSteps is how far it may run, helpers included, without recursing.
	mostQuietSteps = 1 << 16
	mostStanding   = 512
	mostVersions   = 1 << 14
)

// A Journal holds what each open call of a recursive function has written and not undone, as the run
// rests after step At. What a helper writes counts as its caller's; what a recursive call writes does not.
// It refers to nothing in the heap, and remembers its past, so it outlasts going back.
type Journal struct {
	At    int64
	calls []*call
	// open counts the calls of each function.
	open map[*code.Function]int
}

// A Call is a node of the call tree.
type Call struct {
	// Step made it, Row is its depth in the tree, and Level its frame's height.
	Step       int64
	Row, Level int
}

type call struct {
	Call
	function *code.Function
	// isRecursion says that an earlier call of its function is open.
	isRecursion bool
	// versions ends with the present one.
	versions []version
}

// A version is what is known of a call from some step on.
type version struct {
	from     int64
	standing *standing
	// recursion is the latest that has ended.
	recursion *recursion
	lost      bool
}

// standing is a list of writes, from the newest.
type standing struct {
	Change
	step    int64
	count   int
	earlier *standing
}

type recursion struct {
	start, end int64
	Outcome
}

// An Outcome words a recursive call that has ended.
type Outcome struct {
	// Call is empty if it never returned. Result is empty unless it is worth telling.
	Call, Result string
}

func (c *call) now() version { return c.versions[len(c.versions)-1] }

func (c *call) update(next version, from int64) {
	if next.from = from; len(c.versions) >= mostVersions || next.standing != nil && next.standing.count > mostStanding {
		next = version{from: from, lost: true}
	}
	c.versions = append(c.versions, next)
}

// owners gives, of the first so many calls, those that a write in the last would belong to.
func (j *Journal) owners(count int) []*call {
	first := count - 1
	for first > 0 && !j.calls[first].isRecursion {
		first--
	}
	return j.calls[max(first, 0):count]
}

// Enter opens a call, at the present step.
func (j *Journal) Enter(made Call, function *code.Function) {
	if j.open == nil {
		j.open = map[*code.Function]int{}
	}
	j.calls = append(j.calls, &call{made, function, j.open[function] > 0, []version{{from: j.At}}})
	j.open[function]++
}

func (j *Journal) pop() *call {
	last := j.calls[len(j.calls)-1]
	j.calls = j.calls[:len(j.calls)-1]
	j.open[last.function]--
	return last
}

// MoveOn brings the journal to a later step, and ends the calls that are not open there.
func (j *Journal) MoveOn(step int64, isOpen func(Call) bool, outcome func(Call) Outcome) {
	j.At = step
	j.checkQuiet()
	for len(j.calls) > 0 && !isOpen(j.calls[len(j.calls)-1].Call) {
		if ended := j.pop(); ended.isRecursion {
			latest := &recursion{ended.Step, step, outcome(ended.Call)}
			for _, owner := range j.owners(len(j.calls)) {
				if now := owner.now(); !now.lost {
					owner.update(version{standing: now.standing, recursion: latest}, step)
				}
			}
		}
	}
}

func (j *Journal) checkQuiet() {
	for _, owner := range j.owners(len(j.calls)) {
		now, since := owner.now(), owner.Step
		if now.recursion != nil {
			since = now.recursion.end
		}
		if !now.lost && j.At > since+mostQuietSteps {
			owner.update(version{lost: true}, since+mostQuietSteps+1)
		}
	}
}

// Rewind goes back to a step, or to just before the first call that is open there and has since ended.
// The path holds the steps that made the calls open there, by row.
func (j *Journal) Rewind(step int64, path []int64) {
	for len(j.calls) > j.onPath(path) {
		j.pop()
	}
	next := 1
	if len(j.calls) > 0 {
		next = j.calls[len(j.calls)-1].Row + 1
	}
	if j.At = step; next < len(path) {
		j.At = path[next] - 1
	}
	// Only the innermost were running since then.
	for _, owner := range j.owners(len(j.calls)) {
		for owner.now().from > j.At {
			owner.versions = owner.versions[:len(owner.versions)-1]
		}
	}
}

// onPath counts the calls that are on a path.
func (j *Journal) onPath(path []int64) int {
	count, _ := slices.BinarySearchFunc(j.calls, path, func(each *call, path []int64) int {
		if each.Row < len(path) && path[each.Row] == each.Step {
			return -1
		}
		return 1
	})
	return count
}

// Detour says what can be passed over on the way to the end of a path. It gives a recursive call that
// will have ended by then, if one is open; or else says whether no call on the path is being followed.
func (j *Journal) Detour(path []int64) (ending *Call, idle bool) {
	kept := j.onPath(path)
	for _, each := range j.calls[kept:] {
		if each.isRecursion {
			return &each.Call, false
		}
	}
	return nil, !slices.ContainsFunc(j.owners(kept), func(owner *call) bool { return !owner.now().lost })
}

// undoes reports whether a change puts back what an earlier one changed.
func (c *Change) undoes(earlier *Change) bool {
	switch {
	case c.cell.Object != earlier.cell.Object || c.kind != earlier.kind || c.kind == Whole || c.site == earlier.site:
		return false
	case c.kind <= Character && c.op == Remove:
		return earlier.op == Insert && c.old.equals(earlier.new)
	case c.kind <= Character && c.op == Insert:
		return earlier.op == Remove && c.new.equals(earlier.old)
	case c.kind <= Character && earlier.op == Remove:
		return false
	}
	return c.isAt(earlier) && c.new.restores(earlier.old)
}

func (c *Change) isAt(other *Change) bool {
	return c.cell == other.cell || c.kind == Entry && other.kind == Entry && c.cell.Object == other.cell.Object && c.key.equals(other.key)
}

// undone gives the newest write that a change undoes, or nil.
func (s *standing) undone(by *Change) *standing {
	for s != nil && !by.undoes(&s.Change) {
		s = s.earlier
	}
	return s
}

func (s *standing) with(change Change, step int64) *standing {
	made := &standing{change, step, 1, s}
	if s != nil {
		made.count += s.count
	}
	return made
}

// without drops a write, and any that have overwritten it.
func (s *standing) without(undone *standing) *standing {
	if s == undone {
		return s.earlier
	}
	rest := s.earlier.without(undone)
	if s.op == Replace && s.isAt(&undone.Change) {
		return rest
	}
	return rest.with(s.Change, s.step)
}

// A Verdict says which of a step's changes take a write back.
type Verdict struct {
	// takesBack runs beside the changes, or is nil if none does. after is the recursion that they follow.
	takesBack []bool
	after     Outcome
}

// TakesBack reports whether any does.
func (v Verdict) TakesBack() bool { return v.takesBack != nil }

// Judge says what the changes of step At take back.
func (j *Journal) Judge(changes []Change, profile *Profile) (verdict Verdict) {
	for _, owner := range j.owners(len(j.calls)) {
		j.settle(owner.now(), changes, profile, &verdict)
	}
	return verdict
}

// Record enters the changes of step At. MoveOn must follow.
func (j *Journal) Record(changes []Change, profile *Profile) (verdict Verdict) {
	owners := j.owners(len(j.calls))
	isNew := j.At == profile.Steps && !profile.Done
	if isNew {
		profile.learnSites(changes, owners)
	}
	for _, owner := range owners {
		if now := owner.now(); len(changes) > 0 && !now.lost {
			now.standing = j.settle(now, changes, profile, &verdict)
			owner.update(now, j.At+1)
		}
	}
	if isNew {
		profile.count(len(changes) > 0, len(owners) > 0, verdict.TakesBack())
	}
	return verdict
}

// settle gives a call's standing writes after some changes, and adds to the verdict.
func (j *Journal) settle(now version, changes []Change, profile *Profile, verdict *Verdict) *standing {
	writes := now.standing
	for index := range changes {
		change := &changes[index]
		undone := writes.undone(change)
		if undone == nil || profile.overwrites[change.site] {
			// The nils with which a list is padded are no choice of the program's.
			if isPadding := change.op == Insert && change.new.absent && len(changes) > 1; !isPadding {
				writes = writes.with(*change, j.At)
			}
			continue
		}
		writes = writes.without(undone)
		// At a dead end, the recursive call between the write and its undoing has been passed over.
		hasRecursed := now.recursion != nil && undone.step < now.recursion.start
		if !hasRecursed && (change.stage.function != undone.stage.function || change.stage.calls <= undone.stage.calls) {
			continue
		}
		if verdict.takesBack == nil {
			verdict.takesBack = make([]bool, len(changes))
		}
		if verdict.takesBack[index] = true; hasRecursed {
			verdict.after = now.recursion.Outcome
		}
	}
	return writes
}
