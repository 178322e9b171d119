package run

import "cgt/eval/number"

// Length returns the number of items of a list, range or string.
func (th *Thread) Length(v Value, who string) number.Number {
	switch ref := v.ref.(type) {
	case *span:
		return ref.length()
	case text:
		return number.Int(v.word)
	case *mapping:
		return number.Int(int64(ref.entries.Len()))
	case *sequence:
		return number.Int(ref.count(th))
	}
	return number.Int(int64(len(th.toList(v, who).items)))
}

// each calls visit with the items of a list, range or string, until that returns false. It reports
// whether it came to the end.
func (th *Thread) each(v Value, who string, visit func(Value) bool) bool {
	switch ref := v.ref.(type) {
	case *list:
		return ref.each(th, visit)
	case *span:
		return th.eachInteger(ref, visit)
	case text:
		for _, character := range ref {
			th.Budget.Poll()
			if !visit(Character(character)) {
				return false
			}
		}
	case *mapping:
		for e := range ref.all() {
			th.Budget.Poll()
			if !visit(e.key) {
				return false
			}
		}
	case *comprehension:
		return ref.each(visit)
	case *sequence:
		return ref.each(th, 0, 1, visit)
	default:
		th.failNeeds(who, "a list, a range or a string", v)
	}
	return true
}

func (th *Thread) eachInteger(s *span, visit func(Value) bool) bool {
	for n := s.first; n.Cmp(s.last) <= 0; n = n.Add(number.Int(1)) {
		th.Budget.Poll()
		if !visit(Number(n)) {
			return false
		}
	}
	return true
}

// toList returns the items of a list, range or string, in memory.
func (th *Thread) toList(v Value, who string) *list {
	if held, ok := v.ref.(*list); ok {
		return held
	}
	var items []Value
	switch ref := v.ref.(type) {
	case *comprehension:
		return ref.force()
	case *sequence:
		return ref.all(th)
	case *mapping:
		return th.keysOf(ref)
	case *span, text:
		items = make([]Value, 0, th.ReserveItems(th.Length(v, who)))
	}
	th.each(v, who, func(item Value) bool {
		items = append(items, item)
		return true
	})
	return &list{items: items, depth: 1}
}

// Items returns those of a list, range or string. The caller must not change them.
func (th *Thread) Items(v Value, who string) []Value { return th.toList(v, who).items }
