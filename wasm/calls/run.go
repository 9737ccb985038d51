package calls

import (
	"ambler/engine"
	"ambler/engine/state"
	"ambler/wasm/bridge"
)

// door is the one engine of this wasm instance.
var door = engine.New()

type runArgs struct {
	Source string `json:"source"`
	engine.RunOptions
}

type openArgs struct {
	Source string `json:"source"`
	engine.OpenOptions
}

func init() {
	bridge.Job("run", func(args runArgs) (bridge.Task[state.Progress, state.Result], error) {
		run, err := door.Run(args.Source, args.RunOptions)
		task, err := taskOf[state.Result](run, err)
		task.Part = func() any {
			if part := run.TakePart(); part != nil {
				return part
			}
			return nil
		}
		return task, err
	})
	bridge.Job("open", func(call addressed[openArgs]) (bridge.Task[state.Progress, *state.State], error) {
		job, err := door.Open(call.Args.Source, call.Args.OpenOptions)
		return taskOf[*state.State](opening{job, call.Stepper}, err)
	})
}

// An opening is a job that ends by keeping its stepper under a number.
type opening struct {
	state.Job[*engine.Stepper]
	number int
}

func (o opening) Value() *state.State { return keep(o.number, o.Job.Value()) }
