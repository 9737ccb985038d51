package state

import "ambler/engine/message"

// Counts are totals since the start of a run.
type Counts struct {
	// Choices counts values tried (captures, for a program's own amb).
	Choices int64 `json:"choices"`
	// Tests counts clue tests, held or not.
	Tests int64 `json:"tests"`
	// Failures counts failed clues and empty choices (resumes, for a program's own amb).
	Failures  int64 `json:"failures"`
	Solutions int64 `json:"solutions"`
}

// Search is where a search stands.
type Search struct {
	Counts Counts `json:"counts"`
	// Points are the last of the Depth choices on the current path, oldest first.
	Points []ChoicePoint `json:"points"`
	Depth  int           `json:"depth"`
	// Cells has one entry for each choice of the Layout: what the boards draw.
	Cells []Cell `json:"cells"`
	// Clues has one entry for each clue of About.Clues.
	Clues []ClueState `json:"clues"`
	// Lines counts failures by line, in order, leaving out lines with none.
	Lines []LineCount `json:"lines"`
	// Test is the clue that this step tested, or whose failure is being acted on.
	Test *Test `json:"test,omitempty"`
}

// A ChoicePoint is a choice on the current path.
type ChoicePoint struct {
	// Depth is its row in the search tree, from 1.
	Depth int `json:"depth"`
	// Choice is its index in the Layout, or -1.
	Choice int `json:"choice"`
	// Name is as the author would say it: "baker", "queens[3]", "pet[:fish]".
	Name string `json:"name"`
	Line int    `json:"line"`
	// Values is a window on the values in the order of trying, starting at the First.
	// Those before Current have been tried; those after it have not.
	Values  []string `json:"values"`
	First   int      `json:"first"`
	Current int      `json:"current"`
	// Total is how many values there are, or -1 if endless or unknown.
	Total int `json:"total"`
	// Failing says that the search has just failed with this as its newest choice.
	Failing bool `json:"failing,omitempty"`
}

// A Cell is the state of one choice of the Layout.
type Cell struct {
	// Position is the index of its value in Choice.Values, or -1 while it has none.
	// Earlier positions have been tried, unless struck. It may lie past a capped list.
	Position int `json:"position"`
	// Value is that value's label.
	Value string `json:"value,omitempty"`
	// Offered lists the positions that it has to choose from on this path, in the order of trying,
	// if those are not simply all of them. Only the earlier ones in this list have been tried.
	Offered []int `json:"offered,omitempty"`
	// Struck lists the values that a strategy has ruled out.
	Struck []Strike `json:"struck,omitempty"`
	// Failing says that the choice takes part in the clue that has just failed.
	Failing bool `json:"failing,omitempty"`
}

// A Strike is a value ruled out by a clue.
type Strike struct {
	Position int `json:"position"`
	Clue     int `json:"clue"`
	// Fresh says that this step struck it.
	Fresh bool `json:"fresh,omitempty"`
}

// A ClueState is how a clue has fared.
type ClueState struct {
	// Status is "held" or "failed" for its last test on the current path, or else "open".
	Status   string `json:"status"`
	Failures int64  `json:"failures"`
}

// The values of ClueState.Status.
const (
	ClueOpen   = "open"
	ClueHeld   = "held"
	ClueFailed = "failed"
)

// A LineCount is how many failures a line has caused.
type LineCount struct {
	Line     int   `json:"line"`
	Failures int64 `json:"failures"`
}

// A Test is one test of a clue.
type Test struct {
	// Clue is the index in About.Clues, or -1 for a failure that is no clue's.
	Clue int  `json:"clue"`
	Held bool `json:"held"`
	At   Span `json:"at"`
	// Code is the condition, "miller > cooper"; Filled has the values in it, "1 > 2".
	Code   string `json:"code"`
	Filled string `json:"filled"`
	// Choices are the indexes in the Layout of the choices that it involves.
	Choices []int `json:"choices"`
}

// About is what stays the same throughout a run.
type About struct {
	// Kind is "hanoi" for the frame machine, or else "program".
	Kind string `json:"kind"`
	// Strategy is the one that runs, and Note says why if it is not all as asked.
	Strategy string        `json:"strategy,omitempty"`
	Note     *message.Text `json:"note,omitempty"`
	// Title and Story come from the opening comment.
	Title string `json:"title"`
	Story string `json:"story"`
	// These say which pictures the program has: it calls choose or has an amb of its own;
	// it calls callcc; it calls towers; it defines methods.
	Searches bool `json:"searches"`
	Captures bool `json:"captures"`
	Towers   bool `json:"towers"`
	Calls    bool `json:"calls"`
	// Data says that it has values to draw, and DataFirst that they show it best, so that it can open on them.
	Data      bool `json:"data"`
	DataFirst bool `json:"dataFirst"`
	// Clues are the calls of must, in the order of the text.
	Clues []Clue `json:"clues"`
	// BreakLines gives, for each line from the first, the line where a breakpoint on it stops
	// the run, or 0 if there is none. It is empty for a text that does not parse.
	BreakLines []int `json:"breakLines"`
	// Layout is the board, for a program that makes choices.
	Layout *Layout `json:"layout,omitempty"`
	// Cases and Function, the same algorithm as recursive Ruby, are the Hanoi machine's.
	Cases    []HanoiCase `json:"cases,omitempty"`
	Function string      `json:"function,omitempty"`
	// Program is Function with a title and a call, to run on the same tower.
	Program *message.Text `json:"program,omitempty"`
	// Lessons are the three things that it teaches. Hanoi.Lesson has the Key of one of them.
	Lessons []message.Text `json:"lessons,omitempty"`
}

// Breaking gives the lines where some breakpoints stop the run.
func (a *About) Breaking(breakpoints []int) (lines []int) {
	for _, line := range breakpoints {
		if 0 < line && line <= len(a.BreakLines) && a.BreakLines[line-1] > 0 {
			lines = append(lines, a.BreakLines[line-1])
		}
	}
	return lines
}

// A Clue is a call of must in the text.
type Clue struct {
	At Span `json:"at"`
	// Code is its condition, and Wording its trailing comment.
	Code    string `json:"code"`
	Wording string `json:"wording"`
}

// A Layout is a board, worked out before the run so that it never shifts.
type Layout struct {
	// Kind is "table", "floors", "houses", "logic", "queens", "grid" or "graph".
	Kind string `json:"kind"`
	// Why says why the board that the program asks for gave way to the table.
	Why *message.Text `json:"why,omitempty"`
	// Choices are in the order in which the text makes them.
	Choices []Choice `json:"choices"`
	// Axis labels the values that choices share: floors from the ground up, houses from the
	// left, a queen's squares, the table's columns. Choice.Slots points into it.
	Axis []string `json:"axis"`
	// Groups are the categories of floors, houses and logic.
	Groups []Group `json:"groups,omitempty"`
	Grid   *Grid   `json:"grid,omitempty"`
	// Edges are the graph's: the clues that involve exactly two choices.
	Edges []Edge `json:"edges,omitempty"`
}

// A Choice is a choice as a board knows it.
type Choice struct {
	// Name is "pet[:fish]"; Label is the part that a picture needs, "fish".
	Name  string `json:"name"`
	Label string `json:"label"`
	Line  int    `json:"line"`
	// Path is where the program keeps it. It stays in the engine.
	Path Path `json:"-"`
	// Holder is the Variable of Path, if Name is just that and literal subscripts. Otherwise it is empty.
	Holder string `json:"holder,omitempty"`
	// Values labels the first of its Total values (-1 if endless): 3, red, Ann.
	Values []string `json:"values"`
	Total  int      `json:"total"`
	// Slots gives the index in Layout.Axis of each of Values. It is empty if there is no axis.
	Slots []int `json:"slots"`
}

// A Group is a category, such as the pets.
type Group struct {
	Name  string `json:"name"`
	Items []Item `json:"items"`
}

// An Item is a member of a Group. Items at the same slot of the axis belong together.
type Item struct {
	Label string `json:"label"`
	// Choice says where it goes; if that is -1, the item is pinned at Slot.
	Choice int `json:"choice"`
	Slot   int `json:"slot"`
}

// A Grid is a rectangle of squares, row by row.
type Grid struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
	// BoxRows and BoxColumns are the size of a sudoku's boxes, or 0.
	BoxRows    int      `json:"boxRows"`
	BoxColumns int      `json:"boxColumns"`
	Squares    []Square `json:"squares"`
}

// A Square holds a choice, or if Choice is -1 a given value.
type Square struct {
	Choice int    `json:"choice"`
	Given  string `json:"given,omitempty"`
}

// An Edge joins two choices by a clue.
type Edge struct {
	A    int `json:"a"`
	B    int `json:"b"`
	Clue int `json:"clue"`
}
