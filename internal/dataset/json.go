package dataset

import (
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/textreport"
)

const (
	// maxJSONItems limits the values of a file that can become rows. Each needs about 200 bytes of memory.
	maxJSONItems = 1_000_000
	// maxRecordKeys is the number of keys per object that do not count toward maxJSONItems.
	maxRecordKeys  = 100
	jsonWhitespace = " \t\r\n"
)

// jsonPrefixPattern matches the start of a JSON document. It also matches common mistakes, such as comments and single quotes,
// so that those are reported as syntax errors. It does not match a title row such as [draft].
var jsonPrefixPattern = regexp.MustCompile(`^\s*(//.*\s*)*(\{\s*(["'}/]|\w+\s*:|$)|\[\s*([\[{"'\]/]|$))`)

func isJSON(_ *reader, input *file) bool {
	const prefixBytes = 64 << 10
	text := strings.TrimSpace(input.text)
	return jsonPrefixPattern.MatchString(text[:min(len(text), prefixBytes)])
}

func readJSON(r *reader, input *file) error {
	document, err := parseJSON(input)
	if err != nil {
		return err
	}
	root := document.roots[0]
	if r.columns.requiresIntent() && (isLogEntry(root) || isLogEntry(root.Get("0"))) {
		return newLogAsTrainingDataError(input.name)
	}
	for _, format := range jsonExportFormats {
		if root.IsObject() && format.matches(root) {
			return r.readJSONExport(document, format)
		}
	}
	matcher := layoutMatcher{reader: r, jsonFile: document}
	extractRows, err := matcher.matchDocument()
	if err != nil {
		return err
	}
	if extractRows == nil {
		return matcher.newNoLayoutError()
	}
	rows, err := extractRows()
	if err != nil {
		return err
	}
	formatName := "JSON"
	if len(document.roots) > 1 {
		formatName = "JSON Lines"
	}
	return r.addRows(input.name, formatName, rows)
}

// jsonFile is a validated JSON or JSON Lines file. The Index of each gjson.Result in it is a byte offset in the file's text.
type jsonFile struct {
	name string
	// roots holds the top-level values: one for JSON, and one per line for JSON Lines.
	roots []gjson.Result
	// newlineOffsets holds the byte offset of each newline, in ascending order.
	newlineOffsets []int
}

// parseJSON splits input into its top-level values. It validates the syntax with jsontext, because gjson does not.
func parseJSON(input *file) (*jsonFile, error) {
	if err := input.validateUTF8(); err != nil {
		return nil, err
	}
	rootRanges, err := findJSONRoots(input)
	if err != nil {
		return nil, err
	}
	document := &jsonFile{name: input.name, roots: make([]gjson.Result, len(rootRanges))}
	for i, rootRange := range rootRanges {
		document.roots[i] = gjson.Parse(input.text[rootRange.start:rootRange.end])
		document.roots[i].Index = rootRange.start
	}
	for offset := range len(input.text) {
		if input.text[offset] == '\n' {
			document.newlineOffsets = append(document.newlineOffsets, offset)
		}
	}
	return document, nil
}

// byteRange is a half-open range of byte offsets.
type byteRange struct{ start, end int }

// findJSONRoots returns the range of each top-level value of input. It returns an error if input is invalid or exceeds maxJSONItems.
func findJSONRoots(input *file) (ranges []byteRange, err error) {
	decoder := limit.NewJSONDecoder(strings.NewReader(input.text))
	totalItemCount := 0
	for {
		remainingText := strings.TrimLeft(input.text[decoder.InputOffset():], jsonWhitespace)
		if remainingText == "" && ranges != nil {
			return ranges, nil
		}
		startOffset := len(input.text) - len(remainingText)
		itemCount, err := countJSONItems(decoder)
		if err != nil {
			return nil, newJSONSyntaxError(input, startOffset, ranges == nil)
		}
		totalItemCount += itemCount
		if totalItemCount > maxJSONItems {
			return nil, newLimitError(input.name, "%d items in its lists", maxJSONItems)
		}
		ranges = append(ranges, byteRange{start: startOffset, end: int(decoder.InputOffset())})
	}
}

// countJSONItems consumes the next value of decoder, and returns how many rows it can produce at most: one for the value itself,
// one for each array element or empty array, and one for each key of an object after the first maxRecordKeys.
func countJSONItems(decoder *jsontext.Decoder) (int, error) {
	itemCount := 1
	err := limit.WalkJSONContainers(decoder, func(kind jsontext.Kind, memberCount int) {
		if kind == jsontext.KindBeginArray {
			itemCount += max(1, memberCount)
		} else {
			itemCount += max(0, memberCount-maxRecordKeys)
		}
	})
	return itemCount, err
}

// newJSONSyntaxError describes the invalid top-level value at startOffset. For any value but the first, it reports the line
// on which the value starts, because in JSON Lines a missing brace is detected only on the next line.
func newJSONSyntaxError(input *file, startOffset int, isFirstValue bool) error {
	text := input.text
	// ReadValue reports a trailing comma at the closing bracket, whereas ReadToken reports it at the comma.
	_, err := limit.NewJSONDecoder(strings.NewReader(text[startOffset:])).ReadValue()
	cause := io.ErrUnexpectedEOF
	errorOffset := len(text) - 1
	if syntaxErr, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		cause = syntaxErr.Err
		errorOffset = min(errorOffset, startOffset+int(syntaxErr.ByteOffset))
	}
	if !isFirstValue {
		errorOffset = startOffset
	}
	line := 1 + strings.Count(text[:max(errorOffset, 0)], "\n")
	return fmt.Errorf("%s:%d: this is not valid JSON (%s); correct it, or export it again", input.name, line, textreport.EscapeText(cause.Error()))
}

// findLine returns the 1-based number of the line that contains the byte at offset.
func (j *jsonFile) findLine(offset int) int {
	precedingLineCount, _ := slices.BinarySearch(j.newlineOffsets, offset)
	return precedingLineCount + 1
}

func (j *jsonFile) formatLocation(value gjson.Result) string {
	return formatLocation(j.name, j.findLine(value.Index))
}

// newRow returns a row with normalized text and intent, located at the line of value.
func (j *jsonFile) newRow(value gjson.Result, text, intent string) Row {
	intent = intent[:min(len(intent), maxNameBytes)]
	return Row{Text: normalizeText(text), Intent: normalizeText(intent), File: j.name, Line: j.findLine(value.Index)}
}

// listMembers returns the keys and values of an object, or empty keys and the elements of an array. It returns nil for a scalar.
// Unlike gjson's Array and Map, it preserves the byte offset of each value.
func listMembers(container gjson.Result) (keys []string, values []gjson.Result) {
	if !isContainer(container) {
		return nil, nil
	}
	for key, value := range container.ForEach {
		keys = append(keys, key.Str)
		values = append(values, value)
	}
	return keys, values
}

func listValues(container gjson.Result) []gjson.Result {
	_, values := listMembers(container)
	return values
}

// findMember returns the value of the first of candidateKeys that object has, or the zero Result. It compares with isSameName.
func findMember(object gjson.Result, candidateKeys ...string) gjson.Result {
	keys, values := listMembers(object)
	if index := findName(keys, candidateKeys...); index >= 0 {
		return values[index]
	}
	return gjson.Result{}
}

// formatScalar returns value as a string. A number keeps its source text, so 1.50 does not become 1.5.
func formatScalar(value gjson.Result) string {
	if value.Type == gjson.Number {
		return value.Raw
	}
	return value.String()
}

// isContainer reports whether value is an array or an object.
func isContainer(value gjson.Result) bool { return value.Type == gjson.JSON }
