package llm

import (
	"fmt"
	"log"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestModelFinishesLoadingAfterCallTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const loadDuration = 20 * time.Second
		var isLoaded atomic.Bool
		server := &mockServer{hasLogprobs: true}
		client := NewResilientClient(newInMemoryClient(t, func(w http.ResponseWriter, r *http.Request) {
			if !isLoaded.Load() {
				select {
				case <-time.After(loadDuration):
					isLoaded.Store(true)
				case <-r.Context().Done():
					return
				}
			}
			server.ServeHTTP(w, r)
		}), testLimits)

		// The first load precedes the negotiation, and the second follows an idle period.
		for range 2 {
			isLoaded.Store(false)
			startTime := time.Now()
			_, err := client.CompletePrompt(t.Context(), testPrompt)
			assert.Equal(t, api.ReasonLLMTimeout, GetFailureReason(err))
			assert.Equal(t, testLimits.Timeout, time.Since(startTime))

			time.Sleep(loadDuration)
			_, err = client.CompletePrompt(t.Context(), testPrompt)
			assert.NoError(t, err)
		}
	})
}

func TestOverdueCheckLogsItsResult(t *testing.T) {
	var logOutput strings.Builder
	log.SetOutput(&logOutput)
	defer log.SetOutput(os.Stderr)
	for reply, expectedMessage := range map[string]string{"A": "the LLM is ready", "Well": "was not an option letter"} {
		synctest.Test(t, func(t *testing.T) {
			client := newInMemoryClient(t, func(w http.ResponseWriter, _ *http.Request) {
				time.Sleep(2 * time.Second)
				fmt.Fprintf(w, `{"choices":[{"message":{"content":%q}}]}`, reply)
			})
			_, err := CallWithinLimits(t.Context(), testLimits, client.CheckServer)
			assert.Equal(t, api.ReasonLLMTimeout, GetFailureReason(err))
			time.Sleep(time.Minute)
			synctest.Wait()
			assert.Contains(t, logOutput.String(), expectedMessage)
		})
	}
}

func TestOnlyOneCallContinuesAfterItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var activeCount atomic.Int32
		client := NewResilientClient(newInMemoryClient(t, func(_ http.ResponseWriter, r *http.Request) {
			activeCount.Add(1)
			defer activeCount.Add(-1)
			<-r.Context().Done()
		}), testLimits)
		for range 2 {
			assert.Equal(t, map[string]int{"llm_timeout": 2}, completeConcurrently(t.Context(), client, "a", "b"))
			synctest.Wait()
			assert.EqualValues(t, 1, activeCount.Load())
		}
		time.Sleep(maxOverdueDuration)
		assert.Zero(t, activeCount.Load())
	})
}
