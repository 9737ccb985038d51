package main

import (
	"bytes"
	"encoding/binary"
	"log"
	"maps"
	"slices"
)

// The layout of the runtime's tables, from its symtab.go and runtime2.go and internal/abi's symtab.go.
const (
	pcHeaderMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in pcHeader.
	headerFunctionCount = 8
	headerNames         = 32
	headerUnits         = 40 // followed by the file names
	headerPCTables      = 56
	headerFunctions     = 64

	// Offsets in moduledata.
	moduleBuckets   = 152
	moduleText      = 176
	moduleFuncdata  = 320
	moduleTablesEnd = 328

	// Offsets in _func.
	funcName          = 4
	funcRecovery      = 12
	funcPCToSP        = 16
	funcPCToFile      = 20
	funcPCToLine      = 24
	funcPCDataCount   = 28
	funcUnit          = 32
	funcStartLine     = 36
	funcID            = 40
	funcFlags         = 41
	funcFuncdataCount = 43
	funcPCData        = 44 // followed by the funcdata

	wrapperID           = 23
	assemblyFlag        = 4
	firstFunctionNumber = 0x1000

	pcdataStackMap   = 1
	pcdataInlining   = 2
	funcdataInlining = 3 // after the three kinds of pointer map
	funcdataDefers   = 4
)

var littleEndian = binary.LittleEndian

// A pool is a stretch of memory that holds records end to end, and the offsets that refer to them.
type pool struct {
	memory []byte
	none   uint32 // the offset that means no record
	starts map[uint32]bool
	kept   [][]byte
}

// refer notes an offset, and either keeps its record or sets it to none.
func (p *pool) refer(field []byte, keep bool) {
	offset := littleEndian.Uint32(field)
	if offset == p.none {
		return
	}
	p.starts[offset] = true
	if keep {
		p.kept = append(p.kept, field)
	} else {
		littleEndian.PutUint32(field, p.none)
	}
}

// compact moves the kept records to the front and clears the rest. A record ends where the next
// starts, so the last, whose end is not known, stays where it is. Wasm needs no alignment.
func (p *pool) compact() {
	starts := slices.Sorted(maps.Keys(p.starts))
	fields := map[uint32][][]byte{}
	for _, field := range p.kept {
		offset := littleEndian.Uint32(field)
		fields[offset] = append(fields[offset], field)
	}
	free, last := starts[0], len(starts)-1
	for i, start := range starts[:last] {
		for _, field := range fields[start] {
			littleEndian.PutUint32(field, free)
		}
		if fields[start] != nil {
			free += uint32(copy(p.memory[free:], p.memory[start:starts[i+1]]))
		}
	}
	clear(p.memory[free:starts[last]])
}

// A symbol is the runtime's record of one function.
type symbol struct {
	number int64
	record []byte
}

func (s symbol) field(offset int) int { return int(littleEndian.Uint32(s.record[offset:])) }

// isWrapper picks the functions that keep their name and inlining: recover counts the calls inlined
// into a wrapper, and a wrapper names itself when its receiver is nil.
func (s symbol) isWrapper() bool { return s.record[funcID] == wrapperID }

// canRenumber is false for assembly, which may work addresses out, and where inlining is kept.
func (s symbol) canRenumber() bool { return s.record[funcFlags]&assemblyFlag == 0 && !s.isWrapper() }

// recovery is the PC_B at which a recovered panic resumes, just before a call of deferreturn; or 0.
func (s symbol) recovery() int { return s.field(funcRecovery) }

func (s symbol) setRecovery(pc int) { littleEndian.PutUint32(s.record[funcRecovery:], uint32(pc)) }

// forget drops all that describes the frames of a function that never runs.
func (s symbol) forget() {
	clear(s.record[funcName : funcFuncdataCount+1])
}

// symbols are the runtime's tables, in the module's memory.
type symbols struct {
	functions map[int64]symbol
	// oldPCs has, for each function that has been renumbered, the old PC_B of each new one.
	oldPCs                           map[int64][]int
	names, files, pcTables, funcdata []byte
	// list is an entry for each function and one more, and then their records.
	list                        []byte
	listAddress, bucketsAddress int
	from, to                    int // the addresses of all the tables
}

func readSymbols(memory []byte) *symbols {
	word := func(address int) int { return int(littleEndian.Uint64(memory[address:])) }
	header := findOnce(memory, []byte(pcHeaderMagic))
	at := func(field int) int { return header + word(header+field) }
	module := findOnce(memory, littleEndian.AppendUint64(littleEndian.AppendUint64(nil, uint64(header)), uint64(at(headerNames))))
	all := &symbols{
		functions:      map[int64]symbol{},
		oldPCs:         map[int64][]int{},
		names:          memory[at(headerNames):at(headerUnits)],
		files:          memory[at(headerUnits):at(headerPCTables)],
		pcTables:       memory[at(headerPCTables):at(headerFunctions)],
		funcdata:       memory[word(module+moduleFuncdata):],
		list:           memory[at(headerFunctions):word(module+moduleFuncdata)],
		from:           header,
		to:             word(module + moduleTablesEnd),
		listAddress:    at(headerFunctions),
		bucketsAddress: word(module + moduleBuckets),
	}
	list := all.list
	for i := range word(header + headerFunctionCount) {
		number := int64(word(module+moduleText)) + int64(littleEndian.Uint32(list[8*i:]))
		all.functions[number] = symbol{number, list[littleEndian.Uint32(list[8*i+4:]):]}
	}
	return all
}

// rewrite keeps what the collector, the growing of stacks and recover need, by the new values of PC_B.
// Names, files, lines, inlining and the layouts of arguments go.
func (all *symbols) rewrite() {
	names := &pool{memory: all.names, starts: map[uint32]bool{}}
	funcdata := &pool{memory: all.funcdata, none: ^uint32(0), starts: map[uint32]bool{}}
	runtimeName := uint32(findOnce(all.names, []byte("\x00runtime.main\x00")) + 1)
	tables := newPCTables(all.pcTables)
	for _, number := range slices.Sorted(maps.Keys(all.functions)) {
		s, oldPCs := all.functions[number], all.oldPCs[number]
		name, _, _ := bytes.Cut(all.names[s.field(funcName):], []byte{0})
		names.refer(s.record[funcName:], s.isWrapper() && bytes.Contains(name, []byte("(*")) || isReflectStub(string(name)))
		// The scheduler tells its own goroutines by the start of their names, so one name serves them all.
		if s.field(funcName) == 0 && bytes.HasPrefix(name, []byte("runtime.")) {
			littleEndian.PutUint32(s.record[funcName:], runtimeName)
			names.refer(s.record[funcName:], true)
		}
		for _, offset := range []int{funcPCToFile, funcPCToLine, funcUnit, funcStartLine} {
			clear(s.record[offset:][:4])
		}
		tables.keep(s.record[funcPCToSP:], oldPCs, 0)
		pcdataCount := s.field(funcPCDataCount)
		for kind := range pcdataCount {
			switch field := s.record[funcPCData+4*kind:][:4]; {
			case kind == pcdataStackMap:
				// The runtime looks this one up just before a return address.
				tables.keep(field, oldPCs, 1)
			case kind == pcdataInlining && s.isWrapper():
				tables.keep(field, nil, 0)
			default:
				clear(field)
			}
		}
		for kind := range int(s.record[funcFuncdataCount]) {
			keep := kind < funcdataInlining || kind == funcdataDefers || kind == funcdataInlining && s.isWrapper()
			funcdata.refer(s.record[funcPCData+4*(pcdataCount+kind):], keep)
		}
	}
	names.compact()
	funcdata.compact()
	refill(all.pcTables, tables.rebuilt)
	clear(all.files)
}

// makeUniform gives every record the same size, and says what is then mere counting.
// In a small program the records may average less than that size, and are then left as they are.
func (all *symbols) makeUniform() []series {
	const (
		pcdataCount, funcdataCount = pcdataInlining + 1, funcdataDefers + 1
		recordSize                 = funcPCData + 4*(pcdataCount+funcdataCount)
		entrySize                  = 8
		bucketSize, bucketsEach    = 20, 16
	)
	count := len(all.functions)
	start := (count + 1) * entrySize
	if start+count*recordSize > len(all.list) {
		return nil
	}
	var records []byte
	for i, number := range slices.Sorted(maps.Keys(all.functions)) {
		old := all.functions[number]
		oldFuncdata := old.record[funcPCData+4*old.field(funcPCDataCount):][:4*old.record[funcFuncdataCount]]
		record := append(make([]byte, funcPCData+4*pcdataCount), bytes.Repeat([]byte{0xff}, 4*funcdataCount)...)
		copy(record, old.record[:funcPCData+4*min(old.field(funcPCDataCount), pcdataCount)])
		copy(record[funcPCData+4*pcdataCount:], oldFuncdata)
		record[funcPCDataCount], record[funcFuncdataCount] = pcdataCount, funcdataCount
		littleEndian.PutUint32(all.list[i*entrySize+4:], uint32(start+len(records)))
		records = append(records, record...)
	}
	refill(all.list[start:], records)

	counting := []series{
		{all.listAddress, entrySize, count},
		{all.listAddress + 4, entrySize, count},
		{all.listAddress + start, recordSize, count},
	}
	// The buckets that find a function by its address. The last function has fewer.
	for i := range bucketsEach {
		counting = append(counting, series{all.bucketsAddress + i*bucketSize, bucketsEach * bucketSize, count - 1})
	}
	return counting
}

func refill(memory, content []byte) {
	clear(memory)
	if copy(memory, content) < len(content) {
		log.Fatal("a rebuilt table does not fit where the old one was")
	}
}

// isReflectStub picks the two functions whose frames the runtime recognises by name.
func isReflectStub(name string) bool {
	return name == "reflect.makeFuncStub" || name == "reflect.methodValueCall"
}

func findOnce(memory, pattern []byte) int {
	if count := bytes.Count(memory, pattern); count != 1 {
		log.Fatalf("the runtime's tables should be found once, not %d times", count)
	}
	return bytes.Index(memory, pattern)
}
