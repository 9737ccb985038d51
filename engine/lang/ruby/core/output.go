package core

import "ambler/engine/machine"

// plainText writes what v.to_s gives.
func (p *printer) plainText(v Value) {
	switch kind := p.m.KindOf(v); {
	case kind == machine.KindString:
		p.write(p.m.Text(v))
	case kind > machine.KindBig || !v.IsInt() && formOf(p.m, v, symToS) == opaque:
		p.stuck = true
	case kind == machine.KindSymbol:
		p.write(p.m.SymbolName(v))
	case v != Nil:
		p.contents(v)
	}
}

func arrayJoin(m *Machine, self Value, args []Value) Value {
	separator := ""
	if given := optional(args, 0, Nil); isString(m, given) {
		separator = m.Text(given)
	} else if given != Nil {
		return Decline
	}
	p := newExactPrinter(m)
	p.join(m.Elements(self), separator)
	joined := p.text()
	switch {
	case joined == Decline:
	case isWide(m, joined) && madeBytes(m):
		return Decline // << knows which parts are bytes
	case m.Len(self) > 0 && isString(m, m.Elements(self)[0]) && m.Ivar(m.Elements(self)[0], symNotUnicode) == True:
		notUnicode(m, joined)
	}
	return joined
}

func (p *printer) join(items []Value, separator string) {
	if !p.enter(len(items)) {
		return
	}
	for i := 0; i < len(items) && !p.stuck; i++ {
		if i > 0 {
			p.write(separator)
		}
		if isArray(p.m, items[i]) {
			p.join(p.m.Elements(items[i]), separator)
		} else {
			p.plainText(items[i])
		}
	}
	p.leave()
}

// lines writes what puts does.
func (p *printer) lines(items []Value) {
	if !p.enter(len(items)) {
		return
	}
	for i := 0; i < len(items) && !p.stuck; i++ {
		start := len(p.out)
		if isArray(p.m, items[i]) {
			p.lines(p.m.Elements(items[i]))
		} else if p.plainText(items[i]); len(p.out) == start || p.out[len(p.out)-1] != '\n' {
			p.write("\n")
		}
	}
	p.leave()
}

func (p *printer) flush(result Value) Value {
	if p.m.Spend(len(p.out)); !p.stuck {
		p.m.Write(false, string(p.out))
	}
	return p.result(result)
}

func puts(m *Machine, _ Value, args []Value) Value {
	if redirected(m) {
		return Decline
	}
	p := newExactPrinter(m)
	if p.lines(args); len(args) == 0 {
		p.write("\n")
	}
	return p.flush(Nil)
}

func printAll(m *Machine, _ Value, args []Value) Value {
	if redirected(m) {
		return Decline
	}
	p := newExactPrinter(m)
	for _, v := range args {
		p.plainText(v)
	}
	return p.flush(Nil)
}

// redirected reports whether $stdout is no longer the program's output.
func redirected(m *Machine) bool { return m.Global(symStdout) != m.Global(symOutput) }
