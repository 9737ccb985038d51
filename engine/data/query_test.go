package data_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/message"
	"ambler/engine/state"
)

func read(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/" + name + ".rb")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestWhatAProgramEndsWith(t *testing.T) {
	for name, each := range map[string][2]string{
		"rows that are one list": {"grid = [[0] * 3] * 2\ngrid[0][1] = 5", `
grid grid (2 × 3, but every row is the same object)
  0: · [5] · #1
  1: · [5] · #1`},
		"a path saved with no copy": {"found = []\npath = []\n2.times { |i| path << i; found << path }", `
list path (2 items)
  0 1
list found (2 items, but every row is the same object)
  0: → path #1 ← path
  1: → path #1 ← path`},
		"two names for one list": {"a = [1, 2]\nb = a\nc = a.dup\nb << 3", `
list a = b (3 items)
  1 2 3
list c (2 items)
  1 2`},
		"a cycle": {"N = Struct.new(:v, :to)\na = N.new(1, N.new(2, N.new(3)))\na.to.to.to = a.to", `
linked a (3 nodes)
  1 @0.5,0.5 ->2 ← a
  2 @1.5,0.5 ->3
  3 @2.5,0.5 ->2`},
		"a shared subtree": {"N = Struct.new(:v, :a, :b)\nleaf = N.new(4)\ntop = N.new(1, N.new(2, nil, leaf), N.new(3, leaf))", `
tree leaf = top (4 nodes)
  1 @1,0.5 -2 -3 ← top
  2 @0.5,1.5 ->4
  3 @1.5,1.5 ->4
  4 @1,2.5 ← leaf`},
		"a tree of bare lists": {"t = [8, [3, nil, [5, nil, nil]], nil]", `
tree t (3 nodes)
  8 @1,0.5 -3 ← t
  3 @0.5,1.5 -5
  5 @1,2.5`},
		"a trie of bare maps": {"trie = {}\n%w[to te].each { |w| w.chars.inject(trie) { |node, c| node[c] ||= {} }[:end] = true }", `
tree trie (4 nodes)
   @1,0.5 -t ← trie
  t @1,1.5 -o -e
  o @0.5,2.5 {end}
  e @1.5,2.5 {end}`},
		"a list that holds itself": {"a = [1]\na << a", `
graph a (2 nodes)
   @0.5,0.5 -> ->1 ← a
  1 @2.1,0.5`},
		"queens asked for": {"# board: queens\ncolumns = [0, 2, 1]", `
grid columns (3 × 3)
  0: [♛] · ·
  1: · · [♛]
  2: · [♛] ·`},
		"a grid asked for": {"# board: grid\ncells = [1, 2, 3, 4]", `
grid cells (2 × 2)
  0: 1 2
  2: 3 4`},
		"a graph asked for": {"# board: graph\nedges = [[:a, :b], [:a, :c]]", `
graph edges (3 nodes)
  a @1.3,0.5 ->b ->c
  b @0.5,2.1
  c @2.1,2.1`},
		"a board that does not fit": {"# board: graph\nx = 1", `
x = 1; The graph board needs each node's neighbours, a square matrix or a list of edges, and this program keeps none.`},
	} {
		t.Run(name, func(t *testing.T) {
			stepper := open(t, each[0], "")
			length(t, stepper, 0)
			if got := "\n" + write(draw(stepper)); got != each[1]+"\n" {
				t.Errorf("got%swant%s", got, each[1])
			}
		})
	}
}

func TestNamesDoNotChooseThePicture(t *testing.T) {
	for name, renamer := range map[string]*strings.Replacer{
		"queens_columns": strings.NewReplacer("queens", "nums", "col", "x", "row", "y"),
		"binary_search":  strings.NewReplacer("lo", "grid", "hi", "node", "mid", "path"),
		"bst":            strings.NewReplacer("left", "prev", "right", "next", "Node", "Item", "root", "head"),
	} {
		plain, renamed := open(t, read(t, name), ""), open(t, renamer.Replace(read(t, name)), "")
		step := length(t, plain, 400) / 2
		seek(t, plain, step)
		seek(t, renamed, step)
		if got, want := write(draw(renamed)), renamer.Replace(write(draw(plain))); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestTheUserPinsHidesAndChangesPictures(t *testing.T) {
	stepper := open(t, read(t, "maze_strings"), "")
	seek(t, stepper, 229)
	data := enginetest.Finish(stepper.Data(state.DataQuery{Pin: []string{"trail"}, Hide: []string{"seen"}, As: []state.DrawnAs{{ID: "MAZE", Kind: state.ListPicture}}}))
	if len(data.Pictures) != 2 || data.Pictures[0].ID != "trail" || !data.Pictures[0].Pinned || data.Pictures[1].Kind != state.ListPicture {
		t.Errorf("got\n%s", write(data))
	}
	data = enginetest.Finish(stepper.Data(state.DataQuery{Hide: []string{"MAZE"}}))
	if len(data.Pictures) != 0 || data.Others[0].ID != "MAZE" {
		t.Errorf("got\n%s", write(data))
	}
}

func TestLargeValuesAreWindowedAroundTheAction(t *testing.T) {
	stepper := open(t, longList, "")
	seek(t, stepper, 4)
	for openings, want := range []int{24, 96, 384, 1536, 1536} {
		picture := enginetest.Finish(stepper.Data(state.DataQuery{Open: slices.Repeat([]string{"items"}, openings)})).Pictures[0]
		row := picture.Rows[0]
		if cell := row.Cells[picture.Markers[0].At]; !picture.Partial || len(row.Cells) != want || row.Before+want+row.After != 1e6 || cell.Text != "500001" || cell.Mark != state.Written {
			t.Errorf("opened %d times: %d cells after %d, with %+v marked", openings, len(row.Cells), row.Before, cell)
		}
	}
}

func TestALargeMazeAndALargeTreeAreShownWhole(t *testing.T) {
	maze, tree := open(t, largeMaze, ""), open(t, largeTree, "")
	seek(t, maze, 5000)
	seek(t, tree, 9000)
	if p := draw(maze).Pictures[0]; p.Partial || len(p.Rows) != 30 || len(p.Columns) != 30 || p.Rows[1].Cells[0].Look != state.WallLook || len(p.Overlays) != 1 {
		t.Errorf("got\n%s", write(draw(maze)))
	}
	if p := draw(tree).Pictures[0]; p.Partial || p.Kind != state.TreePicture || len(p.Nodes) != 500 || len(p.Edges) != 499 {
		t.Errorf("a %s of %d nodes", p.Kind, len(p.Nodes))
	}
}

func TestATakeBackIsDrawnAndSpoken(t *testing.T) {
	stepper := open(t, read(t, "queens"), "")
	seek(t, stepper, 1225)
	picture := draw(stepper).Pictures[0]
	if cell := picture.Rows[3].Cells[2]; cell.Mark != state.Undone || cell.Was != "Q" {
		t.Errorf("got %+v", cell)
	}
	const english = "board: a grid, 6 × 6, shared by every call. This step takes back Q at 3, 2. Row 0, by column: 0: Q. " +
		"Row 1, by column: 3: Q. Row 2, by column: 5: Q. Indexed by row = 3, col = 2."
	if got := picture.Spoken.String(); got != english || !strings.Contains(message.Plain(picture.Spoken.Zh), "这一步在 3, 2 处撤回 Q。") {
		t.Errorf("got %q and %q", got, message.Plain(picture.Spoken.Zh))
	}
	travel, err := stepper.Jump(state.Target{Until: "write", Cell: picture.Rows[1].Cells[3].Place})
	if err != nil {
		t.Fatal(err)
	}
	if enginetest.Finish(travel); draw(stepper).Pictures[0].Rows[1].Cells[3].Mark != state.Written {
		t.Errorf("the cell's place led to\n%s", write(draw(stepper)))
	}
}

func TestASearchHasPicturesUnderEveryStrategy(t *testing.T) {
	for _, strategy := range []string{"written", "early", "forward", "propagate"} {
		for name, want := range map[string]string{"eight_puzzle": "grid tiles (3 × 3)", "jugs": "a = ", "knapsack": "list weights"} {
			stepper := open(t, read(t, name), strategy)
			for _, step := range []int{6, 7, 30} {
				if seek(t, stepper, step); !strings.Contains(write(draw(stepper)), want) {
					t.Errorf("%s under %s, step %d:\n%s", name, strategy, step, write(draw(stepper)))
				}
			}
		}
	}
}

func TestABoardOfValuesNeedsNoApology(t *testing.T) {
	if about := open(t, read(t, "eight_puzzle"), "").About(); !about.DataFirst || about.Layout.Why != nil {
		t.Errorf("first %v, with the note %v", about.DataFirst, about.Layout.Why)
	}
}

func TestAScalarIsMarkedWhenItHasJustChanged(t *testing.T) {
	stepper := open(t, "a, b = 1, 1\nb = 2\np a", "")
	seek(t, stepper, 3)
	if got := draw(stepper).Scalars; !slices.Equal(got, []state.Variable{{Name: "a", Value: "1"}, {Name: "b", Value: "2", Changed: true}}) {
		t.Errorf("got %+v", got)
	}
}
