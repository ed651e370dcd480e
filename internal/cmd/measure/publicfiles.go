package main

import (
	"maps"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

// publicFileCounts were computed independently of scopegate, with Python's csv, json and zipfile modules and with PyYAML.
var publicFileCounts = []struct {
	path                                                 string
	examples, outOfScope, intents, duplicates, conflicts int
	// examplesByIntent covers a subset of the intents.
	examplesByIntent map[string]int
}{
	{
		path: "bots/rasa-financial-demo-nlu.yml", examples: 555, outOfScope: 23, intents: 16, duplicates: 25, conflicts: 1,
		examplesByIntent: map[string]int{"inform": 111, "check_balance": 54, "check_human": 19},
	},
	{
		path: "bots/dialogflow-facts-agent.zip", examples: 44, intents: 6, conflicts: 11,
		examplesByIntent: map[string]int{"tell_fact": 11, "choose_cats": 4, "Unrecognized Deep Link Fallback": 1},
	},
	{
		path: "banking77/train.csv", examples: 10003, intents: 77, duplicates: 4,
		examplesByIntent: map[string]int{"card_payment_fee_charged": 187, "contactless_not_working": 35},
	},
	{
		path: "banking77/test.csv", examples: 3080, intents: 77, duplicates: 1,
		examplesByIntent: map[string]int{"card_arrival": 40},
	},
}

// checkPublicFileCounts compares the output of scopegate inspect with publicFileCounts.
func checkPublicFileCounts(r *runContext) {
	for _, expected := range publicFileCounts {
		output := testkit.RunScopegate(r, "inspect", resolveDataFile(r, expected.path), "--json")
		actual := testkit.DecodeJSONLines[dataset.Inspection](r, output)[0]
		r.checkCount(expected.path+": examples", actual.ExampleCount, expected.examples)
		r.checkCount(expected.path+": out-of-scope rows", actual.OutOfScopeCount, expected.outOfScope)
		r.checkCount(expected.path+": intents", len(actual.RowCountByIntent), expected.intents)
		r.checkCount(expected.path+": duplicates", len(actual.Duplicates), expected.duplicates)
		r.checkCount(expected.path+": conflicts", len(actual.Conflicts), expected.conflicts)
		for _, intent := range slices.Sorted(maps.Keys(expected.examplesByIntent)) {
			r.checkCount(expected.path+": examples of "+intent, actual.RowCountByIntent[intent], expected.examplesByIntent[intent])
		}
	}
}
