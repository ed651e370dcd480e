package dataset

import (
	"fmt"
	"path"
	"path/filepath"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

const lexV2FormatName = "Amazon Lex V2"

// isLexV2Locale matches BOT/BotLocales/LOCALE, the directory that has the intents and the slot types of one locale.
func isLexV2Locale(dir directory) bool { return dir.hasMatch("Intents/*/Intent.json") }

func readLexV2Locale(r *reader, dir directory) error {
	locale := lexLocale{export: r.newExport(dir.name, lexV2FormatName), valuesByType: map[string][]string{}}
	if name := filepath.Base(dir.name); isLanguageTag(name) {
		locale.language = name
	}
	if err := r.visitLexResources(dir, "SlotTypes", "SlotType.json", locale.readSlotType); err != nil {
		return err
	}
	if err := r.visitLexResources(dir, "Intents", "Intent.json", locale.readIntent); err != nil {
		return err
	}
	r.addExport(locale.export)
	return r.skipEntriesExcept(dir, reasonNoTrainingPhrases, "Intents", "SlotTypes", "BotLocale.json")
}

// visitLexResources parses each file parent/collection/NAME/fileName, and calls visit with its directory. The collection may be absent.
func (r *reader) visitLexResources(parent directory, collection, fileName string, visit func(directory, *jsonFile) error) error {
	if !parent.hasMatch(path.Join(collection, "*")) {
		return nil
	}
	collectionDirectory := parent.getSubdirectory(collection)
	skipFile := func(name string) error {
		r.recordSkip(collectionDirectory.formatEntryName(name), reasonNoTrainingPhrases)
		return nil
	}
	return r.visitEntries(collectionDirectory, skipFile, func(dir directory) error {
		if !dir.hasFile(fileName) {
			r.recordSkip(dir.name, "it has no "+fileName)
			return nil
		}
		document, err := dir.loadJSON(fileName)
		if err != nil {
			return err
		}
		if len(document.roots) > 1 || !document.roots[0].IsObject() {
			return fmt.Errorf("%s:1: this is not a single JSON object; export the bot again", document.name)
		}
		return visit(dir, document)
	})
}

// lexLocale holds the state of reading one locale of a Lex V2 bot.
type lexLocale struct {
	export       *botExport
	language     string
	valuesByType map[string][]string
}

func (l lexLocale) readSlotType(_ directory, document *jsonFile) error {
	slotType := document.roots[0]
	l.valuesByType[findMember(slotType, "name").Str] = listSlotValues(findMember(slotType, "slotTypeValues"), "sampleValue.value")
	return nil
}

// readIntent reads the intent's own examples. Those of its slots are answers to a prompt, and are not read.
func (l lexLocale) readIntent(dir directory, document *jsonFile) error {
	valuesBySlot := map[string][]string{}
	readSlot := func(_ directory, slotFile *jsonFile) error {
		slot := slotFile.roots[0]
		valuesBySlot[findMember(slot, "name").Str] = l.valuesByType[findMember(slot, "slotTypeName").Str]
		return nil
	}
	if err := l.export.reader.visitLexResources(dir, "Slots", "Slot.json", readSlot); err != nil {
		return err
	}
	intent := document.roots[0]
	return l.export.addExampleList(document, intent, newLexExampleList(intent, l.language, valuesBySlot))
}

func newLexExampleList(intent gjson.Result, language string, valuesBySlot map[string][]string) exampleList {
	name := findMember(intent, "name").Str
	if findMember(intent, "parentIntentSignature").Str == "AMAZON.FallbackIntent" {
		name = string(api.OutOfScope)
	}
	return exampleList{
		examples:     findMember(intent, "sampleUtterances"),
		intent:       name,
		language:     language,
		removeMarkup: newSlotFiller(valuesBySlot).fillSlots,
	}
}

// isLexV2Intent matches an Intent.json that is passed without the directory of its locale.
func isLexV2Intent(root gjson.Result) bool {
	return findMember(root, "name").Exists() && findMember(root, "sampleUtterances").Exists()
}

func readLexV2Intent(export *botExport, document *jsonFile, root gjson.Result) error {
	return export.addExampleList(document, root, newLexExampleList(root, anyLanguage, nil))
}

// isLexV2Settings matches Manifest.json and Bot.json.
func isLexV2Settings(root gjson.Result) bool {
	return findNestedMember(root, "metaData.fileFormat").Str == "LexJson" || findNestedMember(root, "dataPrivacy.childDirected").Exists()
}

func rejectLexV2Settings(_ *botExport, document *jsonFile, _ gjson.Result) error {
	return &formatError{
		location:    document.name,
		reason:      "it holds only the settings of an " + lexV2FormatName + " bot",
		remediation: "pass the export's directory or zip archive",
	}
}
