package machine_test

import (
	"fmt"
	"strings"
	"testing"

	"ambler/engine/code"
	"ambler/engine/enginetest"
	"ambler/engine/machine"
)

var start = enginetest.Start

func finish(m *machine.Machine) *machine.Machine {
	for m.Status() == machine.Running {
		m.Advance(machine.MaxInt, 1<<20)
	}
	return m
}

var eventNames = map[machine.EventKind]string{
	machine.StatementEvent: "do", machine.CallEvent: "call", machine.ReturnEvent: "return", machine.ChoiceEvent: "try",
	machine.HeldEvent: "held", machine.FailureEvent: "fail", machine.CaptureEvent: "capture", machine.ResumeEvent: "resume",
	machine.SolutionEvent: "solved", machine.EndEvent: "end", machine.FaultEvent: "fault",
}

// Links name moments by step, so what counts as a step must never change.
func TestSteps(t *testing.T) {
	for source, want := range map[string]string{
		"x = 1\nx + 1":                                 "do1 do2 solved2 end2",
		"def f(n)\n n\nend\nf(1)":                      "do1 do4 call1 do2 return2 solved4 end4",
		"[1, 2].map { |x|\n x }.sort":                  "do1 call1 do2 return2 call1 do2 return2 solved1 end1",
		"i = 0\nwhile i < 1\n i += 1\nend":             "do1 do2 do3 do2 solved2 end2",
		"for i in 1..2\n i\nend":                       "do1 do1 do2 do1 do2 solved1 end1",
		"x = choose(1, 2, 3)\nmust x == 2":             "do1 try1 fail2 try1 held2 solved2 try1 fail2 end2",
		"choose":                                       "do1 fail1 end1",
		"callcc { |k|\n k.call }\n1":                   "do1 capture1 call1 do2 resume2 do3 solved3 end3",
		"def f\n [1].each {\n return 2 }\nend\nf":      "do1 do5 call1 do2 call2 do3 return4 solved5 end5",
		"def assert(c) = c\nassert 1 == 2":             "do1 fail2 call1 do1 return1 solved2 end2",
		"1\n[1].each { |x|\n x / 0 }\nputs 'too late'": "do1 do2 call2 do3 fault3",
	} {
		m, positions := start(t, source, machine.Options{}), code.NewPositions(source)
		var steps []string
		for m.Status() == machine.Running {
			if rested, _ := m.Advance(m.Counts().Steps+1, 1000); rested {
				steps = append(steps, fmt.Sprint(eventNames[m.Event().Kind], positions.Line(m.Event().Span.Start)))
			}
		}
		if got := strings.Join(steps, " "); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

const ownAmb = `
$forks = []
def pick(*values)
  values.each { |value| callcc { |k| $forks << k; return value } }
  back
end
def back = $forks.empty? ? raise("spent") : $forks.pop.call
def assert(condition) = condition || back
`

func TestEveryWayToEnd(t *testing.T) {
	for _, c := range []struct {
		source    string
		solutions int64
		status    machine.Status
		fault     string
	}{
		{"1", 1, machine.Exhausted, ""},
		{"choose(1..3); choose(:a, :b)", 6, machine.Exhausted, ""},
		{`choose("a".."c")`, 3, machine.Exhausted, ""},
		{"choose(1...1)", 0, machine.Exhausted, ""},
		{"x = choose(1..10**12); exit if x == 3; must false", 1, machine.Exhausted, ""},
		{ownAmb + "x = pick(1, 2, 3, 4); assert x.even?", 2, machine.Exhausted, ""},
		{ownAmb + "x = pick(1, 2); assert x > 2", 0, machine.Failed, "spent"},
		{ownAmb + "x = pick(1, 0); assert 1 / x > 0", 1, machine.Failed, "divided by 0"},
		{ownAmb + "pick(1, 2)", 1, machine.Unfinished, ""},
		{"def assert(c) = c\ncallcc { }\nassert true", 1, machine.Unfinished, ""},
		{"Enumerator.new { |y| y << choose(1) }.next", 0, machine.Failed, "not supported"},
		{"def down(n) = n == 1 ? 1 : 1 + down(n - 1)\ndown(100_000)", 1, machine.Exhausted, ""},
		{"def down(n) = n == 1 ? 1 : 1 + down(n - 1)\ndown(100_001)", 0, machine.Failed, "stack level too deep"},
		{"begin; a = []; loop { a << 'x' * 10**6 }; rescue Exception; end", 0, machine.Failed, "256 MB"},
		{"loop { puts 'x' * 10**6 }", 0, machine.Failed, "32 MB"},
	} {
		m := finish(start(t, c.source, machine.Options{}))
		if m.Counts().Solutions != c.solutions || m.Status() != c.status {
			t.Errorf("%q: %d solutions and status %d, want %d and %d", c.source, m.Counts().Solutions, m.Status(), c.solutions, c.status)
		}
		if m.Status() == machine.Failed && !strings.Contains(m.Fault().Message, c.fault) {
			t.Errorf("%q: fault %q, want %q", c.source, m.Fault().Message, c.fault)
		}
	}
}

func TestGarbageAndRepeatedWritesStayInFlatMemory(t *testing.T) {
	const source = "old = [0]; choose(1, 2); %d.times { |i| old[0] = [i, 'garbage'] }"
	short := finish(start(t, fmt.Sprintf(source, 100_000), machine.Options{}))
	long := finish(start(t, fmt.Sprintf(source, 1_000_000), machine.Options{}))
	if long.HeapWords() > 2*short.HeapWords() {
		t.Errorf("ten times the loop took %d words, against %d", long.HeapWords(), short.HeapWords())
	}
}

func TestAChoiceCostsTheSameAtAnyDepth(t *testing.T) {
	cost := func(depth int) int {
		source := fmt.Sprintf("def down(n) = n == 0 ? choose(1) + choose(2) : 1 + down(n - 1)\ndown(%d)", depth)
		m := start(t, source, machine.Options{})
		m.Observer().Watch(machine.ChoiceEvent, machine.MaxInt)
		m.Advance(machine.MaxInt, machine.MaxInt)
		before := m.WordsInUse()
		m.Advance(machine.MaxInt, machine.MaxInt)
		return m.WordsInUse() - before
	}
	if shallow, deep := cost(1), cost(1000); shallow == 0 || deep != shallow {
		t.Errorf("a choice takes %d words at depth 1 and %d at depth 1,000", shallow, deep)
	}
}

func TestRestartFollowsAScript(t *testing.T) {
	m := start(t, "$runs = ($runs || 0) + 1\np [$runs, choose(1..3), choose(:a, :b), choose(7, 8)]", machine.Options{})
	for _, script := range [][]int{{2, 0}, {0, 1}} {
		m.Restart(script)
		finish(m)
	}
	if got, want := string(m.Output()), "[1, 3, :a, 7]\n[1, 3, :a, 8]\n[1, 1, :b, 7]\n[1, 1, :b, 8]\n"; got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestEvaluateLeavesNoTrace(t *testing.T) {
	const source = `
class Loud
  def inspect = (puts "inspected"; $seen = true; "loud")
  def to_s = (must false)
  def message = loop { }
end
x = choose(1, 2, 3)
p $seen
Loud.new`
	m := start(t, source, machine.Options{})
	m.Advance(machine.MaxInt, machine.MaxInt)
	for method, want := range map[string]string{"inspect": "loud", "to_s": "", "message": "", "absent": ""} {
		if got, ok := m.Evaluate(m.Event().Value, m.Intern(method), 100_000); got != want || ok != (want != "") {
			t.Errorf("%s gave %q, %v", method, got, ok)
		}
	}
	if got, plain := finish(m), finish(start(t, source, machine.Options{})); outcome(got) != outcome(plain) {
		t.Errorf("after Evaluate: %s\nwithout: %s", outcome(got), outcome(plain))
	}
}

func outcome(m *machine.Machine) string {
	return fmt.Sprintf("%+v, status %d, output %q", m.Counts(), m.Status(), m.Output())
}
