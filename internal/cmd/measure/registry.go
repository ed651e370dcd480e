package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// measurement is a named procedure that adds tables and targets to the report of its runContext.
type measurement struct {
	name        string
	description string
	run         func(*runContext)
	// requiredFlag is "--peer" or "--other-binary" if the measurement needs that program, which is not in the repository.
	requiredFlag string
	// isCheck is set by selectMeasurements from the measurement's group.
	isCheck bool
}

// group is a list of measurements that one make target runs.
type group struct {
	name        string
	description string
	// isCheck means that a missed target fails the run. Checks do not depend on timing, so they run concurrently.
	isCheck      bool
	measurements []measurement
}

const (
	peerFlag        = "--peer"
	otherBinaryFlag = "--other-binary"
)

var registry = []group{
	{name: "quality", description: "checks that fail the run if a target is missed", isCheck: true, measurements: []measurement{
		{name: "hint3", run: measureHINT3, description: "F1 and refusals on HINT3"},
		{name: "clinc150", run: measureCLINC150, description: "F1 and refusals on CLINC150"},
		{name: "quantization", run: measureQuantization, description: "F1 of int8 against fp32 encoders"},
		{name: "batching", run: measureBatchInvariance, description: "Decisions that depend on the batch"},
		{name: "public-files", run: checkPublicFileCounts, description: "Row counts of Rasa, Dialogflow and CSV files"},
		{name: "exports", run: checkExportCounts, description: "Row counts of other platforms' exports"},
		{name: "live-labels", run: measureLiveLabels, description: "F1 gain and refusals with train --live"},
		{name: "mock-llms", run: measureMockLLMRouting, description: "F1 gain and routing with scripted LLMs"},
		{name: "recorded-labels", run: measureRecordedLabels, description: "F1 gain from label, with a replay of a large LLM"},
		{name: "refusals", run: measureRefusals, description: "Refusal rates of six public bots"},
		{name: "refusal-cases", run: checkRefusalCases, description: "Fixed exemption cases on a public bot"},
		{name: "dialogues", run: measureDialogueRefusals, description: "Refusals in Schema-Guided Dialogue"},
		{name: "context", run: measureContextEffect, description: "Refusals with and without previous turns"},
		{name: "intent-count", run: measureIntentCountEffect, description: "Refusal rates with 5 and with 150 intents"},
		{name: "never-refuse", run: measureNeverRefuseCoverage, description: "Coverage of the never-refuse list"},
		{name: "typos", run: measureTypos, description: "F1 on HINT3 with a typo in each message"},
	}},
	{name: "suite", description: "accuracy on the development sets, and further accuracy targets", measurements: []measurement{
		{name: "suite-examples", run: measureSuiteWithExamples, description: "F1 and AUROC from training examples only"},
		{name: "suite-export", run: exportSuite, description: "Files for make fit-threshold, written to --work"},
		{name: "suite-live", run: measureSuiteWithLiveLabels, description: "F1 with 200 live labels"},
		{name: "negation", run: measureNegation, description: "Negated requests that keep their intent"},
		{name: "suite-negation", run: measureSuiteNegationCost, description: "F1 that negation detection costs"},
		{name: "clinc150-live", run: measureCLINC150WithLiveLabels, description: "CLINC150 with its validation split as --live"},
		{name: "recorded-llm", run: measureRecordedLLM, description: "F1 and refusals with a replay of a large LLM"},
		{name: "recorded-topics", run: measureRecordedAssistants, description: "Refusals of the assistants, with a replay of a large LLM"},
		{name: "single-examples", run: measureSingleExamples, description: "F1 and refusals with one example per intent"},
		{name: "assistants", run: measureAssistants, description: "Refusal rates from a prompt and help pages"},
		{name: "assistants-accurate", run: measureAccurateAssistants, description: "The same as assistants, with the accurate recipe"},
		{name: "cosine-baseline", run: compareTopicScoreWithCosine, description: "The topic score against a cosine threshold"},
		{name: "topics", run: measureTopicDiscovery, description: "Left-out intents among review's first topics"},
		{name: "accurate-recipe", run: measureAccurateRecipe, description: "F1 of the accurate recipe on HINT3"},
	}},
	{name: "bench", description: "speed and memory, for an idle machine with at least two cores", measurements: []measurement{
		{name: "accuracy-cost", run: measureAccuracyAndCost, description: "F1 against time per message", requiredFlag: peerFlag},
		{name: "serve-vs-peer", run: compareServeWithPeer, description: "serve against the baseline", requiredFlag: peerFlag},
		{name: "serve-vs-binary", run: compareServeWithBinary, description: "serve against another build", requiredFlag: otherBinaryFlag},
		{name: "udril-speed", run: measureUDRILSpeed, description: "Time per message of the udril recipe"},
		{name: "encoders", run: measureEncoders, description: "Throughput and bundle size of each encoder"},
		{name: "interfaces", run: measureInterfaces, description: "Throughput of each command, API and plugin"},
		{name: "llm-outage", run: measureLLMOutage, description: "p99 latency while the LLM does not respond"},
		{name: "envoy-overhead", run: measureEnvoyOverhead, description: "CPU time of the Envoy plugin"},
		{name: "proxy-overhead", run: measureProxyOverhead, description: "CPU time of the proxy"},
		{name: "extism-overhead", run: measureExtismOverhead, description: "Time per call of the Extism plugin"},
		{name: "gateway-overhead", run: measureGatewayOverhead, description: "CPU time of each gateway adapter"},
		{name: "log-overhead", run: measureLogOverhead, description: "Throughput with the decision log enabled"},
		{name: "train-time", run: measureTrainingTime, description: "Training time on HINT3 and CLINC150"},
		{name: "assistant-latency", run: measureAssistantLatency, description: "Median latency of the assistants' cases"},
		{name: "train-documents", run: measureDocumentTraining, description: "Training time on 50 to 5,000 pages"},
		{name: "train-scaling", run: measureTrainingScaling, description: "Training time on 15,000 and 150,000 rows"},
		{name: "intent-scaling", run: measureIntentScaling, description: "Training time on 250 to 2,000 intents"},
		{name: "log-scaling", run: measureLogScaling, description: "Time to review 50,000 and 500,000 log entries"},
		{name: "large-log", run: measureLargeLogReview, description: "Time for review to open 100,000 messages"},
		{name: "peak-memory", run: measurePeakMemory, description: "Peak memory of serve, proxy and Envoy"},
	}},
	{name: "reproduce", description: "the experiments of the UDRIL paper; needs PyTorch and llama-server", measurements: []measurement{
		{name: "udril-first-stage", run: reproduceFirstStage, description: "The udril recipe without an LLM"},
		{name: "udril-llm", run: reproduceSecondStage, description: "Each routing preset, with and without LoRA"},
		{name: "untuned-llm", run: evaluateUntunedLLM, description: "Each routing preset, with a larger untuned model"},
	}},
}

// formatRegistry returns the list of groups and measurements for --help.
func formatRegistry(groups []group) string {
	var text strings.Builder
	for _, group := range groups {
		fmt.Fprintf(&text, "Group %s: %s.\n\n", group.name, group.description)
		for _, entry := range group.measurements {
			fmt.Fprintf(&text, "  %-18s %s", entry.name, entry.description)
			if entry.requiredFlag != "" {
				fmt.Fprintf(&text, " (needs %s)", entry.requiredFlag)
			}
			text.WriteString("\n")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// selectMeasurements returns the measurements that arguments.Names selects, once each and in the order of groups.
// A measurement whose required flag is missing is an error if it was named, and is omitted with a notice if its group was.
func selectMeasurements(groups []group, arguments *options, notices io.Writer) (selected []measurement, err error) {
	flagValues := map[string]string{peerFlag: arguments.PeerScript, otherBinaryFlag: arguments.OtherBinary}
	var knownNames []string
	for _, group := range groups {
		knownNames = append(knownNames, group.name)
		for _, entry := range group.measurements {
			knownNames = append(knownNames, entry.name)
			isNamed := slices.Contains(arguments.Names, entry.name)
			if !isNamed && !slices.Contains(arguments.Names, group.name) {
				continue
			}
			if entry.requiredFlag != "" && flagValues[entry.requiredFlag] == "" {
				if isNamed {
					return nil, fmt.Errorf("measurement %s requires %s FILE", entry.name, entry.requiredFlag)
				}
				fmt.Fprintf(notices, "Omitting %s, which requires %s FILE.\n", entry.name, entry.requiredFlag)
				continue
			}
			entry.isCheck = group.isCheck
			selected = append(selected, entry)
		}
	}
	for _, name := range arguments.Names {
		if !slices.Contains(knownNames, name) {
			return nil, fmt.Errorf("unknown measurement or group %q; --help lists the names", name)
		}
	}
	return selected, nil
}
