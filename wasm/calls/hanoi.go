package calls

import (
	"ambler/engine"
	"ambler/engine/state"
	"ambler/wasm/bridge"
)

type hanoiArgs struct {
	Disks int `json:"disks"`
}

type hanoiMoveArgs struct {
	Pegs [][]int `json:"pegs"`
	From string  `json:"from"`
	To   string  `json:"to"`
}

func init() {
	bridge.Call("hanoi", func(call addressed[hanoiArgs]) (*state.State, error) {
		stepper, err := engine.Hanoi(call.Args.Disks)
		if err != nil {
			return nil, err
		}
		return keep(call.Stepper, stepper), nil
	})
	bridge.Call("newHanoiGame", engine.NewHanoiGame)
	bridge.Call("playHanoi", func(move hanoiMoveArgs) (state.HanoiGame, error) {
		return engine.PlayHanoi(move.Pegs, move.From, move.To)
	})
}
