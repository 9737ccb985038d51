package hanoi

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
)

func TestHintsAreAsShortAsBreadthFirstSearch(t *testing.T) {
	const disks, positions = 6, 729
	goal := Pegs{C: allOnes(disks)}
	distances := map[Pegs]int{goal: 0}
	for queue := []Pegs{goal}; len(queue) > 0; queue = queue[1:] {
		for pair := range Peg(9) {
			next := queue[0]
			next.Move(pair/3, pair%3)
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	if len(distances) != positions {
		t.Fatalf("legal moves reach %d positions, want %d", len(distances), positions)
	}
	for pegs, distance := range distances {
		game := judge(pegs, disks)
		if game.Left != strconv.Itoa(distance) || game.Won != (distance == 0) {
			t.Fatalf("%v: %s moves left, want %d", game.Pegs, game.Left, distance)
		}
		if game.Won {
			continue
		}
		from, _ := ParsePeg(game.Hint.From)
		to, _ := ParsePeg(game.Hint.To)
		if *pegs.Describe(from, to) != *game.Hint || !pegs.Move(from, to) || distances[pegs] != distance-1 {
			t.Fatalf("%v: the hint %v leaves %d moves", game.Pegs, game.Hint, distances[pegs])
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	pegs := [][]int{{3, 2}, {1}, {}}
	for move, reason := range map[string]string{"AB": "larger than disk 1", "CA": "no disk on C", "AA": "already on A"} {
		game, err := Play(3, "AB"+move)
		if err != nil || game.Move.Refused == nil || !strings.Contains(game.Move.Refused.String(), reason) || !reflect.DeepEqual(game.Pegs, pegs) {
			t.Errorf("%s gives %+v, error %v", move, game, err)
		}
	}
}

func TestAGameIsItsMoves(t *testing.T) {
	game, err := Play(2, "ABacbc")
	if err != nil || !game.Won || game.Move.Disk != 1 || game.Move.From != "B" {
		t.Errorf("got %+v, error %v", game, err)
	}
	for _, moves := range []string{"ABABAC", "ABA", "ABAD", "AB猫"} {
		if _, err := Play(3, moves); err == nil || !strings.Contains(err.Error(), "move 2 ") {
			t.Errorf("%s gives error %v", moves, err)
		}
	}
}
