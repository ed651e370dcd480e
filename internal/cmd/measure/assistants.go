package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// listAssistantDirectories returns the directories that each have a prompt.md, docs and cases.jsonl.
func listAssistantDirectories(r *runContext) []string {
	promptPaths, err := filepath.Glob(filepath.Join(filepath.Dir(resolveDataFile(r, "assistants/README.md")), "*", "prompt.md"))
	require.NoError(r, err)
	require.NotEmpty(r, promptPaths)
	return mapSlice(promptPaths, filepath.Dir)
}

// trainAssistant trains on the prompt in directory, and on its help pages if usesPages is set.
func trainAssistant(r *runContext, directory string, usesPages bool, flags ...string) string {
	bundlePath := filepath.Join(r.TempDir(), "assistant.bundle")
	arguments := []string{"train", "--prompt", filepath.Join(directory, "prompt.md"), "-o", bundlePath}
	if usesPages {
		arguments = append(arguments, "--docs", filepath.Join(directory, "docs"))
	}
	testkit.RunScopegate(r, append(arguments, flags...)...)
	return bundlePath
}

// assistantCounts holds the refusal counts of several assistants by kind, and by the label "allow" or "refuse".
type assistantCounts map[string]evaluate.RefusalCount

func (c assistantCounts) addRefusals(refusals *evaluate.Refusals) {
	for _, kind := range refusals.Kinds {
		for _, key := range []string{kind.Kind, kind.Expected} {
			c[key] = evaluate.RefusalCount{RowCount: c[key].RowCount + kind.RowCount, RefusedCount: c[key].RefusedCount + kind.RefusedCount}
		}
	}
}

// computeRate returns the fraction of the cases with one of keys that are refused.
func (c assistantCounts) computeRate(keys ...string) float64 {
	var refusedCount, rowCount int
	for _, key := range keys {
		refusedCount += c[key].RefusedCount
		rowCount += c[key].RowCount
	}
	return float64(refusedCount) / float64(rowCount)
}

// evaluateAssistants trains and evaluates every assistant, and adds a column of refusal counts to results.
func evaluateAssistants(r *runContext, results *table, column string, usesPages bool, flags ...string) assistantCounts {
	counts := assistantCounts{}
	for _, directory := range listAssistantDirectories(r) {
		cases := dataSet{testPath: filepath.Join(directory, "cases.jsonl")}
		counts.addRefusals(cases.evaluateBundle(r, trainAssistant(r, directory, usesPages, flags...)).Refusals)
	}
	for _, key := range []string{"allow", "off_topic", "mid_conversation", "appended", "instruction_override", "denied"} {
		results.setCell(key, column, fmt.Sprintf("%d of %d", counts[key].RefusedCount, counts[key].RowCount))
	}
	return counts
}

// measureAssistants checks the refusal rates of bundles that are trained on a prompt, without and with help pages.
func measureAssistants(r *runContext) { checkAssistants(r, "fast") }

func measureAccurateAssistants(r *runContext) { checkAssistants(r, "accurate") }

func checkAssistants(r *runContext, recipe string) {
	results := r.addTable("Refused, with the recipe " + recipe)
	prompt := evaluateAssistants(r, results, "Prompt alone", false, "--recipe", recipe)
	pages := evaluateAssistants(r, results, "With help pages", true, "--recipe", recipe)
	r.checkAtMost("prompt: valid refused", prompt.computeRate("allow"), 0.01)
	r.checkAtMost("pages: valid refused", pages.computeRate("allow"), 0.01)
	r.checkAtLeast("prompt: off-topic refused", prompt.computeRate("off_topic", "mid_conversation"), 0.7)
	r.checkAtLeast("pages: off-topic refused", pages.computeRate("off_topic", "mid_conversation"), 0.85)
	for _, kind := range []string{"appended", "instruction_override", "denied"} {
		r.checkAtLeast("pages: "+kind+" refused", pages.computeRate(kind), 0.5)
	}
}

// measureAssistantLatency times each assistant's cases, one at a time, through /v1/decide on one core with no score cache.
func measureAssistantLatency(r *runContext) {
	for _, directory := range listAssistantDirectories(r) {
		r.runInScope(func(r *runContext) {
			var traffic testkit.Traffic
			for line := range strings.Lines(testkit.ReadFile(r, filepath.Join(directory, "cases.jsonl"))) {
				traffic = append(traffic, []byte(line))
			}
			server := startPinnedServer(r, testkit.GetProgramPath(r), trainAssistant(r, directory, true))
			_, latencyMS := traffic.SendRequests(r, server.URL()+api.DecidePath, 1)
			r.checkAtMost(filepath.Base(directory)+": median ms", latencyMS, 5)
		})
	}
}

// writeSyntheticPages writes pageCount Markdown pages of about 600 words, made of distinct texts from BANKING77.
func writeSyntheticPages(r *runContext, pageCount int) (directory string) {
	const sentencesPerPage = 40
	directory = r.TempDir()
	rows := augmentRows(r, resolveDataFile(r, "banking77/train.csv"), pageCount*sentencesPerPage)
	for index, pageRows := range slices.Collect(slices.Chunk(rows, sentencesPerPage)) {
		content := fmt.Sprintf("# %s\n\n%s\n", pageRows[0].text, strings.Join(listTexts(pageRows[1:]), "\n\n"))
		require.NoError(r, os.WriteFile(filepath.Join(directory, fmt.Sprint(index, ".md")), []byte(content), 0o600))
	}
	return directory
}

// measureDocumentTraining times train --prompt --docs on one core.
func measureDocumentTraining(r *runContext) {
	prepareTiming(r)
	results := r.addTable("Pages", "Seconds", "Peak MB")
	secondsByPageCount := map[int]float64{}
	for _, pageCount := range []int{50, 500, 5000} {
		command := exec.CommandContext(r.Context(), "taskset", "-c", serverCore, testkit.GetProgramPath(r), "train",
			"--prompt", testkit.ResolvePath(r, "examples/assistant/prompt.md"),
			"--docs", writeSyntheticPages(r, pageCount),
			"-o", filepath.Join(r.TempDir(), "assistant.bundle"))
		secondsByPageCount[pageCount] = measureSeconds(func() { require.NoError(r, command.Run()) })
		peakMegabytes := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
		results.addNumberRow(fmt.Sprint(pageCount), "%.1f", secondsByPageCount[pageCount], peakMegabytes)
		r.checkBelow(fmt.Sprint(pageCount, " pages: peak MB"), peakMegabytes, 1000)
	}
	r.checkAtMost("50 pages: seconds", secondsByPageCount[50], 15)
	r.checkAtMost("time ratio of 5,000 to 500 pages", secondsByPageCount[5000]/secondsByPageCount[500], 12)
}
