package wire

import (
	"encoding/json"
	"reflect"
	"syscall/js"
	"testing"
)

func parse(text string) js.Value { return js.Global().Get("JSON").Call("parse", text) }

func TestDecodeAgreesWithEncodingJSON(t *testing.T) {
	forSamples(t, func(s sample) bool {
		// JavaScript's numbers hold 53 bits, so only quoted integers may be larger.
		s.Line, s.Whole.Line, s.Next = s.Line>>12, s.Whole.Line>>12, &Inner{Line: -4}
		s.ByName = nil
		text := Append(nil, s)
		var got, want sample
		if err := json.Unmarshal(text, &want); err != nil {
			t.Fatal(err)
		}
		return Decode(parse(string(text)), &got) == nil && reflect.DeepEqual(got, want)
	})
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		`3`:                  "the argument must be an object",
		`{"name": 3}`:        "name must be a string",
		`{"line": 1.5}`:      "line must be a whole number",
		`{"line": "1"}`:      "line must be a number",
		`{"small": 300}`:     "small is out of range: 300",
		`{"step": "1.5"}`:    "step must be a whole number",
		`{"Untagged": 0}`:    "Untagged must be true or false",
		`{"maybe": "a"}`:     "maybe must be an array",
		`{"maybe": ["", 1]}`: "each item of maybe must be a string",
	} {
		if err := Decode(parse(text), new(sample)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestABigintIsAWrongType(t *testing.T) {
	source := parse("{}")
	source.Set("line", js.Global().Call("BigInt", 1))
	if err := Decode(source, new(sample)); err == nil || err.Error() != "line must be a number" {
		t.Errorf("got %v", err)
	}
}
