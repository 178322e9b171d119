package spread

import (
	"fmt"
	"time"

	"cgt/eval/internal/run"
)

// checkpoints keeps the states of one search. Without a work it does nothing.
type checkpoints struct {
	call        *run.Call
	work        *run.Work
	began, last time.Time
}

// Checkpoints returns those of the search that has this name and these inputs.
func (in *Spreader) Checkpoints(name string, inputs ...run.Value) run.Checkpoints {
	now := time.Now()
	p := &checkpoints{call: in.thread.OperatorCall(name), began: now, last: now}
	if in.thread.Space.Keeper().IsOn() {
		if work, ok := p.call.Work(name+" checkpoints", inputs...); ok {
			p.work = work
		}
	}
	return p
}

func (p *checkpoints) Latest(until int) (state run.Value, ok bool) {
	if p.work == nil {
		return state, false
	}
	latest := int64(-1)
	for piece := range p.work.Pieces() {
		if step, _ := run.AsInt(p.call.Field(piece, "step")); latest < step && step <= int64(until) {
			latest, state = step, p.call.Field(piece, "state")
		}
	}
	return state, latest >= 0
}

func (p *checkpoints) Offer(step int, isLast bool, state func() run.Value) {
	if p.work == nil {
		return
	}
	wait := slice(p.began) + time.Second
	if isLast {
		wait = briefWork
	}
	if took := time.Since(p.last); took > wait {
		checkpoint := p.call.Record("checkpoint", run.Field{Name: "step", Value: run.Int(step)}, run.Field{Name: "state", Value: state()})
		if encoded, ok := p.work.Encode(checkpoint); ok {
			p.work.Put(fmt.Sprint("step ", step), encoded, took)
		}
		p.last = time.Now()
	}
}
