package jupyter

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"slices"
	"sync"

	"github.com/go-zeromq/zmq4"
)

// router is a ROUTER socket. The first frame of a message names the client that it comes from, or goes to.
type router struct {
	clients sync.Map // from a name to its *routed
}

type routed struct {
	*zmq4.Conn
	sending sync.Mutex
}

// listen hands on what comes to a port, until ctx ends. Each client has a goroutine of its own for that.
func (r *router) listen(ctx context.Context, c connection, port uint16, take func(frames [][]byte)) error {
	return listen(ctx, c, port, func(_ context.Context, conn net.Conn) {
		peer, err := greet(conn, zmq4.Router)
		if err != nil {
			return
		}
		name, client := cmp.Or(peer.Peer.Meta["Identity"], rand.Text()), &routed{Conn: peer}
		r.clients.Store(name, client)
		defer r.clients.CompareAndDelete(name, client)
		for {
			received, err := peer.RecvMsg()
			if err != nil {
				return
			}
			if received.Type == zmq4.UsrMsg {
				take(slices.Insert(received.Frames, 0, []byte(name)))
			}
		}
	})
}

func (r *router) send(frames [][]byte) {
	found, _ := r.clients.Load(string(frames[0]))
	if client, ok := found.(*routed); ok {
		client.sending.Lock()
		defer client.sending.Unlock()
		_ = client.SendMsg(zmq4.NewMsgFrom(frames[1:]...)) // A client that has gone needs no answer.
	}
}
