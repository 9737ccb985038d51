package hanoi

import "ambler/engine/state"

// Play is Hanoi played by hand: the position after some moves from the start, each the
// letters of two pegs. If the last is illegal, it is not made, and the game's Move says why.
func Play(disks int, moves string) (state.HanoiGame, error) {
	if err := checkDisks(disks); err != nil {
		return state.HanoiGame{}, err
	}
	pegs := Tower(disks)
	var last *state.Move
	for at := 0; at < len(moves); at += 2 {
		letters := moves[at:min(at+2, len(moves))]
		from, isFrom := ParsePeg(letters[:1])
		to, isTo := ParsePeg(letters[1:])
		isLast := at+2 >= len(moves)
		if isLast {
			last = pegs.Describe(from, to)
		}
		if !isFrom || !isTo || !pegs.Move(from, to) && !isLast {
			return state.HanoiGame{}, state.NewError(badMove.With(at/2+1), state.Span{})
		}
	}
	game := judge(pegs, disks)
	game.Move = last
	return game, nil
}

// judge finds the shortest way to C. Take the disks from the largest down: one that is not
// where it is wanted must move there, and before that all smaller ones are wanted on the third
// peg; afterwards they take 2^n - 1 moves to follow it. The smallest such disk moves first.
func judge(pegs Pegs, disks int) state.HanoiGame {
	game := state.HanoiGame{Pegs: pegs.Lists(), Best: decimal(allOnes(disks))}
	var left uint64
	wanted := C
	for disk := disks; disk >= 1; disk-- {
		bit := uint64(1) << (disk - 1)
		at := A
		for pegs[at]&bit == 0 {
			at++
		}
		if at != wanted {
			left += bit
			game.Hint = &state.Move{Disk: disk, From: at.String(), To: wanted.String()}
			wanted = third(at, wanted)
		}
	}
	game.Left, game.Won = decimal(left), left == 0
	return game
}
