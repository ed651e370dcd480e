package channel

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// parseRasaNLURequest parses a request from Rasa to the NLU server that is configured in its endpoints.yml.
func parseRasaNLURequest(_ Request, body *document) Message {
	return parseTextOrCommand(body.getField("text"))
}

// ReplaceIntent returns a copy of body, a Rasa NLU response, in which the intent has the given name and confidence.
// Like Rasa's fallback classifier, it also puts that intent first in intent_ranking. Other members are unchanged.
// It returns nil if body is not a Rasa NLU response.
func ReplaceIntent(body []byte, name string, confidence float64) []byte {
	if !isValidJSON(body) {
		return nil
	}
	response := parseDocument(body)
	if !response.getField("intent").IsObject() {
		return nil
	}
	// Rasa's policies use only the base name of a retrieval intent: "faq" for "faq/hours".
	name, _, _ = strings.Cut(name, "/")
	rawIntent := `{"name":` + quoteJSON(name) + `,"confidence":` + strconv.FormatFloat(confidence, 'f', 4, 64) + `}`

	encodedMembers := make([]string, len(response.members))
	for i, original := range response.members {
		rawValue := original.rawValue
		switch original.name {
		case "intent":
			rawValue = rawIntent
		case "intent_ranking":
			rawValue = prependRankedIntent(rawValue, name, rawIntent)
		}
		encodedMembers[i] = quoteJSON(original.name) + ":" + rawValue
	}
	return []byte("{" + strings.Join(encodedMembers, ",") + "}")
}

// prependRankedIntent returns the JSON array rawRanking with rawIntent first, and without other entries that have the given name.
func prependRankedIntent(rawRanking, name, rawIntent string) string {
	entries := []string{rawIntent}
	for entry := range iterateElements(gjson.Parse(rawRanking)) {
		if entry.Get("name").Str != name {
			entries = append(entries, entry.Raw)
		}
	}
	return "[" + strings.Join(entries, ",") + "]"
}
