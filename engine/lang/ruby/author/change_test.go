package author

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ambler/engine/lang/ruby/syntax"
)

func changed(source string, change Change) string {
	edits, err := Edits(source, change)
	if err != nil {
		return "refused: " + err.Error()
	}
	return syntax.Apply(source, edits)
}

func mustRead(t testing.TB, source string) Sheet {
	t.Helper()
	sheet, err := Read(source)
	if err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	return sheet
}

func TestChanges(t *testing.T) {
	off, remove := Change{Action: SwitchOff}, Change{Action: Delete}
	up, down := Change{Action: Move, Clue: 1}, Change{Action: Move, To: 1}
	rewrite := func(code, wording string) Change { return Change{Action: Rewrite, Code: code, Wording: wording} }
	add := func(code, wording string) Change { return Change{Action: Add, Code: code, Wording: wording} }
	for _, c := range []struct {
		source string
		change Change
		want   string
	}{
		{"\tmust(amb,a !=1)   # 甲\n", off, "\t# off: must(amb,a !=1)   # 甲\n"},
		{"must a &&\n  b", off, "# off: must a &&\n# off:   b"},
		{"x.each do |a|\n  must a\nend", off, "x.each do |a|\n  # off: must a\nend"},
		{"x.each { |a| must a }", off, "# off: x.each { |a| must a }"},
		{"x = y.map { |a| must a; a }", off, "x = y.map { |a| must true || (a); a }"},
		{"must a # A\n\nmust b", up, "must b\nmust a # A\n"},
		{"must a\n# off: must b\n", down, "# off: must b\nmust a\n"},
		{"x.each do |a|\n  must a\nend\nmust b\n", up, "must b\nx.each do |a|\n  must a\nend\n"},
		{"must a\nb = 1\nmust b", up, "refused: The clue cannot move there, since b is set on the way."},
		{"must a\ndef f\n  must b\nend", up, "refused: A clue can only change places with others in the same part of the program."},
		{"p 1\nmust a # A\np 2", remove, "p 1\np 2"},
		{"p 1\n# off: must a if b", remove, "p 1"},
		{"p 1; must a", remove, "p 1; nil"},
		{"must  a   # old", rewrite("a", "new\nexit"), "must  a   # new exit"},
		{"must a  # old", rewrite("b > 1", ""), "must b > 1"},
		{"# off: must(amb, a)", rewrite("b", "B"), "# off: must(amb, b)  # B"},
		{"must a", rewrite("a or b", ""), "must (a or b)"},
		{"must a", rewrite("(a) or (b)", ""), "must ((a) or (b))"},
		{"must a", rewrite("a) ; p(1", ""), "refused: This ) belongs to nothing that is open here."},
		{"must a", rewrite("a; b", ""), "refused: Write one condition, with no comment. Join several with &&."},
		{"must a", rewrite("a = 1", ""), "refused: A single = assigns a value. Did you mean ==, which compares?"},
		{"must a", Change{Action: Delete, Clue: 1}, "refused: That clue is no longer in the program."},
		{"a = choose(1, 2)\np a\n", add("a > 1", "Big"), "a = choose(1, 2)\nmust a > 1  # Big\np a\n"},
		{"a = choose(1)\nb = 2\np a", add("a < b", ""), "a = choose(1)\nb = 2\nmust a < b\np a"},
		{"must(amb,(a-b).abs != 1)\n", add("c", ""), "must(amb,(a-b).abs != 1)\nmust(amb,c)\n"},
		{"A.assert a\n# off: A.assert b\n", add("c", ""), "A.assert a\n# off: A.assert b\nA.assert c\n"},
		{"a = choose(1)\n\n# Clues\n", add("a", ""), "a = choose(1)\n\n# Clues\nmust a\n"},
	} {
		got := changed(c.source, c.change)
		if got != c.want {
			t.Errorf("%+v of %q:\n got %q\nwant %q", c.change, c.source, got, c.want)
		}
		if c.change == off {
			if clue := mustRead(t, got).Clues[0]; clue.On {
				t.Errorf("%q is still on", got)
			}
			if again := changed(got, Change{Action: SwitchOn}); again != c.source {
				t.Errorf("%q comes back as %q", c.source, again)
			}
		}
	}
}

func TestRowsKnowTheirPlaceInTheRun(t *testing.T) {
	var got []string
	for _, clue := range mustRead(t, "must a # A\n# off: must b # B\n# must be prose\np(must(c))\nmust d").Clues {
		got = append(got, fmt.Sprint(clue))
	}
	if want := []string{"{a A 1 true 0 0}", "{b B 2 false -1 0}", "{c  4 true 1 -1}", "{d  5 true 2 0}"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzEdits(f *testing.F) {
	actions := []Action{SwitchOn, SwitchOff, Move, Rewrite, Delete, Add}
	for action := range actions {
		f.Add("a = choose(1..3)\nmust a > 1 # A\n# off: must(b, a)\nx.each { |y| assert { y } }", uint8(action), 1, 0, "a != 2")
	}
	f.Fuzz(func(t *testing.T, source string, action uint8, clue, to int, text string) {
		change := Change{actions[int(action)%len(actions)], clue, to, text, text}
		if edited := changed(source, change); !strings.HasPrefix(edited, "refused: ") {
			mustRead(t, edited)
		}
	})
}

func TestABrokenOffLineHidesOnlyItself(t *testing.T) {
	for _, broken := range []string{"# off: must (x", "# off: must x &&", "# off: end", "# off: must “x”", "x = [1,\n# off: must x\n2]"} {
		source := "# off: must a &&\n# off:   b\n" + broken + "\n# off: must c\nmust d\n"
		var got []string
		for _, clue := range mustRead(t, source).Clues {
			got = append(got, fmt.Sprint(strings.Fields(clue.Code), clue.On))
		}
		if want := []string{"[a && b] false", "[c] false", "[d] true"}; !slices.Equal(got, want) {
			t.Errorf("with %q: %q", broken, got)
		}
		if got := changed(source, Change{Action: SwitchOn, Clue: 1}); got != strings.Replace(source, "# off: must c", "must c", 1) {
			t.Errorf("switched on: %q", got)
		}
	}
}
