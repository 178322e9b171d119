package misere

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// Conway's notation, in the plain text of CGSuite, is *[game], where
//
//	game      = item+                    several items are the options of a game
//	item      = (heap | "(" game ")") ("#" | "[" subscript+ "]")*
//	subscript = "#" | "-"? heap          the game with just that option, or a Nim heap to add or take away
//	heap      = digit | "&" digit+ ";"
//
// CGSuite is also given games as lists of options, as in *[[2],0].

const (
	// The reader recurs on brackets.
	maxNotationDepth = 1000
	// The text can be exponential in the birthday.
	maxNotationLength = 100_000
)

// Read returns the impartial form that a text in either notation stands for.
func (s *Solver) Read(text string) (*rules.Form, error) {
	r := &notationReader{Solver: s, rest: strings.Join(strings.Fields(text), "")}
	f := r.sum()
	if r.rest != "" {
		r.fail("the end")
	}
	return f, r.err
}

type notationReader struct {
	*Solver
	rest  string
	depth int
	// err is the first mistake. After it nothing more is read.
	err error
}

func (r *notationReader) refuse(err error) *rules.Form {
	if r.err == nil {
		r.err, r.rest = err, ""
	}
	return r.space.Zero()
}

func (r *notationReader) fail(expected string) *rules.Form {
	if r.rest == "" {
		return r.refuse(fmt.Errorf("it ends where %s is due", expected))
	}
	return r.refuse(fmt.Errorf("%.10q stands where %s is due", r.rest, expected))
}

func (r *notationReader) accept(sign string) (ok bool) {
	r.meter.budget.Poll()
	r.rest, ok = strings.CutPrefix(r.rest, sign)
	return ok
}

func (r *notationReader) expect(sign string) {
	if !r.accept(sign) {
		r.fail(sign)
	}
}

// within reads what stands before a closing bracket.
func (r *notationReader) within(read func() *rules.Form, closer string) *rules.Form {
	if r.depth == maxNotationDepth {
		budget.Exceed(fmt.Sprintf("the brackets of this misere game are nested too deeply: the limit is %d levels", maxNotationDepth))
	}
	r.depth++
	f := read()
	r.depth--
	r.expect(closer)
	return f
}

func (r *notationReader) digits() string {
	return r.rest[:len(r.rest)-len(strings.TrimLeft(r.rest, "0123456789"))]
}

// heapOf reads so many digits as one Nim heap.
func (r *notationReader) heapOf(length int) *rules.Form {
	const longest = 18
	if length == 0 || length > longest {
		return r.fail("a heap")
	}
	var size int64
	for _, digit := range r.rest[:length] {
		size = 10*size + int64(digit-'0')
	}
	r.rest = r.rest[length:]
	return r.space.Canonical(r.space.Games().Nimber(number.Int(size)))
}

func (r *notationReader) sum() *rules.Form {
	summands := []*rules.Form{r.starred()}
	for r.accept("+") {
		summands = append(summands, r.starred())
	}
	return r.space.Sum(summands...)
}

func (r *notationReader) starred() *rules.Form {
	r.expect("*[")
	digits := r.digits()
	switch after := r.rest[len(digits):]; {
	case strings.HasPrefix(after, ","), digits == "" && strings.IndexAny(after, "[]*") == 0:
		return r.within(r.list, "]")
	case len(digits) > 1 && strings.HasPrefix(after, "]") && !arePrintedOptions(digits):
		return r.refuse(fmt.Errorf("%.20s may be one heap or several options: write *[&%.20[1]s;] for the heap, or commas between the options", digits))
	}
	return r.within(r.game, "]")
}

// arePrintedOptions reports whether the digits fall, as options are printed, and are not just those of a Nim heap.
func arePrintedOptions(digits string) bool {
	for i := 1; i < len(digits); i++ {
		if digits[i] >= digits[i-1] {
			return false
		}
	}
	return int(digits[0]-'0') != len(digits)-1
}

// list reads options with commas between them. A list of one game is that game, as *[2] is a heap.
func (r *notationReader) list() *rules.Form {
	options := r.options()
	if len(options) == 1 {
		return options[0]
	}
	return r.space.ImpartialLiteral(options)
}

func (r *notationReader) options() (options []*rules.Form) {
	for more := !strings.HasPrefix(r.rest, "]"); more; more = r.accept(",") {
		switch {
		case r.accept("["):
			options = append(options, r.within(r.innerList, "]"))
		case strings.HasPrefix(r.rest, "*"):
			options = append(options, r.sum())
		default:
			options = append(options, r.heapOf(len(r.digits())))
		}
	}
	return options
}

func (r *notationReader) innerList() *rules.Form { return r.space.ImpartialLiteral(r.options()) }

func (r *notationReader) game() *rules.Form {
	items := []*rules.Form{r.item()}
	for strings.IndexAny(r.rest, "0123456789&(") == 0 {
		items = append(items, r.item())
	}
	if len(items) == 1 {
		return items[0]
	}
	return r.space.ImpartialLiteral(items)
}

func (r *notationReader) heap() *rules.Form {
	if !r.accept("&") {
		return r.heapOf(min(1, len(r.digits())))
	}
	defer r.expect(";")
	return r.heapOf(len(r.digits()))
}

func (r *notationReader) item() (f *rules.Form) {
	if r.accept("(") {
		f = r.within(r.game, ")")
	} else {
		f = r.heap()
	}
	for isSubscript := false; r.err == nil; {
		switch {
		case r.accept("#"):
			f = r.space.ImpartialLiteral([]*rules.Form{f})
		case !isSubscript && r.accept("["), isSubscript && r.accept("]"):
			isSubscript = !isSubscript
		case !isSubscript:
			return f
		case r.accept("-"):
			f = r.Difference(f, r.heap())
			if f == nil {
				return r.refuse(errors.New("a heap is taken from a game that has no such part"))
			}
		default:
			f = r.space.Sum(f, r.heap())
		}
	}
	return f
}

// Notation writes the misere canonical form of the impartial form f in Conway's notation.
func (s *Solver) Notation(f *rules.Form) string {
	g := s.nodeOf(f)
	checkDepth(g, g)
	w := notationWriter{newDifferences(s.forms), newLinks(s.forms), map[*node]notated{}}
	text := w.of(g)
	if text.subscripts == "" {
		return "*[" + strings.TrimSuffix(strings.TrimPrefix(text.base, "("), ")") + "]"
	}
	return "*[" + text.String() + "]"
}

// notated is a heap or a list of options in parentheses, with its subscripts.
type notated struct{ base, subscripts string }

func (n notated) String() string {
	if strings.Trim(n.subscripts, "#") == "" {
		return n.base + n.subscripts
	}
	return n.base + "[" + n.subscripts + "]"
}

type notationWriter struct {
	differences
	links   links
	written map[*node]notated
}

func heapText(size number.Number) string {
	if text := size.String(); len(text) > 1 {
		return "&" + text + ";"
	}
	return size.String()
}

func (w notationWriter) of(g *node) notated {
	if _, ok := w.written[g]; !ok {
		w.written[g] = w.write(g)
	}
	return w.written[g]
}

func (w notationWriter) write(g *node) notated {
	if g.isNim {
		return notated{base: heapText(g.birthday)}
	}
	with := func(h *node, subscript string) notated { return notated{w.of(h).base, w.of(h).subscripts + subscript} }
	if len(g.options) == 1 {
		return with(g.options[0], "#")
	}
	// Only a heap of one digit is looked for among the parts. With * last, 3 is not written as 2 and 1.
	var best, rest *node
	for _, size := range []int64{2, 3, 4, 5, 6, 7, 8, 9, 1} {
		heap := w.nim(number.Int(size))
		if h := w.minus(g, heap); h != nil && h.birthday.Cmp(g.birthday) < 0 && (rest == nil || h.birthday.Cmp(rest.birthday) < 0) {
			best, rest = heap, h
		}
	}
	if rest != nil {
		return with(rest, heapText(best.birthday))
	}
	var text strings.Builder
	for _, option := range slices.Backward(w.links.sortedOptions(g)) {
		text.WriteString(w.of(option).String())
		if text.Len() > maxNotationLength {
			budget.Exceed(fmt.Sprintf("this misere canonical form is too long to write: the limit is %d characters", maxNotationLength))
		}
	}
	return notated{base: "(" + text.String() + ")"}
}
