package effect_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ambler/engine/code"
	"ambler/engine/effect"
	"ambler/engine/enginetest"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A model is all the data that a program's variables lead to, by serial number, with nothing clever.
type model map[int]*object

type object struct {
	items []string
	named map[string]string
	// constructing says that its constructor is running, whose writes are not reported.
	constructing bool
}

func word(heap lang.Heap, v machine.Value) string {
	if kind := heap.KindOf(v); kind > lang.Text && kind <= lang.Record {
		return fmt.Sprint("#", heap.Machine.Observer().Serial(v))
	} else if kind > lang.Record {
		return "code"
	}
	return heap.Describe(v, 20)
}

// valueWord leaves out a text's characters where it is a value, since they are its own object's business.
func valueWord(heap lang.Heap, v machine.Value) string {
	if heap.KindOf(v) == lang.Text {
		return "text"
	}
	return word(heap, v)
}

func keyWord(heap lang.Heap, v machine.Value) string {
	if heap.KindOf(v) == lang.Text {
		return fmt.Sprint("#", heap.Machine.Observer().Serial(v))
	}
	return fmt.Sprint(heap.Language.TypeName(heap.Machine, v), word(heap, v))
}

func (all model) add(heap lang.Heap, v machine.Value) {
	kind := heap.KindOf(v)
	if kind < lang.Text || kind > lang.Record || all[heap.Machine.Observer().Serial(v)] != nil || heap.Len(v) > 500 {
		return
	}
	made := &object{named: map[string]string{}}
	all[heap.Machine.Observer().Serial(v)] = made
	if text, ok := heap.Language.Text(heap.Machine, v); ok {
		for _, point := range text {
			made.items = append(made.items, fmt.Sprint(int(point)))
		}
	}
	for part := range heap.Parts(v, 0) {
		switch all.add(heap, part.Value); kind {
		case lang.List:
			made.items = append(made.items, valueWord(heap, part.Value))
		case lang.Map:
			made.named[keyWord(heap, part.Key)] = valueWord(heap, part.Value)
		case lang.Set:
			made.named[keyWord(heap, part.Value)] = valueWord(heap, part.Value)
		default:
			made.named[part.Name] = valueWord(heap, part.Value)
		}
	}
}

func modelOf(heap lang.Heap) model {
	all, m := model{}, heap.Machine
	for frame := range m.Frames {
		if !frame.Function.Library {
			all.add(heap, frame.Self())
			for _, variable := range frame.Visible() {
				if variable.Value != machine.Undefined {
					all.add(heap, variable.Value)
				}
			}
		}
	}
	for frame := range m.Frames {
		if self := frame.Self(); heap.Language.Constructs(frame.Function) && heap.KindOf(self) <= lang.Record && self.IsObject() && all[m.Observer().Serial(self)] != nil {
			all[m.Observer().Serial(self)].constructing = true
		}
	}
	return all
}

// apply makes a step's writes. A removal is by the index that it had, and an insertion by the one that it gets.
func (all model) apply(heap lang.Heap, writes []effect.Write) error {
	removed := map[int]int{}
	for _, write := range writes {
		if write.Kind == effect.Variable {
			continue
		}
		serial := heap.Machine.Observer().Serial(write.Object)
		target := all[serial]
		if target == nil || write.Kind == effect.Whole {
			delete(all, serial)
			continue
		}
		old, now, key := "", "", write.Name
		if write.Old != machine.Undefined {
			old = valueWord(heap, write.Old)
		}
		if write.New != machine.Undefined {
			now = valueWord(heap, write.New)
		}
		if write.Kind == effect.Entry {
			key = keyWord(heap, write.Key)
		}
		was := target.named[key]
		switch index := write.Index; {
		case write.Kind >= effect.Entry && write.Op == effect.Remove:
			delete(target.named, key)
		case write.Kind >= effect.Entry:
			target.named[key] = now
		case write.Op == effect.Insert:
			target.items = slices.Insert(target.items, index, now)
		case write.Op == effect.Remove:
			index -= removed[serial]
			was, removed[serial] = target.items[index], removed[serial]+1
			target.items = slices.Delete(target.items, index, index+1)
		default:
			was, target.items[index] = target.items[index], now
		}
		if was != old {
			return fmt.Errorf("%+v overwrote %q, not %q", write.Place, was, old)
		}
	}
	return nil
}

func sources(t *testing.T, patterns ...string) map[string]string {
	found := map[string]string{}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("no programs match %s", pattern)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			found[path] = string(source)
		}
	}
	return found
}

// The data at one step, with that step's writes made, must be the data at the next.
func TestWritesAccountForEveryDifference(t *testing.T) {
	const steps = 400
	total := 0
	for path, source := range sources(t, "testdata/*.rb", "../../examples/*.rb", "../lang/ruby/core/testdata/language/*.rb") {
		if filepath.Base(path) == "reentry.rb" { // it resumes into map, which then adds to a result that it has given away
			continue
		}
		program := enginetest.Load(t, source)
		m := program.Start(machine.Options{Noted: func(*code.Function) bool { return false }})
		heap := lang.Heap{Language: program.Language, Machine: m}
		tracker := effect.NewTracker(program.Program, program.Debug(), heap)
		for want := (model{}); m.Status() == machine.Running && m.Counts().Steps < steps; {
			step, event := m.Counts().Steps, m.Event()
			goesBack := event.Kind&(machine.FailureEvent|machine.SolutionEvent) != 0
			tracker.WithEffect(func(e *effect.Effect) {
				total += len(e.Writes)
				if err := want.apply(heap, e.Writes); err != nil {
					t.Errorf("%s, step %d: %v", path, step, err)
				}
			})
			for m.Counts().Steps == step {
				m.Advance(step+1, 1<<20)
				m.TakeNotes()
			}
			got := modelOf(heap)
			for serial, is := range got {
				if was := want[serial]; was != nil && !goesBack && !was.constructing && (!slices.Equal(was.items, is.items) || !maps.Equal(was.named, is.named)) {
					t.Errorf("%s, step %d, %q: object %d is %v, not %v", path, step, source[event.Span.Start:min(event.Span.End, event.Span.Start+80)], serial, *is, *was)
				}
			}
			want = got
		}
		m.Release()
	}
	if total < 1000 {
		t.Errorf("only %d writes were checked", total)
	}
}
