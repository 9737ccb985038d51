package puzzle

import "ambler/engine/message"

// Why reading stops. Each is a clause, for a sentence that also says where.
var (
	ownCallcc = message.Entry{Key: "puzzle.ownCallcc", En: "it uses its own `callcc`", Zh: "它使用了自己的 `callcc`"}
	noChoices = message.Entry{Key: "puzzle.noChoices", En: "it never calls `choose`", Zh: "它从未调用 `choose`"}

	prints     = message.Entry{Key: "puzzle.prints", En: "the program prints", Zh: "程序在这里输出"}
	usesAnswer = message.Entry{Key: "puzzle.usesAnswer", En: "the rest only uses the answer", Zh: "余下的部分只是使用答案"}
	makesText  = message.Entry{Key: "puzzle.makesText", En: "a chosen value is put into text", Zh: "选出的值被写进了文本"}
	otherUse   = message.Entry{
		Key: "puzzle.otherUse",
		En:  "a chosen value is used in a way that the solver cannot follow",
		Zh:  "求解器无法跟踪这里对所选值的用法",
	}
	sideEffect = message.Entry{
		Key: "puzzle.sideEffect",
		En:  "something is changed under a condition that depends on a choice",
		Zh:  "在取决于某个选择的条件下发生了修改",
	}
	changesString = message.Entry{Key: "puzzle.changesString", En: "a string that a clue compares is changed", Zh: "线索比较过的字符串被修改了"}
	redefines     = message.Entry{Key: "puzzle.redefines", En: "one of the language's own operators or basic methods is redefined", Zh: "语言自带的运算符或基本方法被重新定义了"}
	unforeseen    = message.Entry{Key: "puzzle.unforeseen", En: "a later choice or clue is reached indirectly", Zh: "后面的某个选择或线索是间接调用的"}
	undeclared    = message.Entry{Key: "puzzle.undeclared", En: "the solver does not know what this method does", Zh: "求解器不了解这个方法的作用"}
	usesFiber     = message.Entry{Key: "puzzle.usesFiber", En: "an enumerator is asked for its `next`", Zh: "这里调用了枚举器的 `next`"}
	neverHolds    = message.Entry{Key: "puzzle.neverHolds", En: "the search fails here whatever is chosen", Zh: "无论怎样选择，搜索都会在这里失败"}

	dependentChoice   = message.Entry{Key: "puzzle.dependentChoice", En: "this choice's values depend on another choice", Zh: "这个选择的取值依赖于另一个选择"}
	conditionalChoice = message.Entry{Key: "puzzle.conditionalChoice", En: "whether this choice is made depends on another", Zh: "是否做这个选择取决于另一个选择"}
	lazyChoice        = message.Entry{Key: "puzzle.lazyChoice", En: "a value of this choice is code to be called", Zh: "这个选择的某个值是要调用的代码"}
	endlessChoice     = message.Entry{Key: "puzzle.endlessChoice", En: "this choice has endlessly many values", Zh: "这个选择有无穷多个值"}

	mayRaise        = message.Entry{Key: "puzzle.mayRaise", En: "this may raise an error", Zh: "这里可能抛出错误"}
	mayDivideByZero = message.Entry{Key: "puzzle.mayDivideByZero", En: "this may divide by zero", Zh: "这里可能除以零"}
	negativePower   = message.Entry{Key: "puzzle.negativePower", En: "this power may be negative", Zh: "这个指数可能为负"}
	tooLarge        = message.Entry{Key: "puzzle.tooLarge", En: "the numbers may be too large for the solver", Zh: "数字可能超出求解器的范围"}

	tooLong     = message.Entry{Key: "puzzle.tooLong", En: "the program is too long to read any further", Zh: "程序太长，无法继续读取"}
	tooManyWays = message.Entry{Key: "puzzle.tooManyWays", En: "the program can go too many ways from here", Zh: "程序从这里起的走向太多"}
)
