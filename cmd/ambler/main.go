// Command ambler is the engine's door in a terminal: it runs and explains programs, steps the Hanoi
// machine, makes and reads links, and serves the playground. Each subcommand registers itself in a file of its own.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
)

// The exit statuses.
const (
	statusFailed      = 1 // no solution, a timeout, or an error in the program
	statusWrongCall   = 2
	statusInterrupted = 130
)

// A command is one subcommand.
type command struct {
	name string
	// usage is what follows the name: "FILE [--json]".
	usage   string
	summary string
	// details, if any, follow the summary in the command's own help.
	details string
	// setup declares the flags, and gives the function that does the work on the other arguments.
	setup func(flags *flag.FlagSet) func(args []string) error
}

var commands []command

func register(c command) {
	commands = append(commands, c)
	slices.SortFunc(commands, func(a, b command) int { return strings.Compare(a.name, b.name) })
}

// A wrongCall is an error in how the command was called, rather than in the program.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// An exit ends the command with a status, when all has been said.
type exit int

func (e exit) Error() string { return fmt.Sprint("exit status ", int(e)) }

// softMemoryLimit has Go collect sooner than it would once a run is large, to keep the process under 512 MB.
const softMemoryLimit = 440 << 20

func main() {
	debug.SetMemoryLimit(softMemoryLimit)
	os.Exit(statusOf(dispatch(os.Args[1:])))
}

func statusOf(err error) int {
	if err == nil {
		return 0
	}
	if status, said := errors.AsType[exit](err); said {
		return int(status)
	}
	fmt.Fprintln(os.Stderr, "ambler:", err)
	if errors.As(err, &wrongCall{}) {
		return statusWrongCall
	}
	return statusFailed
}

func dispatch(args []string) error {
	if len(args) == 0 {
		printOverview(os.Stderr)
		return exit(statusWrongCall)
	}
	if asksForHelp(args[0]) {
		if len(args) > 1 && !asksForHelp(args[1]) {
			return dispatch([]string{args[1], "--help"})
		}
		printOverview(os.Stdout)
		return nil
	}
	found := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	switch {
	case found >= 0:
		return commands[found].run(args[1:])
	case strings.HasSuffix(args[0], ".rb"):
		return wrongCallf("a command must come first, as in `ambler run %s`", args[0])
	}
	return wrongCallf("there is no command %q. `ambler --help` lists them.", args[0])
}

func asksForHelp(word string) bool {
	return slices.Contains([]string{"help", "-h", "-help", "--help"}, word)
}

func (c command) run(args []string) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	work := c.setup(flags)
	operands, err := parseAnywhere(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(flags)
		return nil
	case err != nil:
		err = wrongCall{err}
	default:
		err = work(operands)
	}
	if errors.As(err, &wrongCall{}) {
		return fmt.Errorf("%w\nUsage: ambler %s %s", err, c.name, c.usage)
	}
	return err
}

// parseAnywhere lets flags come after the other arguments, as well as before.
func parseAnywhere(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return operands, err
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

// oneOperand gives the only argument that is not a flag; name is what the usage calls it.
func oneOperand(args []string, name string) (string, error) {
	switch len(args) {
	case 0:
		return "", wrongCallf("%s is missing", name)
	case 1:
		return args[0], nil
	}
	return "", wrongCallf("%q is one argument too many", args[1])
}
