package store

import (
	"encoding/binary"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"

	"cgt/eval/game"
	"cgt/eval/number"
)

// A value is written as a list of nodes, each after its parts, and each only once. The last is the whole.

// Shape says what a node stands for.
type Shape byte

// The shapes.
const (
	Integer    Shape = 'i' // N
	Rational   Shape = 'q' // one text, such as -1/3
	closed     Shape = 'c' // three texts: a number, its ups and its star
	listed     Shape = 'g' // the first N parts are Left's options, and the others Right's
	String     Shape = 's' // one text
	List       Shape = 'l' // parts
	Naturals   Shape = 'n' // a list of N integers, each as a uvarint in the one text
	Fields     Shape = 'r' // a record: its type and then the name of each part
	Function   Shape = 'f' // the Nth that the question can reach, with its name as the text
	Expression Shape = 'x' // source text, with the parts between the texts
	Summands   Shape = 'u' // a number or game, the first part, that remembers how it was added up
	Valued     Shape = 'v' // a form and its value
	Object     Shape = 'o' // the parts from which the built-in that the text names makes it again; or for + forms and their counts
)

// Node is a value whose parts are earlier nodes.
type Node struct {
	Shape Shape
	N     int64
	Texts []string
	Parts []int
}

// IsGame reports whether the node is a canonical form.
func (n Node) IsGame() bool { return n.Shape == closed || n.Shape == listed }

// Writer makes the data of a record.
type Writer struct {
	games *game.Store
	// order is nil if equal values need not give the same bytes.
	order func(g, h game.Game) int

	data    []byte
	count   int
	byGame  map[game.Game]int
	byBytes map[string]int
	options []int
}

// NewWriter returns a writer that gives the same bytes for the same value in every process.
func NewWriter(games *game.Store) *Writer {
	return &Writer{games: games, order: games.Order(), byGame: map[game.Game]int{}, byBytes: map[string]int{}}
}

// Add returns the number of the node.
func (w *Writer) Add(n Node) int {
	identity := string(n.append(nil, 0))
	at, ok := w.byBytes[identity]
	if !ok {
		at = w.write(n)
		w.byBytes[identity] = at
	}
	return at
}

func (w *Writer) write(n Node) int {
	w.data = n.append(w.data, w.count)
	w.count++
	return w.count - 1
}

// append writes each part as its distance from the node's own place, which is mostly short.
func (n Node) append(data []byte, place int) []byte {
	data = binary.AppendVarint(append(data, byte(n.Shape)), n.N)
	data = binary.AppendUvarint(data, uint64(len(n.Texts)))
	for _, text := range n.Texts {
		data = AppendText(data, text)
	}
	data = binary.AppendUvarint(data, uint64(len(n.Parts)))
	for _, part := range n.Parts {
		data = binary.AppendUvarint(data, uint64(max(place-part, part-place)))
	}
	return data
}

// Game adds a canonical form with its followers, and returns its number.
func (w *Writer) Game(g game.Game) int {
	at, ok := w.byGame[g]
	if ok {
		return at
	}
	if c, isClosed := w.games.AsClosed(g); isClosed {
		at = w.write(Node{Shape: closed, Texts: []string{c.Number.String(), c.Ups.String(), c.Star.String()}})
	} else {
		at = w.listed(g)
	}
	w.byGame[g] = at
	return at
}

func (w *Writer) listed(g game.Game) int {
	left, right := w.games.StoredOptions(g)
	if w.order != nil {
		w.games.Budget().Poll()
		left, right = slices.SortedFunc(slices.Values(left), w.order), slices.SortedFunc(slices.Values(right), w.order)
	}
	first := len(w.options)
	for _, options := range [...][]game.Game{left, right} {
		for _, option := range options {
			at := w.Game(option)
			w.options = append(w.options, at)
		}
	}
	at := w.write(Node{Shape: listed, N: int64(len(left)), Parts: w.options[first:]})
	w.options = w.options[:first]
	return at
}

// Bytes returns the nodes so far.
func (w *Writer) Bytes() []byte { return append(binary.AppendUvarint(nil, uint64(w.count)), w.data...) }

// ErrDamaged is the fault of data that this package cannot have written.
var ErrDamaged = errors.New("a result in it cannot be read")

// reader takes data apart. Once that has gone wrong it gives zeros.
type reader struct {
	data    []byte
	damaged bool
}

func (r *reader) need(holds bool) bool {
	if !holds {
		r.data, r.damaged = nil, true
	}
	return !r.damaged
}

func (r *reader) uvarint() uint64 {
	n, size := binary.Uvarint(r.data)
	if !r.need(size > 0) {
		return 0
	}
	r.data = r.data[size:]
	return n
}

// count reads how many things follow, each of which takes at least a byte.
func (r *reader) count() int {
	n := r.uvarint()
	if !r.need(n <= uint64(len(r.data))) {
		return 0
	}
	return int(n)
}

func (r *reader) bytes(count int) []byte {
	if !r.need(count <= len(r.data)) {
		return make([]byte, count)
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

// node reads the one at a place. It keeps the room that n has for parts.
func (r *reader) node(n *Node, place int) bool {
	n.Shape, n.Texts, n.Parts = Shape(r.bytes(1)[0]), nil, n.Parts[:0]
	zigzag := r.uvarint()
	n.N = int64(zigzag>>1) ^ -int64(zigzag&1)
	for range r.count() {
		n.Texts = append(n.Texts, string(r.bytes(r.count())))
	}
	for range r.count() {
		distance := r.uvarint()
		r.need(0 < distance && distance <= uint64(place))
		n.Parts = append(n.Parts, place-int(distance))
	}
	return r.need(n.isWellFormed())
}

func (n Node) isWellFormed() bool {
	texts, parts := len(n.Texts), len(n.Parts)
	switch n.Shape {
	case Integer:
		return texts+parts == 0
	case Rational:
		return texts == 1 && parts == 0 && isNumber(n.Texts[0])
	case String, Function:
		return texts == 1 && parts == 0
	case Naturals:
		return texts == 1 && parts == 0 && n.Naturals() != nil
	case closed:
		return texts == 3 && parts == 0 && isNumber(n.Texts[0]) && isNumber(n.Texts[1]) && isNumber(n.Texts[2])
	case listed:
		return texts == 0 && 0 < n.N && n.N < int64(parts)
	case List:
		return texts == 0
	case Summands:
		return texts == 0 && (parts == 1 || parts == 3)
	case Valued:
		return texts == 0 && parts == 2
	case Object:
		return texts == 1
	case Fields, Expression:
		return texts == parts+1
	}
	return false
}

func isNumber(text string) bool {
	isDigits := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	above, below, isFraction := strings.Cut(strings.TrimPrefix(text, "-"), "/")
	return isDigits(above) && (text == "0" || above[0] != '0') && (!isFraction || isDigits(below) && below[0] != '0')
}

// Number returns the one that a text of the node spells.
func (n Node) Number(text int) number.Number {
	x, _ := new(big.Rat).SetString(n.Texts[text])
	return number.FromRat(x)
}

// noGame is in the place of a node that is no canonical form.
const noGame = ^game.Game(0)

// nodes reads a list of them, and returns the canonical form of each. Visit must not keep a node's parts.
func (r *reader) nodes(games *game.Store, visit func(Node, game.Game)) []game.Game {
	var n Node
	var options []game.Game
	forms := make([]game.Game, r.count())
	for place := 0; place < len(forms) && r.node(&n, place); place++ {
		games.Budget().Poll()
		g := noGame
		switch n.Shape {
		case closed:
			c := game.Closed{Number: n.Number(0), Ups: n.Number(1), Star: n.Number(2)}
			if r.need(c.Number.IsDyadic() && c.Ups.IsInt() && c.Star.IsInt() && c.Star.Sign() >= 0) {
				g = games.Closed(c)
			}
		case listed:
			options = options[:0]
			for _, part := range n.Parts {
				options = append(options, forms[part])
			}
			if r.need(!slices.Contains(options, noGame)) {
				g = games.Restore(options[:n.N], options[n.N:])
			}
		}
		forms[place] = g
		if visit != nil && !r.damaged {
			visit(n, g)
		}
	}
	return forms
}

// Read returns the value in the data of a record. Build makes that of a node, given its parts, or its game if it is one.
func Read[T any](games *game.Store, data []byte, build func(n Node, parts []T, g game.Game) T) (whole T, err error) {
	r := reader{data: data}
	var values []T
	r.nodes(games, func(n Node, g game.Game) {
		var parts []T
		if !n.IsGame() {
			parts = make([]T, len(n.Parts))
			for i := range parts {
				parts[i] = values[n.Parts[i]]
			}
		}
		values = append(values, build(n, parts, g))
	})
	if !r.need(len(values) > 0 && len(r.data) == 0) {
		return whole, ErrDamaged
	}
	return values[len(values)-1], nil
}

// ReadGame is [Read] for a record that must hold a canonical form.
func ReadGame(games *game.Store, data []byte) (game.Game, error) {
	g, err := Read(games, data, func(_ Node, _ []game.Game, g game.Game) game.Game { return g })
	if g == noGame {
		return game.Zero, ErrDamaged
	}
	return g, err
}

// NaturalsNode returns the node of a list of small integers, none of them negative.
func NaturalsNode(count int, item func(int) int) Node {
	data := make([]byte, 0, count)
	for i := range count {
		data = binary.AppendUvarint(data, uint64(item(i)))
	}
	return Node{Shape: Naturals, N: int64(count), Texts: []string{string(data)}}
}

// Naturals returns the items of such a node, or nil if it is damaged.
func (n Node) Naturals() []uint32 {
	r := reader{data: []byte(n.Texts[0])}
	items := make([]uint32, 0, len(r.data))
	for len(r.data) > 0 {
		item := r.uvarint()
		r.need(item <= math.MaxInt32)
		items = append(items, uint32(item))
	}
	if r.damaged || int64(len(items)) != n.N {
		return nil
	}
	return items
}
