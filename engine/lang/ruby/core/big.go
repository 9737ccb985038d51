package core

import (
	"math/big"
	"sync"
)

// A workspace holds operands, and results on their way into the heap, so that big
// arithmetic makes no garbage for Go's collector.
type workspace struct {
	small, views [2]big.Int
	result, rest big.Int
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (w *workspace) operand(m *Machine, i int, v Value) *big.Int {
	if v.IsInt() {
		return w.small[i].SetInt64(int64(v.Int()))
	}
	return m.ViewBig(v, &w.views[i])
}

func spendOnProduct(m *Machine, x, y *big.Int) { m.Spend(len(x.Bits()) * len(y.Bits())) }

// bigArithmetic works on any two Integers. The operator < shifts left, or right by a negative count.
func bigArithmetic(m *Machine, operator byte, a, b Value) Value {
	w := workspaces.Get().(*workspace)
	x, y, result := w.operand(m, 0, a), w.operand(m, 1, b), &w.result
	switch operator {
	case '+':
		result.Add(x, y)
	case '-':
		result.Sub(x, y)
	case '*':
		m.ReserveBits(x.BitLen() + y.BitLen() - 1)
		spendOnProduct(m, x, y)
		result.Mul(x, y)
	case '&':
		result.And(x, y)
	case '|':
		result.Or(x, y)
	case '^':
		result.Xor(x, y)
	case '<':
		if places := b.Int(); places < 0 {
			result.Rsh(x, uint(-places))
		} else {
			m.ReserveBits(x.BitLen() + places)
			result.Lsh(x, uint(places))
		}
	default:
		spendOnProduct(m, x, y)
		if result.QuoRem(x, y, &w.rest); w.rest.Sign() == -y.Sign() {
			result.Sub(result, big.NewInt(1))
			w.rest.Add(&w.rest, y)
		}
		if operator == '%' {
			result = &w.rest
		}
	}
	integer := m.NewBig(result)
	w.views = [2]big.Int{} // or the pool would keep the heap alive
	workspaces.Put(w)
	return integer
}
