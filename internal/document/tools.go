package document

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/internal/limit"
)

// maxJSONDepth limits the search for tools and parameters. Each level scans its JSON text again.
const maxJSONDepth = 12

var (
	// schemaKeys are the keys of a tool's parameters in OpenAI's, Anthropic's and MCP's formats.
	schemaKeys = []string{"parameters", "input_schema", "inputSchema"}
	// toolContainerKeys lead from a request, a JSON-RPC response or a Chat Completions tool to the definitions in it.
	toolContainerKeys = []string{"tools", "functions", "function", "custom", "result"}

	camelCasePattern = regexp.MustCompile(`(\p{Ll}|\d)(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})`)
)

// parseTools returns a page with no passages if content is not valid JSON or JSON Lines, or defines no tool.
func parseTools(content []byte) Page {
	page := Page{Format: formatTools}
	decoder := limit.NewJSONDecoder(bytes.NewReader(content))
	for {
		root, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return page
		}
		if err != nil {
			return Page{}
		}
		page.addTools(gjson.ParseBytes(root), 0)
	}
}

// addTools adds the tools in value. An object at the top level is a tool only if it has a schema, which excludes a package.json.
func (p *Page) addTools(value gjson.Result, depth int) {
	if depth > maxJSONDepth {
		return
	}
	if value.IsArray() {
		for _, element := range value.ForEach {
			p.addTools(element, depth+1)
		}
		return
	}
	if !value.IsObject() {
		return
	}
	for _, key := range toolContainerKeys {
		if child := value.Get(key); child.IsArray() || child.IsObject() {
			p.addTools(child, depth+1)
			return
		}
	}
	var schema gjson.Result
	for _, key := range schemaKeys {
		if candidate := value.Get(key); candidate.IsObject() {
			schema = candidate
		}
	}
	name := truncateText(splitIdentifier(value.Get("name").Str))
	description := value.Get("description").Str
	if name != "" && (schema.Exists() || description != "" && depth > 0) {
		p.addPassages(name, name)
		p.addBlocks(name, parseFieldBlocks(description))
		p.addSchemaDescriptions(name, schema, 0)
	}
}

// addSchemaDescriptions adds each description in a JSON Schema, including those of nested properties.
func (p *Page) addSchemaDescriptions(toolName string, schema gjson.Result, depth int) {
	if depth > maxJSONDepth {
		return
	}
	for key, value := range schema.ForEach {
		if key.Str == "description" && value.Type == gjson.String {
			p.addBlocks(toolName, parseFieldBlocks(value.Str))
		}
		if value.Type == gjson.JSON {
			p.addSchemaDescriptions(toolName, value, depth+1)
		}
	}
}

// splitIdentifier converts a name such as get_order or getOrder to lower-case words.
func splitIdentifier(identifier string) string {
	spaced := camelCasePattern.ReplaceAllString(identifier, "$1$3 $2$4")
	return strings.Join(words.SplitText(spaced), " ")
}
