package dataset

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// watsonEntityPattern matches @entity, @entity:value and @entity:(several words), except inside a word such as an email address.
var watsonEntityPattern = regexp.MustCompile(`\B@[\pL\d_-]+(?::(?:[\pL\d_-]+|\([^()]*\)))?`)

// findWatsonWorkspace returns the object that has the intents, or the zero Result. In an actions skill it is under the key workspace.
func findWatsonWorkspace(root gjson.Result) gjson.Result {
	for _, workspace := range []gjson.Result{findMember(root, "workspace"), root} {
		hasWatsonKey := findMember(workspace, "counterexamples", "dialog_nodes", "workspace_id", "learning_opt_out").Exists()
		if hasWatsonKey && findMember(workspace, "intents").Exists() {
			return workspace
		}
	}
	return gjson.Result{}
}

func isWatson(root gjson.Result) bool { return findWatsonWorkspace(root).Exists() }

// readWatson reads the examples of each intent, and the counterexamples as out of scope.
func readWatson(export *botExport, document *jsonFile, root gjson.Result) error {
	workspace := findWatsonWorkspace(root)
	intents, err := document.listElements(findMember(workspace, "intents"))
	if err != nil {
		return err
	}
	fillEntities := newWatsonEntityFiller(workspace)
	for _, intent := range intents {
		list := exampleList{examples: findMember(intent, "examples"), intent: findMember(intent, "intent").Str, removeMarkup: fillEntities}
		if err := export.addExampleList(document, intent, list); err != nil {
			return err
		}
	}
	counterexamples := findMember(workspace, "counterexamples")
	if len(listValues(counterexamples)) == 0 {
		return nil
	}
	return export.addExampleList(document, workspace, exampleList{examples: counterexamples, intent: string(api.OutOfScope)})
}

// newWatsonEntityFiller returns a function that replaces each reference to an entity of workspace with a value.
func newWatsonEntityFiller(workspace gjson.Result) func(example string) string {
	valuesByEntity := map[string][]string{}
	for _, entity := range listValues(findMember(workspace, "entities")) {
		valuesByEntity[findMember(entity, "entity").Str] = listSlotValues(findMember(entity, "values"), "value")
	}
	filler := newSlotFiller(valuesByEntity)
	replaceReference := func(reference string) string {
		entity, value, hasValue := strings.Cut(reference[len("@"):], ":")
		if _, isDefined := valuesByEntity[entity]; !isDefined {
			return reference
		}
		if hasValue {
			return strings.Trim(value, "()")
		}
		return filler.selectValue(entity)
	}
	return func(example string) string {
		return watsonEntityPattern.ReplaceAllStringFunc(example, replaceReference)
	}
}
