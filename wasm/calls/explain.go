package calls

import (
	"ambler/engine/explain"
	"ambler/wasm/bridge"
)

type programArgs struct {
	Source string `json:"source"`
	Seed   int64  `json:"seed,omitempty"`
}

type solutionArgs struct {
	programArgs
	Index int `json:"index"`
	// Against is the solution to compare with, or -1.
	Against int `json:"against"`
}

type cellArgs struct {
	programArgs
	Cell explain.Cell `json:"cell"`
}

type pairArgs struct {
	programArgs
	A int `json:"a"`
	B int `json:"b"`
}

type marksArgs struct {
	programArgs
	Marks explain.Marks `json:"marks"`
}

type candidatesArgs struct {
	programArgs
	Candidates []string `json:"candidates"`
}

func init() {
	onQuestion("explain", func(args programArgs) (*explain.Question[explain.Explanation], error) {
		return door.Explain(args.Source, args.Seed)
	})
	onQuestion("compare", func(args programArgs) (*explain.Question[explain.Comparison], error) {
		return door.Compare(args.Source, args.Seed)
	})
	onQuestion("solution", func(args solutionArgs) (*explain.Question[explain.Solution], error) {
		return door.Solution(args.Source, args.Seed, args.Index, args.Against)
	})
	onQuestion("whyNot", func(args cellArgs) (*explain.Question[explain.WhyNot], error) {
		return door.WhyNot(args.Source, args.Seed, args.Cell)
	})
	onQuestion("whyApart", func(args pairArgs) (*explain.Question[explain.WhyNot], error) {
		return door.WhyApart(args.Source, args.Seed, args.A, args.B)
	})
	onQuestion("narrow", func(args candidatesArgs) (*explain.Question[[]explain.Narrowing], error) {
		return door.Narrow(args.Source, args.Seed, args.Candidates)
	})
	onQuestion("check", func(args marksArgs) (*explain.Question[explain.Position], error) {
		return door.Check(args.Source, args.Seed, args.Marks)
	})
	onQuestion("hint", func(args marksArgs) (*explain.Question[explain.Hint], error) {
		return door.Hint(args.Source, args.Seed, args.Marks)
	})
}

// onQuestion registers a job whose progress is the answer so far, and which gives way to stepping.
func onQuestion[A, R any](name string, ask func(A) (*explain.Question[R], error)) {
	bridge.Job(name, func(args A) (bridge.Task[R, R], error) {
		question, err := ask(args)
		if err != nil {
			return bridge.Task[R, R]{}, err
		}
		return bridge.Task[R, R]{
			Advance:    func() bool { return question.Advance(sliceWork) },
			Progress:   question.Value,
			Result:     func() (R, error) { return question.Value(), question.Err() },
			Background: true,
		}, nil
	})
}
