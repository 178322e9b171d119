package store

import (
	"encoding/binary"
	"math"

	"cgt/eval/game"
)

func progressData(games *game.Store, holdsGames bool, lanes [][]entry) []byte {
	w := &Writer{games: games, byGame: map[game.Game]int{}}
	var entries []byte
	for _, lane := range lanes {
		for _, e := range lane {
			answer := int(e.answer)
			if holdsGames {
				answer = w.Game(game.Game(e.answer))
			}
			entries = appendEntry(entries, e.key, answer)
		}
	}
	return append(w.Bytes(), entries...)
}

func readProgress(games *game.Store, data []byte, holdsGames bool, take func(Key, uint32)) bool {
	r := reader{data: data}
	forms := r.nodes(games, nil)
	r.entries(func(key Key, answer uint32) {
		if !holdsGames {
			take(key, answer)
		} else if r.need(uint64(answer) < uint64(len(forms)) && forms[answer] != noGame) {
			take(key, uint32(forms[answer]))
		}
	})
	return !r.damaged
}

type entry struct {
	key    Key
	answer uint32
}

func appendEntry(data []byte, key Key, answer int) []byte {
	return binary.AppendUvarint(key.Append(data), uint64(answer))
}

// entries reads those that follow the nodes of a record of progress.
func (r *reader) entries(visit func(key Key, answer uint32)) {
	for len(r.data) > 0 {
		key, answer := KeyFrom(r.bytes(16)), r.uvarint()
		if r.need(answer <= math.MaxUint32) {
			visit(key, uint32(answer))
		}
	}
}
