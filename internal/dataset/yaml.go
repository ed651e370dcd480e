package dataset

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/scopegate/scopegate/internal/textreport"
)

const (
	// maxYAMLAliasBytes limits the total expanded size of the aliases in one file, which prevents a billion laughs attack.
	maxYAMLAliasBytes = 16 << 20
	// maxYAMLIndicators limits the occurrences of yamlIndicators in a file. The parser builds a whole document before it can be
	// checked, but creates at most two nodes per indicator, so this bounds its memory.
	maxYAMLIndicators = 1_000_000
	yamlIndicators    = "-,:?[{"
	// maxYAMLKeys limits the keys of a decoded mapping, because the decoder's check for duplicate keys takes quadratic time.
	maxYAMLKeys = 100
)

// yamlErrorPattern captures the line number and the description in an error message of the yaml package.
var yamlErrorPattern = regexp.MustCompile(`line (\d+): (.*)`)

// hasYAMLKey reports whether any line of text starts with one of keys and a colon. It does not parse the YAML.
func hasYAMLKey(text string, keys ...string) bool {
	for line := range strings.Lines(text) {
		key, _, hasColon := strings.Cut(line, ":")
		if hasColon && slices.Contains(keys, strings.Trim(key, " \t-{\"'")) {
			return true
		}
	}
	return false
}

// parseYAML returns the root node of each document in input.
func parseYAML(input *file) ([]*yaml.Node, error) {
	if err := input.validateUTF8(); err != nil {
		return nil, err
	}
	indicatorCount := 0
	for _, indicator := range yamlIndicators {
		indicatorCount += strings.Count(input.text, string(indicator))
	}
	if indicatorCount > maxYAMLIndicators {
		return nil, newLimitError(input.name, "%d hyphens, commas, colons and brackets in YAML", maxYAMLIndicators)
	}
	decoder := yaml.NewDecoder(strings.NewReader(input.text))
	budget := aliasBudget{remainingBytes: maxYAMLAliasBytes}
	var roots []*yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return roots, nil
		}
		if err != nil {
			return nil, newYAMLSyntaxError(input.name, err)
		}
		if alias := budget.findExceedingAlias(&document); alias != nil {
			return nil, fmt.Errorf("%s:%d: the aliases expand to more than the limit of %d MiB; replace them with their examples",
				input.name, alias.Line, maxYAMLAliasBytes>>20)
		}
		roots = append(roots, document.Content...)
	}
}

// decodeMapping decodes mapping into target, a pointer to a struct of yaml.Node fields. It enforces maxYAMLKeys.
func decodeMapping(fileName string, mapping *yaml.Node, target any) error {
	if countKeys(mapping) > maxYAMLKeys {
		return fmt.Errorf("%s:%d: the entry is over the limit of %d keys; delete those that Rasa does not read",
			fileName, mapping.Line, maxYAMLKeys)
	}
	if err := mapping.Decode(target); err != nil {
		return newYAMLSyntaxError(fileName, err)
	}
	return nil
}

// countKeys returns the number of keys in node, including those that a merge key (<<) adds from a mapping or a list of mappings.
func countKeys(node *yaml.Node) int {
	keyCount := len(node.Content) / 2
	for i, child := range node.Content {
		isMergeValue := i%2 == 1 && node.Content[i-1].Value == "<<"
		if node.Kind == yaml.SequenceNode || isMergeValue {
			keyCount += countKeys(resolveAlias(child))
		}
	}
	return keyCount
}

// aliasBudget tracks how many more bytes the aliases of a file may expand to.
type aliasBudget struct {
	remainingBytes int
}

// findExceedingAlias charges each alias under node to the budget, and returns the first that exceeds it, or nil.
func (b *aliasBudget) findExceedingAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode && !b.chargeSubtree(node.Alias) {
		return node
	}
	for _, child := range node.Content {
		if alias := b.findExceedingAlias(child); alias != nil {
			return alias
		}
	}
	return nil
}

// chargeSubtree subtracts the expanded size of node from the budget, and reports whether the budget was sufficient.
// Each node has a fixed minimum cost, so the recursion also terminates on a cyclic alias.
func (b *aliasBudget) chargeSubtree(node *yaml.Node) bool {
	const nodeOverheadBytes = 64
	b.remainingBytes -= nodeOverheadBytes + len(node.Value)
	if b.remainingBytes < 0 {
		return false
	}
	for _, child := range node.Content {
		if !b.chargeSubtree(resolveAlias(child)) {
			return false
		}
	}
	return true
}

// resolveAlias returns the node that an alias refers to, or node itself if it is not an alias.
func resolveAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func newYAMLSyntaxError(fileName string, cause error) error {
	line := "1"
	description := strings.TrimPrefix(cause.Error(), "yaml: ")
	if match := yamlErrorPattern.FindStringSubmatch(description); match != nil {
		line = match[1]
		description = match[2]
	}
	return fmt.Errorf("%s:%s: this is not valid YAML (%s); correct the indentation or the quotes on this line or the next lines",
		fileName, line, textreport.EscapeText(description))
}
