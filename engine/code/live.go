package code

// IsLive reports whether a register holds a value that may still be read, just before the
// instruction at index runs. A temporary that is not live may hold rubbish.
func (f *Function) IsLive(index int, register Operand) bool {
	if int(register) < f.Named {
		return register >= Self
	}
	f.liveKnown.Do(f.findLive)
	bit := int(register) - f.Named
	return f.liveAt(index)[bit/64]>>(bit%64)&1 != 0
}

// successors lists the instructions that may follow the one at index, exceptions aside.
func (f *Function) successors(index int) []int {
	switch instruction := &f.Code[index]; instruction.Op {
	case Return, Finish, Leave, Rethrow:
		return nil
	case Jump:
		return []int{instruction.Index}
	case JumpIf, JumpUnless, JumpUnlessSame:
		return []int{index + 1, instruction.Index}
	}
	return []int{index + 1}
}

func (f *Function) liveWords() int { return (f.Registers - f.Named + 63) / 64 }

func (f *Function) liveAt(index int) []uint64 {
	return f.live[index*f.liveWords():][:f.liveWords()]
}

// findLive works backwards from each use of a temporary until nothing changes.
func (f *Function) findLive() {
	f.live = make([]uint64, (len(f.Code)+1)*f.liveWords())
	catchers := make([][]*Handler, len(f.Code))
	for i := range f.Handlers {
		for index := f.Handlers[i].Start; index < f.Handlers[i].End; index++ {
			catchers[index] = append(catchers[index], &f.Handlers[i])
		}
	}
	for changed := true; changed; {
		changed = false
		for index := len(f.Code) - 1; index >= 0; index-- {
			live := f.liveAt(index)
			for word, before := range live {
				for _, next := range f.successors(index) {
					live[word] |= f.liveAt(next)[word] &^ f.bit(f.Code[index].Dst, word)
				}
				for _, handler := range catchers[index] {
					live[word] |= f.liveAt(handler.Target)[word] &^ f.bit(handler.Register, word)
				}
				for _, arg := range f.Code[index].Args {
					live[word] |= f.bit(arg, word)
				}
				changed = changed || live[word] != before
			}
		}
	}
}

// bit gives an operand's part of one word of a set of temporaries.
func (f *Function) bit(operand Operand, word int) uint64 {
	if bit := int(operand) - f.Named - 64*word; 0 <= bit && bit < 64 {
		return 1 << bit
	}
	return 0
}
