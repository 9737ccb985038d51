package object

import "ambler/engine/message"

var (
	chooseInFiber = message.Entry{
		Key: "object.chooseInFiber",
		En:  "`choose` inside `Enumerator#next` is not supported.",
		Zh:  "不支持在 `Enumerator#next` 里使用 `choose`。",
	}
	unsupportedRange = message.Entry{
		Key: "object.unsupportedRange",
		En:  "`choose` from an endless range is supported only if it starts at an integer of up to 62 bits.",
		Zh:  "只有起点是 62 位以内的整数时，才支持从无限区间里 `choose`。",
	}
	hiddenCallcc = message.Entry{
		Key: "object.hiddenCallcc",
		En:  "Calling `callcc` by a computed name is not supported.",
		Zh:  "不支持用计算出来的名字调用 `callcc`。",
	}
	superOutsideDef = message.Entry{
		Key: "object.superOutsideDef",
		En:  "`super` is not supported here, where it belongs to no one method.",
		Zh:  "这里的 `super` 不属于某个确定的方法，因此不支持。",
	}
	unsupportedHook = message.Entry{
		Key: "object.unsupportedHook",
		En:  "The hook `{0}` is not supported.",
		Zh:  "不支持钩子方法 `{0}`。",
	}
	unsupportedValue = message.Entry{
		Key: "object.unsupportedValue",
		En:  "Using an instance of {0} with this core method is not supported.",
		Zh:  "不支持把 {0} 的实例用于这个核心方法。",
	}
	unsupportedMethodBody = message.Entry{
		Key: "object.unsupportedMethodBody",
		En:  "Making a method of this proc, which uses `return`, `break` or `super`, is not supported. Use a lambda.",
		Zh:  "这个 proc 用到了 `return`、`break` 或 `super`，不支持用它定义方法，请改用 lambda。",
	}
	indirectLambda = message.Entry{
		Key: "object.indirectLambda",
		En:  "Calling `lambda` indirectly is not supported. Write `-> { }`.",
		Zh:  "不支持间接调用 `lambda`，请写成 `-> { }`。",
	}
	tooManyBodies = message.Entry{
		Key: "object.tooManyBodies",
		En:  "Running one class body for more than {0} different classes is not supported.",
		Zh:  "不支持对超过 {0} 个不同的类执行同一段类定义。",
	}
	tangledMixins = message.Entry{
		Key: "object.tangledMixins",
		En:  "Mixing in `{0}` is not supported here: part of it is there already, and `prepend` is in use.",
		Zh:  "这里不支持混入 `{0}`：它的一部分已经在祖先链中，而且用到了 `prepend`。",
	}
	afterRedefinition = message.Entry{
		Key: "object.afterRedefinition",
		En:  "Calling `{0}` after redefining `{1}` is not supported.",
		Zh:  "重新定义 `{1}` 之后，不支持调用 `{0}`。",
	}
	unsupportedEval = message.Entry{
		Key: "object.unsupportedEval",
		En:  "Evaluating a string as code is not supported. Pass a block.",
		Zh:  "不支持把字符串当作代码执行，请改用代码块。",
	}
	raisedWithoutClass = message.Entry{
		Key: "object.raised",
		En:  "{0} ({1})",
		Zh:  "{0}（{1}）",
	}
)
