package effect

import (
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A mark stands for a value when the heap has moved on, for comparing it with another.
type mark struct {
	// serial is 0 for what is no object, and digest sums up the contents.
	serial int
	digest uint64
	// absent is for nil and for no value at all. blank is also for what programs write to mean that.
	absent, blank bool
}

// digestedParts is how many parts, or words of text, a digest covers. Anything larger is only like itself.
const digestedParts = 256

func markOf(heap lang.Heap, v machine.Value) mark {
	made := mark{absent: v == machine.Undefined || v == machine.Nil}
	made.blank = made.absent || v == machine.False || v == machine.Int(0) || v == machine.Int(-1)
	if v.IsInt() || made.blank {
		made.digest = uint64(v)
		return made
	}
	budget := digestedParts
	made.digest = digest(heap, v, &budget)
	if kind := heap.KindOf(v); lang.Text <= kind && kind <= lang.Record {
		made.serial = heap.Machine.Observer().Serial(v)
	}
	if budget < 0 {
		made.digest = mix(1, uint64(made.serial))
	}
	return made
}

// restores reports whether writing a value puts back what was there: the same, an equal, or a blank for nothing.
func (m mark) restores(earlier mark) bool {
	return m.digest == earlier.digest || m.serial != 0 && m.serial == earlier.serial || m.blank && earlier.blank && (m.absent || earlier.absent)
}

func (m mark) equals(other mark) bool {
	return m.digest == other.digest || m.serial != 0 && m.serial == other.serial
}

// digest looks inside a record only at the top, since records lead to whole graphs.
func digest(heap lang.Heap, v machine.Value, budget *int) uint64 {
	isTop := *budget == digestedParts
	if *budget--; !v.IsObject() && !v.IsSymbol() || *budget < 0 {
		return uint64(v)
	}
	kind := heap.KindOf(v)
	sum := mix(0, uint64(kind))
	if text, ok := heap.Language.Text(heap.Machine, v); ok {
		if kind == lang.Text {
			*budget -= len(text) / 8
		}
		return mixText(sum, text[:min(len(text), 8*digestedParts)])
	}
	switch {
	case kind == lang.Scalar || kind > lang.Record:
		return mixText(sum, heap.Describe(v, textLength))
	case kind == lang.Record && !isTop:
		return mix(sum, uint64(heap.Machine.Observer().Serial(v)))
	}
	for part := range heap.Parts(v, 0) {
		if kind == lang.Map {
			sum = mix(sum, digest(heap, part.Key, budget))
		}
		if sum = mix(sum, digest(heap, part.Value, budget)); *budget < 0 {
			break
		}
	}
	return sum
}

func mix(sum, word uint64) uint64 {
	sum = (sum + word + 1) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}

func mixText(sum uint64, text string) uint64 {
	for i := range len(text) {
		sum = mix(sum, uint64(text[i]))
	}
	return sum
}
