package main

import (
	"fmt"
	"maps"
	"slices"
)

const (
	// One in heldOutIntentDivisor intents of a near-domain set is removed from training, and its messages become out of scope.
	heldOutIntentDivisor = 4
	// Banking77 has no validation split, so one in validationRowDivisor of its training rows is used for validation.
	validationRowDivisor = 5
	// fewShotExampleCount is the number of training rows per intent in the few-shot variant that every measurement of the suite uses.
	fewShotExampleCount = 10
	// otherBotsFamily is the family of the sets in the directory intents.
	otherBotsFamily = "Other bots"
)

// otherBotNames are the sets in the directory intents.
var otherBotNames = []string{"vira", "nlupp-banking", "dstc11-finance"}

// allExampleCounts holds the numbers of training rows per intent in the variants that test the out-of-scope threshold.
var allExampleCounts = []int{30, fewShotExampleCount, 3}

// suiteSet is one data set of the development suite. Hyperparameters are selected on its validation rows.
type suiteSet struct {
	name, family string
	// source names the data set that the rows come from. Sets with the same source are not independent of each other.
	source string
	// exampleCount is the maximum number of training rows per intent, or 0 if the set has all of its rows.
	exampleCount                        int
	trainRows, validationRows, testRows []labeledRow
	// isNearDomain means that the out-of-scope rows are held-out intents of the same domain.
	isNearDomain bool
}

// buildSuite returns the full sets, followed by a few-shot variant of each.
func buildSuite(r *runContext) []suiteSet {
	return addVariants(listFullSets(r), fewShotExampleCount)
}

// addVariants returns sets, followed by their variants with each of exampleCounts. It omits a variant that keeps over 90% of the rows.
func addVariants(sets []suiteSet, exampleCounts ...int) []suiteSet {
	allSets := slices.Clone(sets)
	for _, exampleCount := range exampleCounts {
		for _, set := range sets {
			variant := set.limitExamples(exampleCount)
			if 10*len(variant.trainRows) <= 9*len(set.trainRows) {
				allSets = append(allSets, variant)
			}
		}
	}
	return allSets
}

// listFullSets returns CLINC150, each of its ten domains, Banking77 and the other bots.
func listFullSets(r *runContext) []suiteSet {
	var intentsByDomain map[string][]string
	readJSONFile(r, resolveDataFile(r, "clinc150/domains.json"), &intentsByDomain)
	clinc150 := readCLINC150(r)
	clinc150.source = clinc150.name
	sets := []suiteSet{clinc150}
	for _, domain := range slices.Sorted(maps.Keys(intentsByDomain)) {
		isInDomain := func(row labeledRow) bool { return slices.Contains(intentsByDomain[domain], row.intent) }
		domainSet := suiteSet{
			name:           domain,
			family:         "CLINC150's domains",
			source:         clinc150.source,
			trainRows:      filterSlice(clinc150.trainRows, isInDomain),
			validationRows: filterSlice(clinc150.validationRows, isInDomain),
			testRows:       filterSlice(clinc150.testRows, isInDomain),
		}
		sets = append(sets, domainSet.holdOutIntents())
	}
	sets = append(sets, readBanking77(r).holdOutIntents())
	for _, name := range otherBotNames {
		sets = append(sets, readOtherBot(r, name))
	}
	return sets
}

// readOtherBot reads a set from the directory intents, whose files already hold out a quarter of the intents.
func readOtherBot(r *runContext, name string) suiteSet {
	readSplit := func(split string) []labeledRow {
		return readRows(r, resolveDataFile(r, "intents/"+name+"/"+split+".csv"))
	}
	return suiteSet{
		name:           name,
		family:         otherBotsFamily,
		source:         name,
		trainRows:      readSplit("train"),
		validationRows: readSplit("validation"),
		testRows:       readSplit(testSplit),
		isNearDomain:   true,
	}
}

func readBanking77(r *runContext) suiteSet {
	rows := shuffleCopy(readRows(r, resolveDataFile(r, "banking77/train.csv")), 1)
	validationRowCount := len(rows) / validationRowDivisor
	return suiteSet{
		name:           "banking77",
		family:         "Banking77",
		source:         "banking77",
		trainRows:      rows[validationRowCount:],
		validationRows: rows[:validationRowCount],
		testRows:       readRows(r, resolveDataFile(r, "banking77/test.csv")),
	}
}

// holdOutIntents returns a copy in which some intents have no training rows, and their other rows are labeled out of scope.
// The length of the name is the random seed, so renaming a set changes its figures.
func (s suiteSet) holdOutIntents() suiteSet {
	intents := listIntents(s.trainRows)
	heldOutCount := (len(intents) + heldOutIntentDivisor/2) / heldOutIntentDivisor
	heldOutIntents := shuffleCopy(intents, uint64(len(s.name)))[:heldOutCount]
	relabelRow := func(row labeledRow) labeledRow {
		if slices.Contains(heldOutIntents, row.intent) {
			row.intent = outOfScopeLabel
		}
		return row
	}
	s.trainRows = filterSlice(s.trainRows, func(row labeledRow) bool { return !slices.Contains(heldOutIntents, row.intent) })
	s.validationRows = mapSlice(s.validationRows, relabelRow)
	s.testRows = mapSlice(s.testRows, relabelRow)
	s.isNearDomain = true
	return s
}

// limitExamples returns a copy with at most exampleCount random training rows per intent.
func (s suiteSet) limitExamples(exampleCount int) suiteSet {
	countByIntent := map[string]int{}
	var keptRows []labeledRow
	for _, row := range shuffleCopy(s.trainRows, 1) {
		countByIntent[row.intent]++
		if countByIntent[row.intent] <= exampleCount {
			keptRows = append(keptRows, row)
		}
	}
	s.name += fmt.Sprintf("-%d", exampleCount)
	s.family += fmt.Sprintf(", %d-shot", exampleCount)
	s.exampleCount = exampleCount
	s.trainRows = keptRows
	return s
}

// writeFiles writes the training and test rows to temporary CSV files.
func (s suiteSet) writeFiles(r *runContext) dataSet {
	return dataSet{name: s.name, trainPath: writeCSV(r, s.trainRows), testPath: writeCSV(r, s.testRows)}
}
