package dataset

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// dataKeys are the keys under which a value is assumed to hold labeled messages, even if none of its own keys names an intent.
var dataKeys = []string{"intents", "labels", "categories", "data", "dataset", "train"}

// checkWrapper returns an error if it is only a guess that the value of partName, the single part of root, holds labeled messages.
// That is so if no key identifies them, and root has a name or other containers, as a configuration file or an unknown export does.
func (m layoutMatcher) checkWrapper(root gjson.Result, partName string, hasOtherContainers bool) error {
	if !m.columns.requiresIntent() || len(m.options.Parts) > 0 || findName(dataKeys, partName) >= 0 {
		return nil
	}
	hasName := findMember(root, slices.Concat(defaultIntentNames, intentNameKeys)...).Exists()
	part := findMember(root, partName)
	if !hasName && !hasOtherContainers || m.hasIntentKey(part) {
		return nil
	}
	return &formatError{
		location: m.formatLocation(part),
		reason:   "the JSON is ambiguous, because no key identifies its intents",
		remediation: fmt.Sprintf("if %.80q holds examples by intent, pass --part %.80[1]q; "+
			"otherwise name the keys with --text-column and --intent-column", partName),
	}
}

// hasIntentKey reports whether part, or the first element of it, has a key or a header cell that names intents or answers.
func (m layoutMatcher) hasIntentKey(part gjson.Result) bool {
	if part.IsArray() {
		part = part.Get("0")
	}
	names, values := listMembers(part)
	if part.IsArray() {
		for i, cell := range values {
			names[i] = cell.Str
		}
	}
	return findName(names, slices.Concat(m.columns.intentNames, intentListKeys, AnswerNames, []string{"tag", "columns"})...) >= 0
}

// newNoLayoutError returns the error for a document that matches no layout. If its first top-level value, or a member of that,
// would have matched matchIntentMap but for guessKeyKind, the error describes that ambiguity.
func (m layoutMatcher) newNoLayoutError() error {
	const remediation = "name the keys with --text-column and --intent-column"
	root := m.roots[0]
	for _, object := range append([]gjson.Result{root}, listValues(root)...) {
		keys, lists, _ := splitListMap(object)
		if keyKind := m.guessKeyKind(keys, lists); keyKind != "" && m.options.TextColumn == "" && root.IsObject() {
			return &formatError{
				location:    m.formatLocation(object),
				reason:      "the JSON is ambiguous, because its keys may be " + keyKind + " and not intents",
				remediation: fmt.Sprintf("%s, or pass --keep-intent %.80q if these are intents: %.400s", remediation, keys[0], formatList(keys)),
			}
		}
	}
	return &formatError{
		location:    formatLocation(m.name, 1),
		reason:      "the JSON has no objects with " + m.columns.describeFields("key"),
		remediation: remediation,
	}
}

// guessKeyKind returns what the keys of lists appear to be, or "" if nothing indicates that they are not intents.
// Naming one of them in options.KeptIntents states that they are intents.
func (m layoutMatcher) guessKeyKind(keys []string, lists []gjson.Result) string {
	if len(keys) == 0 || !m.columns.requiresIntent() || slices.ContainsFunc(keys, m.options.isKeptIntent) {
		return ""
	}
	isOtherKey := func(key string) bool { return !isLanguageTag(key) }
	switch {
	case !slices.ContainsFunc(keys, isOtherKey):
		return "languages"
	case findName(keys, "train") >= 0 && findName(keys, "test") >= 0:
		return "splits"
	case findName(keys, "responses", "answers") >= 0, slices.ContainsFunc(lists, hasNoString), areParallelColumns(keys, lists):
		return "fields"
	}
	return ""
}

// hasNoString reports whether list has elements, and all of them are numbers, Booleans or null.
func hasNoString(list gjson.Result) bool {
	values := listValues(list)
	return len(values) > 0 && !slices.ContainsFunc(values, func(value gjson.Result) bool { return value.Type == gjson.String || value.IsObject() })
}

// areParallelColumns reports whether lists appear to be the columns of a table. There must be several, all of the same length.
// Also, one of keys must be the name of a text column, or at most half of the values in one list be distinct, which is typical of labels.
func areParallelColumns(keys []string, lists []gjson.Result) bool {
	lengths := map[int]bool{}
	hasLabelColumn := false
	for _, list := range lists {
		values := listValues(list)
		lengths[len(values)] = true
		distinctValues := map[string]bool{}
		for _, value := range values {
			distinctValues[value.Raw] = true
		}
		if len(values) > 2 && 2*len(distinctValues) <= len(values) {
			hasLabelColumn = true
		}
	}
	hasTextColumn := findName(keys, slices.Concat(defaultTextNames, exampleListKeys)...) >= 0
	return (hasLabelColumn || hasTextColumn) && len(lengths) == 1 && len(lists) > 1
}
