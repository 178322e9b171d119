package graphgames

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/slice"
)

const maxVertexName = 40

// vertex is what the user calls a vertex: a name, or if that is empty a number.
type vertex struct {
	name   string
	number int
}

func (v vertex) String() string { return cmp.Or(v.name, strconv.Itoa(v.number)) }

func (v vertex) isNamed() bool { return v.name != "" }

// compare puts the numbers first.
func (v vertex) compare(w vertex) int {
	return cmp.Or(strings.Compare(v.name, w.name), cmp.Compare(v.number, w.number))
}

func (v vertex) source() string {
	if v.isNamed() {
		return lang.Quote(v.name)
	}
	return v.String()
}

func (v vertex) value() eval.Value {
	if v.isNamed() {
		return eval.String(v.name)
	}
	return eval.Int(v.number)
}

// vertexOf reads a vertex, or says what is wrong with it. Digits in a string, as from a file, are a number.
func vertexOf(v eval.Value) (_ vertex, fault string) {
	if name, ok := v.AsString(); ok {
		name = strings.TrimSpace(name)
		if n, err := strconv.ParseUint(name, 10, 31); err == nil {
			return vertex{number: int(n)}, ""
		}
		if name == "" || utf8.RuneCountInString(name) > maxVertexName || strings.ContainsFunc(name, unicode.IsControl) {
			return vertex{}, fmt.Sprintf(": a name is one line of 1 to %d characters", maxVertexName)
		}
		return vertex{name: name}, ""
	}
	x, isNumber := v.AsNumber()
	if isNumber && x.IsInt() && x.Cmp(number.Int(math.MaxInt32)) > 0 {
		budget.Exceed(fmt.Sprintf("the number of a vertex is too large: the limit is %d", math.MaxInt32))
	}
	n, fits := x.Int64()
	if !isNumber || !fits || n < 0 {
		return vertex{}, `: write a whole number that is not negative, or a name such as "a"`
	}
	return vertex{number: int(n)}, ""
}

// vertices has the user's vertices in order. The solvers and the scripts know each by its place here.
type vertices []vertex

// sortedVertices takes over a list in which a vertex may occur many times.
func sortedVertices(c *eval.Call, all []vertex) vertices {
	budget.Sort(call.Budget(c), all, vertex.compare)
	return slices.Compact(all)
}

// numberedVertices returns so many vertices, numbered from the first on.
func numberedVertices(work *budget.Budget, first, count int) vertices {
	all := budget.Make[vertex](work, count)
	for i := range all {
		work.Poll()
		all[i].number = first + i
	}
	return all
}

func (vs vertices) place(v vertex) int {
	at, _ := slices.BinarySearchFunc(vs, v, vertex.compare)
	return at
}

func (vs vertices) places(ends [2]vertex) [2]int { return [2]int{vs.place(ends[0]), vs.place(ends[1])} }

func (vs vertices) names() []string { return slice.Map(vs, vertex.String) }

// edgeSource returns the ends of an edge as they stand in its list.
func (vs vertices) edgeSource(ends [2]int) string {
	return vs[ends[0]].source() + ", " + vs[ends[1]].source()
}

func (vs vertices) edgeValues(ends [2]int) []eval.Value {
	return []eval.Value{vs[ends[0]].value(), vs[ends[1]].value()}
}

// edgeArgument is one item of a list of edges.
type edgeArgument struct {
	call   *eval.Call
	number int // counted from 1
	items  []eval.Value
	ends   [2]vertex
}

func (e edgeArgument) failf(format string, args ...any) {
	e.call.Failf("edge %d, %s, %s", e.number, e.call.Brief(eval.List(e.items)), fmt.Sprintf(format, args...))
}

// edgesOf returns the edges in a list, which have as many items as the example.
func edgesOf(c *eval.Call, list eval.Value, example string) []edgeArgument {
	if !list.IsList() {
		c.Reject("a list of edges, as in ["+example+"]", list)
	}
	var edges []edgeArgument
	for i, edge := range c.Items(list) {
		call.Budget(c).Poll()
		if !call.HasLength(c, edge, strings.Count(example, ",")+1) {
			c.Failf("edge %d is %s, but must be a list like %s", i+1, c.Brief(edge), example)
		}
		e := edgeArgument{call: c, number: i + 1, items: c.Items(edge)}
		for k, end := range e.items[:2] {
			v, fault := vertexOf(end)
			if fault != "" {
				e.failf("has %s for a vertex%s", c.Brief(end), fault)
			}
			e.ends[k] = v
		}
		edges = append(edges, e)
	}
	return edges
}

// endsOf returns both ends of each edge, in the order that they are written.
func endsOf(edges []edgeArgument) []vertex {
	var ends []vertex
	for _, e := range edges {
		ends = append(ends, e.ends[:]...)
	}
	return ends
}

// isListOfLists tells edges or pairs from a list of cells.
func isListOfLists(c *eval.Call, v eval.Value) bool {
	isText := false
	if v.IsList() {
		c.Each(v, func(item eval.Value) bool {
			_, isText = item.AsString()
			return false
		})
	}
	return v.IsList() && !isText
}
