// Package bridge is the list of calls that JavaScript can make, and the means to run them in
// slices. It knows nothing of the engine: package calls fills the list, and tools/typegen reads it.
package bridge

import (
	"reflect"

	"ambler/engine/message"
)

// A Task is long work under way, with progress of type P and a result of type R.
type Task[P, R any] struct {
	// Advance does about a millisecond of the work, or less.
	Advance func() (done bool)
	// Progress, which may be nil, is asked between calls of Advance.
	Progress func() P
	// Part, which may be nil, is asked around each Advance until it gives nil. It hands over,
	// a list at a time, what is too long for one reply: each is copied several times on its way.
	Part func() any
	// Result is asked last.
	Result func() (R, error)
	// Stop tells cancelled work to settle for what it has; it is then advanced until done.
	// If Stop is nil, cancelled work is simply dropped.
	Stop func()
	// Background work gets a smaller share of the time.
	Background bool
}

// A Signature gives the types that cross in one call. Progress is nil unless the call is a job.
type Signature struct {
	Args, Progress, Result reflect.Type
}

// A Failure is an error as JavaScript gets it.
type Failure struct {
	Message string `json:"message"`
	// Text is there if the error comes from the catalogue.
	Text *message.Text `json:"text,omitempty"`
	// Internal marks a panic: a fault of the engine, not of the caller.
	Internal bool `json:"internal,omitempty"`
}

type task = Task[any, any]

// A starter takes a pointer to a call's arguments.
type starter func(args any) (task, error)

var (
	// Signatures holds every registered call, by name.
	Signatures = map[string]Signature{}
	starters   = map[string]starter{}
)

func register(name string, signature Signature, start starter) {
	if starters[name] != nil {
		panic("bridge: two calls are named " + name)
	}
	Signatures[name], starters[name] = signature, start
}

// Call registers a function that answers at once.
func Call[A, R any](name string, answer func(A) (R, error)) {
	signature := Signature{Args: reflect.TypeFor[A](), Result: reflect.TypeFor[R]()}
	register(name, signature, func(args any) (task, error) {
		return task{Result: func() (any, error) { return answer(*args.(*A)) }}, nil
	})
}

// Job registers a function that starts long work.
func Job[A, P, R any](name string, start func(A) (Task[P, R], error)) {
	signature := Signature{Args: reflect.TypeFor[A](), Progress: reflect.TypeFor[P](), Result: reflect.TypeFor[R]()}
	register(name, signature, func(args any) (task, error) {
		typed, err := start(*args.(*A))
		untyped := task{
			Advance:    typed.Advance,
			Result:     func() (any, error) { return typed.Result() },
			Part:       typed.Part,
			Stop:       typed.Stop,
			Background: typed.Background,
		}
		if typed.Progress != nil {
			untyped.Progress = func() any { return typed.Progress() }
		}
		return untyped, err
	})
}
