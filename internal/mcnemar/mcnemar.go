// Package mcnemar implements McNemar's test, which compares two classifiers on the same rows.
package mcnemar

import "math"

// IsSignificantlyBetter reports whether a classifier is better than another at two standard deviations, or about 95%:
// wins − losses > 2 × √(wins + losses). winCount is the number of rows that only it decides correctly, and lossCount
// the number that only the other does.
func IsSignificantlyBetter(winCount, lossCount int) bool {
	return float64(winCount-lossCount) > 2*math.Sqrt(float64(winCount+lossCount))
}
