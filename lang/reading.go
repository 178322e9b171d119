package lang

import (
	"context"
	"fmt"
	"slices"
)

// reading is how a source is parsed.
type reading struct {
	errorLimit int
	shortCut   func([]token) dataTable
	// putsOffShorthands lets a function have one that is refused; see [failingWhenCalled].
	putsOffShorthands bool
}

func parse(ctx context.Context, s *Source, how reading) (*File, error) {
	file := &File{Source: s}
	if len(s.text) > maxSourceBytes {
		message := fmt.Sprintf("the input is larger than the limit of %d MB", maxSourceBytes>>20)
		file.Errors = []*Error{{Location: Location{File: s.name, Line: s.firstLine, Column: 1}, Message: message, Limit: true}}
		return file, nil
	}
	text := s.plainText
	scan := newScanner(text, 0)
	var unlessSaved *Error
	for start := Pos(0); ctx.Err() == nil && scan.statement(); start = scan.at {
		tokens := statementTokens{s, scan.tokens}
		stmt, problem := tokens.parse(scan, how)
		if problem == nil {
			file.Body, file.Notes = append(file.Body, stmt), append(file.Notes, tokens.notes()...)
			if unlessSaved == nil {
				unlessSaved = tokens.thousandsAmongOptions()
			}
			continue
		}
		file.Errors = append(file.Errors, tokens.errorFor(problem))
		if problem.limit || len(file.Errors) == how.errorLimit {
			break
		}
		text = text.without(tokens.statementAround(problem.at))
		scan = newScanner(text, start)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	file.LooksSaved = s.isFile && !slices.ContainsFunc(file.Body, isNeverSaved)
	if unlessSaved != nil && !file.LooksSaved {
		file.Errors = append(file.Errors, unlessSaved)
	}
	slices.SortStableFunc(file.Errors, func(a, b *Error) int { return int(a.Span.Pos - b.Span.Pos) })
	resolve(file)
	return file, nil
}

// isNeverSaved reports whether a statement of the top level is of a kind that cgt does not write.
func isNeverSaved(statement Stmt) bool {
	switch statement := statement.(type) {
	case *Assign, *Def:
		return false
	case *ExprStmt:
		if call, ok := statement.X.(*Call); ok {
			name, _ := call.Callee.(*Name)
			return name == nil || name.Name != "needs_builtins"
		}
	}
	return true
}

// parse returns the statement that the scanner has just read, or its first mistake.
func (r statementTokens) parse(scan *scanner, how reading) (Stmt, *mistake) {
	if scan.problem != nil && scan.problem.limit {
		return nil, scan.problem
	}
	result := parseTokens(r.tokens, how.shortCut(r.tokens))

	// What the grammar did accept is checked even if the rest is wrong or missing,
	// so that input is never called incomplete when it is already beyond repair.
	build := builder{statementTokens: r, parsed: result, docs: scan.docs}
	stmt := build.statement(result.rule)
	problem := earlier(r.ambiguity(result.accepted), build.problem)
	if how.putsOffShorthands && problem != nil && problem.wasValid && build.problem == nil && result.ok {
		if failing := failingWhenCalled(stmt, problem); failing != nil {
			return failing, nil
		}
	}
	switch {
	case problem != nil || result.ok:
		return stmt, problem
	case r.tokens[result.accepted].kind == invalidToken:
		return nil, scan.problem
	}
	return nil, r.syntaxMistake(result.accepted)
}

// failingWhenCalled returns a function that has a refused shorthand as one that reports it when it is called. It
// keeps its text, and gives no result that might be wrong. Any other statement gives nil.
func failingWhenCalled(statement Stmt, problem *mistake) Stmt {
	def, _ := statement.(*Def)
	if assign, ok := statement.(*Assign); ok && assign.Target.Name != "" {
		if lambda, ok := assign.X.(*Lambda); ok {
			def = &Def{Span: assign.Span, Name: Name{Span: assign.Target.Span, Name: assign.Target.Name}, Params: lambda.Params}
		}
	}
	if def == nil {
		return nil
	}
	at := Span{problem.at, problem.at}
	def.Body = slices.Insert(def.Body, 0, Stmt(&Assert{Span: at, X: &Bool{Span: at}, Message: &String{Span: at, Value: problem.message}}))
	return def
}
