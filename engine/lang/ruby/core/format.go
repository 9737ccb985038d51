package core

import (
	"strings"

	"ambler/engine/machine"
	"ambler/engine/text"
)

// A formatter fills a format string. Where it needs a value's own to_s or inspect, it takes
// the text from a list that the prelude supplies, or else notes what it wants.
type formatter struct {
	m        *Machine
	args     []Value
	used     int
	supplied []Value
	wanted   []Value
}

// plainFormat declines if a value's own method is needed.
func plainFormat(m *Machine, template Value, args []Value) Value {
	if result := format(m, Nil, template, args); isString(m, result) {
		return result
	}
	return Decline
}

// format gives the filled template, or a list of [value, method] whose results must be supplied first.
func format(m *Machine, supplied, template Value, args []Value) Value {
	f := formatter{m: m, args: args}
	if supplied != Nil {
		f.supplied = m.Elements(supplied)
	}
	var out strings.Builder
	for rest := textOf(m, template); rest != ""; {
		literal, after, found := strings.Cut(rest, "%")
		if out.WriteString(literal); !found {
			break
		}
		directive, after, err := text.ParseDirective(after)
		if err != nil {
			m.Raise("ArgumentError", err.Error())
		}
		field := f.field(directive)
		m.Reserve(out.Len()+len(field), 1)
		out.WriteString(field)
		rest = after
	}
	if len(f.wanted) > 0 {
		return m.NewArray(f.wanted...)
	}
	return m.NewString(out.String())
}

func (f *formatter) field(d text.Directive) string {
	m := f.m
	if d.Verb == '%' {
		return "%"
	}
	if d.WidthGiven {
		if d.Width = intOf(m, f.next()); d.Width < 0 {
			d.Flags, d.Width = d.Flags+"-", -d.Width
		}
	}
	if d.PrecisionGiven {
		d.Precision = max(-1, intOf(m, f.next()))
	}
	m.Reserve(max(d.Width, d.Precision), 1)
	v := f.argument(d)
	switch d.Verb {
	case 's':
		return d.Text(f.textOf(v, symToS))
	case 'p':
		return d.Text(f.textOf(v, symInspect))
	case 'c':
		if d.Precision = 1; isString(m, v) {
			return d.Text(m.Text(v))
		}
		return d.Text(string(rune(intOf(m, v))))
	case 'a', 'A':
		unsupported(m, "%a in a format")
	case 'f', 'e', 'E', 'g', 'G':
		return f.real(d, v)
	}
	if v.IsInt() && d.Verb == 'd' && d.Precision < 0 {
		return d.Decimal(v.Int())
	}
	if isFloat(m, v) {
		v = truncate(m, m.Float(v))
	} else if !isInteger(m, v) {
		v = f.converted(v, symStrictInteger, Int(0))
	}
	spendOnProduct(m, m.Big(v), m.Big(v))
	return d.Integer(m.Big(v))
}

func (f *formatter) real(d text.Directive, v Value) string {
	m := f.m
	if strings.Contains(d.Flags, "#") {
		unsupported(m, "The # flag on a float in a format")
	}
	if numerator, denominator, exact := fractionOf(m, v); exact && d.Verb == 'f' {
		m.ReserveBits(3 * d.Precision)
		return d.Exact(numerator, denominator)
	}
	if !isNumber(m, v) {
		v = f.converted(v, symStrictFloat, Int(0))
	}
	return d.Float(realOf(m, v))
}

func (f *formatter) next() Value {
	f.used++
	return f.numbered(f.used)
}

func (f *formatter) numbered(position int) Value {
	if position > len(f.args) {
		f.m.Raise("ArgumentError", "too few arguments")
	}
	return f.args[position-1]
}

func (f *formatter) argument(d text.Directive) Value {
	m := f.m
	switch {
	case d.Position > 0:
		return f.numbered(d.Position)
	case d.Name == "":
		return f.next()
	case len(f.args) != 1 || m.KindOf(f.args[0]) != machine.KindHash:
		m.Raise("ArgumentError", "one hash required")
	}
	w := walk{m: m}
	place, _ := w.find(f.args[0], m.Intern(d.Name[1:len(d.Name)-1]))
	if place < 0 {
		m.Raise("KeyError", "key"+d.Name+" not found")
	}
	return entriesOf(m, f.args[0])[place+entryValue]
}

func (f *formatter) textOf(v, method Value) string {
	if method == symToS && isString(f.m, v) {
		return f.m.Text(v)
	}
	p := newExactPrinter(f.m)
	if method == symToS {
		p.plainText(v)
	} else {
		p.value(v)
	}
	if !p.stuck {
		return string(p.out)
	}
	return textOf(f.m, f.converted(v, method, f.m.NewString("")))
}

// converted gives what the prelude made of v by a method, or a stand-in until it has.
func (f *formatter) converted(v, method, standIn Value) Value {
	if len(f.supplied) == 0 {
		f.wanted = append(f.wanted, f.m.NewArray(v, method))
		return standIn
	}
	v, f.supplied = f.supplied[0], f.supplied[1:]
	return v
}
