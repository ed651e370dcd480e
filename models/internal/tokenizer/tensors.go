package tokenizer

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	maxPieceCount      = 1 << 20
	maxVocabularyBytes = 32 << 20
	// pieceSeparator delimits the pieces in the vocabulary tensor. This byte never occurs in valid UTF-8.
	pieceSeparator = "\xff"

	vocabularyTensor = "vocabulary"
	scoresTensor     = "scores"
	charsmapTensor   = "charsmap"
)

// ExportTensors returns a copy of s without its large fields, and those fields as tensors, which load much faster than JSON.
func (s Spec) ExportTensors() (Spec, safetensors.Set) {
	vocabulary := strings.Join(s.Vocabulary, pieceSeparator)
	tensors := safetensors.Set{vocabularyTensor: safetensors.NewByteTensor([]byte(vocabulary))}
	s.Vocabulary = nil
	if s.Unigram != nil {
		tensors[scoresTensor] = safetensors.NewByteTensor(s.Unigram.Scores)
		tensors[charsmapTensor] = safetensors.NewByteTensor(s.Unigram.Charsmap)
		s.Unigram = &UnigramSpec{SpecialTokens: s.Unigram.SpecialTokens}
	}
	return s, tensors
}

// ImportTensors restores the fields of spec that ExportTensors moved into tensors.
func ImportTensors(spec Spec, tensors safetensors.Set) (Spec, error) {
	reader := safetensors.Reader{Set: tensors}
	readBytes := func(name string) []byte { return reader.ReadTensor(name, safetensors.U8, safetensors.AnySize).Data }
	vocabulary := readBytes(vocabularyTensor)
	if len(vocabulary) > maxVocabularyBytes || bytes.Count(vocabulary, []byte(pieceSeparator)) >= maxPieceCount {
		return Spec{}, fmt.Errorf("the vocabulary is over the limit of %d pieces or %d MiB", maxPieceCount, maxVocabularyBytes>>20)
	}
	spec.Vocabulary = strings.Split(string(vocabulary), pieceSeparator)
	if spec.Unigram != nil {
		spec.Unigram.Scores = readBytes(scoresTensor)
		spec.Unigram.Charsmap = readBytes(charsmapTensor)
	}
	return spec, reader.Err
}
