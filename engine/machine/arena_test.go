package machine_test

import (
	"strings"
	"testing"

	"ambler/engine/machine"
)

// Each leaves the small slices while its choice points and trail are in use, and then fails back through them.
func TestALargeRunKeepsItsChoicesAndTrail(t *testing.T) {
	const source = `
		old = Array.new(600_000, 0)
		x = choose(1, 2)
		seen = old.sum
		old.fill(x)
		50_000.times { |i| choose(i); old[i] += 1 }
		text = "x" * 20_000_000
		old.fill(7, 100_000)
		p [seen, old.sum, text.size]`
	m := finish(start(t, source, machine.Options{}))
	defer m.Release()
	if got, want := string(m.Output()), "[0, 3650000, 20000000]\n[0, 3750000, 20000000]\n"; got != want || !m.IsLarge() {
		t.Errorf("printed %q, want %q from a large run", got, want)
	}
}

func TestLargeRunsShareTheLimit(t *testing.T) {
	solve := func(source string) *machine.Machine {
		m := start(t, source, machine.Options{})
		for rested := false; !rested; {
			rested, _ = m.Advance(machine.MaxInt, 1<<20)
		}
		return m
	}
	first, second := solve(`"a" * 100_000_000`), solve(`"b" * 40_000_000`)
	const large = `"c" * 240_000_000`
	third := solve(large)
	if third.Status() != machine.Failed || !strings.Contains(third.Fault().Message, "between them") {
		t.Errorf("a third run had status %d", third.Status())
	}
	for letter, m := range map[string]*machine.Machine{"a": first, "b": second} {
		if strings.Trim(m.Text(m.Event().Value), letter) != "" {
			t.Errorf("the run of %s was overwritten", letter)
		}
		m.Release()
	}
	third.Release()
	solve(`"d" * 100_000_000`) // and dropped, with no Release
	again := solve(large)
	defer again.Release()
	if again.Status() == machine.Failed {
		t.Errorf("alone, it failed: %s", again.Fault().Message)
	}
}

func TestNamesHaveALimit(t *testing.T) {
	m := finish(start(t, `i = 0; loop { ("s" * 1000 + (i += 1).to_s).to_sym }`, machine.Options{}))
	if m.Status() != machine.Failed || !strings.Contains(m.Fault().Message, "symbols") {
		t.Errorf("it ended with status %d", m.Status())
	}
}
