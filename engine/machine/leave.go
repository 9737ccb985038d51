package machine

import "ambler/engine/code"

// A jump is a return or break on its way out of a block. The frame that it ends in is the one
// that made env. While an ensure runs, it waits in a store with these slots.
const (
	jumpEnv = iota
	jumpValue
	jumpCallSite // for a break; -1 for a return
	jumpSlots
)

func (m *Machine) leave(in *instruction, value Value) {
	source, function := m.source(in), m.sources[in.routine]
	env, callSite, problem := m.outerEnv(m.register(code.Env), source.Hops), -1, OrphanReturn
	if in.flags&code.IsBreak != 0 {
		callSite, problem = function.CallSite, OrphanBreak
	}
	waiting, saved, guarded := m.makerOf(env)
	if waiting == nil || callSite >= 0 && int(waiting.index) != callSite {
		panic(Misuse{Kind: problem})
	}
	if saved != Nil && !guarded && len(function.Handlers) == 0 {
		m.reinstate(saved)
	}
	m.jump(env, value, callSite)
}

// makerOf finds the frame that made env, and gives the instruction in which it waits, or nil if
// it has gone; the frame itself, if it is a saved one; and whether a frame on the way has handlers.
func (m *Machine) makerOf(env Value) (waiting *instruction, saved Value, guarded bool) {
	for fp := m.fp; fp > 0; {
		pc, _, size := splitLink(m.stack[fp])
		function := m.sources[m.code[pc-1].routine]
		if fp -= size; function.HasEnv && m.stack[fp+int(code.Env)] == env {
			return &m.code[pc-1], Nil, guarded
		}
		guarded = guarded || len(function.Handlers) > 0
	}
	for saved = m.below; saved != Nil; saved = m.Slot(saved, frameBelow) {
		pc, _, _ := splitLink(m.Slot(saved, frameResume))
		function := m.sources[m.code[pc-1].routine]
		if function.HasEnv && m.Slot(saved, frameRegisters+int(code.Env-code.Self)) == env {
			return &m.code[pc-1], saved, guarded
		}
		guarded = guarded || len(function.Handlers) > 0
	}
	return nil, Nil, guarded
}

// jump drops frames until it reaches an ensure or its goal.
func (m *Machine) jump(env, value Value, callSite int) {
	for {
		function := m.sources[m.code[m.pc-1].routine]
		arrived := function.HasEnv && m.register(code.Env) == env
		if arrived && callSite >= 0 {
			if m.answer(value); m.noting {
				m.noteUnwinding()
			}
			return
		}
		if handler := m.handler(true); handler != nil {
			m.land(handler.Target, handler.Register, m.NewStore(jumpSlots, env, value, Int(callSite)))
			return
		}
		if arrived {
			m.land(function.Exit, function.Code[function.Exit].Args[0], value)
			return
		}
		m.pop()
	}
}
