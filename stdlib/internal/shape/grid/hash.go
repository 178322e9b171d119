package grid

// Hash returns a word that is the same for equal grids.
func (g Grid) Hash() uint64 {
	if g.inPlanes() {
		p, w := g.planes(), &g.frame.weights
		return w.constant + p.low*w.low + p.high*w.high + (p.low&p.high)*w.both
	}
	if g.frame == nil {
		return 0
	}
	hash := uint64(g.frame.cols)
	for _, char := range g.frame.cells {
		hash = mix(hash, char)
	}
	return hash
}
