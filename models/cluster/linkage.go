package cluster

import "slices"

const noCluster = -1

// clusterByAverageLinkage performs agglomerative clustering with average linkage (UPGMA), merging clusters while their
// mean similarity is at least minSimilarity. It overwrites the symmetric matrix similarity.
//
// It uses the nearest-neighbor chain algorithm, which takes O(n²) time. That is valid because a merge never
// raises a similarity: s(A∪B, C) = (|A|·s(A, C) + |B|·s(B, C)) / (|A| + |B|).
func clusterByAverageLinkage(similarity [][]float32, minSimilarity float32) (clusters [][]int) {
	members := make([][]int, len(similarity))
	active := make([]int, len(similarity))
	for i := range active {
		members[i] = []int{i}
		active[i] = i
	}
	deactivateCluster := func(cluster int) {
		active = slices.DeleteFunc(active, func(other int) bool { return other == cluster })
	}

	var chain []int
	for len(active) > 0 {
		if len(chain) == 0 {
			chain = append(chain, active[0])
		}
		current := chain[len(chain)-1]
		previous := noCluster
		if len(chain) > 1 {
			previous = chain[len(chain)-2]
		}
		row := similarity[current]
		nearest := previous // ties go to previous, which prevents a cycle
		for _, other := range active {
			if other != current && row[other] >= minSimilarity && (nearest == noCluster || row[other] > row[nearest]) {
				nearest = other
			}
		}

		switch {
		case nearest == noCluster:
			clusters = append(clusters, members[current])
			chain = nil
			deactivateCluster(current)
		case nearest != previous:
			chain = append(chain, nearest)
		default:
			weight := float32(len(members[current])) / float32(len(members[current])+len(members[previous]))
			for _, other := range active {
				toCurrent := row[other]
				toPrevious := similarity[previous][other]
				// The upper bound keeps a rounding error from raising the similarity.
				row[other] = min(weight*toCurrent+(1-weight)*toPrevious, max(toCurrent, toPrevious))
				similarity[other][current] = row[other]
			}
			members[current] = append(members[current], members[previous]...)
			chain = chain[:len(chain)-2]
			deactivateCluster(previous)
		}
	}
	return clusters
}
