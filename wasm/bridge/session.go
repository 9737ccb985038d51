package bridge

import (
	"errors"
	"reflect"
	"time"

	"ambler/engine/message"
	"ambler/engine/minifmt"
	"ambler/engine/state"
	"ambler/wasm/wire"
)

// One turn of a job lasts this long. Jobs take turns, so these are also their shares of the time,
// and the longest that a new call waits.
const (
	foregroundTurn = 10 * time.Millisecond
	backgroundTurn = 3 * time.Millisecond
)

// Turns are timed from here, since Since asks JavaScript for one clock and Now for two.
var loaded = time.Now()

// A Session holds the jobs under way, by the numbers that the caller gave them.
// A reply is the JSON of an object with either a value or a failure; nil means not yet.
// So does the JSON of a list, which is a Part.
type Session map[int]task

type success struct {
	Value any `json:"value"`
}

type refusal struct {
	Failure Failure `json:"failure"`
}

// Start begins a call and gives it its first turn. decode fills in the arguments.
func (s Session) Start(id int, name string, decode func(args any) error) (reply []byte) {
	defer s.catch(id, &reply)
	start := starters[name]
	if start == nil {
		return refuse(errors.New("the engine has no call named " + name))
	}
	args := reflect.New(Signatures[name].Args).Interface()
	if err := decode(args); err != nil {
		return refuse(err)
	}
	job, err := start(args)
	if err != nil {
		return refuse(err)
	}
	s[id] = job
	return s.Advance(id)
}

// Advance gives a job one turn.
func (s Session) Advance(id int) (reply []byte) {
	defer s.catch(id, &reply)
	job, turn := s[id], foregroundTurn
	if job.Background {
		turn = backgroundTurn
	}
	for end := time.Since(loaded) + turn; ; {
		if part := nextPart(job); part != nil {
			return part
		}
		if job.Advance == nil || job.Advance() {
			break
		}
		if time.Since(loaded) >= end {
			return nil
		}
	}
	if part := nextPart(job); part != nil {
		return part
	}
	delete(s, id)
	value, err := job.Result()
	if err != nil {
		return refuse(err)
	}
	return wire.Append(make([]byte, 0, 1024), success{value})
}

func nextPart(job task) []byte {
	if job.Part != nil {
		if part := job.Part(); part != nil {
			return wire.Append(nil, part)
		}
	}
	return nil
}

// Progress gives the JSON of how far a job has come, or nil if it does not say.
func (s Session) Progress(id int) []byte {
	if progress := s[id].Progress; progress != nil {
		return wire.Append(nil, progress())
	}
	return nil
}

// Cancel drops a job, or tells it to stop and leaves the reply to a later turn.
func (s Session) Cancel(id int) (reply []byte) {
	defer s.catch(id, &reply)
	if stop := s[id].Stop; stop != nil {
		stop()
		return nil
	}
	delete(s, id)
	return refuse(errors.New("cancelled"))
}

// catch turns a panic into a reply, so that the other jobs and the open steppers live on.
func (s Session) catch(id int, reply *[]byte) {
	if cause := recover(); cause != nil {
		delete(s, id)
		*reply = wire.Append(nil, refusal{Failure{Message: "internal error: " + minifmt.Sprint(cause), Internal: true}})
	}
}

func refuse(err error) []byte {
	failure := Failure{Message: err.Error()}
	var worded interface{ Text() message.Text }
	if errors.As(err, &worded) {
		failure.Text = new(worded.Text())
	} else if placed, ok := errors.AsType[*state.Error](err); ok {
		failure.Text = &placed.Text
	}
	return wire.Append(nil, refusal{failure})
}
