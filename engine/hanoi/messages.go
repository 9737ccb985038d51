package hanoi

import "ambler/engine/message"

var (
	wholeProgram = message.Entry{Key: "hanoi.wholeProgram",
		En: "# Recursive Hanoi\n\n{0}\ntowers({1})\nputs hanoi({1}, \"A\", \"C\", \"B\")\n",
		Zh: "# 递归的汉诺塔\n\n{0}\ntowers({1})\nputs hanoi({1}, \"A\", \"C\", \"B\")\n"}
	emptyPeg = message.Entry{Key: "hanoi.emptyPeg",
		En: "There is no disk on {0} to move.",
		Zh: "{0} 柱上没有可以移动的圆盘。"}
	samePeg = message.Entry{Key: "hanoi.samePeg",
		En: "Disk {0} is already on {1}: a move must go to another peg.",
		Zh: "圆盘 {0} 已经在 {1} 柱上，只能移到别的柱子。"}
	largerOnSmaller = message.Entry{Key: "hanoi.largerOnSmaller",
		En: "Disk {0} cannot go from {1} to {3}: it is larger than disk {2}, which is on top there.",
		Zh: "圆盘 {0} 不能从 {1} 柱移到 {3} 柱：它比那里最上面的圆盘 {2} 大。"}
	badDisks = message.Entry{Key: "hanoi.badDisks",
		En: "A tower has 1 to {1} disks, not {0}.",
		Zh: "圆盘数应在 1 到 {1} 之间，不能是 {0}。"}
	badMove = message.Entry{Key: "hanoi.badMove",
		En: "This game cannot be resumed: its move {0} is not a legal one.",
		Zh: "无法继续这局游戏：其中第 {0} 步不合规则。"}
)

// The titles of the cases.
var (
	titleOneDisk   = message.Entry{Key: "hanoi.title.oneDisk", En: "One disk? Move it and return 1", Zh: "只有一个圆盘？移动它，返回 1"}
	titleClear     = message.Entry{Key: "hanoi.title.clear", En: "Clear the smaller disks away", Zh: "先把较小的圆盘挪开"}
	titleNote      = message.Entry{Key: "hanoi.title.note", En: "Note how many moves that took", Zh: "记下刚才移动了几次"}
	titleLargest   = message.Entry{Key: "hanoi.title.largest", En: "Move the largest disk", Zh: "移动最大的圆盘"}
	titleBringBack = message.Entry{Key: "hanoi.title.bringBack", En: "Bring the smaller disks back on top", Zh: "把较小的圆盘放回上面"}
	titleTotal     = message.Entry{Key: "hanoi.title.total", En: "Return the total", Zh: "返回总次数"}
)

// The narration of each step.
var (
	narrateStart = message.Entry{Key: "hanoi.start",
		En: "The stack holds **one frame**, for `{0}`, with its pc at 0.",
		Zh: "栈上只有**一个栈帧**，对应 `{0}`，它的 pc 为 0。"}
	narrateMove = message.Entry{Key: "hanoi.move",
		En: "The newest frame has n = 1, so **disk {0} moves from {1} to {2}** and the frame returns 1.",
		Zh: "最新的栈帧 n = 1，所以**圆盘 {0} 从 {1} 移到 {2}**，栈帧返回 1。"}
	narrateMany = message.Entry{Key: "hanoi.many",
		En: "The newest frame has n = {0}, **too many to move at once**, so it goes on to case 1.",
		Zh: "最新的栈帧 n = {0}，**无法一次移完**，于是转到 case 1。"}
	narrateClear = message.Entry{Key: "hanoi.clear",
		En: "To free disk {3}, **a new frame** for `{0}` will clear what lies on it from {1} to {2}.",
		Zh: "为了腾出圆盘 {3}，**新栈帧** `{0}` 要把它上面的圆盘从 {1} 挪到 {2}。"}
	narrateLargest = message.Entry{Key: "hanoi.largest",
		En: "Disk {3} is free, so **a new frame** for `{0}` will move it from {1} to {2}.",
		Zh: "圆盘 {3} 已经露出，**新栈帧** `{0}` 要把它从 {1} 移到 {2}。"}
	narrateBringBack = message.Entry{Key: "hanoi.bringBack",
		En: "Disk {3} is on {2}, so **a new frame** for `{0}` will bring what was on it over from {1}.",
		Zh: "圆盘 {3} 已在 {2}，**新栈帧** `{0}` 要把较小的圆盘从 {1} 搬回它上面。"}
	narrateNote = message.Entry{Key: "hanoi.note",
		En: "The frame **copies {0} from the return register** into its own `{1}`.",
		Zh: "栈帧**把返回寄存器里的 {0}** 存进自己的 `{1}`。"}
	narrateReturn = message.Entry{Key: "hanoi.return",
		En: "`{0}` is finished: it **returns {1} + {2} + 1 = {3}** and its frame leaves the stack.",
		Zh: "`{0}` 完成了：**返回 {1} + {2} + 1 = {3}**，它的栈帧出栈。"}
	narrateEnd = message.Entry{Key: "hanoi.end",
		En: "`{0}` returns and the stack is empty: **every disk is on C after {1} moves**.",
		Zh: "`{0}` 返回，栈空了：**移动 {1} 次后，所有圆盘都到了 C**。"}
)

// The three lessons about running a recursion on frames.
var lessons = [...]message.Entry{
	{Key: "hanoi.lesson.caller",
		En: "After a call it is **the caller’s pc** that advances, not the top frame’s.",
		Zh: "调用之后，前进的是**调用者的 pc**，而不是栈顶的。"},
	{Key: "hanoi.lesson.unused",
		En: "**Case 3’s return value goes unused**, hence the + 1 in case 6.",
		Zh: "**case 3 的返回值不会被用到**，所以 case 6 要加 1。"},
	{Key: "hanoi.lesson.register",
		En: "Each return value is read or overwritten before the next, so **one register is enough**.",
		Zh: "每个返回值要么先被读走，要么直接被覆盖，所以**一个寄存器就够了**。"},
}

// The lessons as single steps show them. Each has the key of its lesson.
var (
	lessonCaller = message.Entry{Key: "hanoi.lesson.caller",
		En: "It is **the caller’s pc** that advances, to {0}, not the top frame’s: the new frame starts at 0.",
		Zh: "前进的是**调用者的 pc**（变为 {0}），而不是栈顶的：新栈帧从 0 开始。"}
	lessonUnused = message.Entry{Key: "hanoi.lesson.unused",
		En: "**Case 3’s return value goes unused**: it is always 1, so case 6 just adds 1.",
		Zh: "**case 3 的返回值不会被用到**：它总是 1，所以 case 6 直接加 1。"}
	lessonPlusOne = message.Entry{Key: "hanoi.lesson.unused",
		En: "**The + 1 is case 3’s move**, whose return value went unused.",
		Zh: "**这个 + 1 就是 case 3 的那一次移动**，它的返回值没有保存。"}
	lessonRead = message.Entry{Key: "hanoi.lesson.register",
		En: "The value is read into `{0}` before any other call returns, so **one register is enough**.",
		Zh: "在下一次返回之前，这个值就已存进 `{0}`，所以**一个寄存器就够了**。"}
	lessonOverwritten = message.Entry{Key: "hanoi.lesson.register",
		En: "This overwrites case 3’s value, which nobody needs, so **one register is enough**.",
		Zh: "这次返回覆盖了 case 3 的值，反正没人需要它，所以**一个寄存器就够了**。"}
)
