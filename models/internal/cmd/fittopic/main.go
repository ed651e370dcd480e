// Command fittopic fits the weights and thresholds that all topic classifiers share, using the model-written bots and
// assistants in its directory. It validates them by cross-validation over whole bots. Run it with make fit-topic.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/models/internal/topic"
)

const (
	foldCount = 4
	// noHeldOutFold makes fitParameterSets use all bots.
	noHeldOutFold = -1
)

func main() {
	runtimePath := flag.String("onnxruntime", "bin/libonnxruntime.so", "the path of the ONNX Runtime library")
	encoderName := flag.String("encoder", "", "the encoder's name; if empty, the default encoder is used")
	outputPath := flag.String("o", "", "the parameters file to write; if empty, the built-in parameters are evaluated")
	flag.Parse()
	if err := runCommand(*runtimePath, *encoderName, *outputPath); err != nil {
		log.Fatal(err)
	}
}

// runCommand prints the cross-validated refusal rates, and writes the parameters fitted on all bots to outputPath.
// If outputPath is empty, it only prints the refusal rates of the built-in parameters.
func runCommand(runtimePath, encoderName, outputPath string) error {
	if err := onnxruntime.LoadLibrary(runtimePath); err != nil {
		return err
	}
	groups, err := loadBots(context.Background(), encoderName)
	if err != nil {
		return err
	}
	if outputPath == "" {
		fmt.Println("Refused with the built-in parameters")
		printGroups(groups, slices.Repeat([]topic.ParameterSets{topic.GetParameters()}, foldCount))
		return nil
	}

	setsByFold := make([]topic.ParameterSets, foldCount)
	for fold := range setsByFold {
		setsByFold[fold] = fitParameterSets(groups, fold)
	}
	fmt.Println("Refused with parameters fitted to the other bots")
	printGroups(groups, setsByFold)
	content, err := json.MarshalIndent(addRoutingBands(fitParameterSets(groups, noHeldOutFold), groups), "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(outputPath, append(content, '\n'), 0o644)
}

// fitParameterSets fits every set to the bots outside heldOutFold. Only the assistants have denied topics.
func fitParameterSets(groups botGroups, heldOutFold int) topic.ParameterSets {
	selectBots := func(bots []*bot) (selected []*bot) {
		for index, testBot := range bots {
			if index%foldCount != heldOutFold {
				selected = append(selected, testBot)
			}
		}
		return selected
	}
	promptDenial := fitDenialRegression(selectBots(groups.prompt))
	pagesDenial := fitDenialRegression(selectBots(groups.pages))
	return topic.ParameterSets{
		Examples: fitParameters(selectBots(groups.examples), pagesDenial),
		Sentence: fitParameters(selectBots(groups.sentence), promptDenial),
		Prompt:   fitParameters(selectBots(groups.prompt), promptDenial),
		Pages:    fitParameters(selectBots(groups.pages), pagesDenial),
	}
}

func printGroups(groups botGroups, setsByFold []topic.ParameterSets) {
	printRefusalRates("Bots with intents", groups.examples, func(fold int) topic.Parameters { return setsByFold[fold].Examples })
	printRefusalRates("Assistants, from one sentence", groups.sentence, func(fold int) topic.Parameters { return setsByFold[fold].Sentence })
	printRefusalRates("Assistants, from the prompt", groups.prompt, func(fold int) topic.Parameters { return setsByFold[fold].Prompt })
	printRefusalRates("Assistants, with pages", groups.pages, func(fold int) topic.Parameters { return setsByFold[fold].Pages })
}

// printRefusalRates prints the percentage of refused cases of each kind, and of all valid cases: overall, and for the worst bot.
func printRefusalRates(title string, bots []*bot, getParameters func(fold int) topic.Parameters) {
	var (
		validCounts    refusalCounts
		worstValidRate float64
		countsByKind   = map[caseKind]*refusalCounts{}
	)
	for index, testBot := range bots {
		var botCounts refusalCounts
		for _, botCase := range testBot.cases {
			decision := testBot.decideCase(botCase, getParameters(index%foldCount))
			isRefused := decision.SafeToRefuse
			countsByKind[botCase.kind] = cmp.Or(countsByKind[botCase.kind], &refusalCounts{})
			countsByKind[botCase.kind].addCase(isRefused)
			if botCase.kind.isValid() {
				botCounts.addCase(isRefused)
				validCounts.addCase(isRefused)
			}
		}
		worstValidRate = max(worstValidRate, botCounts.refused/botCounts.total)
	}
	fmt.Printf("\n%s\n  %-22s%s; worst bot %.1f%%\n", title, "all valid", validCounts, 100*worstValidRate)
	for _, kind := range slices.Sorted(maps.Keys(countsByKind)) {
		fmt.Printf("  %-22s%s\n", kind, countsByKind[kind])
	}
}

type refusalCounts struct{ total, refused float64 }

func (c *refusalCounts) addCase(isRefused bool) {
	c.total++
	if isRefused {
		c.refused++
	}
}

func (c refusalCounts) String() string {
	return fmt.Sprintf("%5.1f%% of %4.0f", 100*c.refused/c.total, c.total)
}
