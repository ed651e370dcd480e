package sdk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/scopegate/scopegate/sdk/api"
)

// RequestError means that the request is invalid or unauthorized. A retry will fail in the same way.
type RequestError struct {
	// Status is the HTTP status code.
	Status int
	// Message states why the request was rejected.
	Message string
}

func (e *RequestError) Error() string {
	return fmt.Sprintf("scopegate: %s (status %d)", e.Message, e.Status)
}

// UnavailableError means that a valid request received no decision. A retry may succeed.
type UnavailableError struct {
	// Reason is api.ReasonSidecarDown, ReasonSidecarTimeout, ReasonSidecarOverloaded or ReasonSidecarError.
	Reason api.Reason
	// Err is the cause, such as the context's error.
	Err error
}

func (e *UnavailableError) Error() string { return fmt.Sprintf("scopegate: %s: %v", e.Reason, e.Err) }

func (e *UnavailableError) Unwrap() error { return e.Err }

var errInvalidResponse = &UnavailableError{
	Reason: api.ReasonSidecarError,
	Err:    errors.New("the response is not a decision; check that the address points to scopegate serve"),
}

// wrapTransportError returns the UnavailableError for a failed HTTP exchange. It is a timeout if ctx is done.
func wrapTransportError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return &UnavailableError{Reason: api.ReasonSidecarTimeout, Err: ctx.Err()}
	}
	return &UnavailableError{Reason: api.ReasonSidecarDown, Err: err}
}

// parseErrorResponse returns an UnavailableError for status 429 or 5xx, and a RequestError for any other status.
func parseErrorResponse(status int, body []byte) error {
	var errorBody struct {
		api.Problem
		Reason api.Reason
	}
	if !api.ExceedsJSONDepth(body) {
		_ = json.Unmarshal(body, &errorBody) // An intermediate gateway may send an error body in any format.
	}
	message := cmp.Or(errorBody.Error, http.StatusText(status))
	switch {
	case status == http.StatusTooManyRequests:
		return &UnavailableError{Reason: api.ReasonSidecarOverloaded, Err: errors.New(message)}
	case status < http.StatusInternalServerError:
		return &RequestError{Status: status, Message: message}
	}
	return &UnavailableError{Reason: cmp.Or(errorBody.Reason, api.ReasonSidecarError), Err: errors.New(message)}
}

// newUnavailableDecision returns the decision that accompanies err. It has a Reason only if err is an UnavailableError.
func newUnavailableDecision(err error) api.Decision {
	if unavailableErr, isUnavailable := errors.AsType[*UnavailableError](err); isUnavailable {
		return api.Decision{Verdict: api.Unavailable, Reason: unavailableErr.Reason}
	}
	return api.Decision{Verdict: api.Unavailable}
}
