// Command wasm is the engine as JavaScript loads it. It sets the global "ambler" to the methods
// of one bridge.Session; web/engine/runtime.ts is the other side.
package main

import (
	"syscall/js"
	"unsafe"

	"ambler/wasm/bridge"
	_ "ambler/wasm/calls"
	"ambler/wasm/collector"
	"ambler/wasm/wire"
)

func main() {
	session := bridge.Session{}
	js.Global().Set("ambler", map[string]any{
		"start": export(func(id int, rest []js.Value) []byte {
			return session.Start(id, rest[0].String(), func(args any) error { return wire.Decode(rest[1], args) })
		}),
		"advance":  export(func(id int, _ []js.Value) []byte { return session.Advance(id) }),
		"progress": export(func(id int, _ []js.Value) []byte { return session.Progress(id) }),
		"cancel":   export(func(id int, _ []js.Value) []byte { return session.Cancel(id) }),
	})

	collector.Pace() // until then runtime.ts has set GOGC so high that starting meets no collection
}

// export wraps a method that takes a job's number first, and gives JSON or nothing.
func export(method func(id int, rest []js.Value) []byte) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		if json := method(args[0].Int(), args[1:]); json != nil {
			return unsafe.String(unsafe.SliceData(json), len(json)) // it may be large, and is not used again
		}
		return nil
	})
}
