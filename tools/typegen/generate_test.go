package main

import (
	"reflect"
	"strings"
	"testing"

	"ambler/engine/message"
	"ambler/wasm/bridge"
)

type shade string

const (
	light shade = "light"
	dark  shade = "dark"
)

// A part clashes with the catalogue's.
type part struct {
	// Step passes 53 bits.
	Step  int64             `json:"step,string"`
	Shade shade             `json:"shade"`
	Next  *part             `json:"next"`
	Note  *message.Part     `json:"note,omitempty"`
	Pair  [][]*bool         `json:"pair"`
	Count map[string]string `json:"count"`
}

func TestGenerate(t *testing.T) {
	got := generate(map[string]bridge.Signature{
		"paint": {Args: reflect.TypeOf([]shade{light, dark}), Result: reflect.TypeFor[part]()},
	}, newSources("../.."))
	for _, want := range []string{
		`"paint": { args: Shade[]; progress: never; result: TypegenPart };`,
		`export type Shade = "light" | "dark";`,
		`/** A part clashes with the catalogue's. */
export interface TypegenPart {
  /** ` + "`step`" + ` passes 53 bits. */
  step: string;
  shade: Shade;
  next: TypegenPart | null;
  note?: Part;
  pair: (boolean | null)[][];
  count: { [key: string]: string };
}`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("missing:\n%s\nin:\n%s", want, got)
		}
	}
}
