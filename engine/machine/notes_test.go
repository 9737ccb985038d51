package machine_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// notesOf gives the first notes of a run that is driven by advance, without their stale fields.
func notesOf(t *testing.T, source string, advance func(*machine.Machine)) (notes []machine.Note) {
	t.Helper()
	const most = 3000
	m := start(t, source, machine.Options{Noted: func(*code.Function) bool { return true }})
	defer m.Release()
	for m.Status() == machine.Running && len(notes) < most {
		advance(m)
		for _, note := range m.TakeNotes() {
			kept := machine.Note{Step: note.Step, Kind: note.Kind}
			switch note.Kind {
			case machine.CallEvent, machine.ReturnEvent:
				kept.Level = note.Level
			case machine.ChoiceEvent:
				kept.Level, kept.Position, kept.Size = note.Level, note.Position, note.Size
			case machine.HeldEvent, machine.FailureEvent:
				kept.Clue = note.Clue
			case machine.Unwound: // which are merged unless they are taken in between
				continue
			default:
			}
			notes = append(notes, kept)
		}
	}
	return notes[:min(len(notes), most)]
}

func TestEveryRouteGivesTheSameNotes(t *testing.T) {
	paths, _ := filepath.Glob("../lang/ruby/core/testdata/programs/*.rb")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 2))
		want := notesOf(t, string(source), func(m *machine.Machine) { m.Advance(m.Counts().Steps+1, 1000) })
		for name, advance := range map[string]func(*machine.Machine){
			"flat out":        func(m *machine.Machine) { m.Advance(machine.MaxInt, 1<<20) },
			"in short slices": func(m *machine.Machine) { m.Advance(machine.MaxInt, 1+random.IntN(40)) },
		} {
			if got := notesOf(t, string(source), advance); !slices.Equal(got, want) {
				t.Errorf("%s, %s: %d notes differ from the %d of stepping", path, name, len(got), len(want))
			}
		}
	}
}
