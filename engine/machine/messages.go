package machine

import "ambler/engine/message"

var (
	outOfMemory = message.Entry{
		Key: "machine.memory",
		En:  "The program needs more than the memory limit of {0} MB.",
		Zh:  "程序所需的内存超过了 {0} MB 的上限。",
	}
	memoryIsShared = message.Entry{
		Key: "machine.memoryShared",
		En:  "The programs that are open need more than the memory limit of {0} MB between them. Close one, and try again.",
		Zh:  "已打开的程序合计所需的内存超过了 {0} MB 的上限。请关闭其中一个再试。",
	}
	tooManyNames = message.Entry{
		Key: "machine.names",
		En:  "The program's symbols, classes and names of variables need more than their memory limit of {0} MB.",
		Zh:  "程序的符号、类和变量名所需的内存超过了它们 {0} MB 的上限。",
	}
	tooManyChoices = message.Entry{
		Key: "machine.choices",
		En:  "Stepping through more than 100,000 choices that are open at once would pass the memory limit.",
		Zh:  "同时打开的选择超过 100,000 个，逐步执行会超出内存上限。",
	}
	tooMuchOutput = message.Entry{
		Key: "machine.output",
		En:  "The program prints more than the output limit of {0} MB.",
		Zh:  "程序的输出超过了 {0} MB 的上限。",
	}
	integerTooLarge = message.Entry{
		Key: "machine.integer",
		En:  "This integer is larger than the limit of 1,000,000 bits.",
		Zh:  "这个整数超过了 1,000,000 位（二进制）的上限。",
	}
	chooseInFiber = message.Entry{
		Key: "machine.chooseInFiber",
		En:  "`choose` inside `Enumerator#next` is not supported.",
		Zh:  "不支持在 `Enumerator#next` 里使用 `choose`。",
	}
	unsupportedRange = message.Entry{
		Key: "machine.unsupportedRange",
		En:  "`choose` from an endless range is supported only if it starts at an integer of up to 62 bits.",
		Zh:  "只有起点是 62 位以内的整数时，才支持从无限区间里 `choose`。",
	}
	hiddenCallcc = message.Entry{
		Key: "machine.hiddenCallcc",
		En:  "Calling `callcc` by a computed name is not supported.",
		Zh:  "不支持用计算出来的名字调用 `callcc`。",
	}
	superOutsideDef = message.Entry{
		Key: "machine.superOutsideDef",
		En:  "`super` is not supported here, where it belongs to no one method.",
		Zh:  "这里的 `super` 不属于某个确定的方法，因此不支持。",
	}
	unsupportedHook = message.Entry{
		Key: "machine.unsupportedHook",
		En:  "The hook `{0}` is not supported.",
		Zh:  "不支持钩子方法 `{0}`。",
	}
	unsupportedValue = message.Entry{
		Key: "machine.unsupportedValue",
		En:  "Using an instance of {0} with this core method is not supported.",
		Zh:  "不支持把 {0} 的实例用于这个核心方法。",
	}
	unsupportedMethodBody = message.Entry{
		Key: "machine.unsupportedMethodBody",
		En:  "Making a method of this proc, which uses `return`, `break` or `super`, is not supported. Use a lambda.",
		Zh:  "这个 proc 用到了 `return`、`break` 或 `super`，不支持用它定义方法，请改用 lambda。",
	}
	indirectLambda = message.Entry{
		Key: "machine.indirectLambda",
		En:  "Calling `lambda` indirectly is not supported. Write `-> { }`.",
		Zh:  "不支持间接调用 `lambda`，请写成 `-> { }`。",
	}
	tooManyBodies = message.Entry{
		Key: "machine.tooManyBodies",
		En:  "Running one class body for more than {0} different classes is not supported.",
		Zh:  "不支持对超过 {0} 个不同的类执行同一段类定义。",
	}
	tangledMixins = message.Entry{
		Key: "machine.tangledMixins",
		En:  "Mixing in `{0}` is not supported here: part of it is there already, and `prepend` is in use.",
		Zh:  "这里不支持混入 `{0}`：它的一部分已经在祖先链中，而且用到了 `prepend`。",
	}
	afterRedefinition = message.Entry{
		Key: "machine.afterRedefinition",
		En:  "Calling `{0}` after redefining `{1}` is not supported.",
		Zh:  "重新定义 `{1}` 之后，不支持调用 `{0}`。",
	}
	unsupportedEval = message.Entry{
		Key: "machine.unsupportedEval",
		En:  "Evaluating a string as code is not supported. Pass a block.",
		Zh:  "不支持把字符串当作代码执行，请改用代码块。",
	}
	raisedWithoutClass = message.Entry{
		Key: "machine.raised",
		En:  "{0} ({1})",
		Zh:  "{0}（{1}）",
	}
	internalError = message.Entry{
		Key: InternalError,
		En:  "Ambler has a bug here, and stopped: {0}",
		Zh:  "Ambler 自身在这里出了错，已停止运行：{0}",
	}
)

// InternalError is the key of a Fault that is Ambler's own, not the program's.
const InternalError = "machine.internal"
