package core

import (
	_ "embed" // each file as a string, since an embed.FS would add 50 KB to the download

	"ambler/engine/lang/ruby/object"
)

var (
	//go:embed prelude/exceptions.rb
	exceptionsRuby string
	//go:embed prelude/comparable.rb
	comparableRuby string
	//go:embed prelude/kernel.rb
	kernelRuby string
	//go:embed prelude/enumerable.rb
	enumerableRuby string
	//go:embed prelude/enumerable_groups.rb
	enumerableGroupsRuby string
	//go:embed prelude/array_loops.rb
	arrayLoopsRuby string
	//go:embed prelude/array.rb
	arrayRuby string
	//go:embed prelude/ordering.rb
	orderingRuby string
	//go:embed prelude/combinatorics.rb
	combinatoricsRuby string
	//go:embed prelude/hash.rb
	hashRuby string
	//go:embed prelude/range.rb
	rangeRuby string
	//go:embed prelude/numeric.rb
	numericRuby string
	//go:embed prelude/rational.rb
	rationalRuby string
	//go:embed prelude/string.rb
	stringRuby string
	//go:embed prelude/set.rb
	setRuby string
	//go:embed prelude/struct.rb
	structRuby string
	//go:embed prelude/enumerator.rb
	enumeratorRuby string
	//go:embed prelude/lazy.rb
	lazyRuby string
	//go:embed prelude/callables.rb
	callablesRuby string
	//go:embed prelude/random.rb
	randomRuby string
	//go:embed prelude/output.rb
	outputRuby string
	//go:embed prelude/pretty.rb
	prettyRuby string
	//go:embed prelude/libraries.rb
	librariesRuby string
)

// prelude lists each file after those whose classes it uses as it loads.
func prelude() []object.Source {
	return []object.Source{
		{Name: "exceptions.rb", Text: exceptionsRuby},
		{Name: "comparable.rb", Text: comparableRuby},
		{Name: "kernel.rb", Text: kernelRuby},
		{Name: "enumerable.rb", Text: enumerableRuby},
		{Name: "enumerable_groups.rb", Text: enumerableGroupsRuby},
		{Name: "array_loops.rb", Text: arrayLoopsRuby},
		{Name: "array.rb", Text: arrayRuby},
		{Name: "ordering.rb", Text: orderingRuby},
		{Name: "combinatorics.rb", Text: combinatoricsRuby},
		{Name: "hash.rb", Text: hashRuby},
		{Name: "range.rb", Text: rangeRuby},
		{Name: "numeric.rb", Text: numericRuby},
		{Name: "rational.rb", Text: rationalRuby},
		{Name: "string.rb", Text: stringRuby},
		{Name: "set.rb", Text: setRuby},
		{Name: "struct.rb", Text: structRuby},
		{Name: "enumerator.rb", Text: enumeratorRuby},
		{Name: "lazy.rb", Text: lazyRuby},
		{Name: "callables.rb", Text: callablesRuby},
		{Name: "random.rb", Text: randomRuby},
		{Name: "output.rb", Text: outputRuby},
		{Name: "pretty.rb", Text: prettyRuby},
		{Name: "libraries.rb", Text: librariesRuby},
	}
}
