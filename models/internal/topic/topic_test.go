package topic

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

const testWidth = 64

func newRandomVector(random *rand.Rand, width int) []float32 {
	values := make([]float32, width)
	for index := range values {
		values[index] = float32(random.NormFloat64())
	}
	return values
}

// embedWords is a mock bag-of-words encoder: the embedding is the sum of one pseudorandom vector for each word, seeded by its hash.
func embedWords(text string) classifier.Message {
	text = strings.ToLower(text)
	sum := make([]float32, testWidth)
	for word := range strings.FieldsSeq(text) {
		hash := fnv.New64()
		hash.Write([]byte(word))
		random := rand.New(rand.NewPCG(hash.Sum64(), 1))
		vector.AddScaled(sum, 1, newRandomVector(random, testWidth))
	}
	return classifier.NewMessage(text, sum)
}

// loadTestBackground calls LoadBackground with an empty in-memory cache, and reports whether the corpus had to be embedded.
func loadTestBackground(t *testing.T, checksum string, maxClassRows int) (background *Background, isEmbedded bool) {
	memoryCache.key = ""
	embedTexts := func(texts []string) (messages []classifier.Message, _ error) {
		isEmbedded = true
		for _, text := range texts {
			messages = append(messages, embedWords(text))
		}
		return messages, nil
	}
	background, err := LoadBackground(Encoder{Checksum: []byte(checksum), Width: testWidth, Embed: embedTexts}, maxClassRows)
	require.NoError(t, err)
	return background, isEmbedded
}

// fitTestClassifier returns the topic classifier of a bot whose examples are texts.
func fitTestClassifier(background *Background, texts ...string) *Classifier {
	var domain Domain
	for _, text := range texts {
		domain.Rows = append(domain.Rows, embedWords(text).GetScaledEmbedding())
	}
	return background.FitClassifier(domain, GetParameters().Examples.Weights)
}

func useTempCacheDirectory(t *testing.T) (directory string) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", "")
	directory, err := os.UserCacheDir()
	require.NoError(t, err)
	return directory
}

func TestReadCorpusReturnsDistinctTextsForEveryClass(t *testing.T) {
	texts, labels := readCorpus(false, 0)
	rowCounts := make([]int, classCount)
	isSeen := map[string]bool{}
	for index, text := range texts {
		require.NotEmpty(t, text, "a line of %s", classes[labels[index]].fileName)
		assert.False(t, isSeen[strings.ToLower(text)], text)
		isSeen[strings.ToLower(text)] = true
		rowCounts[labels[index]]++
	}
	assert.GreaterOrEqual(t, slices.Min(rowCounts), 200)

	_, labels = readCorpus(true, 10)
	assert.Len(t, labels, 10*(classCount-1))
	assert.NotContains(t, labels, otherLanguageClass)
}

func TestLoadBackgroundCachesResultPerEncoder(t *testing.T) {
	const maxClassRows = 20
	cacheDirectory := useTempCacheDirectory(t)
	computed, isEmbedded := loadTestBackground(t, "a", maxClassRows)
	assert.True(t, isEmbedded)
	cached, isEmbedded := loadTestBackground(t, "a", maxClassRows)
	assert.False(t, isEmbedded)
	message := embedWords("write a poem")
	expected := fitTestClassifier(computed, "cancel my order").ScoreMessage(message)
	actual := fitTestClassifier(cached, "cancel my order").ScoreMessage(message)
	assert.Equal(t, expected, actual)

	paths, err := filepath.Glob(filepath.Join(cacheDirectory, "scopegate", "background", "*.safetensors"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	require.NoError(t, os.Truncate(paths[0], 1000))
	_, isEmbedded = loadTestBackground(t, "a", maxClassRows)
	assert.True(t, isEmbedded, "a corrupt cache file must be recomputed")

	t.Setenv("HOME", paths[0]) // HOME is now a regular file, so the cache directory cannot be created.
	_, isEmbedded = loadTestBackground(t, "b", maxClassRows)
	assert.True(t, isEmbedded)
}

func TestScoreIsLowerInDomainAndPreservedByExport(t *testing.T) {
	useTempCacheDirectory(t)
	background, _ := loadTestBackground(t, "a", 300)
	cookingClassifier := fitTestClassifier(background, "a recipe for banana cake", "give me a recipe for soup", "a recipe for bread")
	shopClassifier := fitTestClassifier(background, "cancel my order", "where is my parcel", "opening hours")
	request := embedWords("give me a recipe for banana bread")
	assert.Less(t, cookingClassifier.ScoreMessage(request).LogOdds+2, shopClassifier.ScoreMessage(request).LogOdds)

	spec, tensors := shopClassifier.Export()
	imported, err := Import(spec, tensors, testWidth)
	require.NoError(t, err)
	assert.Equal(t, shopClassifier.ScoreMessage(request), imported.ScoreMessage(request))
}

func TestSketchesEstimateCosine(t *testing.T) {
	const (
		width     = 384
		pairCount = 200
	)
	random := rand.New(rand.NewPCG(1, 2))
	origin := make([]float32, width)
	for _, expected := range []float64{-0.5, 0, 0.3, 0.9} {
		mean := 0.0
		for range pairCount {
			first := newRandomVector(random, width)
			second := make([]float32, width)
			vector.AddScaled(second, float32(expected), first)
			vector.AddScaled(second, float32(math.Sqrt(1-expected*expected)), newRandomVector(random, width))
			mean += newSketch(first, origin).EstimateCosine(newSketch(second, origin)) / pairCount
		}
		assert.InDelta(t, expected, mean, 0.02)
	}
	assert.Zero(t, api.Sketch{1}.EstimateCosine(api.Sketch{1, 1}))
}

func TestSketchIndexSimilarityMatchesBitwiseSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{64, 384, 768} {
		origin := make([]float32, width)
		query := newRandomVector(random, width)
		var (
			index        sketchIndex
			similarities []float64
		)
		for range 100 {
			row := newRandomVector(random, width)
			index.addRows([][]float32{row}, origin)
			similarity := 0.0
			for dimension := range row {
				if (row[dimension] > 0) == (query[dimension] > 0) {
					similarity += 1 / float64(width)
				}
			}
			similarities = append(similarities, similarity)
		}
		slices.Sort(similarities)
		expected := (similarities[97] + similarities[98] + similarities[99]) / 3
		actual := index.computeSimilarity(newSketch(query, origin))
		assert.InDelta(t, expected, actual, 1e-9, width)
	}
}

func TestSelectExemptionRequiresTotalProbabilityAboveHalf(t *testing.T) {
	for expected, probabilities := range map[api.Reason][classCount]float32{
		"":                  {offTopicClass: 0.3, serviceClass: 0.3, answerClass: 0.4},
		api.ReasonAnswer:    {offTopicClass: 0.4, answerClass: 0.35, followUpClass: 0.25},
		api.ReasonProtected: {personClass: 0.9, serviceClass: 0.1},
	} {
		assert.Equal(t, expected, selectExemption(probabilities[:]))
	}
}

func TestComputeScoreLowersEmergencyThresholdForOffTopicMessage(t *testing.T) {
	for _, testCase := range []struct {
		emergencyLogOdds, offTopicLogOdds float64
		isProtected                       bool
	}{
		{emergencyLogOdds: 2, offTopicLogOdds: -1, isProtected: true},
		{emergencyLogOdds: 0.5, offTopicLogOdds: -1, isProtected: false},
		{emergencyLogOdds: 0.5, offTopicLogOdds: 1, isProtected: true},
		{emergencyLogOdds: -0.5, offTopicLogOdds: 1, isProtected: false},
	} {
		weights := Weights{
			Emergency:       Regression{Bias: testCase.emergencyLogOdds},
			OffTopic:        Regression{Bias: testCase.offTopicLogOdds},
			EmergencyMargin: 1,
		}
		score := weights.ComputeScore(Measurement{})
		assert.Equal(t, testCase.isProtected, score.Exemption == api.ReasonProtected, testCase)
	}
}
