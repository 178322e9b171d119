// Package lang turns the text of a cgt script into a syntax tree.
//
// A [Source] is decoded (decode.go), and what books and LaTeX print is respelled by a table
// (spellings.go, respell*.go). [Parse] then takes one top-level statement at a time:
//
//   - The scanner (scan*.go) knows which brackets and blocks are open and whether an operand is due,
//     and so decides what each star, sign, bar and line end means.
//   - A participle grammar (grammar*.go) finds the structure, with one token of lookahead.
//     Bulk data, such as a long printed game, takes a short cut.
//   - The builder (build*.go) makes the tree: it applies precedence, resolves runs of bars and makes the static checks.
//
// Last, each name is bound to its variable (resolve.go). Text with two readings is refused in ambiguity.go,
// and text that the grammar rejects is put into the user's words in mistake*.go.
//
// For editors there are [ParseAll], which goes on after a mistake, and [Highlight].
package lang

import (
	"context"
)

// Parse returns the syntax tree of s, or an [*Error] for the first mistake in it. If ctx ends first,
// it stops at the next statement of the top level, and returns the error of ctx.
func Parse(ctx context.Context, s *Source) (*File, error) {
	file, err := parse(ctx, s, reading{errorLimit: 1, shortCut: findData})
	if err != nil || len(file.Errors) == 0 {
		return file, err
	}
	if s.isFile && !file.Errors[0].Limit {
		if old := migrated(ctx, s); old != nil {
			return old, nil
		}
	}
	return nil, file.Errors[0]
}

// ParseAll is like [Parse], but leaves out each statement that has a mistake, and goes on. A block keeps
// its other statements. The file has up to 100 Errors, and the only error returned is that of ctx.
func ParseAll(ctx context.Context, s *Source) (*File, error) {
	return parse(ctx, s, reading{errorLimit: maxErrors, shortCut: findData})
}
