package graphs

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cgt/eval"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/shape/graph"
	"cgt/stdlib/internal/value/graphs"
)

// addLines reads a list of edges as programs save it. A line has two vertices and perhaps a colour, or one vertex.
func addLines(c *eval.Call, b *graphs.Builder, text string, directed bool) {
	var number, edges, heading int
	hasBegun := false
	for line := range strings.Lines(text) {
		call.Budget(c).Poll()
		number++
		fail := func(fault string) {
			c.Failf("line %d, %s, %s", number, c.Brief(eval.String(strings.TrimSpace(line))), fault)
		}
		if number == 1 && strings.HasPrefix(line, "sep=") { // A spreadsheet may name its separator so.
			continue
		}
		words, fault := wordsOf(line, directed)
		if fault != "" {
			fail(fault)
		}
		isNamed, isReversed := namesColumns(words)
		switch {
		case isNamed && hasBegun:
			fail("is a heading, but other lines come before it: put # before a title")
		case isReversed && directed:
			fail("is a heading with the ends in the wrong order: an edge leads from the first column to the second")
		case isNamed || len(words) == 0:
			continue
		}
		hasBegun = true
		u, _ := b.Vertex(words[0])
		if len(words) == 1 {
			continue
		}
		w, _ := b.Vertex(words[1])
		var colour graph.Colour
		if len(words) == 3 {
			colour = b.Colour(words[2])
		}
		if !b.Join(u, w, colour) {
			fail(repeatedEdge)
		}
		edges++
		if edges == 1 && isHeading(words) {
			heading = number
		} else if edges == 2 && heading > 0 && words[0].IsGame() && words[1].IsGame() {
			c.Failf("line %d looks like a heading, not an edge: put # before it", heading)
		}
	}
	if edges == 0 {
		c.Failf("this text has no edge: write two vertices on each line, or for graph6 call graph6(text)")
	}
}

// isHeading reports whether the words could name columns.
func isHeading(words []eval.Value) bool { return !slices.ContainsFunc(words, eval.Value.IsGame) }

func wordsOf(line string, directed bool) (words []eval.Value, fault string) {
	const shape = `is no edge: write two vertices and perhaps a colour, as in "0 1" or "a, b, red"`
	line, _, _ = strings.Cut(line, "#")
	fields := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(fields) > 2 && fields[1] == "->" && !directed {
		return nil, "has a direction: call digraph(text)"
	}
	if len(fields) > 2 && (fields[1] == "->" || !directed && fields[1] == "--") {
		fields = slices.Delete(fields, 1, 2)
	}
	// NetworkX ends an edge that has no data so.
	if len(fields) == 3 && fields[2] == "{}" {
		fields = fields[:2]
	}
	if len(fields) > 3 {
		return nil, shape
	}
	for _, field := range fields {
		field = strings.Trim(field, `"`)
		if n, err := strconv.Atoi(field); err == nil {
			words = append(words, eval.Int(n))
			continue
		}
		if field == "" || strings.ContainsFunc(field, func(r rune) bool {
			return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("_.'", r)
		}) {
			return nil, shape
		}
		words = append(words, eval.String(field))
	}
	return words, ""
}

// namesColumns reports whether the words start with the usual names of the columns, and whether those are in reverse.
func namesColumns(words []eval.Value) (isNamed, isReversed bool) {
	if len(words) < 2 {
		return false, false
	}
	first, _ := words[0].AsString()
	second, _ := words[1].AsString()
	switch strings.ToLower(first + " " + second) {
	case "source target", "from to":
		return true, false
	case "target source", "to from":
		return true, true
	}
	return false, false
}

const repeatedEdge = "repeats an edge and its colour, and a graph holds each only once"
