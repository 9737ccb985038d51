package effect

import "ambler/engine/message"

var (
	lineDoes = message.Entry{Key: "effect.lineDoes",
		En: "Line {0} {1}.",
		Zh: "第 {0} 行{1}。"}
	returnedSo = message.Entry{Key: "effect.returnedSo",
		En: "`{0}` returned `{1}`, so line {2} {3}.",
		Zh: "`{0}` 返回了 `{1}`，于是第 {2} 行{3}。"}
	finishedSo = message.Entry{Key: "effect.finishedSo",
		En: "`{0}` is done, so line {1} {2}.",
		Zh: "`{0}` 已结束，于是第 {1} 行{2}。"}
	both = message.Entry{Key: "effect.both",
		En: "{0}, and {1}",
		Zh: "{0}，并{1}"}
	andMore = message.Entry{Key: "effect.andMore",
		En: "{0}, {1}, and more",
		Zh: "{0}，{1}，等等"}
	sets = message.Entry{Key: "effect.sets",
		En: "**sets** `{0}`: `{1}` → `{2}`",
		Zh: "**改写** `{0}`：`{1}` → `{2}`"}
	stores = message.Entry{Key: "effect.stores",
		En: "**sets** `{0}` to `{1}`",
		Zh: "把 `{0}` **设为** `{1}`"}
	adds = message.Entry{Key: "effect.adds",
		En: "**adds** `{0}` to `{1}`",
		Zh: "把 `{0}` **加入** `{1}`"}
	removes = message.Entry{Key: "effect.removes",
		En: "**removes** `{0}` from `{1}`",
		Zh: "从 `{1}` 中**移除** `{0}`"}
	deletes = message.Entry{Key: "effect.deletes",
		En: "**removes** `{0}`",
		Zh: "**移除** `{0}`"}
	swaps = message.Entry{Key: "effect.swaps",
		En: "**swaps** `{0}` and `{1}`",
		Zh: "**交换** `{0}` 和 `{1}`"}
	changes = message.Entry{Key: "effect.changes",
		En: "**changes** `{0}`",
		Zh: "**修改** `{0}`"}
	takesBack = message.Entry{Key: "effect.takesBack",
		En: "**takes back** `{0}`: `{1}` → `{2}`",
		Zh: "**撤销** `{0}`：`{1}` → `{2}`"}
	takesBackItem = message.Entry{Key: "effect.takesBackItem",
		En: "**takes back** `{0}` from `{1}`",
		Zh: "**撤销**加入 `{1}` 的 `{0}`"}
	takesBackEntry = message.Entry{Key: "effect.takesBackEntry",
		En: "**takes back** `{0}`",
		Zh: "**撤销** `{0}`"}
	takesBackRemoval = message.Entry{Key: "effect.takesBackRemoval",
		En: "**takes back** the removal of `{0}` from `{1}`",
		Zh: "**撤销**移除，把 `{0}` 放回 `{1}`"}
	takesBackDeletion = message.Entry{Key: "effect.takesBackDeletion",
		En: "**takes back** the removal of `{0}`, which is `{1}` again",
		Zh: "**撤销**移除，`{0}` 恢复为 `{1}`"}
	takesBackSwap = message.Entry{Key: "effect.takesBackSwap",
		En: "**takes back** the swap of `{0}` and `{1}`",
		Zh: "**撤销** `{0}` 和 `{1}` 的交换"}
	takesBackChanges = message.Entry{Key: "effect.takesBackChanges",
		En: "**takes back** the changes to `{0}`",
		Zh: "**撤销**对 `{0}` 的修改"}
)
