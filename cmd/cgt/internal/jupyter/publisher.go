package jupyter

import (
	"context"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
)

// A client that is so many messages behind, and takes none for this long, is cut off. It reconnects when it wakes.
const (
	maxBehind = 1000
	patience  = 3 * time.Second
)

// publisher is a PUB socket with a bounded queue for each subscriber. That of zmq4 has one for all, so a client that
// stops reading would silence the others, and the queue would fill the memory.
type publisher struct {
	mu          sync.Mutex
	subscribers []subscriber
}

type subscriber struct {
	queue chan zmq4.Msg
	gone  <-chan struct{}
	drop  func()
}

// feed sends a client everything, since a SUB socket picks its topics by itself.
func (p *publisher) feed(ctx context.Context, conn net.Conn) {
	ctx, drop := context.WithCancel(ctx)
	defer drop()
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // Dropping a client ends a write that is stuck.
	// The queue comes before the greeting, so that a client misses nothing once it is connected.
	queue := make(chan zmq4.Msg, maxBehind)
	p.mu.Lock()
	p.subscribers = append(p.subscribers, subscriber{queue, ctx.Done(), drop})
	p.mu.Unlock()
	peer, err := greet(conn, zmq4.Pub)
	for err == nil {
		select {
		case next := <-queue:
			err = peer.SendMsg(next)
		case <-ctx.Done():
			return
		}
	}
}

// publish waits for a client that is slow, so that it loses nothing.
func (p *publisher) publish(frames [][]byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.subscribers = slices.DeleteFunc(p.subscribers, func(s subscriber) (isGone bool) {
		select {
		case s.queue <- zmq4.NewMsgFrom(frames...):
			return false
		case <-s.gone:
		case <-time.After(patience):
			s.drop()
		}
		return true
	})
}
