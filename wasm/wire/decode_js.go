package wire

import (
	"errors"
	"math"
	"reflect"
	"strconv"
	"syscall/js"
)

// Decode fills what target points to from a JavaScript value. Null and undefined leave a zero,
// and an error names the member that was wrong. It does not fill maps.
func Decode(source js.Value, target any) error {
	return decode(source, reflect.ValueOf(target).Elem(), "the argument")
}

func decode(source js.Value, target reflect.Value, name string) error {
	if source.IsUndefined() || source.IsNull() {
		return nil
	}
	switch target.Kind() {
	case reflect.String:
		if typeOf(source) != js.TypeString {
			return mustBe(name, "a string")
		}
		target.SetString(source.String())
	case reflect.Bool:
		if typeOf(source) != js.TypeBoolean {
			return mustBe(name, "true or false")
		}
		target.SetBool(source.Bool())
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return decode(source, target.Elem(), name)
	case reflect.Slice:
		return decodeList(source, target, name)
	case reflect.Struct:
		if typeOf(source) != js.TypeObject {
			return mustBe(name, "an object")
		}
		return decodeStruct(source, target)
	default:
		if typeOf(source) != js.TypeNumber || math.IsNaN(source.Float()) {
			return mustBe(name, "a number")
		}
		return setNumber(strconv.FormatFloat(source.Float(), 'f', -1, 64), target, name)
	}
	return nil
}

func setNumber(text string, target reflect.Value, name string) error {
	var err error
	if target.CanInt() {
		var number int64
		number, err = strconv.ParseInt(text, 10, target.Type().Bits())
		target.SetInt(number)
	} else {
		var number float64
		number, err = strconv.ParseFloat(text, 64)
		target.SetFloat(number)
	}
	if errors.Is(err, strconv.ErrRange) {
		return errors.New(name + " is out of range: " + text)
	} else if err != nil {
		return mustBe(name, "a whole number")
	}
	return nil
}

func decodeList(source js.Value, target reflect.Value, name string) error {
	if !js.Global().Get("Array").Call("isArray", source).Bool() {
		return mustBe(name, "an array")
	}
	target.Set(reflect.MakeSlice(target.Type(), source.Length(), source.Length()))
	name = "each item of " + name
	for i := range target.Len() {
		if err := decode(source.Index(i), target.Index(i), name); err != nil {
			return err
		}
	}
	return nil
}

func decodeStruct(source js.Value, target reflect.Value) error {
	for _, field := range Fields(target.Type()) {
		member := source.Get(field.Name)
		var err error
		if field.Quoted && typeOf(member) == js.TypeString {
			err = setNumber(member.String(), target.FieldByIndex(field.Index), field.Name)
		} else {
			err = decode(member, target.FieldByIndex(field.Index), field.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func mustBe(name, kind string) error { return errors.New(name + " must be " + kind) }

// typeOf is Type, which panics on a bigint. That passes for a symbol here: neither is ever wanted.
func typeOf(source js.Value) (kind js.Type) {
	defer func() {
		if recover() != nil {
			kind = js.TypeSymbol
		}
	}()
	return source.Type()
}
