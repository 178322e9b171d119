package diagram_test

import (
	"strings"
	"testing"

	"cgt/stdlib/internal/games/goban/diagram"
)

const corridor = "OXXX|O..X|####"

var readable = []struct{ text, want string }{
	{"$$ O X X X\n$$ O . . X\n$$ -------", corridor},
	{"\ufeff\r\n  $$B Black to play\r\n  $$ O X X X\r\n  $$ O a , X \r\n  $$ -------\r\n  $$ [a|Corridor]\r\n", corridor},
	{"$$\n$$ Q Y # B\n$$ W C S Z\n$$ – – – –\n$$ {AR A1 B1}", corridor},
	{"$$ A way in\n$$OXXX\n$$O..X\n$$----", corridor},
	{"$$ Ko 1\n$$OXXX\n$$O..X\n$$----", corridor},
	{"Look:\n> [go]$$Wc19m41 X, O\n> $$ O\u00a0X\tX X\n> $$ O . . X\n> $$ -------[/go] and so on", corridor},
	{"\\$\\$ o x x x\n\\$\\$ o . . x\n\\$\\$ -------", corridor},
	{"$$ Q X X X\n$$ O . . X\n$$ -------", corridor},
	{"$$W\n$$ O X X X\n$$ O 1 . X\n$$ -------", "OXXX|OO.X|####"},
	{"$$B\n$$ X X O O\n$$ X O 1 O\n$$ X X O O", "XXOO|X.XO|XXOO"},
	{"$$ +-----\n$$ | . X O\n$$ | X X O", "####|#.XO|#XXO"},
	{"oxxx\no..x\n----", corridor},
	{"○●●●\n○··●\n────\n", corridor},
	{"|OXXX|O..X|####|", corridor},
	{"  A B C D\n2 O X X X 2\n1 O + . X 1\n  -------\n  A B C D", corridor},
	{"(;GM[1]FF[4]SZ[4:2]C[a \\] and\n$$]AW[aa][ab]AB[ba:da]\n [db](;B[bb])(;W[bb]))", "######|#OXXX#|#O..X#|######"},
	{"From a mail\r\n( ;SiZe[2]AddBlack[aa] ;W[];W[ba];B[tt];W[ab])\r\n", "####|#.O#|#O.#|####"},
}

func TestSpellingsOfADiagram(t *testing.T) {
	for _, c := range readable {
		b, err := diagram.Read(c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := diagram.Write(&b.Board); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

var unreadable = []struct{ text, want string }{
	{"", "no points"},
	{"$$B", "no points"},
	{"$$ O X X\n$$ O . X X\n$$ O X X", "line 2 of the diagram: this row has 4 points, but the first has 3"},
	{"$$ O X X X\n$$ O . X\n$$ O X X", "line 2 of the diagram: this row has 3 points"},
	{"$$ O X X\n$$ O ? X", `line 2 of the diagram: point 2 is "?"`},
	{"$$ O X X\n$$ 0 . X", "line 2 of the diagram: move 10 is shown, but not move 1"},
	{"$$ O X X\nO . X\n$$ O X X", "line 2 of the diagram: this row lacks its $$"},
	{"$$ O X X\n$$ O . X\n\n$$ O X X\n$$ O . X", "line 4 of the diagram: a second diagram"},
	{"$$ | O X X\n$$ O . X", "line 2 of the diagram: a | for the edge"},
	{"OX|##|OX", "an edge lies between two rows"},
	{strings.Repeat("X", 26), "the limit is 25 by 25"},
	{"(;SZ[9]\nAB[aa", "line 2 of the diagram: the SGF is cut short"},
	{"(;SZ[9]\n\nAB[jj])", "line 3 of the diagram: AB[jj] is no point"},
	{"(;GM[3])", "another game"},
	{"(;SZ[52])", "the limit is 25 by 25"},
	{"(;SZ[0])", "no size from 1 to 25"},
	{"(;B[aa];W[aa])", "White cannot play at A19"},
	{"(;B[aa])\n(;B[bb])", "line 2 of the diagram: a second game"},
}

func TestErrorsNameThePlace(t *testing.T) {
	for _, c := range unreadable {
		if _, err := diagram.Read(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestKomiBelongsToAGameAndNotToAProblem(t *testing.T) {
	for text, want := range map[string]string{
		"(;KM[6.5];B[aa])": "6.5", "(;KM[0.5]AB[dd][pp];W[aa])": "0.5", "(;KM[0.00];B[aa])": "", "(;KM[6.5]AB[aa]AW[bb];B[cc])": "", "(;KM[6.5]AB[aa])": "",
	} {
		if d, err := diagram.Read(text); err != nil || d.Komi != want {
			t.Errorf("%s: got %q, with the error %v", text, d.Komi, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range append(readable, unreadable...) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := diagram.Read(text)
		if err != nil {
			return
		}
		again, err := diagram.Read(diagram.Write(&b.Board))
		again.Prisoners = b.Prisoners
		if err != nil || again.Board != b.Board {
			t.Errorf("%q is written as %q, which is read differently: %v", text, diagram.Write(&b.Board), err)
		}
	})
}
