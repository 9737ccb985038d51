package data

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/lang"
	"ambler/engine/message"
	"ambler/engine/state"
)

// How much of a picture a screen reader is told.
const (
	spokenRows    = 12
	spokenItems   = 24
	spokenTouches = 4
)

// describe words the picture: in brief for its caption, and in full for a screen reader.
func (c *canvas) describe() {
	size := c.size()
	c.Caption = size
	if remark, ok := c.remark(); ok {
		c.Caption = withRemark.With(size, remark)
	}
	sentences := []message.Text{introduction.With(strings.Join(c.Names, ", "), kindNames[c.Kind].With(), c.Caption)}
	if c.Nodes != nil {
		sentences = append(sentences, c.speakNodes()...)
	} else {
		sentences = append(sentences, c.speakRows()...)
	}
	var markers []string
	for _, each := range c.Markers {
		markers = appendNew(markers, each.Name+" = "+each.Value)
	}
	if markers != nil {
		sentences = append(sentences, markedBy.With(listed(markers)))
	}
	c.Spoken = joined(append(sentences, c.speakOverlays()...))
}

func (c *canvas) size() message.Text {
	count := func(one, many message.Entry, number int) message.Text {
		if number == 1 {
			return one.With()
		}
		return many.With(number)
	}
	switch {
	case c.Nodes != nil && slices.ContainsFunc(c.Nodes, func(each state.DataNode) bool { return each.More }):
		return someNodes.With(len(c.Nodes))
	case c.Nodes != nil:
		return count(oneNode, manyNodes, len(c.Nodes))
	case c.Kind == state.GridPicture && len(c.Rows) > 0:
		return dimensions.With(c.RowsBefore+len(c.Rows)+c.RowsAfter, c.Rows[0].Before+len(c.Rows[0].Cells)+c.Rows[0].After)
	case c.Kind == state.ObjectPicture:
		return typeName.With(c.Language.TypeName(c.Machine, c.value))
	case c.Len(c.value) == 0:
		return empty.With()
	case c.KindOf(c.value) == lang.Text:
		return count(oneCharacter, manyCharacters, c.Len(c.value))
	case c.KindOf(c.value) == lang.Map:
		return count(oneKey, manyKeys, c.Len(c.value))
	}
	return count(oneItem, manyItems, c.Len(c.value))
}

// remark says what is most worth knowing about who shares the value.
func (c *canvas) remark() (remark message.Text, ok bool) {
	if first := slices.IndexFunc(c.Rows, func(row state.DataRow) bool { return row.Shared == 1 }); first >= 0 {
		var labels []string
		for _, row := range c.Rows[first:] {
			if row.Shared == 1 {
				labels = append(labels, row.Label)
			}
		}
		if len(labels) == len(c.Rows) {
			return allRowsShared.With(), true
		}
		return rowsShared.With(listed(labels)), true
	}
	if held := c.values[c.subject]; held != nil && !held.live && c.subject.family == nil {
		return ofACaller.With(), true
	}
	return sharedByCalls.With(), c.subject.shared && c.subject.changes
}

func (c *canvas) speakRows() (sentences []message.Text) {
	var touches []message.Text
	for r, row := range c.Rows {
		var texts []string
		for column, cell := range row.Cells {
			heading := strconv.Itoa(row.Before + column)
			if column < len(c.Columns) {
				heading = c.Columns[column]
			}
			if cell.Mark != "" && len(touches) < spokenTouches {
				touches = append(touches, speakTouch(cell.Mark, placeWords(row.Label, heading, c.Columns == nil && len(row.Cells) == 1), cell))
			}
			switch {
			case r >= spokenRows || cell.Look == state.BlankLook || cell.Look == state.AbsentLook || cell.Mark == state.Removed || row.Mark == state.Removed:
			case c.Kind == state.GridPicture || c.Kind == state.TablePicture:
				texts = append(texts, heading+": "+cell.Text)
			default:
				texts = append(texts, cell.Text)
			}
		}
		if row.Mark != "" && len(touches) < spokenTouches && !slices.ContainsFunc(row.Cells, func(cell state.DataCell) bool { return cell.Mark != "" }) {
			touches = append(touches, rowTouches[row.Mark].With(row.Label))
		}
		switch {
		case texts == nil:
		case row.Label == "":
			sentences = append(sentences, contents.With(listed(texts)))
		case c.Kind == state.GridPicture:
			sentences = append(sentences, rowContents.With(row.Label, listed(texts)))
		default:
			sentences = append(sentences, keyContents.With(row.Label, listed(texts)))
		}
	}
	if c.Partial || len(c.Rows) > spokenRows {
		sentences = append(sentences, andMore.With())
	}
	return append(touches, sentences...)
}

func placeWords(row, column string, isWholeRow bool) string {
	switch {
	case row == "":
		return column
	case isWholeRow:
		return row
	}
	return row + ", " + column
}

func speakTouch(mark state.Touch, place string, cell state.DataCell) message.Text {
	if mark == state.Undone {
		return cellTouches[mark].With(cell.Was, place)
	}
	return cellTouches[mark].With(cell.Text, place)
}

func (c *canvas) speakNodes() (sentences []message.Text) {
	name := func(index int) string {
		if each := c.Nodes[index]; each.Text != "" {
			return each.Text
		}
		return "#" + strconv.Itoa(index+1)
	}
	targets := make([][]string, len(c.Nodes))
	for _, edge := range c.Edges {
		if edge.Mark != "" && len(sentences) < spokenTouches {
			sentences = append(sentences, edgeTouches[edge.Mark].With(name(edge.From), name(edge.To)))
		}
		if edge.Mark != state.Removed {
			if targets[edge.From] = append(targets[edge.From], name(edge.To)); !edge.Arrow && c.Kind == state.GraphPicture {
				targets[edge.To] = append(targets[edge.To], name(edge.From))
			}
		}
	}
	var held []string
	var links []message.Text
	for index, each := range c.Nodes {
		if each.Names != nil && len(sentences) < spokenRows {
			sentences = append(sentences, namedNode.With(listed(each.Names), name(index)))
		}
		if each.Held {
			held = append(held, name(index))
		}
		if len(links) < spokenItems && each.Detail != "" {
			links = append(links, keyContents.With(name(index), each.Detail))
		}
		if len(links) < spokenItems && targets[index] != nil {
			links = append(links, leadsTo.With(name(index), listed(targets[index])))
		}
	}
	if held != nil {
		sentences = append(sentences, heldNodes.With(listed(held)))
	}
	if len(links) >= spokenItems {
		links = append(links, andMore.With())
	}
	return append(sentences, links...)
}

func (c *canvas) speakOverlays() (sentences []message.Text) {
	for _, overlay := range c.Overlays {
		var places []string
		for _, spot := range overlay.Spots[max(len(overlay.Spots)-spokenItems, 0):] {
			if spot.Mark == state.Removed {
				continue
			}
			if spot.Row < 0 {
				places = append(places, c.Nodes[spot.Column].Text)
			} else {
				places = append(places, "("+c.Rows[spot.Row].Label+", "+c.Columns[spot.Column]+")")
			}
		}
		if len(overlay.Spots) > spokenItems {
			places[0] = "…"
		}
		if places != nil && overlay.Names == nil {
			sentences = append(sentences, callsAt.With(listed(places)))
		} else if places != nil {
			sentences = append(sentences, overlayAt.With(listed(overlay.Names), listed(places)))
		}
	}
	return sentences
}

func listed(items []string) string {
	if len(items) > spokenItems {
		items = append(slices.Clip(items[:spokenItems]), "…")
	}
	return strings.Join(items, ", ")
}

func joined(sentences []message.Text) message.Text {
	var english, chinese []string
	for _, each := range sentences {
		english, chinese = append(english, message.Plain(each.En)), append(chinese, message.Plain(each.Zh))
	}
	return message.Text{Key: introduction.Key, En: []message.Part{{Text: strings.Join(english, " ")}}, Zh: []message.Part{{Text: strings.Join(chinese, "")}}}
}
