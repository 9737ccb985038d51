package explain

import "ambler/engine/message"

var (
	mustBe   = message.Entry{Key: "explain.mustBe", En: "**{0}** must be {1}", Zh: "**{0}** 一定{1}"}
	cannotBe = message.Entry{Key: "explain.cannotBe", En: "**{0}** cannot be {1}", Zh: "**{0}** 不可能{1}"}
	asValue  = message.Entry{Key: "explain.asValue", En: "**{0}**", Zh: "是 **{0}**"}
	onFloor  = message.Entry{Key: "explain.onFloor", En: "on floor **{0}**", Zh: "在 **{0}** 楼"}
	inHouse  = message.Entry{Key: "explain.inHouse", En: "in house **{0}**", Zh: "在 **{0}** 号房"}
	withItem = message.Entry{Key: "explain.withItem", En: "with **{0}**", Zh: "与 **{0}** 对应"}
	either   = message.Entry{Key: "explain.either", En: "{0} or {1}", Zh: "{0} 或 {1}"}
	series   = message.Entry{Key: "explain.series", En: "{0}, {1}", Zh: "{0}、{1}"}
	both     = message.Entry{Key: "explain.both", En: "{0} and {1}", Zh: "{0}和{1}"}
	clauses  = message.Entry{Key: "explain.clauses", En: "{0}; {1}", Zh: "{0}；{1}"}
	andMore  = message.Entry{Key: "explain.andMore", En: "{0} ({1} more)", Zh: "{0}（另有 {1} 项）"}
	verbatim = message.Entry{Key: "explain.verbatim", En: "{0}", Zh: "{0}"}
	quoted   = message.Entry{Key: "explain.quoted", En: "“{0}”", Zh: "“{0}”"}

	byClues      = message.Entry{Key: "explain.byClues", En: "By {0}, {1}.", Zh: "根据{0}，{1}。"}
	byManyClues  = message.Entry{Key: "explain.byManyClues", En: "Taking {0} clues together, {1}.", Zh: "综合 {0} 条线索，{1}。"}
	byYourMarks  = message.Entry{Key: "explain.byYourMarks", En: "By your own marks, {0}.", Zh: "根据你已有的标记，{0}。"}
	byTheProgram = message.Entry{Key: "explain.byTheProgram", En: "Even with no clues, {0}.", Zh: "即使没有任何线索，{0}。"}

	isPossible   = message.Entry{Key: "explain.isPossible", En: "**{0}** can be {1}: a solution has it.", Zh: "**{0}** 可以{1}：有一个解正是如此。"}
	tooHardToSay = message.Entry{
		Key: "explain.tooHardToSay",
		En:  "The search could not settle whether **{0}** can be {1}.",
		Zh:  "搜索未能确定 **{0}** 能否{1}。",
	}

	wrongTick = message.Entry{
		Key: "explain.wrongTick",
		En:  "Look again: if **{0}** is {1}, the puzzle cannot be finished.",
		Zh:  "再看看：如果 **{0}** {1}，谜题就无法完成。",
	}
	wrongCross = message.Entry{
		Key: "explain.wrongCross",
		En:  "Look again at your cross: unless **{0}** is {1}, the puzzle cannot be finished.",
		Zh:  "再看看你划掉的：除非 **{0}** {1}，否则谜题无法完成。",
	}
	mustGuess = message.Entry{
		Key: "explain.mustGuess",
		En:  "Several solutions remain, and the clues rule out nothing more. In one of them **{0}** is {1}.",
		Zh:  "还剩不止一个解，线索已无法再排除什么。其中一个解里 **{0}** {1}。",
	}
	alreadySolved = message.Entry{Key: "explain.alreadySolved", En: "The puzzle is solved.", Zh: "谜题已经解开了。"}
	noSolution    = message.Entry{Key: "explain.noSolution", En: "This puzzle has no solution.", Zh: "这个谜题无解。"}
	tooHardToHint = message.Entry{Key: "explain.tooHardToHint", En: "No hint could be found in the time allowed.", Zh: "在限定时间内没有找到提示。"}
)

// Why a question has no answer.
var (
	noSuchSolution = message.Entry{Key: "explain.noSuchSolution", En: "There is no solution number {0}.", Zh: "没有第 {0} 个解。"}
	noSuchCell     = message.Entry{Key: "explain.noSuchCell", En: "The board has no such cell.", Zh: "棋盘上没有这一格。"}
	marksDoNotFit  = message.Entry{Key: "play.marksDoNotFit", En: "These marks are not of this puzzle.", Zh: "这些标记不属于这个谜题。"}
	cannotBePlayed = message.Entry{
		Key: "play.cannotBePlayed",
		En:  "This program cannot be played as a puzzle: at line {0}, {1}.",
		Zh:  "这个程序不能当作谜题来玩：在第 {0} 行，{1}。",
	}
)
