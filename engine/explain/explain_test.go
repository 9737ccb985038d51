package explain

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"ambler/engine/solve"
)

const side = 4

// A sample is a small random puzzle, with the clues that each assignment keeps as the bits of a word.
type sample struct {
	*problem
	fillings [][]int64
	kept     []uint
}

func newSample(seed uint64, whole bool) sample {
	random := rand.New(rand.NewPCG(seed, 2))
	m := solve.NewModel()
	p := &problem{Model: m, Reading: Reading{Whole: whole}}
	p.Words = vocabulary{Name: strconv.Itoa, Value: func(cell Cell) string { return strconv.Itoa(cell.Position) }}
	for i := range side {
		p.Values = append(p.Values, m.ChooseRange(0, side-1))
		p.Reading.Choices = append(p.Reading.Choices, Choice{Name: string(rune('a' + i)), Values: make([]string, side), Size: side})
	}
	if seed%2 == 0 {
		m.Require(m.Distinct(p.Values), solve.NoClue)
	}
	for clue := range 2 + random.IntN(6) {
		pair := random.Perm(side)
		left := m.Apply(solve.Add, p.Values[pair[0]], m.Constant(random.Int64N(3)-1))
		condition := m.Apply(solve.Equal+solve.Op(random.IntN(2)), left, p.Values[pair[1]])
		if random.IntN(3) > 0 {
			condition = m.Not(condition)
		}
		m.Require(condition, clue)
		p.Clues, p.Assumed = append(p.Clues, clueText{Line: clue + 1}), append(p.Assumed, false)
	}
	s := sample{problem: p}
	p.Rerun = func(off []bool) searcher { return p.solve(s.cluesOn(off)) }
	for code := range int64(side * side * side * side) {
		assignment := []int64{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}
		values, kept, lawful := m.Evaluate(assignment), uint(0), true
		for _, constraint := range m.Constraints() {
			if constraint.Clue == solve.NoClue {
				lawful = values[constraint.Condition] == 1
			} else {
				kept |= uint(values[constraint.Condition]) << constraint.Clue
			}
		}
		if lawful {
			s.fillings, s.kept = append(s.fillings, assignment), append(s.kept, kept)
		}
	}
	return s
}

func (s sample) cluesOn(off []bool) []int {
	return slices.DeleteFunc(s.allClues(), func(clue int) bool { return off != nil && off[clue] })
}

func setOf(clues []int) (set uint) {
	for _, clue := range clues {
		set |= 1 << clue
	}
	return set
}

// count is the oracle: the assignments that keep the clues and agree with the marks.
func (s sample) count(clues uint, marks Marks) (count int64) {
	for i, assignment := range s.fillings {
		has := func(cell Cell) bool { return assignment[cell.Choice] == int64(cell.Position) }
		lacks := func(cell Cell) bool { return !has(cell) }
		if s.kept[i]&clues == clues && !slices.ContainsFunc(marks.Placed, lacks) && !slices.ContainsFunc(marks.Crossed, has) {
			count++
		}
	}
	return count
}

func (s sample) isMinimalCore(clues []int, marks Marks) bool {
	needless := func(clue int) bool { return s.count(setOf(without(clues, clue)), marks) == 0 }
	return s.count(setOf(clues), marks) == 0 && !slices.ContainsFunc(clues, needless)
}

func finish[T any](job interface {
	Advance(work int) bool
	Value() T
},
) T {
	for done := false; !done; {
		done = job.Advance(50)
	}
	return job.Value()
}

func TestExplanationsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		s := newSample(seed, seed%3 != 0)
		got, all := finish(newExplainer(s.problem)), setOf(s.allClues())
		want := s.count(all, Marks{})
		if got.Count != (Count{want, true}) || got.Counting || !got.Done {
			t.Fatalf("seed %d: %+v, want %d solutions", seed, got, want)
		}
		if want == 0 {
			if !got.Minimal || !s.isMinimalCore(got.Conflict, Marks{}) {
				t.Fatalf("seed %d: %v is no minimal conflict", seed, got.Conflict)
			}
			continue
		}
		for i, clue := range got.Clues {
			dropped, need := s.count(all&^(1<<i), Marks{}), Needed
			if dropped == want {
				need = Redundant
			}
			if clue.Without != (Count{dropped, true}) || clue.Need != need {
				t.Fatalf("seed %d, clue %d: %+v, want %d and %s", seed, i, clue, dropped, need)
			}
		}
	}
}

func TestWhyNotGivesAMinimalSet(t *testing.T) {
	for seed := range uint64(400) {
		s := newSample(seed, seed%3 != 0)
		cell := Cell{int(seed % side), int(seed / side % side)}
		rerun := func(off []bool) searcher { return s.solve(s.cluesOn(off), s.at(cell)) }
		got, marks := finish(whyNotCell(s.problem, cell, rerun)), Marks{Placed: []Cell{cell}}
		if s.count(setOf(s.allClues()), marks) > 0 {
			if got.Verdict != Possible {
				t.Fatalf("seed %d: %+v, though a solution has it", seed, got)
			}
		} else if got.Verdict != RuledOut || !s.isMinimalCore(got.Clues, marks) {
			t.Fatalf("seed %d: %+v is not minimal", seed, got)
		}
	}
}

// fewestClues is the least number of clues that rule out some open cell.
func (s sample) fewestClues(marks Marks) int {
	fewest := len(s.Clues) + 1
	for choice, placed := range s.placements(marks.list()) {
		for position := range side {
			cell := Cell{choice, position}
			if placed >= 0 || slices.Contains(marks.Crossed, cell) {
				continue
			}
			trial := Marks{Placed: append(slices.Clone(marks.Placed), cell), Crossed: marks.Crossed}
			for clues := range uint(1) << len(s.Clues) {
				if bits.OnesCount(clues) < fewest && s.count(clues, trial) == 0 {
					fewest = bits.OnesCount(clues)
				}
			}
		}
	}
	return fewest
}

func TestHintsNeedFewestCluesAndSolveThePuzzle(t *testing.T) {
	for seed := range uint64(120) {
		s := newSample(seed, true)
		if s.count(setOf(s.allClues()), Marks{}) == 0 {
			continue
		}
		var marks Marks
		for !finish(newChecker(s.problem, marks)).Solved {
			hint := finish(newHinter(s.problem, marks))
			before, fewest := s.count(setOf(hint.Clues), marks), s.fewestClues(marks)
			switch hint.Move {
			case Cross:
				marks.Crossed = append(marks.Crossed, hint.Cells...)
			case Place, Guess:
				marks.Placed = append(marks.Placed, hint.Cells...)
			default:
				t.Fatalf("seed %d: %+v", seed, hint)
			}
			if hint.Move == Guess {
				if fewest <= len(s.Clues) {
					t.Fatalf("seed %d: a guess, though %d clues rule something out", seed, fewest)
				}
			} else if len(hint.Cells) == 0 || len(hint.Clues) > fewest || s.count(setOf(hint.Clues), marks) != before {
				t.Fatalf("seed %d: %+v does not follow, or needs more than %d clues", seed, hint, fewest)
			}
		}
	}
}

func TestAWrongMarkIsJudgedAndPointedAt(t *testing.T) {
	for seed := range uint64(300) {
		s := newSample(seed*2+1, true)
		marks := Marks{Placed: []Cell{{0, int(seed % side)}, {1, int(seed / side % side)}}, Crossed: []Cell{{2, 1}}}
		for clue, standing := range finish(newChecker(s.problem, marks)).Clues {
			want := Open
			if kept := s.count(1<<clue, marks); kept == 0 {
				want = Broken
			} else if kept == s.count(0, marks) {
				want = Held
			}
			if standing.Status != want {
				t.Fatalf("seed %d, clue %d: %s, want %s", seed, clue, standing.Status, want)
			}
		}
		all := setOf(s.allClues())
		wrong := s.count(all, marks) == 0 && s.count(all, Marks{}) > 0
		if hint := finish(newHinter(s.problem, marks)); (hint.Move == Erase) != wrong {
			t.Fatalf("seed %d: %+v, with a wrong mark: %t", seed, hint, wrong)
		}
	}
}
