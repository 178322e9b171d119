package heap

// marks has a byte for each narrow value, so that marking needs no check of bounds. The marks of
// different rows overlap in memory, beyond the values that can occur.
type marks = [1 << 16]byte

// markEach marks the nim-sum of each of the smaller heaps, taken upwards, with one of the larger,
// taken downwards. Much time goes here and to markRare, and Go does not unroll loops.
func markEach(seen *marks, smaller, larger []uint16) {
	_ = seen[0]
	for len(smaller) >= 16 && len(larger) >= 16 {
		a, b := (*[16]uint16)(smaller), (*[16]uint16)(larger[len(larger)-16:])
		seen[uint(a[0])^uint(b[15])] = 1
		seen[uint(a[1])^uint(b[14])] = 1
		seen[uint(a[2])^uint(b[13])] = 1
		seen[uint(a[3])^uint(b[12])] = 1
		seen[uint(a[4])^uint(b[11])] = 1
		seen[uint(a[5])^uint(b[10])] = 1
		seen[uint(a[6])^uint(b[9])] = 1
		seen[uint(a[7])^uint(b[8])] = 1
		seen[uint(a[8])^uint(b[7])] = 1
		seen[uint(a[9])^uint(b[6])] = 1
		seen[uint(a[10])^uint(b[5])] = 1
		seen[uint(a[11])^uint(b[4])] = 1
		seen[uint(a[12])^uint(b[3])] = 1
		seen[uint(a[13])^uint(b[2])] = 1
		seen[uint(a[14])^uint(b[1])] = 1
		seen[uint(a[15])^uint(b[0])] = 1
		smaller, larger = smaller[16:], larger[:len(larger)-16]
	}
	for i, value := range smaller {
		seen[value^larger[len(larger)-1-i]] = 1
	}
}

// markRare marks the splits of the total that have one of these heaps.
func markRare(seen *marks, g []uint16, total uint, rare []rareHeap) {
	_ = seen[0]
	for ; len(rare) >= 4; rare = rare[4:] {
		seen[uint(rare[0].value)^uint(g[total-uint(rare[0].size)])] = 1
		seen[uint(rare[1].value)^uint(g[total-uint(rare[1].size)])] = 1
		seen[uint(rare[2].value)^uint(g[total-uint(rare[2].size)])] = 1
		seen[uint(rare[3].value)^uint(g[total-uint(rare[3].size)])] = 1
	}
	for _, r := range rare {
		seen[r.value^g[total-uint(r.size)]] = 1
	}
}

// markRareAhead is markRare for four totals in a row, from the given one. That is over twice as quick.
func markRareAhead(first, second, third, fourth *marks, g []uint16, total uint, rare []rareHeap) {
	_, _, _, _ = first[0], second[0], third[0], fourth[0]
	g = g[:total:total]
	for _, r := range rare {
		at, value := total-uint(r.size), uint(r.value)
		others := (*[4]uint16)(g[at : at+4])
		first[value^uint(others[0])] = 1
		second[value^uint(others[1])] = 1
		third[value^uint(others[2])] = 1
		fourth[value^uint(others[3])] = 1
	}
}
