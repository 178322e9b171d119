package lang

// pattern builds a term that stands where a value is bound.
func (b *builder) pattern(term *termRule) Pattern {
	i := term.index()
	pattern := Pattern{Span: b.span(i, max(i, b.at(i).partner))}
	switch t := b.at(i); {
	case i >= b.accepted:
	case len(term.Suffixes) == 0 && t.kind == atomToken:
		pattern.Name = b.boundName(i).Name
	case len(term.Suffixes) == 0 && t.is("["):
		for _, item := range b.items(b.inner(term, i)) {
			if len(item.X.Terms) > 1 || len(item.Clauses) > 0 || hasColon(item) {
				b.failAt(item.X.Terms[0].index(), "only names can be unpacked into, as in [a, b] = pair; == compares")
			}
			pattern.Items = append(pattern.Items, b.pattern(item.X.Terms[0]))
		}
	case t.is("(") && len(term.Inner.Items) > 1:
		b.failAt(i, "unpacking takes square brackets: write [%s]", b.quote(i+1, t.partner-1, "a, b"))
	default:
		b.failAt(i, "expected a name here, or names to unpack into such as [a, b]; == compares")
	}
	return pattern
}

// boundName returns token i as a name that is being given a value.
func (b *builder) boundName(i int) Name {
	t, word := b.at(i), b.written(i)
	switch {
	case i >= b.accepted || t.name() != "":
	case isDownWord(word):
		b.failAt(i, `%s is a game (v is "down"), so it cannot be a name; choose another`, shortOr(word, "this"))
	case isReserved(word):
		b.fail(reservedWord(t.start, word))
	default:
		b.failAt(i, "expected a name, but %s is a value; == compares", shortOr(word, "this"))
	}
	return Name{Span: b.span(i, i), Name: t.name()}
}

func (b *builder) parameters(list listRule) []Name {
	var names []Name
	seen := map[string]bool{}
	for _, item := range b.items(list) {
		i := item.X.Terms[0].index()
		if !b.isAtom(item) {
			b.failAt(i, "a parameter must be a plain name")
			continue
		}
		name := b.boundName(i)
		if seen[name.Name] {
			b.failAt(i, "the parameter %s is named twice", name.Name)
		}
		seen[name.Name] = true
		names = append(names, name)
	}
	return names
}
