package effect

import (
	"slices"

	"ambler/engine/state"
)

// ProfileSteps is how much of a run its Profile covers.
const ProfileSteps = 30_000

// A Profile is what the first steps of a run show of its habits.
type Profile struct {
	// Steps is how many it has seen the effect of.
	Steps int64
	Done  bool
	// overwrites holds the sites that have been seen to write, and says of each whether its first write
	// undid nothing. If a later one restores an old value, as a[i] = 1 after a[i] = 0 may, that is chance.
	overwrites map[uint64]bool

	changes, changesInRecursion, takeBacks int
	// lastChange is a step, and quietest the most steps in a row that changed nothing before it.
	lastChange, quietest int64
}

func (s *Profile) learnSites(changes []Change, owners []*call) {
	if len(changes) == 0 || !slices.ContainsFunc(owners, func(owner *call) bool { return !owner.now().lost }) {
		return
	}
	if s.overwrites == nil {
		s.overwrites = map[uint64]bool{}
	}
	undoing := map[uint64]bool{}
	for index := range changes {
		for _, owner := range owners {
			if owner.now().standing.undone(&changes[index]) != nil {
				undoing[changes[index].site] = true
			}
		}
	}
	for _, change := range changes {
		if _, known := s.overwrites[change.site]; !known {
			s.overwrites[change.site] = !undoing[change.site]
		}
	}
}

func (s *Profile) count(changes, inRecursion, takesBack bool) {
	if changes && inRecursion {
		s.changesInRecursion++
	}
	if changes {
		s.changes, s.quietest, s.lastChange = s.changes+1, max(s.quietest, s.Steps-s.lastChange), s.Steps
	}
	if takesBack {
		s.takeBacks++
	}
	s.Steps++
	s.Done = s.Steps == ProfileSteps
}

// TakesBack reports whether a take-back has been seen, which settles all that Summary says.
func (s *Profile) TakesBack() bool { return s.takeBacks > 0 }

// Summary says what the program has a use for. Changes tell its story if its recursion makes them, or
// if they go on all through it. Those that are over early only build its input.
func (s *Profile) Summary() state.Changes {
	const fewest = 8
	throughout, lasting := s.changes >= fewest && s.quietest <= s.Steps/3, s.Steps-s.lastChange <= s.Steps/3
	return state.Changes{
		Any: s.changes > 0, TakeBacks: s.TakesBack(),
		Play: s.TakesBack() || lasting && (throughout || s.changesInRecursion > 1),
	}
}
