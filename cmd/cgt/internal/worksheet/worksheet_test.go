package worksheet_test

import (
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cgt/cmd/cgt/internal/literate"
	"cgt/cmd/cgt/internal/worksheet"
	"cgt/eval"
	"cgt/stdlib"
)

// tab talks to a desk as the page does.
type tab struct {
	t       *testing.T
	desk    *worksheet.Desk
	replies chan worksheet.Reply
	lastID  int
}

func newTab(t *testing.T) *tab {
	p := &tab{t: t, replies: make(chan worksheet.Reply, 100)}
	p.desk = worksheet.NewDesk(worksheet.Settings{Config: eval.Config{Library: stdlib.Library}}, func(message []byte) {
		var reply worksheet.Reply
		if err := json.Unmarshal(message, &reply); err != nil {
			t.Error(err)
		}
		p.replies <- reply
	})
	return p
}

func (p *tab) post(request worksheet.Request) {
	p.t.Helper()
	message, _ := json.Marshal(request)
	if err := p.desk.Receive(p.t.Context(), message); err != nil {
		p.t.Fatal(err)
	}
}

// answer is the last reply, with what came before it.
type answer struct {
	worksheet.Reply
	outputs []worksheet.Output
}

func (p *tab) await() (a answer) {
	for !a.Done {
		match := a.Match
		a.Reply = <-p.replies
		if a.Match == nil {
			a.Match = match
		}
		if a.Output != nil {
			a.outputs = append(a.outputs, *a.Output)
		}
	}
	return a
}

func (p *tab) try(request worksheet.Request) answer {
	p.lastID++
	request.ID = p.lastID
	p.post(request)
	return p.await()
}

func (p *tab) ask(request worksheet.Request) answer {
	p.t.Helper()
	a := p.try(request)
	if a.Problem != nil {
		p.t.Fatalf("%s %q: %s", request.Op, request.Text, a.Problem.Message)
	}
	return a
}

func running(code string) worksheet.Request {
	return worksheet.Request{Op: "run", Name: "cell", Text: code}
}

func (p *tab) read(op, page string) []worksheet.Block {
	p.t.Helper()
	return p.ask(worksheet.Request{Op: op, Text: base64.StdEncoding.EncodeToString([]byte(page))}).Blocks
}

func TestCellsAreTranscriptsThatPass(t *testing.T) {
	t.Parallel()
	p, page := newTab(t), ""
	for _, code := range []string{
		"# Two of a game.\ndef twofold(g)\n\n  return g + g\nend\n\ntwofold({1|0})\nprint(\"a\\n\\nb\")",
		"_ + 1", "draw(domino(2, 2))", "x = [1,\n2]\nx\nnothing_here", "explain({0, 1|*})",
	} {
		block := p.try(running(code)).Text
		if block == "" {
			t.Errorf("%q has no transcript", code)
		}
		page += block + "\n"
	}
	runner := literate.Runner{Config: eval.Config{Library: stdlib.Library}}
	if result := runner.Contents(t.Context(), "sheet.md", []byte(page)); result.Failed > 0 || result.Passed != 9 {
		t.Errorf("%s\ngives %v", page, result)
	}
	for _, code := range []string{`print("> 1")`, "print(\"```\")", "oops\n1", "play(nim(1))", "[n for n in 1..100000]"} {
		if block := p.try(running(code)).Text; block != "" {
			t.Errorf("%q cannot be a transcript, but gives\n%.200s", code, block)
		}
	}
}

func TestProblemsHaveTheirPlace(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	got := p.try(running("def f(n) = 1 / n\n\n\"é\" + nowhere")).Problem
	if got.Line != 3 || got.Column != 7 || got.Length != 7 {
		t.Errorf("the problem is %+v", got)
	}
	got = p.try(worksheet.Request{Op: "run", Name: "another", Text: "f(0)"}).Problem
	if got.Line != 0 || !strings.Contains(strings.Join(got.Detail, "\n"), "def f(n) = 1 / n") {
		t.Errorf("a problem in another cell is %+v", got)
	}
}

func TestOutputIsBounded(t *testing.T) {
	t.Parallel()
	for _, code := range []string{
		"[n for n in 1..1000000]", "for n in 1..100000 do print(n) end", `join(["<" for n in 1..1000000], "")`, "table([[n] for n in 1..50000])",
	} {
		outputs, size := newTab(t).ask(running(code)).outputs, 0
		for _, output := range outputs {
			size += len(output.HTML)
		}
		if last := outputs[len(outputs)-1]; size > 4<<20 || len(outputs) > 2001 || last.Hint == "" && last.Kind != "note" {
			t.Errorf("%s gives %d outputs of %d bytes, and ends in a %s", code, len(outputs), size, last.Kind)
		}
	}
}

func TestWorksheetsWorkApartAndStop(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.ask(running("n = 7"))
	endless := running("while true do end")
	endless.ID = -1
	p.post(endless)
	if got := p.try(worksheet.Request{Op: "run", Sheet: "other", Text: "n"}); got.Problem == nil || got.ID == endless.ID {
		t.Errorf("another worksheet gets %+v", got)
	}
	p.post(worksheet.Request{ID: endless.ID, Op: "stop"})
	if got := p.await(); got.Problem == nil || !got.Problem.Interrupted {
		t.Errorf("the stop gives %+v", got)
	}
	script, next := p.ask(worksheet.Request{Op: "remember"}).Text, newTab(t)
	next.ask(worksheet.Request{Op: "restore", Text: script})
	if got := next.ask(running("n")).outputs[0].Text; got != "7" {
		t.Errorf("n has come back as %s", got)
	}
}

func TestFilesOpenAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const page = "# Título\n\n- a list\n  ```cgt\n  1\n  ```\n\n~~~cgt\n> x = 1\n> x\n1\n~~~\n\n```cgt hidden\n2\n```\n\n```sh\nls\n```\n\n```cgt\n3"
	want := []worksheet.Block{
		{Markdown: "# Título\n\n- a list\n  ```cgt\n  1\n  ```"},
		{Markdown: "~~~cgt\n> x = 1\n> x\n1\n~~~", IsCell: true, Code: "x = 1\nx", Expected: "1"},
		{Markdown: "```cgt hidden\n2\n```", IsCell: true, Code: "2", Role: "hidden"},
		{Markdown: "```sh\nls\n```"},
		{IsCell: true, Code: "3"},
	}
	for _, text := range []string{page, "\uFEFF" + strings.ReplaceAll(page, "\n", "\r\n") + "\r\n"} {
		if diff := cmp.Diff(want, newTab(t).read("read", text)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheManualOpensWhole(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	pages := p.ask(worksheet.Request{Op: "manual"}).Pages
	first := slices.IndexFunc(pages, func(page worksheet.Page) bool { return strings.HasPrefix(page.Path, "docs/") })
	for i, want := range []string{"docs/README.md", "docs/cgsuite.md", "docs/guides/games.md", "docs/guides/rulesets.md"} {
		if got := pages[first+i].Path; got != want {
			t.Errorf("page %d of the manual is %s, and not %s as in its contents", i, got, want)
		}
	}
	for _, page := range pages {
		var written []string
		for _, block := range p.read("read", page.Markdown) {
			written = append(written, strings.Fields(block.Markdown)...)
		}
		if !slices.Equal(written, strings.Fields(page.Markdown)) {
			t.Errorf("%s changes when it is opened and saved", page.Path)
		}
	}
}

func TestExploringLeavesTheSessionAlone(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	result := p.ask(running("moves = 0\ndomino(2, 2)")).outputs[0]
	if diff := cmp.Diff(&worksheet.Template{Ruleset: "domino", Before: `domino("`, Board: "..|..", After: `")`}, result.Board); diff != "" {
		t.Error(diff)
	}
	p.ask(worksheet.Request{Op: "glance", Text: "domino(2, 1)"})
	var got []string
	for _, node := range p.ask(worksheet.Request{Op: "branches", Held: result.Held}).Nodes {
		got = append(got, node.Mover+" "+node.Outcome)
	}
	if want := []string{"Left L", "Left L", "Right R", "Right R"}; !slices.Equal(got, want) {
		t.Errorf("the options are %q", got)
	}
	if last := p.ask(running("_")).outputs[0].Text; last != "+-1" {
		t.Errorf("the last result is %s", last)
	}
	for _, game := range []string{"misere(nim(2))", "on + {1|0}", "1/2", "1 - 1/4", "domino(2, 1)", `fox_and_geese("o.|.x")`, `snort([[0, 1]])`} {
		result := p.ask(running(game)).outputs[0]
		if !result.IsGame || len(p.ask(worksheet.Request{Op: "branches", Held: result.Held}).Nodes) == 0 {
			t.Errorf("%s has no tree", game)
		}
	}
	if p.ask(running("1/3")).outputs[0].IsGame {
		t.Error("1/3 is offered for play")
	}
}
