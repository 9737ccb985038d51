package calls

import (
	"errors"

	"ambler/engine"
	"ambler/engine/state"
	"ambler/wasm/bridge"
)

// steppers holds the open runs, by numbers that JavaScript chooses.
var steppers = map[int]*engine.Stepper{}

// keep puts a stepper under a number, and gives its first state.
func keep(number int, stepper *engine.Stepper) *state.State {
	steppers[number] = stepper
	return stepper.State()
}

// addressed is the argument of a call on a stepper, or of one that opens it.
type addressed[A any] struct {
	Stepper int `json:"stepper"`
	Args    A   `json:"args"`
}

type nothing = struct{}

type stepArgs struct {
	Count int64 `json:"count,string"`
}

type outputQuery struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func init() {
	bridge.Call("closeStepper", func(number int) (nothing, error) {
		if stepper := steppers[number]; stepper != nil {
			stepper.Close()
		}
		delete(steppers, number)
		return nothing{}, nil
	})
	onStepper("about", func(s *engine.Stepper, _ nothing) (state.Job[state.About], error) {
		return state.Ready[state.About]{Outcome: *s.About()}, nil
	})
	onStepper("extent", func(s *engine.Stepper, _ nothing) (state.Job[state.Extent], error) {
		return state.Ready[state.Extent]{Outcome: s.Extent()}, nil
	})
	onStepper("explore", func(s *engine.Stepper, steps int64) (state.Job[state.Extent], error) {
		return inBackground[state.Extent]{s.Explore(steps)}, nil
	})
	onStepper("tree", (*engine.Stepper).Tree)
	onStepper("outline", func(s *engine.Stepper, limit int) (state.Job[state.Outline], error) {
		return s.Outline(limit), nil
	})
	onStepper("frames", func(s *engine.Stepper, query state.FramesQuery) (state.Job[[]state.Frame], error) {
		return s.Frames(query), nil
	})
	onStepper("data", func(s *engine.Stepper, query state.DataQuery) (state.Job[state.Data], error) {
		return s.Data(query), nil
	})
	onStepper("changes", func(s *engine.Stepper, _ nothing) (state.Job[state.Changes], error) {
		return inBackground[state.Changes]{s.Changes()}, nil
	})
	onStepper("written", func(s *engine.Stepper, _ nothing) (state.Job[[]state.CallWrites], error) {
		return s.Written(), nil
	})
	onStepper("output", func(s *engine.Stepper, query outputQuery) (state.Job[state.Output], error) {
		return s.Output(query.From, query.To), nil
	})
	onTravel("step", func(s *engine.Stepper, args stepArgs) (state.Travel, error) { return s.Step(args.Count), nil })
	onTravel("seek", (*engine.Stepper).Seek)
	onTravel("jump", (*engine.Stepper).Jump)
}

// onStepper registers what JavaScript reaches by stepper.call(name, args).
func onStepper[A, R any](name string, start func(*engine.Stepper, A) (state.Job[R], error)) {
	bridge.Job("stepper."+name, func(call addressed[A]) (bridge.Task[state.Progress, R], error) {
		stepper := steppers[call.Stepper]
		if stepper == nil {
			return taskOf[R](nil, errors.New("the stepper is closed"))
		}
		return taskOf(start(stepper, call.Args))
	})
}

func onTravel[A any](name string, start func(*engine.Stepper, A) (state.Travel, error)) {
	onStepper(name, func(s *engine.Stepper, args A) (state.Job[*state.State], error) { return start(s, args) })
}
