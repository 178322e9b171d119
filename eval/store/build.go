package store

import (
	"io"
	"os"
	"sync"
)

var thisBuild struct {
	sync.Once
	key Key
}

// buildKey tells this program from all others. Go puts a hash of all that went into a program near its start.
func buildKey() Key {
	thisBuild.Do(func() {
		start, err := startOfProgram()
		thisBuild.key = Hash(start)
		if err != nil {
			thisBuild.key = Unmatched()
		}
	})
	return thisBuild.key
}

func startOfProgram() ([]byte, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path) //nolint:gosec // It is this program.
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	return io.ReadAll(io.LimitReader(file, 64<<10))
}
