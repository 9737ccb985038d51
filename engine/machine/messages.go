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
	internalError = message.Entry{
		Key: InternalError,
		En:  "Ambler has a bug here, and stopped: {0}",
		Zh:  "Ambler 自身在这里出了错，已停止运行：{0}",
	}
)

// InternalError is the key of a Fault that is Ambler's own, not the program's.
const InternalError = "machine.internal"
