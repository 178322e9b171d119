// Package mcgs reads the .test files of MCGS, the Minimax-based Combinatorial Game Solver, and puts their
// questions in cgt's language.
package mcgs

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"cgt/lang"
)

// Case is a sum, with the questions of the block in braces that follows it.
type Case struct {
	// Line is that of the block, and Text has the titles and positions.
	Line int
	Text string
	// Setup is an input that makes the sum, for the questions.
	Setup     string
	Questions []Question
}

// Error is a mistake in a file.
type Error struct {
	Line int
	error
}

// IsTest reports whether a file begins as those of MCGS do.
func IsTest(data []byte) bool {
	opening := regexp.MustCompile(`^\s*(\{\s*version\s+\d|/\*|\[(impartial\s+)?(` + strings.Join(gameNames(), "|") + `)\]\s)`)
	return opening.MatchString(lang.Decode(data))
}

// Read returns the cases of a file. The error is nil or an [*Error].
func Read(data []byte) ([]Case, error) {
	r := reader{rest: lang.Decode(data), line: 1}
	for {
		r.advance(len(r.rest) - len(strings.TrimLeftFunc(r.rest, unicode.IsSpace)))
		if r.rest == "" {
			return r.cases, nil
		}
		line := r.line
		if err := r.item(); err != nil {
			return nil, &Error{line, err}
		}
	}
}

type reader struct {
	rest  string
	line  int
	cases []Case

	// title is that of the section, and isNew says that the sum has no position of it yet.
	title title
	isNew bool
	// The positions since the last block, as they are written and in cgt's language.
	written, summands []string
	hasPartizan       bool
}

func (r *reader) advance(bytes int) string {
	passed := r.rest[:bytes]
	r.rest, r.line = r.rest[bytes:], r.line+strings.Count(passed, "\n")
	return passed
}

const brackets = "()[]{}"

// item reads a comment, a title, a position or a block.
func (r *reader) item() error {
	if strings.HasPrefix(r.rest, "/*") {
		return r.comment()
	}
	kind := strings.IndexByte(brackets, r.rest[0])
	if kind < 0 {
		return r.position(r.word())
	}
	if kind%2 == 1 {
		return fmt.Errorf("this %c closes nothing", r.rest[0])
	}
	inside := brackets
	if r.rest[0] == '{' {
		inside = "[]{}" // The points of a thermograph have parentheses.
	}
	length := strings.IndexAny(r.rest[1:], inside) + 1
	if r.rest[length] != brackets[kind+1] {
		return fmt.Errorf("this %c is not closed", r.rest[0])
	}
	line := r.line
	inner := strings.Join(strings.Fields(r.advance(length + 1)[1:length]), " ")
	switch brackets[kind] {
	case '(':
		return r.position(inner)
	case '[':
		return r.section(inner)
	}
	return r.block(inner, line)
}

var endOfWord = regexp.MustCompile(`[\s\pZ()\[\]{}]|/\*|$`)

func (r *reader) word() string { return r.advance(max(1, endOfWord.FindStringIndex(r.rest)[0])) }

// A comment may quote its own closing sign, as '*/'.
var endOfComment = regexp.MustCompile(`\*/([^'"]|$)`)

func (r *reader) comment() error {
	end := endOfComment.FindStringIndex(r.rest[len("/*"):])
	if end == nil {
		return errors.New("this comment is not closed by */")
	}
	r.advance(len("/*") + end[0] + len("*/"))
	return nil
}

func (r *reader) section(text string) (err error) {
	r.title, err = readTitle(text)
	r.isNew = true
	return err
}

func (r *reader) position(text string) error {
	if r.title.name == "" {
		return fmt.Errorf("%s needs a title before it, such as [clobber]", quote(text))
	}
	summand, err := r.title.summand(text)
	if err != nil {
		return err
	}
	if r.isNew {
		r.written, r.isNew = append(r.written, r.title.String()), false
	}
	if text == "" || strings.Contains(text, " ") {
		text = "(" + text + ")"
	}
	r.written, r.summands = append(r.written, text), append(r.summands, summand)
	r.hasPartizan = r.hasPartizan || !r.title.isImpartial()
	return nil
}

func (r *reader) block(text string, line int) error {
	if strings.HasPrefix(text, "version ") {
		return nil
	}
	questions, err := readQuestions(text, !r.hasPartizan)
	if err != nil {
		return err
	}
	r.cases = append(r.cases, Case{line, strings.Join(r.written, " "), "summands = [" + strings.Join(r.summands, ", ") + "]", questions})
	r.written, r.summands, r.hasPartizan, r.isNew = nil, nil, false, true
	return nil
}

// quote shows the start of the user's text.
func quote(text string) string {
	if lang.CheckText(text) != nil {
		return "text that is not UTF-8"
	}
	return lang.Quote(fmt.Sprintf("%.60s", text))
}
