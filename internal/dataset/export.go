package dataset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// anyLanguage is the language of rows that are read whichever language is selected.
const anyLanguage = ""

// botExport holds the rows of one file or directory that a bot platform exported. A bot can span several of them, so its rows are
// stored by finishExports after all paths have been read, when its languages and its Colang flows are known.
type botExport struct {
	reader     *reader
	name       string
	formatName string
	// rowsByLanguage is keyed by the result of normalizeLanguage, or by anyLanguage.
	rowsByLanguage map[string]rowList
	// defaultLanguage is empty if the export does not state one.
	defaultLanguage string
}

// newExport returns an empty export. It has no effect on the result until it is passed to addExport.
func (r *reader) newExport(name, formatName string) *botExport {
	return &botExport{reader: r, name: name, formatName: formatName, rowsByLanguage: map[string]rowList{}}
}

func (r *reader) addExport(export *botExport) { r.exports = append(r.exports, export) }

// addRow stores row under language. It limits the total size of the texts, which slot values can make larger than their files.
func (e *botExport) addRow(row Row, language string) error {
	e.reader.exportRowCount++
	e.reader.exportTextBytes += len(row.Text)
	if e.reader.exportRowCount > maxRows {
		return newRowLimitError(e.name)
	}
	if e.reader.exportTextBytes > maxFileBytes {
		return fmt.Errorf("%s: the examples are over the limit of %d MiB; provide a sample of them", textreport.EscapeText(e.name), maxFileBytes>>20)
	}
	// addRows would reject this row too, but only after all files have been parsed.
	if len(row.Text) > api.MaxTextBytes && e.reader.columns.requiresIntent() {
		return fmt.Errorf("%s: %w", row.FormatLocation(), row.validateLabeled())
	}
	if len(language) > maxNameBytes {
		return fmt.Errorf("%s: the language is over the limit of %d bytes; export the bot again", row.FormatLocation(), maxNameBytes)
	}
	language = normalizeLanguage(language)
	rows := e.rowsByLanguage[language]
	rows.appendRow(row)
	e.rowsByLanguage[language] = rows
	return nil
}

// exampleList describes a JSON array that holds the examples of one intent.
type exampleList struct {
	// examples is an array, null or absent. Each element is a scalar, or an object with the key text or utterance.
	examples gjson.Result
	intent   string
	language string
	// removeMarkup converts an example to plain text. It may be nil.
	removeMarkup func(example string) string
}

// addExampleList adds a row for each example in list. If there are none, it records parent, the intent's object, as skipped.
func (e *botExport) addExampleList(document *jsonFile, parent gjson.Result, list exampleList) error {
	examples, err := document.listElements(list.examples)
	if err != nil {
		return err
	}
	if len(examples) == 0 {
		e.reader.recordSkip(document.formatLocation(parent), reasonNoExamples)
	}
	for _, example := range examples {
		text, err := document.extractExampleText(example)
		if err != nil {
			return err
		}
		row := document.newRow(example, applyMarkupRemover(list.removeMarkup, text), list.intent)
		if err := e.addRow(row, list.language); err != nil {
			return err
		}
	}
	return nil
}

// applyMarkupRemover returns removeMarkup(example). It returns example unchanged if removeMarkup is nil,
// or if example exceeds maxRecordBytes, so that an oversized example is rejected without being parsed.
func applyMarkupRemover(removeMarkup func(string) string, example string) string {
	if removeMarkup == nil || len(example) > maxRecordBytes {
		return example
	}
	return removeMarkup(example)
}

// listElements returns the elements of array, which may also be null or absent. Any other value is an error.
func (j *jsonFile) listElements(array gjson.Result) ([]gjson.Result, error) {
	if !array.IsArray() && array.Type != gjson.Null {
		return nil, fmt.Errorf("%s: this is not a list; correct it, or export the bot again", j.formatLocation(array))
	}
	return listValues(array), nil
}

// extractExampleText returns the text of example, which is a scalar or an object with the key text or utterance.
func (j *jsonFile) extractExampleText(example gjson.Result) (string, error) {
	text := example
	if example.IsObject() {
		text = findMember(example, "text", "utterance")
	}
	if isContainer(text) || !text.Exists() {
		return "", fmt.Errorf("%s: the example has no text; correct it, or export the bot again", j.formatLocation(example))
	}
	return formatScalar(text), nil
}

// finishExports stores the rows of all exports. The exports of one format are parts of one bot, and are read in one language.
func (r *reader) finishExports() error {
	r.markDeniedTopics()
	languageByFormat := map[string]string{}
	for _, export := range r.exports {
		language, isSelected := languageByFormat[export.formatName]
		if !isSelected {
			var err error
			language, err = r.selectExportLanguage(export)
			if err != nil {
				return err
			}
			languageByFormat[export.formatName] = language
		}
		if err := export.storeRows(language); err != nil {
			return err
		}
	}
	return nil
}

// selectExportLanguage returns the language to read from all exports that have the format of first, or anyLanguage if they state none.
func (r *reader) selectExportLanguage(first *botExport) (string, error) {
	languages := map[string]bool{}
	defaultLanguage := ""
	for _, export := range r.exports {
		if export.formatName != first.formatName {
			continue
		}
		defaultLanguage = cmp.Or(defaultLanguage, export.defaultLanguage)
		for language := range export.rowsByLanguage {
			languages[language] = true
		}
	}
	delete(languages, anyLanguage)
	if len(languages) == 0 {
		return anyLanguage, nil
	}
	language, err := r.selectLanguage(slices.Sorted(maps.Keys(languages)), defaultLanguage)
	if err != nil {
		return "", fmt.Errorf("%s: the %s export %w", textreport.EscapeText(first.name), first.formatName, err)
	}
	return language, nil
}

// storeRows passes the rows in language and in anyLanguage to addRows, and records the other languages as skipped.
func (e *botExport) storeRows(language string) error {
	rows := e.rowsByLanguage[anyLanguage].concatenateChunks()
	formatName := e.formatName
	for _, rowLanguage := range slices.Sorted(maps.Keys(e.rowsByLanguage)) {
		switch rowLanguage {
		case anyLanguage:
		case language:
			rows = append(rows, e.rowsByLanguage[language].concatenateChunks()...)
			formatName = e.formatName + ", " + textreport.EscapeText(language)
		default:
			e.reader.recordOtherLanguage(e.name, rowLanguage, language)
		}
	}
	if len(rows) == 0 && len(e.rowsByLanguage) > 0 {
		return nil
	}
	return e.reader.addRows(e.name, formatName, rows)
}

// jsonExportFormat is the JSON export of one platform.
type jsonExportFormat struct {
	name string
	// matches detects the format from the keys of a top-level value.
	matches func(root gjson.Result) bool
	// read adds the rows of root, a top-level value of document, to export.
	read func(export *botExport, document *jsonFile, root gjson.Result) error
}

// readJSONExport reads each top-level value of document in format.
func (r *reader) readJSONExport(document *jsonFile, format jsonExportFormat) error {
	export := r.newExport(document.name, format.name)
	if err := export.readDocument(document, format); err != nil {
		return err
	}
	r.addExport(export)
	return nil
}

func (e *botExport) readDocument(document *jsonFile, format jsonExportFormat) error {
	for _, root := range document.roots {
		if !format.matches(root) {
			return fmt.Errorf("%s: this is not in the format of %s; correct it, or export the bot again", document.formatLocation(root), format.name)
		}
		if err := format.read(e, document, root); err != nil {
			return err
		}
	}
	return nil
}

// findNestedMember applies findMember for each key of dottedPath in turn.
func findNestedMember(object gjson.Result, dottedPath string) gjson.Result {
	for key := range strings.SplitSeq(dottedPath, ".") {
		object = findMember(object, key)
	}
	return object
}
