package main

import (
	"path/filepath"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

// exportCounts were computed independently of scopegate. Each path is relative to the exports directory of --data.
var exportCounts = []struct {
	path                          string
	intents, examples, outOfScope int
}{
	{path: "lex-v2/ReminderBotFiles", intents: 2, examples: 47},
	{path: "luis-json/luis-app-after-phrase-list.json", intents: 4, examples: 53, outOfScope: 12},
	{path: "luis-lu/Clock.lu", intents: 3, examples: 15, outOfScope: 2},
	{path: "azure-clu/clu_import.json", intents: 3, examples: 15, outOfScope: 5},
	{path: "watson/car_workspace.json", intents: 24, examples: 2375, outOfScope: 137},
	{path: "botpress-v12/intents", intents: 14, examples: 14},
	{path: "alexa/alexa.json", intents: 11, examples: 49},
	{path: "rasa-markdown/nlu.md", intents: 36, examples: 161},
	{path: "colang/general.co", intents: 6, examples: 26},
	{path: "intents-json/intents.json", intents: 7, examples: 26},
	{path: "faq-csv/faq.csv", intents: 10, examples: 10},
}

// checkExportCounts compares the output of scopegate inspect with exportCounts.
func checkExportCounts(r *runContext) {
	require.NotEmpty(r, r.options.DataDirectory, "this measurement requires --data DIR; docs/figures.md lists the files")
	results := r.addTable("Export", "Format", "Intents", "Examples", "Out of scope")
	for _, expected := range exportCounts {
		output := testkit.RunScopegate(r, "inspect", filepath.Join(r.options.DataDirectory, "exports", expected.path), "--json")
		actual := testkit.DecodeJSONLines[dataset.Inspection](r, output)[0]
		results.addRowf("%s | %s | %d | %d | %d",
			expected.path, actual.Sources[0].Format, len(actual.RowCountByIntent), actual.ExampleCount, actual.OutOfScopeCount)
		r.checkCount(expected.path+": intents", len(actual.RowCountByIntent), expected.intents)
		r.checkCount(expected.path+": examples", actual.ExampleCount, expected.examples)
		r.checkCount(expected.path+": out-of-scope rows", actual.OutOfScopeCount, expected.outOfScope)
	}
}
