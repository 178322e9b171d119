package fast

import (
	"fmt"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/solve"
	"cgt/eval/internal/run"
	"cgt/eval/store"
)

// The key of a position means something only beside the types of its arguments, the codes of the characters and
// the values that the universes have numbered. So all of these go into the key by which a store knows it.

// naming is how far the fingerprint of a solver's universes has come.
type naming struct {
	solver *solve.Solver
	// counts has, for each universe, how many of its values are in the digest. It is nil if the solver keeps nothing.
	counts []int
	digest store.Key
}

// name lets the solver keep its progress, if there is a store. It must follow each change of a universe.
func (k *kernel) name() {
	if !k.thread.Space.Keeper().IsOn() {
		return
	}
	n := &k.naming
	if n.solver != k.solver {
		*n = naming{solver: k.solver}
		if subject, ok := k.subject(); ok {
			n.counts = make([]int, len(k.universes)+1)
			k.solver.KeepAs(subject)
		}
	}
	for i, u := range k.universes {
		if n.counts == nil || u == nil || n.counts[i] == len(u.values) {
			continue
		}
		added, ok := k.thread.Fingerprint(u.values[n.counts[i]:]...)
		if !ok {
			added = store.Unmatched()
		}
		n.digest, n.counts[i] = store.Hash(added.Append(n.digest.Append([]byte{byte(i)}))), len(u.values)
		k.solver.SetUniverses(n.digest)
	}
}

// subject reports false if a key may hold the handle of a game, which is different in each run.
func (k *kernel) subject() (store.Subject, bool) {
	functions := []run.Value{run.FunctionValue(k.Function)}
	for _, f := range k.solver.Functions {
		ruleset := frozenRuleset(f)
		if ruleset == nil {
			return store.Subject{}, false
		}
		functions = append(functions, run.FunctionValue(ruleset))
	}
	key, ok := k.thread.Fingerprint(functions...)
	key = key.With(fmt.Sprint(k.solver.Widths))
	isHandle := func(t *machine.Type) bool { return t.Kind == machine.Game || t.Kind == machine.Form }
	for _, body := range k.solver.Bodies {
		key = key.With("body")
		for _, param := range body.Params {
			key, ok = key.With(k.spelling(param.Type)), ok && !param.Type.Has(isHandle)
		}
	}
	return store.Subject{Key: key, Name: k.Code.Name}, ok
}

// spelling differs for types whose words are read differently.
func (k *kernel) spelling(t *machine.Type) string {
	if t == nil {
		return "-"
	}
	text := fmt.Sprint("(", t.Kind, t.MayBeRange, t.Keyed, k.spelling(t.Item))
	for _, field := range t.Fields {
		text += k.spelling(field)
	}
	if u := t.Universe; u != nil {
		text += fmt.Sprint(" ", placeOf(k.universes, u), u.OfSets, u.CellBits, k.spelling(u.Item))
	}
	return text + ")"
}
