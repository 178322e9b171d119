package fast

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
)

const (
	// A longer range is not written out as a list.
	longestRange = 1 << 12
	deepestList  = 8
)

// value is a value of the interpreter, as the specialiser sees it.
type value struct {
	thread *run.Thread
	run.Value
	// object stands in the place of one that Go might not be able to compare.
	object *run.Value
}

// wrap freezes a function.
func wrap(th *run.Thread, v run.Value) specialise.Value {
	if !run.IsSet(v) {
		return nil
	}
	if f, ok := run.AsFunction(v); ok {
		return value{thread: th, Value: run.FunctionValue(th.Frozen(f))}
	}
	if !run.IsComparable(v) {
		return value{thread: th, object: new(v)}
	}
	return value{thread: th, Value: v}
}

func (v value) Range() (first, last int64, ok bool) { return run.SmallSpan(v.Value) }

func (v value) Fraction() *big.Rat {
	if x, ok := v.AsNumber(); ok && run.IsSet(v.Value) && !x.IsDyadic() {
		return x.Rat()
	}
	return nil
}

func (v value) IsObject() bool { return isObject(v.unwrapped()) }

func (v value) unwrapped() run.Value {
	if v.object != nil {
		return *v.object
	}
	return v.Value
}

func isObject(v run.Value) bool {
	_, holdsItems := run.ObjectWith[run.Collection](v)
	_, isGrid := run.ObjectWith[run.Tiled](v)
	return holdsItems && !isGrid
}

func (v value) Function() specialise.Function {
	if f, ok := run.AsFunction(v.Value); ok {
		return function{v.thread, f}
	}
	return nil
}

// Builtin relies on the rule that a pure built-in with a standard name is the standard one.
func (v value) Builtin() string {
	builtin, ok := run.AsBuiltin(v.Value)
	switch {
	case !ok:
		return ""
	case !builtin.Pure:
		return builtin.Name() + ", which may have an effect"
	}
	return builtin.Name()
}

func (v value) Type() *machine.Type { return typeOf(v.thread, v.Value, deepestList) }

func (v value) Store(t *machine.Type, heap *machine.Heap, pool *machine.Pool) (int64, bool) {
	word := (&exchange{thread: v.thread, heap: heap, pool: pool}).store(t, v.Value)
	return word, word != machine.Unset
}

// function is a frozen function.
type function struct {
	thread *run.Thread
	*run.Function
}

func (f function) Source() *lang.Source { return f.Code.Source }
func (f function) Syntax() *lang.Def    { return f.Code.Definition }

func (f function) Lookup(name string) specialise.Value {
	if at := slices.Index(f.Code.Free, name); at >= 0 {
		return wrap(f.thread, f.Cells[at].Get())
	}
	return nil
}

// typeOf returns nil for a value that a machine cannot hold.
func typeOf(th *run.Thread, v run.Value, depth int) *machine.Type {
	th.Budget.Poll()
	for _, t := range [...]*machine.Type{machine.IntType, machine.BoolType, machine.PlayerType, machine.GameType} {
		if (&exchange{thread: th}).store(t, v) != machine.Unset {
			return t
		}
	}
	if text, ok := v.AsString(); ok {
		if utf8.RuneCountInString(text) == 1 {
			return machine.CharType
		}
		return machine.StringType
	}
	if _, ok := run.ObjectWith[run.Tiled](v); ok {
		return machine.GridType
	}
	if isShortRange(v) {
		return machine.RangeType
	}
	if v.IsKeyed() {
		return keyedType(th, v, depth)
	}
	items, ok := run.AsItems(v)
	if !ok || depth == 0 {
		return nil
	}
	return machine.ListWith(len(items), func(i int) *machine.Type { return typeOf(th, items[i], depth-1) })
}

func isShortRange(v run.Value) bool {
	first, last, ok := run.SmallSpan(v)
	return ok && (last < first || uint64(last-first) < longestRange)
}

// exchange turns values into words and back.
type exchange struct {
	thread *run.Thread
	heap   *machine.Heap
	pool   *machine.Pool
	// universes are needed to load their members.
	universes []*universe
	// words counts the items that have passed either way.
	words int64
	// shared keeps a long list that stands in many places one list.
	stored map[storedList]int64
	loaded map[int64]run.Value
}

type storedList struct {
	first  *run.Value
	length int
	typ    *machine.Type
}

// A shorter list is copied faster than it is looked up.
const worthSharing = 32

// store returns the word of a value, or Unset if it is not of the type.
func (e *exchange) store(t *machine.Type, v run.Value) int64 {
	var word int64
	var ok bool
	switch t.Kind {
	case machine.Int:
		word, ok = run.AsInt(v)
	case machine.Bool:
		var holds bool
		holds, ok = run.AsBool(v)
		if holds {
			word = 1
		}
	case machine.Player:
		var player rules.Player
		player, ok = run.AsPlayer(v)
		word = int64(player)
	case machine.Game:
		var g game.Game
		g, ok = e.thread.AsCanonical(v)
		word = int64(g)
	case machine.Object:
		ok = isObject(v)
	case machine.Char, machine.String:
		return e.storeText(t, v)
	case machine.Grid:
		return e.storeGrid(v)
	case machine.List, machine.Tuple:
		if t.Keyed {
			return e.storeKeyed(t, v)
		}
		return e.storeList(t, v)
	}
	if !ok {
		return machine.Unset
	}
	return word
}

func (e *exchange) storeText(t *machine.Type, v run.Value) int64 {
	text, ok := v.AsString()
	length := utf8.RuneCountInString(text)
	switch {
	case !ok || !utf8.ValidString(text) || t.Kind == machine.Char && length != 1:
		return machine.Unset
	case t.Kind == machine.Char:
		character, _ := utf8.DecodeRuneInString(text)
		return e.pool.Code(character)
	}
	list := e.make(length)
	codes := e.heap.Items(list)[:0]
	for _, character := range text {
		codes = append(codes, e.pool.Code(character))
	}
	return list
}

func (e *exchange) make(length int) int64 {
	e.thread.Budget.Poll()
	e.words += int64(length)
	return e.heap.Make(length)
}

func (e *exchange) storeGrid(v run.Value) int64 {
	grid, ok := run.ObjectWith[run.Tiled](v)
	if !ok {
		return machine.Unset
	}
	rows, cols := grid.Rows(), grid.Cols()
	list := e.make(2 + rows*cols)
	words := e.heap.Items(list)
	words[0], words[1] = int64(rows), int64(cols)
	for cell := range rows * cols {
		words[2+cell] = e.pool.Code(grid.At(cell/cols, cell%cols))
	}
	return list
}

// pack is store for a PackedGrid.
func (e *exchange) pack(t *machine.Type, v run.Value) int64 {
	grid := e.storeGrid(v)
	if grid == machine.Unset {
		return grid
	}
	return e.pool.Pack(t, e.heap.Items(grid))
}

func (e *exchange) storeList(t *machine.Type, v run.Value) int64 {
	items, ok := run.AsItems(v)
	if isShortRange(v) && t.MayBeRange {
		items, ok = e.thread.Items(v, "a range"), true
	}
	if !ok || t.Kind == machine.Tuple && len(items) != len(t.Fields) {
		return machine.Unset
	}
	var key storedList
	if len(items) >= worthSharing {
		key = storedList{&items[0], len(items), t}
		if list, known := e.stored[key]; known {
			return list
		}
	}
	list := e.make(len(items))
	for i, item := range items {
		word := e.store(t.At(i), item)
		if word == machine.Unset {
			return word
		}
		e.heap.Items(list)[i] = word
	}
	if len(items) >= worthSharing {
		if e.stored == nil {
			e.stored = map[storedList]int64{}
		}
		e.stored[key] = list
	}
	return list
}

// load is the inverse of store.
func (e *exchange) load(t *machine.Type, word int64) run.Value {
	switch t.Kind {
	case machine.Int:
		return run.Number(number.Int(word))
	case machine.Bool:
		return run.Bool(word != 0)
	case machine.Player:
		return run.PlayerValue(rules.Player(word))
	case machine.Char:
		return run.Character(e.pool.Character(word))
	case machine.Game:
		return run.Form(e.thread.Space, e.thread.Space.Canonical(game.Game(word)))
	case machine.Member:
		return e.universes[placeOf(e.universes, t.Universe)].values[word]
	case machine.PackedGrid:
		return e.load(machine.GridType, e.heap.Unpack(t, word))
	case machine.Subset:
		return e.load(t.Plain(), e.heap.Add(slices.Collect(t.Universe.Items(word))))
	}
	if t.Keyed {
		return e.loadKeyed(t, word)
	}
	words := e.heap.Items(word)
	if loaded, known := e.loaded[word]; known && t.Kind == machine.List && t.Item.Kind == machine.Int {
		return loaded
	}
	e.words += int64(len(words))
	switch t.Kind {
	case machine.String:
		return run.String(e.text(words))
	case machine.Grid:
		var rows []string
		for row := range slices.Chunk(words[2:], max(int(words[1]), 1)) {
			rows = append(rows, e.text(row))
		}
		return e.thread.AsBoard(run.String(strings.Join(rows, "|")))
	}
	items := make([]run.Value, e.thread.ReserveItems(number.Int(int64(len(words)))))
	for i, item := range words {
		items[i] = e.load(t.At(i), item)
	}
	list := run.List(items)
	if len(items) >= worthSharing && t.Kind == machine.List && t.Item.Kind == machine.Int {
		if e.loaded == nil {
			e.loaded = map[int64]run.Value{}
		}
		e.loaded[word] = list
	}
	return list
}

func (e *exchange) text(codes []int64) string {
	var text strings.Builder
	for _, code := range codes {
		text.WriteRune(e.pool.Character(code))
	}
	return text.String()
}
