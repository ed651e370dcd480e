package sidecar

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/sdk/api"
)

// newSidecarWithoutScorers returns a sidecar with two unloaded bundles, whose turn store holds two conversations.
func newSidecarWithoutScorers() *Sidecar {
	return newUnloadedSidecar(Options{
		Bundles:   []BundleSource{{Name: "shop"}, {Name: "bank"}},
		TurnStore: turnstore.NewInMemory(2, time.Hour),
		Metrics:   prometheus.NewRegistry(),
	})
}

func newRequest(body string) *fasthttp.RequestCtx {
	request := &fasthttp.RequestCtx{}
	request.Request.SetBodyString(body)
	return request
}

func TestRecordSeparatesBundlesAndEvictsOldestConversation(t *testing.T) {
	sidecar := newSidecarWithoutScorers()
	for index, step := range []struct {
		bundle           string
		conversation     string
		turn             api.UserTurn
		expectedPrevious api.UserTurn
	}{
		{bundle: "", conversation: "a", turn: api.Refused},
		{bundle: "bank", conversation: "a", turn: api.Refused},
		{bundle: "shop", conversation: "a", turn: api.OnTopic, expectedPrevious: api.Refused},
		{bundle: "", conversation: "c", turn: api.Refused},
		{bundle: "", conversation: "a", turn: api.OnTopic, expectedPrevious: api.OnTopic},
		{bundle: "bank", conversation: "a", turn: api.OnTopic},
	} {
		previous, err := sidecar.Record(t.Context(), &api.Record{Bundle: step.bundle, Conversation: step.conversation, User: step.turn})
		require.NoError(t, err)
		assert.Equal(t, step.expectedPrevious, previous.User, "step %d", index)
	}
}

func TestHandleRecordRejectsOversizedTurn(t *testing.T) {
	body := fmt.Sprintf(`{"conversation":"a","user":%q}`, strings.Repeat("x", 100))
	status, _ := newSidecarWithoutScorers().handleRecord(t.Context(), newRequest(body))
	assert.Equal(t, http.StatusBadRequest, status)
}
