// Package wire carries plain Go values to and from JavaScript. It reads the struct tags of
// encoding/json, which is too large to ship in the wasm, and agrees with that package on what the
// engine's types use: structs, slices, pointers, strings, booleans, signed numbers, maps of strings,
// and the options omitempty and string. Nil slices and maps are empty rather than null.
package wire

import (
	"reflect"
	"slices"
	"strings"
)

// A Field is a member of a struct as JavaScript sees it.
type Field struct {
	Name  string
	Type  reflect.Type
	Index []int // as for reflect.Value.FieldByIndex
	// Optional says that the field may be left out.
	Optional bool
	// Quoted says that the field is a number which crosses as a string.
	Quoted bool

	omitEmpty bool
}

// known needs no lock: the wasm has one thread, and the command encodes from one goroutine.
var known = map[reflect.Type][]Field{}

// Fields lists the members of a struct type, with those of embedded structs in their place.
func Fields(t reflect.Type) []Field {
	fields, ok := known[t]
	if !ok {
		fields = unshadowed(collect(t, nil, false))
		known[t] = fields
	}
	return fields
}

func collect(t reflect.Type, path []int, behindPointer bool) []Field {
	var fields []Field
	for i := range t.NumField() {
		member := t.Field(i)
		tag := strings.Split(member.Tag.Get("json"), ",")
		field := Field{
			Name:      tag[0],
			Type:      member.Type,
			Index:     append(slices.Clip(path), i),
			Quoted:    slices.Contains(tag[1:], "string"),
			omitEmpty: slices.Contains(tag[1:], "omitempty"),
		}
		field.Optional = field.omitEmpty || behindPointer
		inner := member.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch {
		case member.Anonymous && field.Name == "" && inner.Kind() == reflect.Struct:
			fields = append(fields, collect(inner, field.Index, behindPointer || inner != member.Type)...)
		case member.IsExported() && field.Name != "-":
			if field.Name == "" {
				field.Name = member.Name
			}
			fields = append(fields, field)
		}
	}
	return fields
}

// unshadowed drops each field whose name a less deeply embedded one also has.
func unshadowed(fields []Field) []Field {
	var kept []Field
	for _, field := range fields {
		shadows := func(other Field) bool { return other.Name == field.Name && len(other.Index) < len(field.Index) }
		if !slices.ContainsFunc(fields, shadows) {
			kept = append(kept, field)
		}
	}
	return kept
}
