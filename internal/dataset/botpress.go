package dataset

import (
	"slices"

	"github.com/tidwall/gjson"
)

const (
	botpressFormatName = "Botpress v12"
	// botpressQuestionPrefix starts the name of the intent that Botpress creates for each entry of its Q&A module.
	botpressQuestionPrefix = "__qna__"
	botpressConfigName     = "bot.config.json"
)

// isBotpressIntent matches a file of the intents directory. Its utterances are keyed by language, or in older versions are a list.
func isBotpressIntent(root gjson.Result) bool {
	hasContexts := findMember(root, "contexts").IsArray()
	utterances := findMember(root, "utterances")
	hasSlots := findMember(root, "slots").IsArray() && utterances.IsObject()
	return findMember(root, "name").Exists() && utterances.Exists() && (hasContexts || hasSlots)
}

func readBotpressIntent(export *botExport, document *jsonFile, root gjson.Result) error {
	return addBotpressExamples(export, document, findMember(root, "utterances"), findMember(root, "name").Str)
}

// isBotpressQuestions matches a file of the qna directory, and the Q&A module's export, which lists such entries under the key qnas.
func isBotpressQuestions(root gjson.Result) bool {
	entry := root
	if entries := findMember(root, "qnas"); entries.IsArray() {
		entry = entries.Get("0")
	}
	data := findMember(entry, "data")
	return findMember(entry, "id").Exists() && findMember(data, "questions").Exists() && findMember(data, "action", "redirectFlow").Exists()
}

func readBotpressQuestions(export *botExport, document *jsonFile, root gjson.Result) error {
	entries := []gjson.Result{root}
	if list := findMember(root, "qnas"); list.IsArray() {
		entries = listValues(list)
	}
	for _, entry := range entries {
		data := findMember(entry, "data")
		if findMember(data, "enabled").Type == gjson.False {
			export.reader.recordSkip(document.formatLocation(entry), "the question is disabled")
			continue
		}
		intent := botpressQuestionPrefix + formatScalar(findMember(entry, "id"))
		questions := findMember(data, "questions")
		if !questions.Exists() {
			questions.Index = entry.Index // The missing list is reported at the line of the entry.
		}
		if err := addBotpressExamples(export, document, questions, intent); err != nil {
			return err
		}
	}
	return nil
}

// addBotpressExamples adds examples, which is a list, or an object with a list for each language.
func addBotpressExamples(export *botExport, document *jsonFile, examples gjson.Result, intent string) error {
	languages := []string{anyLanguage}
	lists := []gjson.Result{examples}
	if examples.IsObject() {
		languages, lists = listMembers(examples)
	}
	if len(lists) == 0 {
		export.reader.recordSkip(document.formatLocation(examples), reasonNoExamples)
	}
	for i, language := range languages {
		list := exampleList{examples: lists[i], intent: intent, language: language, removeMarkup: stripEntityMarkup}
		if err := export.addExampleList(document, lists[i], list); err != nil {
			return err
		}
	}
	return nil
}

func isBotpressBot(dir directory) bool {
	return dir.hasFile(botpressConfigName) || hasBotpressQuestionIntents(dir)
}

func hasBotpressQuestionIntents(dir directory) bool {
	return dir.hasMatch("intents/" + botpressQuestionPrefix + "*.json")
}

// readBotpressBot reads the intents directory. It reads the qna directory only if its entries have not been copied to intents.
func readBotpressBot(r *reader, dir directory) error {
	dataNames := []string{"intents", "qna"}
	if hasBotpressQuestionIntents(dir) {
		dataNames = []string{"intents"}
	}
	dataNames = slices.DeleteFunc(dataNames, func(name string) bool { return !dir.hasMatch(name + "/*") })
	previousExportCount := len(r.exports)
	for _, name := range dataNames {
		if err := r.readDirectory(dir.getSubdirectory(name)); err != nil {
			return err
		}
	}
	if dir.hasFile(botpressConfigName) {
		config, err := dir.loadJSON(botpressConfigName)
		if err != nil {
			return err
		}
		defaultLanguage := findMember(config.roots[0], "defaultLanguage").Str
		for _, export := range r.exports[previousExportCount:] {
			export.defaultLanguage = defaultLanguage
		}
	}
	return r.skipEntriesExcept(dir, "it is outside the Botpress bot's intents directory", append(dataNames, botpressConfigName)...)
}
