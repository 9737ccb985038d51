// Package minisort sorts through one copy of the algorithm. Package slices compiles another for
// each type of element, and each adds about 5 KB to the download.
package minisort

import "sort"

// Stable is slices.SortStableFunc.
func Stable[E any](list []E, compare func(a, b E) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
