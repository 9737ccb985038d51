package data_test

import (
	"fmt"
	"strings"

	"ambler/engine/state"
)

var signs = map[state.Touch]string{state.Read: "?", state.Written: "!", state.Removed: "~", state.Undone: "<"}

// write gives pictures as text. After a cell, ? is a read, ! a write, ~ a removal and < a take-back.
// A wall is █, a blank ·, an absent value _, a piece [Q], a given 5', and a cell out of bounds (3).
func write(data state.Data) string {
	var out strings.Builder
	for _, picture := range data.Pictures {
		fmt.Fprintf(&out, "%s %s (%s)", picture.Kind, strings.Join(picture.Names, " = "), picture.Caption)
		for _, marker := range picture.Markers {
			fmt.Fprintf(&out, " %s%s%s@%d", when(marker.OnRows, "↓"), when(marker.Active, "*"), marker.Name, marker.At)
		}
		out.WriteString("\n")
		if picture.Kind == state.TablePicture {
			fmt.Fprintf(&out, "     %s\n", strings.Join(picture.Columns, " "))
		}
		for _, row := range picture.Callers {
			row.Label = "^"
			out.WriteString(writeRow(row))
		}
		for _, row := range picture.Rows {
			out.WriteString(writeRow(row))
		}
		writeNodes(&out, picture)
		for _, overlay := range picture.Overlays {
			fmt.Fprintf(&out, "  %s%s %v", when(overlay.Path, "path"), when(!overlay.Path, "dots"), overlay.Names)
			for _, spot := range overlay.Spots {
				if spot.Row < 0 {
					fmt.Fprintf(&out, " %s%s", picture.Nodes[spot.Column].Text, signs[spot.Mark])
				} else {
					fmt.Fprintf(&out, " %d,%d%s", spot.Row, spot.Column, signs[spot.Mark])
				}
			}
			out.WriteString("\n")
		}
	}
	var rest []string
	for _, scalar := range data.Scalars {
		rest = append(rest, scalar.Name+" = "+scalar.Value)
	}
	for _, other := range data.Others {
		rest = append(rest, "+"+other.ID)
	}
	if data.Note != nil {
		rest = append(rest, data.Note.String())
	}
	return out.String() + when(rest != nil, strings.Join(rest, "; ")+"\n")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func writeRow(row state.DataRow) string {
	line := " " + when(row.Label != "", " "+row.Label+signs[row.Mark]+":") + when(row.Before > 0, fmt.Sprintf(" %d…", row.Before))
	for _, cell := range row.Cells {
		text := map[state.Look]string{
			"": cell.Text, state.WallLook: "█", state.BlankLook: "·", state.AbsentLook: "_", state.PieceLook: "[" + cell.Text + "]", state.GivenLook: cell.Text + "'",
		}[cell.Look]
		line += " " + when(cell.Outside, "(") + text + when(cell.Outside, ")") + signs[cell.Mark] + when(cell.Mark == state.Undone, cell.Was)
	}
	return line + when(row.After > 0, fmt.Sprintf(" …%d", row.After)) + when(row.Shared > 0, fmt.Sprintf(" #%d", row.Shared)) + when(row.Names != nil, " ← "+strings.Join(row.Names, ", ")) + "\n"
}

// writeNodes marks a held node or edge with +, and the current node with *.
func writeNodes(out *strings.Builder, picture state.Picture) {
	for index, node := range picture.Nodes {
		fmt.Fprintf(out, "  %s%s%s%s @%g,%g%s%s", when(node.Current, "*"), when(node.Held, "+"), node.Text, signs[node.Mark], node.X, node.Y,
			when(node.Detail != "", " {"+node.Detail+"}"), when(node.Tint > 0, fmt.Sprint(" tint ", node.Tint)))
		for _, edge := range picture.Edges {
			if edge.From == index {
				fmt.Fprintf(out, " %s%s-%s%s%s", when(edge.Held, "+"), edge.Label, when(edge.Arrow, ">"), picture.Nodes[edge.To].Text, signs[edge.Mark])
			}
		}
		out.WriteString(when(node.More, " …") + when(node.Names != nil, " ← "+strings.Join(node.Names, ", ")) + "\n")
	}
}
