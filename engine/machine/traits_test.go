package machine_test

import (
	"testing"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// An auditor runs a program, and checks what each native does against what it declares.
type auditor struct {
	m            machine.Symbolic
	instructions int
	// audited holds the names of the natives that have been run, and broken what any of them did wrong.
	audited map[string]bool
	broken  map[string]string
}

func (a *auditor) Ready() bool {
	a.instructions--
	return a.instructions > 0 && a.m.Counts().Solutions == 0
}

func (a *auditor) Intercept(call machine.Call) (machine.Value, bool) {
	if !call.Traits.IsDeclared() {
		return machine.Nil, false
	}
	name := a.m.NativeName(call)
	if a.audited[name] = true; call.Traits.Has(trait.Static) {
		call.Self = machine.Undefined // if that matters, the program prints something else
	}
	return a.m.RunAndWatch(call, func(effects machine.Effects) {
		if effects.Escaped {
			a.broken[name] = "has an effect outside the heap"
		} else if effects.Changed && !call.Traits.Has(trait.Changes) {
			a.broken[name] = "changes an older object"
		}
	}), true
}

func TestNativesDoOnlyWhatTheirTraitsSay(t *testing.T) {
	audited, broken := map[string]bool{}, map[string]string{}
	for path, source := range programs(t) {
		plain, m := finish(start(t, source, machine.Options{})), start(t, source, machine.Options{})
		symbolic := machine.Symbolic{Machine: m}
		symbolic.RunSymbolic(&auditor{symbolic, 200_000, audited, broken})
		if got, want := string(m.Output()), string(plain.Output()); got != want[:min(len(got), len(want))] {
			t.Errorf("%s prints\n%.300s\nwant\n%.300s", path, got, want)
		}
		m.Release()
		plain.Release()
	}
	for name, fault := range broken {
		t.Errorf("%s %s", name, fault)
	}
	if t.Logf("%d natives were audited", len(audited)); len(audited) < 200 {
		t.Error("that is too few")
	}
}
