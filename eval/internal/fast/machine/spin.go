package machine

import (
	"math/bits"

	"cgt/eval/rules"
)

// spin is the inner loop. It returns the place of the first instruction that fails, or that takes more work.
// Making almost no calls, it keeps all its variables in the processor's registers.
func (m *Machine) spin(at int) int {
	code, r := m.code, &m.Registers
	for ; ; at++ {
	again:
		in := code[at]
		switch Op(in) {
		case Move:
			r[in.a()] = r[in.b()]
		case Add:
			b, c := r[in.b()], r[in.c()]
			if sum := b + c; (sum^b)&(sum^c) < 0 || sum == Unset {
				return at
			}
			r[in.a()] = b + c
		case Subtract:
			b, c := r[in.b()], r[in.c()]
			if difference := b - c; (b^c)&(b^difference) < 0 || difference == Unset {
				return at
			}
			r[in.a()] = b - c
		case Multiply:
			b, c := r[in.b()], r[in.c()]
			if b != int64(int32(b)) || c != int64(int32(c)) {
				return at
			}
			r[in.a()] = b * c
		case FloorDivide:
			b, c := r[in.b()], r[in.c()]
			if b < 0 || c <= 0 {
				return at
			}
			r[in.a()] = int64(uint64(b) / uint64(c))
		case Modulo:
			b, c := r[in.b()], r[in.c()]
			if b < 0 || c <= 0 {
				return at
			}
			r[in.a()] = int64(uint64(b) % uint64(c))
		case Least:
			r[in.a()] = min(r[in.b()], r[in.c()])
		case Greatest:
			r[in.a()] = max(r[in.b()], r[in.c()])
		case Xor:
			if r[in.b()]|r[in.c()] < 0 {
				return at
			}
			r[in.a()] = r[in.b()] ^ r[in.c()]
		case And:
			if r[in.b()]|r[in.c()] < 0 {
				return at
			}
			r[in.a()] = r[in.b()] & r[in.c()]
		case Logarithm:
			if r[in.b()] <= 0 {
				return at
			}
			r[in.a()] = int64(bits.Len64(uint64(r[in.b()]))) - 1
		case Power:
			if r[in.b()] != 2 || uint64(r[in.c()]) > 62 {
				return at
			}
			r[in.a()] = 1 << (r[in.c()] & 63)

		case Jump:
			at = in.x()
			goto again
		case JumpIfEqual:
			if r[in.a()] == r[in.b()] {
				at = in.x()
				goto again
			}
		case JumpIfUnequal:
			if r[in.a()] != r[in.b()] {
				at = in.x()
				goto again
			}
		case JumpIfLess:
			if r[in.a()] < r[in.b()] {
				at = in.x()
				goto again
			}
		case JumpIfAtMost:
			if r[in.a()] <= r[in.b()] {
				at = in.x()
				goto again
			}
		case SkipUnless:
			if m.wanted&rules.Player(in.a()) == 0 {
				at = in.x()
				goto again
			}
		case Check:
			if r[in.a()] == Unset {
				return at
			}

		case EnterRange:
			r[in.a()] = r[in.b()]
			if r[in.b()] > r[in.c()] {
				at = in.x()
			}
		case EnterList:
			r[in.a()] = r[in.b()]
			at = in.x()
			if r[in.b()] != 0 {
				goto again
			}
		case NextInRange:
			if r[in.a()] < r[in.b()] {
				r[in.a()]++
				m.step()
				at = in.x()
				goto again
			}
		case NextInList:
			if rest := r[in.b()]; lengthOf(rest) > 0 {
				r[in.a()], r[in.b()] = m.words[startOf(rest)], rest+listAt(1, 0)-1
				m.step()
				at = in.x()
				goto again
			}
		case NextInSubset:
			if rest := r[in.b()]; rest != 0 {
				r[in.a()], r[in.b()] = m.program.Universes[in.c()].Words[bits.TrailingZeros64(uint64(rest))], rest&(rest-1)
				r[(in.a()+1)&mask] = rest & -rest
				m.step()
				at = in.x()
				goto again
			}
		case EnterRay, NextInRay:
			ray := &m.program.Rays[in.b()]
			grid, row, col := m.Items(r[ray.Grid&mask]), r[in.a()], r[(in.a()+1)&mask]
			rows, cols, down, across := uint64(grid[0]), uint64(grid[1]), r[ray.Down&mask], r[ray.Across&mask]
			if Op(in) == EnterRay {
				row, col = r[ray.Row&mask], r[ray.Col&mask]
				if uint64(row) >= rows || uint64(col) >= cols || down|across == 0 {
					return at
				}
			}
			row, col = row+down, col+across
			goesOn := uint64(row) < rows && uint64(col) < cols && m.hasWord(r[ray.Characters&mask], grid[gridHeader+row*int64(cols)+col])
			r[in.a()], r[(in.a()+1)&mask] = row, col
			if Op(in) == EnterRay && !goesOn {
				at = in.x()
			} else if Op(in) == NextInRay && goesOn {
				m.step()
				at = in.x()
				goto again
			}
		case EnterPackedRay:
			ray := &m.program.Rays[in.b()]
			grid, row, col, down, across := r[ray.Grid&mask], r[ray.Row&mask], r[ray.Col&mask], r[ray.Down&mask], r[ray.Across&mask]
			rows, cols := sidesOf(grid)
			if uint64(row) >= rows || uint64(col) >= cols || down|across == 0 {
				return at
			}
			row, col = row+down, col+across
			r[in.a()], r[(in.a()+1)&mask] = row, col
			code := grid >> m.shiftOf(row, col, cols) & m.cellMask
			if truth(uint64(row) < rows)&truth(uint64(col) < cols)&(r[ray.Characters&mask]>>(code&63)) == 0 {
				at = in.x() + 1
				goto again
			}
		case NextInPackedRay:
			ray := &m.program.Rays[in.b()]
			grid, row, col := r[ray.Grid&mask], r[in.a()]+r[ray.Down&mask], r[(in.a()+1)&mask]+r[ray.Across&mask]
			rows, cols := sidesOf(grid)
			r[in.a()], r[(in.a()+1)&mask] = row, col
			code := grid >> m.shiftOf(row, col, cols) & m.cellMask
			if truth(uint64(row) < rows)&truth(uint64(col) < cols)&(r[ray.Characters&mask]>>(code&63)) != 0 {
				m.step()
				at = in.x()
				goto again
			}
		case NextPackedCell:
			ray := &m.program.Rays[in.b()]
			grid, wanted, row, col := r[ray.Grid&mask], r[ray.Characters&mask], r[in.a()], r[(in.a()+1)&mask]+1
			rows, cols := sidesOf(grid)
			for rest := grid >> m.shiftOf(row, col, cols); uint64(row) < rows; row, col = row+1, 0 {
				for ; uint64(col) < cols; col, rest = col+1, rest>>(m.cellBits&63) {
					if wanted>>(rest&m.cellMask&63)&1 != 0 {
						r[in.a()], r[(in.a()+1)&mask], at = row, col, in.x()
						goto again
					}
				}
			}
		case Repeat:
			m.step()
			at = in.x()
			goto again

		case Length:
			r[in.a()] = int64(lengthOf(r[in.b()]))
		case Unpack:
			if lengthOf(r[in.a()]) != in.x() {
				return at
			}
		case MemberOf:
			r[in.a()] = m.program.Universes[in.x()].Words[r[in.b()]]
		case Item:
			list := r[in.b()]
			index, ok := placeIn(list, r[in.c()])
			if !ok {
				return at
			}
			r[in.a()] = m.words[startOf(list)+index]
		case Cell:
			header := startOf(r[in.x()&mask])
			row, col, cols := r[in.b()], r[in.c()], m.words[header+1]
			if uint64(row) >= uint64(m.words[header]) || uint64(col) >= uint64(cols) {
				return at
			}
			r[in.a()] = gridHeader + row*cols + col
		case PackedCell:
			row, col := r[in.b()], r[in.c()]
			rows, cols := sidesOf(r[in.x()&mask])
			if uint64(row) >= rows || uint64(col) >= cols {
				return at
			}
			r[in.a()] = m.shiftOf(row, col, cols)
		case PackedPut:
			code, shift := r[in.x()&mask], r[in.c()]&63
			if code > m.cellMask {
				return at
			}
			r[in.a()] = r[in.b()]&^(m.cellMask<<shift) | code<<shift
		case Bits:
			r[in.a()] = r[in.b()] >> (r[in.c()] & 63) & int64(in.x())
		case Slice:
			list := r[in.x()&mask]
			first, last := r[in.b()], r[in.c()]
			if first < 0 || last < first || last >= int64(lengthOf(list)) {
				return at
			}
			r[in.a()] = listAt(startOf(list)+int(first), int(last-first+1))
		case HasWord:
			r[in.a()] = truth(m.hasWord(r[in.b()], r[in.c()]))
		case Mark:
			r[in.a()] = int64(len(m.words))
		case Release:
			m.words = m.words[:max(int(r[in.a()]), m.kept)]
		case Begin:
			r[in.a()] = listAt(len(m.building), m.kept)
		case PushList:
			m.kept = len(m.words)
			fallthrough
		case Push:
			length := len(m.building)
			if length == cap(m.building) {
				return at
			}
			m.building = m.building[:length+1]
			m.building[length] = r[in.a()]
		case pushAndNextInRange:
			length := len(m.building)
			if length == cap(m.building) {
				return at
			}
			m.building = m.building[:length+1]
			m.building[length] = r[in.a()]
			if r[in.b()] < r[in.c()] {
				r[in.b()]++
				m.step()
				at = in.x()
				goto again
			}
		case Append:
			list := r[in.b()]
			end := startOf(list) + lengthOf(list)
			if end >= len(m.words) || m.words[end] != Unset {
				return at
			}
			m.words[end] = r[in.c()]
			r[in.a()] = list + 1
		case Put:
			list := r[in.a()]
			index, ok := placeIn(list, r[in.b()])
			if !ok || r[in.x()&mask] == 0 {
				return at
			}
			m.words[startOf(list)+index] = r[in.c()]
		case Include:
			if r[in.b()] >= r[in.c()] {
				return at
			}
			r[in.a()] = r[in.b()] | r[in.c()]
		case HasNumber:
			bitOf := m.program.Universes[in.x()].bitOf
			if n := r[in.c()]; uint64(n) < uint64(len(bitOf)) {
				r[in.a()] = truth(r[in.b()]&bitOf[n] != 0)
			} else {
				return at
			}
		case Collect:
			if int64(len(m.words)) >= max(r[in.b()], r[in.a()]+spareWords) {
				return at
			}

		case offerKey:
			if m.Options == nil {
				return at
			}
			m.Options.Offer(rules.Player(in.b()), uint64(r[in.a()])<<1|1)
		case offerSingle, offerPair, offerTriple:
			view := &m.View
			index := r[in.a()] - view.Axes[0].Low
			if uint64(index) >= uint64(view.Axes[0].Size) {
				return at
			}
			if Op(in) != offerSingle {
				second := r[in.b()] - view.Axes[1].Low
				if uint64(second) >= uint64(view.Axes[1].Size) {
					return at
				}
				index = index*view.Axes[1].Size + second
			}
			if Op(in) == offerTriple {
				third := r[in.c()] - view.Axes[2].Low
				if uint64(third) >= uint64(view.Axes[2].Size) {
					return at
				}
				index = index*view.Axes[2].Size + third
			}
			var cell uint32
			if index < int64(len(view.Narrow)) {
				cell = uint32(view.Narrow[index])
			} else {
				cell = view.Wide[index]
			}
			if cell < view.Least {
				return at
			}
			view.Seen[int(cell)&(len(view.Seen)-1)] = view.Stamp
		default:
			return at
		}
	}
}
