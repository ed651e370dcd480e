package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
)

// fields is a JSON object, such as the body of a request.
type fields = map[string]any

// reservedFields are the request fields on which the parsing of a reply or the identity of the model depends.
var reservedFields = []string{"messages", "prompt", "model", "stream"}

// parseOptions parses the value of --llm-options. It returns nil for an empty text. Its errors do not quote text, which may hold a secret.
func parseOptions(text string) (fields, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var options fields
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber() // A float64 would round a 64-bit seed.
	if !json.Valid([]byte(text)) || decoder.Decode(&options) != nil || options == nil {
		return nil, errors.New(`expected a JSON object, such as '{"reasoning_effort":"low"}'`)
	}
	for _, name := range reservedFields {
		if _, isSet := options[name]; isSet {
			return nil, fmt.Errorf("the field %q cannot be set; scopegate sets %s", name, strings.Join(reservedFields, ", "))
		}
	}
	return options, nil
}

// mergeFields returns a copy of target with patch applied as a JSON merge patch (RFC 7396):
// objects are merged recursively, null removes a field, and any other value replaces it.
func mergeFields(target, patch fields) fields {
	merged := fields{}
	maps.Copy(merged, target)
	for name, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(merged, name)
		case fields:
			nestedTarget, _ := merged[name].(fields)
			merged[name] = mergeFields(nestedTarget, value)
		default:
			merged[name] = value
		}
	}
	return merged
}
