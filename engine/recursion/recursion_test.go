package recursion_test

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

const queens = `def safe?(board, row, col) = (0...row).all? { |r| c = board[r].index("Q"); c != col && (c - col).abs != row - r }
def solve(board, row)
  return true if row == board.size
  board.size.times do |col|
    next unless safe?(board, row, col)
    board[row][col] = "Q"
    return true if solve(board, row + 1)
    board[row][col] = "."
  end
  false
end
board = Array.new(4) { Array.new(4, ".") }
solve(board, 0)
`

const fib = "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\n"

var sharedEngine = engine.New()

func open(t *testing.T, source string) *engine.Stepper {
	t.Helper()
	job, err := sharedEngine.Open(source, engine.OpenOptions{})
	if err != nil {
		t.Fatal(err)
	}
	stepper := enginetest.Finish(job)
	t.Cleanup(stepper.Close)
	return stepper
}

// must gives the outcome of a job that has been asked for rightly.
func must[T any](job enginetest.Job[T], err error) T {
	if err != nil {
		panic(err)
	}
	return enginetest.Finish(job)
}

func jump(stepper *engine.Stepper, until state.Until) *state.State {
	return must[*state.State](stepper.Jump(state.Target{Until: until}))
}

func treeOf(stepper *engine.Stepper, helpers bool) state.Tree {
	return must[state.Tree](stepper.Tree(state.TreeQuery{Kind: state.CallTree, Helpers: helpers}))
}

// outline gives each node as "depth row: label", with ✓ or ✗ for its outcome, or else a result that is used.
func outline(tree state.Tree) string {
	var lines []string
	for _, node := range tree.Nodes {
		line := strconv.Itoa(node.Depth) + " "
		if node.Row != "" {
			line += node.Row + ": "
		}
		line += node.Label + map[string]string{state.DeadEnd: " ✗", state.GaveResult: " ✓"}[node.Outcome]
		if node.Outcome == "" && !node.Unused && node.Detail != "" {
			line += " → " + node.Detail
		}
		if node.Memo {
			line += " memo"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestTrees(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"the caller's loop variable", queens,
			"1 row 0:  ✓; 2 row 1: col 0 ✗; 3 row 2: col 2 ✗; 3 row 2: col 3 ✗; 4 row 3: col 1 ✗; " +
				"2 row 1: col 1 ✓; 3 row 2: col 3 ✓; 4 row 3: col 0 ✓; 5 row 4: col 2 ✓"},
		{"arguments that differ", `def find(a, x, lo, hi)
  mid = (lo + hi) / 2
  a[mid] == x ? mid : a[mid] < x ? find(a, x, mid + 1, hi) : find(a, x, lo, mid - 1)
end
p find([1, 3, 5, 7, 9, 11, 13], 5, 0, 6)`, "1 lo 0, hi 6 → 2; 2 lo 0, hi 2 → 2; 3 lo 2, hi 2 → 2"},
		{"a path, and the results that it gives", `def pick(nums, from, sum, path, all)
  return all << path.dup if sum == 3
  (from...nums.size).each { |i| path << nums[i]; pick(nums, i + 1, sum + nums[i], path, all) if sum + nums[i] <= 3; path.pop }
end
pick([1, 2, 3], 0, 0, [], all = [])
p all`, "1 path []; 2 path [1]; 3 path [1, 2] ✓; 2 path [2] ✗; 2 path [3] ✓"},
		{"a list put into other orders", `def orders(a, i)
  return p(a) if i == a.size - 1
  (i...a.size).each { |j| a[i], a[j] = a[j], a[i]; orders(a, i + 1); a[i], a[j] = a[j], a[i] }
end
orders([1, 2], 0)
exit`, "1 i 0: a [1, 2]; 2 i 1: a [1, 2] ✓; 2 i 1: a [2, 1] ✓"},
		{"the receiver's key", `Node = Struct.new(:key, :left, :right) { def total = key + (left&.total || 0) + (right&.total || 0) }
p Node.new(5, Node.new(3), Node.new(8)).total`, "1 key 5 → 16; 2 key 3 → 3; 2 key 8 → 8"},
		{"what differs between first calls", "def has?(list, x) = list.any? && (list[0] == x || has?(list.drop(1), x))\np has?([1], 2), has?([1], 1)",
			"0 main; 1 x 2, list [1] → false; 2 list [] → false; 1 x 1, list [1] → true"},
		{"false as an answer, in a mutual recursion", "def even(n) = n == 0 || odd(n - 1)\ndef odd(n) = n != 0 && even(n - 1)\np odd(2)",
			"1 odd(n 2) → false; 2 even(n 1) → false; 3 odd(n 0) → false"},
		{"false as an answer, in a tree that branches", "def small?(x) = x.is_a?(Array) ? x.all? { |each| small?(each) } : x < 5\np small?([1, 7, 2])",
			"1 x [1, 7, 2] → false; 2 x 1 → true; 2 x 7 → false"},
		{"printing on the way is no result", "def tick(n)\n  return if n == 0\n  tick(n - 1)\n  p n\n  tick(n - 1)\nend\ntick(1)\nexit", "1 n 1: ; 2 n 0: ; 2 n 0: "},
		{"a lambda", "down = lambda { |n| n == 0 ? 0 : 1 + down.(n - 1) }\np down.(1)", "1 n 1 → 1; 2 n 0 → 0"},
		{"through a method that yields", "def both(n) = yield(n - 1) + yield(n - 2)\ndef fib(n) = n < 2 ? n : both(n) { |k| fib(k) }\np fib(2)",
			"1 n 2 → 1; 2 n 1 → 1; 2 n 0 → 0"},
		{"no recursion", "def twice(f, x) = f.(f.(x))\np twice(->(n) { n + 1 }, 0)",
			"0 main; 1 twice(->(n) { n + 1 }, 0) → 2; 2 ->(n) { n + 1 }(0) → 1; 2 ->(n) { n + 1 }(1) → 2"},
		{"a memo by ||=", "def fib(n, memo) = n < 2 ? n : memo[n] ||= fib(n - 1, memo) + fib(n - 2, memo)\np fib(4, {})",
			"1 n 4 → 3; 2 n 3 → 2; 3 n 2 → 1; 4 n 1 → 1; 4 n 0 → 0; 3 n 1 → 1; 2 n 2 → 1 memo"},
		{"a memo that holds the base cases too", "$memo = {}\ndef fib(n)\n  return $memo[n] if $memo.key?(n)\n  $memo[n] = n < 2 ? n : fib(n - 1) + fib(n - 2)\nend\np fib(3)",
			"1 n 3 → 2; 2 n 2 → 1; 3 n 1 → 1; 3 n 0 → 0; 2 n 1 → 1 memo"},
		{"a map that fills itself", "fib = Hash.new { |h, n| h[n] = n < 2 ? n : h[n - 1] + h[n - 2] }\np fib[4]",
			"1 n 4 → 3; 2 n 3 → 2; 3 n 2 → 1; 4 n 1 → 1; 4 n 0 → 0; 3 n 1 → 1 memo; 2 n 2 → 1 memo"},
		{"a place already visited is no memo", "def visit(n, seen)\n  return 0 if seen[n]\n  seen[n] = true\n  0 * visit(1 - n, seen)\nend\np visit(0, {}), visit(0, {0 => true})",
			"0 main; 1 n 0 → 0; 2 n 1 → 0; 3 n 0 → 0; 1 n 0 → 0"},
		{"nor is a base case that reads a list", "def root(up, x)\n  up[x] = root(up, up[x]) if up[x] != x\n  up[x]\nend\np root(up = [1, 1], 0), root(up, 1)",
			"0 main; 1 x 0 → 1; 2 x 1 → 1; 1 x 1 → 1"},
		{"a recursion that starts late", fib + "def one = 1\n300_000.times { one }\np fib(2)", "0 main; 1 n 2 → 1; 2 n 1 → 1; 2 n 0 → 0"},
	} {
		stepper := open(t, test.source)
		jump(stepper, state.UntilEnd)
		if got := outline(treeOf(stepper, false)); got != test.want {
			t.Errorf("%s:\n got %.600s\nwant %s", test.name, got, test.want)
		}
	}
}

func TestHelpersAreLeftOutUntilAskedFor(t *testing.T) {
	stepper := open(t, queens)
	jump(stepper, state.UntilCall)
	if now := jump(stepper, state.UntilCall); len(now.Calls.Frames) != 3 || now.Calls.Frames[2].Name != "safe?" {
		t.Errorf("the second call is in %+v", now.Calls)
	}
	if got, want := outline(treeOf(stepper, true)), "0 main; 1 row 0: ; 2 safe?(0, 0)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	jump(stepper, state.UntilEnd)
	without, with := treeOf(stepper, false), treeOf(stepper, true)
	if without.Nodes[0].Size != 8 || with.Nodes[0].Size != 9+26 || !reflect.DeepEqual(without.Calls.Helpers, []string{"safe?"}) {
		t.Errorf("%v calls and %v with the helpers %q", without.Nodes[0].Size, with.Nodes[0].Size, without.Calls.Helpers)
	}
}

func TestRepeatsAreCountedSoFar(t *testing.T) {
	stepper := open(t, fib+"p fib(5)")
	jump(stepper, state.UntilEnd)
	tree, times := treeOf(stepper, false), map[string]int{}
	for _, node := range tree.Nodes {
		times[node.Brief] = node.Times
	}
	if want := map[string]int{"5": 0, "4": 0, "3": 2, "2": 3, "1": 5, "0": 3}; !reflect.DeepEqual(times, want) || tree.Calls.Repeats != 9 || tree.Calls.MoreRepeats {
		t.Errorf("got %v and %+v", times, tree.Calls)
	}
	long := open(t, fib+"p fib(20)")
	jump(long, state.UntilEnd)
	if summary := treeOf(long, false).Calls; !summary.MoreRepeats || summary.Repeats != 4096-21 {
		t.Errorf("a long run has %+v", summary)
	}
}

func TestEqualStepsGiveEqualTreesAndRows(t *testing.T) {
	for _, source := range []string{queens, fib + "p fib(6)", "fib = Hash.new { |h, n| h[n] = n < 2 ? n : h[n - 1] + h[n - 2] }\np fib[6]"} {
		forwards, backwards := open(t, source), open(t, source)
		last, _ := strconv.Atoi(jump(backwards, state.UntilEnd).Step)
		treeOf(backwards, false)
		for step := 0; step <= last; step += 1 + last/40 {
			a, b := must[*state.State](forwards.Seek(strconv.Itoa(step))), must[*state.State](backwards.Seek(strconv.Itoa(step)))
			for _, helpers := range []bool{false, true} {
				if !reflect.DeepEqual(a.Calls, b.Calls) || !reflect.DeepEqual(treeOf(forwards, helpers), treeOf(backwards, helpers)) {
					t.Fatalf("step %d of %q depends on the route", step, source)
				}
			}
			jump(backwards, state.UntilEnd)
		}
	}
}

// rows gives each as "number name:line", its variables, shared ones in brackets, and a star if it is running.
func rows(frames []state.Frame) string {
	var lines []string
	for _, frame := range frames {
		line := fmt.Sprintf("%d %s:%d", frame.Depth, frame.Name, frame.At.Line)
		for _, variable := range frame.Variables {
			format := map[bool]string{false: " %s=%s", true: " (%s=%s)"}[variable.Shared]
			line += fmt.Sprintf(format, variable.Name, variable.Value)
		}
		lines = append(lines, line+map[bool]string{true: " *"}[frame.Call.Running])
	}
	return strings.Join(lines, "; ")
}

func TestAStackHasOneRowForEachCall(t *testing.T) {
	for _, test := range []struct {
		source string
		line   int
		want   string
	}{
		{queens, 8, "0 main:13; 1 solve:7 (board=) row=0 col=0; 2 solve:8 (board=) row=1 col=2 *"},
		{"def twice = 2.times { |i| yield i }\ndef sum(total)\n  twice { |x|\n    total += x }\nend\nsum(7)", 4, "0 main:6; 1 sum:4 total=7 x=0 *; 2 twice:1 i=0"},
		{"def nest(n)\n  return yield 0 if n == 0\n  nest(n - 1) { |x| yield x + n }\nend\nnest(2) { |sum|\n  p sum }", 6,
			"0 main:6 sum=3 *; 1 nest:3 n=2 x=1; 2 nest:3 n=1 x=0; 3 nest:2 n=0"},
		{"Fiber.new {\n  [1].each { |x|\n    p x } }.resume", 3, "0 Fiber.new { [1].each { |x| …:3 x=1 *"},
	} {
		now := must[*state.State](open(t, test.source).Jump(state.Target{Breakpoints: []int{test.line}}))
		if got := rows(now.Calls.Frames); got != test.want || now.Calls.Total != len(now.Calls.Frames) {
			t.Errorf("%q:\n got %s, of %d\nwant %s", test.source, got, now.Calls.Total, test.want)
		}
	}
}

func TestOnlyAValueThatIsUsedIsSaidToBeReturned(t *testing.T) {
	stepper := open(t, "def count(n) = n.times { count(n - 1) }\ndef all = [1].map { 7 }\ncount(1)\np all")
	var got []string
	for now := stepper.State(); !now.Done; now = enginetest.Finish(stepper.Step(1)) {
		if now.Event == state.EventReturn {
			got = append(got, now.Narration.String()+"|"+now.Calls.Returned)
		}
	}
	want := []string{"count returns.|", "The block on line 1 ends.|", "count returns.|", "The block on line 2 gives 7.|", "all returns [7].|[7]"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestADeepStackOfCallsIsPaged(t *testing.T) {
	stepper := open(t, "def down(n)\n  choose(1) if n == 0\n  [n].each { |k|\n    down(k - 1) }\nend\ndown(5000)")
	calls := jump(stepper, state.UntilChoice).Calls
	shown := rows(calls.Frames)
	if calls.Total != 5002 || len(calls.Frames) > 30 || !strings.HasPrefix(shown, "0 main:6; ") || !strings.HasSuffix(shown, "5000 down:4 n=1 k=1; 5001 down:2 n=0 *") {
		t.Errorf("%d calls: %s", calls.Total, shown)
	}
	page := enginetest.Finish(stepper.Frames(state.FramesQuery{Calls: true, From: 100, Count: 2}))
	if got, want := rows(page), "100 down:4 n=4901 k=4901; 101 down:4 n=4900 k=4900"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
