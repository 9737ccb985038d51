package link

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// MaxSource is the most program text, in bytes, that a link holds.
const MaxSource = 256 << 10

const (
	maxDisks    = 64
	maxSettings = 32 << 10 // room beside the programs, mostly for a long path of choices
	maxUnpacked = MaxSource + maxSettings
)

// A field is one record of the unpacked link: its tag, its length and its text.
// A reader skips an unknown even tag. An unknown odd tag changes what the run
// means, so the reader must refuse the link as newer.
type field struct {
	tag   uint64
	name  string
	text  *string
	valid func(string) bool
}

// record is a Document with every field as text.
type record struct {
	Document
	disks, play string
}

func (r *record) fields() []field {
	return []field{
		{1, "source", &r.Source, nil},
		{2, "view", &r.View, isName},
		{3, "disks", &r.disks, isDisks},
		{4, "step", &r.Step, isName},
		{5, "strategy", &r.Strategy, isName},
		{6, "versusStrategy", &r.VersusStrategy, isName},
		{7, "seed", &r.Seed, isInteger},
		{8, "versusSource", &r.VersusSource, nil},
		{9, "play", &r.play, func(text string) bool { return text == "1" }},
		{10, "versusStep", &r.VersusStep, isName},
		{12, "marks", &r.Marks, isName},
		{14, "moves", &r.Moves, isName},
		{16, "breakpoints", &r.Breakpoints, isName},
		{18, "otherView", &r.OtherView, isName},
		{20, "pictures", &r.Pictures, nil},
		{22, "calls", &r.Calls, isName},
	}
}

func isName(text string) bool {
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_~:") == ""
}

func isInteger(text string) bool {
	digits := strings.TrimPrefix(text, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

func isDisks(text string) bool {
	disks, err := strconv.Atoi(text)
	return err == nil && disks >= 1 && disks <= maxDisks
}

func errTooLarge() *Error { return refusal(tooLarge, MaxSource>>10) }

func (d Document) pastLimit() bool { return len(d.Source)+len(d.VersusSource) > MaxSource }

func marshal(document Document) ([]byte, error) {
	if document.pastLimit() {
		return nil, errTooLarge()
	}
	all := record{Document: document}
	if document.Disks != 0 {
		all.disks = strconv.Itoa(document.Disks)
	}
	if document.Play {
		all.play = "1"
	}
	var data []byte
	for _, field := range all.fields() {
		text := *field.text
		if text == "" {
			continue
		}
		if field.valid != nil && !field.valid(text) {
			return nil, refusal(badSetting, field.name)
		}
		data = binary.AppendUvarint(data, field.tag)
		data = binary.AppendUvarint(data, uint64(len(text)))
		data = append(data, text...)
	}
	if len(data) > maxUnpacked {
		return nil, errTooLarge()
	}
	return data, nil
}

func unmarshal(data []byte) (Document, error) {
	var all record
	known := all.fields()
	for previous := uint64(0); len(data) > 0; {
		tag, text, rest, ok := cutField(data)
		if !ok || tag <= previous {
			return Document{}, refusal(damaged)
		}
		previous, data = tag, rest
		at := slices.IndexFunc(known, func(f field) bool { return f.tag == tag })
		if at < 0 {
			if tag%2 == 1 {
				return Document{}, refusal(newer)
			}
			continue
		}
		field := known[at]
		if field.valid != nil && !field.valid(text) {
			return Document{}, refusal(damaged)
		}
		*field.text = text
	}
	if all.pastLimit() {
		return Document{}, errTooLarge()
	}
	all.Disks, _ = strconv.Atoi(all.disks) // valid or absent
	all.Play = all.play != ""
	return all.Document, nil
}

func cutField(data []byte) (tag uint64, text string, rest []byte, ok bool) {
	tag, width := binary.Uvarint(data)
	if width <= 0 {
		return 0, "", nil, false
	}
	data = data[width:]
	length, width := binary.Uvarint(data)
	if width <= 0 || length > uint64(len(data)-width) {
		return 0, "", nil, false
	}
	data = data[width:]
	return tag, string(data[:length]), data[length:], true
}
