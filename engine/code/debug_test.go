package code_test

import (
	"testing"

	"ambler/engine/code"
	"ambler/engine/enginetest"
)

// marked gives a program's debug information, and the node of its first call of f.
func marked(t *testing.T, source string) (debug *code.Debug, call *code.Node) {
	t.Helper()
	debug = enginetest.Load(t, source).Debug()
	debug.Root.Has(func(node *code.Node) bool {
		call = node
		return node.Kind == code.CallNode && node.Name == "f"
	})
	return debug, call
}

func TestDestination(t *testing.T) {
	for source, want := range map[string]string{
		"x = f": "x", "h[1] ||= 2 * f": "h[1]", "a, b = 1, f": "b", "a, b = f": "among a, b", "x = [1].map { f }": "among x",
		"@all << f": "among @all", "f << 1": "", "x = begin; f; 1; end": "", "x = def g = f": "",
	} {
		_, call := marked(t, source)
		got := ""
		if found := call.Destination(); found.Target != nil {
			if got = found.Target.Text(source); found.Among {
				got = "among " + got
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestStatement(t *testing.T) {
	for source, want := range map[string]string{"p 1; x = f + 1": "x = f + 1", "p f if 1": "p f if 1", "if 1 then p f end": "p f"} {
		if debug, call := marked(t, source); debug.Statement(call.Span).Text(source) != want {
			t.Errorf("%s: got %s", source, debug.Statement(call.Span).Text(source))
		}
	}
}

func TestWhetherAValueIsUsed(t *testing.T) {
	for source, want := range map[string]bool{
		"p f": true, "f; 1": false, "1 if f": true, "f if 1; 2": false, "f while 1": false, "x = (1 && f)": true,
		"p [1].map { f }": true, "p 3.times { f }": false,
		"def g = f; def h = g; p h": true, "def g = f; def h = g; h; 1": false,
		"def g; 3.times { return f }; end; p g": true, "def g = rand < 1 ? g : f; g; 1": false,
	} {
		if debug, call := marked(t, source); debug.IsUsed(call) != want {
			t.Errorf("%s: want %v", source, want)
		}
	}
}
