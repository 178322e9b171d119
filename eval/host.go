package eval

import (
	"context"
	"io/fs"

	"cgt/eval/internal/run"
	"cgt/eval/internal/source"
	"cgt/eval/internal/spread"
	"cgt/eval/store"
	"cgt/lang"
)

// host is an interpreter as its running code sees it.
type host struct{ *Interpreter }

func (in host) Spell(name string, v Value) string { return source.Spell(in.thread, name, v) }

func (in host) SpellForImport(name string, v Value) string {
	return source.SpellForImport(in.thread, name, v)
}

func (in host) Script(files fs.FS, path string) *Script {
	if s := in.scripts[path]; s != nil {
		return s
	}
	text, err := fs.ReadFile(files, path)
	if err != nil {
		panic(err)
	}
	defer func(at, statement *run.Site) { in.thread.At, in.thread.Statement = at, statement }(in.thread.At, in.thread.Statement)
	s, global := in.thread.NewScript()
	in.execute(lang.NewSource(path, text), true, global)
	in.scripts[path] = s
	return s
}

func (in host) Spread(s Spread) { in.spreader.Spread(s) }

func (in host) Checkpoints(name string, inputs ...Value) run.Checkpoints {
	return in.spreader.Checkpoints(name, inputs...)
}

func (in host) Perform(ctx context.Context, at *run.Site, work func()) error {
	return in.perform(ctx, at, work)
}

func (in host) UseStore(shelf store.Shelf) { in.useStore(shelf) }

func (in host) Interrupt() {
	if cancel := in.cancel.Load(); cancel != nil {
		(*cancel)()
	}
}

func (in host) NewHelper() *spread.Spreader {
	config := in.config
	return New(Config{
		Library: config.Library, Args: config.Args, Format: config.Format, Colour: config.Colour, Memory: config.Memory, Jobs: 1,
		Show: func(Output) {},
	}).spreader
}
