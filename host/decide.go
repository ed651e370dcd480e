package host

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"golang.org/x/sync/errgroup"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/gate/usertext"
	"github.com/scopegate/scopegate/sdk/api"
)

// batchConcurrency is the number of queries of one batch that are decided concurrently.
// It is high enough to fill the encoder's batches, and low enough to leave queue capacity for other callers.
const batchConcurrency = 16

// HandleDecide processes the body of a POST request to api.DecidePath, independently of any HTTP server.
// It returns the HTTP status, and an api.Decision or api.Problem that the caller must send as JSON.
func (g *Gate) HandleDecide(ctx context.Context, trace api.Trace, body []byte) (status int, response any) {
	query, status, problem := parseQuery(trace, body)
	if status != http.StatusOK {
		return status, problem
	}
	decision := g.decideQuery(ctx, query)
	switch {
	case decision.Reason == api.ReasonUnknownBundle:
		return http.StatusNotFound, api.Problem{Error: api.ErrUnknownBundle.Error()}
	case decision.Verdict == api.Unavailable:
		return http.StatusServiceUnavailable, decision
	default:
		return http.StatusOK, decision
	}
}

// HandleBatch processes the body of a POST request to api.BatchPath. It returns the HTTP status, and an api.Decisions
// or api.Problem that the caller must send as JSON. A query whose decision failed has the verdict api.Unavailable.
func (g *Gate) HandleBatch(ctx context.Context, trace api.Trace, body []byte) (status int, response any) {
	queries, status, problem := parseBatch(trace, body)
	if status != http.StatusOK {
		return status, problem
	}
	var workers errgroup.Group
	workers.SetLimit(batchConcurrency)
	decisions := make([]api.Decision, len(queries))
	for i, query := range queries {
		workers.Go(func() error {
			decisions[i] = g.decideQuery(ctx, query)
			return nil
		})
	}
	_ = workers.Wait() // The workers report failures in their decisions, and return no error.
	return http.StatusOK, api.Decisions{Decisions: decisions}
}

// parseBatch returns the queries in body with status 200, or an error status with a problem.
func parseBatch(trace api.Trace, body []byte) (queries []api.Query, status int, problem api.Problem) {
	if api.ExceedsJSONDepth(body) {
		return nil, http.StatusBadRequest, api.ProblemTooDeep
	}
	var batch struct {
		Queries []json.RawMessage `json:"queries"`
	}
	if err := json.Unmarshal(body, &batch); err != nil || batch.Queries == nil {
		return nil, http.StatusBadRequest, api.Problem{Error: `the body is not JSON like {"queries": [{"text": "..."}]}`}
	}
	if len(batch.Queries) > api.MaxBatchSize {
		problem.Error = fmt.Sprintf("the batch is over the limit of %d queries", api.MaxBatchSize)
		return nil, http.StatusRequestEntityTooLarge, problem
	}
	queries = make([]api.Query, len(batch.Queries))
	for i, rawQuery := range batch.Queries {
		queries[i], status, problem = parseQuery(trace, rawQuery)
		if status != http.StatusOK {
			return nil, status, api.Problem{Error: fmt.Sprintf("queries[%d]: %s", i, problem.Error)}
		}
	}
	return queries, http.StatusOK, api.Problem{}
}

// parseQuery returns the query in body with status 200, or an error status with a problem.
func parseQuery(trace api.Trace, body []byte) (query api.Query, status int, problem api.Problem) {
	query, err := router.ReadQuery(body)
	if err != nil {
		return query, http.StatusBadRequest, api.Problem{Error: err.Error()}
	}
	if len(query.Text) > api.MaxTextBytes && len(usertext.Extract(query.Text)) > api.MaxTextBytes {
		return query, http.StatusRequestEntityTooLarge, api.ProblemTooLong
	}
	query.Trace = trace
	return query, http.StatusOK, api.Problem{}
}
