//go:build !js

package core_test

import (
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/machine"
)

var hasRuby = sync.OnceValue(func() bool { return exec.Command("ruby", "-e", `exit RUBY_VERSION.between?("3.1", "4")`).Run() == nil })

// ruby runs CRuby, made to print as 3.4 does, and gives its standard output.
func ruby(t *testing.T, input string, args ...string) string {
	t.Helper()
	if !hasRuby() {
		t.Skip("the oracle needs Ruby 3.1 to 3.4 on the PATH")
	}
	command := exec.Command("ruby", append([]string{"--disable-gems", "-W0", "-Ku", "-r./testdata/oracle/shim.rb"}, args...)...)
	var complaints strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("ruby: %v\n%s", err, complaints.String())
	}
	return string(printed)
}

func TestRubyPrintsWhatIsExpected(t *testing.T) {
	version := ruby(t, "print RUBY_VERSION")
	eachProgram(t, programFolders, func(t *testing.T, path, want string) {
		t.Parallel()
		switch {
		case strings.Contains(path, "newer") && version < "3.4":
			t.Skip("needs Ruby 3.4")
		case strings.Contains(read(t, path), "callcc") && version >= "3.3":
			t.Skip("needs the callcc of Ruby 3.1 or 3.2")
		}
		sameLines(t, ruby(t, "", "-r./testdata/oracle/reference.rb", path), want)
	})
}

func TestGeneratedProgramsAgreeWithRuby(t *testing.T) {
	programs := make([]string, 200)
	for seed := range programs {
		programs[seed] = enginetest.Program(uint64(seed))
	}
	printed := strings.Split(ruby(t, strings.Join(programs, "\x00"), "testdata/oracle/batch.rb"), "\x00")
	for seed, program := range programs {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			m := start(t, program)
			for m.Status() == machine.Running {
				advance(m)
			}
			if m.Status() == machine.Failed {
				t.Error(m.Fault().Message)
			}
			if sameLines(t, string(m.Output()), printed[seed]); t.Failed() {
				t.Log(program)
			}
		})
	}
}

// Whatever the installed Ruby has on a core class, we must either have or list as lacking.
func TestEveryMethodOfRubyIsPresentOrNamed(t *testing.T) {
	const classes = "[Object, Module, Array, Hash, Range, String, Symbol, Integer, Float, Struct, Enumerator, Proc, Exception, NilClass]"
	const listing = classes + `.each { |c| c.instance_methods.each { |name| puts "#{c} #{name}" } }`
	ours, lacking := output(t, listing), read(t, "lacking.txt")
	for line := range strings.Lines(ruby(t, listing)) {
		name := strings.Fields(line)[1]
		if !strings.Contains("\n"+ours, "\n"+line) && !strings.Contains(strings.ReplaceAll(lacking, "\n", " "), " "+name+" ") &&
			!strings.Contains(goneOrLoaded, " "+name+" ") {
			t.Errorf("neither present nor listed: %s", line)
		}
	}
}

// goneOrLoaded are methods that Ruby dropped before 3.4, or that the shim's libraries add.
const goneOrLoaded = " taint tainted? untaint trust untrust untrusted? pretty_print pretty_print_cycle pretty_print_inspect pretty_print_instance_variables "
