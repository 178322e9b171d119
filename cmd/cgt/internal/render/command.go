// Package render runs a literate page, and writes it with its results as one HTML or LaTeX file.
package render

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/posener/complete"

	"cgt/cmd/cgt/internal/command"
	"cgt/cmd/cgt/internal/console"
	"cgt/cmd/cgt/internal/files"
	"cgt/eval"
	"cgt/lang"
)

type flags struct {
	Output    string `help:"write this .html or .tex file" placeholder:"FILE" short:"o"`
	Solutions bool   `help:"include the solutions"`
}

// Command is cgt render.
func Command() command.Command {
	var f flags
	return command.Command{
		Name: "render", Operands: "PAGE [ARG...]", Summary: "run a Markdown page, and write it with its results as HTML or LaTeX",
		Flags: &f, Complete: complete.PredictFiles("*.md"), Run: f.run,
	}
}

func (f *flags) run(call *command.Call) error {
	if len(call.Operands) == 0 {
		return command.WrongUsage(errors.New("render needs a page, as in: cgt render sheet.md -o sheet.html"))
	}
	config, path, screen := call.Config(), call.Operands[0], call.Screen
	config.Args = call.Operands[1:]
	medium, err := f.medium(config.Format)
	if err != nil {
		return command.WrongUsage(err)
	}
	ctx, cancel := command.WithTimeout(command.Interruptible(screen), call.TimeLimit())
	defer cancel()
	data, err := files.ReadFile(ctx, path)
	if err != nil {
		return command.Misuse(err)
	}
	if text := lang.Decode(data); strings.Contains(text, "\x00") {
		return fmt.Errorf("%s: %w", path, lang.CheckText(text))
	}
	p := newPage(ctx, path, config, medium)
	p.withSolutions, p.note = f.Solutions, screen.Note
	stopProgress := screen.ShowProgress(p.session.Progress)
	document, err := p.render(data)
	stopProgress()
	switch {
	case err != nil:
		return err
	case f.Output == "":
		screen.Print(document)
		return nil
	}
	return files.SaveWith(ctx, f.Output, []byte(document+"\n"), screen.Save)
}

// medium refuses an output of any other name, which could be the page itself.
func (f *flags) medium(format eval.Format) (medium, error) {
	isLaTeX := format == eval.LaTeX
	switch extension := strings.ToLower(filepath.Ext(f.Output)); {
	case format != eval.Text && format != eval.HTML && !isLaTeX:
		return nil, errors.New("render writes html or latex")
	case f.Output == "" && console.IsTerminal(os.Stdout):
		return nil, errors.New("render needs a file to write, as in -o sheet.html or -o sheet.tex")
	case f.Output == "" && isLaTeX, extension == ".tex" && format != eval.HTML:
		return latex{directory: filepath.Dir(f.Output)}, nil
	case f.Output == "", (extension == ".html" || extension == ".htm") && !isLaTeX:
		return web{}, nil
	}
	return nil, fmt.Errorf("the output %s must end in .html for HTML, or in .tex for LaTeX", lang.Quote(f.Output))
}
