package jupyter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"cgt/cmd/cgt/internal/command"
	"cgt/eval"
	"cgt/eval/display"
	"cgt/lang"
)

const (
	// maxTypeset bounds the typeset outputs of a cell. The rest come as text, since a Jupyter server drops a flood of messages.
	maxTypeset = 500
	// stragglers is how long a failed cell waits for the cells that were sent along with it.
	stragglers = 50 * time.Millisecond
)

// cell is an execute_request that is running.
type cell struct {
	kernel  *kernel
	message message
	request
	stopped <-chan struct{}
	printed printer
	typeset int
}

func (k *kernel) execute(ctx context.Context, m message, r request) executeReply {
	ctx, cancel := command.WithTimeout(ctx, k.timeLimit)
	defer cancel()
	c := &cell{kernel: k, message: m, request: r, stopped: ctx.Done()}
	c.printed.send = func(s stream) { c.publish("stream", s) }
	k.running = c
	run := k.session.Glance
	if r.StoreHistory && !r.Silent {
		k.count++
		run = k.session.Execute
	}
	c.publish("execute_input", executeInput{r.Code, k.count})
	err := run(ctx, lang.NewSource(fmt.Sprintf("<cell %d>", k.count), []byte(r.Code)))
	c.printed.flush()
	reply := executeReply{outcome: succeeded, Count: k.count, Payload: []empty{}}
	if err == nil {
		return reply
	}
	reply.outcome = failed(err)
	c.publish("error", reply.failure)
	if r.StopOnError && !r.Silent {
		// Later cells would compute with the definitions that this one has failed to replace.
		time.Sleep(stragglers)
		k.behindError = len(k.queue)
	}
	return reply
}

func failed(err error) outcome {
	f := &failure{"Error", err.Error(), strings.Split(err.Error(), "\n")}
	if cause, ok := errors.AsType[*eval.Error](err); ok {
		f.Name = map[eval.ErrorKind]string{eval.Fault: "Error", eval.LimitReached: "LimitReached", eval.Interrupted: "Interrupted"}[cause.Kind]
		f.Message = cause.Message
	}
	return outcome{"error", f}
}

func (c *cell) publish(kind string, content any) {
	if !c.Silent {
		c.kernel.publish(c.message, kind, content)
	}
}

func (c *cell) show(o eval.Output) {
	_, isText := o.Display.(display.Text)
	_, isNote := o.Display.(display.Message)
	switch {
	case isNote:
		c.printed.add("stderr", display.ASCII(o.Budget, o.Display))
	case isText && o.Kind == eval.Printed, c.typeset >= maxTypeset:
		c.printed.add("stdout", display.ASCII(o.Budget, o.Display))
	default:
		c.showTypeset(o)
	}
	if o.Hint != "" {
		c.printed.add("stdout", "("+o.Hint+")")
	}
}

func (c *cell) showTypeset(o eval.Output) {
	shown := displayData{Data: forms(o.Budget, o.Display)}
	c.printed.flush()
	if o.Kind == eval.Result {
		c.publish("execute_result", executeResult{shown, c.kernel.count})
	} else {
		c.publish("display_data", shown)
	}
	c.typeset++
}

// ask opens a box for an answer. A client that has none, such as nbclient, is at the end of its input.
func (c *cell) ask(prompt string) (string, error) {
	k := c.kernel
	if !c.AllowStdin {
		return "", io.EOF
	}
	c.printed.flush()
	c.typeset = 0 // A long match is no flood.
	select {
	case <-k.answers: // It answers a prompt that was interrupted.
	default:
	}
	// Sending waits until a client has connected there, and an interrupt must not.
	go k.stdin.send(k.key.encode(k.id, c.message, "input_request", inputRequest{Prompt: prompt}))
	select {
	case m := <-k.answers:
		var answer request
		err := json.Unmarshal(m.content, &answer)
		if answer.Value == "\x04" { // This is Ctrl-D in a console.
			return "", io.EOF
		}
		return answer.Value, err
	case <-c.stopped:
		return "", io.EOF
	}
}

func (k *kernel) takeAnswer(m message) {
	if m.kind != "input_reply" {
		return
	}
	select {
	case k.answers <- m:
	default: // Nothing has asked for it.
	}
}
