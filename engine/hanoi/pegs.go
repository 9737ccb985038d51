// Package hanoi is the Towers of Hanoi: the rules of the pegs, the best move from any
// position, and the seven-case frame machine that solves it without recursion.
package hanoi

import (
	"math/bits"

	"ambler/engine/message"
	"ambler/engine/state"
)

// MaxDisks is the most disks that a tower can have.
const MaxDisks = 64

// A Peg is A, B or C.
type Peg uint8

// The pegs.
const (
	A Peg = iota
	B
	C
)

func (p Peg) String() string { return "ABC"[p : p+1] }

// ParsePeg reads a peg's name, in either case.
func ParsePeg(name string) (peg Peg, ok bool) {
	switch name {
	case "A", "a":
		return A, true
	case "B", "b":
		return B, true
	case "C", "c":
		return C, true
	}
	return A, false
}

// third is the peg that is neither of two.
func third(one, other Peg) Peg { return A + B + C - one - other }

// Pegs holds the disks on each peg as a set: bit 0 is disk 1, the smallest.
type Pegs [3]uint64

// Tower is the starting position: every disk on A.
func Tower(disks int) Pegs { return Pegs{A: allOnes(disks)} }

// allOnes is 2^n - 1: the set of n disks, and also the moves that they need.
func allOnes(n int) uint64 { return 1<<n - 1 }

// Top is the disk on top of a peg, or 0.
func (p *Pegs) Top(peg Peg) int {
	if p[peg] == 0 {
		return 0
	}
	return bits.TrailingZeros64(p[peg]) + 1
}

// Move moves the top disk of a peg, if that is legal. Refusal says why it was not.
func (p *Pegs) Move(from, to Peg) (legal bool) {
	disk := p[from] & -p[from]
	if disk == 0 || from == to || p[to]&(disk-1) != 0 {
		return false
	}
	p[from] ^= disk
	p[to] |= disk
	return true
}

// Refusal says why a move is illegal.
func (p *Pegs) Refusal(from, to Peg) message.Text {
	switch {
	case p[from] == 0:
		return emptyPeg.With(from)
	case from == to:
		return samePeg.With(p.Top(from), from)
	}
	return largerOnSmaller.With(p.Top(from), from, p.Top(to), to)
}

// Describe says what a move from this position would do, without making it.
func (p *Pegs) Describe(from, to Peg) *state.Move {
	move := &state.Move{Disk: p.Top(from), From: from.String(), To: to.String()}
	if trial := *p; !trial.Move(from, to) {
		refusal := p.Refusal(from, to)
		move.Refused = &refusal
	}
	return move
}

// Lists gives the disks on each peg, largest first.
func (p *Pegs) Lists() [][]int {
	lists := make([][]int, len(p))
	for peg, disks := range p {
		lists[peg] = make([]int, 0, bits.OnesCount64(disks))
		for disks != 0 {
			largest := bits.Len64(disks)
			lists[peg] = append(lists[peg], largest)
			disks &^= 1 << (largest - 1)
		}
	}
	return lists
}

// A Towers is the position of the disks that a program moves with towers and move.
type Towers struct {
	Pegs  Pegs
	Disks int
	// Moves counts the legal moves since towers was called.
	Moves int
	// From and To are those of the last move, if Moves > 0 or Refused. A refused move was not made.
	From, To Peg
	Refused  bool
}
