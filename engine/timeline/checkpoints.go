package timeline

import (
	"slices"
	"sort"
)

const (
	// Budget is the most memory that a timeline's checkpoints hold.
	Budget = 64 << 20
	// firstSpacing is the work between checkpoints until they have to be thinned.
	firstSpacing = 1 << 17
	// bytesPerWork is about how much can be copied in the time of one unit of work.
	bytesPerWork = 32
	// copyShare keeps the copying of checkpoints to a fraction of the run's own time.
	copyShare  = 16
	mostSpread = 1024
	mostRecent = 24
)

// A checkpoint is everything needed to go on from a point.
type checkpoint struct {
	cursor   cursor
	snapshot Snapshot
	bytes    int
}

func (c *checkpoint) number() int64 { return c.cursor.step.Number }

// checkpoints are of two sorts. The spread ones cover the whole run, evenly by work, and bound
// the cost of any seek. The recent ones lie near where the user is, and make short moves cheap.
type checkpoints struct {
	budget int
	// spread is in order, from step 0.
	spread []*checkpoint
	// recent has the most lately used last.
	recent []*checkpoint
	// spacing is the work wanted between spread checkpoints; owed is the work since the last.
	spacing, owed int
}

// recentBudget is the share of the recent checkpoints. The spread ones have the rest.
func (c *checkpoints) recentBudget() int { return c.budget / 4 }

// copyWork is what making or restoring a checkpoint costs.
func copyWork(bytes int) int { return bytes / bytesPerWork }

func totalBytes(list []*checkpoint) (bytes int) {
	for _, each := range list {
		bytes += each.bytes
	}
	return bytes
}

// fits says that a checkpoint of some size can be kept beside that of step 0.
func (c *checkpoints) fits(bytes int) bool { return bytes <= c.budget-c.spread[0].bytes }

// addSpread appends a checkpoint, which outranks the recent ones if the budget is short.
func (c *checkpoints) addSpread(made *checkpoint) {
	c.owed, c.spread = 0, append(c.spread, made)
	for len(c.spread) > mostSpread || len(c.spread) > 2 && totalBytes(c.spread) > c.budget-c.recentBudget() {
		c.thin()
	}
	for len(c.recent) > 0 && totalBytes(c.spread)+totalBytes(c.recent) > c.budget {
		c.recent = slices.Delete(c.recent, 0, 1)
	}
}

// thin drops every other spread checkpoint, keeping the first and the last.
func (c *checkpoints) thin() {
	index, last := -1, len(c.spread)-1
	c.spread = slices.DeleteFunc(c.spread, func(*checkpoint) bool {
		index++
		return index > 0 && (last-index)%2 == 1
	})
	c.spacing = 2 * max(c.spacing, copyShare*copyWork(c.spread[len(c.spread)-1].bytes))
}

// addRecent keeps a checkpoint for now. To make room it drops first those that lie beyond it,
// since going forward is cheap, and then those that have gone unused longest. One that is
// too large for their share takes the place of spread ones: it is what makes a step back quick.
func (c *checkpoints) addRecent(made *checkpoint) {
	c.recent = append(c.recent, made)
	for len(c.recent) > mostRecent || len(c.recent) > 1 && totalBytes(c.recent) > c.recentBudget() {
		beyond := slices.IndexFunc(c.recent, func(each *checkpoint) bool { return each.number() > made.number() })
		c.recent = slices.Delete(c.recent, max(beyond, 0), max(beyond, 0)+1)
	}
	for len(c.spread) > 1 && totalBytes(c.spread)+totalBytes(c.recent) > c.budget {
		largest := slices.MaxFunc(c.spread[1:], func(a, b *checkpoint) int { return a.bytes - b.bytes })
		c.spread = slices.DeleteFunc(c.spread, func(each *checkpoint) bool { return each == largest })
	}
}

// latest gives the last checkpoint that is early enough. Step 0 counts as early enough.
func (c *checkpoints) latest(early func(*cursor) bool) *checkpoint {
	after := sort.Search(len(c.spread), func(index int) bool { return !early(&c.spread[index].cursor) })
	best := c.spread[max(after-1, 0)]
	for _, each := range c.recent {
		if each.number() > best.number() && early(&each.cursor) {
			best = each
		}
	}
	return best
}

// before gives the last checkpoint at or before a step.
func (c *checkpoints) before(step int64) *checkpoint {
	return c.latest(func(at *cursor) bool { return at.step.Number <= step })
}

func (c *checkpoints) touch(used *checkpoint) {
	if index := slices.Index(c.recent, used); index >= 0 {
		c.recent = append(slices.Delete(c.recent, index, index+1), used)
	}
}
