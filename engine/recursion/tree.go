package recursion

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/state"
)

// A Node is a node of a call tree. Made is nil if it is no call, and Returned until it has.
type Node struct {
	// Step made the call, and Ended returned from it.
	Step, Ended    int64
	Made, Returned *Observation
}

// A labeller words the nodes of one tree.
type labeller struct {
	*Profile
	nodes []state.Node
	seen  []Node
	// named says that the tree can hold calls of several functions.
	named bool
}

// Label words a call tree as it stands at a step. The log may be nil.
func (p *Profile) Label(tree *state.Tree, seen []Node, withHelpers bool, log *Log, now int64) {
	summary := &state.CallSummary{Depth: p.depth}
	for _, function := range p.functions {
		if p.recursive[function] {
			summary.Recursive = addOnce(summary.Recursive, p.Name(function))
		} else if p.IsHelper(function) {
			summary.Helpers = addOnce(summary.Helpers, p.Name(function))
		}
	}
	if log != nil {
		tree.Nodes, seen = log.withLookUps(tree.Nodes, seen, now)
	}
	l := labeller{p, tree.Nodes, seen, len(summary.Recursive) != 1}
	rows := l.rowLabels()
	for index := range l.nodes {
		if seen[index].Made != nil {
			for _, each := range l.label(index, rows[l.nodes[index].Depth]) {
				summary.Variables = addOnce(summary.Variables, each.name)
			}
		}
	}
	l.judge(now)
	if log != nil {
		log.mark(l.nodes, seen, now)
		summary.Repeats, summary.MoreRepeats = upTo(log.repeats, now), log.stopsShortOf(now)
	}
	if tree.Calls = summary; p.oneEntry && !withHelpers {
		tree.Nodes = withoutRoot(tree.Nodes)
	}
}

func addOnce(names []string, name string) []string {
	if name == "" || len(names) == mostSources || slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

func join(phrases []phrase, withNames bool) string {
	texts := make([]string, len(phrases))
	for index, each := range phrases {
		if texts[index] = each.text; withNames && each.name != "" {
			texts[index] = each.name + " " + each.text
		}
	}
	return strings.Join(texts, ", ")
}

// rowLabels gives what all the recursive calls of each row share, where they do.
func (l labeller) rowLabels() map[int]string {
	rows := map[int]string{}
	for index, each := range l.seen {
		if each.Made == nil || !l.recursive[each.Made.function] {
			continue
		}
		depth, level := l.nodes[index].Depth, join(each.Made.level, true)
		if shared, known := rows[depth]; known && shared != level {
			level = ""
		}
		rows[depth] = level
	}
	return rows
}

// label words a call, and gives the phrases that its Brief leaves unnamed.
func (l labeller) label(index int, row string) []phrase {
	node, made := &l.nodes[index], l.seen[index].Made
	if !l.recursive[made.function] {
		node.Helper, node.Label = l.IsHelper(made.function), l.asCall(made.function, join(made.label, false))
		if node.Brief = node.Label; len(node.Label) > nameLength {
			node.Brief = l.Name(made.function)
		}
		return nil
	}
	if slices.ContainsFunc(made.label, func(each phrase) bool { return each.borrowed }) {
		node.Title += " · " + join(made.label, true)
	}
	caller := l.seen[node.Parent].Made
	phrases := l.changedSince(caller, made)
	if node.Row = row; row == "" {
		phrases = append(phrases, made.level...)
	}
	phrases = append(phrases, made.label...)
	node.Label, node.Brief = join(phrases, true), join(phrases, false)
	if l.named && (caller == nil || caller.function != made.function) {
		node.Label, node.Brief = l.asCall(made.function, node.Label), l.asCall(made.function, node.Brief)
		return nil
	}
	if node.Label == "" && row == "" {
		node.Label, node.Brief = l.Name(made.function), l.Name(made.function)
	}
	return phrases
}

func (l labeller) asCall(function *code.Function, arguments string) string {
	if arguments == "" {
		return l.Name(function)
	}
	return l.program.Language.Call(l.Name(function), arguments)
}

// changedSince gives those of a call's shared arguments that are its own after all, as in the first call of a recursion.
func (l labeller) changedSince(caller, made *Observation) (changed []phrase) {
	for _, each := range made.shared {
		differs := slices.Contains(l.styleOf(made.function).opening, source{parameter, each.name})
		if caller != nil && caller.function == made.function {
			differs = !slices.Contains(caller.shared, each)
		}
		if differs {
			changed = append(changed, each)
		}
	}
	return changed
}

// judge says which calls were dead ends, and which gave a result.
func (l labeller) judge(now int64) {
	// own is what each call gathered, less what its listed children did.
	own := make([]int, len(l.nodes))
	for index, each := range slices.Backward(l.seen) {
		node := &l.nodes[index]
		if each.Made == nil || each.Returned == nil {
			if node.Kind == state.NodeGap {
				own[node.Parent] = -1 << 40 // it cannot be told
			}
			continue
		}
		style, gathered := l.styleOf(each.Made.function), each.Returned.gathered-each.Made.gathered
		own[index] += gathered
		own[node.Parent] -= gathered
		node.Unused, node.Fresh = !l.IsResultUsed(each.Made.function), each.Ended >= now-1
		switch {
		case each.Returned.Found || own[index] > 0:
			node.Outcome = state.GaveResult
		case style.searches || len(style.gathers) > 0 && gathered == 0:
			node.Outcome = state.DeadEnd
		}
	}
}

func (l *Log) mark(nodes []state.Node, seen []Node, now int64) {
	for index, each := range seen {
		call := l.calls[each.Step]
		if each.Made == nil || call == nil || call.equals == nil {
			continue
		}
		if times := upTo(call.equals.steps, now); times > 1 {
			nodes[index].Same, nodes[index].Times = strconv.FormatInt(call.equals.steps[0], 10), times
		}
		nodes[index].Memo = call.isMemo && each.Returned != nil
	}
}

// withoutRoot makes the first call the root, if the top level has made no other.
func withoutRoot(nodes []state.Node) []state.Node {
	if len(nodes) < 2 || nodes[1].Kind == state.NodeGap || slices.ContainsFunc(nodes[2:], func(node state.Node) bool { return node.Parent == 0 }) {
		return nodes
	}
	for index := range nodes {
		nodes[index].Parent--
	}
	return nodes[1:]
}
