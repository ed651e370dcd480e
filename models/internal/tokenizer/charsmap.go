package tokenizer

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

const (
	// Hugging Face's library looks up an entire grapheme cluster only if it is shorter than graphemeLookupLimitBytes.
	graphemeLookupLimitBytes = 6
	// The multilingual encoder's table is 240 KB, and its longest replacement is 33 bytes.
	maxTableBytes       = 4 << 20
	maxReplacementBytes = 64
	// maxGrowthBytes limits how much longer the replacements can make one text.
	maxGrowthBytes = 32 << 10
)

// charsmap is SentencePiece's precompiled normalizer. It is a double-array trie in the Darts-clone format
// whose values are offsets into replacements, a sequence of NUL-terminated strings.
type charsmap struct {
	nodes        []trieNode
	replacements string
}

// trieNode is one element of the double array. The child with a given label is at index ^ offset ^ label.
// If a key ends at the node, its child with label 0 stores the key's value.
type trieNode uint32

const (
	labelMask = 0xFF
	// hasValueBit is set if a key ends at the node.
	hasValueBit = 1 << 8
	// extendedOffsetBit is set if the stored offset must be shifted left by 8 bits.
	extendedOffsetBit = 1 << 9
	offsetShift       = 10
	// isValueBit is set if the other 31 bits of the node are a value.
	isValueBit = 1 << 31
)

func (n trieNode) hasLabel(label byte) bool { return n&(isValueBit|labelMask) == trieNode(label) }

func (n trieNode) hasValue() bool { return n&hasValueBit != 0 }

func (n trieNode) getValue() int { return int(n &^ isValueBit) }

func (n trieNode) getOffset() int {
	offset := int(n >> offsetShift)
	if n&extendedOffsetBit != 0 {
		return offset << 8
	}
	return offset
}

// parseCharsmap decodes table, which holds the trie's size in bytes as a little-endian uint32, the trie, and the replacements.
func parseCharsmap(table []byte) (charsmap, error) {
	const prefixBytes, nodeBytes = 4, 4
	trieBytes := 0
	if len(table) >= prefixBytes {
		trieBytes = int(binary.LittleEndian.Uint32(table))
	}
	trieEnd := prefixBytes + trieBytes
	if trieBytes < nodeBytes || trieEnd > len(table) {
		return charsmap{}, fmt.Errorf("the normalizer's table is truncated: it has %d bytes and declares a trie of %d", len(table), trieBytes)
	}
	if len(table) > maxTableBytes {
		return charsmap{}, fmt.Errorf("the normalizer's table is over the limit of %d MiB", maxTableBytes>>20)
	}
	parsed := charsmap{replacements: string(table[trieEnd:])}
	for replacement := range strings.SplitSeq(parsed.replacements, "\x00") {
		if len(replacement) > maxReplacementBytes {
			return charsmap{}, fmt.Errorf("the normalizer has a replacement over the limit of %d bytes", maxReplacementBytes)
		}
	}
	for offset := prefixBytes; offset+nodeBytes <= trieEnd; offset += nodeBytes {
		node := trieNode(binary.LittleEndian.Uint32(table[offset:]))
		parsed.nodes = append(parsed.nodes, node)
	}
	return parsed, nil
}

// applyReplacements normalizes text. It reproduces two quirks of Hugging Face's library: a short grapheme cluster that begins
// with a key is replaced entirely, and a long one is replaced one rune at a time, so its combining marks are never composed.
func (c charsmap) applyReplacements(text string) string {
	var output strings.Builder
	output.Grow(len(text))
	remainingGrowthBytes := maxGrowthBytes
	writeReplacement := func(source string) (isWritten bool) {
		replacement, found := c.findReplacement(source)
		growthBytes := len(replacement) - len(source)
		if !found || growthBytes > remainingGrowthBytes {
			return false
		}
		remainingGrowthBytes -= growthBytes
		output.WriteString(replacement)
		return true
	}
	clusters := graphemes.FromString(text)
	for clusters.Next() {
		grapheme := clusters.Value()
		if len(grapheme) < graphemeLookupLimitBytes {
			isWritten := writeReplacement(grapheme)
			if isWritten {
				continue
			}
		}
		for grapheme != "" {
			_, charBytes := utf8.DecodeRuneInString(grapheme)
			char := grapheme[:charBytes]
			isWritten := writeReplacement(char)
			if !isWritten {
				output.WriteString(char)
			}
			grapheme = grapheme[charBytes:]
		}
	}
	return output.String()
}

// findReplacement returns the replacement for the shortest key that is a prefix of text.
func (c charsmap) findReplacement(text string) (replacement string, found bool) {
	nodeIndex := c.nodes[0].getOffset()
	for i := 0; i < len(text) && text[i] != 0; i++ {
		nodeIndex ^= int(text[i])
		if nodeIndex >= len(c.nodes) || !c.nodes[nodeIndex].hasLabel(text[i]) {
			return "", false
		}
		node := c.nodes[nodeIndex]
		nodeIndex ^= node.getOffset()
		if node.hasValue() && nodeIndex < len(c.nodes) {
			offset := min(c.nodes[nodeIndex].getValue(), len(c.replacements))
			replacement, _, found = strings.Cut(c.replacements[offset:], "\x00")
			return replacement, found
		}
	}
	return "", false
}
