package core

import (
	"math/bits"
	"slices"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// The state of a Random is an Array: the twister's words, then the place of the next one.
const (
	twisterWords  = 624
	twisterMiddle = 397
	wholeWord     = 1 << 32
)

var randomMethods = []method{
	{"__start", 1, 1, trait.Reads | trait.Changes, startTwister},
	{"__shuffle", 1, 1, trait.Reads | trait.Changes, randomShuffle},
	{"__below", 1, 1, trait.Reads | trait.Changes, randomBelow},
	{"rand", 0, 1, trait.Reads | trait.Changes, randomBelow},
	{"__real", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
		t := drawOn(m, self)
		high, low := t.below(wholeWord)>>5, t.below(wholeWord)>>6
		t.close()
		return m.NewFloat(float64(high<<26|low) / (1 << 53))
	}},
}

func randomBelow(m *Machine, self Value, args []Value) Value {
	if len(args) == 0 || !args[0].IsInt() || args[0].Int() < 2 || args[0].Int() > wholeWord {
		return Decline
	}
	t := drawOn(m, self)
	number := t.below(args[0].Int())
	t.close()
	return Int(number)
}

// randomShuffle shuffles an array in place, and gives true.
func randomShuffle(m *Machine, self Value, args []Value) Value {
	if m.Len(args[0]) > scanLength {
		return Decline
	}
	t, items := drawOn(m, self), slices.Clone(m.Elements(args[0]))
	for last := len(items) - 1; last > 0; last-- {
		other := t.below(last + 1)
		items[last], items[other] = items[other], items[last]
	}
	t.close()
	m.Spend(4 * len(items))
	m.Arrays().SetElements(args[0], 0, items)
	return True
}

// startTwister seeds the state from a list of 32-bit words, as the reference MT19937 does.
func startTwister(m *Machine, self Value, args []Value) Value {
	key := m.Elements(args[0])
	var words [twisterWords]uint32
	spread := func(at int) uint32 { return words[at-1] ^ words[at-1]>>30 }
	if words[0] = uint32(key[0].Int()); len(key) > 1 {
		words[0] = 19650218
	}
	for at := 1; at < twisterWords; at++ {
		words[at] = 1812433253*spread(at) + uint32(at)
	}
	if len(key) > 1 {
		at := 1
		stir := func(factor, added uint32) {
			words[at] = words[at] ^ spread(at)*factor + added
			if at++; at == twisterWords {
				words[0], at = words[twisterWords-1], 1
			}
		}
		for turn := range max(twisterWords, len(key)) {
			stir(1664525, uint32(key[turn%len(key)].Int()+turn%len(key)))
		}
		for range twisterWords - 1 {
			stir(1566083941, -uint32(at))
		}
		words[0] = 1 << 31
	}
	state := m.Arrays().NewArrayWithRoom(twisterWords + 1)
	for _, word := range words {
		m.Arrays().Push(state, Int(int(word)))
	}
	m.Arrays().Push(state, Int(0))
	m.SetIvar(self, symState, state)
	return self
}

// A twister draws on the state of a Random. It twists one word at a time, so that undoing
// a draw rewrites two words, not all.
type twister struct {
	m     *Machine
	state Value
	at    int
}

// drawOn opens a Random's state, which must be closed once the draws are made.
func drawOn(m *Machine, random Value) twister {
	state := m.Ivar(random, symState)
	if state == machine.Undefined {
		m.Raise("TypeError", "uninitialized random: Random")
	}
	return twister{m, state, m.Elements(state)[twisterWords].Int()}
}

func (t *twister) close() { t.m.Arrays().SetElement(t.state, twisterWords, Int(t.at)) }

// below is the prelude's __below for a bound from 2 to 2**32.
func (t *twister) below(bound int) int {
	for mask := 1<<bits.Len(uint(bound-1)) - 1; ; {
		words, at := t.m.Elements(t.state), t.at
		middle := at + twisterMiddle
		if middle >= twisterWords {
			middle -= twisterWords
		}
		if t.at++; t.at == twisterWords {
			t.at = 0
		}
		joined := uint32(words[at].Int())&(1<<31) | uint32(words[t.at].Int())&(1<<31-1)
		next := uint32(words[middle].Int()) ^ joined>>1 ^ joined&1*0x9908b0df
		t.m.Arrays().SetElement(t.state, at, Int(int(next)))
		next ^= next >> 11
		next ^= next << 7 & 0x9d2c5680
		next ^= next << 15 & 0xefc60000
		if number := int(next^next>>18) & mask; number < bound {
			return number
		}
	}
}
