package strategy

import (
	"ambler/engine/message"
)

var (
	runsAsWritten  = message.Entry{Key: "strategy.runsAsWritten", En: "This program runs as written: {0}.", Zh: "这个程序照原样运行：{0}。"}
	noChoiceIsMade = message.Entry{Key: "strategy.noChoiceIsMade", En: "This program runs as written: it makes no choice.", Zh: "这个程序照原样运行：它没有做任何选择。"}
	unreadFrom     = message.Entry{
		Key: "strategy.unreadFrom",
		En:  "This program runs as written, since the solver cannot read past **line {0}**: {1}.",
		Zh:  "这个程序照原样运行，因为求解器读到**第 {0} 行**就停下了：{1}。",
	}
	machineTakesOver = message.Entry{
		Key: "strategy.machineTakesOver",
		En:  "The solver reads as far as **line {0}**, where {1}. From there the program runs as written.",
		Zh:  "求解器读到**第 {0} 行**为止：{1}。此后程序照原样运行。",
	}
	machineFinishes = message.Entry{
		Key: "strategy.machineFinishes",
		En:  "The solver reads every choice and clue. From **line {0}**, where {1}, the program runs as written.",
		Zh:  "求解器读取了全部选择和线索。从**第 {0} 行**起（{1}），程序照原样运行。",
	}

	twoSentences     = message.Entry{Key: "strategy.twoSentences", En: "{0} {1}", Zh: "{0}{1}"}
	solverReady      = message.Entry{Key: "strategy.ready", En: "No value has been tried yet.", Zh: "还没有尝试任何值。"}
	struckAtStart    = message.Entry{Key: "strategy.struckAtStart", En: "The clues alone **strike {0} values**.", Zh: "仅凭线索就**划掉了 {0} 个值**。"}
	struckOneAtStart = message.Entry{Key: "strategy.struckOneAtStart", En: "The clues alone **strike {1}** from `{0}`.", Zh: "仅凭线索就**划掉了** `{0}` 的 {1}。"}
	triesValue       = message.Entry{Key: "strategy.tries", En: "**`{0}` tries {1}**.", Zh: "**`{0}` 尝试 {1}**。"}
	takesOnlyValue   = message.Entry{Key: "strategy.takesOnly", En: "**`{0}` takes {1}**, the only value it has left.", Zh: "**`{0}` 取 {1}**，这是它仅剩的值。"}
	struck           = message.Entry{Key: "strategy.struck", En: "That strikes {0} values from the other choices.", Zh: "其他选择因此被划掉 {0} 个值。"}
	struckOne        = message.Entry{Key: "strategy.struckOne", En: "That strikes {1} from `{0}`.", Zh: "`{0}` 的 {1} 因此被划掉。"}

	backgroundRule = message.Entry{Key: "strategy.backgroundRule", En: "A rule of the puzzle", Zh: "谜题的一条规则"}
	clueFailsWith  = message.Entry{Key: "strategy.clueFailsWith", En: "**{0} fails** (`{1}`).", Zh: "**{0} 不成立**（`{1}`）。"}
	clueEmpties    = message.Entry{Key: "strategy.clueEmpties", En: "**{0} leaves `{1}` with no value**.", Zh: "**{0} 使 `{1}` 无值可选**。"}
	clueCannotHold = message.Entry{Key: "strategy.clueCannotHold", En: "**{0} can no longer hold**.", Zh: "**{0} 已不可能成立**。"}
	goesBackTo     = message.Entry{Key: "strategy.goesBackTo", En: "Back to `{0}`, which tries {1}.", Zh: "回到 `{0}`，改试 {1}。"}
	goesBack       = message.Entry{Key: "strategy.goesBack", En: "Back to `{0}`.", Zh: "回到 `{0}`。"}
	nothingLeft    = message.Entry{Key: "strategy.nothingLeft", En: "No choice has a value left.", Zh: "所有的选择都没有剩下的值了。"}
)
