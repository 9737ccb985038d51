package core

import "ambler/engine/trait"

// preludeRoles does for the prelude's methods on integers, booleans, arrays and ranges what a native's traits do.
// Without a role, the solver reads a method through its Ruby, which is slower but as right.
var preludeRoles = map[string]trait.Set{
	"===": trait.Equal, "&": trait.And, "|": trait.Or, "^": trait.Xor, "div": trait.Divide, "even?": trait.Even, "odd?": trait.Odd,
	"select": trait.Filter, "filter": trait.Filter, "find_all": trait.Filter, "count": trait.Count, "to_set": trait.ToSet,
}
