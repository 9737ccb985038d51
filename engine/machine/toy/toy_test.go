package toy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ambler/engine/code"
	"ambler/engine/machine"
)

const python = machine.FalsyNil | machine.FalsyZero | machine.FalsyEmpty

var noting = machine.Options{Noted: func(*code.Function) bool { return true }}

func start(t *testing.T, falsy machine.Falsy, source string, options machine.Options) *Machine {
	t.Helper()
	library, err := machine.NewLibrary(language(falsy))
	if err != nil {
		t.Fatal(err)
	}
	return library.Start(compile(source), options)
}

// outcome runs through every solution, so many steps at a time, and gives the output and any fault.
func outcome(m *Machine, stride int64) string {
	for m.Status() == machine.Running {
		m.Advance(m.Counts().Steps+stride, 1<<20)
		m.TakeNotes()
	}
	if m.Status() == machine.Failed {
		return strings.TrimSpace(string(m.Output()) + m.Fault().Message)
	}
	return strings.TrimSpace(string(m.Output()))
}

// expect runs a program flat out, with notes, and step by step, which must all agree.
func expect(t *testing.T, falsy machine.Falsy, source, want string) {
	t.Helper()
	plain, noted, stepped := start(t, falsy, source, machine.Options{}), start(t, falsy, source, noting), start(t, falsy, source, machine.Options{})
	for m, stride := range map[*Machine]int64{plain: 1 << 40, noted: 1 << 40, stepped: 1} {
		if got := outcome(m, stride); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
	if noted.Counts() != plain.Counts() || stepped.Counts() != plain.Counts() {
		t.Errorf("%s\ncounts %v, %v with notes, %v by steps", source, plain.Counts(), noted.Counts(), stepped.Counts())
	}
}

func TestTheLanguageSaysWhatIsFalse(t *testing.T) {
	for falsy, want := range map[machine.Falsy]string{0: "2 3 4 5 6 7", machine.FalsyNil: "3 4 5 6 7", python: "5 6 7"} {
		const each = "(set $i (amb (list 1 2 3 4 5 6 7))) (set $v (at (list 0 #f nil 0 (list) 1 (list 0) self) $i))"
		expect(t, falsy, each+"(if $v (print $i) nil)", want)
		expect(t, falsy, each+"(require self $v) (print $i)", want)
	}
}

func TestTheLanguageHasItsOwnArithmeticIndexingAndErrors(t *testing.T) {
	for source, want := range map[string]string{
		"(print (/ 7 2)) (print (/ -7 2))":                                  "3 -3",
		"(print (at (list 4 5) 1)) (at (list 4 5) -1)":                      "5 OutOfRange: no element -1",
		"(set $a (list)) (push $a 1) (print (push $a 2)) (print (at $a 1))": "nil 2",
		"(+ (list 1) (list 2))":                                             "NotANumber: + needs numbers",
		"(= nil nil)":                                                       "NotANumber: = needs numbers",
		"(set $a 1) (method get () $b) (print (get 0)) (print (get 0))":     "unset unset",
		"(each 1)":         "Unbound: each",
		"((lambda (a) a))": "Arity: lambda",
		"(set $f 1) ($f)":  "NotAProcedure:",
		"(method deep () (+ 1 (deep self))) (deep 1)":                               "Aborting:",
		"(method plus (n) (lambda (a) (+ n (+ a self)))) (print ((plus 1 20) 300))": "321",
	} {
		expect(t, 0, source, want)
	}
}

// Each counts down from $n by tail calls, and gives 42.
var loops = map[string]string{
	"closure": "(set $f (lambda (n a b) (if (= n 0) (- a b) ($f (- n 1) b a)))) (print ($f $n 43 1))",
	"methods": "(method even (a b) (if (= self 0) (- a b) (odd (- self 1) b a))) (method odd (a b) (even (- self 1) b a)) (print (even $n 43 1))",
	"wide":    "(set $f (lambda (n a b c d e) (if (= n 0) (- a e) ($f (- n 1) e b c d a)))) (print ($f $n 43 0 0 0 1))",
	"capture": "(set $f (lambda (n) (if (= n 0) 42 (callcc (lambda (k) ($f (- n 1))))))) (print ($f $n))",
}

func TestAMillionTailCallsTakeConstantSpace(t *testing.T) {
	for name, loop := range loops {
		expect(t, 0, "(set $n 1000) "+loop, "42")
		m, most := start(t, 0, "(set $n 1000000) "+loop, machine.Options{}), 0
		for rested := false; !rested; most = max(most, m.Observer().SnapshotBytes()) {
			rested, _ = m.Advance(machine.MaxInt, 1<<14)
		}
		if got := outcome(m, 1); got != "42" || most > 4<<20 {
			t.Errorf("%s gave %s, and took %d bytes", name, got, most)
		}
	}
}

func TestFailingBackIntoAFrameThatWasReplaced(t *testing.T) {
	expect(t, 0, `
		(set $log (list))
		(method digits (n) (if (= n 0) self (next self (amb (list 1 2 3)) n)))
		(method next (d n) (push $log d) (require self (< (+ self d) 5)) (digits (+ self d) (- n 1)))
		(method last () (amb (list 0 100)))
		(print (+ (digits 0 3) (last 0))) (print (at $log 0))`,
		"3 1 103 1 4 1 104 1 4 1 104 1 4 2 104 2")
}

func TestResumingIntoAFrameThatWasReplaced(t *testing.T) {
	expect(t, 0, `
		(set $show (lambda (a b) (print (+ a b))))
		(set $f (lambda (a) ($show a (callcc (lambda (k) (set $k k) 0)))))
		(set $r ($f 10))
		(if (< $r 30) ($k $r) nil)`,
		"10 20 30")
}

func TestFailingBackIntoAGenerator(t *testing.T) {
	expect(t, 0, `
		(method sums () (sums (+ self (yield (+ self (amb (list 1 2)))))))
		(set $g (generator (lambda () (sums 0))))
		(set $first (next $g nil))
		(print (+ $first (next $g 10)))`,
		"12 13 13 14")
}

func TestATailCallIsNotedInPlaceOfAReturn(t *testing.T) {
	m := start(t, 0, "(method down () (if (= self 0) 0 (down (- self 1)))) (method top () (+ 1 (down 2))) (top 0)", noting)
	m.Advance(machine.MaxInt, 1<<20)
	var heights []int
	var got []string
	for _, note := range m.TakeNotes() {
		if !slices.Contains(heights, note.Level) {
			heights = append(heights, note.Level)
		}
		name := map[machine.EventKind]string{machine.CallEvent: "call", machine.ReturnEvent: "return", machine.Replaced: "replaced"}[note.Kind]
		got = append(got, fmt.Sprint(name, slices.Index(heights, note.Level)))
	}
	if want := "call0 call1 replaced1 call1 replaced1 call1 return1 return0"; strings.Join(got, " ") != want {
		t.Errorf("noted %v, want %s", got, want)
	}
}

func TestTailCallsAreNotedAlikeByBothPaths(t *testing.T) {
	for name, loop := range loops {
		notes := func(stride int64) (all []string) {
			for m := start(t, 0, "(set $n 3000) "+loop, noting); m.Status() == machine.Running; {
				m.Advance(m.Counts().Steps+stride, 1<<20)
				for _, note := range m.TakeNotes() {
					all = append(all, fmt.Sprint(note.Step, note.Kind, note.Level))
				}
			}
			return all
		}
		if flatOut, stepped := notes(1<<40), notes(1); len(stepped) < 6000 || !slices.Equal(flatOut, stepped) {
			t.Errorf("%s: %d notes differ from the %d of stepping", name, len(flatOut), len(stepped))
		}
	}
}

func TestASnapshotGoesBackIntoATailLoop(t *testing.T) {
	m := start(t, 0, "(set $n 1000) "+loops["capture"], machine.Options{})
	m.Advance(500, 1<<20)
	snapshot, frames := m.Observer().Snapshot(), len(slices.Collect(m.Frames))
	first, counts := outcome(m, 1<<40), m.Counts()
	m.Observer().Restore(snapshot)
	if again := outcome(m, 1); again != first || m.Counts() != counts || frames != 2 {
		t.Errorf("gave %s and then %s, from %d frames", first, again, frames)
	}
}

func TestATailCallIsDisassembled(t *testing.T) {
	got := compile("(lambda (f) (f 1))").Main.Children[0].Disassemble()
	if want := ".r1 = tail call r0 nil 1\n.return r1\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
