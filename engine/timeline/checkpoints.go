package timeline

import (
	"slices"
	"sort"
)

const (
	// Budget is the most memory that a timeline's checkpoints hold.
	Budget = 128 << 20
	// firstSpacing is the work between checkpoints until they have to be thinned.
	firstSpacing = 1 << 17
	// bytesPerWork is about how much can be copied in the time of one unit of work.
	bytesPerWork = 16
	// copyShare keeps the copying of checkpoints to a fraction of the run's own time.
	copyShare  = 4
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
	// size is that of the checkpoint last made: the best guess at the next one's.
	size int
}

// recentBudget is the share of the recent checkpoints. The spread ones have the rest.
func (c *checkpoints) recentBudget() int { return c.budget / 4 }

// copyWork is what making or restoring a checkpoint costs.
func (c *checkpoints) copyWork() int { return c.size / bytesPerWork }

// due says that the run has gone far enough past the last spread checkpoint for another.
func (c *checkpoints) due() bool { return c.owed >= max(c.spacing, copyShare*c.copyWork()) }

func totalBytes(list []*checkpoint) (bytes int) {
	for _, each := range list {
		bytes += each.bytes
	}
	return bytes
}

// addSpread appends a checkpoint, then drops every other one for as long as they do not fit.
func (c *checkpoints) addSpread(made *checkpoint) {
	c.owed = 0
	budget := c.budget - c.recentBudget()
	if made.bytes > budget-c.spread[0].bytes {
		// It could never be kept. Look again later, in case the heap shrinks.
		c.owed = -copyShare * copyShare * c.copyWork()
		return
	}
	c.spread = append(c.spread, made)
	for len(c.spread) > mostSpread || totalBytes(c.spread) > budget {
		index, last := -1, len(c.spread)-1
		c.spread = slices.DeleteFunc(c.spread, func(*checkpoint) bool {
			index++
			return index > 0 && (last-index)%2 == 1
		})
		c.spacing = 2 * max(c.spacing, copyShare*c.copyWork())
	}
}

// addRecent keeps a checkpoint for now. To make room it drops first those that lie beyond it,
// since going forward is cheap, and then those that have gone unused longest.
func (c *checkpoints) addRecent(made *checkpoint) {
	c.recent = append(c.recent, made)
	for len(c.recent) > mostRecent || totalBytes(c.recent) > c.recentBudget() {
		beyond := slices.IndexFunc(c.recent, func(each *checkpoint) bool { return each.number() > made.number() })
		c.recent = slices.Delete(c.recent, max(beyond, 0), max(beyond, 0)+1)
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
