package state

// An Until is a kind of step to stop at.
type Until string

// The kinds of step that a Target can name.
const (
	UntilSolution   Until = "solution" // the default
	UntilEnd        Until = "end"
	UntilChoice     Until = "choice"    // a value tried
	UntilBacktrack  Until = "backtrack" // a failure, or a resume
	UntilClue       Until = "clue"      // a failure of Target.Clue
	UntilMove       Until = "move"
	UntilCall       Until = "call"
	UntilReturn     Until = "return"
	UntilCapture    Until = "capture"
	UntilResume     Until = "resume"
	UntilOver       Until = "over" // a step no deeper in calls, or the return of the call just made
	UntilOut        Until = "out"  // a step outside the current call
	UntilBreakpoint Until = "breakpoint"
	UntilChange     Until = "change"   // a step that writes to the program's data; going forward, also a solution
	UntilTakeBack   Until = "takeback" // likewise, one that undoes what its call wrote before recursing
	UntilWrite      Until = "write"    // back to the step that last wrote Target.Cell, or else made its object
)

// A Target says where a jump stops. With no such step it stops at the end, or going back,
// at the start.
type Target struct {
	Until Until `json:"until,omitempty"`
	// Back looks for the previous such step instead of the next.
	Back bool `json:"back,omitempty"`
	// Number, a decimal string, asks for the Nth move, choice or solution of the whole run.
	Number string `json:"number,omitempty"`
	Clue   int    `json:"clue,omitempty"`
	// Cell is the place of a cell in a picture of data.
	Cell string `json:"cell,omitempty"`
	// Count, if over 1, makes a forward jump to a change or a take-back go that many ahead.
	Count int `json:"count,omitempty"`
	// Within, if not 0, makes a forward jump give up after that many steps.
	Within int64 `json:"within,omitempty"`
	// Breakpoints are lines. A jump also stops wherever the run arrives at one of them:
	// see About.BreakLines.
	Breakpoints []int `json:"breakpoints,omitempty"`
}

// Progress says how a long job is getting on.
type Progress struct {
	// Step is where its replay or search has got to, and Counts are the totals there.
	Step   string `json:"step"`
	Counts Counts `json:"counts"`
	// Fraction runs from 0 to 1, or is -1 when the end is not known.
	Fraction float64 `json:"fraction"`
}

// An Extent is what is known of the whole run: the slider's range and marks.
type Extent struct {
	// Steps is the furthest step reached, and Complete says that it is the last.
	Steps    string `json:"steps"`
	Complete bool   `json:"complete"`
	// Counts are the totals at that step.
	Counts Counts `json:"counts"`
	// Solutions are the steps of the solutions, thinned evenly if there are hundreds.
	Solutions []string `json:"solutions"`
}

// A FramesQuery asks for frames that a deep Stack has folded away.
type FramesQuery struct {
	// From is the depth of the first, and Count how many are wanted, of which at most 500 are given.
	From  int `json:"from"`
	Count int `json:"count"`
	// The stack is the State's own, unless Continuation is the ID of one in the State, or
	// Discarded asks for the one that a resume has left.
	Continuation int  `json:"continuation,omitempty"`
	Discarded    bool `json:"discarded,omitempty"`
	// Calls asks for the rows of State.Calls instead.
	Calls bool `json:"calls,omitempty"`
}

// A TreeQuery asks for a tree as it stands at the current step.
type TreeQuery struct {
	// Kind is "search" or "calls".
	Kind string `json:"kind"`
	// The current path is always open, and so by default are branches with solutions and
	// small call trees. Unfold and Fold are the IDs that the user has opened and closed.
	Unfold []string `json:"unfold,omitempty"`
	Fold   []string `json:"fold,omitempty"`
	// Helpers asks for the calls that do not recurse, which a program with a recursion otherwise leaves out.
	Helpers bool `json:"helpers,omitempty"`
}

// The values of TreeQuery.Kind.
const (
	SearchTree = "search"
	CallTree   = "calls"
)

// A Tree is the unfolded part of a tree, in preorder: the root first, siblings in order.
type Tree struct {
	Step  string `json:"step"`
	Nodes []Node `json:"nodes"`
	// Calls is there for a program's call tree, whose root is the first call if the top level makes no other.
	Calls *CallSummary `json:"calls,omitempty"`
}

// A CallSummary is what goes with the whole of a call tree.
type CallSummary struct {
	// Recursive and Helpers name the first few functions that recurse, and that are left out for not doing so.
	Recursive []string `json:"recursive"`
	Helpers   []string `json:"helpers"`
	// Variables names the values that the nodes' Brief labels give.
	Variables []string `json:"variables"`
	// Depth is how deep the recursion goes at the start of the run.
	Depth int `json:"depth"`
	// Repeats counts the calls so far whose arguments equal an earlier one's. MoreRepeats says
	// that the run has gone past the calls that are compared.
	Repeats     int  `json:"repeats"`
	MoreRepeats bool `json:"moreRepeats,omitempty"`
}

// A Node is a value tried, or a call.
type Node struct {
	// ID never changes. It is the step that tried the value or made the call, except for gaps,
	// untried values, and a fiber's call where it is resumed.
	ID string `json:"id"`
	// Parent is an index in Tree.Nodes; -1 for the root.
	Parent int `json:"parent"`
	// Step is where a click goes: to the failure or solution, or else to where the value was
	// tried or the call made. Empty if unknown.
	Step string `json:"step"`
	// Kind is "root", "choice", "failure" or "solution" (a choice that led straight to one),
	// "call", "move", or "gap": Size siblings or levels left out, which unfold by its ID.
	Kind string `json:"kind"`
	// Status is "current" (on the path), "done", "untried", "paused" (a call that waits in a
	// fiber or a continuation), or "abandoned" (one left for good by a failure, a resume or an exception).
	Status string `json:"status"`
	// Depth is the row in the whole tree; the root's is 0.
	Depth int `json:"depth"`
	// Index is its place among Siblings, which is -1 while their number is not known.
	Index    int `json:"index"`
	Siblings int `json:"siblings"`
	// Label is short, to go inside the node: "3", or what tells a call from its caller: "lo 4, hi 7". Title is "smith = 3", or "fib(3)".
	Label string `json:"label"`
	Title string `json:"title"`
	// Detail is the failing clue with its values, or the value returned.
	Detail string `json:"detail,omitempty"`
	// Clue is the clue that failed here, or -1.
	Clue int `json:"clue"`
	// Folded says that it has children that are not listed: a triangle.
	Folded bool `json:"folded,omitempty"`
	// Size counts the nodes beneath it; Failures and Solutions include its own.
	Size      float64 `json:"size"`
	Failures  int64   `json:"failures"`
	Solutions int64   `json:"solutions"`

	// The rest is for a program's calls. Brief is a shorter Label, and Row is what all the calls at its depth share: "row 3".
	Brief string `json:"brief,omitempty"`
	Row   string `json:"row,omitempty"`
	// Outcome is "dead" or "result", for a call that has returned from a search written by hand.
	Outcome string `json:"outcome,omitempty"`
	// Fresh says that it returned in this step or the one before, where its caller acts on the result.
	Fresh bool `json:"fresh,omitempty"`
	// Unused says that nothing looks at the value returned, and Helper that the function does not recurse.
	Unused bool `json:"unused,omitempty"`
	Helper bool `json:"helper,omitempty"`
	// Times counts the calls so far with these arguments, if there are several. Same is the ID of the first.
	Times int    `json:"times,omitempty"`
	Same  string `json:"same,omitempty"`
	// Memo says that it looked up the result of an earlier call.
	Memo bool `json:"memo,omitempty"`
}

// The values of Node.Outcome.
const (
	DeadEnd    = "dead"
	GaveResult = "result"
)

// The values of Node.Kind and Node.Status.
const (
	NodeRoot     = "root"
	NodeChoice   = "choice"
	NodeFailure  = "failure"
	NodeSolution = "solution"
	NodeCall     = "call"
	NodeMove     = "move"
	NodeGap      = "gap"

	NodeCurrent   = "current"
	NodeDone      = "done"
	NodeUntried   = "untried"
	NodePaused    = "paused"
	NodeAbandoned = "abandoned"
)

// An Outline is the shape of the whole search tree as far as Extent, for drawing it at a
// glance. The lists run in parallel, in preorder, without the root. A tree too large for
// them loses its deepest rows, though never the path to one of its first solutions.
type Outline struct {
	// Parents are indexes in these lists; -1 for a child of the root.
	Parents []int `json:"parents"`
	// Indexes and Siblings are as in Node.
	Indexes  []int `json:"indexes"`
	Siblings []int `json:"siblings"`
	// Kinds are "choice", "failure" or "solution".
	Kinds []string `json:"kinds"`
	// Tried is Counts.Choices when each node was tried: it is drawn from then on.
	Tried []int64 `json:"tried"`
	// Depth is that of the deepest node, listed or not; Pruned says that some are not.
	Depth  int  `json:"depth"`
	Pruned bool `json:"pruned"`
}

// A Job is long work done in slices, so that its caller can yield, report and give up.
// A job that is dropped half done leaves everything usable and the current state as it was.
type Job[T any] interface {
	// Advance does about that much work, a unit being one instruction of the machine.
	Advance(work int) (done bool)
	Progress() Progress
	// Value is the outcome, once Advance has said done.
	Value() T
}

// A Travel is a job that takes a run to another step.
type Travel interface {
	Job[*State]
	// Stop settles for the step that a forward search has got to, or else stays put.
	// Keep advancing afterwards: the job ends soon.
	Stop()
}

// Ready is a job that is already done.
type Ready[T any] struct{ Outcome T }

// Advance has nothing to do.
func (Ready[T]) Advance(int) bool { return true }

// Progress is complete.
func (Ready[T]) Progress() Progress { return Progress{Step: "0", Fraction: 1} }

// Value is the outcome.
func (r Ready[T]) Value() T { return r.Outcome }

// Stop has nothing to stop.
func (Ready[T]) Stop() {}
