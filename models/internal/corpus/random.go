package corpus

import "math/rand/v2"

// NewSeededRandom returns a random number generator with a fixed seed, which makes training reproducible.
func NewSeededRandom() *rand.Rand {
	return rand.New(rand.NewPCG(1, 1))
}

// Shuffle permutes the elements of items at random.
func Shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
