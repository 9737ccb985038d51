package author

import "ambler/engine/message"

// Why a clue cannot be changed as asked.
var (
	noSuchClue = message.Entry{
		Key: "author.noSuchClue",
		En:  "That clue is no longer in the program.",
		Zh:  "程序里已经没有这条线索了。",
	}
	onlyInText = message.Entry{
		Key: "author.onlyInText",
		En:  "This clue is tangled with the code around it. Change it in the program's text.",
		Zh:  "这条线索与周围的代码连在一起，请在程序文本中修改。",
	}
	otherBlock = message.Entry{
		Key: "author.otherBlock",
		En:  "A clue can only change places with others in the same part of the program.",
		Zh:  "线索只能在程序的同一部分内调换顺序。",
	}
	needsName = message.Entry{
		Key: "author.needsName",
		En:  "The clue cannot move there, since `{0}` is set on the way.",
		Zh:  "不能移到那里：`{0}` 是在这两处之间设定的。",
	}
	noCondition = message.Entry{
		Key: "author.noCondition",
		En:  "A clue needs a condition, such as `a > b`.",
		Zh:  "线索需要一个条件，如 `a > b`。",
	}
	oneCondition = message.Entry{
		Key: "author.oneCondition",
		En:  "Write one condition, with no comment. Join several with `&&`.",
		Zh:  "请只写一个条件，不要带注释。多个条件用 `&&` 连接。",
	}
	pickItems     = message.Entry{Key: "author.pickItems", En: "Pick an item in each list.", Zh: "请在每个列表中选一项。"}
	pickedTwice   = message.Entry{Key: "author.pickedTwice", En: "{0} is picked twice.", Zh: "{0} 被选了两次。"}
	neverTogether = message.Entry{
		Key: "author.neverTogether",
		En:  "{0} and {1} are in the same category, so they never go together.",
		Zh:  "{0} 和 {1} 属于同一类别，不可能对应。",
	}
	pickOrder = message.Entry{
		Key: "author.pickOrder",
		En:  "Pick an ordered or numeric category to compare by.",
		Zh:  "请选一个有序或数值类别来比较。",
	}
	typeAmount = message.Entry{Key: "author.typeAmount", En: "Type the difference as a number.", Zh: "请用数字填写差值。"}
	otherUnit  = message.Entry{
		Key: "author.otherUnit",
		En:  "Type **{0}** in the unit of **{1}**.",
		Zh:  "请把 **{0}** 换成与 **{1}** 相同的单位。",
	}
	impossibleAmount = message.Entry{
		Key: "author.impossibleAmount",
		En:  "No two items can differ by {0}.",
		Zh:  "没有哪两项能相差 {0}。",
	}
)

// What is wrong with the New puzzle form.
var (
	noTitle       = message.Entry{Key: "author.noTitle", En: "Give the puzzle a title.", Zh: "请给谜题起个标题。"}
	categoryCount = message.Entry{
		Key: "author.categoryCount",
		En:  "A puzzle needs from 2 to {0} categories.",
		Zh:  "谜题需要 2 到 {0} 个类别。",
	}
	noName   = message.Entry{Key: "author.noName", En: "Category {0} needs a name.", Zh: "类别 {0} 需要一个名称。"}
	sameName = message.Entry{
		Key: "author.sameName",
		En:  "Two categories are named **{0}**.",
		Zh:  "有两个类别都叫 **{0}**。",
	}
	itemCount = message.Entry{
		Key: "author.itemCount",
		En:  "**{0}** needs from 2 to {1} items, separated by commas.",
		Zh:  "**{0}** 需要 2 到 {1} 项，用逗号分隔。",
	}
	sameItem = message.Entry{
		Key: "author.sameItem",
		En:  "**{0}** lists **{1}** twice.",
		Zh:  "**{0}** 中的 **{1}** 出现了两次。",
	}
	sameAmount = message.Entry{
		Key: "author.sameAmount",
		En:  "**{0}** and **{1}** are the same number.",
		Zh:  "**{0}** 和 **{1}** 是同一个数。",
	}
	unevenCategories = message.Entry{
		Key: "author.unevenCategories",
		En:  "**{0}** has {1} items but **{2}** has {3}. Each category needs the same number. They were read as “{4}” and “{5}”.",
		Zh:  "**{0}** 有 {1} 项，而 **{2}** 有 {3} 项。各类别的项数必须相同。读到的是“{4}”和“{5}”。",
	}
	notANumber = message.Entry{
		Key: "author.notANumber",
		En:  "**{0}** is not one number. For times, months and the like, make the category ordered.",
		Zh:  "**{0}** 不是一个数。时间、月份之类请使用有序类别。",
	}
	differentUnits = message.Entry{
		Key: "author.differentUnits",
		En:  "**{0}** and **{1}** are in different units. Write them in one, or make the category ordered.",
		Zh:  "**{0}** 和 **{1}** 的单位不同。请统一单位，或把类别设为有序。",
	}
	unclearMark = message.Entry{
		Key: "author.unclearMark",
		En:  "In **{0}**, the mark could be a decimal point or set off thousands. Write thousands without it, or a decimal with one more digit.",
		Zh:  "**{0}** 中的符号既可能是小数点，也可能是千位分隔符。如果是千位请去掉它，如果是小数请多写一位。",
	}
	tooManyDigits = message.Entry{
		Key: "author.tooManyDigits",
		En:  "**{0}** needs more than the limit of {1} digits.",
		Zh:  "**{0}** 超过了 {1} 位数字的上限。",
	}
)

// The wording of picked clues. Where there is a verb, it is the first argument.
var (
	bareItem      = message.Entry{Key: "author.bareItem", En: "{0}", Zh: "{0}"}
	namedItem     = message.Entry{Key: "author.namedItem", En: "{0} {1}", Zh: "{0} {1}"}
	goesWith      = message.Entry{Key: "author.goesWith", En: "goes with", Zh: "对应"}
	doesNotGoWith = message.Entry{Key: "author.doesNotGoWith", En: "does not go with", Zh: "不对应"}
	equals        = message.Entry{Key: "author.equals", En: "is", Zh: "是"}
	differs       = message.Entry{Key: "author.differs", En: "is not", Zh: "不是"}
	sayIs         = message.Entry{Key: "author.sayIs", En: "{1} {0} {2}", Zh: "{1} {0} {2}"}
	sayEither     = message.Entry{Key: "author.sayEither", En: "{1} {0} either {2} or {3}", Zh: "{1} {0} {2} 或 {3}"}
	sayOnlyOne    = message.Entry{
		Key: "author.sayOnlyOne",
		En:  "{1} {0} either {2} or {3}, but not both",
		Zh:  "{1} {0} {2} 或 {3}，但不同时对应",
	}
	sayNeither = message.Entry{
		Key: "author.sayNeither",
		En:  "Neither {1} nor {2} {0} {3}",
		Zh:  "{1} 和 {2} 都不{0} {3}",
	}
	sayAllApart = message.Entry{
		Key: "author.sayAllApart",
		En:  "Neither {1} nor {2} {0} {3}, or with the other",
		Zh:  "{1} 和 {2} 都不{0} {3}，彼此也不对应",
	}
	sayIfThen = message.Entry{
		Key: "author.sayIfThen",
		En:  "If {1} {0} {2}, then {3} {0} {4}",
		Zh:  "如果 {1} {0} {2}，那么 {3} {0} {4}",
	}
	sayOneEach = message.Entry{
		Key: "author.sayOneEach",
		En:  "Of {1} and {2}, one {0} {3} and the other {0} {4}",
		Zh:  "{1} 和 {2} 之中，一个{0} {3}，另一个{0} {4}",
	}
	sayBy     = message.Entry{Key: "author.sayBy", En: "{0}: {1}", Zh: "{0}：{1}"}
	sayMore   = message.Entry{Key: "author.sayMore", En: "{0} is more than {1}", Zh: "{0} 大于 {1}"}
	sayLess   = message.Entry{Key: "author.sayLess", En: "{0} is less than {1}", Zh: "{0} 小于 {1}"}
	sayAfter  = message.Entry{Key: "author.sayAfter", En: "{0} comes after {1}", Zh: "{0} 排在 {1} 之后"}
	sayBefore = message.Entry{Key: "author.sayBefore", En: "{0} comes before {1}", Zh: "{0} 排在 {1} 之前"}
	sayMoreBy = message.Entry{
		Key: "author.sayMoreBy",
		En:  "{0} is exactly {2} more than {1}",
		Zh:  "{0} 正好比 {1} 多 {2}",
	}
	sayLessBy = message.Entry{
		Key: "author.sayLessBy",
		En:  "{0} is exactly {2} less than {1}",
		Zh:  "{0} 正好比 {1} 少 {2}",
	}
	sayAfterBy = message.Entry{
		Key: "author.sayAfterBy",
		En:  "{0} comes exactly {2} after {1}",
		Zh:  "{0} 正好排在 {1} 之后 {2} 位",
	}
	sayBeforeBy = message.Entry{
		Key: "author.sayBeforeBy",
		En:  "{0} comes exactly {2} before {1}",
		Zh:  "{0} 正好排在 {1} 之前 {2} 位",
	}
	sayNextTo    = message.Entry{Key: "author.sayNextTo", En: "{0} is next to {1}", Zh: "{0} 与 {1} 相邻"}
	sayNotNextTo = message.Entry{Key: "author.sayNotNextTo", En: "{0} is not next to {1}", Zh: "{0} 与 {1} 不相邻"}
)

// Why a puzzle's form cannot be changed as asked.
var (
	notFromForm = message.Entry{
		Key: "author.notFromForm",
		En:  "The start of this program is not as the form wrote it. Change it in the program's text.",
		Zh:  "这个程序的开头已不是表单写出的样子，请在程序文本中修改。",
	}
	stillMentioned = message.Entry{
		Key: "author.stillMentioned",
		En:  "The clue “{0}” mentions **{1}**. Delete that clue first.",
		Zh:  "线索“{0}”提到了 **{1}**，请先删除这条线索。",
	}
	stillCompared = message.Entry{
		Key: "author.stillCompared",
		En:  "The clue “{0}” compares by **{1}**, and would no longer mean the same. Delete that clue first.",
		Zh:  "线索“{0}”按 **{1}** 比较，改动后含义会变，请先删除这条线索。",
	}
)
