package jupyter

import (
	"bytes"
	"io"
	"net"
	"slices"
	"testing"

	"github.com/go-zeromq/zmq4"
)

// The bytes are those of ZMTP 3.0, RFC 23 of ZeroMQ.
var (
	greeting = append([]byte("\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL"), make([]byte, 48)...)
	ready    = []byte("\x04\x1c\x05READY\x0bSocket-Type\x00\x00\x00\x06DEALER")
	badStart = [][]byte{
		slices.Concat(greeting, []byte("\x06\x00\x00\x7f\x00\x00\x00\x00\x00")),
		slices.Concat(greeting, []byte("\x04\x08\x05READY\x01x")),
		slices.Concat(greeting, ready, []byte("\x02\x7f\xff\xff\xff\xff\xff\xff\xff")),
		slices.Concat(greeting, ready, []byte("\x01\x00\x02\x00\x00\x00\x00\x04\x00\x00\x00")),
	}
)

func TestABadClientIsCutOffAndHoldsUpNoOther(t *testing.T) {
	c := newClient(t)
	for _, port := range []uint16{c.Shell, c.Control, c.Stdin, c.IOPub, c.Heartbeat} {
		network, address := c.address(port)
		silent, err := net.Dial(network, address)
		c.check(err)
		for _, start := range badStart {
			conn, err := net.Dial(network, address)
			c.check(err)
			_, err = conn.Write(start)
			c.check(err)
			_, _ = io.Copy(io.Discard, conn) // It ends when the kernel hangs up, in whichever way.
			c.check(conn.Close())
		}
		c.check(silent.Close())
	}
	if _, outputs := c.run("1 + 1"); text(outputs) != "2" {
		t.Errorf("got %+v", outputs)
	}
}

// recording is a connection on which given bytes arrive.
type recording struct {
	net.Conn
	io.Reader
}

func (r recording) Read(p []byte) (int, error) { return r.Reader.Read(p) }
func (recording) Write(p []byte) (int, error)  { return len(p), nil }

// FuzzWire holds that each frame that is received was sent.
func FuzzWire(f *testing.F) {
	f.Add(slices.Concat(greeting, ready, []byte("\x01\x02hi\x02\x00\x00\x00\x00\x00\x00\x00\x01!\x04\x07\x04PING\x00\x00")))
	for _, start := range badStart {
		f.Add(start)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		peer, err := greet(recording{Reader: bytes.NewReader(data)}, zmq4.Router)
		for err == nil {
			var received zmq4.Msg
			received, err = peer.RecvMsg()
			if slices.ContainsFunc(received.Frames, func(frame []byte) bool { return !bytes.Contains(data, frame) }) {
				t.Fatalf("got %q", received.Frames)
			}
		}
	})
}
