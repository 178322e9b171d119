package run

// Packing is a kind of object that is a word and a part that many share. If a Packing is just a
// pointer, its objects take no allocation, and a ruleset's memo finds them without unpacking them.
type Packing interface {
	comparable
	// Unpack returns the object, which has the type of every other from this kind of Packing.
	Unpack(word uint64) Object
	// Hash returns a word that is the same for objects that are the same.
	Hash(word uint64) uint64
	// Is reports whether other is the same object, though it may be packed differently.
	Is(word uint64, other Value) bool
	// Item is a short cut for x[i, j]. It returns false to leave that to the unpacked object.
	Item(word uint64, i, j int) (Value, bool)
}

// Pack returns the value of a packed object.
func Pack[P Packing](shared P, word uint64) Value { return Value{packedAs[P]{shared}, int64(word)} }

// AsPacked returns the parts of v, if it was packed with a P.
func AsPacked[P Packing](v Value) (shared P, word uint64, ok bool) {
	p, ok := v.ref.(packedAs[P])
	return p.shared, uint64(v.word), ok
}

type packedAs[P Packing] struct{ shared P }

func (p packedAs[P]) typeName() string                { return p.unpack(0).Type() }
func (p packedAs[P]) unpack(word int64) Object        { return p.shared.Unpack(uint64(word)) }
func (p packedAs[P]) hash(word int64) uint64          { return p.shared.Hash(uint64(word)) }
func (p packedAs[P]) is(word int64, other Value) bool { return p.shared.Is(uint64(word), other) }

func (p packedAs[P]) item(word int64, i, j int) (Value, bool) {
	return p.shared.Item(uint64(word), i, j)
}
