// Package collector sets Go's own collector up for wasm, where memory is never given back.
package collector

import (
	"runtime"
	"runtime/debug"
)

const (
	// leastGarbage is how much may be allocated between two collections, while little is alive.
	leastGarbage = 20 << 20
	// From tightFrom bytes alive, the machine's arena is among them, and there is room only for tightGarbage.
	tightFrom    = 256 << 20
	tightGarbage = 8 << 20
)

// Pace takes over from GOGC after the first collection, and does not return. A fixed percentage would
// collect a small heap too often, and let a large one grow by more than the process can afford.
func Pace() {
	var stats runtime.MemStats
	for {
		awaitCollection()
		runtime.ReadMemStats(&stats)
		alive, garbage := stats.HeapAlloc, uint64(tightGarbage)
		if alive < tightFrom {
			garbage = leastGarbage + alive/8
		}
		debug.SetGCPercent(int(100 * garbage / alive))
	}
}

func awaitCollection() {
	collected := make(chan struct{})
	runtime.SetFinalizer(new([16]byte), func(*[16]byte) { close(collected) })
	<-collected
}
