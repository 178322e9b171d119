package run

import (
	"slices"

	"cgt/eval/rules"
)

// IsPure reports whether the values lead to pure built-ins only, however indirectly: through the names that
// functions use, the items of lists, the keys and parts of objects, and the rulesets of the positions in games.
// A call is pure if its function and its arguments are. For a function that is not frozen, the answer
// holds until a name that it can reach is assigned.
func (th *Thread) IsPure(values ...Value) bool {
	pending, seen := slices.Clone(values), map[Value]bool{}
	for len(pending) > 0 {
		th.Budget.Poll()
		v := WithoutSummands(Callee(pending[len(pending)-1]))
		pending = pending[:len(pending)-1]
		if IsShareable(v) {
			if seen[v] {
				continue
			}
			seen[v] = true
		}
		switch ref := v.ref.(type) {
		case *Builtin:
			if !ref.Pure {
				return false
			}
		case *comprehension:
			return false // Its items run the code of a frame that is under way.
		case *list:
			pending = append(pending, ref.items...)
		case *mapping:
			for e := range ref.all() {
				pending = append(pending, e.key, e.value)
			}
		case *sequence:
			pending = append(pending, ref.args.items...)
		case *Function:
			for _, c := range ref.Cells {
				pending = append(pending, c.Get())
			}
		case foreign:
			pending = append(pending, th.partsOfObject(v, ref)...)
		case gameForm:
			pending = append(pending, th.valuesWithin(ref.Form)...)
		}
	}
	return true
}

// valuesWithin returns what a form is made from.
func (th *Thread) valuesWithin(f *rules.Form) (parts []Value) {
	if held, isCall := heldBy(f); isCall {
		return held
	}
	th.Space.WithParts(f, func(part *rules.Form) *rules.Form {
		parts = append(parts, Value{ref: gameForm{part}})
		return part
	})
	return parts
}

// Reads reports whether a function can reach the variable, however indirectly.
func (f *Function) Reads(variable *Cell) bool {
	seen := map[*Function]bool{}
	var reaches func(v Value) bool
	reaches = func(v Value) bool {
		if !HoldsCode(v) {
			return false
		}
		if items, ok := AsItems(v); ok {
			return slices.ContainsFunc(items, reaches)
		}
		if m, ok := v.ref.(*mapping); ok {
			return slices.ContainsFunc(m.entries.Items(), func(e *entry) bool { return reaches(e.value) })
		}
		f, ok := AsFunction(v)
		if !ok || seen[f] {
			return false
		}
		seen[f] = true
		return slices.ContainsFunc(f.Cells, func(c *Cell) bool {
			for outer := c; outer != nil; outer = outer.outer {
				if outer == variable {
					return true
				}
			}
			return reaches(c.Get())
		})
	}
	return reaches(Value{ref: f})
}

// partsOfObject returns its key, and the values within its source.
func (th *Thread) partsOfObject(v Value, object Object) []Value {
	parts := []Value{object.Key()}
	_, holes, _ := th.Outline(v)
	for _, hole := range holes {
		parts = append(parts, hole.Value)
	}
	return parts
}
