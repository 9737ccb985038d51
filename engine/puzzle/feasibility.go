package puzzle

import (
	"slices"

	"ambler/engine/solve"
)

// proofBudget bounds each search for a case in which something would go wrong.
const proofBudget = 100_000

// proofs is what is kept from one proof to the next.
type proofs struct {
	infeasible map[solve.Node]bool
	// constraintsByChoice lists, for each choice, those of the first indexed constraints that mention it.
	constraintsByChoice map[int][]int
	indexed             int
}

// isInfeasible says whether a condition is certainly false where the reading stands, given the path condition and
// the clues so far. It asks the solver with no clues, then with those about the same choices, then with all, and
// marks the clues of the proof as Assumed.
func (r *Reader) isInfeasible(condition solve.Node) bool {
	query := r.model.Apply(solve.And, r.path.full, condition)
	if query == inexpressible {
		return false
	}
	if _, high := r.model.Bounds(query); high == 0 || r.infeasible[query] {
		return true
	}
	if r.infeasible == nil {
		r.infeasible, r.constraintsByChoice = map[solve.Node]bool{}, map[int][]int{}
	}
	all := r.model.Constraints()
	proved := r.isUnsatisfiable(nil, query)
	if !proved {
		near := r.constraintsOn(r.model.ChoicesOf(query))
		proved = len(near) > 0 && r.isUnsatisfiable(near, query) || len(near) < len(all) && r.isUnsatisfiable(all, query)
	}
	r.infeasible[query] = proved
	return proved
}

// isUnsatisfiable says whether a bounded search shows that the query cannot hold with the constraints.
func (r *Reader) isUnsatisfiable(constraints []solve.Constraint, query solve.Node) bool {
	trial := r.model.AppendParts(slices.Clone(constraints), query, solve.NoClue)
	work := min(proofBudget, r.budget)
	allowed := work
	event := solve.NewSearch(r.model.With(trial), solve.Quickest).Run(&work)
	r.spend(allowed - work + r.model.Size()/8)
	if event != solve.Exhausted {
		return false
	}
	for _, constraint := range constraints {
		if constraint.Clue != solve.NoClue {
			r.puzzle.Assumed[constraint.Clue] = true
		}
	}
	return true
}

// constraintsOn lists the constraints that mention any of the choices.
func (r *Reader) constraintsOn(choices []int) []solve.Constraint {
	all := r.model.Constraints()
	for ; r.indexed < len(all); r.indexed++ {
		for _, choice := range r.model.ChoicesOf(all[r.indexed].Condition) {
			r.constraintsByChoice[choice] = append(r.constraintsByChoice[choice], r.indexed)
			r.spend(1)
		}
	}
	var indexes []int
	for _, choice := range choices {
		indexes = append(indexes, r.constraintsByChoice[choice]...)
	}
	slices.Sort(indexes)
	var found []solve.Constraint
	for _, index := range slices.Compact(indexes) {
		found = append(found, all[index])
	}
	return found
}
