package enginetest

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

// grammar lists the ways to write each kind of thing. A capital after § stands for a kind:
// Integer, Array, Hash, String, Boolean, Float, Do (a statement) and N, a small number.
// The first two of each are where the recursion ends.
var grammar = map[byte][]string{
	'I': {
		"§N", "n", "x", "(§I + §I)", "(§I - §I)", "(§I * §I)", "(§I / §I)", "(§I % §I)", "(-§I)", "§I.abs",
		"(§I ** (§N % 4))", "(§I << §N * 9)", "(§I >> §N)", "(§I & §I)", "(§I ^ §I)", "§I.gcd(§I)", "4611686018427387903",
		"(§B ? §I : §I)", "§A.size", "§A.sum", "(§A.max || 0)", "(§A[§N] || 1)", "§A.count { |x| §B }", "(§I <=> §I)",
		"§A.inject(§I) { |sum, x| sum + §I }", "(§A.index(§I) || -1)", "§H.fetch(§I, 0)", "§H.size", "§S.size", "§S.to_i",
		"§F.round", "§F.floor", "(§A.find { |x| §B } || 0)", "->(x) { §I }.(§I)", "§A.each { |x| break §I if §B }.then { |x| Array(x).sum }",
	},
	'A': {
		"a.dup", "[§N, §N, §N]", "[§I, §I]", "(§N..§N).to_a", "(§A + §A)", "(§A - §A)", "(§A & §A)", "(§A | §A)", "§A.map { |x| §I }",
		"§A.select { |x| §B }", "§A.reject { |x| §B }", "§A.sort", "§A.sort_by { |x| [§I, x] }", "§A.reverse", "§A.uniq", "§A.rotate(§N)",
		"(§A[§N, §N] || [])", "(§A[§N..§N] || [])", "§A.first(§N)", "§A.flat_map { |x| [x, §I] }", "§A.each_slice(2).map(&:sum)",
		"§A.zip(§A).flatten.compact", "§A.each_with_index.map { |x, i| i * §I }", "§A.take_while { |x| §B }", "§H.keys", "§H.values",
		"§S.bytes", "§A.partition { |x| §B }.first", "§A.max(2)", "Array.new(§N) { |x| §I }", "[*§A, §I]", "§A.each_cons(2).map { |x, y| y - x }",
	},
	'H': {
		"h.dup", "{ §N => §N }", "§A.tally", "§A.to_h { |x| [x, §I] }", "§H.merge(§H)", "§H.select { |_, x| §B }",
		"§H.transform_values { |x| §I }", "§H.invert", "§A.group_by { |x| §I }.transform_values(&:sum)",
	},
	'S': {
		"s.dup", `"ab§N"`, "§I.to_s", `"#{§I}:#{§S}"`, "(§S + §S)", "§S.reverse", "§S.upcase", "§S.succ", `(§S[§N, §N] || "")`, `§A.join("-")`,
		`§S.tr("a-c1", "x-z")`, `§S.center(§N + 6, "*")`, `format("%5d|%.2f", §I, §F)`, `§S.sub("1", "one")`, "§F.to_s", "§H.inspect", "§S.chars.sort.join",
	},
	'B': {
		"x.even?", "(n < §N)", "(§I < §I)", "(§I == §I)", "(§I >= §F)", "(§B && §B)", "(§B || §B)", "!§B", "§A.include?(§I)",
		"(§A == §A)", "§A.all? { |x| §B }", "§H.key?(§I)", "(§S < §S)", "distinct?(§A)", "§A.empty?",
	},
	'F': {"0.5", "(§N / 7.0)", "(§F + §I)", "(§F * §F)", "(§F - §F)", "§F.round(2)", "§I.fdiv(3)", "Math.sqrt(§F.abs)"},
	'D': {
		"n += §I", "a << §I", "n = §I % 1000", "a = §A.first(8)", "a[§N] = §I; a.compact!", "a.pop", "a.shift", "a.unshift(§I)", "a.sort!", "a.map! { |x| §I }",
		"a.delete_at(§N)", "h[§I] = §I", "h.delete(§I)", "h.update(§H)", "s << §S", "s[0, 1] = §S", "n, x = x, §I", "p §I", "p §A", "p §H", "p §S", "p §F",
		"if §B then §D else §D end", "§A.first(2).each { |x| §D }", "2.times { |x| next if §B; §D }", "begin; §D; ensure; n += 1; end",
	},
}

var searching = []string{"n += choose(§N, §N)", "a << choose(1..3)", "x = choose(§A.first(2))", "h[choose(0, 1)] = §I", "must(§B || §B)"}

type programWriter struct{ *rand.Rand }

// Program writes a small program that changes its collections between choices.
func Program(seed uint64) string {
	g := programWriter{rand.New(rand.NewPCG(seed, 0))}
	lines := []string{`n = 2; x = 1; a = [3, 1, 2]; h = { 1 => 2 }; s = +"abc"`}
	for line := range 12 {
		statement := "§D"
		if line%4 == 1 {
			statement = searching[g.IntN(len(searching))]
		}
		lines = append(lines, "begin", g.expand(statement, 4), "rescue => error", "p error.class", "end")
	}
	return strings.Join(append(lines, "p n, x, a, h, s"), "\n")
}

func (g programWriter) expand(template string, depth int) string {
	parts := strings.Split(template, "§")
	for i, part := range parts[1:] {
		forms := grammar[part[0]]
		if part[0] == 'N' {
			forms = []string{"(" + strconv.Itoa(g.IntN(8)-1) + ")"}
		} else if depth <= 0 {
			forms = forms[:2]
		}
		parts[i+1] = g.expand(forms[g.IntN(len(forms))], depth-1) + part[1:]
	}
	return strings.Join(parts, "")
}
