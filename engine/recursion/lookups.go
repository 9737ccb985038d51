package recursion

import (
	"cmp"
	"slices"
	"strconv"

	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// This file is for a map that fills itself: it calls a block with itself and a key that it lacks. A
// hit makes no call, so it is found among the block's reads, and given a node all the same.

// An entryKey names an entry of one map.
type entryKey struct {
	serial int
	key    string
}

// A filling is the call that worked an entry out.
type filling struct {
	step   int64
	made   *Observation
	equals *equalCalls
}

// A lookUp is a step's read of an entry that a call has filled.
type lookUp struct {
	step int64
	*filling
}

// noteFilling takes in a call of such a block, and says whether it is one.
func (l *Log) noteFilling(frame machine.Frame, equals *equalCalls) bool {
	given := l.arguments(frame)[1:]
	if frame.Function.Called || len(given) != 2 || l.KindOf(given[0].value) != lang.Map {
		return false
	}
	l.fillings[l.entryKey(given[0].value, given[1].value)] = &filling{l.Machine.Counts().Steps, l.ObserveCall(l.Machine, frame), equals}
	return true
}

func (l *Log) entryKey(table, key machine.Value) entryKey {
	return entryKey{l.Machine.Observer().Serial(table), l.Describe(key, longestLogged)}
}

// filler gives the newest open call if it is filling an entry, and otherwise nil.
func (l *Log) filler() *loggedCall {
	if last := len(l.open) - 1; last >= 0 && l.open[last].fills {
		return l.open[last]
	}
	return nil
}

// noteLookUps finds the hits of the step that the machine rests at.
func (l *Log) noteLookUps(call *loggedCall) {
	step := l.Machine.Counts().Steps
	l.tracker.WithEffect(func(seen *effect.Effect) {
		for _, place := range seen.Reads {
			if place.Kind != effect.Entry {
				continue
			}
			if filled := l.fillings[l.entryKey(place.Object, place.Key)]; filled != nil && filled.equals.result != "" {
				call.lookUps = append(call.lookUps, lookUp{step, filled})
			}
		}
	})
}

// withLookUps adds the hits before a step to the calls that are unfolded.
func (l *Log) withLookUps(nodes []state.Node, seen []Node, now int64) (allNodes []state.Node, allSeen []Node) {
	if len(l.fillings) == 0 {
		return nodes, seen
	}
	type child struct {
		// index is in nodes, unless it is a hit.
		index int
		hit   lookUp
		order int64
	}
	children := make([][]child, len(nodes))
	for index, node := range nodes {
		if index > 0 {
			children[node.Parent] = append(children[node.Parent], child{index: index, order: seen[index].Step})
		}
		if call := l.calls[seen[index].Step]; call != nil && !node.Folded {
			for _, hit := range call.lookUps {
				if hit.step < now {
					children[index] = append(children[index], child{hit: hit, order: hit.step})
				}
			}
		}
	}
	var add func(index, parent, place int)
	add = func(index, parent, place int) {
		node, at := nodes[index], len(allNodes)
		node.Parent, node.Index = parent, place
		allNodes, allSeen = append(allNodes, node), append(allSeen, seen[index])
		minisort.Stable(children[index], func(a, b child) int { return cmp.Compare(a.order, b.order) })
		for place, each := range children[index] {
			if each.hit.filling == nil {
				add(each.index, at, place)
				continue
			}
			made := each.hit.made
			allSeen = append(allSeen, Node{Made: made})
			allNodes = append(allNodes, state.Node{
				ID: node.ID + "m" + strconv.FormatInt(each.order, 10) + "." + strconv.FormatInt(each.hit.filling.step, 10), Step: strconv.FormatInt(each.order, 10),
				Kind: state.NodeCall, Status: state.NodeDone, Parent: at, Depth: node.Depth + 1, Index: place, Siblings: -1, Clue: -1,
				Title:  l.program.Language.Call(l.Name(made.function), join(slices.Concat(made.level, made.label), false)),
				Detail: lang.Shorten(each.hit.equals.result, valueLength), Memo: true,
			})
		}
	}
	add(0, -1, 0)
	return allNodes, allSeen
}
