package puzzle

import (
	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/trait"
)

// prepare deals with the unknowns that an instruction is given, and says whether the machine is to run it.
func (r *Reader) prepare(index int) bool {
	in := r.instruction
	switch in.Op {
	case code.Move, code.Return, code.Leave, code.NewArray, code.SetEnv, code.SetIvar, code.SetGlobal:
		return true
	case code.Finish:
		r.finishBranch()
		return false
	case code.JumpIf, code.JumpUnless:
		if r.rules.emptyIsFalse && r.opaque[r.m.Operand(0)] {
			r.giveUp(otherUse)
			return false
		}
	case code.Concat:
		if r.inEpilogue && r.concatenatesOpaquely() {
			r.skipWith(r.newOpaqueText(), index)
			return false
		}
	case code.Primitive:
		return len(r.unknowns) == 0 || r.preparePrimitive()
	case code.Send, code.Super, code.Call:
		if in.Clue > 0 && !r.m.ReachesClue() {
			// Switching it off hands true to the program's own method, which may do anything with that.
			r.hasOwnClues, r.puzzle.Assumed[in.Clue-1] = true, true
		}
		return !r.fuseCount(index) && !r.modelDifference(index) && r.prepareCall()
	default:
	}
	operand := 0
	for operand < len(in.Args) && !r.m.Operand(operand).IsUnknown() {
		operand++
	}
	if operand == len(in.Args) {
		return true
	}
	v := r.m.Operand(operand)
	plain := r.sortOf(v)&others == 0
	switch {
	case in.Op == code.JumpIf:
		r.jumpIf(r.project(v, truthOf), in.Index, index+1)
	case in.Op == code.JumpUnless:
		r.jumpIf(r.project(v, truthOf), index+1, in.Index)
	case in.Op == code.JumpUnlessSame && plain && r.m.Operand(1) == machine.Undefined:
		r.m.Goto(in.Index)
	case in.Op == code.JumpUnlessSame && plain && in.Args[1] < 0:
		r.jumpIf(r.identical(v, r.m.Operand(1)), index+1, in.Index)
	case in.Op == code.NewRange && r.sortOf(r.m.Operand(0))|r.sortOf(r.m.Operand(1)) == integers:
		r.skipWith(r.m.NewRange(r.m.Operand(0), r.m.Operand(1), r.m.Operand(2).Truthy()), index)
	case in.Op == code.ToString && !r.readPast(makesText):
	case in.Op == code.ToString && plain:
		r.skipWith(r.newOpaqueText(), index)
	case in.Op == code.Spread && plain:
		return true
	default:
		r.splitRegister(in.Args[operand])
	}
	return false
}

// preparePrimitive lets a primitive run only if its traits show that it cannot examine an unknown.
func (r *Reader) preparePrimitive() bool {
	traits := r.m.NextTraits()
	if !traits.IsDeclared() {
		r.giveUp(undeclared)
		return false
	}
	for i, operand := range r.instruction.Args {
		switch v, use := r.m.Operand(i), argumentUse(traits, i); {
		case use == trait.Keeps, traits.Role() == trait.ToList && r.sortOf(v)&others == 0:
		case v.IsUnknown():
			r.splitRegister(operand)
			return false
		case use == trait.Reads && r.holdsUnknown(v):
			r.giveUp(otherUse)
			return false
		}
	}
	return true
}

// skipWith passes over an instruction, with a result for it.
func (r *Reader) skipWith(result Value, index int) {
	r.m.SetRegister(r.instruction.Dst, result)
	r.m.Goto(index + 1)
}

// prepareCall lets unknowns be passed, but not stand for a block or a list of arguments.
func (r *Reader) prepareCall() bool {
	in := r.instruction
	switch splatted := in.Flags&code.Splatted != 0; {
	case r.m.Operand(1).IsUnknown():
		r.splitRegister(in.Args[1])
	case splatted && r.m.Operand(2).IsUnknown():
		r.splitRegister(in.Args[2])
	case in.Op != code.Send && r.m.Operand(0).IsUnknown():
		r.splitRegister(in.Args[0])
	case in.Op != code.Call || len(in.Args) != 3:
		return true
	case !splatted && r.wouldSpread(r.m.Operand(0), []Value{r.m.Operand(2)}):
		r.splitRegister(in.Args[2])
	case splatted && r.wouldSpread(r.m.Operand(0), r.m.Elements(r.m.Operand(2))):
		r.giveUp(otherUse)
	default:
		return true
	}
	return false
}

// wouldSpread says whether a block's only argument is an unknown that it may have to take apart.
func (r *Reader) wouldSpread(block Value, args []Value) bool {
	return len(args) == 1 && args[0].IsUnknown() && r.sortOf(args[0])&others != 0 &&
		r.m.KindOf(block) == machine.KindProc && r.m.ProcFunction(block).Ready().Params.Spreads
}
