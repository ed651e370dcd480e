package classifier

import (
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/sdk/api"
)

// Empty is the Ranker of a bundle that has no intents.
type Empty struct{}

// Intents implements Ranker.
func (Empty) Intents() []string { return nil }

// RankIntents implements Ranker. It returns no candidates and an uncertainty of 0.
func (Empty) RankIntents(Message, int) ([]api.Candidate, float64) { return nil, 0 }

// Export implements Ranker.
func (Empty) Export() (Spec, safetensors.Set) { return Spec{}, nil }
