package syntax

import (
	"fmt"
	"strconv"
	"strings"
)

// Print gives a tree as one compact line, for comparing. A local is its bare name,
// a call is (name receiver arguments…), and _ stands for a part that is absent.
func Print(node Node) string {
	switch n := node.(type) {
	case nil:
		return "_"
	case *Nil:
		return "nil"
	case *Self:
		return "self"
	case *Bool:
		return strconv.FormatBool(n.Value)
	case *Int:
		if n.Big != nil {
			return n.Big.String()
		}
		return strconv.FormatInt(n.Value, 10)
	case *Float:
		return fmt.Sprint(n.Value) + "f"
	case *String:
		return strconv.Quote(n.Value)
	case *Symbol:
		return ":" + n.Name
	case *Local:
		return n.Name
	case *InstanceVar:
		return n.Name
	case *ClassVar:
		return n.Name
	case *GlobalVar:
		return n.Name
	case *Const:
		if n.Owner != nil {
			return Print(n.Owner) + "::" + n.Name
		}
		return choose(n.Top, "::", "") + n.Name
	case *Array:
		return "[" + printAll(n.Elements, " ") + "]"
	case *Splat:
		return "*" + Print(n.Value)
	case *Body:
		return "{" + printAll(n.Statements, "; ") + "}"
	}
	return "(" + strings.Join(formOf(node), " ") + ")"
}

func formOf(node Node) []string {
	switch n := node.(type) {
	case *Hash:
		words := form(choose(n.Braces, "hash", "keywords"))
		for _, pair := range n.Pairs {
			words = append(words, Print(pair.Key)+"=>"+Print(pair.Value))
		}
		return words
	case *Range:
		return form(choose(n.Exclusive, "...", ".."), n.Low, n.High)
	case *OpAssign:
		return form(n.Op+"=", n.Target, n.Value)
	case *Call:
		return withArguments(form(choose(n.Safe, "&.", "")+n.Name, n.Receiver), n.Arguments)
	case *Super:
		return withArguments(form(choose(n.Implicit, "implicit-super", "super")), n.Arguments)
	case *Block:
		return []string{"block", printParams(n.Params), Print(n.Body)}
	case *Logical:
		return form(choose(n.Or, "or", "and"), n.Left, n.Right)
	case *If:
		return form("if", n.Condition, n.Then, n.Else)
	case *While:
		return form(choose(n.BodyFirst, "do-", "")+choose(n.Until, "until", "while"), n.Condition, n.Body)
	case *Jump:
		return form(string(n.Kind), n.Value)
	case *Def:
		return []string{"def", Print(n.Singleton), n.Name, printParams(n.Params), Print(n.Body)}
	case *Class:
		return form(choose(n.Module, "module", "class"), Children(n)...)
	case *Alias:
		return []string{"alias", n.New, n.Old}
	}
	return form(strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%T", node), "*syntax.")), Children(node)...)
}

func form(head string, nodes ...Node) []string {
	words := []string{head}
	for _, node := range nodes {
		words = append(words, Print(node))
	}
	return words
}

func printAll(nodes []Node, separator string) string {
	return strings.Join(form("", nodes...)[1:], separator)
}

func withArguments(words []string, arguments Arguments) []string {
	words = append(words, form("", arguments.Args...)[1:]...)
	if arguments.BlockPass != nil {
		words = append(words, "&"+Print(arguments.BlockPass))
	}
	if arguments.Block != nil {
		words = append(words, Print(arguments.Block))
	}
	return words
}

func printParams(params *Params) string {
	words := form("", params.Required...)[1:]
	marked := func(mark string, local *Local) {
		if local != nil {
			words = append(words, mark+choose(local.Hidden, "", local.Name))
		}
	}
	for _, param := range params.Optional {
		words = append(words, param.Name+"="+Print(param.Default))
	}
	marked("*", params.Rest)
	words = append(words, form("", params.Post...)[1:]...)
	for _, param := range params.Keywords {
		words = append(words, param.Name+":"+Print(param.Default))
	}
	marked("**", params.KeywordRest)
	marked("&", params.Block)
	return "|" + strings.Join(words, " ") + choose(params.TrailingComma, ",|", "|")
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
