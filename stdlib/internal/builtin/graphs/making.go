package graphs

import (
	"strings"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/shape/graph"
	"cgt/stdlib/internal/shape/graph6"
	"cgt/stdlib/internal/value/graphs"
)

func makingBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"graph(edges)", "graph(vertices, edges[, colours])", "graph(vertices, rule[, colours])", "graph(text)"},
		Summary:    "A graph, with the fields vertices, edges, colours and directed. g[u] is the colour of a vertex, and g[u, w] of an edge.",
		Details: "An edge is a list of two vertices and perhaps a colour, all of any type. The vertices are a list, or a number n for 0..n - 1. " +
			`A rule is a function of two vertices, which are joined if it holds in either order. The colours have one for each vertex, and "." is none. ` +
			"They may be a map from vertices. In place of the edges alone, a map gives each vertex's neighbours. Text has an edge on each line. Given a digraph, it forgets the directions.",
		Example: "> graph(1..4, (a, b) -> b == 2 * a)\ngraph([1, 2, 3, 4], [[1, 2], [2, 4]])\n" + `> graph(3, [[1, 0]], "b.r")[2]` + "\nr",
		Run:     func(c *eval.Call) eval.Value { return build(c, false) },
		Remake:  graphs.Remake,
	}, {
		Signatures: []string{"digraph(edges)", "digraph(vertices, edges[, colours])", "digraph(vertices, rule[, colours])", "digraph(text)"},
		Summary:    "A graph whose edges lead from their first vertex to their second.",
		Details:    "The arguments are those of graph. Given a graph, it has each edge both ways.",
		Example:    "> digraph(3, (a, b) -> a > b)\ndigraph([[1, 0], [2, 0], [2, 1]])",
		Run:        func(c *eval.Call) eval.Value { return build(c, true) },
	}, {
		Signatures: []string{"graph6(text)", "graph6(g)"},
		Summary:    "The graph of a line in nauty's graph6, digraph6 or sparse6; or the line of a graph or a digraph.",
		Details:    "A line holds no names and no colours. graphs(text) reads many lines.",
		Example:    `> graph6("Bg")` + "\ngraph([[0, 1], [1, 2]])\n> graph6(cycle_graph(5))\nDhc",
		Run:        convert,
	}, {
		Signatures: []string{"add_edges(g, edges)"},
		Summary:    "The graph with more edges, and with those of their ends that are new.",
		Example:    "> add_edges(path_graph(2), [[1, 7]])\ngraph([[0, 1], [1, 7]])",
		Run: func(c *eval.Call) eval.Value {
			g := graphs.Read(c, c.Args[0])
			b := graphs.NewBuilder(c, g.Shape.Directed())
			b.Copy(g, false)
			addEdges(c, b, c.Args[1], true)
			return b.Graph().Value()
		},
	}, {
		Signatures: []string{"disjoint_union(g, ...)"},
		Summary:    "Some graphs, or a list of them, side by side. The vertices are numbered from 0.",
		Example:    "> disjoint_union(path_graph(2), path_graph(2))\ngraph([[0, 1], [2, 3]])",
		Run: func(c *eval.Call) eval.Value {
			parts := c.Items(call.Operands(c))
			b := graphs.NewBuilder(c, len(parts) > 0 && graphs.Read(c, parts[0]).Shape.Directed())
			for _, part := range parts {
				checkAlike(c, parts[0], part)
				b.Copy(graphs.Read(c, part), true)
			}
			return b.Graph().Value()
		},
	}}
}

func checkAlike(c *eval.Call, g, h eval.Value) {
	if graphs.Read(c, g).Shape.Directed() != graphs.Read(c, h).Shape.Directed() {
		c.Failf("a graph and a digraph do not mix: digraph(g) has each edge of g both ways")
	}
}

func build(c *eval.Call, directed bool) eval.Value {
	b := graphs.NewBuilder(c, directed)
	text, isText := c.Args[0].AsString()
	g, isGraph := graphs.As(c.Args[0])
	switch {
	case len(c.Args) > 1:
		addParts(c, b, directed)
	case isText:
		addLines(c, b, text, directed)
	case c.Args[0].IsMap():
		addNeighbours(c, b, c.Args[0])
		// Each edge is listed at both its ends.
		g = b.Graph()
		g.HadRepeats = false
		return g.Value()
	case !isGraph:
		addEdges(c, b, c.Args[0], true)
	case !b.Copy(g, false):
		c.Failf("two edges of one colour join the same vertices, which a graph without directions cannot hold")
	}
	return b.Graph().Value()
}

// addParts adds the vertices, edges and colours of a call.
func addParts(c *eval.Call, b *graphs.Builder, directed bool) {
	var names []eval.Value
	if c.Args[0].IsGame() {
		order := size(c, c.Args[0], 0)
		graph.CheckSize(order, 0)
		names = c.Items(call.ListBy(c, order, eval.Int))
	} else {
		graph.CheckSize(size(c, eval.Number(c.Len(c.Args[0])), 0), 0)
		names = c.Items(c.Args[0])
	}
	for _, name := range names {
		if _, isNew := b.Vertex(name); !isNew {
			c.Failf("the vertex %s is listed twice", c.Brief(name))
		}
	}
	if _, isRule := c.Args[1].Declaration(); isRule {
		holds := func(u, w int) bool { return c.Bool(c.Apply(c.Args[1], names[u], names[w])) }
		for _, e := range graph.FromRule(call.Budget(c), len(names), directed, func(u, w int) bool { return holds(u, w) || !directed && holds(w, u) }).Edges {
			b.Join(e[0], e[1], 0)
		}
	} else if _, isText := c.Args[1].AsString(); isText {
		c.Reject("the vertices before the edges, and the colours after them", c.Args[1])
	} else {
		addEdges(c, b, c.Args[1], false)
	}
	if len(c.Args) == 3 {
		addColours(c, b, c.Args[2], len(names))
	}
}

func addColours(c *eval.Call, b *graphs.Builder, colours eval.Value, order int) {
	if colours.IsMap() {
		call.Every(c, colours, func(name eval.Value) {
			u, isNew := b.Vertex(name)
			if isNew {
				c.Failf("%s has a colour, but is not among the vertices", c.Brief(name))
			}
			colour, _ := c.Get(colours, name)
			b.Paint(u, b.Colour(colour))
		})
		return
	}
	if colours.IsKeyed() {
		c.Reject("the colours as a string, a list, or a map from vertices", colours)
	}
	if length := c.Len(colours); length.Cmp(number.Int(int64(order))) != 0 {
		c.Failf(`there are %d vertices, but the colours have length %s: write one for each, and "." for none`, order, length)
	}
	for u, colour := range c.Items(colours) {
		b.Paint(u, b.Colour(colour))
	}
}

// addNeighbours adds a map from each vertex to those that its edges lead to.
func addNeighbours(c *eval.Call, b *graphs.Builder, lists eval.Value) {
	call.Every(c, lists, func(name eval.Value) {
		u, _ := b.Vertex(name)
		targets, _ := c.Get(lists, name)
		if !targets.HasItems() || targets.IsMap() {
			c.Reject("a map from each vertex to a list of its neighbours", lists)
		}
		call.Every(c, targets, func(target eval.Value) {
			w, _ := b.Vertex(target)
			b.Join(u, w, 0)
		})
	})
}

func addEdges(c *eval.Call, b *graphs.Builder, edges eval.Value, mayAddVertices bool) {
	if !edges.HasItems() || edges.IsMap() {
		c.Reject("a list of edges, as in [[0, 1], [1, 2]]", edges)
	}
	count := 0
	call.Every(c, edges, func(edge eval.Value) {
		count++
		if !call.HasLength(c, edge, 2) && !call.HasLength(c, edge, 3) {
			c.Failf(`edge %d is %s, but must be a list like [0, 1], or with a colour [0, 1, "red"]`, count, c.Brief(edge))
		}
		items := c.Items(edge)
		end := func(name eval.Value) int {
			u, isNew := b.Vertex(name)
			if isNew && !mayAddVertices {
				c.Failf("edge %d, %s, ends at %s, which is not among the vertices", count, c.Brief(edge), c.Brief(name))
			}
			return u
		}
		var colour graph.Colour
		if len(items) == 3 {
			colour = b.Colour(items[2])
		}
		if !b.Join(end(items[0]), end(items[1]), colour) {
			c.Failf("edge %d, %s, %s", count, c.Brief(edge), repeatedEdge)
		}
	})
}

func convert(c *eval.Call) eval.Value {
	if text, isText := c.Args[0].AsString(); isText {
		if strings.Contains(strings.TrimSpace(text), "\n") {
			c.Failf("this text has several lines: graphs(text) gives the graph of each")
		}
		var shape graph.Graph
		if err := graph6.Read(text, &shape); err != nil {
			c.Failf("%s is not graph6: %s", c.Brief(c.Args[0]), err)
		}
		return graphs.Plain(&shape)
	}
	g, ok := graphs.As(c.Args[0])
	if !ok {
		c.Reject("a line of text or a graph", c.Args[0])
	}
	if g.Shape.HasColours() || g.Shape.HasEdgeColours() {
		c.Failf("graph6 cannot hold the colours of this graph: str(g) writes them")
	}
	line, err := g.Graph6()
	if err != nil {
		budget.Exceed(err.Error())
	}
	return eval.String(line)
}
