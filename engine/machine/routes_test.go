package machine_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/machine"
)

// longRun is where the slower routes stop pausing, and run on to the end.
const longRun = 1000

// Each route takes a machine some of the way. However it is driven, a run must come out the same.
var routes = map[string]func(m *machine.Machine, random *rand.Rand){
	"step by step": func(m *machine.Machine, _ *rand.Rand) { m.Advance(m.Counts().Steps+1, 1000) },
	"collecting all the time": func(m *machine.Machine, random *rand.Rand) {
		m.Advance(machine.MaxInt, 1+random.IntN(40))
		m.Collect()
	},
	"going back to checkpoints": func(m *machine.Machine, random *rand.Rand) {
		if random.IntN(10) == 0 {
			snapshot := m.Observer().Snapshot()
			m.Advance(machine.MaxInt, 1+random.IntN(2000))
			m.Collect()
			m.Observer().Restore(snapshot)
		}
		m.Advance(machine.MaxInt, 1+random.IntN(100))
	},
}

// These are quick enough to go all the way.
var wholeRoutes = map[string]func(m *machine.Machine, instructions int){
	"without the fast path":                          (*machine.Machine).RunWithoutFastPath,
	"by the fast path's definitions, bounds-checked": (*machine.Machine).RunDefinitions,
}

// programs gives the language's test programs and some generated ones, by name.
func programs(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../lang/ruby/core/testdata/language/*.rb")
	more, _ := filepath.Glob("../lang/ruby/core/testdata/programs/*.rb")
	if len(paths) == 0 || len(more) == 0 {
		t.Fatal("no programs")
	}
	sources := map[string]string{}
	for _, path := range append(paths, more...) {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources[path] = string(source)
	}
	for seed := range uint64(100) {
		sources[fmt.Sprint("generated ", seed)] = enginetest.Program(seed)
	}
	return sources
}

func TestEveryRouteGivesTheSameRun(t *testing.T) {
	for path, source := range programs(t) {
		plain := finish(start(t, source, machine.Options{}))
		want := outcome(plain)
		plain.Release()
		check := func(name string, drive func(*machine.Machine)) {
			m := start(t, source, machine.Options{})
			drive(m)
			if got := outcome(finish(m)); got != want {
				t.Errorf("%s, %s:\n got %.300s\nwant %.300s\n%s", path, name, got, want, m.Fault().Message)
			}
			m.Release()
		}
		for name, route := range wholeRoutes {
			check(name, func(m *machine.Machine) { route(m, machine.MaxInt) })
		}
		for name, route := range routes {
			check(name, func(m *machine.Machine) {
				random := rand.New(rand.NewPCG(1, 2))
				for i := 0; i < longRun && m.Status() == machine.Running; i++ {
					route(m, random)
				}
			})
		}
	}
}
