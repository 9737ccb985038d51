package engine

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"ambler/engine/effect"
	"ambler/engine/message"
	"ambler/engine/state"
)

// OpenOptions say how a program is stepped.
type OpenOptions struct {
	// Strategy is "written" (the default), "early", "forward" or "propagate".
	Strategy string `json:"strategy,omitempty"`
	// Seed starts rand.
	Seed int64 `json:"seed,omitempty"`
}

// RunOptions say how a program is run to its result.
type RunOptions struct {
	// Find is "first" (the default), "all" or "count", which keeps no output.
	Find string `json:"find,omitempty"`
	// Limit, if not 0, stops after that many solutions. Without Find, it implies "all".
	Limit int64 `json:"limit,omitempty"`
	// Strategy is one of OpenOptions', or "auto" (the default).
	Strategy string `json:"strategy,omitempty"`
	Seed     int64  `json:"seed,omitempty"`
}

// The values of RunOptions.Find.
const (
	findFirst = "first"
	findAll   = "all"
	findCount = "count"
)

// steppedStrategies are those that Open takes. Run takes "auto" as well.
var steppedStrategies = []string{"written", "early", "forward", "propagate"}

func (o OpenOptions) check() error {
	if o.Strategy != "" && !slices.Contains(steppedStrategies, o.Strategy) {
		return wrongCall(cannotStep.With(o.Strategy))
	}
	return nil
}

func (o RunOptions) check() error {
	switch {
	case !slices.Contains([]string{"", findFirst, findAll, findCount}, o.Find):
		return wrongCall(unknownFind.With(o.Find))
	case o.Limit < 0:
		return wrongCall(negativeLimit.With(o.Limit))
	case o.Strategy != "" && o.Strategy != "auto" && !slices.Contains(steppedStrategies, o.Strategy):
		return wrongCall(unknownStrategy.With(o.Strategy))
	}
	return nil
}

// wanted is how many solutions to stop after.
func (o RunOptions) wanted() int64 {
	switch {
	case o.Limit > 0 && o.Find != findFirst:
		return o.Limit
	case o.Find == findAll || o.Find == findCount:
		return math.MaxInt64
	}
	return 1
}

func wrongCall(text message.Text) error { return state.NewError(text, state.Span{}) }

// longestNumber keeps the reading of a step quick; no run has a step a third as long.
const longestNumber = 100

func wholeNumber(text string) (*big.Int, error) {
	if len(text) > longestNumber {
		return nil, wrongCall(numberTooLong.With(longestNumber))
	}
	number, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	if !ok || number.Sign() < 0 {
		return nil, wrongCall(notWholeNumber.With(text))
	}
	return number, nil
}

// checkTarget refuses a target that makes no sense, and fills in its defaults.
func checkTarget(target state.Target) (state.Target, error) {
	numbered := false
	switch target.Until {
	case "":
		target.Until, numbered = state.UntilSolution, true
	case state.UntilSolution, state.UntilChoice, state.UntilMove:
		numbered = true
	case state.UntilEnd, state.UntilBacktrack, state.UntilClue, state.UntilCall, state.UntilReturn,
		state.UntilCapture, state.UntilResume, state.UntilOver, state.UntilOut, state.UntilBreakpoint,
		state.UntilChange, state.UntilTakeBack:
	case state.UntilWrite:
		if _, ok := effect.ParseCell(target.Cell); !ok {
			return target, wrongCall(unknownCell.With(target.Cell))
		}
	default:
		return target, wrongCall(unknownUntil.With(target.Until))
	}
	if target.Number == "" {
		return target, nil
	}
	if !numbered {
		return target, wrongCall(notNumbered.With(target.Until))
	}
	number, err := wholeNumber(target.Number)
	if err != nil {
		return target, err
	}
	target.Number = number.String()
	return target, nil
}
