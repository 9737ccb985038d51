package engine

import (
	"io"

	"ambler/engine/hanoi"
	"ambler/engine/state"
)

// Hanoi opens the frame machine on a tower of 1 to 64 disks.
func Hanoi(disks int) (*Stepper, error) {
	run, err := hanoi.Open(disks)
	if err != nil {
		return nil, err
	}
	return &Stepper{run}, nil
}

// HanoiTrace writes the machine's moves as "A -> C"; with cases, also "pc=K" before each step.
// It stops at the first error in writing.
func HanoiTrace(disks int, cases bool, output io.Writer) error {
	return hanoi.Trace(disks, cases, output)
}

// PlayHanoi is Hanoi played by hand, after moves such as "ACAB". It refuses an illegal last move and says why.
func PlayHanoi(disks int, moves string) (state.HanoiGame, error) { return hanoi.Play(disks, moves) }
