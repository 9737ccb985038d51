package observe

import "ambler/engine/message"

var (
	exception = message.Entry{Key: "observe.exception",
		En: "{0}",
		Zh: "{0}"}
	runawayRecursion = message.Entry{Key: "observe.runawayRecursion",
		En: "{0}: `{1}` keeps being called without returning. Does it ever reach a base case?",
		Zh: "{0}：`{1}` 不断被调用却不返回。它能到达递归的终止条件吗？"}
	nestedTooDeeply = message.Entry{Key: "observe.nestedTooDeeply",
		En: "{0}: the value that this works on is nested too deeply.",
		Zh: "{0}：这里处理的值嵌套得太深了。"}
	didYouMean = message.Entry{Key: "observe.didYouMean",
		En: "{0}. Did you mean `{1}`?",
		Zh: "{0}。是不是想写 `{1}`？"}
	pausedAt = message.Entry{Key: "observe.pausedAt",
		En: "paused at {0}",
		Zh: "暂停在 {0}"}
	pausedAtLast = message.Entry{Key: "observe.pausedAtLast",
		En: "paused at {0}, the last",
		Zh: "暂停在最后一个：{0}"}
	pausedWithMore = message.Entry{Key: "observe.pausedWithMore",
		En: "paused at {0}, with {1} to go",
		Zh: "暂停在 {0}，还剩 {1}"}
	endOfCapture = message.Entry{Key: "observe.endOfCallcc",
		En: "end of {0}",
		Zh: "{0} 的末尾"}
	savedBy = message.Entry{Key: "observe.savedBy",
		En: "`{0}`",
		Zh: "`{0}`"}
	savedWith = message.Entry{Key: "observe.savedWith",
		En: "`{0}`, `{1}`",
		Zh: "`{0}`，`{1}`"}
	sentences = message.Entry{Key: "observe.sentences",
		En: "{0} {1}",
		Zh: "{0}{1}"}
	clueByCode = message.Entry{Key: "observe.clueByCode",
		En: "`{0}`",
		Zh: "`{0}`"}
	clueByWording = message.Entry{Key: "observe.clueByWording",
		En: "“{0}”",
		Zh: "“{0}”"}
	narrateStart = message.Entry{Key: "observe.narrateStart",
		En: "The program is ready: nothing has run yet.",
		Zh: "程序已就绪，还没有开始运行。"}
	narrateStatement = message.Entry{Key: "observe.narrateStatement",
		En: "Line {0} runs next: `{1}`",
		Zh: "接下来执行第 {0} 行：`{1}`"}
	narrateCall = message.Entry{Key: "observe.narrateCall",
		En: "**`{0}` is called**, and gets a frame on the stack.",
		Zh: "**调用 `{0}`**，它的栈帧入栈。"}
	narrateReturn = message.Entry{Key: "observe.narrateReturn",
		En: "`{0}` **returns `{1}`**.",
		Zh: "`{0}` **返回 `{1}`**。"}
	narrateReturnUnused = message.Entry{Key: "observe.narrateReturnUnused",
		En: "`{0}` **returns**.",
		Zh: "`{0}` **返回**。"}
	narrateBlockEndUnused = message.Entry{Key: "observe.narrateBlockEndUnused",
		En: "The block on line {0} ends.",
		Zh: "第 {0} 行的代码块结束。"}
	narrateBlock = message.Entry{Key: "observe.narrateBlock",
		En: "The block on line {0} runs.",
		Zh: "执行第 {0} 行的代码块。"}
	narrateBlockWith = message.Entry{Key: "observe.narrateBlockWith",
		En: "The block on line {0} runs with **`{1}`**.",
		Zh: "执行第 {0} 行的代码块，**`{1}`**。"}
	narrateBlockEnd = message.Entry{Key: "observe.narrateBlockEnd",
		En: "The block on line {0} gives `{1}`.",
		Zh: "第 {0} 行的代码块得到 `{1}`。"}
	narrateFirstValue = message.Entry{Key: "observe.narrateFirstValue",
		En: "**`{0}` tries {1}**, its first value.",
		Zh: "**`{0}` 尝试第一个值 {1}**。"}
	narrateNextValue = message.Entry{Key: "observe.narrateNextValue",
		En: "**`{0}` tries {1}**, its next value.",
		Zh: "**`{0}` 尝试下一个值 {1}**。"}
	narrateHeld = message.Entry{Key: "observe.narrateHeld",
		En: "{0} **holds**.",
		Zh: "{0} **成立**。"}
	narrateHeldWith = message.Entry{Key: "observe.narrateHeldWith",
		En: "{0} **holds** (`{1}`).",
		Zh: "{0} **成立**（`{1}`）。"}
	narrateFailed = message.Entry{Key: "observe.narrateFailed",
		En: "**{0} fails**.",
		Zh: "**{0} 不成立**。"}
	narrateFailedWith = message.Entry{Key: "observe.narrateFailedWith",
		En: "**{0} fails** (`{1}`).",
		Zh: "**{0} 不成立**（`{1}`）。"}
	narrateDeadEnd = message.Entry{Key: "observe.narrateDeadEnd",
		En: "Line {0} is **a dead end**.",
		Zh: "第 {0} 行**走不通**。"}
	narrateDeadEndBy = message.Entry{Key: "observe.narrateDeadEndBy",
		En: "**`{0}` leads to a dead end** (`{1}`).",
		Zh: "**`{0}` 使这条路走不通**（`{1}`）。"}
	narrateBackTo = message.Entry{Key: "observe.narrateBackTo",
		En: "Back to `{0}`, which tries {1}.",
		Zh: "回到 `{0}`，改试 {1}。"}
	narrateBack = message.Entry{Key: "observe.narrateBack",
		En: "Back to `{0}`.",
		Zh: "回到 `{0}`。"}
	narrateNoWayBack = message.Entry{Key: "observe.narrateNoWayBack",
		En: "No choice here has a value left.",
		Zh: "这里的选择都没有剩下的值了。"}
	narrateCapture = message.Entry{Key: "observe.narrateCapture",
		En: "`{2}` **saves the stack as k{0}** ({1}).",
		Zh: "`{2}` **把栈保存为 k{0}**（{1}）。"}
	narrateResume = message.Entry{Key: "observe.narrateResume",
		En: "Calling k{0} **jumps to the end of its {2} block**, on line {1}, with the stack that it saved.",
		Zh: "调用 k{0}，**跳到它的 {2} 块的末尾**（第 {1} 行），并换回当时保存的栈。"}
	narrateResumeNext = message.Entry{Key: "observe.narrateResumeOffer",
		En: "Calling k{0} **jumps to the end of its {3} block**, back inside `{4}`, which goes on to offer {1} for `{2}`.",
		Zh: "调用 k{0}，**跳到它的 {3} 块的末尾**，回到 `{4}` 里，接着为 `{2}` 给出 {1}。"}
	narrateResumeSpent = message.Entry{Key: "observe.narrateResumeSpent",
		En: "Calling k{0} **jumps to the end of its {2} block**, back inside `{3}`, which has nothing left for `{1}`.",
		Zh: "调用 k{0}，**跳到它的 {2} 块的末尾**，回到 `{3}` 里，但 `{1}` 已经没有值可试了。"}
	narratePassed = message.Entry{Key: "observe.narratePassed",
		En: "That `{1}` now **gives `{0}`**.",
		Zh: "那个 `{1}` 这次**得到 `{0}`**。"}
	narrateMove = message.Entry{Key: "observe.narrateMove",
		En: "**Disk {0} moves from {1} to {2}**.",
		Zh: "**圆盘 {0} 从 {1} 移到 {2}**。"}
	narrateFinish = message.Entry{Key: "observe.narrateFinish",
		En: "The program has **reached its end**.",
		Zh: "程序**运行结束**。"}
	narrateSolution = message.Entry{Key: "observe.narrateSolution",
		En: "The program reaches its end: this is **solution {0}**.",
		Zh: "程序运行到了末尾：这是**第 {0} 个解**。"}
	narrateUnfinished = message.Entry{Key: "observe.narrateUnfinished",
		En: "The program gives no way to ask for another solution, so **the run ends here**.",
		Zh: "程序没有提供继续找下一个解的办法，**运行到此结束**。"}
	narrateNoSolution = message.Entry{Key: "observe.narrateNoSolution",
		En: "Every value has been tried: **no choice found**.",
		Zh: "所有的值都试过了：**无解**。"}
	narrateOneSolution = message.Entry{Key: "observe.narrateOneSolution",
		En: "Every value has been tried: there is **exactly one solution**.",
		Zh: "所有的值都试过了：**恰好有一个解**。"}
	narrateSolutions = message.Entry{Key: "observe.narrateSolutions",
		En: "Every value has been tried: there are **{0} solutions**.",
		Zh: "所有的值都试过了：**共有 {0} 个解**。"}
	narrateError = message.Entry{Key: "observe.narrateError",
		En: "**The program stops at line {0}**: {1}",
		Zh: "**程序在第 {0} 行停止**：{1}"}
	narrateUnread = message.Entry{Key: "observe.narrateUnread",
		En: "**The program cannot run**: {0}",
		Zh: "**程序无法运行**：{0}"}
)
