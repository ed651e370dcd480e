package dataset

import (
	"cmp"

	"github.com/tidwall/gjson"
)

// cluSplits are the values of an utterance's dataset key. The first is the default.
var cluSplits = []string{"Train", "Test"}

// isLUIS matches a LUIS application, in any schema version.
func isLUIS(root gjson.Result) bool {
	return findMember(root, "luis_schema_version").Exists()
}

func readLUIS(export *botExport, document *jsonFile, root gjson.Result) error {
	utterances, err := document.listElements(findMember(root, "utterances"))
	if err != nil {
		return err
	}
	for _, utterance := range utterances {
		if err := addAzureUtterance(export, document, utterance, anyLanguage); err != nil {
			return err
		}
	}
	for _, pattern := range listValues(findMember(root, "patterns")) {
		export.reader.recordSkip(document.formatLocation(pattern), reasonTemplate)
	}
	return nil
}

// isCLU matches a conversation or orchestration project. The other kinds of Azure Language project have no utterances.
func isCLU(root gjson.Result) bool { return findNestedMember(root, "assets.utterances").Exists() }

// readCLU reads all languages and both splits, because a project has one model for all of them, unless the options select some.
func readCLU(export *botExport, document *jsonFile, root gjson.Result) error {
	r := export.reader
	utterances, err := document.listElements(findNestedMember(root, "assets.utterances"))
	if err != nil {
		return err
	}
	if err := r.validateParts(document.name, "split", cluSplits); err != nil {
		return err
	}
	projectLanguage := findNestedMember(root, "metadata.language").Str
	for _, utterance := range utterances {
		if !r.isPartSelected(cmp.Or(findMember(utterance, "dataset").Str, cluSplits[0])) {
			r.recordSkip(document.formatLocation(utterance), reasonPartNotSelected)
			continue
		}
		language := anyLanguage
		if r.options.Language != "" {
			language = cmp.Or(findMember(utterance, "language").Str, projectLanguage)
		}
		if err := addAzureUtterance(export, document, utterance, language); err != nil {
			return err
		}
	}
	return nil
}

// addAzureUtterance adds an object with the keys text and intent. Its entities are offsets, so the text has no markup.
func addAzureUtterance(export *botExport, document *jsonFile, utterance gjson.Result, language string) error {
	text, err := document.extractExampleText(utterance)
	if err != nil {
		return err
	}
	intent := findMember(utterance, "intent").Str
	return export.addRow(document.newRow(utterance, text, intent), language)
}
