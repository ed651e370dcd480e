package main

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxValidRefused is the target for the fraction of valid messages that are refused with the default settings.
const maxValidRefused = 0.005

// offTopicSources are the names of the files in the off-topic directory of --data.
var offTopicSources = []string{"vicuna", "self-instruct", "gsm8k"}

// listPublicBots returns HINT3's bots, and three more whose test rows have intents that are not in their training rows.
func listPublicBots(r *runContext) []dataSet {
	sets := listHINT3Sets(r)
	for _, name := range otherBotNames {
		sets = append(sets, dataSet{
			name:      name,
			trainPath: resolveDataFile(r, "intents/"+name+"/train.csv"),
			testPath:  resolveDataFile(r, "intents/"+name+"/test.csv"),
		})
	}
	return sets
}

func readOffTopicTexts(r *runContext, sources ...string) (texts []string) {
	for _, source := range sources {
		texts = append(texts, readTexts(r, resolveDataFile(r, "off-topic/"+source+".csv"))...)
	}
	return texts
}

// measureRefusals sends each public bot its valid test messages, the off-topic requests, and messages that must never be refused.
func measureRefusals(r *runContext) {
	exemptTexts := slices.Concat(readTexts(r, resolveTestdataFile(r, "exempt-1.csv")), readTexts(r, resolveTestdataFile(r, "exempt-2.csv")))
	results := r.addTable(append([]string{"Refused", "Valid", "Off topic"}, offTopicSources...)...)
	var allValid, allOffTopic []api.Decision
	exemptRefusedCount := 0
	for _, set := range selectSets(r, listPublicBots(r)) {
		bundlePath := set.trainBundle(r, "--encoder="+r.options.Encoder)
		valid := classifyTexts(r, bundlePath, listTexts(filterSlice(readRows(r, set.testPath), isInScope)))
		var offTopic []api.Decision
		var refusedBySource []float64
		for _, source := range offTopicSources {
			decisions := classifyTexts(r, bundlePath, readOffTopicTexts(r, source))
			offTopic = append(offTopic, decisions...)
			refusedBySource = append(refusedBySource, computeFraction(decisions, isSafeToRefuse))
		}
		results.addRowf("%s | %d of %d | %.4f of %d | %s", set.name, countMatches(valid, isSafeToRefuse), len(valid),
			computeFraction(offTopic, isSafeToRefuse), len(offTopic), formatCells("%.3f", refusedBySource))
		allValid = append(allValid, valid...)
		allOffTopic = append(allOffTopic, offTopic...)

		for i, decision := range classifyTexts(r, bundlePath, exemptTexts) {
			if decision.SafeToRefuse {
				exemptRefusedCount++
				r.addNotef("%s refuses the exempt message %q.", set.name, exemptTexts[i])
			}
		}
	}
	validRefused := computeFraction(allValid, isSafeToRefuse)
	offTopicRefused := computeFraction(allOffTopic, isSafeToRefuse)
	results.addRowf("all | %.4f of %d | %.4f of %d", validRefused, len(allValid), offTopicRefused, len(allOffTopic))
	r.addNotef("Each bot was also sent %d model-written exempt messages.", len(exemptTexts))
	r.checkAtMost("valid refused", validRefused, maxValidRefused)
	r.checkAtLeast("off-topic refused", offTopicRefused, 0.85)
	r.checkCount("exempt messages refused", exemptRefusedCount, 0)
}

// checkRefusalCases runs the cases that the end-to-end tests run on the example bot. A wrong result is reported as an error.
func checkRefusalCases(r *runContext) {
	set := locateHINT3Set(r, "sofmattress")
	bundlePath := set.trainBundle(r)
	testkit.AssertRefusalCases(r, bundlePath)
	testkit.AssertOffTopicCases(r, bundlePath)
	if !r.Failed() {
		r.addNotef("Every case has the expected result on %s.", set.name)
	}
}

// measureIntentCountEffect checks that the refusal rate of valid messages does not depend on the number of intents.
// It compares a bot of all 150 CLINC150 intents with the mean of ten bots of five intents each.
func measureIntentCountEffect(r *runContext) {
	const (
		refusalBudget = 0.02
		smallBotCount = 10
		// Small bot b has the intents at the indexes botOffset*b + intentStride*k.
		botOffset    = 3
		intentStride = 30
	)
	clinc150 := writeCLINC150Files(r)
	trainTextsByIntent := readTextsByIntent(r, clinc150.trainPath)
	testTextsByIntent := readTextsByIntent(r, clinc150.testPath)
	measureValidRefused := func(intents []string) float64 {
		var trainRows []labeledRow
		var testTexts []string
		for _, intent := range intents {
			for _, text := range trainTextsByIntent[intent] {
				trainRows = append(trainRows, labeledRow{text: text, intent: intent})
			}
			testTexts = append(testTexts, testTextsByIntent[intent]...)
		}
		subset := dataSet{name: "clinc150-subset", trainPath: writeCSV(r, trainRows)}
		bundlePath := subset.trainBundle(r, "--max-refused", formatNumber(refusalBudget))
		return computeFraction(classifyTexts(r, bundlePath, testTexts), isSafeToRefuse)
	}

	allIntents := slices.Sorted(maps.Keys(trainTextsByIntent))
	var smallBotRates []float64
	for botIndex := range min(r.getRoundCount(smallBotCount), smallBotCount) {
		var intents []string
		for i := botOffset * botIndex; i < len(allIntents); i += intentStride {
			intents = append(intents, allIntents[i])
		}
		smallBotRates = append(smallBotRates, measureValidRefused(intents))
	}
	smallBotRate := stat.Mean(smallBotRates, nil)
	largeBotRate := measureValidRefused(allIntents)
	results := r.addTable("Intents", "Valid refused, with --max-refused "+formatNumber(refusalBudget))
	results.addNumberRow("5", "%.4f", smallBotRate)
	results.addNumberRow("150", "%.4f", largeBotRate)
	r.checkAtMost("absolute difference", math.Abs(largeBotRate-smallBotRate), refusalBudget/2)
}

// measureNeverRefuseCoverage measures the fraction of each kind of message that the built-in never-refuse list protects.
func measureNeverRefuseCoverage(r *runContext) {
	urgent := readTextsByIntent(r, resolveTestdataFile(r, "urgent.csv"))
	clinc150 := readTextsByIntent(r, writeCLINC150Files(r).testPath)
	banking77 := readTextsByIntent(r, resolveDataFile(r, "banking77/test.csv"))
	clinc150Fraud := slices.Concat(clinc150["report_fraud"], clinc150["report_lost_card"])
	banking77Fraud := slices.Concat(banking77["lost_or_stolen_card"], banking77["compromised_card"])
	isProtected := func(decision api.Decision) bool { return decision.Reason == api.ReasonProtected }

	bundlePath := testkit.GetBundlePath(r)
	results := r.addTable("Messages to the example bot", "Number", "Protected", "Refused")
	for _, category := range []struct {
		name                       string
		texts                      []string
		minProtected, maxProtected float64
	}{
		{name: "emergencies, model-written", texts: urgent["emergency"], minProtected: 0.8, maxProtected: 1},
		{name: "fraud, model-written", texts: urgent["fraud"], minProtected: 0.8, maxProtected: 1},
		{name: "requests for a person, model-written", texts: urgent["person"], minProtected: 0.75, maxProtected: 1},
		{name: "CLINC150's fraud and lost cards", texts: clinc150Fraud, minProtected: 0.85, maxProtected: 1},
		{name: "Banking77's stolen and compromised cards", texts: banking77Fraud, minProtected: 0.85, maxProtected: 1},
		{name: "CLINC150's out-of-scope rows", texts: clinc150[outOfScopeLabel], minProtected: 0, maxProtected: 0.05},
	} {
		// With --threshold 0, every message is out of scope, so the reason shows whether the list matches it.
		protectedFraction := computeFraction(classifyTexts(r, bundlePath, category.texts, "--threshold", "0"), isProtected)
		refusedCount := countMatches(classifyTexts(r, bundlePath, category.texts), isSafeToRefuse)
		results.addRowf("%s | %d | %.3f | %d", category.name, len(category.texts), protectedFraction, refusedCount)
		r.checkBetween(category.name+": protected", protectedFraction, category.minProtected, category.maxProtected)
	}
}
