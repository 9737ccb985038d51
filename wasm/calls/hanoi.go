package calls

import (
	"ambler/engine"
	"ambler/engine/state"
	"ambler/wasm/bridge"
)

type hanoiArgs struct {
	Disks int `json:"disks"`
}

type hanoiGameArgs struct {
	Disks int    `json:"disks"`
	Moves string `json:"moves"`
}

func init() {
	bridge.Call("hanoi", func(call addressed[hanoiArgs]) (*state.State, error) {
		stepper, err := engine.Hanoi(call.Args.Disks)
		if err != nil {
			return nil, err
		}
		return keep(call.Stepper, stepper), nil
	})
	bridge.Call("playHanoi", func(game hanoiGameArgs) (state.HanoiGame, error) {
		return engine.PlayHanoi(game.Disks, game.Moves)
	})
}
