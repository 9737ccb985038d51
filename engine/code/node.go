package code

// A Node is a piece of a program's text, in terms that every language shares. The tree says
// nothing of how to run the program: a compiler leaves whatever has no NodeKind as an OtherNode.
type Node struct {
	Span
	Kind NodeKind
	// Builtin is what a call's name means, or the name that a function is defined under.
	Builtin Builtin
	// Overridden says that the program defines that name, so the call may do anything.
	Overridden bool
	// Name is that of a function, of what is called, or of a Field. For a string or a symbol, it is how that prints.
	Name string

	Parent   *Node
	Children []*Node
	// Operands are a call's receiver, if it has one, and then its Arguments. Both are among the Children.
	Operands, Arguments []*Node

	// Iteration is there for a call that runs its closure for each element of something.
	Iteration *Iteration

	Variable *Declaration
	Literal  *Literal
	// Locals are those of the root, a function, a closure or a class, parameters first.
	Locals []*Declaration
	// Closer is the length of the token that ends a closure, such as a brace.
	Closer int
}

// An Iteration is a loop over a collection or a range. Item takes each element or key in turn, and
// Index its position. Either may be nil.
type Iteration struct {
	Over        *Node
	Item, Index *Declaration
}

// A NodeKind is a sort of Node.
type NodeKind uint8

// The kinds of Node, each with its Children.
const (
	OtherNode    NodeKind = iota
	BodyNode              // statements, of which the last gives the value
	GroupNode             // likewise, within one statement
	VariableNode          // none
	LiteralNode           // none
	ListNode              // the elements
	MapNode               // keys and values in turn
	RangeNode             // the ends
	CallNode              // the Operands, and any closure. Operators and indexing are calls
	AssignNode            // the target, the value. A target is a variable, a Subscript, a Field or a TargetsNode
	UpdateNode            // likewise, as in +=
	TargetsNode           // the targets that a list is spread over
	IfNode                // the condition, then the arms
	LogicalNode           // the two sides of an and or an or
	WhileNode             // the condition, the body
	ForNode               // the target, the values, the body
	ReturnNode            // the value, if any
	FunctionNode          // the parameters, then the body, of a function with a name
	ClosureNode           // likewise, of a block or a lambda
	ClassNode             // what names it, then the body
)

// A Builtin is something that languages have in common, whatever they call it.
type Builtin uint8

// The built-ins, each with its Operands.
const (
	NoBuiltin Builtin = iota
	Choose
	Require // tests a clue
	Distinct
	Capture // gives its closure the continuation
	Towers

	Subscript // a collection, then an index or a key; or else what marks out a slice
	Fetch     // a collection, then a key, and what stands in if it is missing
	Field     // a record
	Size      // a collection, as for the next three
	First
	Last
	Values
	Append   // a list, then what is added
	ForEach  // anything; it runs its closure and ignores what that gives
	Callback // the arguments for the closure that the running function was given

	Not
	Add
	Subtract
	Multiply
	Divide // of integers, rounding down
	Modulo
)

// A Declaration is a variable, shared by every node that refers to it.
type Declaration struct {
	Name    string
	Storage Storage
	// Owner has a Local among its Locals.
	Owner *Node
	// Assigned is the first AssignNode that has it alone as its target, or nil.
	Assigned *Node
}

// A Storage is where the machine keeps a variable.
type Storage uint8

// The places for a variable.
const (
	Local  Storage = iota
	Member         // in the running method's receiver
	Global
	Constant
)

// Walk calls visit on the node and then, if that returns true, on all that is below it.
func (n *Node) Walk(visit func(*Node) bool) {
	if visit(n) {
		for _, child := range n.Children {
			child.Walk(visit)
		}
	}
}

// Has reports whether the node, or one below it, passes a test.
func (n *Node) Has(test func(*Node) bool) (found bool) {
	n.Walk(func(node *Node) bool {
		found = found || test(node)
		return !found
	})
	return found
}

// Calls reports whether the node is a call of a built-in's name.
func (n *Node) Calls(builtin Builtin) bool { return n.Kind == CallNode && n.Builtin == builtin }

// LastChild gives the body of a function or a loop, or the value of an assignment. There must be a child.
func (n *Node) LastChild() *Node { return n.Children[len(n.Children)-1] }

// A Destination is where a value is put.
type Destination struct {
	Target *Node
	// Among says that the value becomes one element of the target, not the whole of it.
	Among bool
}

// Destination finds the assignment or append, within its function, that takes the node's value.
// Without one, Target is nil, and Among says whether the function's result collects the value.
func (n *Node) Destination() (found Destination) {
	var child, grandchild *Node
	for node := n; node != nil; node, child, grandchild = node.Parent, node, child {
		switch node.Kind {
		case AssignNode, UpdateNode:
			target := node.Children[0]
			if target.Kind != TargetsNode {
				return Destination{target, found.Among}
			}
			if values := node.LastChild(); values.Kind == ListNode {
				for place, value := range values.Children {
					if value == grandchild && place < len(target.Children) {
						return Destination{Target: target.Children[place]}
					}
				}
			}
			return Destination{target, true}
		case CallNode:
			if node.Builtin == Append && child != node.Operands[0] {
				return Destination{node.Operands[0], true}
			}
		case ListNode, MapNode, ClosureNode:
			found.Among = true
		case FunctionNode:
			return found
		case BodyNode:
			if child != nil && child != node.LastChild() {
				return found
			}
		default:
		}
	}
	return found
}
