package diagnostics

import (
	"fmt"

	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/scorer"
)

// CheckBundle loads the bundle at path and scores a warm-up batch, as serve does. It returns the scorer, or nil on failure.
// If hasRuntime is false, it only validates the file, and returns nil.
func (r *Report) CheckBundle(path string, hasRuntime bool) *scorer.Scorer {
	if !hasRuntime {
		if _, err := bundle.Read(path); err != nil {
			r.AddFailure("bundle", err)
		} else {
			r.AddWarning("bundle", path+" is valid, but was not run; fix the runtime error first")
		}
		return nil
	}
	bundleScorer, err := scorer.Load(path)
	if err != nil {
		r.AddFailure("bundle", err)
		return nil
	}
	if err := bundleScorer.WarmUp(); err != nil {
		r.AddFailure("bundle", fmt.Errorf("%s cannot score: %w", path, err))
		return nil
	}
	intentCount := len(bundleScorer.Classifier.Intents())
	message := fmt.Sprintf("%s (%s) scores, with %d intents and the recipe %s", path, bundleScorer.BundleID, intentCount, bundleScorer.Recipe)
	r.AddResult("bundle", message, nil)
	return bundleScorer
}
