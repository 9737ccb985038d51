package solve

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// A generator makes random models that brute force can still cover.
type generator struct {
	*rand.Rand
	*Model
	leaves []Node
}

func generate(seed uint64) *Model {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 1)), Model: NewModel()}
	for combinations := int64(1); len(g.leaves) < 6 && combinations < 300; {
		g.leaves = append(g.leaves, g.choice(combinations))
		combinations *= g.Values(g.Choices() - 1)
	}
	if seed%4 == 0 {
		for i, a := range g.leaves {
			for _, b := range g.leaves[:i] {
				g.Require(g.Not(g.Apply(Equal, a, g.Apply(Add, b, g.Constant(g.Int64N(5)/4)))), NoClue)
			}
		}
	}
	for clue := range g.IntN(5) {
		if condition := g.condition(g.IntN(3)); condition != TooLarge {
			g.Require(condition, clue)
		}
	}
	return g.Model
}

func (g generator) choice(combinations int64) Node {
	low := g.Int64N(7) - 3
	switch roll := g.IntN(40); {
	case roll == 0 && combinations < 3:
		return g.ChooseRange(low-100, MostStruck)
	case roll < 4 && combinations < 30:
		return g.ChooseRange(low, low+60+g.Int64N(20))
	case roll < 14:
		values := make([]int64, 1+g.IntN(4))
		for i := range values {
			values[i] = g.Int64N(9) - 3
		}
		return g.Choose(values)
	case roll < 24:
		return g.ChooseRange(1, 3)
	}
	return g.ChooseRange(low, low+g.Int64N(5))
}

func (g generator) numbers(depth int) []Node {
	numbers := make([]Node, 2+g.IntN(3))
	for i := range numbers {
		numbers[i] = g.number(depth)
	}
	return numbers
}

func (g generator) number(depth int) Node {
	switch roll := g.IntN(20); {
	case roll == 0:
		return g.Constant([]int64{1 << 20, -1 << 40, 1 << 58, 70}[g.IntN(4)])
	case roll < 4:
		return g.Constant(g.Int64N(9) - 3)
	case roll < 6:
		return g.Apply(Add, g.leaves[g.IntN(len(g.leaves))], g.Constant(g.Int64N(5)-2))
	case roll < 9 || depth == 0:
		return g.leaves[g.IntN(len(g.leaves))]
	case roll == 9:
		return g.Element(g.number(depth-1), g.numbers(depth-1))
	case roll == 10:
		return g.If(g.condition(depth-1), g.number(depth-1), g.number(depth-1))
	case roll == 11:
		return g.Apply(Abs, g.number(depth), False)
	case roll < 15:
		return g.Apply(Add+Op(g.IntN(3)), g.number(depth-1), g.number(depth-1))
	}
	return g.Apply(Add+Op(g.IntN(int(BitXor-Add)+1)), g.number(depth-1), g.number(depth-1))
}

func (g generator) condition(depth int) Node {
	switch roll := g.IntN(12); {
	case roll < 3:
		return g.Not(g.condition(depth))
	case roll < 5:
		return g.Distinct(g.numbers(depth / 2))
	case roll < 7 && depth > 0:
		return g.Apply(And+Op(g.IntN(2)), g.condition(depth-1), g.condition(depth-1))
	case roll == 7 && depth > 0:
		return g.If(g.condition(depth-1), g.condition(depth-1), g.condition(depth-1))
	}
	return g.Apply(Equal+Op(g.IntN(2)), g.number(depth), g.number(depth))
}

func bruteForce(t *testing.T, m *Model) [][]int64 {
	t.Helper()
	var solutions [][]int64
	positions := make([]int64, m.Choices())
	for last := 0; last >= 0; {
		values := m.Evaluate(positions)
		for n, value := range values {
			if low, high := m.Bounds(Node(n)); value < low || value > high {
				t.Fatalf("node %d is %d, outside %d..%d", n, value, low, high)
			}
		}
		if !slices.ContainsFunc(m.constraints, func(c Constraint) bool { return values[c.Condition] == 0 }) {
			solutions = append(solutions, slices.Clone(positions))
		}
		for last = len(positions) - 1; last >= 0; last-- {
			if positions[last]++; positions[last] < m.Values(last) {
				break
			}
			positions[last] = 0
		}
	}
	return solutions
}

// collect runs in small slices, so that pausing is tested everywhere.
func collect(run func(*int) Event, solution func() []int64) [][]int64 {
	var solutions [][]int64
	for {
		work := 7
		switch run(&work) {
		case Solved:
			solutions = append(solutions, slices.Clone(solution()))
		case Exhausted:
			return solutions
		default:
		}
	}
}

func solutionsOf(s *Search) [][]int64 {
	return collect(s.Run, func() []int64 { return s.AppendSolution(nil) })
}

func step(s *Search) Event {
	work := 1 << 30
	return s.Step(&work)
}

func TestStrategiesAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(2000) {
		m := generate(seed)
		want := bruteForce(t, m)
		for _, strategy := range []Strategy{Early, Forward, Propagate, Quickest} {
			got := solutionsOf(NewSearch(m, strategy))
			if strategy >= Propagate {
				slices.SortFunc(got, slices.Compare)
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, strategy %d: %d solutions, want %d", seed, strategy, len(got), len(want))
			}
		}
		for _, wanted := range []int{1, 5, 1 << 30} {
			o := NewOrdered(m, wanted)
			if got := collect(o.Run, o.Solution); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, ordered for %d: %d solutions, want %d", seed, wanted, len(got), len(want))
			}
			o = NewCounting(m)
			o.capacity = wanted
			if got := collect(o.Run, o.Solution); len(got) != len(want) || len(want) > 0 && !slices.Equal(got[0], want[0]) {
				t.Fatalf("seed %d, counting with room for %d: %d solutions, want %d and the same first", seed, wanted, len(got), len(want))
			}
		}
	}
}

func TestACloneGoesOnLikeItsOriginal(t *testing.T) {
	for seed := range uint64(200) {
		for _, strategy := range []Strategy{Early, Forward, Propagate} {
			s := NewSearch(generate(seed), strategy)
			for range 1 + seed%9 {
				step(s)
			}
			clone := s.Clone()
			if !reflect.DeepEqual(solutionsOf(s), solutionsOf(clone)) || s.Counts != clone.Counts {
				t.Fatalf("seed %d, strategy %d: the clone went another way", seed, strategy)
			}
		}
	}
}

func fiveFloors() *Model {
	m := NewModel()
	people := make([]Node, 5)
	for i := range people {
		people[i] = m.ChooseRange(1, 5)
	}
	baker, cooper, fletcher, miller, smith := people[0], people[1], people[2], people[3], people[4]
	differs := func(n Node, value int64) Node { return m.Not(m.Apply(Equal, n, m.Constant(value))) }
	apart := func(a, b Node) Node { return differs(m.Apply(Abs, m.Apply(Subtract, a, b), False), 1) }
	for clue, condition := range []Node{
		m.Distinct(people), differs(baker, 5), differs(cooper, 1), differs(fletcher, 5), differs(fletcher, 1),
		m.Apply(Less, cooper, miller), apart(smith, fletcher), apart(fletcher, cooper),
	} {
		m.Require(condition, clue)
	}
	return m
}

func TestEachStrategyTriesFewerValues(t *testing.T) {
	early := NewSearch(fiveFloors(), Early)
	work := 1 << 30
	if early.Run(&work); early.Tried != 100 {
		t.Errorf("early tried %d values to the first solution, want 100", early.Tried)
	}
	forward, propagate := NewSearch(fiveFloors(), Forward), NewSearch(fiveFloors(), Propagate)
	for _, s := range []*Search{early, forward, propagate} {
		solutionsOf(s)
	}
	if early.Tried != 165 || forward.Tried >= early.Tried || propagate.Tried >= forward.Tried {
		t.Errorf("tried %d, %d and %d values, want 165 and then ever fewer", early.Tried, forward.Tried, propagate.Tried)
	}
}

func TestStrikesNameTheirClues(t *testing.T) {
	s := NewSearch(fiveFloors(), Forward)
	step(s)
	want := []Strike{{2, 0, 4, true}, {2, 4, 3, true}, {1, 0, 2, true}, {0, 4, 1, true}}
	if got := s.Strikes(5); !slices.Equal(got, want) {
		t.Errorf("at the start: %v, want %v", got, want)
	}
	step(s)
	want = []Strike{{4, 0, 0, true}, {3, 0, 0, true}, {2, 0, 4, false}}
	if got := s.Strikes(5)[:3]; !slices.Equal(got, want) {
		t.Errorf("with baker on 1: %v, want %v", got, want)
	}
}

func TestHugeRangesAreNarrowedByTheirBounds(t *testing.T) {
	m := NewModel()
	x, y := m.ChooseRange(1, 1e9), m.ChooseRange(1, 1e12)
	m.Require(m.Apply(Equal, m.Apply(Multiply, x, x), m.Constant(123456789*123456789)), 0)
	m.Require(m.Apply(Equal, m.Apply(Modulo, y, m.Constant(1e11)), x), 1)
	s := NewSearch(m, Propagate)
	if got := solutionsOf(s); len(got) != 10 || got[9][1]+1 != 9e11+123456789 {
		t.Errorf("solutions: %v", got)
	}
}

func TestBoundsDoNotCreepAcrossAHugeRange(t *testing.T) {
	// The only solutions are small, and from above the two sides miss each other by one at a time.
	m := NewModel()
	x := m.ChooseRange(1, 1e12)
	next := m.Apply(Add, x, m.Apply(Min, m.Apply(Divide, x, m.Constant(50)), True))
	m.Require(m.Not(m.Apply(Less, x, m.Apply(Max, next, True))), 0)
	search, work := NewOrdered(m, 1), 1_000_000
	if event := search.Run(&work); event != Solved || search.Solution()[0] != 0 {
		t.Errorf("came to %d, with %d work left", event, work)
	}
}

func TestClashesAtTheEdgesOfTheirTable(t *testing.T) {
	for seed := range uint64(60) {
		random, m := rand.New(rand.NewPCG(seed, 2)), NewModel()
		// Choices with one value push the others across the table's last variable.
		for range seed % 3 * (wordSize - 4) / 2 {
			m.ChooseRange(0, 0)
		}
		var choices []Node
		for _, size := range []int64{3, 2, widestInTable - 2 + random.Int64N(4), widestInTable - 2 + random.Int64N(4)} {
			low := random.Int64N(9) - 4
			choices = append(choices, m.ChooseRange(low, low+size-1))
		}
		for clue := range 4 {
			members := make([]Node, 2+random.IntN(3))
			for i, at := range random.Perm(len(choices))[:len(members)] {
				members[i] = m.Apply(Add, choices[at], m.Constant(random.Int64N(2*widestInTable)))
			}
			m.Require(m.Distinct(members), clue)
		}
		o := NewOrdered(m, 1<<30)
		if got, want := collect(o.Run, o.Solution), bruteForce(t, m); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: %d solutions, want %d", seed, len(got), len(want))
		}
	}
}
