// Package verdict has what every depth-first search for who wins needs: keys for positions, one table of what is
// known about them, and a way for several cores to share a search.
package verdict

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Key stands for a position. Keys are spread evenly over 128 bits, so that of a sum may be the sum of its terms' keys.
//
// All rulesets share a table, so the keys of each start from a key of its own. If that comes from [KeyOf], they
// are the same in every process, and their verdicts may be saved.
type Key struct{ First, Second uint64 }

// KeyOf returns the key of a text, such as the name of a ruleset.
func KeyOf(text string) Key { return Key{}.WithText(text) }

// RandomKey is the start for keys that mean nothing to another process.
func RandomKey() Key { return Key{rand.Uint64(), rand.Uint64()} }

// With returns the key of k followed by a word. Each half is a finaliser of SplitMix64 or of MurmurHash3, and so is
// one-to-one in the word.
func (k Key) With(word uint64) Key {
	a, b := (k.First^word)+0x9e3779b97f4a7c15, k.Second+word+0x6a09e667f3bcc909
	a, b = (a^a>>30)*0xbf58476d1ce4e5b9, (b^b>>33)*0xff51afd7ed558ccd
	a, b = (a^a>>27)*0x94d049bb133111eb, (b^b>>33)*0xc4ceb9fe1a85ec53
	return Key{a ^ a>>31, b ^ b>>33}
}

// WithText returns the key of k followed by a text.
func (k Key) WithText(text string) Key {
	for k = k.With(uint64(len(text))); text != ""; {
		var word [8]byte
		text = text[copy(word[:], text):]
		k = k.With(binary.LittleEndian.Uint64(word[:]))
	}
	return k
}

// Plus returns the key of a sum.
func (k Key) Plus(l Key) Key { return Key{k.First + l.First, k.Second + l.Second} }

// Neg returns the key of the negative.
func (k Key) Neg() Key { return Key{-k.First, -k.Second} }

// Mix spreads a word over 64 bits. It is quicker than [Key.With], for tables that compare the positions themselves.
func Mix(word uint64) uint64 {
	high, low := bits.Mul64(word, 0x9e3779b97f4a7c15)
	return (high ^ low) * 0xbf58476d1ce4e5b9
}
