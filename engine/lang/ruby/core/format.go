package core

import (
	"strings"
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/text"
)

var (
	symMissingField = machine.Hidden("__missing_field")
	symToHash       = machine.Symbol("to_hash")
)

// A formatter fills a format string. Where it needs a value's own to_s or inspect, it takes
// the text from a list that the prelude supplies, or else notes what it wants.
type formatter struct {
	m    *Machine
	args []Value
	used int
	// style is how the directives so far name their arguments, which must be the same for all.
	style    string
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
	long := Nil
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
		if out.Len()+len(field) <= scanLength {
			out.WriteString(field)
		} else { // a long text is built in the heap, where it counts towards the limit
			if long == Nil {
				long = m.NewString("")
			}
			m.Strings().AppendText(long, out.String())
			m.Strings().AppendText(long, field)
			out.Reset()
		}
		rest = after
	}
	if len(f.wanted) > 0 {
		return m.NewArray(f.wanted...)
	}
	if long != Nil {
		m.Strings().AppendText(long, out.String())
		return long
	}
	return m.NewString(out.String())
}

func (f *formatter) field(d text.Directive) string {
	m := f.m
	if d.Verb == '%' {
		return "%"
	}
	if d.WidthGiven {
		if d.Width = intOf(m, f.at(d.WidthPosition)); d.Width < 0 {
			d.Flags, d.Width = d.Flags+"-", -d.Width
		}
	}
	if d.PrecisionGiven {
		d.Precision = max(-1, intOf(m, f.at(d.PrecisionPosition)))
	}
	m.Reserve(max(d.Width, d.Precision), 8) // padding is made on Go's side, and copied there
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
		return d.Text(characterOf(m, intOf(m, v)))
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
	if !isInteger(m, v) {
		refuseConversion(m, v, "Integer")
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

func characterOf(m *Machine, code int) string {
	if code != int(rune(code)) || !utf8.ValidRune(rune(code)) {
		m.Raise("ArgumentError", "invalid character")
	}
	return string(rune(code))
}

func (f *formatter) keepStyle(style string) {
	if f.style != "" && f.style != style {
		f.m.Raise("ArgumentError", style+" mixed with "+f.style)
	}
	f.style = style
}

// at gives the argument at a position, or for 0 the next.
func (f *formatter) at(position int) Value {
	if position > 0 {
		f.keepStyle("numbered")
	} else {
		f.keepStyle("unnumbered")
		f.used++
		position = f.used
	}
	if position > len(f.args) {
		f.m.Raise("ArgumentError", "too few arguments")
	}
	return f.args[position-1]
}

func (f *formatter) argument(d text.Directive) Value {
	m := f.m
	if d.Name == "" {
		return f.at(d.Position)
	}
	if len(f.args) == 1 && converts(m, f.args[0], symToHash) {
		unsupported(m, "An instance of "+m.ClassName(f.args[0])+" in place of a Hash")
	}
	if f.keepStyle("named"); len(f.args) != 1 || m.KindOf(f.args[0]) != machine.KindHash {
		m.Raise("ArgumentError", "one hash required")
	}
	w, hash, key := walk{m: m}, f.args[0], m.Intern(d.Name[1:len(d.Name)-1])
	switch place, _ := w.find(hash, key); {
	case place >= 0:
		return entriesOf(m, hash)[place+entryValue]
	case m.Slot(hash, hashMaker) != Nil:
		unsupported(m, "A default block for a name in a format")
	case m.Slot(hash, hashDefault) != Nil:
		return m.Slot(hash, hashDefault)
	}
	return f.converted(m.NewArray(hash, key, m.NewString(d.Name)), symMissingField, Int(0))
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
