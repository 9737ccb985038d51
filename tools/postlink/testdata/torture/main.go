// Torture does what a mistake in postlink would break: it is suspended and resumed inside nested and
// irreducible loops and switches, grows its stacks, collects garbage and recovers from panics.
// Like the engine, it does without fmt.
package main

import (
	"errors"
	"runtime"
	"strconv"
	"sync"

	_ "ambler/wasm/collector"
)

// pause unwinds the wasm stack, so that every caller has to resume.
//
//go:noinline
func pause(n int) int {
	runtime.Gosched()
	return n + 1
}

func nested(n int) (sum int) {
outer:
	for i := range n {
		for j := range n {
			for k := 0; k < j; k = pause(k) {
				if (i+j+k)%11 == 0 {
					continue outer
				}
				sum += pause(i*j) ^ pause(k)
			}
			if sum > 5000 {
				break outer
			}
		}
		sum = pause(sum)
	}
	return sum
}

// tangled has a loop with three ways in.
func tangled(n int) (trail int) {
	switch n % 3 {
	case 1:
		goto second
	case 2:
		goto third
	}
first:
	trail = trail*3 + 1
second:
	trail = pause(trail) % 1000003
	if n--; n%5 == 0 && n > 0 {
		goto first
	}
third:
	trail += n
	if n > 0 {
		goto second
	}
	return trail
}

// interpret runs a switch that becomes a table, on values inside the table and outside it.
func interpret[Op int64 | int8 | uint8 | uint32](code []Op) (total int) {
	for _, op := range code {
	again:
		switch op {
		case 0:
			total++
		case 1, 2, 3:
			total *= 3
		case 4:
			total = pause(total)
		case 5:
			op = 9
			goto again
		case 7:
			total -= 40
		case 9:
			for total%4 != 0 {
				total = pause(total)
			}
		case 10:
			total ^= 0x55
		case 12:
			total /= 2
		case 100:
			total += 1000
		default:
			total += int(op)
		}
	}
	return total
}

func program[Op int64 | int8 | uint8 | uint32]() (code []Op) {
	for _, base := range []int64{0, 90, 250, -5, 1 << 32} {
		for offset := range int64(14) {
			code = append(code, Op(base+offset))
		}
	}
	return code
}

// deep holds pointers into the heap and into its own frames while the stack moves and the collector runs.
func deep(n int, above *int) int {
	if n == 0 {
		runtime.GC()
		return *above
	}
	local, boxed := n+*above%7, make([]int, n%50+1)
	boxed[0] = n
	return deep(n-1, &local) + boxed[0] + local
}

type point struct{ x int }

func (p point) String() string { return strconv.Itoa(p.x) }

type guard struct{ caught *any }

func (g guard) catch() { *g.caught = recover() }

func tooDeepToRecover() { guard{new(any)}.catch() }

func attempt(act func()) (caught any) {
	defer guard{&caught}.catch()
	defer func() { deep(300, new(int)) }()
	for range 2 {
		defer func(int) { tooDeepToRecover() }(pause(0))
	}
	act()
	return nil
}

func main() {
	var none *point
	list, zero := []int{1}, pause(-1)
	for _, act := range []func(){
		func() { panic(errors.New("thrown")) },
		func() { println(list[zero+3]) },
		func() { println(len(list[:zero+9])) },
		func() { println(1 / zero) },
		func() { println(none.x) },
		func() { println(any(zero).(string)) },
		func() { println(interface{ String() string }(none).String()) },
	} {
		caught := attempt(act)
		_, isFault := caught.(runtime.Error)
		println(caught != nil, isFault)
	}

	results := make([][]int, 6)
	var workers sync.WaitGroup
	for i := range results {
		workers.Go(func() {
			results[i] = []int{
				nested(i + 5), tangled(i + 20), deep(500*i, &i),
				interpret(program[int64]()), interpret(program[int8]()), interpret(program[uint8]()), interpret(program[uint32]()),
			}
		})
	}
	workers.Wait()
	for _, result := range results {
		for _, number := range result {
			println(number)
		}
	}
}
