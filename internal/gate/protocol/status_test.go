package protocol

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestErrorsMapToStatusAndReason(t *testing.T) {
	for _, testCase := range []struct {
		err    error
		status int
		reason api.Reason
	}{
		{err: api.ErrOverloaded, status: 429, reason: api.ReasonSidecarOverloaded},
		{err: api.ErrUnknownBundle, status: 422, reason: api.ReasonUnknownBundle},
		{err: ErrTurnStore, status: 424, reason: api.ReasonSidecarError},
		{err: context.DeadlineExceeded, status: 504, reason: api.ReasonSidecarTimeout},
		{err: ErrShuttingDown, status: 503, reason: api.ReasonSidecarDown},
		{err: errors.Join(context.DeadlineExceeded, ErrTurnStore), status: 424, reason: api.ReasonSidecarError},
		{err: errors.New("unknown error"), status: 500, reason: api.ReasonSidecarError},
	} {
		for _, err := range []error{testCase.err, fmt.Errorf("wrapped: %w", testCase.err)} {
			assert.Equal(t, testCase.status, MapErrorToStatus(err), err)
			assert.Equal(t, testCase.reason, MapErrorToReason(err), err)
		}
	}
}

func TestStatusesMapToReasons(t *testing.T) {
	for status, expected := range map[int]api.Reason{
		200: api.ReasonSidecarError, // ParseResult passes this status for an oversized body.
		401: api.ReasonSidecarUnauthorized,
		404: api.ReasonSidecarError,
		422: api.ReasonUnknownBundle,
		424: api.ReasonSidecarError,
		429: api.ReasonSidecarOverloaded,
		500: api.ReasonSidecarError,
		502: api.ReasonSidecarDown,
		503: api.ReasonSidecarDown,
		504: api.ReasonSidecarTimeout,
	} {
		assert.Equal(t, expected, MapStatusToReason(status), status)
	}
}

func TestReasonsMapToStatuses(t *testing.T) {
	for reason, expected := range map[api.Reason]int{
		api.ReasonSidecarUnauthorized: 401,
		api.ReasonUnknownBundle:       422,
		api.ReasonSidecarOverloaded:   429,
		api.ReasonSidecarError:        500,
		api.ReasonSidecarDown:         503,
		api.ReasonSidecarTimeout:      504,
		api.ReasonPluginBusy:          500,
	} {
		assert.Equal(t, expected, MapReasonToStatus(reason), reason)
	}
}
