package syntax

type scopeKind uint8

const (
	programScope scopeKind = iota
	classScope
	methodScope
	blockScope
)

// indexThreshold is the number of variables past which a map beats a search.
const indexThreshold = 16

// An openScope is a Scope that is still being read.
type openScope struct {
	*Scope
	outer    *openScope
	kind     scopeKind
	index    map[string]*Variable
	implicit *Params // of a block that names no parameters, where _1 and "it" collect
	// numbered says that the block uses _1 or the like, and numberedWithin that a block inside it does.
	numbered, numberedWithin bool
}

func (p *parser) pushScope(kind scopeKind) *Scope {
	scope := &Scope{}
	p.scope = &openScope{Scope: scope, outer: p.scope, kind: kind}
	return scope
}

func (p *parser) popScope() { p.scope = p.scope.outer }

func (p *parser) inMethod() bool {
	scope := p.scope
	for scope.kind == blockScope {
		scope = scope.outer
	}
	return scope.kind == methodScope
}

func (s *openScope) find(name string) *Variable {
	if s.index != nil {
		return s.index[name]
	}
	for _, variable := range s.Variables {
		if variable.Name == name && !s.isImplicitIt(variable) {
			return variable
		}
	}
	return nil
}

// isImplicitIt matters because each block has its own "it", which no inner block sees.
func (s *openScope) isImplicitIt(variable *Variable) bool {
	return variable.Name == "it" && s.implicit != nil && len(s.implicit.Required) > 0 &&
		s.implicit.Required[0].(*Local).Variable == variable
}

func (s *openScope) declare(name string) *Variable {
	variable := &Variable{Name: name, Scope: s.Scope, Index: len(s.Variables)}
	s.Variables = append(s.Variables, variable)
	if s.index != nil {
		s.index[name] = variable
	} else if len(s.Variables) > indexThreshold {
		s.index = make(map[string]*Variable)
		for _, known := range s.Variables {
			if !s.isImplicitIt(known) {
				s.index[known.Name] = known
			}
		}
	}
	return variable
}

// lookUp finds a variable that is visible here.
func (p *parser) lookUp(name string) *Variable {
	for scope := p.scope; ; scope = scope.outer {
		if variable := scope.find(name); variable != nil {
			return variable
		}
		if scope.kind != blockScope {
			return nil
		}
	}
}

// assignable returns the variable that an assignment to name writes, declaring it if need be.
func (p *parser) assignable(name string, span Span) *Local {
	if hasSuffixMark(name) || isNumbered(name) {
		fail(span, invalidName.With(name))
	}
	variable := p.lookUp(name)
	if variable == nil {
		variable = p.scope.declare(name)
	}
	return &Local{span, variable}
}

// hidden declares a variable under a name that no program can spell.
func (p *parser) hidden(name string, span Span) *Local {
	variable := p.scope.declare(name)
	variable.Hidden = true
	return &Local{span, variable}
}

func (p *parser) temporary(span Span) *Local { return p.hidden("%", span) }

// implicitParameter returns the parameter that _1 to _9 or "it" stands for here, or nil.
func (p *parser) implicitParameter(name token) *Variable {
	params := p.scope.implicit
	if params == nil {
		return nil
	}
	position := 1
	if isNumbered(name.text) {
		position = int(name.text[1] - '0')
	} else if name.text != "it" || p.at("=") {
		return nil
	}
	if len(params.Required) > 0 && (params.Required[0].(*Local).Name == "it") != (name.text == "it") {
		fail(name.Span, ambiguousParameter.With(name.text))
	}
	for len(params.Required) < position {
		spelling := name.text
		if spelling != "it" {
			spelling = "_" + string(rune('1'+len(params.Required)))
		}
		params.Required = append(params.Required, &Local{name.Span, p.scope.declare(spelling)})
		delete(p.scope.index, "it")
	}
	return params.Required[position-1].(*Local).Variable
}

func isNumbered(name string) bool {
	return len(name) == 2 && name[0] == '_' && '1' <= name[1] && name[1] <= '9'
}

// checkNumbered refuses _1 and the like where it could belong to two blocks, or beside named parameters.
func (p *parser) checkNumbered(name token) {
	if p.scope.kind != blockScope || p.scope.numbered {
		return
	}
	ambiguous := p.scope.implicit == nil || p.scope.numberedWithin
	for outer := p.scope.outer; outer.kind == blockScope; outer = outer.outer {
		ambiguous, outer.numberedWithin = ambiguous || outer.numbered, true
	}
	if p.scope.numbered = true; ambiguous {
		fail(name.Span, ambiguousParameter.With(name.text))
	}
}
