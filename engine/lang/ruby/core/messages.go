package core

import "ambler/engine/message"

var (
	notSupported = message.Entry{
		Key: "core.notSupported",
		En:  "{0} is not supported",
		Zh:  "不支持 {0}",
	}
	badDiskCount = message.Entry{
		Key: "core.badDiskCount",
		En:  "`towers` takes a number of disks from 1 to {0}, not `{1}`.",
		Zh:  "`towers` 的圆盘数应在 1 到 {0} 之间，而不是 `{1}`。",
	}
	noTowers = message.Entry{
		Key: "core.noTowers",
		En:  "There are no disks to move. Call `towers(3)` before `move`.",
		Zh:  "还没有可移动的圆盘。请在 `move` 之前调用 `towers(3)`。",
	}
	badPeg = message.Entry{
		Key: "core.badPeg",
		En:  "`{0}` is not a peg. The pegs are `:A`, `:B` and `:C`.",
		Zh:  "`{0}` 不是柱子。柱子是 `:A`、`:B` 和 `:C`。",
	}
)
