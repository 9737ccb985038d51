package wire

import (
	"encoding/json"
	"math"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"
)

type Inner struct {
	Line   int    `json:"line"`
	Shaded string `json:"name"`
}

type sample struct {
	Inner
	Name     string `json:"name"`
	Untagged bool
	Hidden   int               `json:"-"`
	Small    int8              `json:"small,omitempty"`
	Step     int64             `json:"step,string"`
	Share    float64           `json:"share"`
	Next     *Inner            `json:"next"`
	Maybe    []string          `json:"maybe,omitempty"`
	Whole    Inner             `json:"whole,omitempty"`
	Pegs     [][]int32         `json:"pegs"`
	ByName   map[string]string `json:"byName,omitempty"`
}

func forSamples(t *testing.T, check func(sample) bool) {
	t.Helper()
	if err := quick.Check(check, &quick.Config{MaxCount: 50, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func sameAsStandard(t *testing.T, value any) bool {
	t.Helper()
	standard, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	var got, want any
	if err := json.Unmarshal(Append(nil, value), &got); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(standard, &want); err != nil {
		t.Fatal(err)
	}
	return reflect.DeepEqual(got, want)
}

func TestAppendAgreesWithEncodingJSON(t *testing.T) {
	forSamples(t, func(s sample) bool { return sameAsStandard(t, s) })
	for _, value := range []any{
		nil, "\x00\x1f\"\\\n\t</script>\u2028", "bad \xff\xc3 bytes", []any{1, "[", nil, "{"},
		struct{ *Inner }{}, struct{ *Inner }{&Inner{Line: 2}},
		sample{Pegs: [][]int32{{}, {}, {}}},
	} {
		if !sameAsStandard(t, value) {
			t.Errorf("%#v gives %s", value, Append(nil, value))
		}
	}
}

func TestAppendWhereItDiffersFromEncodingJSON(t *testing.T) {
	value := []any{[]int(nil), map[string]string(nil), math.Inf(1)}
	if got, want := string(Append(nil, value)), `[[],{},null]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
