package scorer

import (
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
)

// BatchTokens is the batch size, in tokens, above which the encoder's cost per token stops falling.
const BatchTokens = encoder.BatchTokens

// Encoder is a loaded encoder. Scorers that share one can be batched together.
type Encoder = encoder.Encoder

// Neighbor is a training example and its similarity to a message.
type Neighbor = intentindex.Neighbor
