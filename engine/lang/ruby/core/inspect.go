package core

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/minifmt"
	"ambler/engine/text"
)

// shortDescription is the length of a value quoted in an error.
const shortDescription = 200

// Describe gives what v.inspect would, cut with "…" to at most limit characters. It runs no
// Ruby and changes nothing, so it ignores a program's own inspect, and shows no addresses.
// Its time depends on the limit, not on v.
func Describe(m *Machine, v Value, limit int) string { return printer{}.describe(m, v, limit).text }

// A description is what Describe gives, with how far that is from the value.
type description struct {
	text string
	cut  bool
	// opaque says that it holds something that is no code, written #<…>, and wrapped that it is such a thing.
	opaque, wrapped bool
	// overridden says that some part has an inspect of the program's own.
	overridden bool
}

func (p printer) describe(m *Machine, v Value, limit int) description {
	p.m, p.room = m, limit*utf8.UTFMax
	p.value(v)
	shown := p.found
	shown.text = string(p.out)
	if shown.cut = p.stuck || utf8.RuneCountInString(shown.text) > limit; shown.cut {
		shown.text = shown.text[:text.Offset(shown.text, max(0, limit-1))] + "…"
	}
	return shown
}

// A printer inspects values until it has no room. An exact one is also stuck wherever only
// the prelude can give what Ruby prints.
type printer struct {
	walk
	exact bool
	room  int
	out   []byte
	open  []Value
	// found is all of a description but its text. Finding overrides costs a look-up for each part.
	found         description
	findOverrides bool
	// showsSource has it write a proc as its text.
	showsSource bool
}

// noteOpaque comes before writing #<.
func (p *printer) noteOpaque() {
	p.found.opaque, p.found.wrapped = true, p.found.wrapped || len(p.out) == 0
}

func newExactPrinter(m *Machine) printer {
	return printer{walk: walk{m: m}, exact: true, room: scanLength}
}

func inspectContents(m *Machine, self Value, _ []Value) Value {
	p := newExactPrinter(m)
	p.contents(self)
	return p.text()
}

func (p *printer) text() Value {
	if p.m.Spend(len(p.out)); p.stuck {
		return Decline
	}
	return p.m.NewString(string(p.out))
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		if !p.stuck {
			p.out = append(p.out, part[:min(len(part), p.room+1)]...)
			p.stuck = len(p.out) > p.room
		}
	}
}

func (p *printer) value(v Value) {
	if p.exact && !v.IsInt() && (p.m.KindOf(v) == machine.KindObject || formOf(p.m, v, symInspect) == opaque) {
		p.stuck = true
	}
	if p.findOverrides && !p.found.overridden && !v.IsInt() && !v.IsUnknown() {
		_, isLibrary := object.Owner(p.m, v, symInspect)
		p.found.overridden = !isLibrary
	}
	if !p.stuck {
		p.contents(v)
	}
}

func (p *printer) contents(v Value) {
	m := p.m
	switch m.KindOf(v) {
	case machine.KindConstant:
		p.write([...]string{"false", "nil", "true", "nil"}[v/Nil])
	case machine.KindInt:
		p.write(strconv.Itoa(v.Int()))
	case machine.KindBig:
		p.big(v)
	case machine.KindFloat:
		p.write(text.Float(m.Float(v)))
	case machine.KindSymbol:
		p.write(text.QuoteSymbol(p.clipped(m.SymbolName(v))))
	case machine.KindString:
		p.write(quoted(m, v, p.clipped(m.Text(v)), p.exact))
	case machine.KindUnknown:
		p.write("?")
	case machine.KindArray:
		p.nested(v, "[", "]", func() { p.list(m.Elements(v)) })
	case machine.KindHash:
		p.nested(v, "{", "}", func() { p.pairs(v) })
	case machine.KindRange:
		p.nested(v, "", "", func() { p.span(v) })
	case machine.KindModule:
		name := object.ModuleName(m, v)
		if name[0] == '#' { // it has none
			p.noteOpaque()
		}
		p.write(name)
	case machine.KindContinuation:
		p.write("k", minifmt.Sprint(m.ContinuationNumber(v)))
		p.stuck = p.stuck || p.exact
	default:
		if p.showsSource && m.KindOf(v) == machine.KindProc && !m.ProcFunction(v).Library {
			p.source(m.ProcFunction(v).Span.Text(m.Program().Source))
		} else if p.stuck = p.stuck || p.exact; !p.stuck {
			p.object(v)
		}
	}
}

// source writes code on one line.
func (p *printer) source(code string) {
	gap := ""
	for word := range strings.FieldsSeq(code) {
		if p.write(gap, word); p.stuck {
			return
		}
		gap = " "
	}
}

// clipped drops what could not be shown anyway.
func (p *printer) clipped(s string) string { return s[:min(len(s), p.room+utf8.UTFMax)] }

func (p *printer) big(v Value) {
	const slowBits, digitsPerBit = 1 << 15, 0.30103
	switch n := p.m.Big(v); {
	case n.BitLen() <= slowBits || p.room >= int(float64(n.BitLen())*digitsPerBit) && !p.exact:
		p.write(n.Text(10))
	case p.exact:
		p.stuck = true
	default:
		p.noteOpaque()
		p.write("#<Integer of ", strconv.Itoa(n.BitLen()), " bits>")
	}
}

func (p *printer) nested(v Value, opening, closing string, inside func()) {
	if len(p.open) >= walkDepth || slices.Contains(p.open, v) {
		p.stuck = p.stuck || p.exact
		p.write(opening, "...", closing)
		return
	}
	p.open = append(p.open, v)
	p.write(opening)
	inside()
	p.write(closing)
	p.open = p.open[:len(p.open)-1]
}

func (p *printer) list(items []Value) {
	for i := 0; i < len(items) && !p.stuck; i++ {
		if i > 0 {
			p.write(", ")
		}
		p.value(items[i])
	}
}

func (p *printer) pairs(hash Value) {
	separator := ""
	for key, value := range Pairs(p.m, hash) {
		if p.write(separator); key.IsSymbol() {
			p.write(text.Label(p.clipped(p.m.SymbolName(key))), " ")
		} else {
			p.value(key)
			p.write(" => ")
		}
		if p.value(value); p.stuck {
			return
		}
		separator = ", "
	}
}

func (p *printer) span(v Value) {
	first, last := p.m.Slot(v, machine.RangeBegin), p.m.Slot(v, machine.RangeEnd)
	if first != Nil || last == Nil {
		p.value(first)
	}
	if p.write(".."); p.m.Slot(v, machine.RangeExclusive) == True {
		p.write(".")
	}
	if last != Nil || first == Nil {
		p.value(last)
	}
}

// object shows the prelude's own classes by their hidden variables, and others by their visible ones.
func (p *printer) object(v Value) {
	m := p.m
	if v == m.Main() {
		p.write("main")
	} else if numerator := m.Ivar(v, symNumerator); numerator != machine.Undefined {
		p.write("(")
		p.value(numerator)
		p.write("/")
		p.value(m.Ivar(v, symDenominator))
		p.write(")")
	} else {
		p.noteOpaque()
		p.instance(v)
	}
}

func (p *printer) instance(v Value) {
	m := p.m
	class := m.ClassName(v)
	if table := m.Ivar(v, symTable); table != machine.Undefined {
		p.nested(v, "#<"+class+": {", "}>", func() { p.keys(table) })
	} else if said := m.Ivar(v, symMessage); isString(m, said) {
		p.write("#<", class, ": ", m.Text(said), ">")
	} else if said != machine.Undefined && said != Nil {
		p.nested(v, "#<"+class+": ", ">", func() { p.value(said) })
	} else if record := recordClass(m, v); record != Nil {
		opening := "#<" + m.SymbolName(m.Ivar(record, symRecordKind))
		if class[0] != '#' {
			opening += " " + class
		}
		p.nested(v, opening, ">", func() { p.fields(m.Elements(m.Ivar(record, symMembers)), recordValues(m, v)) })
	} else {
		names := object.IvarNames(m, v)
		values := make([]Value, len(names))
		for i, name := range names {
			values[i] = m.Ivar(v, name)
		}
		p.nested(v, "#<"+class, ">", func() { p.fields(names, values) })
	}
}

func (p *printer) keys(hash Value) {
	separator := ""
	for key := range Pairs(p.m, hash) {
		p.write(separator)
		if p.value(key); p.stuck {
			return
		}
		separator = ", "
	}
}

func (p *printer) fields(names, values []Value) {
	separator := " "
	for i, name := range names {
		p.write(separator, p.m.SymbolName(name), "=")
		p.value(values[i])
		separator = ", "
	}
}

// address gives what Object#to_s does. The number counts objects, so it is the same in every run.
func address(m *Machine, self Value, _ []Value) Value {
	if m.KindOf(self) < machine.KindObject {
		return m.NewString("#<" + m.ClassName(self) + ">")
	}
	return m.NewString(minifmt.Sprintf("#<%s:0x%016x>", m.ClassName(self), m.Identity(self)*valueSize))
}
