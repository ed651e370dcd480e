// Package cluster groups messages by topic, with no labels and no fixed cluster count, and names each group.
// It also finds similar messages whose labels conflict.
package cluster

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/models/scorer"
)

const (
	// MaxTexts is the largest input for GroupTexts, whose time and memory are quadratic in the text count.
	MaxTexts = 5000
	// minGroupSize is the number of distinct texts from which a cluster is a Group.
	minGroupSize = 3
)

// The merge threshold is mergeFactor × the median similarity of a text to its neighborRank-th nearest neighbor,
// clamped to [minMergeThreshold, maxMergeThreshold]. Dense traffic about one subject is thus split more finely than sparse traffic.
const (
	neighborRank      = 5
	mergeFactor       = 0.9
	minMergeThreshold = 0.25
	maxMergeThreshold = 0.53
	// attachFactor × the merge threshold is the mean similarity from which a text of a smaller cluster joins a Group.
	attachFactor = 0.8
)

// Group is a set of texts about one topic.
type Group struct {
	// Indexes refer to the input texts, nearest to the group's centroid first.
	Indexes []int
	// KeyTerms are the words that distinguish the group, most characteristic first. It is empty if the texts share no word.
	KeyTerms []string
}

// OpenEncoder loads an encoder by name or directory, for clustering without a bundle.
// onnxruntime.LoadLibrary must have succeeded.
func OpenEncoder(ctx context.Context, name string, progressOutput io.Writer) (extractor scorer.FeatureExtractor, err error) {
	modelDirectory, err := hub.Encoders.FetchModel(ctx, cmp.Or(name, hub.DefaultEncoder), progressOutput)
	if err != nil {
		return extractor, err
	}
	model, err := encoder.Read(modelDirectory)
	if err != nil {
		return extractor, err
	}
	model, err = encoder.Quantize(model)
	if err != nil {
		return extractor, err
	}
	extractor.Encoder, err = encoder.Open(model)
	return extractor, err
}

// GroupTexts clusters distinct texts by topic. A text that is similar to no group is in none.
func GroupTexts(extractor scorer.FeatureExtractor, texts []string, progressOutput io.Writer) ([]Group, error) {
	if len(texts) < minGroupSize {
		return nil, nil
	}
	messages, err := scorer.RunWithProgress(progressOutput, "grouping", extractor.TokenizeAll(texts), extractor.ExtractFeatures)
	if err != nil {
		return nil, err
	}
	scale, err := measureSimilarityScale(extractor, classifier.ExtractFeatures)
	if err != nil {
		return nil, err
	}
	features := classifier.ExtractFeatures(messages)
	similarity := computeSimilarityMatrix(features)
	threshold := selectMergeThreshold(similarity, scale)
	clusters := clusterByAverageLinkage(similarity, scale.convertThreshold(threshold))
	clusters = attachSmallClusters(clusters, features, scale.convertThreshold(attachFactor*threshold))

	vocabulary, err := newVocabulary(extractor, texts)
	if err != nil {
		return nil, err
	}
	groups := make([]Group, len(clusters))
	for i, members := range clusters {
		centroid := computeCentroid(members, messages)
		groups[i].Indexes = sortByCentroidSimilarity(members, messages, centroid)
		groups[i].KeyTerms, err = vocabulary.selectKeyTerms(members, centroid)
		if err != nil {
			return nil, err
		}
	}
	return groups, nil
}

// selectMergeThreshold returns the mean similarity from which two clusters are merged, before its conversion by scale.
func selectMergeThreshold(similarity [][]float32, scale similarityScale) float32 {
	neighborSimilarities := parallel.Map(similarity, func(row []float32) float32 {
		nearestIndexes := vector.SelectTopIndexes(row, neighborRank+1) // The nearest is the text itself.
		return row[nearestIndexes[len(nearestIndexes)-1]]
	})
	slices.Sort(neighborSimilarities)
	median := scale.normalizeSimilarity(neighborSimilarities[len(neighborSimilarities)/2])
	return min(max(mergeFactor*median, minMergeThreshold), maxMergeThreshold)
}

// attachSmallClusters returns the clusters that have at least minGroupSize members. It adds each member of a smaller cluster
// to the one with which its mean similarity is highest, if that is at least minSimilarity.
func attachSmallClusters(clusters [][]int, features []vector.Vector, minSimilarity float32) [][]int {
	var largeClusters [][]int
	var unattached []int
	for _, members := range clusters {
		if len(members) >= minGroupSize {
			largeClusters = append(largeClusters, members)
		} else {
			unattached = append(unattached, members...)
		}
	}
	index := vector.NewIndex(features)
	targets := parallel.Map(unattached, func(textIndex int) int {
		return findNearestCluster(largeClusters, index.ComputeDots(features[textIndex]), minSimilarity)
	})
	for i, target := range targets {
		if target != noCluster {
			largeClusters[target] = append(largeClusters[target], unattached[i])
		}
	}
	return largeClusters
}

// findNearestCluster returns the index of the cluster whose members have the highest mean in similarities,
// or noCluster if no mean reaches minSimilarity.
func findNearestCluster(clusters [][]int, similarities []float32, minSimilarity float32) int {
	nearest := noCluster
	for clusterIndex, members := range clusters {
		var sum float32
		for _, member := range members {
			sum += similarities[member]
		}
		mean := sum / float32(len(members))
		if mean >= minSimilarity {
			nearest = clusterIndex
			minSimilarity = mean
		}
	}
	return nearest
}

// computeSimilarityMatrix returns the Gram matrix of features. It computes each pair's inner product once,
// in blocks of vectors that fit in a core's cache.
func computeSimilarityMatrix(features []vector.Vector) [][]float32 {
	const blockSize = 256
	matrix := parallel.Map(features, func(vector.Vector) []float32 { return make([]float32, len(features)) })
	_ = parallel.For((len(features)+blockSize-1)/blockSize, func(blockIndex int) error {
		start := blockIndex * blockSize
		index := vector.NewIndex(features[start:min(start+blockSize, len(features))])
		for i := start; i < len(features); i++ {
			for j, dot := range index.ComputeDots(features[i]) {
				matrix[i][start+j] = dot
				matrix[start+j][i] = dot
			}
		}
		return nil
	})
	return matrix
}

// computeCentroid returns the mean of the members' embeddings, scaled to the norm 1.
func computeCentroid(members []int, messages []classifier.Message) []float32 {
	centroid := vector.Vector{Dense: make([]float32, len(messages[0].GetScaledEmbedding()))}
	for _, member := range members {
		vector.AddScaled(centroid.Dense, 1, messages[member].GetScaledEmbedding())
	}
	centroid.ScaleValues(1 / max(centroid.ComputeNorm(), 1e-9))
	return centroid.Dense
}

func sortByCentroidSimilarity(members []int, messages []classifier.Message, centroid []float32) []int {
	return slices.SortedStableFunc(slices.Values(members), func(left, right int) int {
		leftDot := vector.ComputeDotProduct(messages[left].GetScaledEmbedding(), centroid)
		rightDot := vector.ComputeDotProduct(messages[right].GetScaledEmbedding(), centroid)
		return cmp.Compare(rightDot, leftDot)
	})
}

// embedTexts returns the features of each of texts, and shows no progress.
func embedTexts(extractor scorer.FeatureExtractor, texts []string) ([]classifier.Message, error) {
	return scorer.RunInBatches(extractor.TokenizeAll(texts), extractor.ExtractFeatures)
}
