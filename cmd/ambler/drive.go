package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"golang.org/x/term"

	"ambler/engine/message"
	"ambler/engine/state"
)

const (
	// sliceWork is about a millisecond of the machine's instructions.
	sliceWork     = 200_000
	grace         = 30 * time.Millisecond
	statusDelay   = 500 * time.Millisecond
	statusRefresh = 100 * time.Millisecond
)

// A cutShort says why a job was stopped before its end.
type cutShort struct {
	reason string
	status exit
}

func (c cutShort) Error() string { return c.reason }

// stopped is in English only, as the rest of the command is.
var stopped = message.Entry{Key: "command.stopped", En: "{0} ({1})", Zh: "{0} ({1})"}

// asError words it as a fault, with how far the job had come.
func (c cutShort) asError(progress string) *state.Error {
	return state.NewError(stopped.With(c.reason, progress), state.Span{})
}

func timeoutFlag(flags *flag.FlagSet) *time.Duration {
	timeout := new(time.Duration)
	flags.Func("timeout", "give up after this `TIME`, such as 10s or 500ms", func(text string) (err error) {
		if *timeout, err = time.ParseDuration(text); err != nil || *timeout < 0 {
			return errors.New("it must be a time with a unit, such as 10s")
		}
		return nil
	})
	return timeout
}

// A driver advances a job until it is done, times out or meets Ctrl-C.
type driver struct {
	timeout time.Duration // 0 for none
	advance func(work int) (done bool)
	// status says how the job is getting on, for a terminal.
	status func() string
	// takeOutput, if set, gives what the job has to print since it was last asked.
	takeOutput func() []state.Piece
	// keep, if set, copies what the job has found after each slice. A slice that overruns the
	// timeout, such as the collection of a huge heap, is then not waited for, and the job
	// must not be touched again.
	keep func()
}

// drive gives nil, a cutShort, or an error in writing.
func (d driver) drive() error {
	interrupt, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// A second Ctrl-C ends the process even if it is stuck writing to a full pipe.
	context.AfterFunc(interrupt, stop)

	began := time.Now()
	line := newStatusLine(began.Add(statusDelay))
	defer line.clear()
	var overdue <-chan time.Time
	if d.timeout > 0 && d.keep != nil {
		overdue = time.After(d.timeout + grace)
	}
	timedOut := cutShort{"timeout: stopped after " + d.timeout.String(), statusFailed}
	for {
		slice := make(chan bool, 1)
		go func() { slice <- d.advance(sliceWork) }()
		var done bool
		select {
		case done = <-slice:
		case <-overdue:
			return timedOut
		}
		if d.keep != nil {
			d.keep()
		}
		if d.takeOutput != nil {
			for _, piece := range d.takeOutput() {
				if err := line.print(piece); err != nil {
					return err
				}
			}
		}
		switch {
		case done:
			return nil
		case interrupt.Err() != nil:
			return cutShort{"interrupted", statusInterrupted}
		case d.timeout > 0 && time.Since(began) >= d.timeout:
			return timedOut
		}
		line.show(d.status)
	}
}

// A statusLine keeps a line of progress on standard error, if that is a terminal, out of the way of the output.
type statusLine struct {
	enabled, sharesScreen bool
	due                   time.Time
	showing               bool
	// midLine says that the output has left the cursor in the middle of a line.
	midLine bool
}

func newStatusLine(due time.Time) *statusLine {
	return &statusLine{enabled: isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb", sharesScreen: isTerminal(os.Stdout), due: due}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func (s *statusLine) show(status func() string) {
	if !s.enabled || s.midLine || time.Now().Before(s.due) {
		return
	}
	text := status()
	// A line that wrapped could not be cleared.
	if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns > 0 {
		text = text[:min(len(text), columns-1)]
	}
	fmt.Fprint(os.Stderr, "\r\x1b[K", text)
	s.showing, s.due = true, time.Now().Add(statusRefresh)
}

func (s *statusLine) clear() {
	if s.showing {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		s.showing = false
	}
}

func (s *statusLine) print(piece state.Piece) error {
	stream := os.Stdout
	if piece.Stderr {
		stream = os.Stderr
	}
	if s.sharesScreen || piece.Stderr {
		s.clear()
		s.midLine = piece.Text[len(piece.Text)-1] != '\n'
	}
	_, err := stream.WriteString(piece.Text)
	return err
}
