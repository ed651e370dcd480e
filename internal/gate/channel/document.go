package channel

import (
	"iter"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// lastElementIndex is the array index that selects the last element.
const lastElementIndex = -1

// document is a valid JSON body whose lookups detect duplicate keys.
//
// JSON parsers differ in which duplicate they keep, and in whether keys are case-sensitive. If a key is duplicated,
// the bot may therefore read a different text from the one that the gate scored.
type document struct {
	root gjson.Result
	// members caches the top-level members, so that a lookup does not scan the whole body.
	members []member
	// hasDuplicateKey is set when a lookup matches more than one key of an object, ignoring case.
	hasDuplicateKey bool
}

type member struct {
	name     string
	rawValue string
}

func parseDocument(body []byte) *document {
	parsed := &document{root: gjson.ParseBytes(body)}
	if parsed.root.IsObject() {
		parsed.members = make([]member, 0, 8)
		parsed.root.ForEach(func(name, value gjson.Result) bool {
			parsed.members = append(parsed.members, member{name: name.Str, rawValue: value.Raw})
			return true
		})
	}
	return parsed
}

// getField returns the top-level member named key, or its descendant at nestedKeys.
func (d *document) getField(key string, nestedKeys ...string) gjson.Result {
	var rawValue string
	matchCount := 0
	for _, candidate := range d.members {
		if d.matchKey(candidate.name, key, &matchCount) {
			rawValue = candidate.rawValue
		}
	}
	return d.getChild(gjson.Parse(rawValue), nestedKeys...)
}

// getChild returns the descendant of value at keys. Each key is a member name or an array index, where "-1" is the
// last element. Unlike in a gjson path, no character of a key has a special meaning.
func (d *document) getChild(value gjson.Result, keys ...string) gjson.Result {
	for _, key := range keys {
		if value.IsObject() {
			value = d.findMember(value, key)
		} else {
			value = findElement(value, key)
		}
	}
	return value
}

func (d *document) findMember(object gjson.Result, key string) (found gjson.Result) {
	matchCount := 0
	object.ForEach(func(name, value gjson.Result) bool {
		if d.matchKey(name.Str, key, &matchCount) {
			found = value
		}
		return true
	})
	return found
}

// findElement returns the element of array whose decimal index is key, or the zero Result if there is none.
func findElement(array gjson.Result, key string) (found gjson.Result) {
	index, err := strconv.Atoi(key)
	if err != nil || !array.IsArray() {
		return found
	}
	array.ForEach(func(elementIndex, element gjson.Result) bool {
		if index == lastElementIndex || index == int(elementIndex.Num) {
			found = element
		}
		return true
	})
	return found
}

// matchKey reports whether name equals key. It counts case-insensitive matches in matchCount, and sets
// d.hasDuplicateKey at the second one.
func (d *document) matchKey(name, key string, matchCount *int) bool {
	if strings.EqualFold(name, key) {
		*matchCount++
		d.hasDuplicateKey = d.hasDuplicateKey || *matchCount > 1
	}
	return name == key
}

// hasKeys reports whether all of keys are present at the top level.
func (d *document) hasKeys(keys []string) bool {
	for _, key := range keys {
		if !d.getField(key).Exists() {
			return false
		}
	}
	return true
}

// iterateElements yields the elements of array, or nothing for another JSON type. Unlike gjson's Array, it builds no slice.
func iterateElements(array gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if array.IsArray() {
			array.ForEach(func(_, element gjson.Result) bool { return yield(element) })
		}
	}
}

// hasValue reports whether value is neither absent nor null.
func hasValue(value gjson.Result) bool { return value.Type != gjson.Null }

// formatID returns a JSON string or number as text. It returns "" for any other type.
func formatID(value gjson.Result) string {
	if value.Type == gjson.Number {
		return value.Raw
	}
	return value.Str
}

// quoteJSON encodes text as a JSON string. The result has no line break, so it is also safe in a server-sent event.
func quoteJSON(text string) string { return string(gjson.AppendJSONString(nil, text)) }
