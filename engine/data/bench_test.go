package data_test

import (
	"os"
	"testing"

	"ambler/engine/enginetest"
)

const (
	largeMaze = `
def walk(maze, r, c)
  return false if r < 0 || c < 0 || r > 29 || c > 29 || maze[r][c] != "."
  maze[r][c] = "*"
  return true if r == 29 && c == 29
  [[0, 1], [0, -1], [1, 0]].any? { |dr, dc| walk(maze, r + dr, c + dc) }
end
maze = Array.new(30) { |r| Array.new(30) { |c| r.odd? && c != (r % 4 == 1 ? 29 : 0) && r < 29 ? "#" : "." } }
walk(maze, 0, 0)`
	largeTree = `
Node = Struct.new(:key, :left, :right)
def build(low, high) = low > high ? nil : Node.new((low + high) / 2, build(low, (low + high) / 2 - 1), build((low + high) / 2 + 1, high))
def sum(node) = node ? node.key + sum(node.left) + sum(node.right) : 0
root = build(1, 500)
10.times { sum(root) }`
	longList = `
items = (0...1_000_000).to_a
i = 500_000
while i < items.size
  items[i] += 1
  i += 1
end`
)

// BenchmarkStep takes a step and draws it, as Play does.
func BenchmarkStep(b *testing.B) {
	for _, each := range []struct {
		name, source string
		from, steps  int
	}{{"maze", largeMaze, 4000, 2000}, {"tree", largeTree, 4000, 10000}, {"million", longList, 10, 100000}} {
		b.Run(each.name, func(b *testing.B) {
			stepper, count := open(b, each.source, ""), 0
			for seek(b, stepper, each.from); b.Loop(); draw(stepper) {
				if count++; count%each.steps == 0 {
					seek(b, stepper, each.from)
				}
				enginetest.Finish(stepper.Step(1))
			}
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	sources := map[string]string{"maze": largeMaze, "tree": largeTree, "million": longList}
	for name, path := range map[string]string{"queens": "testdata/queens.rb", "zebra": "../../examples/zebra.rb", "dwelling": "../../examples/dwelling.rb", "fibonacci": "../../examples/fibonacci.rb"} {
		source, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		sources[name] = string(source)
	}
	for name, source := range sources {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				open(b, source, "").Close()
			}
		})
	}
}
