package run

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"cgt/eval/number"
	"cgt/eval/rules"
)

const (
	// A digest takes in no more items of an argument than this, and no more bytes at each end of a string.
	digestedItems, digestedBytes = 1024, 512
	// So many items take about as long to digest as a call takes, and as much room as its result.
	itemsPerCall = 4
)

// listDigest is what is known of the list, set or map that a parameter last had, since a large one is mostly passed on as it is.
type listDigest struct {
	list   referent
	digest uint64
	isPure bool
}

// callKey returns a frozen copy of the arguments, with their digest, or nil if the call is not to be remembered.
func (th *Thread) callKey(m *memory, given []Value) (args []Value, digest uint64) {
	if m.digests == nil {
		m.digests = make([]listDigest, len(given))
	}
	args, cost := slices.Clone(given), int64(lookupCost)
	for i, arg := range args {
		if _, lazy := arg.ref.(*comprehension); lazy {
			return nil, 0
		}
		if HoldsCode(arg) {
			arg = th.Freeze(arg)
		}
		args[i] = arg
		last := &m.digests[i]
		if xs := collectionIn(arg); xs == nil || xs != last.list {
			if last.list != nil || xs == nil {
				cost += sizeOf(arg)
			}
			allowance := digestedItems
			*last = listDigest{list: xs, digest: th.digest(arg, &allowance)}
		}
		digest = mixDigest(digest, last.digest)
	}
	wakeAt := m.wakeAt
	m.spend(th, cost)
	if m.wakeAt != wakeAt {
		return nil, 0
	}
	return args, digest
}

// collectionIn returns nil unless v is a list, a set or a map.
func collectionIn(v Value) referent {
	switch v.ref.(type) {
	case *list, *mapping:
		return v.ref
	}
	return nil
}

func mixDigest(digest, word uint64) uint64 {
	return (bits.RotateLeft64(digest, 23) + word + 1) * 0x9e3779b97f4a7c15
}

// digest is a hash that looks at only so many items.
func (th *Thread) digest(v Value, allowance *int) uint64 {
	switch ref := v.ref.(type) {
	case smallInt:
		return uint64(v.word)
	case *list:
		digest := uint64(len(ref.items))
		for i := 0; i < len(ref.items) && *allowance > 0; i++ {
			*allowance--
			digest = mixDigest(digest, th.digest(ref.items[i], allowance))
		}
		return digest
	case text:
		end := min(len(ref), digestedBytes)
		return mixDigest(maphash.String(th.seed, string(ref[:end])), maphash.String(th.seed, string(ref[len(ref)-end:]))+uint64(len(ref)))
	case *span:
		return mixDigest(ref.first.Hash(), ref.last.Hash())
	case *sequence:
		return 0
	case gameForm:
		var digest uint64
		th.Space.Summands(ref.Form, func(summand *rules.Form, count number.Number) {
			digest = mixDigest(mixDigest(digest, uint64(th.Space.Identity(summand))), count.Hash())
		})
		return digest
	}
	return th.hash(v, byForm)
}

// sizeOf estimates, in calls, what it costs to keep a value.
func sizeOf(v Value) int64 {
	const bitsPerItem, bytesPerItem, deepestSized = 192, 24, 3
	switch ref := v.ref.(type) {
	case *list:
		size := int64(len(ref.items))
		// Deeper lists mostly share their parts.
		if size > 0 && ref.depth <= deepestSized {
			return size/itemsPerCall + min(size*sizeOf(ref.items[size-1]), mostCredit)
		}
		return size / itemsPerCall
	case *mapping:
		return int64(ref.entries.Len())
	case text:
		return int64(len(ref)) / (bytesPerItem * itemsPerCall)
	case *rational:
		return ref.Bits() / (bitsPerItem * itemsPerCall)
	case *addedUp:
		return sizeOf(ref.total)
	}
	return 0
}

// arePure is [Thread.IsPure] for the arguments of a call.
func (th *Thread) arePure(m *memory, args []Value) bool {
	for i, arg := range args {
		xs := collectionIn(arg)
		isLast := xs != nil && m.digests != nil && m.digests[i].list == xs
		switch {
		case isLast && m.digests[i].isPure, isPlain(arg):
		case !th.IsPure(arg):
			return false
		case isLast:
			m.digests[i].isPure = true
		}
	}
	return true
}

func isPlain(v Value) bool {
	switch ref := WithoutSummands(v).ref.(type) {
	case smallInt, *rational, boolean, player, text, *span, packed:
		return true
	case *list:
		return len(ref.items) <= digestedItems && !slices.ContainsFunc(ref.items, func(item Value) bool { return !item.isSmallInt() })
	}
	return false
}

// interchangeable is stricter than a ruleset's memo: a range is not a list, and the order of summands and of options counts.
func (th *Thread) interchangeable(a, b Value) bool {
	a, b = WithoutSummands(a), WithoutSummands(b)
	if a.identical(b) {
		return true
	}
	th.Budget.Poll()
	switch ref := a.ref.(type) {
	case *list:
		other, ok := b.ref.(*list)
		return ok && slices.EqualFunc(ref.items, other.items, th.interchangeable)
	case *span:
		other, ok := b.ref.(*span)
		return ok && ref.first.Cmp(other.first) == 0 && ref.last.Cmp(other.last) == 0
	case *sequence:
		return false
	case gameForm:
		other, ok := b.ref.(gameForm)
		return ok && th.builtAlike(ref.Form, other.Form)
	}
	return th.same(a, b, byForm)
}

func (th *Thread) builtAlike(f, g *rules.Form) bool {
	space := th.Space
	summands := func(f *rules.Form) (forms []*rules.Form) {
		space.Summands(f, func(summand *rules.Form, _ number.Number) { forms = append(forms, summand) })
		return forms
	}
	return space.Identity(f) == space.Identity(g) && slices.EqualFunc(summands(f), summands(g), func(x, y *rules.Form) bool {
		_, isNative := x.Position().(rules.Native)
		_, isCanonical := x.Canonical()
		return x == y || (isNative || isCanonical) && space.Identity(x) == space.Identity(y)
	})
}
