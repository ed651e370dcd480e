package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

// labeledRow is a message and its intent, which is outOfScopeLabel for an out-of-scope message.
type labeledRow struct{ text, intent string }

const outOfScopeLabel = "oos"

func isOutOfScope(row labeledRow) bool { return row.intent == outOfScopeLabel }

func isInScope(row labeledRow) bool { return row.intent != outOfScopeLabel }

// dataSet holds the paths of the training and test files of one bot.
type dataSet struct{ name, trainPath, testPath string }

// resolveDataFile returns the absolute path of relativePath in the --data directory.
func resolveDataFile(r *runContext, relativePath string) string {
	require.NotEmpty(r, r.options.DataDirectory, "this measurement requires --data DIR; docs/figures.md lists the files")
	path := filepath.Join(r.options.DataDirectory, relativePath)
	require.FileExists(r, path, "--data must contain the public data sets that docs/figures.md lists")
	return path
}

// resolveTestdataFile returns the absolute path of a model-written file in this package's testdata directory.
func resolveTestdataFile(r *runContext, name string) string {
	return testkit.ResolvePath(r, "internal/cmd/measure/testdata/"+name)
}

func locateHINT3Set(r *runContext, name string) dataSet {
	return dataSet{
		name:      name,
		trainPath: resolveDataFile(r, "hint3/train/"+name+"_train.csv"),
		testPath:  resolveDataFile(r, "hint3/test/"+name+"_test.csv"),
	}
}

func listHINT3Sets(r *runContext) []dataSet {
	return []dataSet{locateHINT3Set(r, "sofmattress"), locateHINT3Set(r, "curekart"), locateHINT3Set(r, "powerplay11")}
}

// selectSets applies --only to sets.
func selectSets(r *runContext, sets []dataSet) []dataSet {
	return selectCases(r, sets, func(set dataSet) string { return set.name })
}

func selectHINT3Sets(r *runContext) []dataSet {
	return selectSets(r, listHINT3Sets(r))
}

// readHINT3TestTexts returns the test messages of all three HINT3 bots.
func readHINT3TestTexts(r *runContext) (texts []string) {
	for _, set := range listHINT3Sets(r) {
		texts = append(texts, readTexts(r, set.testPath)...)
	}
	return texts
}

// readCLINC150 returns CLINC150 without its out-of-scope training rows.
func readCLINC150(r *runContext) suiteSet {
	var pairsBySplit map[string][][2]string
	readJSONFile(r, resolveDataFile(r, "clinc150/data_full.json"), &pairsBySplit)
	collectRows := func(splitNames ...string) (rows []labeledRow) {
		for _, splitName := range splitNames {
			for _, pair := range pairsBySplit[splitName] {
				rows = append(rows, labeledRow{text: pair[0], intent: pair[1]})
			}
		}
		return rows
	}
	return suiteSet{
		name:           "clinc150",
		family:         "CLINC150",
		trainRows:      collectRows("train"),
		validationRows: collectRows("val", "oos_val"),
		testRows:       collectRows("test", "oos_test"),
	}
}

// writeCLINC150Files converts CLINC150 to temporary CSV files.
func writeCLINC150Files(r *runContext) dataSet {
	return readCLINC150(r).writeFiles(r)
}

func readJSONFile(r *runContext, path string, destination any) {
	require.NoError(r, json.Unmarshal([]byte(testkit.ReadFile(r, path)), destination), path)
}

func readDataset(r *runContext, paths ...string) *dataset.Set {
	data, err := dataset.Read(paths, dataset.Options{})
	require.NoError(r, err)
	return data
}

func readRows(r *runContext, path string) []labeledRow {
	return mapSlice(readDataset(r, path).Rows, func(row dataset.Row) labeledRow {
		return labeledRow{text: row.Text, intent: cmp.Or(row.Intent, outOfScopeLabel)}
	})
}

func readTexts(r *runContext, path string) []string {
	return listTexts(readRows(r, path))
}

func readTextsByIntent(r *runContext, path string) map[string][]string {
	textsByIntent := map[string][]string{}
	for _, row := range readRows(r, path) {
		textsByIntent[row.intent] = append(textsByIntent[row.intent], row.text)
	}
	return textsByIntent
}

// writeCSV writes rows to a temporary file, and returns its path.
func writeCSV(r *runContext, rows []labeledRow) string {
	records := [][]string{{"text", "intent"}}
	for _, row := range rows {
		records = append(records, []string{row.text, row.intent})
	}
	var content strings.Builder
	require.NoError(r, csv.NewWriter(&content).WriteAll(records))
	return testkit.WriteTempFile(r, "rows.csv", content.String())
}

func listTexts(rows []labeledRow) []string {
	return mapSlice(rows, func(row labeledRow) string { return row.text })
}

// listIntents returns the distinct intents of rows in sorted order.
func listIntents(rows []labeledRow) []string {
	intents := mapSlice(rows, func(row labeledRow) string { return row.intent })
	slices.Sort(intents)
	return slices.Compact(intents)
}

func listSetNames(sets []dataSet) []string {
	return mapSlice(sets, func(set dataSet) string { return set.name })
}
