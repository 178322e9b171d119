package jupyter

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"

	"cgt/eval"
	"cgt/stdlib"
)

const testKey = "a key"

// client is a notebook with a kernel of its own.
type client struct {
	*testing.T
	connection
	kernel                       *kernel
	shell, control, stdin, iopub zmq4.Socket
	ended                        chan error
	ctx                          context.Context
}

// received has the fields of a kernel's messages that the tests read.
type received struct {
	kind                              string
	Status, Ename, Name, Text, Prompt string
	Traceback, Matches                []string
	Data                              map[string]string
	Found                             bool
	State                             string `json:"execution_state"`
	Count                             int    `json:"execution_count"`
	Start                             int    `json:"cursor_start"`
	End                               int    `json:"cursor_end"`
}

func newClient(t *testing.T) *client {
	t.Helper()
	t.Parallel()
	folder, err := os.MkdirTemp("", "cgt") // The path of a socket must be short.
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	c := &client{T: t, ended: make(chan error, 1), ctx: ctx}
	t.Cleanup(func() {
		cancel()
		_ = os.RemoveAll(folder) // The kernel removes its sockets meanwhile.
	})
	c.connection = connection{Transport: "ipc", IP: filepath.Join(folder, "k"), Shell: 1, Control: 2, Stdin: 3, IOPub: 4, Heartbeat: 5}
	c.kernel = newKernel(eval.Config{Library: stdlib.Library}, 0, signer(testKey), func(string) {})
	go func() { c.ended <- c.kernel.serve(ctx, c.connection) }()
	c.iopub = c.dial(zmq4.NewSub, c.IOPub)
	c.stdin, c.control, c.shell = c.dial(zmq4.NewDealer, c.Stdin), c.dial(zmq4.NewDealer, c.Control), c.dial(zmq4.NewDealer, c.Shell)
	return c
}

func (c *client) dial(newSocket func(context.Context, ...zmq4.Option) zmq4.Socket, port uint16) zmq4.Socket {
	socket := newSocket(c.ctx, zmq4.WithID([]byte("client")), zmq4.WithDialerRetry(10*time.Millisecond), zmq4.WithDialerMaxRetries(-1))
	c.check(socket.Dial(c.endpoint(port)))
	c.Cleanup(func() { _ = socket.Close() }) // The kernel may have closed it.
	return socket
}

func (c *client) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func signed(key, kind string, r request) [][]byte {
	return signer(key).encode("client", message{header: []byte("{}")}, kind, r)
}

func (c *client) send(socket zmq4.Socket, kind string, r request) {
	c.check(socket.Send(zmq4.NewMsgFrom(signed(testKey, kind, r)...)))
}

func (c *client) read(socket zmq4.Socket) received {
	c.Helper()
	frames, err := socket.Recv()
	c.check(err)
	m, err := signer(testKey).decode(frames.Frames)
	c.check(err)
	r := received{kind: m.kind}
	c.check(json.Unmarshal(m.content, &r))
	return r
}

// finish reads the reply to a request of the shell, and its outputs.
func (c *client) finish() (reply received, outputs []received) {
	c.Helper()
	for {
		switch m := c.read(c.iopub); {
		case m.State == "idle":
			return c.read(c.shell), outputs
		case m.kind != "status" && m.kind != "execute_input":
			outputs = append(outputs, m)
		}
	}
}

func (c *client) ask(kind string, r request) received {
	c.Helper()
	c.send(c.shell, kind, r)
	reply, _ := c.finish()
	return reply
}

func (c *client) start(code string) {
	c.send(c.shell, "execute_request", request{Code: code, StoreHistory: true, AllowStdin: true, StopOnError: true})
}

func (c *client) run(code string) (reply received, outputs []received) {
	c.Helper()
	c.start(code)
	return c.finish()
}

// text is all that the outputs have as plain text.
func text(outputs []received) (all string) {
	for _, o := range outputs {
		all += o.Text + o.Data["text/plain"]
	}
	return all
}

// endpoint is in the terms of ZeroMQ.
func (c connection) endpoint(port uint16) string {
	_, address := c.address(port)
	return c.Transport + "://" + address
}
