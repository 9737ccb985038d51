package core

import (
	"math"
	"math/bits"
	"slices"

	"ambler/engine/machine"
)

// The state of a Random is an Array: the twister's words, then the place of the next one.
const (
	twisterWords  = 624
	twisterMiddle = 397
)

var randomMethods = []method{
	{"__start", 1, 1, startTwister},
	{"__word", 0, 0, func(m *Machine, self Value, _ []Value) Value { return Int(int(nextWord(m, self))) }},
	{"__shuffle", 1, 1, randomShuffle},
	{"__below", 1, 1, randomBelow},
	{"__real", 0, 0, func(m *Machine, self Value, _ []Value) Value {
		high, low := nextWord(m, self)>>5, nextWord(m, self)>>6
		return m.NewFloat(float64(uint64(high)<<26|uint64(low)) / (1 << 53))
	}},
}

// below is the prelude's __below for a bound from 2 to 2**32.
func below(m *Machine, random Value, bound int) int {
	for {
		if number := int(nextWord(m, random)) & (1<<bits.Len(uint(bound-1)) - 1); number < bound {
			return number
		}
	}
}

func randomBelow(m *Machine, self Value, args []Value) Value {
	if bound := args[0].Int(); args[0].IsInt() && 1 < bound && bound <= math.MaxUint32 {
		return Int(below(m, self, bound))
	}
	return Decline
}

// randomShuffle shuffles an array in place, and gives true.
func randomShuffle(m *Machine, self Value, args []Value) Value {
	if m.Len(args[0]) > scanLength {
		return Decline
	}
	items := slices.Clone(m.Elements(args[0]))
	for last := len(items) - 1; last > 0; last-- {
		other := below(m, self, last+1)
		items[last], items[other] = items[other], items[last]
	}
	m.Spend(4 * len(items))
	m.SetElements(args[0], 0, items)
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
	state := m.NewArrayWithRoom(twisterWords + 1)
	for _, word := range words {
		m.Push(state, Int(int(word)))
	}
	m.Push(state, Int(0))
	m.SetIvar(self, symState, state)
	return self
}

// nextWord twists one word at a time, so that undoing a draw rewrites two words, not all.
func nextWord(m *Machine, random Value) uint32 {
	state := m.Ivar(random, symState)
	if state == machine.Undefined {
		m.Raise("TypeError", "uninitialized random: Random")
	}
	words := m.Elements(state)
	at := words[twisterWords].Int()
	word := func(ahead int) uint32 { return uint32(words[(at+ahead)%twisterWords].Int()) }
	joined := word(0)&(1<<31) | word(1)&(1<<31-1)
	next := word(twisterMiddle) ^ joined>>1 ^ joined&1*0x9908b0df
	m.SetElement(state, at, Int(int(next)))
	m.SetElement(state, twisterWords, Int((at+1)%twisterWords))
	next ^= next >> 11
	next ^= next << 7 & 0x9d2c5680
	next ^= next << 15 & 0xefc60000
	return next ^ next>>18
}
