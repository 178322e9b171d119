package machine

import (
	"fmt"
	"slices"
)

// Kind says how a word is to be read.
type Kind uint8

// The kinds up to Subset are held in the word itself. The others are lists in a [Heap].
const (
	// Nothing has no values. It is the kind of the items of [].
	Nothing Kind = iota
	Int
	Bool
	Player
	// Char is a string of one character, as its code in the [Pool].
	Char
	// Game is the handle of a canonical form.
	Game
	// Object is what only the interpreter can look into, such as a graph. No word has this kind, but a Member may stand for one.
	Object
	// Member is the number of an item of a [Universe].
	Member
	// PackedGrid is a small grid in one word.
	PackedGrid
	// Subset has a bit for each item of a [Universe]. It stands for the list of those items, in that order.
	Subset
	String
	// Grid is its height, its width, and its cells row by row.
	Grid
	List
	// Tuple is a list of fixed length, whose items have types of their own.
	Tuple
	// Form is a sum of positions and games, with two words for each [Part].
	Form
)

// Type is the type of a word.
type Type struct {
	Kind     Kind
	Item     *Type     // of a String or a List
	Fields   []*Type   // of a Tuple
	Universe *Universe // of a Member, a PackedGrid or a Subset
	// MayBeRange marks a list that the interpreter may hold as a range, and so would print otherwise.
	MayBeRange bool
	// Keyed marks a List or a Subset as a set, and a Tuple as the keys and the values of a map. Their keys are sorted.
	Keyed bool
}

// The types that have no parts.
var (
	NothingType = &Type{Kind: Nothing}
	IntType     = &Type{Kind: Int}
	BoolType    = &Type{Kind: Bool}
	PlayerType  = &Type{Kind: Player}
	CharType    = &Type{Kind: Char}
	GameType    = &Type{Kind: Game}
	ObjectType  = &Type{Kind: Object}
	StringType  = &Type{Kind: String, Item: CharType}
	GridType    = &Type{Kind: Grid}
	FormType    = &Type{Kind: Form}
	RangeType   = &Type{Kind: List, Item: IntType, MayBeRange: true}
)

const (
	gridHeader = 2
	maxFields  = 8
)

// ListOf returns the type of lists of such items.
func ListOf(item *Type) *Type { return &Type{Kind: List, Item: item} }

// ListWith returns the type of a list whose items have these types, or nil if it or one of them has none.
func ListWith(length int, item func(int) *Type) *Type {
	var fields []*Type
	common := NothingType
	for i := range length {
		t := item(i)
		if t == nil || common == nil && length > maxFields {
			return nil
		}
		if length <= maxFields {
			fields = append(fields, t)
		}
		if common != nil {
			common = Join(common, t)
		}
	}
	switch {
	case common != nil:
		return ListOf(common)
	case length <= maxFields:
		return &Type{Kind: Tuple, Fields: fields}
	}
	return nil
}

// InHeap reports whether a word of this type refers to a list.
func (t *Type) InHeap() bool { return t.Kind > Subset }

// IsAxis reports whether the words of this type are small integers, and so can index a table.
func (t *Type) IsAxis() bool { return t.Kind <= Member && t.Kind != Game }

// isNested reports whether the items of such a list may be lists.
func (t *Type) isNested() bool { return t.Kind == Tuple || t.Kind == List && t.Item.InHeap() }

// At returns the type of an item.
func (t *Type) At(index int) *Type {
	switch {
	case t.Kind == Tuple:
		return t.Fields[index]
	case t.Kind == Grid && index >= gridHeader:
		return CharType
	case t.Item == nil:
		return IntType
	}
	return t.Item
}

// Plain returns the type of what a word with a universe stands for, and any other as it is.
func (t *Type) Plain() *Type {
	switch t.Kind {
	case Member, PackedGrid:
		return t.Universe.Item
	case Subset:
		return &Type{Kind: List, Item: t.Universe.Item, Keyed: t.Keyed}
	}
	return t
}

// Has reports whether the test holds for t or for a type within it.
func (t *Type) Has(test func(*Type) bool) bool {
	return test(t) || t.Item != nil && t.Item.Has(test) ||
		slices.ContainsFunc(t.Fields, func(field *Type) bool { return field.Has(test) })
}

// String is the same for types that are equal, and have no universe.
func (t *Type) String() string { return fmt.Sprint(t.Kind, t.MayBeRange, t.Item, t.Fields) }

// Equal reports whether the types are the same.
func (t *Type) Equal(u *Type) bool {
	return t == u || t.Kind == u.Kind && t.Universe == u.Universe && t.MayBeRange == u.MayBeRange && t.Keyed == u.Keyed &&
		(t.Item == nil || t.Item.Equal(u.Item)) && slices.EqualFunc(t.Fields, u.Fields, (*Type).Equal)
}

// Fits reports whether every word of type t means the same as one of the wider type.
func (t *Type) Fits(wider *Type) bool {
	switch {
	case t.Kind == Nothing:
		return true
	case t.Keyed != wider.Keyed:
		return false
	case t.Kind == Tuple:
		for i, field := range t.Fields {
			if !field.Fits(wider.At(i)) {
				return false
			}
		}
		return true
	}
	return t.Kind == wider.Kind && (t.Item == nil || t.Item.Fits(wider.Item))
}

// Join returns the narrowest type that has the values of both, or nil if there is none.
func Join(a, b *Type) *Type {
	if a.Equal(b) {
		return a
	}
	if a.Kind > b.Kind {
		a, b = b, a
	}
	switch {
	case a.Kind == Nothing:
		return b
	case a.Kind == Subset && b.Kind == List && b.Item.Kind == Nothing && a.Keyed == b.Keyed:
		return a
	case a.Plain().Kind == Object:
		return nil
	case a.Universe != nil || b.Universe != nil:
		return Join(a.Plain(), b.Plain())
	case a.Keyed != b.Keyed:
		return nil
	case a.Kind == Int && b.Kind == Game, a.Kind == Char && b.Kind == String:
		return b
	case a.Kind == List && b.Kind == List:
		item := Join(a.Item, b.Item)
		if item == nil {
			return nil
		}
		return &Type{Kind: List, Item: item, MayBeRange: a.MayBeRange || b.MayBeRange, Keyed: a.Keyed}
	case a.Kind == Tuple && b.Kind == Tuple && len(a.Fields) == len(b.Fields):
		fields := make([]*Type, len(a.Fields))
		for i := range fields {
			fields[i] = Join(a.Fields[i], b.Fields[i])
		}
		if !slices.Contains(fields, nil) {
			return &Type{Kind: Tuple, Fields: fields, Keyed: a.Keyed}
		}
	}
	return nil
}
