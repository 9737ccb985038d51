package machine_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"ambler/engine/machine"
)

// longRun is where the slower routes stop pausing, and run on to the end.
const longRun = 1000

// Each route takes a machine some of the way. However it is driven, a run must come out the same.
var routes = map[string]func(m *machine.Machine, random *rand.Rand){
	"without the fast path": func(m *machine.Machine, _ *rand.Rand) { m.Crawl(20) },
	"step by step":          func(m *machine.Machine, _ *rand.Rand) { m.Advance(m.Counts().Steps+1, 1000) },
	"collecting all the time": func(m *machine.Machine, random *rand.Rand) {
		m.Advance(machine.MaxInt, 1+random.IntN(40))
		m.Collect()
	},
	"going back to checkpoints": func(m *machine.Machine, random *rand.Rand) {
		if random.IntN(10) == 0 {
			snapshot := m.Snapshot()
			m.Advance(machine.MaxInt, 1+random.IntN(2000))
			m.Collect()
			m.Restore(snapshot)
		}
		m.Advance(machine.MaxInt, 1+random.IntN(100))
	},
}

func TestEveryRouteGivesTheSameRun(t *testing.T) {
	paths, _ := filepath.Glob("../lang/ruby/core/testdata/language/*.rb")
	more, _ := filepath.Glob("../lang/ruby/core/testdata/programs/*.rb")
	paths = append(paths, more...)
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want := outcome(finish(start(t, string(source), machine.Options{})))
		for name, route := range routes {
			m, random := start(t, string(source), machine.Options{}), rand.New(rand.NewPCG(1, 2))
			for i := 0; i < longRun && m.Status() == machine.Running; i++ {
				route(m, random)
			}
			if got := outcome(finish(m)); got != want {
				t.Errorf("%s, %s:\n got %.300s\nwant %.300s\n%s", path, name, got, want, m.Fault().Message)
			}
			m.Release()
		}
	}
}
