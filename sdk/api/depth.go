package api

import "strconv"

// MaxJSONDepth is the largest number of arrays and objects that may be open at once in JSON that the gate parses.
//
// encoding/json recurses once for each level. In a wasm host, that consumes the host's fixed-size
// native stack, and an overflow traps the plugin instance together with all its other requests.
// Envoy 1.40 overflows at about 3,500 levels, so the limit has a margin of more than 10 times.
const MaxJSONDepth = 256

// ProblemTooDeep is the error for a body that exceeds MaxJSONDepth.
var ProblemTooDeep = Problem{Error: "the JSON nesting depth is over the limit of " + strconv.Itoa(MaxJSONDepth)}

// ExceedsJSONDepth reports whether the JSON value at the start of text nests deeper than MaxJSONDepth.
// Call it before any parser receives untrusted text. It does not recurse, allocate or validate: for
// invalid text, a false result means that a parser fails before it exceeds MaxJSONDepth.
//
// The scan ends with the first value, so brackets in a form or in plain text are not counted.
func ExceedsJSONDepth[Text string | []byte](text Text) bool {
	depth := 0
	for index := 0; index < len(text); index++ {
		character := text[index]
		if character <= ' ' {
			continue
		}
		switch character {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '"':
			index = findClosingQuote(text, index)
		}
		if depth > MaxJSONDepth {
			return true
		}
		if depth <= 0 {
			return false
		}
	}
	return false
}

// findClosingQuote returns the index of the quote that ends the string opened at openingIndex,
// or len(text) if the string is unterminated.
func findClosingQuote[Text string | []byte](text Text, openingIndex int) int {
	for index := openingIndex + 1; index < len(text); index++ {
		switch text[index] {
		case '"':
			return index
		case '\\':
			index++
		}
	}
	return len(text)
}
