package data

import (
	"ambler/engine/message"
	"ambler/engine/state"
)

var (
	noQueens = message.Entry{Key: "data.noQueens",
		En: "The `queens` board needs a list of columns, a list of places or a square list of rows, and this program keeps none.",
		Zh: "`queens` 图板需要一个列号列表、位置列表或方形的行列表，而这个程序里没有。"}
	noGrid = message.Entry{Key: "data.noGrid",
		En: "The `grid` board needs a list of rows of one length, or a list whose length is a square, and this program keeps neither.",
		Zh: "`grid` 图板需要各行等长的列表，或长度为平方数的列表，而这个程序里都没有。"}
	noGraph = message.Entry{Key: "data.noGraph",
		En: "The `graph` board needs each node's neighbours, a square matrix or a list of edges, and this program keeps none.",
		Zh: "`graph` 图板需要邻接表、方阵或边的列表，而这个程序里没有。"}
	needsChoices = message.Entry{Key: "data.needsChoices",
		En: "There is no `{0}` board for a program that makes no choices. It can ask for queens, grid or graph.",
		Zh: "不做选择的程序没有 `{0}` 这种图板，可用的有 queens、grid 和 graph。"}

	notNow         = message.Entry{Key: "data.notNow", En: "not at this step", Zh: "这一步不存在"}
	empty          = message.Entry{Key: "data.empty", En: "empty", Zh: "空"}
	typeName       = message.Entry{Key: "data.typeName", En: "{0}", Zh: "{0}"}
	dimensions     = message.Entry{Key: "data.dimensions", En: "{0} × {1}", Zh: "{0} × {1}"}
	oneItem        = message.Entry{Key: "data.oneItem", En: "1 item", Zh: "1 项"}
	manyItems      = message.Entry{Key: "data.manyItems", En: "{0} items", Zh: "{0} 项"}
	oneCharacter   = message.Entry{Key: "data.oneCharacter", En: "1 character", Zh: "1 个字符"}
	manyCharacters = message.Entry{Key: "data.manyCharacters", En: "{0} characters", Zh: "{0} 个字符"}
	oneKey         = message.Entry{Key: "data.oneKey", En: "1 key", Zh: "1 个键"}
	manyKeys       = message.Entry{Key: "data.manyKeys", En: "{0} keys", Zh: "{0} 个键"}
	oneNode        = message.Entry{Key: "data.oneNode", En: "1 node", Zh: "1 个节点"}
	manyNodes      = message.Entry{Key: "data.manyNodes", En: "{0} nodes", Zh: "{0} 个节点"}
	someNodes      = message.Entry{Key: "data.someNodes", En: "{0} of its nodes", Zh: "其中 {0} 个节点"}
	withRemark     = message.Entry{Key: "data.withRemark", En: "{0}, {1}", Zh: "{0}，{1}"}
	sharedByCalls  = message.Entry{Key: "data.sharedByCalls", En: "shared by every call", Zh: "所有调用共用"}
	ofACaller      = message.Entry{Key: "data.ofACaller", En: "in a call that is waiting", Zh: "属于正在等待的调用"}
	allRowsShared  = message.Entry{Key: "data.allRowsShared", En: "but **every row is the same object**", Zh: "但**每一行都是同一个对象**"}
	rowsShared     = message.Entry{Key: "data.rowsShared", En: "but **rows {0} are the same object**", Zh: "但**第 {0} 行是同一个对象**"}

	introduction = message.Entry{Key: "data.introduction", En: "{0}: {1}, {2}.", Zh: "{0}：{1}，{2}。"}
	contents     = message.Entry{Key: "data.contents", En: "It holds {0}.", Zh: "内容：{0}。"}
	rowContents  = message.Entry{Key: "data.rowContents", En: "Row {0}, by column: {1}.", Zh: "第 {0} 行，按列：{1}。"}
	keyContents  = message.Entry{Key: "data.keyContents", En: "{0}: {1}.", Zh: "{0}：{1}。"}
	andMore      = message.Entry{Key: "data.andMore", En: "There is more.", Zh: "其余从略。"}
	markedBy     = message.Entry{Key: "data.markedBy", En: "Indexed by {0}.", Zh: "索引变量：{0}。"}
	namedNode    = message.Entry{Key: "data.namedNode", En: "{0}: node {1}.", Zh: "{0}：节点 {1}。"}
	heldNodes    = message.Entry{Key: "data.heldNodes", En: "The open calls hold {0}.", Zh: "未结束的调用持有 {0}。"}
	leadsTo      = message.Entry{Key: "data.leadsTo", En: "{0} leads to {1}.", Zh: "{0} 连向 {1}。"}
	callsAt      = message.Entry{Key: "data.callsAt", En: "The open calls are at {0}.", Zh: "未结束的调用位于 {0}。"}
	overlayAt    = message.Entry{Key: "data.overlayAt", En: "{0} has {1}.", Zh: "{0} 包含 {1}。"}
)

var kindNames = map[state.PictureKind]message.Entry{
	state.ListPicture:   {Key: "data.list", En: "a list", Zh: "列表"},
	state.GridPicture:   {Key: "data.grid", En: "a grid", Zh: "网格"},
	state.TablePicture:  {Key: "data.table", En: "a table", Zh: "表格"},
	state.MapPicture:    {Key: "data.map", En: "a map", Zh: "映射"},
	state.SetPicture:    {Key: "data.set", En: "a set", Zh: "集合"},
	state.ObjectPicture: {Key: "data.object", En: "an object", Zh: "对象"},
	state.LinkedPicture: {Key: "data.linked", En: "linked nodes", Zh: "链表"},
	state.TreePicture:   {Key: "data.tree", En: "a tree", Zh: "树"},
	state.GraphPicture:  {Key: "data.graph", En: "a graph", Zh: "图"},
}

var cellTouches = map[state.Touch]message.Entry{
	state.Read:    {Key: "data.cellRead", En: "This step reads {0} at {1}.", Zh: "这一步在 {1} 处读取 {0}。"},
	state.Written: {Key: "data.cellWritten", En: "This step writes {0} at {1}.", Zh: "这一步在 {1} 处写入 {0}。"},
	state.Removed: {Key: "data.cellRemoved", En: "This step removes {0} at {1}.", Zh: "这一步在 {1} 处移除 {0}。"},
	state.Undone:  {Key: "data.cellUndone", En: "This step takes back {0} at {1}.", Zh: "这一步在 {1} 处撤回 {0}。"},
}

var rowTouches = map[state.Touch]message.Entry{
	state.Read:    {Key: "data.rowRead", En: "This step reads row {0}.", Zh: "这一步读取第 {0} 行。"},
	state.Written: {Key: "data.rowWritten", En: "This step writes row {0}.", Zh: "这一步写入第 {0} 行。"},
	state.Removed: {Key: "data.rowRemoved", En: "This step removes row {0}.", Zh: "这一步移除第 {0} 行。"},
	state.Undone:  {Key: "data.rowUndone", En: "This step takes back row {0}.", Zh: "这一步撤回第 {0} 行。"},
}

var edgeTouches = map[state.Touch]message.Entry{
	state.Read:    {Key: "data.edgeRead", En: "This step reads the link from {0} to {1}.", Zh: "这一步读取从 {0} 到 {1} 的连接。"},
	state.Written: {Key: "data.edgeWritten", En: "This step writes the link from {0} to {1}.", Zh: "这一步写入从 {0} 到 {1} 的连接。"},
	state.Removed: {Key: "data.edgeRemoved", En: "This step removes the link from {0} to {1}.", Zh: "这一步移除从 {0} 到 {1} 的连接。"},
	state.Undone:  {Key: "data.edgeUndone", En: "This step takes back the link from {0} to {1}.", Zh: "这一步撤回从 {0} 到 {1} 的连接。"},
}
