package syntax

import "ambler/engine/message"

// Faults in the text as a whole.
var (
	sourceTooLong = message.Entry{
		Key: "syntax.sourceTooLong",
		En:  "The program is longer than the limit of {0} KB.",
		Zh:  "程序超过了 {0} KB 的长度上限。",
	}
	nestedTooDeeply = message.Entry{
		Key: "syntax.nestedTooDeeply",
		En:  "The code is nested more deeply than the limit of {0} levels.",
		Zh:  "代码嵌套超过了 {0} 层的上限。",
	}
	commandAfterOperator = message.Entry{
		Key: "syntax.commandAfterOperator",
		En:  "This {0} runs on into a call of {1}. Give it a value of its own, or put parentheses around that call's arguments.",
		Zh:  "这个 {0} 后面接上了对 {1} 的调用。请给它补上一个值，或者给那个调用的参数加上括号。",
	}
	endlessSetter = message.Entry{
		Key: "syntax.endlessSetter",
		En:  "A setter cannot be defined with `=`. Give it a body and an `end`.",
		Zh:  "setter 方法不能用 `=` 来定义。请写出方法体，并以 `end` 结束。",
	}
	codeFence = message.Entry{
		Key: "syntax.codeFence",
		En:  "This line is a Markdown fence that was copied along with the code.",
		Zh:  "这一行是随代码一起复制过来的 Markdown 代码围栏。",
	}
	notUTF8 = message.Entry{
		Key: "syntax.notUTF8",
		En:  "This is not UTF-8 text. Save the file as UTF-8 and try again.",
		Zh:  "这不是 UTF-8 文本。请将文件另存为 UTF-8 后重试。",
	}
	loneReturn = message.Entry{
		Key: "syntax.loneReturn",
		En:  "This line ends with a carriage return alone, which Ruby does not take as a line break.",
		Zh:  "这一行只以回车符结尾，Ruby 不把它当作换行。",
	}
	lookalike = message.Entry{
		Key: "syntax.lookalike",
		En:  "`{0}` is {1} ({2}). Code needs the plain `{3}`.",
		Zh:  "`{0}` 是{1}（{2}），代码中要用半角的 `{3}`。",
	}
	strayCharacter = message.Entry{
		Key: "syntax.strayCharacter",
		En:  "The character `{0}` ({1}) has no meaning here.",
		Zh:  "字符 `{0}`（{1}）不能出现在这里。",
	}
)

// Faults of grammar.
var (
	expected = message.Entry{
		Key: "syntax.expected",
		En:  "Expected {0} here, but found {1}.",
		Zh:  "这里应该是{0}，却遇到了{1}。",
	}
	neverClosed = message.Entry{
		Key: "syntax.neverClosed",
		En:  "This `{0}` is never closed: its `{1}` is missing.",
		Zh:  "这个 `{0}` 没有结束：缺少对应的 `{1}`。",
	}
	elseIfOpens = message.Entry{
		Key: "syntax.elseIfOpens",
		En:  "`else if` opens a second `if`, which needs its own `end`. Did you mean `elsif`?",
		Zh:  "`else if` 会新开一个 `if`，需要自己的 `end`。你是不是想写 `elsif`？",
	}
	nothingToClose = message.Entry{
		Key: "syntax.nothingToClose",
		En:  "This `{0}` belongs to nothing that is open here.",
		Zh:  "这个 `{0}` 没有对应的开头。",
	}
	unsupported        = message.Entry{Key: "syntax.unsupported", En: "{0} is not supported.", Zh: "不支持 {0}。"}
	assignsNotCompares = message.Entry{
		Key: "syntax.assignsNotCompares",
		En:  "A single `=` assigns a value. Did you mean `==`, which compares?",
		Zh:  "单个 `=` 是赋值。你是不是想用 `==` 来比较？",
	}
	cannotChain = message.Entry{
		Key: "syntax.cannotChain",
		En:  "`{0}` cannot be chained. Join two tests with `&&`, or add parentheses.",
		Zh:  "`{0}` 不能连写。请用 `&&` 连接两个条件，或加上括号。",
	}
	commandNeedsParentheses = message.Entry{
		Key: "syntax.commandNeedsParentheses",
		En:  "Here the arguments of `{0}` need parentheses, with no space before them.",
		Zh:  "这里 `{0}` 的参数需要用括号括起来，括号前不能有空格。",
	}
	strayJump = message.Entry{
		Key: "syntax.strayJump",
		En:  "`{0}` can only be used inside {1}.",
		Zh:  "`{0}` 只能用在{1}里。",
	}
	notAssignable = message.Entry{
		Key: "syntax.notAssignable",
		En:  "A value cannot be assigned to this.",
		Zh:  "不能给它赋值。",
	}
	constantInMethod = message.Entry{
		Key: "syntax.constantInMethod",
		En:  "`{0}` starts with a capital, so it is a constant, and a method cannot assign one.",
		Zh:  "`{0}` 以大写字母开头，是常量，不能在方法里赋值。",
	}
	classInMethod = message.Entry{
		Key: "syntax.classInMethod",
		En:  "A `{0}` cannot be defined inside a method. Is an `end` missing above?",
		Zh:  "不能在方法里定义 `{0}`。上面是不是少了 `end`？",
	}
	invalidName = message.Entry{
		Key: "syntax.invalidName",
		En:  "`{0}` cannot be the name of a variable.",
		Zh:  "`{0}` 不能用作变量名。",
	}
	invalidNumber = message.Entry{
		Key: "syntax.invalidNumber",
		En:  "`{0}` is not a number.",
		Zh:  "`{0}` 不是有效的数字。",
	}
	invalidEscape = message.Entry{
		Key: "syntax.invalidEscape",
		En:  "`{0}` is not a valid escape.",
		Zh:  "`{0}` 不是有效的转义。",
	}
	listInParentheses = message.Entry{
		Key: "syntax.listInParentheses",
		En:  "A list needs square brackets, as in `[1, 2]`; a call needs no space before its `(`.",
		Zh:  "列表要用方括号，如 `[1, 2]`；调用方法时 `(` 前面不能有空格。",
	}
	keyWithoutValue = message.Entry{
		Key: "syntax.keyWithoutValue",
		En:  "A hash holds pairs, such as `name: 1` or `key => 1`.",
		Zh:  "哈希里要写键值对，如 `name: 1` 或 `key => 1`。",
	}
	secondSplat = message.Entry{
		Key: "syntax.secondSplat",
		En:  "Only one `*` can gather the rest here.",
		Zh:  "这里只能有一个 `*` 来收集其余的值。",
	}
	twoBlocks = message.Entry{
		Key: "syntax.twoBlocks",
		En:  "A call can take a block or an `&` argument, but not both.",
		Zh:  "一次调用不能同时带代码块和 `&` 参数。",
	}
	noBlockHere = message.Entry{
		Key: "syntax.noBlockHere",
		En:  "A block cannot be passed here.",
		Zh:  "这里不能传入代码块。",
	}
	argumentOrder = message.Entry{
		Key: "syntax.argumentOrder",
		En:  "Plain arguments come first, then keywords, then the `&` argument.",
		Zh:  "普通参数在前，然后是关键字参数，最后是 `&` 参数。",
	}
	parameterOrder = message.Entry{
		Key: "syntax.parameterOrder",
		En:  "Parameters come in this order: `a, b = 1, *rest, c, key:, **options, &block`.",
		Zh:  "形参的顺序应为：`a, b = 1, *rest, c, key:, **options, &block`。",
	}
	repeatedParameter = message.Entry{
		Key: "syntax.repeatedParameter",
		En:  "There is already a parameter named `{0}`.",
		Zh:  "已经有一个名为 `{0}` 的形参了。",
	}
	ambiguousParameter = message.Entry{
		Key: "syntax.ambiguousParameter",
		En:  "`{0}` cannot be used here, since this block, or one around or inside it, has other parameters. Name them, as in `|item|`.",
		Zh:  "这里不能使用 `{0}`，因为这个代码块或它内外的代码块另有参数。请给参数命名，如 `|item|`。",
	}
	repeatedInPattern = message.Entry{
		Key: "syntax.repeatedInPattern",
		En:  "`{0}` is already in this pattern. To compare with a variable's value, put `^` before it.",
		Zh:  "这个模式里已经有 `{0}` 了。要与变量的值比较，请在它前面加 `^`。",
	}
	boundInAlternative = message.Entry{
		Key: "syntax.boundInAlternative",
		En:  "A pattern with `|` cannot bind the variable `{0}`.",
		Zh:  "带 `|` 的模式不能绑定变量 `{0}`。",
	}
	nothingToForward = message.Entry{
		Key: "syntax.nothingToForward",
		En:  "This method has no `{0}` parameter to pass on.",
		Zh:  "这个方法没有可以转发的 `{0}` 形参。",
	}
)

// Parts of those sentences, and the labels of fixes.
var (
	quoted       = message.Entry{Key: "syntax.quoted", En: "`{0}`", Zh: "`{0}`"}
	either       = message.Entry{Key: "syntax.either", En: "{0} or {1}", Zh: "{0}或{1}"}
	aValue       = message.Entry{Key: "syntax.aValue", En: "a value", Zh: "一个值"}
	aMethodName  = message.Entry{Key: "syntax.aMethodName", En: "a method's name", Zh: "方法名"}
	aConstant    = message.Entry{Key: "syntax.aConstant", En: "a name that starts with a capital", Zh: "以大写字母开头的名称"}
	aParameter   = message.Entry{Key: "syntax.aParameter", En: "a variable's name", Zh: "变量名"}
	aKey         = message.Entry{Key: "syntax.aKey", En: "a key such as `name:`", Zh: "形如 `name:` 的键"}
	endOfLine    = message.Entry{Key: "syntax.endOfLine", En: "the end of the line", Zh: "行尾"}
	endOfProgram = message.Entry{Key: "syntax.endOfProgram", En: "the end of the program", Zh: "程序结尾"}
	aLoop        = message.Entry{Key: "syntax.aLoop", En: "a loop or a block", Zh: "循环或代码块"}
	aMethod      = message.Entry{Key: "syntax.aMethod", En: "a method", Zh: "方法"}
	removeFences = message.Entry{Key: "syntax.removeFences", En: "Remove the fences", Zh: "删除围栏"}
	flipFlop     = message.Entry{
		Key: "syntax.flipFlop",
		En:  "A range as a condition (flip-flop)",
		Zh:  "把范围用作条件（flip-flop）",
	}
	globalAlias     = message.Entry{Key: "syntax.globalAlias", En: "An alias of a global variable", Zh: "全局变量的别名"}
	computedAlias   = message.Entry{Key: "syntax.computedAlias", En: "An `alias` with interpolation", Zh: "带插值的 `alias`"}
	shellCommand    = message.Entry{Key: "syntax.shellCommand", En: "Running a shell command", Zh: "shell 命令"}
	curlyQuote      = message.Entry{Key: "syntax.curlyQuote", En: "a curly quote", Zh: "弯引号"}
	fullWidthMark   = message.Entry{Key: "syntax.fullWidthMark", En: "a full-width character", Zh: "全角字符"}
	typographicMark = message.Entry{Key: "syntax.typographicMark", En: "a typographic sign", Zh: "排版符号"}
	replaceWith     = message.Entry{Key: "syntax.replaceWith", En: "Change to `{0}`", Zh: "改为 `{0}`"}
	usePlainMarks   = message.Entry{Key: "syntax.usePlainMarks", En: "Use plain punctuation", Zh: "改用半角标点"}
	useLineFeeds    = message.Entry{Key: "syntax.useLineFeeds", En: "Use ordinary line breaks", Zh: "改用普通换行"}
)
