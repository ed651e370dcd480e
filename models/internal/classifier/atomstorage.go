package classifier

import (
	"fmt"
	"slices"

	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// The atoms of all dictionaries are concatenated in these tensors.
const (
	atomCountsTensor = "atoms.counts" // This has the number of atoms in each dictionary.
	denseAtomsTensor = "atoms.dense"
	termCountsTensor = "atoms.term_counts" // This has the number of sparse terms in each atom.
	termIDsTensor    = "atoms.term_ids"
	termValuesTensor = "atoms.term_values"
)

const (
	// maxTerms limits the total number of sparse terms in all atoms. A typical training row has about 50.
	maxTerms = 1 << 24
	// maxDistinctTerms limits the sum of the dictionaries' numbers of distinct term IDs.
	// In a dictionary's index, a distinct term ID takes ten times the memory of a repeated one.
	maxDistinctTerms = 1 << 22
)

var errTooManyTerms = fmt.Errorf(
	"the dictionaries are over the limit of %d atoms per intent, %d n-grams in total or %d distinct n-grams; train with --dictionary shared",
	maxAtomsPerIntent, maxTerms, maxDistinctTerms)

func exportAtoms(dictionaries []*nnk.Dictionary, width int) safetensors.Set {
	var (
		atomCounts, termCounts, termIDs []int32
		denseValues, termValues         []float32
	)
	for _, dictionary := range dictionaries {
		atomCounts = append(atomCounts, int32(len(dictionary.Atoms)))
		for _, atom := range dictionary.Atoms {
			denseValues = append(denseValues, atom.Dense...)
			termCounts = append(termCounts, int32(len(atom.Sparse)))
			for _, term := range atom.Sparse {
				termIDs = append(termIDs, term.ID)
				termValues = append(termValues, term.Value)
			}
		}
	}
	return safetensors.Set{
		atomCountsTensor: safetensors.NewIntTensor(atomCounts),
		denseAtomsTensor: safetensors.NewFloatTensor(denseValues, len(termCounts), width),
		termCountsTensor: safetensors.NewIntTensor(termCounts),
		termIDsTensor:    safetensors.NewIntTensor(termIDs),
		termValuesTensor: safetensors.NewFloatTensor(termValues),
	}
}

// importAtoms returns the atoms of each dictionary. It validates the counts before it copies any data,
// because the time and memory to build a dictionary are quadratic in its number of atoms.
func importAtoms(reader *safetensors.Reader, spec Spec, width int) ([][]vector.Vector, error) {
	getLength := func(tensorName string) int {
		return reader.ReadTensor(tensorName, safetensors.I32, safetensors.AnySize).Shape[0]
	}
	dictionaryCount := getLength(atomCountsTensor)
	totalAtoms := getLength(termCountsTensor)
	totalTerms := getLength(termIDsTensor)
	maxTotalAtoms := len(spec.Intents)*maxAtomsPerIntent + 2*maxSharedAtoms
	if dictionaryCount > len(spec.Intents)+1 || totalAtoms > maxTotalAtoms || totalTerms > maxTerms {
		return nil, errTooManyTerms
	}

	atomCounts := reader.ReadInts(atomCountsTensor, dictionaryCount)
	termCounts := reader.ReadInts(termCountsTensor, totalAtoms)
	denseValues := reader.ReadFloats(denseAtomsTensor, totalAtoms, width)
	termIDs := reader.ReadInts(termIDsTensor, totalTerms)
	termValues := reader.ReadFloats(termValuesTensor, totalTerms)
	if reader.Err != nil {
		return nil, reader.Err
	}

	terms := make([]vector.Term, totalTerms)
	for i, id := range termIDs {
		terms[i] = vector.Term{ID: id, Value: termValues[i]}
	}
	termsByAtom, ok := splitBySizes(terms, termCounts)
	if !ok {
		return nil, fmt.Errorf("%s: expected non-negative counts that sum to %d", termCountsTensor, totalTerms)
	}
	atoms := make([]vector.Vector, totalAtoms)
	for i := range atoms {
		atoms[i] = vector.Vector{Dense: denseValues[i*width:][:width], Sparse: termsByAtom[i]}
	}
	atomsByDictionary, ok := splitBySizes(atoms, atomCounts)
	if !ok || slices.ContainsFunc(atomCounts, func(count int32) bool { return count > maxSharedAtoms }) {
		return nil, fmt.Errorf("%s: expected counts from 0 to %d that sum to %d", atomCountsTensor, maxSharedAtoms, totalAtoms)
	}
	return atomsByDictionary, validateAtoms(atomsByDictionary, len(spec.NGrams))
}

// validateAtoms checks each atom's norm and term IDs, and enforces maxDistinctTerms. It rejects a term ID that
// is repeated within an atom, because the cost of a dot product would be quadratic in the number of repetitions.
func validateAtoms(atomsByDictionary [][]vector.Vector, vocabularySize int) error {
	const maxNorm = 1.01
	// Atoms are numbered from 1 across all dictionaries, so 0 marks a term ID that has not occurred yet.
	lastAtomByTermID := make([]int, vocabularySize)
	atomNumber := 0
	distinctTermCount := 0
	for _, atoms := range atomsByDictionary {
		firstAtomNumber := atomNumber + 1
		for _, atom := range atoms {
			atomNumber++
			if norm := atom.ComputeNorm(); norm > maxNorm {
				return fmt.Errorf("atom %d is longer than 1: its norm is %g", atomNumber, norm)
			}
			for _, term := range atom.Sparse {
				if term.ID < 0 || int(term.ID) >= vocabularySize {
					return fmt.Errorf("atom %d: term ID %d does not exist in a vocabulary of size %d", atomNumber, term.ID, vocabularySize)
				}
				if lastAtomByTermID[term.ID] == atomNumber {
					return fmt.Errorf("atom %d has an n-gram twice: term ID %d", atomNumber, term.ID)
				}
				if lastAtomByTermID[term.ID] < firstAtomNumber {
					distinctTermCount++
				}
				lastAtomByTermID[term.ID] = atomNumber
			}
		}
	}
	if distinctTermCount > maxDistinctTerms {
		return errTooManyTerms
	}
	return nil
}

// splitBySizes splits items into consecutive slices of the given sizes.
// If a size is negative or the sizes do not sum to len(items), ok is false.
func splitBySizes[T any](items []T, sizes []int32) (parts [][]T, ok bool) {
	for _, size := range sizes {
		if size < 0 || int(size) > len(items) {
			return nil, false
		}
		parts = append(parts, items[:size])
		items = items[size:]
	}
	return parts, len(items) == 0
}
