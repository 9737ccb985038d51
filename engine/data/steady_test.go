package data_test

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

// check tests what a view relies on in order to draw a picture.
func check(t *testing.T, data state.Data) {
	t.Helper()
	ids := map[string]bool{}
	for _, p := range slices.Concat(data.Pictures, data.Absent) {
		fail := func(what string) { t.Helper(); t.Fatalf("step %s, %s: %s\n%s", data.Step, p.ID, what, write(data)) }
		if ids[p.ID] || len(p.Names) == 0 || !slices.Contains(p.Kinds, p.Kind) || len(p.Spoken.En) == 0 || len(p.Spoken.Zh) == 0 {
			fail("no ID, name, kind or words of its own")
		}
		ids[p.ID] = true
		for _, row := range p.Rows {
			if p.Columns != nil && len(row.Cells) != len(p.Columns) || float64(len(row.Cells)) > p.Width {
				fail("a row does not match the columns")
			}
		}
		for _, overlay := range p.Overlays {
			for _, spot := range overlay.Spots {
				if spot.Row < 0 && spot.Column >= len(p.Nodes) || spot.Row >= 0 && (spot.Row >= len(p.Rows) || spot.Column >= len(p.Columns)) {
					fail("a spot is off the picture")
				}
			}
		}
		for i, a := range p.Nodes {
			if !(a.X >= 0.5 && a.Y >= 0.5 && a.X <= p.Width-0.49 && a.Y <= p.Height-0.49) {
				fail("a node is off the picture")
			}
			if slices.ContainsFunc(p.Nodes[:i], func(b state.DataNode) bool { return a.ID == b.ID || math.Hypot(a.X-b.X, a.Y-b.Y) < 0.98 }) {
				fail("two nodes overlap")
			}
		}
	}
}

// checkEveryKind draws each picture, even those left out, as each kind that it offers.
func checkEveryKind(t *testing.T, stepper *engine.Stepper) {
	t.Helper()
	var query state.DataQuery
	for _, other := range draw(stepper).Others {
		query.Pin = append(query.Pin, other.ID)
	}
	for _, picture := range enginetest.Finish(stepper.Data(query)).Pictures {
		for _, kind := range picture.Kinds {
			query.As = []state.DrawnAs{{ID: picture.ID, Kind: kind}}
			check(t, enginetest.Finish(stepper.Data(query)))
		}
	}
}

func TestPicturesKeepTheirOrderKindAndSize(t *testing.T) {
	type frame struct {
		rank          int
		kind          state.PictureKind
		width, height float64
	}
	forEachProgram(t, func(t *testing.T, _, source string) {
		stepper := open(t, source, "")
		frames, places := map[string]frame{}, map[string][2]float64{}
		for step := 0; step < 400 && !seek(t, stepper, step).Done; step += 1 + step/64 {
			data := draw(stepper)
			if check(t, data); step%20 == 0 {
				checkEveryKind(t, stepper)
			}
			for _, p := range slices.Concat(data.Pictures, data.Absent) {
				now := frame{p.Rank, p.Kind, p.Width, p.Height}
				if earlier, known := frames[p.ID]; known && earlier != now && !stepper.About().Searches {
					t.Fatalf("step %d: %s went from %v to %v", step, p.ID, earlier, now)
				}
				frames[p.ID] = now
				for _, node := range p.Nodes {
					// A tree whose children change sides is laid out again.
					if earlier, known := places[p.ID+node.ID]; known && earlier != [2]float64{node.X, node.Y} && t.Name() != "TestPicturesKeepTheirOrderKindAndSize/invert_tree" {
						t.Fatalf("step %d: node %s of %s moved", step, node.Text, p.ID)
					}
					places[p.ID+node.ID] = [2]float64{node.X, node.Y}
				}
			}
		}
	})
}

func TestEqualStepsGiveEqualPicturesUnderEveryStrategy(t *testing.T) {
	forEachProgram(t, func(t *testing.T, _, source string) {
		for _, strategy := range []string{"written", "early", "forward", "propagate"} {
			stepper, other := open(t, source, strategy), open(t, source, strategy)
			if stepper.About().Strategy != strategy {
				return
			}
			var straight []state.Data
			for step := 0; step < 100 && !seek(t, stepper, step).Done; step++ {
				straight = append(straight, draw(stepper))
			}
			random := rand.New(rand.NewPCG(1, 2))
			for range min(len(straight), 8) {
				step := random.IntN(len(straight))
				if seek(t, other, step); !reflect.DeepEqual(draw(other), straight[step]) {
					t.Fatalf("%s, step %d:\n%+v\nwant\n%+v", strategy, step, draw(other), straight[step])
				}
			}
		}
	})
}

// The language's own cases hold every odd sort of value.
func TestAnyProgramCanBeDrawn(t *testing.T) {
	examples, _ := filepath.Glob("../../examples/*.rb")
	cases, _ := filepath.Glob("../lang/ruby/core/testdata/language/*.rb")
	if len(examples) == 0 || len(cases) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range append(examples, cases...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			stepper := open(t, string(source), "")
			for step := 0; step < 2000; step += 1 + step/3 {
				done := seek(t, stepper, step).Done
				if checkEveryKind(t, stepper); done {
					break
				}
			}
		})
	}
}
