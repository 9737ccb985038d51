package syntax

import "strings"

// Skim is Parse for a tidy text of our own, most of whose methods are never called. It tells
// where each def that starts a line ends by the indentation, and leaves the rest to Def.Complete.
func Skim(source string) (*File, *Error) {
	return parse(&parser{scanner: scanner{source: source}, skims: true})
}

// Complete gives a def with its parameters and body, reading them now if it was skimmed.
func (d *Def) Complete(file *File) *Def {
	if d.Body != nil {
		return d
	}
	p := &parser{scanner: scanner{source: file.Source}}
	p.pushScope(classScope)
	p.resumeAt(d.Start, d.Start)
	return p.def().(*Def)
}

// skim passes over the rest of a def, and reports false if it must be read instead.
func (p *parser) skim(def token) bool {
	depth := def.Start - lineStart(p.source, def.Start)
	if !p.skims || indentOf(p.source[def.Start-depth:]) != depth {
		return false
	}
	end := lineEnd(p.source, def.Start)
	for start := end + 1; start < len(p.source); {
		line := p.source[start:lineEnd(p.source, start)]
		start += len(line) + 1
		indent := indentOf(line)
		if indent == len(line) {
			continue
		}
		word, _, _ := strings.Cut(line[indent:], " ")
		if indent < depth || indent == depth && word != "end" && word != "rescue" && word != "else" && word != "ensure" {
			break
		}
		end = start - 1
	}
	p.resumeAt(end, end)
	return true
}

func indentOf(line string) (spaces int) {
	for spaces < len(line) && line[spaces] == ' ' {
		spaces++
	}
	return spaces
}
