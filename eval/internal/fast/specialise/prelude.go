package specialise

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"cgt/lang"
)

//go:embed prelude.cgt
var preludeText string

// prelude has the built-ins that are loops, by their names and how many arguments they take. Each is parsed when it
// is first needed, since all of them would take as long as the start of the program.
var prelude = sync.OnceValue(func() map[string]func() *lang.Def {
	functions := map[string]func() *lang.Def{}
	for _, text := range strings.Split(preludeText, "\ndef ")[1:] {
		name, rest, _ := strings.Cut(text, "(")
		params, _, _ := strings.Cut(rest, ")")
		functions[fmt.Sprint(name, len(strings.Fields(params)))] = sync.OnceValue(func() *lang.Def {
			file, err := lang.Parse(context.Background(), lang.NewSource("prelude", []byte("def "+text)))
			if err != nil {
				panic(err)
			}
			def, _ := file.Body[0].(*lang.Def)
			return def
		})
	}
	return functions
})

// preludeDef returns nil if there is no such function.
func preludeDef(name string, arity int) *lang.Def {
	if parse := prelude()[fmt.Sprint(name, arity)]; parse != nil {
		return parse()
	}
	return nil
}
