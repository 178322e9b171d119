package fast

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/solve"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
)

// admit puts the arguments into words, after compiling the ruleset for them if need be.
func (k *kernel) admit(args []run.Value) bool {
	if k.solver != nil && k.store(args) {
		return true
	}
	types := make([]*machine.Type, len(args))
	for i, arg := range args {
		types[i] = typeOf(k.thread, arg, deepestList)
		if isObject(arg) {
			types[i] = machine.ObjectType
		}
		if types[i] == nil {
			k.obstacle = &specialise.Refusal{
				Site:   specialise.Site{Source: k.Source(), Pos: k.Syntax().Params[i].Pos},
				Reason: "this argument is not made of small whole numbers, booleans, strings, grids and canonical forms",
			}
			return false
		}
	}
	if k.compilations >= maxCompilations || slices.ContainsFunc(k.refused, func(other []*machine.Type) bool { return sameTypes(types, other) }) {
		return false
	}
	k.compilations++
	if k.compile(k.joined(types), args) {
		return k.store(args) || k.admit(args)
	}
	k.refused = append(k.refused, types)
	return false
}

func sameTypes(a, b []*machine.Type) bool { return slices.EqualFunc(a, b, (*machine.Type).Equal) }

// joined widens the types so that the positions asked for so far still fit, if it can.
func (k *kernel) joined(types []*machine.Type) []*machine.Type {
	joined := slices.Clone(types)
	for i := 0; i < len(types) && k.solver != nil; i++ {
		joined[i] = machine.Join(types[i], k.solver.Params[i].Plain())
		if joined[i] == nil {
			return types
		}
	}
	return joined
}

// compile tries each list as a member, then as a subset or a packed grid, and then as it is.
func (k *kernel) compile(types []*machine.Type, args []run.Value) bool {
	if k.plain == nil {
		k.plain = make([]bool, len(types))
	}
	params := slices.Clone(types)
	for i, t := range types {
		if t.InHeap() || t.Kind == machine.Object {
			params[i] = &machine.Type{Kind: machine.Member, Universe: &machine.Universe{Item: t}}
		}
	}
	// An object is a member or nothing.
	types = slices.Clone(types)
	for i, t := range types {
		if t.Kind == machine.Object {
			types[i] = params[i]
		}
	}
	var packed *machine.Type
	for {
		ruleset, refusal := specialise.CompileRuleset(k.function, params, make([]int, len(params)), k.target())
		if refusal != nil && !sameTypes(params, types) {
			params = types
			continue
		}
		if refusal != nil {
			k.obstacle = refusal
			return false
		}
		if packed == nil {
			packed = k.packedType(types, args)
		}
		kept := true
		for i, param := range ruleset.Params {
			if params[i].Universe == nil || param.Equal(params[i]) {
				continue
			}
			wasMember := params[i].Kind == machine.Member
			kept, params[i] = false, types[i]
			switch items, _ := k.itemsOf(args[i]); {
			case !wasMember:
			case types[i].Kind == machine.Grid && packed != nil && k.scratch().pack(packed, args[i]) != machine.Unset:
				params[i] = packed
			case types[i].Kind == machine.List && !k.plain[i] && len(items) <= machine.MaxSubset:
				params[i] = &machine.Type{Kind: machine.Subset, Universe: &machine.Universe{Item: types[i].Item, OfSets: types[i].Keyed}, Keyed: types[i].Keyed}
			}
		}
		if kept {
			ruleset = k.spread(ruleset, args)
			k.definition.constants.Store(int64(k.pool.Size()))
			k.solver, k.universes, k.obstacle = solve.New(ruleset, k.thread.Space), universesOf(params), nil
			k.lender.universes = k.universes
			return true
		}
	}
}

func (k *kernel) target() specialise.Target {
	return specialise.Target{Pool: k.pool, Games: k.thread.Space.Games(), Lender: k.lender}
}

// packedType returns the type for small grids with the characters of the code and of the arguments, or nil.
func (k *kernel) packedType(types []*machine.Type, args []run.Value) *machine.Type {
	if !slices.Contains(types, machine.GridType) {
		return nil
	}
	for i, t := range types {
		k.scratch().store(t, args[i])
	}
	return machine.PackedGridType(k.pool)
}

// scratch returns an exchange whose lists are not kept.
func (k *kernel) scratch() *exchange {
	return &exchange{thread: k.thread, heap: &machine.NewPool(k.thread.Budget).Heap, pool: k.pool}
}

// store reports whether the arguments have the types that the ruleset was compiled for.
func (k *kernel) store(args []run.Value) bool {
	k.words = append(k.words[:0], make([]int64, len(args))...)
	words, params := k.words, k.solver.Params
	e := exchange{thread: k.thread, heap: &k.pool.Heap, pool: k.pool}
	for i, u := range k.universes {
		switch params[i].Kind {
		case machine.Member:
			words[i] = u.number(&e, args[i])
		case machine.Subset:
			words[i] = k.subset(&e, i, args[i])
		}
	}
	e = exchange{thread: k.thread, heap: k.solver.Heap(), pool: k.pool}
	for i, param := range params {
		if param.Universe == nil {
			words[i] = e.store(param, args[i])
		}
	}
	// Any argument may have brought a new character, so these come last.
	for i, param := range params {
		if param.Kind == machine.PackedGrid {
			words[i] = e.pack(param, args[i])
		}
	}
	k.name()
	if slices.Contains(words, machine.Unset) {
		return false
	}
	fits := k.spreadWords(e.heap)
	k.keepsLists = k.keepsLists || !fits
	return fits
}

// itemsOf returns the items of a list, a short range or a set.
func (k *kernel) itemsOf(arg run.Value) (items []run.Value, ok bool) {
	if isShortRange(arg) {
		return k.thread.Items(arg, "a range"), true
	}
	if list, isKeyed := asLists(k.thread, arg); isKeyed && !arg.IsMap() {
		arg = list
	}
	return run.AsItems(arg)
}

func (k *kernel) subset(e *exchange, param int, arg run.Value) int64 {
	items, ok := k.itemsOf(arg)
	if !ok || arg.IsKeyed() != k.universes[param].OfSets {
		return machine.Unset
	}
	u := k.universes[param]
	bits := u.subset(e, items)
	if bits == outOfOrder && len(items) <= machine.MaxSubset && k.restarts < maxRestarts {
		if k.solver.Expanded < 5*compileCost {
			k.restarts++
		}
		k.solver = solve.New(k.solver.Ruleset, k.thread.Space)
		u.restart(e, items)
		bits = u.subset(e, items)
	}
	if bits == outOfOrder {
		k.plain[param] = true
		return machine.Unset
	}
	return bits
}
