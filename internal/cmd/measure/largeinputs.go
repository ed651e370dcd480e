package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// measureSeconds returns the wall-clock duration of action.
func measureSeconds(action func()) float64 {
	start := time.Now()
	action()
	return time.Since(start).Seconds()
}

func measureTrainingTime(r *runContext) {
	prepareTiming(r)
	for _, set := range selectSets(r, append(listHINT3Sets(r), writeCLINC150Files(r))) {
		seconds := measureSeconds(func() { set.trainBundle(r, "--threads", "2") })
		r.checkBelow(set.name+": seconds to train", seconds, 30)
	}
}

// augmentRows returns rowCount rows by cycling through the file at path. It adds a random word of the row's intent
// before and after each text, so that nearly all texts are distinct.
func augmentRows(r *runContext, path string, rowCount int) (rows []labeledRow) {
	originals := readRows(r, path)
	wordsByIntent := map[string][]string{}
	for _, row := range originals {
		wordsByIntent[row.intent] = append(wordsByIntent[row.intent], strings.Fields(row.text)...)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range rowCount {
		row := originals[i%len(originals)]
		words := wordsByIntent[row.intent]
		prefix := words[random.IntN(len(words))]
		suffix := words[random.IntN(len(words))]
		rows = append(rows, labeledRow{text: prefix + " " + row.text + " " + suffix, intent: row.intent})
	}
	return rows
}

// measureTrainingScaling checks that the training time is about linear in the number of rows.
func measureTrainingScaling(r *runContext) {
	prepareTiming(r)
	smallRowCount := r.scaleCount(15_000)
	largeRowCount := 10 * smallRowCount
	sets := []dataSet{writeCLINC150Files(r), {name: "banking77", trainPath: resolveDataFile(r, "banking77/train.csv")}}
	results := r.addTable("Seconds to train", fmt.Sprint(smallRowCount, " rows"), fmt.Sprint(largeRowCount, " rows"), "Ratio")
	for _, set := range selectSets(r, sets) {
		timeTraining := func(rowCount int) float64 {
			augmented := dataSet{name: set.name, trainPath: writeCSV(r, augmentRows(r, set.trainPath, rowCount))}
			return measureSeconds(func() { augmented.trainBundle(r) })
		}
		// The small set is timed before and after the large one, to compensate for changes in the machine's load.
		secondsBefore := timeTraining(smallRowCount)
		largeSeconds := timeTraining(largeRowCount)
		smallSeconds := (secondsBefore + timeTraining(smallRowCount)) / 2
		ratio := largeSeconds / smallSeconds
		results.addNumberRow(set.name, "%.1f", smallSeconds, largeSeconds, ratio)
		r.checkAtMost(set.name+": time ratio for 10 times the rows", ratio, 12)
	}
}

// writeSyntheticLog writes a decision log with entryCount entries, and returns its path. It is the worst case
// for scopegate review: the messages are distinct, out of scope, and decided by an unknown bundle.
func writeSyntheticLog(r *runContext, entryCount int) string {
	var content strings.Builder
	encoder := json.NewEncoder(&content)
	for i, row := range augmentRows(r, resolveDataFile(r, "banking77/train.csv"), entryCount) {
		require.NoError(r, encoder.Encode(newSyntheticLogEntry(row, i)))
	}
	return testkit.WriteTempFile(r, "log.jsonl", content.String())
}

// measureLargeLogReview times scopegate review until its port opens. In the case "another-bundle", it scores every message again.
func measureLargeLogReview(r *runContext) {
	prepareTiming(r)
	entryCount := r.scaleCount(100_000)
	logPath := writeSyntheticLog(r, entryCount)
	r.addNotef("The log has %d messages.", entryCount)
	for _, caseName := range selectNames(r, "as-logged", "another-bundle") {
		r.runInScope(func(r *runContext) {
			arguments := []string{"review", logPath, "--labels", filepath.Join(r.TempDir(), "labels.csv")}
			if caseName == "another-bundle" {
				arguments = append(arguments, "--bundle", writeCLINC150Files(r).trainBundle(r))
			}
			start := time.Now()
			server := testkit.StartScopegate(r, arguments...)
			r.checkBelow(caseName+": seconds", time.Since(start).Seconds(), 90)
			r.checkBelow(caseName+": peak MB", server.ReadPeakMegabytes(r), 1000)
		})
	}
}

// entriesPerText is the mean number of occurrences of a text in the log of measureLogScaling.
const entriesPerText = 5

// resourceUsage holds the user and system CPU time of a process, and its peak resident set size.
type resourceUsage struct{ cpuSeconds, peakMegabytes float64 }

// measureCommandUsage runs scopegate with arguments until it exits.
// It polls the peak memory, because the value in rusage includes that of the parent process.
func measureCommandUsage(r *runContext, arguments ...string) (usage resourceUsage) {
	var stderr bytes.Buffer
	command := exec.CommandContext(r.Context(), testkit.GetProgramPath(r), arguments...)
	command.Stderr = &stderr
	require.NoError(r, command.Start())
	process, err := procfs.NewProc(command.Process.Pid)
	require.NoError(r, err)
	for {
		status, err := process.NewStatus()
		require.NoError(r, err)
		if status.VmHWM == 0 { // The process has exited.
			break
		}
		usage.peakMegabytes = float64(status.VmHWM) / 1e6
		time.Sleep(20 * time.Millisecond)
	}
	require.NoError(r, command.Wait(), &stderr)
	usage.cpuSeconds = (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
	return usage
}

// checkLinearGrowth records the targets that large, the usage for sizeRatio times the input, is at most sizeRatio times small.
func checkLinearGrowth(r *runContext, label string, small, large resourceUsage, sizeRatio float64) {
	r.checkAtMost(label+": CPU time ratio", large.cpuSeconds/small.cpuSeconds, sizeRatio)
	r.checkAtMost(label+": peak memory ratio", large.peakMegabytes/small.peakMegabytes, sizeRatio)
}

// generateIntentRows returns five rows for each of intentCount intents. An intent is one of CLINC150's, combined with
// a word that no other intent has. The word is appended to each text.
func generateIntentRows(r *runContext, intentCount int) (rows []labeledRow) {
	const rowsPerIntent = 5
	wordPattern := regexp.MustCompile(`\b[a-z]{5,}\b`)
	textsByIntent := map[string][]string{}
	wordSet := map[string]bool{}
	for _, row := range readCLINC150(r).trainRows {
		textsByIntent[row.intent] = append(textsByIntent[row.intent], row.text)
		for _, word := range wordPattern.FindAllString(row.text, -1) {
			wordSet[word] = true
		}
	}
	baseIntents := slices.Sorted(maps.Keys(textsByIntent))
	words := slices.Sorted(maps.Keys(wordSet))
	require.LessOrEqual(r, intentCount, len(words))
	random := rand.New(rand.NewPCG(1, 1))
	for i, wordIndex := range random.Perm(len(words))[:intentCount] {
		baseIntent := baseIntents[i%len(baseIntents)]
		texts := textsByIntent[baseIntent]
		word := words[wordIndex]
		for _, textIndex := range random.Perm(len(texts))[:rowsPerIntent] {
			rows = append(rows, labeledRow{text: texts[textIndex] + " " + word, intent: baseIntent + "_" + word})
		}
	}
	return rows
}

// measureIntentScaling checks that the CPU time and the memory of train grow no faster than the number of intents.
func measureIntentScaling(r *runContext) {
	prepareTiming(r)
	results := r.addTable("Intents", "CPU seconds", "Peak MB")
	measureTraining := func(intentCount int) resourceUsage {
		trainPath := writeCSV(r, generateIntentRows(r, intentCount))
		usage := measureCommandUsage(r, "train", trainPath, "-o", filepath.Join(r.TempDir(), "bot.bundle"))
		results.addRowf("%d | %.1f | %.0f", intentCount, usage.cpuSeconds, usage.peakMegabytes)
		return usage
	}
	small := measureTraining(r.scaleCount(250))
	medium := measureTraining(r.scaleCount(500))
	large := measureTraining(r.scaleCount(2000))
	checkLinearGrowth(r, "8 times the intents", small, large, 8)
	checkLinearGrowth(r, "4 times the intents", medium, large, 4)
}

// writeRepetitiveLog writes a decision log with entryCount entries, and returns its path.
// One entry in entriesPerText has the next of distinctRows. The others repeat an earlier entry's, so frequent texts become more frequent.
func writeRepetitiveLog(r *runContext, distinctRows []labeledRow, entryCount int) string {
	random := rand.New(rand.NewPCG(1, 1))
	var loggedRows []labeledRow
	var content strings.Builder
	encoder := json.NewEncoder(&content)
	for i := range entryCount {
		row := distinctRows[i/entriesPerText]
		if i%entriesPerText != 0 {
			row = loggedRows[random.IntN(i)]
		}
		loggedRows = append(loggedRows, row)
		require.NoError(r, encoder.Encode(newSyntheticLogEntry(row, i)))
	}
	return testkit.WriteTempFile(r, "log.jsonl", content.String())
}

// newSyntheticLogEntry returns an entry in which an unknown bundle decided that row is out of scope.
func newSyntheticLogEntry(row labeledRow, unixSeconds int) api.LogEntry {
	decision := api.Decision{Verdict: api.OutOfScope, Uncertainty: new(0.9), Bundle: "other", DecidedBy: api.ByClassifier}
	for rank := range 3 {
		decision.Candidates = append(decision.Candidates, api.Candidate{Intent: fmt.Sprint(row.intent, rank), Score: 0.1})
	}
	return api.LogEntry{Version: api.LogVersion, Time: time.Unix(int64(unixSeconds), 0), Decision: decision, Text: row.text}
}

// measureLogScaling checks that the CPU time and the memory that review needs to start grow no faster than its log.
func measureLogScaling(r *runContext) {
	prepareTiming(r)
	results := r.addTable("Log entries", "CPU seconds to start", "Peak MB", "CPU ms per search", "CPU ms per label")
	measureReview := func(entryCount int) (usage resourceUsage) {
		r.runInScope(func(r *runContext) {
			distinctRows := augmentRows(r, resolveDataFile(r, "banking77/train.csv"), 1+entryCount/entriesPerText)
			logPath := writeRepetitiveLog(r, distinctRows, entryCount)
			server := testkit.StartScopegate(r, "review", logPath, "--labels", filepath.Join(r.TempDir(), "labels.csv"))
			usage.cpuSeconds = server.ReadCPUTime(r).Seconds()
			searchMilliseconds := measureRequestMilliseconds(r, server, "/api/messages", func(int) string { return `{"query":"my card"}` })
			labelMilliseconds := measureRequestMilliseconds(r, server, "/api/labels", func(index int) string {
				text := dataset.NormalizeMessage(distinctRows[index%len(distinctRows)].text)
				return fmt.Sprintf(`{"queue":"doubtful","assign":[{"text":%q,"intent":""}]}`, text)
			})
			usage.peakMegabytes = server.ReadPeakMegabytes(r)
			results.addRowf("%d | %.1f | %.0f | %.1f | %.1f",
				entryCount, usage.cpuSeconds, usage.peakMegabytes, searchMilliseconds, labelMilliseconds)
		})
		return usage
	}
	small := measureReview(r.scaleCount(50_000))
	large := measureReview(r.scaleCount(500_000))
	checkLinearGrowth(r, "10 times the entries", small, large, 10)
}

// measureRequestMilliseconds returns the mean CPU time that server spends on a request to path.
func measureRequestMilliseconds(r *runContext, server *testkit.Server, path string, formatBody func(requestIndex int) string) float64 {
	const requestCount = 20
	startTime := server.ReadCPUTime(r)
	for i := range requestCount {
		_, responseBody := postBody(r, server.URL()+path, formatBody(i))
		require.NotContains(r, string(responseBody), `"error":`)
	}
	return (server.ReadCPUTime(r) - startTime).Seconds() * 1000 / requestCount
}
