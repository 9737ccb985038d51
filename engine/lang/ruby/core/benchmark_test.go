package core_test

import (
	"path/filepath"
	"testing"

	"ambler/engine/lang/ruby/core"
)

func BenchmarkNewLibrary(b *testing.B) {
	for b.Loop() {
		if _, err := core.NewLibrary(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPlainRuby(b *testing.B) {
	for _, name := range []string{"sorting", "hashes", "strings", "objects", "blocks", "bigints"} {
		source := read(b, filepath.Join("..", "..", "..", "..", "bench", "programs", "ruby", name+".rb"))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				advance(start(b, source))
			}
		})
	}
}
