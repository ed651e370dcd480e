package dataset

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// amazonSchema holds the keys of an Alexa interaction model or a Lex V1 export, which have the same structure.
type amazonSchema struct {
	// examplesKey is the key of an intent's examples, and slotTypeKey is the key of a slot's type name.
	examplesKey string
	slotTypeKey string
	// typesKey is the key of the list of slot types, valuesKey that of a type's entries, and valuePath the path of an entry's text.
	typesKey  string
	valuesKey string
	valuePath string
}

var (
	alexaSchema = amazonSchema{examplesKey: "samples", slotTypeKey: "type", typesKey: "types", valuesKey: "values", valuePath: "name.value"}
	lexV1Schema = amazonSchema{
		examplesKey: "sampleUtterances", slotTypeKey: "slotType", typesKey: "slotTypes", valuesKey: "enumerationValues", valuePath: "value",
	}
)

// findAlexaModel returns the object that has the intents and the slot types, or the zero Result. Older models omit its wrappers,
// and are detected by the built-in intents that every skill has.
func findAlexaModel(root gjson.Result) gjson.Result {
	for _, modelPath := range []string{"interactionModel.languageModel", "languageModel"} {
		if model := findNestedMember(root, modelPath); model.IsObject() {
			return model
		}
	}
	isBuiltIn := func(intent gjson.Result) bool {
		return strings.HasPrefix(intent.Get("name").Str, "AMAZON.") && intent.Get(alexaSchema.examplesKey).Exists()
	}
	if slices.ContainsFunc(listValues(findMember(root, "intents")), isBuiltIn) {
		return root
	}
	return gjson.Result{}
}

func isAlexaModel(root gjson.Result) bool { return findAlexaModel(root).Exists() }

// readAlexaModel takes the language from the file name, because a skill has one model for each locale, such as en-US.json.
func readAlexaModel(export *botExport, document *jsonFile, root gjson.Result) error {
	return alexaSchema.readModel(export, document, findAlexaModel(root), findFileLanguage(document.name))
}

func isLexV1(root gjson.Result) bool {
	return findNestedMember(root, "metadata.importType").Str == "LEX" && findMember(root, "resource").IsObject()
}

func readLexV1(export *botExport, document *jsonFile, root gjson.Result) error {
	resource := findMember(root, "resource")
	return lexV1Schema.readModel(export, document, resource, findMember(resource, "locale").Str)
}

// readModel reads the intents of model. A model that has examples itself is the export of a single intent.
func (s amazonSchema) readModel(export *botExport, document *jsonFile, model gjson.Result, language string) error {
	intents, err := document.listElements(findMember(model, "intents"))
	if err != nil {
		return err
	}
	if findMember(model, s.examplesKey).Exists() {
		intents = append(intents, model)
	}
	valuesByType := map[string][]string{}
	for _, slotType := range listValues(findMember(model, s.typesKey)) {
		valuesByType[findMember(slotType, "name").Str] = listSlotValues(findMember(slotType, s.valuesKey), s.valuePath)
	}
	for _, intent := range intents {
		valuesBySlot := map[string][]string{}
		for _, slot := range listValues(findMember(intent, "slots")) {
			valuesBySlot[findMember(slot, "name").Str] = valuesByType[findMember(slot, s.slotTypeKey).Str]
		}
		list := exampleList{
			examples:     findMember(intent, s.examplesKey),
			intent:       findMember(intent, "name").Str,
			language:     language,
			removeMarkup: newSlotFiller(valuesBySlot).fillSlots,
		}
		if err := export.addExampleList(document, intent, list); err != nil {
			return err
		}
	}
	return nil
}
