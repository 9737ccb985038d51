package compile

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// A reach guesses, from the text alone, whether a program that stands at some place may yet make
// a choice or test a clue. It follows calls by name, and can miss one: only speed may depend on it.
type reach struct {
	// bodies holds the program and its methods, each before those inside it.
	bodies []*body
	// anywhere says that code that searches is kept as a value or called implicitly.
	anywhere bool
	answers  map[question]bool
}

type question struct {
	at      code.Span
	entered bool
}

// A body is the top level or a method, without the methods defined inside it.
type body struct {
	code.Span
	name       string
	statements []syntax.Node
	calls      []mention
	// repeats are its loops and blocks, and kept the blocks that may outlive their call.
	repeats, kept []code.Span
	// chains are its calls that have a receiver or arguments.
	chains []*syntax.Call
}

type mention struct {
	code.Span
	name string
	// isSymbol says that the method is named here, and may be called later.
	isSymbol bool
}

var (
	// indirectNames may call any method, unless a symbol says which.
	indirectNames  = strings.Fields("send __send__ public_send method instance_method")
	searchingNames = append(strings.Fields("choose must assert callcc"), indirectNames...)
	// wrappingNames make a value of a method.
	wrappingNames = strings.Fields("method instance_method to_enum enum_for to_proc")
	keepingNames  = strings.Fields("lambda proc define_method define_singleton_method at_exit lazy")
	implicitNames = strings.Fields("to_s inspect each hash coerce call to_proc to_a to_ary to_str succ method_missing " +
		"respond_to_missing? eql? == != <=> === + [] []= initialize_copy deconstruct deconstruct_keys")
)

func newReach(file *syntax.File) *reach {
	r := &reach{answers: map[question]bool{}}
	keepers := slices.Clone(keepingNames)
	syntax.Walk(file.Body, func(node syntax.Node) bool {
		if def, ok := node.(*syntax.Def); ok && def.Params.Block != nil {
			keepers = append(keepers, calledAs(def.Name))
		}
		return true
	})
	r.addBody("", code.Span{End: len(file.Source)}, file.Body, keepers)
	searching := r.searchingMethods()
	for _, b := range r.bodies {
		b.calls = slices.DeleteFunc(b.calls, func(call mention) bool { return !searching[call.name] })
		for _, call := range b.calls {
			r.anywhere = r.anywhere || anyHolds(b.kept, call.Span) || slices.Contains(implicitNames, b.name)
		}
	}
	return r
}

func calledAs(method string) string {
	if method == "initialize" {
		return "new"
	}
	return method
}

func (r *reach) addBody(name string, span code.Span, root syntax.Node, keepers []string) {
	b := &body{Span: span, name: name, statements: []syntax.Node{root}}
	if list, ok := root.(*syntax.Body); ok {
		b.statements = list.Statements
	}
	r.bodies = append(r.bodies, b)
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Def:
			r.addBody(calledAs(n.Name), n.Span, n.Body, keepers)
			return false
		case *syntax.Alias:
			r.bodies = append(r.bodies, &body{name: n.New, calls: []mention{{n.Span, n.Old, true}}})
		case *syntax.Call:
			b.addCall(n, keepers)
		case *syntax.Symbol:
			b.calls = append(b.calls, mention{n.Span, n.Name, true})
		case *syntax.Lambda:
			b.kept = append(b.kept, n.Span)
		case *syntax.Block, *syntax.While, *syntax.For, *syntax.Begin:
			b.repeats = append(b.repeats, n.Extent())
		}
		return true
	})
}

func (b *body) addCall(call *syntax.Call, keepers []string) {
	isDirect := false
	if len(call.Args) > 0 && slices.Contains(indirectNames, call.Name) {
		symbol, ok := call.Args[0].(*syntax.Symbol)
		isDirect = ok && !slices.Contains(indirectNames, symbol.Name)
	}
	if !isDirect {
		b.calls = append(b.calls, mention{call.Span, call.Name, false})
	}
	if call.Receiver != nil || len(call.Args) > 0 {
		b.chains = append(b.chains, call)
	}
	if slices.Contains(wrappingNames, call.Name) {
		b.kept = append(b.kept, call.Span)
	} else if call.Block != nil && (slices.Contains(keepers, call.Name) || makesGenerator(call)) {
		b.kept = append(b.kept, call.Block.Span)
	}
}

// makesGenerator tells Hash.new, Proc.new and the like from Array.new, which is done with its block at once.
func makesGenerator(call *syntax.Call) bool {
	class, ok := call.Receiver.(*syntax.Const)
	return call.Name == "new" && (!ok || class.Name != "Array")
}

func (r *reach) searchingMethods() map[string]bool {
	callers := map[string][]string{}
	for _, b := range r.bodies[1:] {
		for _, call := range b.calls {
			callers[call.name] = append(callers[call.name], b.name)
		}
	}
	searching := map[string]bool{}
	for pending := slices.Clone(searchingNames); len(pending) > 0; {
		name := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !searching[name] {
			searching[name] = true
			pending = append(pending, callers[name]...)
		}
	}
	return searching
}

func holds(outer, inner code.Span) bool {
	return outer.Start <= inner.Start && inner.End <= outer.End
}

func anyHolds(spans []code.Span, inner code.Span) bool {
	return slices.ContainsFunc(spans, func(outer code.Span) bool { return holds(outer, inner) })
}

// SearchesAfter says whether a frame that stands at a place may search before it returns.
// If entered, the call at that place is under way, and other frames speak for it.
func (r *reach) SearchesAfter(at code.Span, entered bool) bool {
	answer, known := r.answers[question{at, entered}]
	if !known {
		answer = r.anywhere || r.findsCallAfter(at, entered)
		r.answers[question{at, entered}] = answer
	}
	return answer
}

func (r *reach) findsCallAfter(at code.Span, entered bool) bool {
	owner := r.bodies[0]
	for _, b := range r.bodies {
		if b.End > 0 && holds(b.Span, at) {
			owner = b
		}
	}
	from := owner.Start
	for _, statement := range owner.statements {
		if span := statement.Extent(); span.Start <= at.Start {
			from = span.Start
		}
	}
	if slices.ContainsFunc(owner.calls, func(call mention) bool { return call.Start >= at.End }) {
		return true
	}
	entered = entered && !anyHolds(owner.repeats, at)
	over := owner.evaluatedBefore(at)
	return slices.ContainsFunc(owner.calls, func(call mention) bool {
		return call.End > from && (!entered || call.Span != at) && (call.isSymbol || !anyHolds(over, call.Span))
	})
}

// evaluatedBefore lists the receivers and arguments that are over for good once a frame stands at a place.
func (b *body) evaluatedBefore(at code.Span) (over []code.Span) {
	for _, call := range b.chains {
		inBlock := call.Block != nil && holds(call.Block.Span, at)
		if call.Span != at && !inBlock || anyHolds(b.repeats, call.Span) {
			continue
		}
		if call.Receiver != nil {
			over = append(over, call.Receiver.Extent())
		}
		// A frame may also stand at the call while it tests for nil, or gathers several arguments.
		if inBlock || !call.Safe && len(call.Args) == 1 {
			for _, arg := range call.Args {
				over = append(over, arg.Extent())
			}
		}
	}
	return over
}
