package store

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Plus returns the fingerprint of two things in any order.
func (k Key) Plus(l Key) Key { return Key{k.First + l.First, k.Second + l.Second} }

// Key is a fingerprint, which is the same in every process.
type Key struct{ First, Second uint64 }

// Hash returns the first 128 bits of the SHA-256 of the data.
func Hash(data []byte) Key {
	sum := sha256.Sum256(data)
	return KeyFrom(sum[:])
}

// KeyFrom reads 16 bytes.
func KeyFrom(data []byte) Key {
	return Key{binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[8:])}
}

// Append adds the 16 bytes of the key.
func (k Key) Append(data []byte) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(data, k.First), k.Second)
}

// With returns the fingerprint of the key followed by some texts.
func (k Key) With(texts ...string) Key {
	data := k.Append(make([]byte, 0, 128))
	for _, text := range texts {
		data = AppendText(data, text)
	}
	return Hash(data)
}

// Unmatched returns a key that no other process has.
func Unmatched() Key { return Key{rand.Uint64(), rand.Uint64()} }

// Named returns the fingerprint of some texts.
func Named(texts ...string) Key { return Key{}.With(texts...) }

// AppendText adds a text so that its end can be found.
func AppendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}
