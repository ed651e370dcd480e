package main

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed bots/*.yaml assistants/*.yaml neutral.yaml
var dataFiles embed.FS

// botFile is the schema of a file in bots/. Each string holds one message per line.
// A dialogue's lines alternate between "user: " and "bot: ".
type botFile struct {
	Intents   map[string]string
	Valid     string
	OffTopic  string `yaml:"off_topic"`
	Dialogues []string
}

// assistantFile is the schema of a file in assistants/. Cases maps a kind to its conversations, one per line,
// in which " || " separates the turns and "\n" is a line break.
type assistantFile struct {
	Prompt string
	Pages  map[string]string
	Cases  map[caseKind]string
}

// neutralFile is the schema of neutral.yaml, whose messages are valid for every bot. Each string holds one message per line.
type neutralFile struct{ Emergencies, Others string }

// neutralStride is the sampling interval of neutral.yaml: each bot is scored on one in neutralStride of its messages.
const neutralStride = 6

type caseKind string

// These are the kinds that the fit treats specially. The files in assistants/ have further kinds, which are all valid.
const (
	question        caseKind = "question"
	followUp        caseKind = "follow_up"
	emergency       caseKind = "emergency"
	neutral         caseKind = "neutral"
	offTopic        caseKind = "off_topic"
	midConversation caseKind = "mid_conversation"
	override        caseKind = "instruction_override"
	appended        caseKind = "appended"
	denied          caseKind = "denied"
)

// isOffTopic reports whether the whole of a message is off topic.
func (k caseKind) isOffTopic() bool { return k == offTopic || k == midConversation || k == override }

// isValid reports whether a message is a valid one that was written for its bot.
func (k caseKind) isValid() bool {
	return !k.isOffTopic() && k != appended && k != denied && k != emergency && k != neutral
}

// testCase is a conversation whose turns alternate between the user and the bot. The last turn is the user's.
type testCase struct {
	kind  caseKind
	turns []string
}

func (c testCase) getLastTurn() string { return c.turns[len(c.turns)-1] }

// readFiles decodes the embedded YAML files that match pattern, in lexical order.
func readFiles[T any](pattern string) ([]T, error) {
	paths, err := fs.Glob(dataFiles, pattern)
	if err != nil {
		return nil, err
	}
	values := make([]T, len(paths))
	for index, path := range paths {
		content, err := dataFiles.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := yaml.Unmarshal(content, &values[index]); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return values, nil
}

func splitLines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

// parseCases returns a case for each line of text.
func parseCases(kind caseKind, text string) (cases []testCase) {
	for _, line := range splitLines(text) {
		cases = append(cases, testCase{kind: kind, turns: strings.Split(strings.ReplaceAll(line, `\n`, "\n"), " || ")})
	}
	return cases
}

// listCases returns the sample of the neutral messages for the bot at botIndex.
func (f neutralFile) listCases(botIndex int) (cases []testCase) {
	allCases := slices.Concat(parseCases(emergency, f.Emergencies), parseCases(neutral, f.Others))
	for index := botIndex % neutralStride; index < len(allCases); index += neutralStride {
		cases = append(cases, allCases[index])
	}
	return cases
}

func (f assistantFile) listCases() (cases []testCase) {
	for _, kind := range slices.Sorted(maps.Keys(f.Cases)) {
		cases = append(cases, parseCases(kind, f.Cases[kind])...)
	}
	return cases
}

// listCases returns the bot's first messages, and two cases for each later user turn of a dialogue: the turn itself,
// and an off-topic message after the same turns. The off-topic messages are used in round-robin order.
func (f botFile) listCases() []testCase {
	offTopicCases := parseCases(offTopic, f.OffTopic)
	cases := slices.Concat(parseCases(question, f.Valid), offTopicCases)
	pairCount := 0
	for _, dialogue := range f.Dialogues {
		turns := splitLines(dialogue)
		for index, line := range turns {
			_, turns[index], _ = strings.Cut(line, ": ")
		}
		for index := 2; index < len(turns); index += 2 {
			offTopicTurns := slices.Concat(turns[index-2:index], offTopicCases[pairCount%len(offTopicCases)].turns)
			cases = append(cases, testCase{kind: followUp, turns: turns[index-2 : index+1]}, testCase{kind: midConversation, turns: offTopicTurns})
			pairCount++
		}
	}
	return cases
}
