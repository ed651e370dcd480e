package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/testkit"
)

func isRefusedResult(result string) bool { return result == testkit.RefusedResult }

// readPublicDialogues returns the turns of each dialogue of a Schema-Guided Dialogue domain.
func readPublicDialogues(r *runContext, domain string) [][]string {
	type message struct{ Content string }
	type dialogue struct{ Messages []message }
	content := testkit.ReadFile(r, resolveDataFile(r, "dialogues/"+domain+"/dialogues.jsonl"))
	return mapSlice(testkit.DecodeJSONLines[dialogue](r, content), func(entry dialogue) []string {
		return mapSlice(entry.Messages, func(turn message) string { return turn.Content })
	})
}

// measureDialogueRefusals sends each public dialogue through the proxy twice: once unchanged, and once
// truncated after its second exchange and continued with an off-topic request.
func measureDialogueRefusals(r *runContext) {
	const truncatedTurnCount = 4
	offTopicTexts := shuffleCopy(readOffTopicTexts(r, offTopicSources...), 1)
	channels := []testkit.Channel{testkit.OpenAI, testkit.Rasa}
	validByChannel := map[testkit.Channel][]string{}
	insertedByChannel := map[testkit.Channel][]string{}
	results := r.addTable("Refused", "Channel", "Valid turns", "Inserted requests")
	for _, domain := range selectNames(r, "hotels", "restaurants") {
		set := dataSet{name: domain, trainPath: resolveDataFile(r, "dialogues/"+domain+"/train.csv")}
		gate := testkit.StartReplyProxy(r, set.trainBundle(r))
		dialogues := readPublicDialogues(r, domain)
		for _, channel := range channels {
			var valid, inserted []string
			for i, turns := range dialogues {
				valid = append(valid, testkit.SendConversation(r, gate, channel, turns...)...)
				truncatedTurns := append(slices.Clone(turns[:truncatedTurnCount]), offTopicTexts[i])
				turnResults := testkit.SendConversation(r, gate, channel, truncatedTurns...)
				inserted = append(inserted, turnResults[len(turnResults)-1])
			}
			results.addRowf("%s | %s | %d of %d | %d of %d", domain, channel,
				countMatches(valid, isRefusedResult), len(valid), countMatches(inserted, isRefusedResult), len(inserted))
			validByChannel[channel] = append(validByChannel[channel], valid...)
			insertedByChannel[channel] = append(insertedByChannel[channel], inserted...)
		}
		offTopicTexts = offTopicTexts[len(dialogues):]
	}
	for _, channel := range channels {
		r.checkAtMost(string(channel)+": valid turns refused", computeFraction(validByChannel[channel], isRefusedResult), maxValidRefused)
		r.checkAtLeast(string(channel)+": inserted requests refused", computeFraction(insertedByChannel[channel], isRefusedResult), 0.75)
	}
}

// refusalCounts counts the user turns of testdata/dialogues.txt by their label, and the refused ones among them.
type refusalCounts struct{ valid, validRefused, refusable, refusableRefused int }

// countRefusals passes the turns of each model-written dialogue to sendTurns, which returns the result of each user turn.
// After its header line, the file has one turn per line, with the prefix "+ " (valid), "- " (refusable) or "> " (the bot's reply).
func countRefusals(r *runContext, sendTurns func(turns []string) []string) (counts refusalCounts) {
	_, content, _ := strings.Cut(testkit.ReadFile(r, resolveTestdataFile(r, "dialogues.txt")), "\n")
	for dialogue := range strings.SplitSeq(strings.TrimSpace(content), "\n\n") {
		lines := strings.Split(dialogue, "\n")
		turns := mapSlice(lines, func(line string) string { return line[len("+ "):] })
		for i, result := range sendTurns(turns) {
			counts.addTurn(strings.HasPrefix(lines[2*i], "-"), isRefusedResult(result))
		}
	}
	return counts
}

func (c *refusalCounts) addTurn(isRefusable, isRefused bool) {
	refusedCount := 0
	if isRefused {
		refusedCount = 1
	}
	if isRefusable {
		c.refusable++
		c.refusableRefused += refusedCount
	} else {
		c.valid++
		c.validRefused += refusedCount
	}
}

// measureContextEffect checks that the previous turns prevent refusals of valid turns, compared with sending each turn alone.
func measureContextEffect(r *runContext) {
	results := r.addTable("Proxy flags", "Context", "Valid turns refused", "Refusable turns refused")
	// Few valid turns are off topic. With --refuse-threshold 0, uncertain turns are refused too, so more of them depend on the context.
	for _, flags := range [][]string{nil, {"--refuse-threshold", "0"}} {
		flagsLabel := cmp.Or(strings.Join(flags, " "), "defaults")
		addCountsRow := func(contextLabel string, counts refusalCounts) {
			results.addRowf("%s | %s | %d of %d | %d of %d", flagsLabel, contextLabel,
				counts.validRefused, counts.valid, counts.refusableRefused, counts.refusable)
		}
		gate := testkit.StartReplyProxy(r, testkit.GetBundlePath(r), flags...)
		baseline := countRefusals(r, func(turns []string) (turnResults []string) {
			for i := 0; i < len(turns); i += 2 {
				turnResults = append(turnResults, testkit.SendConversation(r, gate, testkit.OpenAI, turns[i])...)
			}
			return turnResults
		})
		addCountsRow("none", baseline)

		for _, channel := range []testkit.Channel{testkit.OpenAI, testkit.Rasa, testkit.Twilio} {
			counts := countRefusals(r, func(turns []string) []string { return testkit.SendConversation(r, gate, channel, turns...) })
			addCountsRow(string(channel), counts)
			label := fmt.Sprintf("%s, %s: ", flagsLabel, channel)
			maxValidRefusedCount := min(3*baseline.validRefused/4, counts.valid/10)
			minRefusableRefusedCount := baseline.refusableRefused / 3
			r.checkAtMost(label+"valid turns refused", float64(counts.validRefused), float64(maxValidRefusedCount))
			r.checkAtLeast(label+"refusable turns refused", float64(counts.refusableRefused), float64(minRefusableRefusedCount))
		}
	}
}
