package jupyter

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

// maxMessageBytes bounds a message from a client, and so a cell.
const maxMessageBytes = 64 << 20

// sockets are the channels of the protocol. They use only the connections of zmq4. Its sockets serve all clients as one, so
// that a program without the key could stall them, or end the process.
type sockets struct {
	shell, control, stdin, heartbeat router
	iopub                            publisher
}

// listen calls serve with each connection to a port, until ctx ends. When serve returns, the connection is closed.
func listen(ctx context.Context, c connection, port uint16, serve func(context.Context, net.Conn)) error {
	listener, err := net.Listen(c.address(port))
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() }) // Nothing more is to be accepted.
	go func() {
		for ctx.Err() == nil {
			if conn, err := listener.Accept(); err == nil {
				go func() {
					ctx, drop := context.WithCancel(ctx)
					defer drop()
					context.AfterFunc(ctx, func() { _ = conn.Close() }) // This ends a read or a write that is stuck.
					serve(ctx, conn)
				}()
			}
		}
	}()
	return nil
}

// greet makes the handshake of ZeroMQ.
func greet(conn net.Conn, kind zmq4.SocketType) (_ *zmq4.Conn, err error) {
	defer func() {
		if cause := recover(); cause != nil { // zmq4 reads past the end of a greeting that is cut short.
			err = fmt.Errorf("this is no greeting of ZeroMQ's: %v", cause)
		}
	}()
	return zmq4.Open(&boundedConn{Conn: conn, in: bufio.NewReader(conn), unread: greetingBytes}, null.Security(), kind, nil, true, nil)
}

// In ZMTP 3 a greeting is followed by frames. Each has a byte of flags, its size in one byte or in eight, and its body.
const (
	greetingBytes           = 64
	hasMoreFlag, isLongFlag = 1, 2
	shortHeader, longHeader = 2, 9
	// frameCost is what even an empty frame takes in memory.
	frameCost = 32
)

// boundedConn fails at the header of a frame that makes its message too long. zmq4 would allocate whatever size that states.
type boundedConn struct {
	net.Conn
	in *bufio.Reader
	// unread counts the bytes up to the next header, and taken those of the earlier frames of the message.
	unread, taken uint64
}

func (c *boundedConn) Read(p []byte) (int, error) {
	if c.unread == 0 {
		if err := c.startFrame(); err != nil {
			return 0, err
		}
	}
	n, err := c.in.Read(p[:min(uint64(len(p)), c.unread)])
	c.unread -= uint64(n)
	return n, err
}

func (c *boundedConn) startFrame() error {
	header, err := c.in.Peek(shortHeader)
	if err != nil {
		return err
	}
	size := uint64(header[1])
	if header[0]&isLongFlag != 0 {
		header, err = c.in.Peek(longHeader)
		if err != nil {
			return err
		}
		size = binary.BigEndian.Uint64(header[1:])
	}
	c.taken += min(size, maxMessageBytes) + frameCost
	if c.taken > maxMessageBytes {
		return errors.New("the message is too long")
	}
	if header[0]&hasMoreFlag == 0 {
		c.taken = 0
	}
	c.unread = uint64(len(header)) + size
	return nil
}
