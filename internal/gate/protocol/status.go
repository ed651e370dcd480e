package protocol

import (
	"context"
	"errors"

	"github.com/scopegate/scopegate/sdk/api"
)

var (
	// ErrShuttingDown means that the sidecar has stopped accepting work.
	ErrShuttingDown = errors.New("the sidecar is shutting down")
	// ErrTurnStore means that the store of conversation turns failed.
	ErrTurnStore = errors.New("the turn store is unavailable")
)

// failureKind gives the three representations of one failure of the sidecar.
type failureKind struct {
	// err is nil for a failure that arises only in HTTP.
	err    error
	status int
	reason api.Reason
}

// failureKinds is searched in order. Statuses are literals, because net/http is not linked into the plugins.
var failureKinds = []failureKind{
	{status: 500, reason: api.ReasonSidecarError},
	{status: 401, reason: api.ReasonSidecarUnauthorized},
	{err: api.ErrOverloaded, status: 429, reason: api.ReasonSidecarOverloaded},
	{err: api.ErrUnknownBundle, status: 422, reason: api.ReasonUnknownBundle},
	// A 5xx status for ErrTurnStore would make a load balancer eject a sidecar that can still score.
	{err: ErrTurnStore, status: 424, reason: api.ReasonSidecarError},
	{err: context.DeadlineExceeded, status: 504, reason: api.ReasonSidecarTimeout},
	{err: ErrShuttingDown, status: 503, reason: api.ReasonSidecarDown},
	{status: 502, reason: api.ReasonSidecarDown},
}

// findFailureKind returns the first entry of failureKinds that satisfies isMatch, or else the entry for status 500.
func findFailureKind(isMatch func(failureKind) bool) failureKind {
	for _, kind := range failureKinds {
		if isMatch(kind) {
			return kind
		}
	}
	return failureKinds[0]
}

// MapErrorToStatus returns the HTTP status with which the sidecar reports err, which must not be nil.
func MapErrorToStatus(err error) int {
	return findFailureKind(func(kind failureKind) bool { return errors.Is(err, kind.err) }).status
}

// MapErrorToReason returns the decision's reason for an error of an in-process sidecar.
func MapErrorToReason(err error) api.Reason { return MapStatusToReason(MapErrorToStatus(err)) }

// MapStatusToReason returns the decision's reason for a failed HTTP response.
func MapStatusToReason(status int) api.Reason {
	return findFailureKind(func(kind failureKind) bool { return kind.status == status }).reason
}

// MapReasonToStatus is the inverse of MapStatusToReason.
func MapReasonToStatus(reason api.Reason) int {
	return findFailureKind(func(kind failureKind) bool { return kind.reason == reason }).status
}
