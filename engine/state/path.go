package state

import "slices"

// A Path leads from a variable to a value inside it: grid, 0, 2.
type Path struct {
	Variable string
	Keys     []Key
}

// A Key is one step into a collection.
type Key struct {
	// Code is the step as the program's language writes it: [0], [:fish].
	Code string
	// Literal says that Code is just a subscript, with the whole key written out as a program could write it.
	Literal bool
	// Word is the text of a key that is a string or a symbol.
	Word string
	// Indexes holds a key that is an integer, or a list of them.
	Indexes []int
}

// Into gives the path one step further.
func (p Path) Into(key Key) Path { return Path{p.Variable, append(slices.Clip(p.Keys), key)} }

// Field gives the path to a field, such as .age, which is written but is no key.
func (p Path) Field(code string) Path {
	if len(p.Keys) == 0 {
		return Path{Variable: p.Variable + code}
	}
	p.Keys = slices.Clone(p.Keys)
	last := &p.Keys[len(p.Keys)-1]
	last.Code, last.Literal = last.Code+code, false
	return p
}

// Contains reports whether another path leads to the same place, or into it.
func (p Path) Contains(other Path) bool {
	return p.Variable == other.Variable && len(p.Keys) <= len(other.Keys) &&
		slices.EqualFunc(p.Keys, other.Keys[:len(p.Keys)], func(a, b Key) bool { return a.Code == b.Code })
}

// Equal reports whether two paths lead to the same place.
func (p Path) Equal(other Path) bool { return len(p.Keys) == len(other.Keys) && p.Contains(other) }

// Parent gives the path to the collection that holds the value. There must be a key.
func (p Path) Parent() Path { return Path{p.Variable, p.Keys[:len(p.Keys)-1]} }

// Word gives that of the last key, if any.
func (p Path) Word() string {
	if len(p.Keys) == 0 {
		return ""
	}
	return p.Keys[len(p.Keys)-1].Word
}

// String gives the path as code.
func (p Path) String() string {
	code := p.Variable
	for _, key := range p.Keys {
		code += key.Code
	}
	return code
}
