package main

import (
	"regexp"
	"slices"
	"strings"
)

// unused matches the parts of the runtime that the linker must keep but a working engine never runs:
// the execution tracer, which nothing can start; what serves only other settings of GODEBUG; and what
// describes a fatal error after its message.
var unused = regexp.MustCompile(`^internal_bisect\.(New|__Matcher_\.stack|__dedup_|printStack)|^runtime\.(initMetrics|typesEqual|` +
	`traceAdvance|trace(Event)?Writer\.|traceLocker\.[A-Z]|__trace(Buf|Map|RegionAlloc|\w+Table)_|traceReadCPU|traceStack$|` +
	`traceSyncBatch|dump(Stacks|Types)Rec|__profBuf_|` +
	`schedtrace|dumpScanStats|checkFinalizersAndCleanups|__hexdumper_|hexdumpWords|gcDumpObject|__mspan_\.reportZombies` +
	`|traceback[12]$|printArgs|printAncestorTraceback|print(One)?CgoTraceback|goroutineheader|printcreatedby)`)

// trap is the body of a function that has no locals and must not be called.
var trap = []byte{0, byte(opUnreachable), byte(opEnd)}

// dropUnused empties those functions, and any that only they lead to. Between the two addresses
// the runtime lists every function, which does not count as a use.
func (m *module) dropUnused(tablesFrom, tablesTo int) {
	imports := m.imports()
	name := func(body int) string { return m.names[imports+int64(body)] }
	live := make([]bool, len(m.bodies))
	var reach func(int)
	reach = func(i int) {
		if i < 0 || i >= len(live) || live[i] || unused.MatchString(name(i)) {
			return
		}
		live[i] = true
		for _, used := range m.usesOf(i, imports) {
			reach(used)
		}
	}
	for i := range m.bodies {
		if strings.HasPrefix(name(i), "wasm_export_") {
			reach(i)
		}
	}
	// Any word of data that could name a function does: by its address, or in a table of methods by its number.
	for word := range slices.Chunk(slices.Concat(m.memory[:tablesFrom&^3], m.memory[tablesTo&^3:], make([]byte, -len(m.memory)&3)), 4) {
		value := int(littleEndian.Uint32(word))
		reach(value - firstFunctionNumber)
		if value&(1<<pcBits-1) == 0 {
			reach(value>>pcBits - firstFunctionNumber)
		}
	}
	for i := range m.bodies {
		if !live[i] {
			m.bodies[i] = trap
		}
	}
}

// usesOf gives the bodies that one calls or may take the address of.
func (m *module) usesOf(body int, imports int64) (uses []int) {
	r := reader(m.bodies[body])
	for r.locals(); len(r) > 0; {
		used := int64(-1)
		switch in := r.instruction(); in.op {
		case opCall:
			used = in.value - imports
		case opI32Const, opI64Const:
			used = in.value>>pcBits - firstFunctionNumber
		}
		if used >= 0 && used < int64(len(m.bodies)) {
			uses = append(uses, int(used))
		}
	}
	return uses
}
