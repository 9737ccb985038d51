package state

import "ambler/engine/message"

// A PictureKind is a way to draw a value.
type PictureKind string

// The kinds of picture. The last three are made of Nodes and Edges, and the others of Rows.
const (
	ListPicture   PictureKind = "list"   // one row under its indexes, or if Ragged a row for each element
	GridPicture   PictureKind = "grid"   // square cells
	TablePicture  PictureKind = "table"  // a memo, or a row for each record
	MapPicture    PictureKind = "map"    // a row for each key
	SetPicture    PictureKind = "set"    // one row, with no indexes
	ObjectPicture PictureKind = "object" // a row for each field
	LinkedPicture PictureKind = "linked"
	TreePicture   PictureKind = "tree"
	GraphPicture  PictureKind = "graph"
)

// A DataQuery says what the user has done to the pictures, by their IDs.
type DataQuery struct {
	// Open shows four times as much of a Partial picture, for each time that it is listed, up to three.
	Open []string `json:"open,omitempty"`
	// Pin puts pictures first, even those that would be left out. Hide leaves them out.
	Pin  []string `json:"pin,omitempty"`
	Hide []string `json:"hide,omitempty"`
	// As asks for another of a picture's Kinds.
	As []DrawnAs `json:"as,omitempty"`
}

// A DrawnAs is the kind that the user wants for a picture.
type DrawnAs struct {
	ID   string      `json:"id"`
	Kind PictureKind `json:"kind"`
}

// Data is a program's values at the current step, as pictures.
type Data struct {
	Step string `json:"step"`
	// Pictures come most important first, in an order that holds for the whole run.
	Pictures []Picture `json:"pictures"`
	// Absent are those that exist at other steps, with no contents, so that room can be kept for them.
	Absent []Picture `json:"absent"`
	// Scalars are the few plain variables that matter, apart from those that are Markers.
	Scalars []Variable `json:"scalars"`
	// Others are the pictures left out, by the user or for lack of room. Pin brings one back.
	Others []OtherPicture `json:"others"`
	// Note says why the board that the program asks for is not drawn.
	Note *message.Text `json:"note,omitempty"`
}

// An OtherPicture is one that is not drawn.
type OtherPicture struct {
	ID    string   `json:"id"`
	Names []string `json:"names"`
}

// A Picture is one value, drawn once however many variables refer to it.
type Picture struct {
	// ID is made from a variable's name, and is the same at every step.
	ID string `json:"id"`
	// Rank is its place among the Pictures and the Absent together.
	Rank int `json:"rank"`
	// Kinds are those that it can be drawn as, Kind among them.
	Kind  PictureKind   `json:"kind"`
	Kinds []PictureKind `json:"kinds"`
	// Names are the variables that refer to it, the outermost first.
	Names []string `json:"names"`
	// Caption goes beside the names: "6 × 6, shared by every call". Spoken is for screen readers.
	Caption message.Text `json:"caption"`
	Spoken  message.Text `json:"spoken"`
	Pinned  bool         `json:"pinned,omitempty"`
	// Partial says that only a window is shown, which DataQuery.Open would widen.
	Partial bool `json:"partial,omitempty"`
	// Width and Height are the room to keep, in cells or in the units of Nodes: the most that it
	// is known to need during the run. Chars is likewise the length of its longest text, in which
	// a wide character counts as two.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Chars  int     `json:"chars"`
	// LabelChars and MarkerChars are the same for the labels of its rows and the names of its markers.
	LabelChars  int `json:"labelChars"`
	MarkerChars int `json:"markerChars"`

	// Columns head the cells of each row, unless it is Ragged, or a set, map or object.
	Columns []string  `json:"columns,omitempty"`
	Rows    []DataRow `json:"rows,omitempty"`
	// Ragged says that each row has its own length, which may be 0.
	Ragged bool `json:"ragged,omitempty"`
	// Callers are the other values that a list's variable has in the calls still open, outermost
	// first: the halves of a merge sort. CallerRoom is the most that there will be.
	Callers    []DataRow `json:"callers,omitempty"`
	CallerRoom int       `json:"callerRoom,omitempty"`
	// Box is the side of the boxes into which a grid of digits, such as a sudoku, is ruled.
	Box int `json:"box,omitempty"`
	// RowsBefore and RowsAfter count the rows outside the window.
	RowsBefore int       `json:"rowsBefore,omitempty"`
	RowsAfter  int       `json:"rowsAfter,omitempty"`
	Markers    []Marker  `json:"markers,omitempty"`
	Overlays   []Overlay `json:"overlays,omitempty"`

	Nodes []DataNode `json:"nodes,omitempty"`
	Edges []DataEdge `json:"edges,omitempty"`
}

// A DataRow is a line of cells.
type DataRow struct {
	// Label is its index, key or field; empty for the only row of a list or a set.
	Label string     `json:"label"`
	Cells []DataCell `json:"cells"`
	// Before and After count its cells outside the window.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
	// Names are the variables that refer to the row itself.
	Names []string `json:"names,omitempty"`
	// Shared numbers, from 1, an object that is several rows of the picture at once.
	Shared int `json:"shared,omitempty"`
	// Mark is there when the whole row was read, added or removed.
	Mark Touch `json:"mark,omitempty"`
}

// A Touch is what the current step does to a cell, row, node or edge.
type Touch string

// The touches.
const (
	Read    Touch = "read"
	Written Touch = "written"
	Removed Touch = "removed" // it is gone, and is drawn dashed for this step
	Undone  Touch = "undone"  // a take-back has overwritten it: DataCell.Was is drawn dashed
)

// A Look says how a cell is drawn, if not as plain text.
type Look string

// The looks.
const (
	WallLook   Look = "wall"   // filled, with no text
	PieceLook  Look = "piece"  // a token that bears the text
	BlankLook  Look = "blank"  // the value that stands for an empty place: a faint dot
	GivenLook  Look = "given"  // a digit that was there from the start
	AbsentLook Look = "absent" // no value: a key not yet stored, or a field that a record lacks
)

// A DataCell is one element.
type DataCell struct {
	Text string `json:"text"`
	Look Look   `json:"look,omitempty"`
	Mark Touch  `json:"mark,omitempty"`
	// Was is the text before this step wrote it.
	Was string `json:"was,omitempty"`
	// Outside says that it lies beyond the bounds that the running call works between.
	Outside bool `json:"outside,omitempty"`
	// Link is the ID of the picture that draws its value.
	Link string `json:"link,omitempty"`
	// Place names it to the jump that finds the step that last wrote it.
	Place string `json:"place,omitempty"`
}

// A Marker is a variable that indexes a picture.
type Marker struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// OnRows says that At is an index in Rows, and not among a row's cells. At is -1, or one
	// past the last, for a value beyond that end of the window.
	OnRows bool `json:"onRows,omitempty"`
	At     int  `json:"at"`
	// Active says that it selects a cell, where other markers only bound a range or belong to a caller.
	Active bool `json:"active,omitempty"`
}

// An Overlay is a collection of a picture's places, laid over it.
type Overlay struct {
	// Names are the variables that refer to the collection; there are none for the places that the open calls are at.
	Names []string `json:"names"`
	// Path says that each place leads to the next, so that a line joins them. Otherwise they are dots.
	Path  bool   `json:"path,omitempty"`
	Spots []Spot `json:"spots"`
}

// A Spot is a place in an Overlay: indexes in Rows and its cells or, with a Row of -1, in Nodes.
type Spot struct {
	Row    int   `json:"row"`
	Column int   `json:"column"`
	Mark   Touch `json:"mark,omitempty"`
}

// A DataNode is a node of a linked list, a tree or a graph.
type DataNode struct {
	// ID is the same at every step.
	ID   string `json:"id"`
	Text string `json:"text"`
	// Detail goes beside it: other fields, a distance.
	Detail string `json:"detail,omitempty"`
	// X and Y are its centre, from 0.5 to Width or Height less 0.5. Nodes are at least 1 apart.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Names are the variables that refer to it. Held says that an open call has it, and Current
	// that the innermost does.
	Names   []string `json:"names,omitempty"`
	Held    bool     `json:"held,omitempty"`
	Current bool     `json:"current,omitempty"`
	Mark    Touch    `json:"mark,omitempty"`
	// Tint numbers, from 1, its colour in a colouring. Detail then has the program's word for it.
	Tint int `json:"tint,omitempty"`
	// More says that it leads to nodes outside the window.
	More bool `json:"more,omitempty"`
	// Place is as in DataCell.
	Place string `json:"place,omitempty"`
}

// A DataEdge is a link between two of a picture's Nodes, by their indexes. They may be the same.
type DataEdge struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Label is a weight, a trie's letter, or the field where nodes have several.
	Label string `json:"label,omitempty"`
	// Arrow says that its direction needs showing.
	Arrow bool `json:"arrow,omitempty"`
	// Held says that it lies on the way that the open calls have taken.
	Held bool  `json:"held,omitempty"`
	Mark Touch `json:"mark,omitempty"`
}
