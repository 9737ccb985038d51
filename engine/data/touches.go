package data

import (
	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A touch is what the step does to one part of an object.
type touch struct {
	// index is the part's position in a list or a string, and otherwise -1, with key its label.
	index int
	key   string
	mark  state.Touch
	// part has the value that is read, written or removed, and old the one that a write replaces.
	part lang.Part
	old  machine.Value
}

// gone gives the value that a touch takes out of its place, or Undefined.
func (t touch) gone() machine.Value {
	if t.mark == state.Removed {
		return t.part.Value
	}
	return t.old
}

// noteTouches sorts a step's effect by object, the writes last.
func (d *drawing) noteTouches(step *effect.Effect) {
	d.touches = map[machine.Value][]touch{}
	for _, place := range step.Reads {
		d.noteTouch(place, state.Read, d.valueAt(place), machine.Undefined)
	}
	for _, write := range step.Writes {
		switch {
		case write.Op == effect.Remove:
			d.noteTouch(write.Place, state.Removed, write.Old, machine.Undefined)
		case write.TakesBack && write.Op == effect.Replace:
			d.noteTouch(write.Place, state.Undone, write.New, write.Old)
		default:
			d.noteTouch(write.Place, state.Written, write.New, write.Old)
		}
	}
}

func (d *drawing) noteTouch(place effect.Place, mark state.Touch, value, old machine.Value) {
	added := touch{index: -1, mark: mark, part: lang.Part{Key: place.Key, Name: place.Name, Value: value}, old: old}
	switch place.Kind {
	case effect.Element, effect.Character:
		added.index, added.part.Key, added.key = place.Index, machine.Int(place.Index), d.text(machine.Int(place.Index))
	case effect.Entry:
		added.key = d.text(place.Key)
	case effect.Field:
		added.key = place.Name
	default:
		return
	}
	if d.touches[place.Object] == nil {
		d.touched = append(d.touched, place.Object)
	}
	d.touches[place.Object] = append(d.touches[place.Object], added)
}

// valueAt gives what is in a place, where a picture of nodes may need to know, and otherwise nothing.
func (d *drawing) valueAt(place effect.Place) machine.Value {
	if place.Kind == effect.Element {
		if part, ok := d.Part(place.Object, place.Index); ok {
			return part.Value
		}
	} else if (place.Kind == effect.Field || place.Kind == effect.Entry) && d.Len(place.Object) <= mostFields {
		for part := range d.Parts(place.Object, 0) {
			if place.Kind == effect.Field && part.Name == place.Name || place.Kind == effect.Entry && part.Key == place.Key {
				return part.Value
			}
		}
	}
	return machine.Nil
}

// placeName names a part to the jump that finds its last write. A solver's run has no such jump.
func (d *drawing) placeName(object machine.Value, kind lang.Kind, part lang.Part) string {
	place := effect.Place{Object: object, Kind: effect.Entry, Key: part.Key}
	switch {
	case d.touches == nil:
		return ""
	case kind == lang.Text:
		place.Kind, place.Index = effect.Character, part.Key.Int()
	case kind == lang.List:
		place.Kind, place.Index = effect.Element, part.Key.Int()
	case kind == lang.Set:
		place.Key = part.Value
	case kind != lang.Map:
		place.Kind, place.Name = effect.Field, part.Name
	}
	return effect.Name(d.Heap, place)
}
