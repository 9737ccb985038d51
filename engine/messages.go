package engine

import "ambler/engine/message"

var (
	notWholeNumber = message.Entry{Key: "door.notWholeNumber",
		En: "“{0}” is not a whole number from 0 up.",
		Zh: "“{0}”不是从 0 开始的整数。"}
	numberTooLong = message.Entry{Key: "door.numberTooLong",
		En: "A step has at most {0} digits.",
		Zh: "步数最多 {0} 位。"}
	unknownUntil = message.Entry{Key: "door.unknownUntil",
		En: "Cannot run until “{0}”. Use solution, end, choice, backtrack, clue, move, call, return, capture, resume, over, out, breakpoint, change, takeback or write.",
		Zh: "无法运行到“{0}”。可用：solution、end、choice、backtrack、clue、move、call、return、capture、resume、over、out、breakpoint、change、takeback、write。"}
	unknownCell = message.Entry{Key: "door.unknownCell",
		En: "“{0}” is not a cell. Use the place that a picture of data gives for one.",
		Zh: "“{0}”不是一个格子。请使用数据图为格子给出的 place。"}
	notNumbered = message.Entry{Key: "door.notNumbered",
		En: "Only a move, a choice or a solution can be asked for by number, not “{0}”.",
		Zh: "只有 move、choice 和 solution 可以按序号查找，“{0}”不行。"}
	cannotStep = message.Entry{Key: "door.cannotStep",
		En: "Cannot step by the strategy “{0}”. Use written, early, forward or propagate.",
		Zh: "无法按“{0}”策略单步运行。可用：written、early、forward、propagate。"}
	unknownStrategy = message.Entry{Key: "door.unknownStrategy",
		En: "There is no strategy “{0}”. Use auto, written, early, forward or propagate.",
		Zh: "没有“{0}”这种策略。可用：auto、written、early、forward、propagate。"}
	unknownFind = message.Entry{Key: "door.unknownFind",
		En: "Cannot find “{0}”. Use first, all or count.",
		Zh: "find 不能是“{0}”。可用：first、all、count。"}
	negativeLimit = message.Entry{Key: "door.negativeLimit",
		En: "The limit is a number of solutions, so it cannot be {0}.",
		Zh: "limit 是解的个数，不能是 {0}。"}
	unknownTree = message.Entry{Key: "door.unknownTree",
		En: "There is no “{0}” tree. Use search or calls.",
		Zh: "没有“{0}”这种树。可用：search、calls。"}
)
