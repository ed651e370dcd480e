package limit

import (
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	"fmt"
	"io"
)

// UnmarshalJSON is json.Unmarshal, but first rejects data that has more than maxValues array elements and object members in total.
// An empty array or object counts as having one. The limit is needed because two bytes of JSON can decode to a hundred in memory.
func UnmarshalJSON(data []byte, maxValues int, target any) error {
	if exceedsValueCount(data, maxValues) {
		return fmt.Errorf("the JSON has more than the limit of %d values", maxValues)
	}
	if err := json.Unmarshal(data, target); err != nil {
		return fmt.Errorf("%.200w", err) // The message is truncated, because it may quote a value of any length.
	}
	return nil
}

func exceedsValueCount(data []byte, maxValues int) bool {
	// Each counted value follows a comma or an opening bracket. Counting those, even inside strings,
	// gives an upper bound that is much cheaper than tokenizing, and is sufficient for most input.
	upperBound := bytes.Count(data, []byte(",")) + bytes.Count(data, []byte("[")) + bytes.Count(data, []byte("{"))
	if upperBound <= maxValues {
		return false
	}
	valueCount := 0
	countMembers := func(_ jsontext.Kind, memberCount int) { valueCount += max(1, memberCount) }
	// A syntax error is ignored here, because json.Unmarshal reports it before decoding any value.
	_ = WalkJSONContainers(NewJSONDecoder(bytes.NewBuffer(data)), countMembers)
	return valueCount > maxValues
}

// NewJSONDecoder returns a decoder that accepts the same syntax as encoding/json, including duplicate keys and invalid UTF-8.
func NewJSONDecoder(source io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(source, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// WalkJSONContainers consumes the next top-level value of decoder without decoding it. At the end of each array or object, it calls
// visit with jsontext.KindBeginArray or jsontext.KindBeginObject, and the number of elements or key-value pairs.
func WalkJSONContainers(decoder *jsontext.Decoder, visit func(kind jsontext.Kind, memberCount int)) error {
	for {
		containerKind, length := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		if err != nil {
			return err
		}
		switch token.Kind() {
		case jsontext.KindEndArray:
			visit(containerKind, int(length))
		case jsontext.KindEndObject:
			visit(containerKind, int(length/2)) // The length of an object counts keys and values separately.
		}
		if decoder.StackDepth() == 0 {
			return nil
		}
	}
}
