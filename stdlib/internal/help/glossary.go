package help

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"cgt/docs"
)

// term is an entry of the glossary.
type term struct {
	name string
	// others are the words that lead to it too. They are no names of the language.
	others []string
	// meaning is a sentence or two, and usage what to write, if there is anything.
	meaning, usage string
}

var glossary = sync.OnceValue(func() (terms []term) {
	for line := range strings.Lines(docs.Glossary) {
		entry, ok := strings.CutPrefix(strings.TrimSpace(line), "- **")
		if !ok {
			continue
		}
		head, text, _ := strings.Cut(strings.ReplaceAll(entry, "`", ""), ": ")
		name, others, _ := strings.Cut(head, "**")
		meaning, usage, _ := strings.Cut(text, " Write ")
		t := term{name: name, meaning: meaning, usage: strings.TrimSuffix(usage, ".")}
		if others != "" {
			t.others = strings.Split(strings.Trim(others, " ()"), ", ")
		}
		terms = append(terms, t)
	}
	return terms
})

// plain makes nothing of case, accents, a plural, or how words are joined.
func plain(word string) string {
	word = strings.NewReplacer("_", "", "-", "", " ", "", "'", "", "è", "e").Replace(strings.ToLower(word))
	if len(word) > len("us") {
		return strings.TrimSuffix(word, "s")
	}
	return word
}

// lookUp finds a term by any of its words, even inside a name such as get_winner or is_fuzzy.
func lookUp(word string) (term, bool) {
	wanted := []string{plain(word)}
	for _, verb := range []string{"is", "get", "to", "make", "find", "compute", "list", "show"} {
		if rest, ok := strings.CutPrefix(wanted[0], verb); ok && len(rest) > len("sum") {
			wanted = append(wanted, rest)
		}
	}
	if rest, ok := strings.CutSuffix(word, "_of"); ok {
		wanted = append(wanted, plain(rest))
	}
	for _, key := range wanted {
		for _, t := range glossary() {
			if plain(t.name) == key || slices.ContainsFunc(t.others, func(other string) bool { return plain(other) == key }) {
				return t, true
			}
		}
	}
	return term{}, false
}

func (t term) text() string {
	if t.usage == "" {
		return t.name + "\n" + wrapped(t.meaning)
	}
	return t.name + "\n" + wrapped(t.meaning) + "\n" + wrapped("Write "+t.usage+".")
}

// Meant says what to write for a word of the glossary, or else what it means. For any other word it returns "".
func Meant(word string) string {
	switch word {
	case "N", "P":
		return fmt.Sprintf("an outcome is written in quotes: %q", word)
	case "L", "R":
		return fmt.Sprintf("an outcome is written in quotes: %q; the players are left and right", word)
	}
	switch t, ok := lookUp(word); {
	case !ok:
		return ""
	case t.usage != "":
		return fmt.Sprintf("for %s, write %s", t.name, t.usage)
	default:
		return t.name + ": " + t.meaning
	}
}

// termsAbout returns, in quotes, those that have the text in their name or their meaning.
func termsAbout(text string) (names []string) {
	const shortest, most = 4, 8
	for _, t := range glossary() {
		if len(text) >= shortest && len(names) < most && strings.Contains(strings.ToLower(t.name+" "+t.meaning), strings.ToLower(text)) {
			names = append(names, `"`+t.name+`"`)
		}
	}
	return names
}

func listOfTerms() string {
	var names []string
	for _, t := range glossary() {
		names = append(names, t.name)
	}
	return `help("sente") says what a term means, and how to write it. The terms are` + "\n" + wrapped(strings.Join(names, ", "))
}
