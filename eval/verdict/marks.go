package verdict

import "sync/atomic"

// Marks tells which positions some core is busy with, by a hash of each that is not 0. It only guides the order of
// moves, so a mark may be lost or left behind.
type Marks struct{ slots [1 << 12]atomic.Uint64 }

func (m *Marks) slot(hash uint64) *atomic.Uint64 { return &m.slots[hash%uint64(len(m.slots))] }

// Set marks a position.
func (m *Marks) Set(hash uint64) { m.slot(hash).Store(hash) }

// Clear takes the mark off.
func (m *Marks) Clear(hash uint64) { m.slot(hash).CompareAndSwap(hash, 0) }

// Has reports whether the position is marked.
func (m *Marks) Has(hash uint64) bool { return m.slot(hash).Load() == hash }
