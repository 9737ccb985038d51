package compile

import (
	"strings"
	"testing"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// firstMethod compiles a program and gives the first function within it.
func firstMethod(t *testing.T, source string) *code.Function {
	t.Helper()
	file, err := syntax.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	return Compile(file).Main.Children[0]
}

func TestCode(t *testing.T) {
	for _, c := range []struct{ about, source, want string }{
		{"operands are used where they are", "def f(a) = g(a - 1, :x)",
			"..r1 = send - r0 nil 1; r1 = send g self nil r1 :x; .return r1"},
		{"a loop tests at its foot", "def f(a) = (a += 1 while a < 9)",
			".jump -> 2; .r0 = send + r0 nil 1; .r2 = send < r0 nil 9; jump_if r2 -> 1; r1 = move nil; .return r1"},
		{"an operand is copied if it may change while it waits", "def f(a) = a + (a = 1)",
			"..r1 = move r0; r0 = move 1; r2 = move r0; r1 = send + r1 nil r2; .return r1"},
		{"a block shares variables through an environment", "def f(a); b = a; g { b }; end",
			"new_env; ..set_env r0 0/0; .r1 = closure; r1 = send g self r1; .return r1"},
		{"so does a continuation, unless they never change", "def f(a); b = a; callcc; end",
			"new_env; ..set_env r0 0/0; .r1 = send callcc self nil; .return r1"},
	} {
		if got := strings.ReplaceAll(strings.TrimSpace(firstMethod(t, c.source).Disassemble()), "\n", "; "); got != c.want {
			t.Errorf("%s: %s\n got %s\nwant %s", c.about, c.source, got, c.want)
		}
	}
}

func TestATemporaryIsLiveForItsHandler(t *testing.T) {
	method := firstMethod(t, "def f = [first, (raise rescue 1)]")
	waiting := code.Operand(method.Named)
	for index, instruction := range method.Code {
		if want, tested := map[string]bool{"first": false, "raise": true}[instruction.Name]; tested && method.IsLive(index, waiting) != want {
			t.Errorf("at %s the first element's liveness is not %v\n%s", instruction.Name, want, method.Disassemble())
		}
	}
}
