package state

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Piece is a stretch of what a program printed, all on one stream.
type Piece struct {
	Text   string `json:"text"`
	Stderr bool   `json:"stderr"`
}

// A Transcript is all that a program has printed on both streams, in order. It is for reading only.
type Transcript struct {
	// Start is the offset of Bytes. What came before has been passed on.
	Start int
	Bytes []byte
	// Switches holds the offsets at which the stream changes. Standard output comes first.
	Switches []int32
}

// End gives the offset after the last byte.
func (t Transcript) End() int { return t.Start + len(t.Bytes) }

// Pieces gives what lies between two offsets.
func (t Transcript) Pieces(from, to int) (pieces []Piece) {
	for next, _ := slices.BinarySearch(t.Switches, int32(from+1)); from < to; next++ {
		end := to
		if next < len(t.Switches) {
			end = min(end, int(t.Switches[next]))
		}
		pieces = append(pieces, Piece{Text: string(t.Bytes[from-t.Start : end-t.Start]), Stderr: next%2 == 1})
		from = end
	}
	return pieces
}

// PartEnd gives the end of a stretch that is cheap to copy, and splits no character.
func (t Transcript) PartEnd(from int) int {
	const mostBytes, mostPieces = 256 << 10, 4096
	end := min(from+mostBytes, t.End())
	if next, _ := slices.BinarySearch(t.Switches, int32(from+1)); next+mostPieces < len(t.Switches) {
		end = min(end, int(t.Switches[next+mostPieces]))
	}
	for last := min(end+utf8.UTFMax-1, t.End()); end < last && !utf8.RuneStart(t.Bytes[end-t.Start]); {
		end++
	}
	return end
}

// Streams joins the pieces of each stream. It gives the pieces back too, unless standard output is all of them.
func Streams(pieces []Piece) (stdout, stderr string, mixed []Piece) {
	var standard, errors []string
	for _, piece := range pieces {
		if piece.Stderr {
			errors, mixed = append(errors, piece.Text), pieces
		} else {
			standard = append(standard, piece.Text)
		}
	}
	return strings.Join(standard, ""), strings.Join(errors, ""), mixed
}
