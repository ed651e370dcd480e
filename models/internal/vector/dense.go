package vector

import "github.com/tphakala/simd/f32"

// The functions in this file use AVX-512, AVX or NEON if the CPU supports them, whereas gonum uses only SSE.
// If the arguments differ in length, each function processes as many elements as the shortest one has.

// ComputeDotProduct returns the inner product of left and right.
func ComputeDotProduct(left, right []float32) float32 { return f32.DotProduct(left, right) }

// ComputeRowDots sets dots[i] to the inner product of query and row i of matrix, which is row-major.
func ComputeRowDots(dots, matrix, query []float32) {
	f32.DotProductStrided(dots, matrix, query, len(dots), len(query), len(query))
}

// AddScaled adds factor × addend to sum.
func AddScaled(sum []float32, factor float32, addend []float32) { f32.AddScaled(sum, factor, addend) }
