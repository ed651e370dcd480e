package dataset

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/textreport"
)

var (
	// exampleListKeys are the keys of a list that holds all examples of one intent.
	exampleListKeys = []string{
		"examples", "utterances", "patterns", "phrases", "training_phrases", "sentences", "questions", "samples", "texts", "messages",
	}
	// intentNameKeys are additional keys for the intent name, in an object that has one of exampleListKeys.
	intentNameKeys = []string{"tag", "name"}
	// intentListKeys are the keys of a list that holds one intent for each text of a parallel list.
	intentListKeys = []string{"intents", "labels", "categories"}
)

// rowExtractor returns the rows of a JSON value whose layout has been matched.
type rowExtractor func() ([]Row, error)

// layoutMatcher detects how a JSON file stores its rows. Each match method returns nil if the value does not have its layout.
type layoutMatcher struct {
	*reader
	*jsonFile
}

func (m layoutMatcher) matchDocument() (rowExtractor, error) {
	if len(m.roots) > 1 {
		return m.matchArray(m.roots), nil
	}
	extractRows, err := m.matchParts(m.roots[0])
	if extractRows != nil || err != nil {
		return extractRows, err
	}
	return m.matchValue(m.roots[0]), nil
}

// matchParts matches an object that wraps one or more lists of rows, such as {"train": [...], "test": [...]}.
// Several lists may be the splits of a data set, so they are an error unless options.Parts selects among them.
func (m layoutMatcher) matchParts(root gjson.Result) (rowExtractor, error) {
	if !root.IsObject() || m.matchSplitOrientation(root) != nil {
		return nil, nil
	}
	var (
		partNames       []string
		partExtractors  []rowExtractor
		otherContainers []gjson.Result
	)
	keys, values := listMembers(root)
	for i, value := range values {
		if extractRows := m.matchPart(value); extractRows != nil {
			partNames = append(partNames, keys[i])
			partExtractors = append(partExtractors, extractRows)
		} else if isContainer(value) {
			otherContainers = append(otherContainers, value)
		}
	}
	if partNames == nil {
		return nil, nil
	}
	if len(partNames) > 1 && len(m.options.Parts) == 0 {
		listedNames := strings.Join(partNames[:min(len(partNames), 4*maxListedNames)], ", ")
		return nil, fmt.Errorf("%s:1: the file has several lists of messages (%s), which may be training and test splits; "+
			"choose with --part NAME, once for each", m.name, textreport.EscapeText(listedNames))
	}
	if err := m.validateParts(m.name, "list", partNames); err != nil {
		return nil, err
	}
	return func() ([]Row, error) {
		if err := m.checkWrapper(root, partNames[0], len(otherContainers) > 0); err != nil {
			return nil, err
		}
		for _, container := range otherContainers {
			m.recordSkip(m.formatLocation(container), "it is not a list of messages")
		}
		return m.extractSelectedParts(partNames, partExtractors)
	}, nil
}

func (m layoutMatcher) extractSelectedParts(partNames []string, partExtractors []rowExtractor) ([]Row, error) {
	var rows []Row
	for i, extractRows := range partExtractors {
		if !m.isPartSelected(partNames[i]) {
			m.recordSkip(fmt.Sprintf("%s[%s]", m.name, partNames[i]), reasonPartNotSelected)
			continue
		}
		partRows, err := extractRows()
		if err != nil {
			return nil, err
		}
		rows = append(rows, partRows...)
	}
	return rows, nil
}

// matchPart is like matchValue, but does not match a list of strings or an object with a list of examples.
// Those hold the examples of one intent, and are matched by matchIntentMap on the enclosing object.
func (m layoutMatcher) matchPart(value gjson.Result) rowExtractor {
	children := listValues(value)
	if !slices.ContainsFunc(children, isContainer) {
		return nil
	}
	if value.IsObject() && (len(children) < 2 || isScalarArray(findMember(value, exampleListKeys...))) {
		return nil
	}
	return m.matchValue(value)
}

func (m layoutMatcher) matchValue(value gjson.Result) rowExtractor {
	if value.IsArray() {
		return m.matchArray(listValues(value))
	}
	objectLayouts := []func(gjson.Result) rowExtractor{
		m.matchSplitOrientation, m.matchColumnOrientation, m.matchSingleRecord, m.matchIntentMap,
	}
	for _, matchLayout := range objectLayouts {
		if extractRows := matchLayout(value); extractRows != nil {
			return extractRows
		}
	}
	return nil
}

// matchArray selects a layout by the type of the first element.
func (m layoutMatcher) matchArray(elements []gjson.Result) rowExtractor {
	switch {
	case len(elements) == 0:
		return func() ([]Row, error) { return nil, nil }
	case elements[0].IsArray():
		return m.matchNestedArrays(elements)
	case elements[0].IsObject():
		return m.matchRecords(elements)
	case m.columns.requiresIntent():
		return nil
	}
	return func() ([]Row, error) { return m.extractExamples(elements, "") }
}

// matchRecords matches [{"text": ..., "intent": ...}], then [{"intent": ..., "examples": [...]}], and then the records of a FAQ.
func (m layoutMatcher) matchRecords(records []gjson.Result) rowExtractor {
	keys := listDistinctKeys(records)
	textIndex, intentIndex, found := m.columns.findNamedColumns(keys)
	hasListKeys := false
	if !found {
		textIndex, intentIndex, hasListKeys = m.newListKeySpec(exampleListKeys, intentNameKeys).findColumns(keys)
	}
	if !found && !hasListKeys {
		textIndex, intentIndex, found = m.columns.findColumns(keys)
	}
	if !found && !hasListKeys {
		return nil
	}
	textKey := keys[textIndex]
	intentKey := getOrEmpty(keys, intentIndex)
	isGrouped := hasListKeys || findName(exampleListKeys, textKey) >= 0 || hasOneListPerIntent(records, textKey, intentKey)
	return func() ([]Row, error) { return m.extractRecords(records, textKey, intentKey, isGrouped) }
}

// extractRecords returns one row per record. If isGrouped is true, an array under textKey yields one row per element.
func (m layoutMatcher) extractRecords(records []gjson.Result, textKey, intentKey string, isGrouped bool) ([]Row, error) {
	var rows []Row
	for _, record := range records {
		text, intent, err := m.extractFields(record, textKey, intentKey)
		if err != nil {
			return nil, err
		}
		if isAnswerName(intentKey) {
			intent = convertToIntentName(intent)
		}
		examples := []gjson.Result{text}
		if isGrouped && text.IsArray() {
			examples = listValues(text)
		}
		if len(examples) == 0 {
			m.recordSkip(m.formatLocation(record), reasonNoExamples)
		}
		recordRows, err := m.extractExamples(examples, intent)
		if err != nil {
			return nil, err
		}
		rows = append(rows, recordRows...)
	}
	return rows, nil
}

// hasOneListPerIntent reports whether every record has an array under textKey and a distinct value under intentKey.
// This distinguishes lists of examples from tokenized messages, whose intents repeat.
func hasOneListPerIntent(records []gjson.Result, textKey, intentKey string) bool {
	seenIntents := map[string]bool{}
	for _, record := range records {
		intent := findMember(record, intentKey)
		if !findMember(record, textKey).IsArray() || !intent.Exists() || seenIntents[intent.Raw] {
			return false
		}
		seenIntents[intent.Raw] = true
	}
	return true
}

// newListKeySpec returns the accepted keys for layouts that store texts in lists: textKeys, and the default intent names
// followed by extraIntentKeys. Options.TextColumn and Options.IntentColumn replace them if set.
func (m layoutMatcher) newListKeySpec(textKeys, extraIntentKeys []string) columnSpec {
	spec := columnSpec{textNames: selectNames(m.options.TextColumn, textKeys)}
	if m.columns.requiresIntent() {
		spec.intentNames = selectNames(m.options.IntentColumn, slices.Concat(defaultIntentNames, extraIntentKeys))
	}
	return spec
}

// listDistinctKeys returns the keys of all records, in order of first occurrence.
func listDistinctKeys(records []gjson.Result) (keys []string) {
	seenKeys := map[string]bool{}
	for _, record := range records {
		for key := range record.ForEach {
			if !seenKeys[key.Str] {
				seenKeys[key.Str] = true
				keys = append(keys, key.Str)
			}
		}
	}
	return keys
}

// extractFields returns the values of textKey and intentKey in record. The intent is a scalar or an array of one scalar.
func (m layoutMatcher) extractFields(record gjson.Result, textKey, intentKey string) (text gjson.Result, intent string, err error) {
	if !record.IsObject() {
		return text, "", fmt.Errorf("%s: this is not an object, unlike the first record; correct it, or delete it", m.formatLocation(record))
	}
	var label gjson.Result
	for key, value := range record.ForEach {
		var field *gjson.Result
		switch {
		case m.columns.requiresIntent() && isSameName(key.Str, intentKey):
			field = &label
		case isSameName(key.Str, textKey):
			field = &text
		default:
			continue
		}
		if field.Exists() {
			return text, "", fmt.Errorf("%s: the key %q occurs twice; delete one", m.formatLocation(value), key.Str)
		}
		*field = value
	}
	if !text.Exists() {
		text.Index = record.Index // The missing text is reported at the line of the record.
	}
	if labels := listValues(label); label.IsArray() && len(labels) == 1 {
		label = labels[0]
	}
	if isContainer(label) {
		return text, "", fmt.Errorf("%s: %q is not a single name; give each message one intent, as a string", m.formatLocation(label), intentKey)
	}
	return text, formatScalar(label), nil
}

// extractExamples returns a row with intent for each example, which is a scalar or an object such as {"text": ...}.
func (m layoutMatcher) extractExamples(examples []gjson.Result, intent string) ([]Row, error) {
	var rows []Row
	for _, example := range examples {
		if example.IsObject() {
			textKeys := slices.Concat(m.columns.textNames, defaultTextNames)
			if text := findMember(example, textKeys...); text.Exists() {
				example = text
			}
		}
		if isContainer(example) {
			return nil, fmt.Errorf("%s: the message is a list or an object; make it a string, or name another key with --text-column",
				m.formatLocation(example))
		}
		rows = append(rows, m.newRow(example, formatScalar(example), intent))
	}
	return rows, nil
}

// matchSingleRecord matches one record, such as {"text": "hi", "intent": "greet"}. It must have at least one scalar value.
func (m layoutMatcher) matchSingleRecord(object gjson.Result) rowExtractor {
	isScalar := func(value gjson.Result) bool { return !isContainer(value) }
	if !slices.ContainsFunc(listValues(object), isScalar) {
		return nil
	}
	return m.matchRecords([]gjson.Result{object})
}

// matchIntentMap matches {"greet": ["hi"]} and {"greet": {"examples": ["hi"]}}.
func (m layoutMatcher) matchIntentMap(object gjson.Result) rowExtractor {
	intents, exampleLists, isListMap := splitListMap(object)
	if !isListMap || m.options.TextColumn != "" || m.guessKeyKind(intents, exampleLists) != "" {
		return nil
	}
	return func() ([]Row, error) { return m.extractIntentMap(intents, exampleLists) }
}

// splitListMap returns the keys of object and the list of examples under each, and whether every key has such a list.
func splitListMap(object gjson.Result) (keys []string, lists []gjson.Result, isListMap bool) {
	keys, values := listMembers(object)
	for _, value := range values {
		list := value
		if value.IsObject() {
			list = findMember(value, exampleListKeys...)
		}
		// An array of objects directly under a key is more likely a data set split with an unrecognized intent key.
		isContainerArray := value.IsArray() && !isScalarArray(value)
		if !list.IsArray() || isContainerArray {
			return nil, nil, false
		}
		lists = append(lists, list)
	}
	return keys, lists, object.IsObject()
}

func (m layoutMatcher) extractIntentMap(intents []string, exampleLists []gjson.Result) ([]Row, error) {
	var rows []Row
	for i, exampleList := range exampleLists {
		intentRows, err := m.extractExamples(listValues(exampleList), intents[i])
		if err != nil {
			return nil, err
		}
		if len(intentRows) == 0 {
			m.recordSkip(m.formatLocation(exampleList), reasonNoExamples)
		}
		rows = append(rows, intentRows...)
	}
	return rows, nil
}

// matchColumnOrientation matches {"text": ["hi"], "intent": ["greet"]}, and the "columns" orientation of pandas,
// in which each column is an object such as {"0": "hi"}.
func (m layoutMatcher) matchColumnOrientation(object gjson.Result) rowExtractor {
	keys, columns := listMembers(object)
	textIndex, intentIndex, found := m.columns.findColumns(keys)
	if !found {
		listKeySpec := m.newListKeySpec(slices.Concat(defaultTextNames, exampleListKeys), intentListKeys)
		textIndex, intentIndex, found = listKeySpec.findColumns(keys)
	}
	if !found {
		return nil
	}
	textColumn := columns[textIndex]
	if !isContainer(textColumn) || findMember(textColumn, m.columns.textNames...).Exists() {
		return nil
	}
	if m.columns.requiresIntent() {
		return func() ([]Row, error) { return m.extractColumns(textColumn, columns[intentIndex], keys[intentIndex]) }
	}
	texts := listValues(textColumn)
	hasOtherLength := func(column gjson.Result) bool { return len(listValues(column)) != len(texts) }
	if slices.ContainsFunc(columns, hasOtherLength) {
		return nil
	}
	return func() ([]Row, error) { return m.extractExamples(texts, "") }
}

// extractColumns pairs each value of textColumn with the value at the same index or key of intentColumn.
func (m layoutMatcher) extractColumns(textColumn, intentColumn gjson.Result, intentKey string) ([]Row, error) {
	textRowKeys, texts := listMembers(textColumn)
	intentRowKeys, intents := listMembers(intentColumn)
	if !slices.Equal(textRowKeys, intentRowKeys) || slices.ContainsFunc(intents, isContainer) {
		return nil, fmt.Errorf("%s: %q does not have one name for each of the %d texts; give each message one intent",
			m.formatLocation(intentColumn), intentKey, len(texts))
	}
	rows, err := m.extractExamples(texts, "")
	if err != nil {
		return nil, err
	}
	for i := range rows {
		rows[i].Intent = normalizeText(formatScalar(intents[i]))
	}
	return rows, convertAnswersToIntents(rows, intentKey)
}

// matchSplitOrientation matches the "split" orientation of pandas: {"columns": ["text", "intent"], "data": [["hi", "greet"]]}.
func (m layoutMatcher) matchSplitOrientation(object gjson.Result) rowExtractor {
	header := findMember(object, "columns")
	if !isScalarArray(header) || !object.Get("data.0").IsArray() {
		return nil
	}
	records := listValues(findMember(object, "data"))
	return m.matchTable(append([]gjson.Result{header}, records...))
}

// matchNestedArrays matches a table whose first array is the header, or pairs of text and intent such as [["hi", "greet"]].
func (m layoutMatcher) matchNestedArrays(arrays []gjson.Result) rowExtractor {
	if extractRows := m.matchTable(arrays); extractRows != nil {
		return extractRows
	}
	if !isTextIntentPair(arrays[0]) {
		return nil
	}
	return func() ([]Row, error) { return m.extractPairs(arrays) }
}

func (m layoutMatcher) extractPairs(pairs []gjson.Result) ([]Row, error) {
	var rows []Row
	distinctTexts := map[string]bool{}
	distinctIntents := map[string]bool{}
	for _, pair := range pairs {
		if !isTextIntentPair(pair) {
			return nil, fmt.Errorf("%s: this is not a pair of a text and an intent; correct it, or delete it", m.formatLocation(pair))
		}
		cells := listValues(pair)
		row := m.newRow(pair, formatScalar(cells[0]), formatScalar(cells[1]))
		rows = append(rows, row)
		distinctTexts[row.Text] = true
		distinctIntents[row.Intent] = true
	}
	if len(distinctIntents) > len(distinctTexts) {
		return nil, fmt.Errorf(`%s: the pairs have more intents than texts; if the intent comes first, add the header ["intent", "text"]`,
			m.formatLocation(pairs[0]))
	}
	return rows, nil
}

// matchTable matches arrays of cells, of which the first non-empty one is a header with the required columns.
func (m layoutMatcher) matchTable(records []gjson.Result) rowExtractor {
	source := &table{fileName: m.name}
	source.readRecord = func() (cells []string, err error) {
		if len(records) == 0 {
			return nil, io.EOF
		}
		record := records[0]
		records = records[1:]
		source.line = m.findLine(record.Index)
		for _, cell := range record.ForEach {
			cells = append(cells, formatScalar(cell))
		}
		return cells, nil
	}
	if !source.findHeader(m.columns) || source.titleLines != nil {
		return nil
	}
	return func() ([]Row, error) {
		rows, err := source.readRows()
		if err != nil {
			return nil, err
		}
		return rows, convertTableAnswers(source, rows)
	}
}

// isScalarArray reports whether value is an array that is empty or starts with a scalar.
func isScalarArray(value gjson.Result) bool { return value.IsArray() && !isContainer(value.Get("0")) }

func isTextIntentPair(value gjson.Result) bool {
	cells := listValues(value)
	return value.IsArray() && len(cells) == 2 && cells[0].Type == gjson.String && !isContainer(cells[1])
}
