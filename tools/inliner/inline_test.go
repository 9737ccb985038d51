package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const machine = "../../engine/machine"

func TestTheCommittedFastPathIsCurrent(t *testing.T) {
	want, err := generate(machine)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(machine, outputName)); !bytes.Equal(got, want) {
		t.Error(outputName + " is out of date. Run: go generate ./engine/machine")
	}
}

// One call that Go declined to inline would slow every instruction.
func TestTheFastPathCallsNothing(t *testing.T) {
	build := exec.Command("../go-wasm.sh", "build", "-gcflags=-wb=false -S", machine)
	listing, err := build.CombinedOutput()
	function := regexp.MustCompile(`(?m)^\S+\.runFastPath STEXT.*\n(\t.*\n)+`).Find(listing)
	if err != nil || function == nil {
		t.Fatalf("no listing: %v\n%.1000s", err, listing)
	}
	for _, call := range regexp.MustCompile(`\tCALL\w*\t(\S+)`).FindAllSubmatch(function, -1) {
		if !regexp.MustCompile(`(?i)^runtime\.(\w*panic|morestack)`).Match(call[1]) {
			t.Errorf("it calls %s", call[1])
		}
	}
}

func TestWhatCannotBePastedIsRefused(t *testing.T) {
	const preamble = `package machine
		type fastPath struct{ fuel int }
		func (f *fastPath) start() outcome { return goOn }
		func (f *fastPath) long() int { x := 1; return x }
		func (f *fastPath) early() int { if limit > 0 { return 1 }; return 2 }
		func (f *fastPath) step() outcome { `
	for body, want := range map[string]string{
		"f.fuel = 1 + f.long()":       "long cannot be pasted into an expression",
		"n := f.early()":              "early may return only at its end",
		"limit := 1; n := f.early() ": "limit hides a name",
		"fuel := 1":                   "fuel hides a name",
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "a.go"), []byte(preamble+body+"; return goOn }"), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := generate(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
