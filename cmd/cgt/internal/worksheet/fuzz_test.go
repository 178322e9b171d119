package worksheet_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"cgt/cmd/cgt/internal/worksheet"
	"cgt/eval"
	"cgt/stdlib"
)

// FuzzRequests has a message on each line. One that is accepted is answered, and not with a fault of cgt's own.
func FuzzRequests(f *testing.F) {
	const cell = `{"op":"run","text":"domino(2, 3) + nim(2); ask_move(\"Win.\", nim(1, 2)); play(clobber(2, 2))"}` + "\n"
	for _, op := range []string{"look", "root", "branches", "glance", "play", "send", "check", "solution", "remember", "reset", "help", "complete"} {
		f.Add(cell + `{"op":"` + op + `","held":1,"name":"nim","text":"1"}`)
	}
	for _, op := range []string{"read", "read lesson", "formulas", "restore", "manual picture"} {
		f.Add(`{"op":"` + op + `","name":"a.md","text":"# $*2$\n~~~cgt\n> {1|0}\n{1|0}\n~~~"}`)
	}
	limit := func(ctx context.Context) (context.Context, context.CancelFunc) {
		return context.WithTimeout(ctx, 50*time.Millisecond)
	}
	f.Fuzz(func(t *testing.T, messages string) {
		last := make(chan worksheet.Reply)
		config := eval.Config{Library: stdlib.Library, Memory: 1 << 30, Jobs: 1}
		desk := worksheet.NewDesk(worksheet.Settings{Config: config, Limit: limit}, func(message []byte) {
			var reply worksheet.Reply
			if err := json.Unmarshal(message, &reply); err != nil {
				t.Error(err)
			}
			if reply.Done {
				last <- reply
			}
		})
		for message := range strings.Lines(messages) {
			var request worksheet.Request
			_ = json.Unmarshal([]byte(message), &request) // The desk refuses what this cannot read.
			if desk.Receive(t.Context(), []byte(message)) != nil || request.Op == "stop" {
				continue
			}
			if reply := <-last; reply.ID != request.ID || reply.Problem != nil && strings.Contains(reply.Problem.Message, "fault in cgt") {
				t.Fatalf("%s: got %+v, with the problem %+v", message, reply, reply.Problem)
			}
		}
	})
}
