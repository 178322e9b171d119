package jupyter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"cgt/cmd/cgt/internal/command"
	"cgt/eval"
)

const (
	// maxQueued is more cells than a notebook has. Further requests wait in their socket.
	maxQueued = 10_000
	// farewell is the time that the last messages get to leave.
	farewell = 100 * time.Millisecond
)

// kernel answers the requests of the shell one at a time, and meanwhile those of the control channel.
type kernel struct {
	sockets
	key     signer
	id      string
	warn    func(string)
	queue   chan message
	answers chan message
	// cancel stops the latest request of the shell.
	cancel atomic.Pointer[context.CancelFunc]

	// Only requests of the shell use the rest.
	session   *eval.Session
	timeLimit time.Duration
	count     int
	running   *cell
	// behindError is how many of the next requests were sent before a cell failed.
	behindError int
}

func newKernel(config eval.Config, timeLimit time.Duration, key signer, warn func(string)) *kernel {
	k := &kernel{
		key: key, id: rand.Text(), warn: warn, timeLimit: timeLimit,
		queue: make(chan message, maxQueued), answers: make(chan message, 1),
	}
	config.Format, config.Interactive, config.ScreenSize = eval.Text, true, func() int { return maxResultText }
	config.Show = func(o eval.Output) { k.running.show(o) }
	config.Ask = func(prompt string) (string, error) { return k.running.ask(prompt) }
	k.session = eval.NewSession(config)
	return k
}

// serve returns when a client asks it to, or when ctx ends.
func (k *kernel) serve(ctx context.Context, c connection) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	control := func(m message) {
		if m.kind == "interrupt_request" || m.kind == "shutdown_request" {
			k.interrupt() // This comes first, since publishing may have to wait.
		}
		k.answer(&k.control, m, stop, func(r request) any { return answerAnywhere(m, r) })
	}
	err := errors.Join(
		listen(ctx, c, c.IOPub, k.iopub.feed), // A client that gets an answer on the shell must find iopub there already.
		k.heartbeat.listen(ctx, c, c.Heartbeat, k.heartbeat.send),
		k.stdin.listen(ctx, c, c.Stdin, k.verified(k.takeAnswer)),
		k.control.listen(ctx, c, c.Control, k.verified(control)),
		k.shell.listen(ctx, c, c.Shell, k.verified(func(m message) { k.queue <- m })),
	)
	if err != nil {
		return fmt.Errorf("cannot listen for Jupyter: %w", err)
	}
	for {
		select {
		case m := <-k.queue:
			work, cancel := context.WithCancel(ctx)
			k.cancel.Store(&cancel)
			k.answer(&k.shell, m, stop, func(r request) any { return k.answerShell(work, m, r) })
			cancel()
		case <-ctx.Done():
			return nil
		}
	}
}

// verified passes on only what is whole and rightly signed.
func (k *kernel) verified(take func(message)) func([][]byte) {
	return func(frames [][]byte) {
		m, err := k.key.decode(frames)
		if err != nil {
			k.warn("cgt: a message was ignored: " + err.Error())
			return
		}
		take(m)
	}
}

func (k *kernel) interrupt() {
	if cancel := k.cancel.Load(); cancel != nil {
		(*cancel)()
	}
}

// answer sends what respond returns, unless that is nil, between the reports that the kernel is busy and idle.
func (k *kernel) answer(socket *router, m message, stop func(), respond func(request) any) {
	k.publish(m, "status", status{"busy"})
	var reply any
	r := request{StoreHistory: true, StopOnError: true}
	if err := json.Unmarshal(m.content, &r); err != nil {
		reply = failed(fmt.Errorf("cannot read the request: %w", err))
	} else {
		reply = respond(r)
	}
	if name, isRequest := strings.CutSuffix(m.kind, "_request"); isRequest && reply != nil {
		socket.send(k.key.encode(k.id, m, name+"_reply", reply))
	}
	k.publish(m, "status", status{"idle"})
	if m.kind == "shutdown_request" {
		time.Sleep(farewell)
		stop()
	}
}

func (k *kernel) publish(parent message, kind string, content any) {
	parent.route = [][]byte{[]byte(kind)} // Here the route is a topic.
	k.iopub.publish(k.key.encode(k.id, parent, kind, content))
}

func (k *kernel) answerShell(ctx context.Context, m message, r request) any {
	isBehindError := k.behindError > 0
	k.behindError = max(k.behindError-1, 0)
	switch m.kind {
	case "execute_request":
		if isBehindError {
			return executeReply{outcome: outcome{Status: "aborted"}, Count: k.count, Payload: []empty{}}
		}
		return k.execute(ctx, m, r)
	case "complete_request":
		return k.complete(r)
	case "inspect_request":
		return k.inspect(ctx, r)
	case "is_complete_request":
		return k.isComplete(ctx, r.Code)
	case "history_request":
		return historyReply{succeeded, []empty{}}
	case "comm_info_request":
		return commInfoReply{outcome: succeeded}
	case "comm_open":
		k.publish(m, "comm_close", commClose{Comm: r.Comm})
	}
	return answerAnywhere(m, r)
}

// answerAnywhere has the requests that need no session.
func answerAnywhere(m message, r request) any {
	switch m.kind {
	case "kernel_info_request":
		language := languageInfo{"cgt", command.Version, "text/x-cgt", ".cgt"}
		return kernelInfoReply{succeeded, protocolVersion, "cgt", command.Version, language, "cgt " + command.Version + ". Type help."}
	case "interrupt_request":
		return succeeded
	case "shutdown_request":
		return shutdownReply{succeeded, r.Restart}
	}
	return nil
}
