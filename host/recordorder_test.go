package host

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

// slowRecordSidecar gives every message the maximum uncertainty, and delays the record of a bot question by 100 ms.
type slowRecordSidecar struct {
	Sidecar
	mutex    sync.Mutex
	lastTurn api.Turn
}

func (*slowRecordSidecar) Score(context.Context, api.Envelope, string, ...string) (api.Score, error) {
	return api.Score{Uncertainty: 1, Candidates: []api.Candidate{{Intent: "greet"}}}, nil
}

func (s *slowRecordSidecar) Record(_ context.Context, record *api.Record) (api.Turn, error) {
	if record.Bot == api.Question {
		time.Sleep(100 * time.Millisecond)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	previousTurn := s.lastTurn
	s.lastTurn = previousTurn.ApplyUpdate(record.Turn)
	return previousTurn, nil
}

func TestMiddlewareRecordsBotTurnBeforeNextUserTurn(t *testing.T) {
	const botQuestion = `[{"text":"Your name?"}]`
	synctest.Test(t, func(t *testing.T) {
		gate, err := New(Config{Mode: "reply"}, &slowRecordSidecar{}, nil)
		require.NoError(t, err)
		handler := gate.Middleware(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(len(botQuestion)))
			fmt.Fprint(w, botQuestion)
			time.Sleep(time.Second) // The handler is still running after the client has received the complete response.
		}))
		sendMessage := func(text string) string {
			recorder := httptest.NewRecorder()
			body := strings.NewReader(`{"sender":"ana","message":"` + text + `"}`)
			handler.ServeHTTP(recorder, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/webhooks/rest/webhook", body))
			return recorder.Body.String()
		}
		go sendMessage("/order")
		synctest.Wait()
		// This message is exempt from refusal only if the question has been recorded before it.
		assert.JSONEq(t, botQuestion, sendMessage("Priya Nair"))
		require.NoError(t, gate.Close())
	})
}
