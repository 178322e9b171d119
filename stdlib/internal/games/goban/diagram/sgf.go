package diagram

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"cgt/stdlib/internal/games/goban/board"
)

// property is one value of a property in SGF.
type property struct {
	name, value string
	line        int
}

var (
	sgfToken = regexp.MustCompile(`^\s*(?:([();])|([A-Za-z]+)|\[((?s:[^\\\]]|\\.)*)\])`)
	// Old files spell names out, as in AddBlack.
	smallLetters = regexp.MustCompile(`[a-z]`)
)

// mainLine returns the properties before the first closing bracket, which are those of the first variation.
func mainLine(text string, start int) (properties []property, _ error) {
	line, name := 1+strings.Count(text[:start], "\n"), ""
	depth, isMain := 0, true
	for text = text[start:]; ; {
		token := sgfToken.FindStringSubmatch(text)
		if token == nil {
			rest := strings.TrimLeftFunc(text, unicode.IsSpace)
			line += strings.Count(strings.TrimSuffix(text, rest), "\n")
			if rest == "" || rest[0] == '[' {
				return nil, errorAt(line, "the SGF is cut short: a ] or the last ) is missing")
			}
			return nil, errorAt(line, "%.10q is not SGF", rest)
		}
		line, text = line+strings.Count(token[0], "\n"), text[len(token[0]):]
		switch {
		case token[1] == ")" && depth == 1:
			if next := sgfStart.FindStringIndex(text); next != nil {
				return nil, errorAt(line+strings.Count(text[:next[0]], "\n"), "a second game starts here; give one at a time")
			}
			return properties, nil
		case token[1] == ")":
			depth, isMain = depth-1, false
		case token[1] == "(":
			depth++
		case token[1] == ";":
			name = ""
		case token[2] != "":
			name = cmp.Or(smallLetters.ReplaceAllString(token[2], ""), strings.ToUpper(token[2]))
		case name == "":
			return nil, errorAt(line, "the value [%.10s] has no property", token[3])
		case isMain:
			properties = append(properties, property{name, strings.TrimSpace(token[3]), line})
		}
	}
}

// readSGF returns the position before the first move if that has stones of both colours, as a problem
// does, and otherwise the end of the game.
func readSGF(text string, start int) (Diagram, error) {
	b := Diagram{Board: board.Board{Rows: 19, Cols: 19, Edges: board.AllEdges}}
	properties, err := mainLine(text, start)
	if err != nil {
		return b, err
	}
	for _, p := range properties {
		switch {
		case p.name == "GM" && p.value != "1":
			return b, errorAt(p.line, "GM[%.10s] says that this is another game than Go", p.value)
		case p.name == "SZ":
			cols, rows, isOblong := strings.Cut(p.value, ":")
			b.Cols, _ = strconv.Atoi(cols)
			b.Rows = b.Cols
			if isOblong {
				b.Rows, _ = strconv.Atoi(rows)
			}
			if min(b.Rows, b.Cols) < 1 {
				return b, errorAt(p.line, "SZ[%.10s] is no size from 1 to %d", p.value, board.MaxSide)
			}
			if max(b.Rows, b.Cols) > board.MaxSide {
				return b, errorAt(p.line, "%w", ErrTooLarge)
			}
		case p.name == "KM" && strings.ContainsAny(p.value, "123456789"):
			b.Komi = p.value
		}
	}
	hasMoved := false
	for _, p := range properties {
		switch p.name {
		case "AB", "AW", "AE":
			err = setUp(&b.Board, p)
		case "B", "W":
			if !hasMoved && !b.Stones[board.Black].IsEmpty() && !b.Stones[board.White].IsEmpty() {
				return Diagram{Board: b.Board}, nil
			}
			hasMoved, err = true, playRecorded(&b.Board, p)
		}
		if err != nil {
			break
		}
	}
	if !hasMoved {
		b.Komi = ""
	}
	return b, err
}

func colourOf(letter byte) board.Colour {
	if letter == 'W' {
		return board.White
	}
	return board.Black
}

// setUp adds or clears a point, or a rectangle as in AB[aa:cc].
func setUp(b *board.Board, p property) error {
	if p.value == "" {
		return nil
	}
	var corners board.Points
	for text := range strings.SplitSeq(p.value, ":") {
		corner, err := pointOf(b, p, text)
		if err != nil {
			return err
		}
		corners = corners.With(corner)
	}
	points := corners.Box().Points()
	for _, c := range board.Colours {
		b.Stones[c] = b.Stones[c].Without(points)
	}
	if c := colourOf(p.name[1]); p.name != "AE" {
		b.Stones[c] = b.Stones[c].Or(points)
	}
	return nil
}

func playRecorded(b *board.Board, p property) error {
	if isPass := p.value == "" || p.value == "tt" && max(b.Rows, b.Cols) <= 19; isPass {
		return nil
	}
	point, err := pointOf(b, p, p.value)
	if err != nil {
		return err
	}
	return play(b, point, colourOf(p.name[0]), p.line)
}

func pointOf(b *board.Board, p property, text string) (board.Point, error) {
	if len(text) != 2 || int(text[0]-'a') >= b.Cols || int(text[1]-'a') >= b.Rows {
		return 0, errorAt(p.line, "%s[%.10s] is no point of a board of %d by %d", p.name, p.value, b.Cols, b.Rows)
	}
	return board.At(int(text[1]-'a'), int(text[0]-'a')), nil
}

var sgfStart = regexp.MustCompile(`\(\s*;`)
