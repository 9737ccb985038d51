// Package solve is a finite-domain constraint solver. It knows nothing of any language.
//
// A Model holds the choices (the decision variables), a graph of integer expressions over them,
// and the constraints. A Search explores it depth first under one Strategy, an event at a time.
// It can be paused anywhere and copied.
//
// Early and Forward evaluate constraints on actual values, in check.go. Propagate and Quickest
// compile the model to a network of propagators (build.go), each of which removes, or "strikes",
// the values that cannot satisfy its relation. They run to a fixed point (propagate.go) after each
// value tried, and backtracking undoes what they removed by a trail (domain.go).
//
// A propagator's comment gives its relation, and which of these it reaches:
//
//   - Domain consistency: every value left is part of some solution of the relation.
//   - Bounds consistency: the least and greatest values are, if the other variables may take any
//     real value between their bounds.
//   - Forward checking: once all its variables but one are fixed, that one loses the values that fail.
//
// Where a domain is huge, and so cannot have holes, each of these holds only at its ends.
//
// The hottest loops have no branches, which cost most in wasm. They rest on these identities:
//
//	x & (x-1)   x without its lowest set bit, so it is 0 exactly when x has at most one
//	x & -x      the lowest set bit of x alone
//	x >> 63     if x is signed, all ones when x < 0 and otherwise 0; if unsigned, its top bit
//	a & m       for such a mask m, a or 0
//	a^(a^b)&m   for such a mask m, b or a
//
// Go shifts by 64 or more give 0, so 1<<uint64(i) is the empty set for any i outside 0..63.
package solve
