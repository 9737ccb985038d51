package effect

import (
	"slices"
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
)

// Narrate says what the present step writes or takes back. It is not ok if that is nothing with a name.
// With toldReturn, the sentence follows one that says what a call has returned.
func (t *Tracker) Narrate(line func(code.Span) int, toldReturn bool) (sentence message.Text, ok bool) {
	t.WithEffect(func(effect *Effect) {
		writes := effect.Writes
		if t.verdict.TakesBack() && slices.ContainsFunc(writes, func(write Write) bool { return write.TakesBack }) {
			writes = slices.DeleteFunc(slices.Clone(writes), func(write Write) bool { return !write.TakesBack })
		}
		if len(writes) == 0 {
			return
		}
		first, frame := writes[0], t.Machine.Running()
		for frame.Function != nil && (frame.Function.Library || frame.Height() > first.height) {
			frame.Outward()
		}
		if frame.Function == nil {
			return
		}
		if sentence, ok = t.namer(frame).phrases(writes); !ok {
			return
		}
		switch after := t.verdict.after; {
		case !first.TakesBack || toldReturn || after.Call == "":
			sentence = lineDoes.With(line(first.at), sentence)
		case after.Result != "":
			sentence = returnedSo.With(after.Call, after.Result, line(first.at), sentence)
		default:
			sentence = finishedSo.With(after.Call, line(first.at), sentence)
		}
	})
	return sentence, ok
}

// phrases words what is done to the first two objects, or to two places of one.
func (n *namer) phrases(writes []Write) (text message.Text, ok bool) {
	var worded []message.Text
	for len(writes) > 0 && len(worded) < 2 {
		count := 1
		for count < len(writes) && writes[count].Kind != Variable && writes[count].Object == writes[0].Object {
			count++
		}
		if len(writes) == 2 && isSwap(writes[0], writes[1]) {
			count = 2
		} else if len(writes) == 2 && writes[0].Op == Replace && writes[1].Op == Replace {
			count = 1
		}
		if phrase, ok := n.phrase(writes[:count]); ok {
			worded = append(worded, phrase)
		}
		writes = writes[count:]
	}
	switch {
	case len(worded) == 0:
		return text, false
	case len(worded) == 1:
		return worded[0], true
	case len(writes) > 0:
		return andMore.With(worded[0], worded[1]), true
	}
	return both.With(worded[0], worded[1]), true
}

func isSwap(a, b Write) bool {
	return a.Op == Replace && b.Op == Replace && a.Old == b.New && a.New == b.Old
}

// phrase words one write, a swap, or several writes to one object.
func (n *namer) phrase(writes []Write) (text message.Text, ok bool) {
	first, last, reads := writes[0], writes[len(writes)-1], len(n.Reads)
	place, ok := n.place(last.Place, reads)
	if !ok {
		return text, false
	}
	object := place
	if first.Kind != Variable {
		object, _ = n.object(first.Object, reads)
	}
	pick := func(plain, takenBack message.Entry) message.Entry {
		if first.TakesBack {
			return takenBack
		}
		return plain
	}
	isItem := first.Kind <= Character || first.Kind == Entry && n.KindOf(first.Object) == lang.Set
	isUniform := !slices.ContainsFunc(writes, func(write Write) bool { return write.Op != first.Op })
	// Writing past the end of a list pads it, but means the last element alone.
	isPadded := first.Op == Insert && len(writes) > 1 && !slices.ContainsFunc(writes[:len(writes)-1], func(write Write) bool { return write.New != machine.Nil })
	switch {
	case len(writes) == 2 && isSwap(first, last):
		other, ok := n.place(first.Place, reads)
		return pick(swaps, takesBackSwap).With(other, place), ok
	case isPadded || len(writes) == 1 && first.Op == Insert && !isItem:
		return pick(stores, takesBackDeletion).With(place, n.value(last, last.New)), true
	case first.Kind == Whole || !isUniform || len(writes) > 1 && (first.Op == Replace || !isItem):
		return pick(changes, takesBackChanges).With(object), true
	case first.Op == Replace:
		return pick(sets, takesBack).With(place, n.value(first, first.Old), n.value(first, first.New)), true
	case first.Op == Insert:
		return pick(adds, takesBackRemoval).With(n.items(writes), object), true
	case isItem:
		return pick(removes, takesBackItem).With(n.items(writes), object), true
	}
	return pick(deletes, takesBackEntry).With(place), true
}

// items prints what some writes add or remove.
func (n *namer) items(writes []Write) (text string) {
	for index, write := range writes {
		value := write.New
		if write.Op == Remove {
			value = write.Old
		}
		switch {
		case write.Kind == Character:
			text += string(rune(value.Int()))
		case index > 0:
			text += ", " + n.value(write, value)
		default:
			text = n.value(write, value)
		}
	}
	if text = lang.Shorten(text, textLength); writes[0].Kind == Character {
		return strconv.Quote(text)
	}
	return text
}
