package syntax

import "slices"

// longestChain is how many links of a chain such as 1 + 1 + 1 may nest in the tree.
const longestChain = 200

// shorten cuts a long chain into pieces that hand on their value through hidden variables.
func (p *parser) shorten(chain Node, links int) Node {
	if links <= longestChain {
		return chain
	}
	first := leftOf(chain)
	if first == nil {
		return chain
	}
	pieces := []Node{*first}
	for slot, length := leftOf(*first), 1; slot != nil && *slot != nil; length++ {
		link := *slot
		if length%longestChain == 0 {
			carried := p.temporary(link.Extent())
			*slot = carried
			pieces = append(pieces, &Assign{link.Extent(), carried, link})
		}
		slot = leftOf(link)
	}
	slices.Reverse(pieces)
	*first = &Sequence{(*first).Extent(), pieces}
	return chain
}

// leftOf returns the place of the operand that a link evaluates first, or nil.
func leftOf(link Node) *Node {
	switch n := link.(type) {
	case *Call:
		return &n.Receiver
	case *Logical:
		return &n.Left
	}
	return nil
}
