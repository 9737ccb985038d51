//go:build !js

package syntax

import (
	"os/exec"
	"strings"
	"testing"
)

func TestRubyAcceptsEverySample(t *testing.T) {
	if exec.Command("ruby", "-e", `exit RUBY_VERSION.between?("3.1", "4")`).Run() != nil {
		t.Skip("needs Ruby 3.1 to 3.4 on the PATH")
	}
	var sources []string
	for _, s := range readSamples(t, "testdata/trees.txt") {
		sources = append(sources, s.source)
	}
	ruby := exec.Command("ruby", "-W0", "-Ku", "-rripper", "-e", `puts STDIN.read.split("\0").reject { Ripper.sexp(_1) }`)
	ruby.Stdin = strings.NewReader(strings.Join(sources, "\x00"))
	if refused, err := ruby.CombinedOutput(); err != nil || strings.TrimSpace(string(refused)) != "" {
		t.Errorf("Ruby refuses these (%v):\n%s", err, refused)
	}
}
