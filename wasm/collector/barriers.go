//go:build nobarriers

package collector

import (
	"unsafe" // also for go:linkname
)

// A setting is the runtime's dbgVar. This file is built only with the Go that tools/postlink knows.
type setting struct {
	name  string
	value *int32
	_     unsafe.Pointer
	_     int32
}

//go:linkname settings runtime.dbgvars
var settings []*setting

// Code without write barriers is safe only if none of it runs while the collector marks. Otherwise
// live objects would be freed, rarely and with no sign, so it is better not to start.
func init() {
	for _, each := range settings {
		if each.name == "gcstoptheworld" && *each.value > 0 {
			return
		}
	}
	panic("this wasm has no write barriers, so it needs GODEBUG=gcstoptheworld=1")
}
