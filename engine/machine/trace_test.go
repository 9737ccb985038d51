package machine_test

import (
	"math/rand/v2"
	"testing"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// However an observed run is driven, it must have made as many objects by the same step.
func TestSerialsAreTheSameByEveryRoute(t *testing.T) {
	const stride, last = 37, 3000
	tracer := &machine.Tracer{Wrote: func(*machine.Operation) {}, Ran: func(*machine.Operation) {}}
	step := func(m *machine.Machine, until int64) {
		m.Advance(until, 1<<20)
		m.TakeNotes()
	}
	random := rand.New(rand.NewPCG(1, 2))
	routes := map[string]func(m *machine.Machine, until int64){
		"traced": func(m *machine.Machine, until int64) {
			if rested, _ := m.Observer().Trace(tracer, func() { m.Observer().LastSerial() }); !rested {
				for next := m.Counts().Steps + 1; m.Counts().Steps < next; {
					step(m, next)
				}
			}
			m.TakeNotes()
		},
		"previewed and collected": func(m *machine.Machine, until int64) {
			m.Observer().Preview(tracer, func() {}, func() { m.Observer().LastSerial() })
			for next := min(until, m.Counts().Steps+1+random.Int64N(9)); m.Counts().Steps < next && m.Status() == machine.Running; {
				step(m, next)
			}
			m.Collect()
		},
	}
	options := machine.Options{Noted: func(*code.Function) bool { return true }}
	for path, source := range programs(t) {
		for name, route := range routes {
			plain, other := start(t, source, options), start(t, source, options)
			for until := int64(stride); until < last && plain.Status() == machine.Running; until += stride {
				for plain.Counts().Steps < until && plain.Status() == machine.Running {
					step(plain, until)
				}
				for other.Counts().Steps < until && other.Status() == machine.Running {
					route(other, until)
				}
				if plain.Observer().LastSerial() != other.Observer().LastSerial() || plain.Counts() != other.Counts() || string(plain.Output()) != string(other.Output()) {
					t.Errorf("%s, %s: by step %d, %d objects and %v; want %d and %v", path, name, until,
						other.Observer().LastSerial(), other.Counts(), plain.Observer().LastSerial(), plain.Counts())
					break
				}
			}
			plain.Release()
			other.Release()
		}
	}
}
