package engine_test

import (
	"flag"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/explain"
	"ambler/engine/machine"
)

var (
	generated = flag.Uint64("puzzles", 500, "how many puzzles to generate")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first")
)

// bruteForce runs a program as written, with some clues off, and gives each solution's path.
func bruteForce(t *testing.T, source string, off []bool) (paths [][]int, raises bool) {
	m := enginetest.Start(t, source, machine.Options{CluesOff: off, DiscardOutput: true})
	defer m.Release()
	for m.Status() == machine.Running {
		if rested, _ := m.Advance(machine.MaxInt, 1<<20); rested && m.Status() == machine.Running {
			path := make([]int, m.Depth())
			for depth := range path {
				path[depth] = m.Choice(depth).Position
			}
			paths = append(paths, path)
		}
	}
	return paths, m.Status() == machine.Failed
}

func TestExplanationsOfGeneratedPuzzlesAgreeWithBruteForce(t *testing.T) {
	door := engine.New()
	for seed := *firstSeed; seed < *firstSeed+*generated; seed++ {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) { checkExplanation(t, door, enginetest.Puzzle(seed)) })
	}
}

func TestProgramsThatMisledTheReader(t *testing.T) {
	door := engine.New()
	for _, row := range strings.Split(strings.TrimSpace(textOf(t, "testdata/solver/counts.tsv")), "\n")[1:] {
		name, want, _ := strings.Cut(row, "\t")
		for _, strategy := range []string{"written", "auto", "early", "forward", "propagate"} {
			got := resultOf(t, door, textOf(t, "testdata/solver/"+name), engine.RunOptions{Find: "count", Strategy: strategy})
			if strconv.FormatInt(got.Solutions, 10) != want || !got.Complete {
				t.Errorf("%s has %d solutions under %s, want %s", name, got.Solutions, strategy, want)
			}
		}
	}
	programs, _ := filepath.Glob("testdata/solver/*.rb")
	if len(programs) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range programs {
		checkExplanation(t, door, textOf(t, path))
	}
}

func TestExamplesThatPrintTheirAnswerCanBePlayed(t *testing.T) {
	door := engine.New()
	for name := range strings.FieldsSeq("dwelling liars magic-square map queens send-more sudoku zebra") {
		answerOf(door.Check(textOf(t, "../examples/"+name+".rb"), 0, explain.Marks{}))(t)
	}
}

func checkExplanation(t *testing.T, e *engine.Engine, source string) {
	got := answerOf(e.Explain(source, 0))(t)
	paths, raises := bruteForce(t, source, nil)
	if got.Count != (explain.Count{Solutions: int64(len(paths)), Exact: !raises}) || raises && got.Reading.Whole {
		t.Fatalf("%s\ncounted %+v, want %d", source, got, len(paths))
	}
	if raises {
		return
	}
	if len(paths) == 0 {
		if !got.Minimal || !isMinimalCore(t, source, len(got.Clues), got.Conflict, func([]int) bool { return true }) {
			t.Fatalf("%s\nthe conflict %v is not a minimal one", source, got.Conflict)
		}
		return
	}
	for i, clue := range got.Clues {
		off := make([]bool, len(got.Clues))
		off[i] = true
		without, raises := bruteForce(t, source, off)
		want := explain.Clue{Line: clue.Line, Need: explain.Needed}
		if !raises {
			want.Without = explain.Count{Solutions: int64(len(without)), Exact: true}
		}
		if !raises && len(without) == len(paths) {
			want.Need = explain.Redundant
		}
		if clue != want {
			t.Fatalf("%s\nclue %d is %+v, want %+v", source, i, clue, want)
		}
	}
	if got.Reading.Whole {
		checkPlay(t, e, source, got, paths)
	}
}

// checkPlay fills the board with a solution, then tries each value of the first choice in it.
func checkPlay(t *testing.T, e *engine.Engine, source string, got explain.Explanation, paths [][]int) {
	for position := range int(got.Reading.Choices[0].Size) {
		filling := append([]int{position}, paths[0][1:]...)
		var marks explain.Marks
		for choice, position := range filling {
			marks.Placed = append(marks.Placed, explain.Cell{Choice: choice, Position: position})
		}
		solves := slices.ContainsFunc(paths, func(path []int) bool { return slices.Equal(path, filling) })
		if answerOf(e.Check(source, 0, marks))(t).Solved != solves {
			t.Fatalf("%s\n%v solves it: %t", source, filling, solves)
		}
		hasCell := func(path []int) bool { return path[0] == position }
		why := answerOf(e.WhyNot(source, 0, marks.Placed[0]))(t)
		if possible := slices.ContainsFunc(paths, hasCell); possible != (why.Verdict == explain.Possible) ||
			!possible && !isCore(t, source, len(got.Clues), why.Clues, hasCell) ||
			why.Minimal && !isMinimalCore(t, source, len(got.Clues), why.Clues, hasCell) {
			t.Fatalf("%s\nwhy not: %+v", source, why)
		}
	}
}

// isCore says whether some clues alone leave no wanted solution, and no error.
func isCore(t *testing.T, source string, clues int, core []int, wanted func(path []int) bool) bool {
	off := slices.Repeat([]bool{true}, clues)
	for _, clue := range core {
		off[clue] = false
	}
	paths, raises := bruteForce(t, source, off)
	return !raises && !slices.ContainsFunc(paths, wanted)
}

func isMinimalCore(t *testing.T, source string, clues int, core []int, wanted func(path []int) bool) bool {
	for i := range core {
		if isCore(t, source, clues, slices.Delete(slices.Clone(core), i, i+1), wanted) {
			return false
		}
	}
	return isCore(t, source, clues, core, wanted)
}
