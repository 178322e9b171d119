package run

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"cgt/eval/budget"
	"cgt/eval/store"
)

// A fingerprint covers all that a value can reach: the code of its functions, and the values that their names have.
// So it does not matter whether a value was typed, imported, read from a file or given as an argument.

// imprint is the digest of some values, in which a function stands only for its place in a list.
type imprint struct {
	digest    store.Key
	functions []*Function
	ok        bool
	// usesPrint says that the values can reach print, which only a [Call.PrintingWork] may.
	usesPrint bool
}

// functionPrints are those of a frozen function: of its code and cells, and of all that it can reach.
type functionPrints struct {
	own   imprint
	whole *imprint
}

// unstorable unwinds the making of a fingerprint or of a record.
type unstorable struct{}

const (
	// anyRoom lets a value have any number of forms and objects within it.
	anyRoom = math.MaxInt
	// A deeper value is not stored.
	maxPrintDepth = 50_000
	// A position in the course of play, and a question, are stored only if they have at most so many forms and objects in them.
	roomInPosition, roomInQuestion = 64, 2000
)

// imprinter makes one imprint.
type imprinter struct {
	thread    *Thread
	functions []*Function
	places    map[*Function]int
	digests   map[Value]store.Key
	// room is how many more forms and objects may be looked into.
	room, depth int
	// inCells says that the values are those of a frozen function's names, which must not change.
	inCells   bool
	usesPrint bool
}

// fingerprint returns that of the values, with all the functions that they can reach.
func (th *Thread) fingerprint(room int, values ...Value) imprint {
	p := imprinter{thread: th, room: room}
	made := th.closure(p.imprint(nil, values))
	made.ok = made.ok && !made.usesPrint
	return made
}

func (p *imprinter) imprint(data []byte, values []Value) (made imprint) {
	made.ok = isStorable(func() {
		for _, v := range values {
			data = p.append(data, v)
		}
		made.digest, made.functions, made.usesPrint = store.Hash(data), p.functions, p.usesPrint
	})
	return made
}

// isStorable reports whether the work ends without meeting something that has no source, or is too large.
func isStorable(work func()) bool {
	thrown, failed := budget.Catch[any](work)
	switch thrown := thrown.(type) {
	case nil, unstorable, Fault:
	case *budget.Stop:
		if thrown.Reason != budget.Limit {
			panic(thrown)
		}
	default:
		panic(thrown)
	}
	return !failed
}

// closure adds what the functions hold. They may hold each other, so they are numbered as they are met.
func (th *Thread) closure(root imprint) imprint {
	if !root.ok || len(root.functions) == 0 {
		return root
	}
	var all []*Function
	places, bySerial := map[*Function]int{}, map[uint64]int{}
	var data []byte
	add := func(part imprint) {
		data = part.digest.Append(data)
		for _, f := range part.functions {
			if _, met := places[f]; !met {
				places[f], all = len(all), append(all, f)
			}
			// Two frozen copies of one function are equal, and two functions with the same code are not.
			if _, met := bySerial[f.serial]; !met {
				bySerial[f.serial] = places[f]
			}
			data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(places[f])), uint64(bySerial[f.serial]))
		}
	}
	add(root)
	for i := 0; i < len(all); i++ {
		th.Budget.Poll()
		own := th.printsOf(all[i]).own
		if !own.ok {
			return own
		}
		add(own)
		root.usesPrint = root.usesPrint || own.usesPrint
	}
	return imprint{store.Hash(data), all, true, root.usesPrint}
}

func (th *Thread) printsOf(frozen *Function) *functionPrints {
	if frozen.prints == nil {
		values := make([]Value, len(frozen.Cells))
		data := frozen.Code.meaning().Append(nil)
		for i, c := range frozen.Cells {
			values[i], data = c.Get(), store.AppendText(data, frozen.Code.Free[i])
		}
		p := imprinter{thread: th, room: anyRoom, inCells: true}
		frozen.prints = &functionPrints{own: p.imprint(data, values)}
	}
	return frozen.prints
}

func (c *Code) meaning() store.Key {
	known := c.digest.Load()
	if known == nil {
		known = new(store.Hash(c.Definition.Meaning()).With(strconv.FormatBool(c.InLibrary)))
		c.digest.Store(known)
	}
	return *known
}

// RulesetFingerprint returns that of a frozen ruleset, or false if its body may have side effects.
func (th *Thread) RulesetFingerprint(frozen *Function) (store.Key, bool) {
	prints := th.printsOf(frozen)
	if prints.whole == nil {
		prints.whole = new(th.fingerprint(anyRoom, Value{ref: frozen}))
	}
	return prints.whole.digest, prints.whole.ok
}

func (p *imprinter) append(data []byte, v Value) []byte {
	if !ChangesTree(v) {
		v = WithoutSummands(v)
		switch ref := v.ref.(type) {
		case nil:
			return append(data, '?')
		case nothing:
			return append(data, '0')
		case smallInt:
			return binary.AppendVarint(append(data, 'i'), v.word)
		case *rational:
			return store.AppendText(append(data, 'q'), ref.String())
		case boolean:
			return append(data, 'b', byte(v.word))
		case text:
			return store.AppendText(append(data, 's'), string(ref))
		case *Function:
			return binary.AppendUvarint(append(data, 'f'), uint64(p.placeOf(ref)))
		case *comprehension:
			panic(unstorable{}) // Its items run the code of a frame that is under way.
		}
	}
	if builtin, ok := Callee(v).ref.(*Builtin); ok && !builtin.Pure && builtin.Name() != "print" {
		panic(unstorable{})
	} else if ok && v.ref == builtin {
		p.usesPrint = p.usesPrint || !builtin.Pure
		return store.AppendText(append(data, 'p'), builtin.Name())
	}
	return p.digest(v).Append(append(data, '#'))
}

func (p *imprinter) placeOf(f *Function) int {
	// A position freezes the functions in its arguments, but not those within an object.
	if !f.IsFrozen() && (p.inCells || p.depth > 0 && p.room <= roomInQuestion) {
		panic(unstorable{})
	}
	f = p.thread.Frozen(f)
	place, met := p.places[f]
	if !met {
		if p.places == nil {
			p.places = map[*Function]int{}
		}
		place = len(p.functions)
		p.places[f], p.functions = place, append(p.functions, f)
	}
	return place
}

// digest is that of a value with parts, which others may share.
func (p *imprinter) digest(v Value) store.Key {
	p.thread.Budget.Poll()
	if f, isForm := v.ref.(gameForm); isForm {
		if g, ok := f.Canonical(); ok {
			return p.thread.Space.Keeper().Digest(g)
		}
	}
	// A short list of plain values is quicker to hash than to look up.
	if l, isList := v.ref.(*list); isList && len(l.items) <= 64 && !slices.ContainsFunc(l.items, IsShareable) || !IsShareable(v) {
		return p.hashParts(v)
	}
	key, known := p.digests[v]
	if !known {
		key = p.hashParts(v)
		if p.digests == nil {
			p.digests = map[Value]store.Key{}
		}
		p.digests[v] = key
	}
	return key
}

func (p *imprinter) hashParts(v Value) store.Key {
	p.depth++
	defer func() { p.depth-- }()
	data := make([]byte, 0, 128)
	parts, isList := AsItems(v)
	if !isList {
		p.room--
	}
	if p.room < 0 || p.depth > maxPrintDepth {
		panic(unstorable{})
	}
	if r, ok := ObjectWith[*record](v); ok {
		data = store.AppendText(append(data, 'r'), r.kind)
		for _, field := range r.fields {
			parts = append(parts, String(field.Name), field.Value)
		}
	} else if isList {
		data = append(data, 'l')
	} else if grid, isGrid := ObjectWith[Tiled](v); isGrid {
		p.room++
		data = appendCells(append(data, 't'), grid)
	} else if remaker, carried, ok := carry(v); ok {
		data, parts = store.AppendText(append(data, 'o'), remaker), carried
	} else {
		var texts []string
		texts, parts = p.thread.takeApart(v)
		data = binary.AppendUvarint(append(data, 'x'), uint64(len(texts)))
		for _, text := range texts {
			data = store.AppendText(data, text)
		}
		// The source has only the names of these.
		parts = append(parts, p.thread.hiddenParts(v)...)
	}
	for _, part := range parts {
		data = p.append(data, part)
	}
	return store.Hash(data)
}

func appendCells(data []byte, grid Tiled) []byte {
	rows, cols := grid.Rows(), grid.Cols()
	data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(rows)), uint64(cols))
	for cell := range rows * cols {
		data = utf8.AppendRune(data, grid.At(cell/cols, cell%cols))
	}
	return data
}

// takeApart returns the source of a value, with its parts between the texts.
func (th *Thread) takeApart(v Value) (texts []string, parts []Value) {
	before := th.positionsNamed
	source, holes, ok := th.Outline(v)
	// The name of a user's ruleset does not tell what its rules are.
	if !ok || th.positionsNamed != before {
		panic(unstorable{})
	}
	start := 0
	for _, h := range holes {
		texts, parts, start = append(texts, source[start:h.Offset]), append(parts, h.Value), h.Offset
	}
	return append(texts, source[start:]), parts
}

// hiddenParts returns what a value holds, though its outline has no hole for it.
func (th *Thread) hiddenParts(v Value) (parts []Value) {
	switch ref := v.ref.(type) {
	case *mapping:
		for e := range ref.all() {
			for _, part := range [...]Value{e.key, e.value} {
				if _, isBuiltin := part.ref.(*Builtin); isBuiltin {
					parts = append(parts, part)
				}
			}
		}
	case *sequence:
		return ref.args.items
	case gameForm:
		parts, _ = heldBy(ref.Form)
	}
	return parts
}

// Fingerprint returns a key that is the same in every process, and differs for values that could act differently.
// It reports false if they can reach a side effect, or an object that no source makes.
func (c *Call) Fingerprint(values ...Value) (store.Key, bool) { return c.thread.Fingerprint(values...) }

// Fingerprint is [Call.Fingerprint].
func (th *Thread) Fingerprint(values ...Value) (store.Key, bool) {
	made := th.fingerprint(anyRoom, values...)
	return made.digest, made.ok
}
