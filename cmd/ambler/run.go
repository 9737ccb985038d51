package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"ambler/engine"
	"ambler/engine/state"
)

func init() {
	register(command{
		name:    "run",
		usage:   "FILE [--all | --count] [--limit N] [--strategy NAME] [--seed N] [--timeout 10s] [--json]",
		summary: "Run a program to its first solution, and print its output.",
		details: "A solution is reaching the end of the program. To find the next, Ambler fails from there.",
		setup:   setupRun,
	})
}

func setupRun(flags *flag.FlagSet) func([]string) error {
	var options engine.RunOptions
	all := flags.Bool("all", false, "go on through every solution")
	count := flags.Bool("count", false, "print only the number of solutions")
	flags.Func("limit", "go on through at most `N` solutions", setWhole(&options.Limit))
	flags.StringVar(&options.Strategy, "strategy", "", "search by `NAME`: auto (the default), written, early, forward or propagate")
	flags.Func("seed", "start rand from `N`", setWhole(&options.Seed))
	timeout := timeoutFlag(flags)
	asJSON := flags.Bool("json", false, "print the whole result as JSON, with the output inside it")
	return func(args []string) error {
		switch {
		case *all && *count:
			return wrongCallf("--all and --count cannot go together")
		case *all:
			options.Find = "all"
		case *count:
			options.Find = "count"
		}
		p, err := readProgram(args)
		if err != nil {
			return err
		}
		return p.run(options, *timeout, *asJSON)
	}
}

// setWhole reads a flag in decimal; flag.Int64 would take 010 for 8.
func setWhole(number *int64) func(string) error {
	return func(text string) (err error) {
		if *number, err = strconv.ParseInt(text, 10, 64); err != nil {
			return errors.New("it must be a whole number of up to 18 digits")
		}
		return nil
	}
}

func (p program) run(options engine.RunOptions, timeout time.Duration, asJSON bool) error {
	job, err := engine.New().Run(p.source, options)
	if err != nil {
		return blameCall(err)
	}
	var (
		result state.Result
		counts state.Counts
		output []state.Piece
		silent = true
	)
	run := driver{timeout: timeout, advance: job.Advance, status: func() string { return describe(counts) }}
	run.keep = func() {
		output = append(output, job.TakeOutput()...)
		silent = silent && len(output) == 0
		result, counts = job.Value(), job.Progress().Counts
		result.Variables = maps.Clone(result.Variables)
	}
	if !asJSON {
		run.takeOutput = func() (taken []state.Piece) {
			taken, output = output, nil
			return taken
		}
	}
	run.keep()
	err = run.drive()
	result.Output, result.Stderr, result.Pieces = state.Streams(joinNeighbours(output))
	status := exit(0)
	if cut, ok := errors.AsType[cutShort](err); ok {
		result.Error, status = cut.asError(describe(counts)), cut.status
	} else if err != nil {
		return err
	} else if result.Error != nil || result.Solutions == 0 {
		status = statusFailed
	}
	if asJSON {
		err = printJSON(result)
	} else {
		err = p.printOutcome(result, options.Find == "count")
		// Someone at a terminal would otherwise see no answer at all.
		if silent && status == 0 && options.Find != "count" && isTerminal(os.Stdout) {
			fmt.Fprint(os.Stderr, p.describeSilence(result))
		}
	}
	if err != nil {
		return err
	}
	return status
}

// joinNeighbours mends the pieces that the ends of slices cut.
func joinNeighbours(pieces []state.Piece) (joined []state.Piece) {
	var text strings.Builder
	for i, piece := range pieces {
		if text.WriteString(piece.Text); i+1 == len(pieces) || pieces[i+1].Stderr != piece.Stderr {
			joined = append(joined, state.Piece{Text: text.String(), Stderr: piece.Stderr})
			text.Reset()
		}
	}
	return joined
}

func describe(counts state.Counts) string {
	return fmt.Sprintf("%s, %s tried", plural(counts.Solutions, "solution"), plural(counts.Choices, "value"))
}

// printOutcome says what the program's own output does not. A count that was cut short is no answer, so it is not printed.
func (p program) printOutcome(result state.Result, counting bool) (err error) {
	if counting && result.Error == nil {
		_, err = fmt.Println(result.Solutions)
	}
	switch {
	case result.Error != nil:
		p.printError(result.Error)
	case result.Solutions == 0:
		fmt.Fprintf(os.Stderr, "%s: no choice found\n", p.name)
	}
	return err
}

func (p program) describeSilence(result state.Result) string {
	if len(result.Variables) == 0 {
		return fmt.Sprintf("%s printed nothing. Its value is %s\n", p.name, *result.Value)
	}
	text := p.name + " printed nothing. At its first solution:\n"
	for _, name := range slices.Sorted(maps.Keys(result.Variables)) {
		text += fmt.Sprintf("  %s = %s\n", name, result.Variables[name])
	}
	return text
}

func plural(count int64, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
