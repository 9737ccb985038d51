package engine

import (
	"ambler/engine/lang"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/strategy"
)

// An answer is work towards a value, which may be looked at before it is done.
type answer[T any] interface {
	Advance(work int) (done bool)
	Value() T
}

// A Question is the job of answering something about a program. Its Value may be asked for at
// any time. A text that does not parse is an error from the start; Err is one found on the way.
type Question[T any] struct {
	prepare func(work int) (done bool)
	start   func() (answer[T], error)
	answer  answer[T]
	err     error
}

// ask starts an answer once the program has been read.
func ask[T any](e *Engine, source string, seed int64, start func(*strategy.Study) (answer[T], error)) (*Question[T], error) {
	return askAfter(e, source, seed, (*strategy.Study).Read, start)
}

func askAfter[T any](e *Engine, source string, seed int64, prepare func(*strategy.Study, int) bool, start func(*strategy.Study) (answer[T], error)) (*Question[T], error) {
	program, fault, err := lang.Load(e.ruby, source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return nil, fault
	}
	s := strategy.NewStudy(program, seed)
	return &Question[T]{
		prepare: func(work int) bool { return prepare(s, work) },
		start:   func() (answer[T], error) { return start(s) },
	}, nil
}

// Advance does about so many instructions' worth of work.
func (q *Question[T]) Advance(work int) (done bool) {
	if q.answer == nil && q.err == nil && q.prepare(work) {
		q.answer, q.err = q.start()
	}
	return q.err != nil || q.answer != nil && q.answer.Advance(work)
}

// Progress is not known.
func (q *Question[T]) Progress() state.Progress { return unknownProgress }

// Value is the answer so far.
func (q *Question[T]) Value() (value T) {
	if q.answer != nil {
		value = q.answer.Value()
	}
	return value
}

// Err says why there is no answer, once Advance is done.
func (q *Question[T]) Err() error {
	if failer, ok := q.answer.(interface{ err() error }); ok {
		return failer.err()
	}
	return q.err
}

// inUnits is an answer that counts its work in the solver's units.
type inUnits[T any] struct{ answer[T] }

func (a inUnits[T]) Advance(work int) bool { return a.answer.Advance(work/puzzle.WorkPerUnit + 1) }
