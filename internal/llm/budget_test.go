package llm

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestBudgetLimitsRoutedFractionAndBurstSize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, maxFraction := range []float64{0, 0.05, 0.3, 1} {
		budget := NewBudget(maxFraction)
		var routedCount, routedAfterIdleCount float64
		for messageCount := 1.0; messageCount <= 5000; messageCount++ {
			budget.AddCredit()
			// Messages 1001 to 4000 need no LLM, so credit accumulates. Of the others, 90% need it.
			isIdlePeriod := messageCount > 1000 && messageCount <= 4000
			needsLLM := !isIdlePeriod && random.Float64() < 0.9
			isRouted := needsLLM && budget.TryAcquire(&api.Prompt{})
			if isRouted {
				routedCount++
			}
			if isRouted && messageCount > 4000 {
				routedAfterIdleCount++
			}
			require.LessOrEqual(t, routedCount, max(maxFraction*messageCount, initialCallLimit))
		}
		assert.LessOrEqual(t, routedAfterIdleCount, 1000*maxFraction+maxCredit)
		assert.InDelta(t, 2000*min(maxFraction, 0.9), routedCount, maxCredit+1)
	}
}

func TestLowPriorityCallsUseOnlyRemainingBudget(t *testing.T) {
	const messageCount = 10_000
	random := rand.New(rand.NewPCG(1, 2))
	budget := NewBudget(0.3)
	var deniedCount, routedCount int
	for range messageCount {
		budget.AddCredit()
		// Every message needs a call, and 80% of the calls have low priority.
		prompt := &api.Prompt{IsLowPriority: random.Float64() < 0.8}
		if budget.TryAcquire(prompt) {
			routedCount++
		} else if !prompt.IsLowPriority {
			deniedCount++
		}
	}
	assert.InDelta(t, 0.3*messageCount-maxCredit/2, routedCount, maxCredit/2)
	assert.Less(t, deniedCount, 2*initialCallLimit)
}
