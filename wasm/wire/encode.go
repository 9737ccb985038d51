package wire

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Append adds a value's JSON to out. It panics on any other kind of value.
func Append(out []byte, value any) []byte { return appendValue(out, reflect.ValueOf(value)) }

func appendValue(out []byte, value reflect.Value) []byte {
	if !value.IsValid() {
		return append(out, "null"...)
	}
	switch kind := value.Kind(); {
	case kind == reflect.String:
		return appendString(out, value.String())
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case kind == reflect.Struct:
		return appendStruct(out, value)
	case kind == reflect.Slice:
		return appendList(out, value)
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case kind == reflect.Pointer, kind == reflect.Interface:
		return appendValue(out, value.Elem())
	case value.CanFloat():
		if number := value.Float(); !math.IsNaN(number) && !math.IsInf(number, 0) {
			return strconv.AppendFloat(out, number, 'g', -1, value.Type().Bits())
		}
		return append(out, "null"...)
	case value.Type() == reflect.TypeFor[map[string]string]():
		return appendMap(out, value.Interface().(map[string]string))
	}
	panic("wire: cannot encode a " + value.Type().String())
}

func appendList(out []byte, list reflect.Value) []byte {
	out = append(out, '[')
	for i := range list.Len() {
		out = appendValue(separate(out), list.Index(i))
	}
	return append(out, ']')
}

func appendStruct(out []byte, record reflect.Value) []byte {
	out = append(out, '{')
	fields := Fields(record.Type())
	for i := range fields {
		field := &fields[i]
		value, err := record.FieldByIndexErr(field.Index)
		if err != nil || field.omitEmpty && isEmpty(value) {
			continue
		}
		out = append(append(append(separate(out), '"'), field.Name...), '"', ':')
		if field.Quoted {
			out = append(appendValue(append(out, '"'), value), '"')
		} else {
			out = appendValue(out, value)
		}
	}
	return append(out, '}')
}

func appendMap(out []byte, table map[string]string) []byte {
	keys := slices.AppendSeq(make([]string, 0, len(table)), maps.Keys(table))
	slices.Sort(keys)
	out = append(out, '{')
	for _, key := range keys {
		out = appendString(append(appendString(separate(out), key), ':'), table[key])
	}
	return append(out, '}')
}

// separate adds a comma unless a list or an object has just been opened.
func separate(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

func isEmpty(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Slice, reflect.Map:
		return value.Len() == 0
	case reflect.Struct:
		return false
	}
	return value.IsZero()
}

const longText = 1 << 20

func appendString(out []byte, text string) []byte {
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	const digits = "0123456789abcdef"
	if len(text) > longText {
		// Room for its escapes and for what follows it, or it would be copied again at once.
		size := len(out) + len(text) + longText
		for i := range len(text) {
			if char := text[i]; char == '\n' || char == '"' || char == '\\' {
				size++
			} else if char < ' ' {
				size += len(`u0000`)
			}
		}
		if size > cap(out) {
			out = append(make([]byte, 0, max(size, 2*len(out))), out...)
		}
	}
	out = append(slices.Grow(out, len(text)+len(`""`)), '"')
	copied := 0
	for i := range len(text) {
		char := text[i]
		if char >= ' ' && char != '"' && char != '\\' {
			continue
		}
		out = append(append(out, text[copied:i]...), '\\')
		copied = i + 1
		switch {
		case char == '\n':
			out = append(out, 'n')
		case char < ' ':
			out = append(out, 'u', '0', '0', digits[char>>4], digits[char&15])
		default:
			out = append(out, char)
		}
	}
	return append(append(out, text[copied:]...), '"')
}
