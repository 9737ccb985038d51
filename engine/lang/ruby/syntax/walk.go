package syntax

import "slices"

// Walk calls visit on node and then, if that returns true, on all that is below it.
func Walk(node Node, visit func(Node) bool) {
	pending := append(make(nodeList, 0, 16), node)
	for len(pending) > 0 {
		last := len(pending) - 1
		node, pending = pending[last], pending[:last]
		if visit(node) {
			pending.addChildren(node)
			slices.Reverse(pending[last:])
		}
	}
}

// Children returns the nodes directly below node, none of them nil.
func Children(node Node) []Node {
	var children nodeList
	children.addChildren(node)
	return children
}

type nodeList []Node

func (c *nodeList) addChildren(node Node) {
	switch n := node.(type) {
	case *Interpolation:
		c.add(n.Parts...)
	case *Array:
		c.add(n.Elements...)
	case *Targets:
		c.add(n.Items...)
	case *Yield:
		c.add(n.Args...)
	case *Body:
		c.add(n.Statements...)
	case *Sequence:
		c.add(n.Items...)
	case *Hash:
		for _, pair := range n.Pairs {
			c.add(pair.Key, pair.Value)
		}
	case *Range:
		c.add(n.Low, n.High)
	case *Splat:
		c.add(n.Value)
	case *Const:
		c.add(n.Owner)
	case *Assign:
		c.add(n.Target, n.Value)
	case *OpAssign:
		c.add(n.Target, n.Value)
	case *MultiAssign:
		c.add(n.Targets, n.Value)
	case *Call:
		c.add(n.Receiver)
		c.addArguments(n.Arguments)
	case *Super:
		c.addArguments(n.Arguments)
	case *Block:
		c.addParams(n.Params)
		c.add(n.Body)
	case *Lambda:
		c.add(n.Block)
	default:
		c.addBelowStatement(node)
	}
}

func (c *nodeList) addBelowStatement(node Node) {
	switch n := node.(type) {
	case *Logical:
		c.add(n.Left, n.Right)
	case *If:
		c.add(n.Condition, n.Then, n.Else)
	case *Case:
		c.add(n.Subject)
		for _, when := range n.Whens {
			c.add(when.Tests...)
			c.add(when.Body)
		}
		c.add(n.Else)
	case *While:
		c.add(n.Condition, n.Body)
	case *For:
		c.add(n.Target, n.Values, n.Body)
	case *Begin:
		c.add(n.Body)
		for _, rescue := range n.Rescues {
			c.add(rescue.Classes...)
			c.add(rescue.Target, rescue.Body)
		}
		c.add(n.Else, n.Ensure)
	case *Jump:
		c.add(n.Value)
	case *Defined:
		c.add(n.Value)
	case *Def:
		c.add(n.Singleton)
		c.addParams(n.Params)
		c.add(n.Body)
	case *Class:
		c.add(n.Path, n.Superclass, n.Body)
	case *SingletonClass:
		c.add(n.Object, n.Body)
	}
}

// add has sixty callers, and a copy in each would slow the start of the wasm.
//
//go:noinline
func (c *nodeList) add(nodes ...Node) {
	for _, node := range nodes {
		if node != nil {
			*c = append(*c, node)
		}
	}
}

func (c *nodeList) addArguments(arguments Arguments) {
	c.add(arguments.Args...)
	c.add(arguments.BlockPass)
	if arguments.Block != nil {
		c.add(arguments.Block)
	}
}

func (c *nodeList) addParams(params *Params) {
	c.add(params.Required...)
	for _, param := range params.Optional {
		c.add(param.Local, param.Default)
	}
	c.addLocal(params.Rest)
	c.add(params.Post...)
	for _, param := range params.Keywords {
		c.add(param.Local, param.Default)
	}
	c.addLocal(params.KeywordRest)
	c.addLocal(params.Block)
}

func (c *nodeList) addLocal(local *Local) {
	if local != nil {
		c.add(local)
	}
}
